extends VBoxContainer
## The players and the score: a row above an upright board, or a column with the last moves beside a flat one.

const Look := preload("look.gd")
const ENTRIES_READ := 40

var is_row := false:
	set(value):
		is_row = value
		_players.vertical = not value
		_heading.visible = not value
		_moves.visible = not value

var _heading := VBoxContainer.new()
var _players := BoxContainer.new()
var _moves := RichTextLabel.new()
var _title: Label
var _stakes: Label
var _cards: Array[PanelContainer] = []
var _men: Array[TextureRect] = []
var _names: Array[Label] = []
var _pips: Array[Label] = []
var _points: Array[Label] = []
var _skin: NardSkin


func _init() -> void:
	Look.add(self, _heading).add_theme_constant_override("separation", 0)
	_title = Look.label(_heading, "", "Title")
	_stakes = Look.label(_heading, "", "Dim")
	_stakes.max_lines_visible = 3
	Look.add(self, _players)
	_add_card()
	_add_card()
	_moves.size_flags_vertical = SIZE_EXPAND_FILL
	_moves.scroll_following = true
	_moves.modulate.a = 0.7
	_moves.add_theme_font_size_override("normal_font_size", 13)
	Look.add(self, _moves)


func show_game(board: NardBoard, score: NardScore, names: Array[String]) -> void:
	var game := board.game
	var words := board.words
	for part: Control in [_heading, _players]:
		part.layout_direction = LAYOUT_DIRECTION_RTL if words.is_right_to_left else LAYOUT_DIRECTION_LTR
	_title.text = words.text("title-" + game.rules.preset)
	_stakes.text = words.text("board-match", {"length": score.length}) if score.length else ""
	if game.score.crawford and game.rules.cube:
		_stakes.text += "\n" + words.text("board-crawford")
	_stakes.visible = score.length > 0
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		_cards[side].theme_type_variation = "ActiveCard" if side == game.to_act else "Card"
		_names[side].text = names[side]
		_pips[side].text = words.text("board-pips", {"pips": game.board.pips(side)})
		_points[side].text = str(score.points(side))
		if board.skin != _skin:
			_men[side].texture = Look.Art.man_texture(side, board.skin)
	_skin = board.skin
	_show_moves(game.history.slice(-ENTRIES_READ))


## In signs and numbers, which read the same in every language: the bar is 25, and off is 0.
func _show_moves(entries: Array[NardEntry]) -> void:
	var lines := PackedStringArray()
	var dice := ""
	for entry in entries:
		var argument := entry.action.trim_prefix(entry.name + " ")
		if entry.name in ["opening", "roll"]:
			dice = "%s-%s" % [argument[0], argument[1]]
		elif entry.name == "play" and dice:
			var play := argument.replace("bar", "25").replace("off", "0").replace("pass", "—")
			lines.append("%s  %s   %s" % ["●" if entry.side == Nard.WHITE else "○", dice, play])
	_moves.text = "\n".join(lines)


func _add_card() -> void:
	_cards.append(Look.add(_players, PanelContainer.new()))
	var row := Look.add(_cards[-1], HBoxContainer.new())
	row.add_theme_constant_override("separation", 2)
	var man := TextureRect.new()
	man.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	man.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	man.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	man.custom_minimum_size = Vector2(26, 40)
	row.add_child(man)
	_men.append(man)
	var text: VBoxContainer = Look.add(row, VBoxContainer.new())
	text.alignment = ALIGNMENT_CENTER
	text.add_theme_constant_override("separation", -4)
	_names.append(_add_line(text, "", 13))
	_pips.append(_add_line(text, "Dim", 11))
	_points.append(Look.label(row, "", "Title"))
	_points[-1].autowrap_mode = TextServer.AUTOWRAP_OFF
	_points[-1].size_flags_horizontal = SIZE_SHRINK_END


func _add_line(parent: Node, variation: String, font_size: int) -> Label:
	var line := Look.label(parent, "", variation)
	line.autowrap_mode = TextServer.AUTOWRAP_OFF
	line.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	line.add_theme_font_size_override("font_size", font_size)
	return line
