extends PanelContainer
## The players, the score and the moves so far, above the demo's buttons.

const Look := preload("look.gd")
const SIDES := ["White", "Black"]
const LINES_SHOWN := 60

var status: Label
var buttons: GridContainer

var _title: Label
var _stakes: Label
var _cards: Array[Control] = []
var _names: Array[Label] = []
var _pips: Array[Label] = []
var _points: Array[Label] = []
var _moves := RichTextLabel.new()


func _init() -> void:
	custom_minimum_size.x = 280
	var column := Look.add(self, VBoxContainer.new())
	var heading := Look.add(column, VBoxContainer.new())
	heading.add_theme_constant_override("separation", 0)
	_title = Look.paragraph(heading, "", 24, Look.Art.GOLD)
	_stakes = Look.paragraph(heading, "")
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		_add_card(column, side)
	status = Look.paragraph(column, "", 14, Look.Art.IVORY)
	status.name = "Status"
	status.custom_minimum_size.y = 92
	_moves.size_flags_vertical = SIZE_EXPAND_FILL
	_moves.scroll_following = true
	_moves.add_theme_font_size_override("normal_font_size", 13)
	Look.add(column, _moves)
	buttons = Look.add(column, GridContainer.new())
	buttons.columns = 2


func show_game(game: NardGame, score: NardScore, names: Array[String]) -> void:
	_title.text = game.rules.title
	_stakes.text = "Match to %d" % score.length if score.length else game.rules.summary
	if game.score.crawford and game.rules.cube:
		_stakes.text += ", Crawford game: no doubling"
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		var border := Look.Art.GOLD if side == game.to_act else Look.CARD
		_cards[side].add_theme_stylebox_override("panel", Look.padded(Look.Art.box(Look.CARD, 8, border, 1), 8))
		_names[side].text = names[side]
		_pips[side].text = "%d pips to go" % game.board.pips(side)
		_points[side].text = str(score.points(side))
	_show_history(game.history.slice(-LINES_SHOWN))


func _show_history(entries: Array[NardEntry]) -> void:
	var lines := PackedStringArray()
	var dice := ""
	for entry in entries:
		var argument := entry.action.trim_prefix(entry.name + " ")
		if entry.name in ["opening", "roll"]:
			dice = "%s-%s" % [argument[0], argument[1]]
		elif entry.name == "play":
			lines.append("%s  %s   %s" % [SIDES[entry.side], dice, argument])
		else:
			lines.append("%s  %s" % [SIDES[entry.side], entry.action])
	_moves.text = "\n".join(lines)


func _add_card(parent: Node, side: Nard.Side) -> void:
	_cards.append(Look.add(parent, PanelContainer.new()))
	var row := Look.add(_cards[side], HBoxContainer.new())
	var man := TextureRect.new()
	man.texture = Look.Art.man_texture(side)
	man.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	man.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	man.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	man.custom_minimum_size = Vector2(44, 44)
	row.add_child(man)
	var text := Look.add(row, VBoxContainer.new())
	text.add_theme_constant_override("separation", 0)
	_names.append(Look.label(text, ""))
	_pips.append(Look.label(text, "", 13, Look.DIM))
	_points.append(Look.label(row, "", 26, Look.Art.GOLD))
	_points[side].size_flags_horizontal = SIZE_SHRINK_END
