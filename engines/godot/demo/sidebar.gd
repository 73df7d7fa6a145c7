extends VBoxContainer
## The players and the score: a row above an upright board, or a column with the last moves beside a flat one.

const Look := preload("look.gd")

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
	_moves.text_direction = TEXT_DIRECTION_LTR
	_moves.modulate.a = 0.7
	_moves.add_theme_font_size_override("normal_font_size", 13)
	Look.add(self, _moves)


func show_board(board: NardBoard) -> void:
	var view := board.view
	for part: Control in [_heading, _players]:
		part.layout_direction = LAYOUT_DIRECTION_RTL if board.words.is_right_to_left else LAYOUT_DIRECTION_LTR
	_title.text = view.title
	_stakes.text = view.terms
	_stakes.visible = view.terms != ""
	for side in 2:
		var player: Dictionary = view.players[side]
		_cards[side].theme_type_variation = "ActiveCard" if player.active else "Card"
		_names[side].text = player.name
		_pips[side].text = player.status if player.status else player.detail
		_points[side].text = str(player.points)
		if board.skin != _skin:
			_men[side].texture = Look.Art.man_texture(player.side, board.skin)
	_skin = board.skin
	var told := func(line: Dictionary) -> String: return ("●  " if line.side == "white" else "○  ") + line.text
	_moves.text = "\n".join(view.log.map(told))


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
