extends ColorRect
## The choice of game, opponent, side and length.

signal started(rules: NardRules, length: int, level: String, side: Nard.Side)
signal resumed

const Look := preload("look.gd")
const LENGTHS: Array[int] = [0, 1, 3, 5, 7, 15, 51]

var back: Button
var resume: Button

var _games := ButtonGroup.new()
var _levels := PackedStringArray(["person"]) + NardBot.levels()
var _level: OptionButton
var _side: OptionButton
var _length: OptionButton


func _init() -> void:
	color = Color(0, 0, 0, 0.6)
	set_anchors_preset(PRESET_FULL_RECT)
	var centre := CenterContainer.new()
	centre.set_anchors_preset(PRESET_FULL_RECT)
	add_child(centre)
	var panel := Look.add(centre, PanelContainer.new())
	var plate := Look.Art.box(Look.PANEL, 14, Color(Look.Art.GOLD, 0.6), 1)
	panel.add_theme_stylebox_override("panel", Look.padded(plate, 28))
	var column := Look.add(panel, VBoxContainer.new())
	column.add_theme_constant_override("separation", 16)
	Look.label(column, "Choose a game", 28, Look.Art.GOLD)
	var cards: GridContainer = Look.add(column, GridContainer.new())
	cards.columns = 2
	for rules in NardRules.presets():
		_add_card(cards, rules)
	_games.get_buttons()[0].button_pressed = true
	_add_options(Look.add(column, HBoxContainer.new()))
	var buttons := Look.add(column, HBoxContainer.new())
	back = Look.button(buttons, "Back", hide)
	resume = Look.button(buttons, "Resume saved game", resumed.emit)
	Look.button(buttons, "Play", _start, true)


func _add_card(parent: Node, rules: NardRules) -> void:
	var card: Button = Look.add(parent, Button.new())
	card.name = rules.preset
	card.toggle_mode = true
	card.button_group = _games
	card.custom_minimum_size = Vector2(360, 92)
	card.set_meta("rules", rules)
	var text := Look.add(card, VBoxContainer.new())
	text.mouse_filter = MOUSE_FILTER_IGNORE
	text.add_theme_constant_override("separation", 2)
	text.position = Vector2(14, 10)
	text.custom_minimum_size.x = 332
	Look.label(text, rules.title, 19)
	Look.paragraph(text, rules.summary)


func _add_options(row: Node) -> void:
	var opponents := Array(_levels).map(func(level: String) -> String: return level.capitalize() + " bot")
	opponents[0] = "A friend beside you"
	_level = _add_option(row, "Opponent", opponents)
	_level.selected = _levels.find("intermediate")
	_side = _add_option(row, "Your side", ["White", "Black"])
	var lengths := LENGTHS.map(func(length: int) -> String: return "Match to %d" % length)
	lengths[0] = "As long as you like"
	_length = _add_option(row, "Length", lengths)


func _add_option(row: Node, title: String, items: Array) -> OptionButton:
	var column := Look.add(row, VBoxContainer.new())
	column.add_theme_constant_override("separation", 4)
	Look.label(column, title, 13, Look.DIM)
	var option: OptionButton = Look.add(column, OptionButton.new())
	option.name = title
	for item: String in items:
		option.add_item(item)
	return option


func _start() -> void:
	var rules: NardRules = _games.get_pressed_button().get_meta("rules")
	started.emit(rules, LENGTHS[_length.selected], _levels[_level.selected], _side.selected)
