extends ColorRect
## The pages that lie over the board: the choice of game, the pause, how to play, the settings, and joining a table.

signal started(rules: String, length: int, opponent: String, side: String)
signal joined(link: String)
signal record_wanted

const Look := preload("look.gd")
const SafeArea := preload("res://addons/nard/board/safe_area.gd")
const Settings := preload("settings.gd")
const LENGTHS: Array[int] = [0, 1, 3, 5, 7, 15, 51]
## A screen no higher than this has the pause in two columns.
const LOW := 400
const MOST := Vector2(760, 760)

## Whether there is a game to go back to.
var has_game := false
var words: NardWords:
	get:
		return _board.words

var _settings: Settings
var _board: NardBoard
var _panel := PanelContainer.new()
## Builds the page that is open.
var _page: Callable
var _link := ""
var _picks := {"game": NardRules.menu()[0].preset, "opponent": "casual", "side": "white", "length": 0}
var _safe := Rect2()


func _init(settings: Settings, board: NardBoard) -> void:
	_board = board
	_settings = settings
	color = Color(0, 0, 0, 0.6)
	layout_direction = LAYOUT_DIRECTION_LTR
	set_anchors_preset(PRESET_FULL_RECT)
	_panel.layout_direction = LAYOUT_DIRECTION_LTR
	_panel.minimum_size_changed.connect(_place_panel)
	add_child(_panel)
	hide()


func _process(_delta: float) -> void:
	if visible and SafeArea.inside(self) != _safe:
		rebuild()


## The choice of game. `fault` says why a saved one could not be resumed.
func show_games(fault := "") -> void:
	open(_build_games.bind(fault))


func show_join(fault := "") -> void:
	open(_build_join.bind(fault))


func toggle() -> void:
	if not visible:
		open(_build_pause)
	elif has_game:
		hide()


## Shows a page. `page` is given the empty column to fill, and may give it the meta "is_short".
func open(page: Callable) -> void:
	_page = page
	show()
	rebuild()


func rebuild() -> void:
	if not visible:
		return
	var focused := get_viewport().gui_get_focus_owner()
	var focused_name := String(focused.name) if focused else ""
	for old in _panel.get_children():
		old.hide()
		old.name = "Old"
		old.queue_free()
	_safe = SafeArea.inside(self)
	var column := Look.add(_panel, VBoxContainer.new())
	column.layout_direction = LAYOUT_DIRECTION_RTL if words.is_right_to_left else LAYOUT_DIRECTION_LTR
	_page.call(column)
	_place_panel()
	var buttons := column.find_children("*", "BaseButton", true, false)
	var same := buttons.filter(func(button: Node) -> bool: return button.name == focused_name)
	var primary := buttons.filter(func(button: Control) -> bool: return button.theme_type_variation == "Primary")
	(same + primary + buttons)[0].grab_focus()


func _place_panel() -> void:
	var most := Vector2(340, 0) if _panel.get_child(-1).has_meta("is_short") else MOST
	_panel.size = (_safe.size - Vector2(12, 12)).min(most)
	_panel.position = _safe.get_center() - _panel.size / 2


func _build_games(column: Control, fault: String) -> void:
	var is_upright := _safe.size.y > _safe.size.x
	var heading := Look.add(column, HBoxContainer.new())
	Look.label(heading, words.text("menu-choose-game"), "Title")
	_add_languages(heading).size_flags_horizontal = SIZE_SHRINK_END
	if fault:
		Look.label(column, fault).name = "Fault"
	var body: BoxContainer = Look.add(column, BoxContainer.new())
	body.vertical = is_upright
	body.size_flags_vertical = SIZE_EXPAND_FILL
	var list := _add_list(body)
	var games := Array(NardRules.menu()).map(func(rules: NardRules) -> String: return rules.preset)
	games.insert(games.find("portes"), "tavli")
	var group := ButtonGroup.new()
	for game: String in games:
		_add_card(list, game, group)
	var options := Look.add(body, VBoxContainer.new())
	options.add_theme_constant_override("separation", 4)
	_add_picks(options)
	var row := Look.add(column, HBoxContainer.new())
	if has_game:
		_add_button(row, "back", open.bind(_build_pause))
	else:
		_add_button(row, "settings", open.bind(_build_settings.bind(_page)))
	_add_button(row, "join", show_join)
	var play := func() -> void: started.emit(_picks.game, _picks.length, _picks.opponent, _picks.side)
	_add_button(row, "play", play, true)


func _add_card(list: Node, game: String, group: ButtonGroup) -> void:
	var card := Look.add(list, MarginContainer.new())
	var button := Look.button(card, game, "", _pick.bind(game, "game"))
	button.toggle_mode = true
	button.button_group = group
	button.button_pressed = game == _picks.game
	var margins := Look.add(card, MarginContainer.new())
	margins.mouse_filter = MOUSE_FILTER_IGNORE
	for side: String in ["left", "right", "top", "bottom"]:
		margins.add_theme_constant_override("margin_" + side, 10 if side in ["left", "right"] else 6)
	var text := Look.add(margins, VBoxContainer.new())
	text.mouse_filter = MOUSE_FILTER_IGNORE
	text.add_theme_constant_override("separation", 0)
	Look.label(text, words.text("title-" + game)).add_theme_font_size_override("font_size", 17)
	Look.label(text, words.text("summary-" + game), "Dim")


func _add_picks(parent: Node) -> void:
	var choices := {
		"opponent": {"person": words.text("menu-friend")},
		"side": {"white": words.text("side-white"), "black": words.text("side-black")},
		"length": {},
	}
	for level in NardBot.levels():
		choices.opponent[level] = words.text("level-" + level)
	for length in LENGTHS:
		choices.length[length] = words.text("board-match" if length else "menu-endless", {"length": length})
	for pick: String in choices:
		_add_option(_add_row(parent, pick), pick, choices[pick], _picks[pick], _pick.bind(pick))


func _pick(value: Variant, pick: String) -> void:
	_picks[pick] = value


func _build_pause(page: Control) -> void:
	page.set_meta("is_short", true)
	var column: GridContainer = Look.add(page, GridContainer.new())
	column.columns = 1 if _safe.size.y > LOW else 2
	var view := _board.view
	_add_button(column, "continue", hide, true)
	_add_button(column, "new-game", _press.bind("new-game") if "new-game" in view.tools else show_games)
	_add_button(column, "how-to-play", open.bind(_build_how_to_play))
	_add_button(column, "settings", open.bind(_build_settings.bind(_build_pause)))
	_add_button(column, "copy-record", _copy_record)
	for tool: String in view.tools:
		if tool != "new-game" and tool not in _board.tools:
			Look.button(column, tool, view.labels[tool], _press.bind(tool))


func _press(tool: String) -> void:
	hide()
	_board.press(tool)


func _copy_record() -> void:
	hide()
	record_wanted.emit()


func _build_join(column: Control, fault: String) -> void:
	column.set_meta("is_short", true)
	Look.label(column, words.text("menu-join"), "Title")
	Look.label(column, words.text("menu-link"))
	var field: LineEdit = Look.target(column, "link", LineEdit.new())
	field.text = _link
	field.placeholder_text = "ws://…"
	field.layout_direction = LAYOUT_DIRECTION_LTR
	field.text_direction = TEXT_DIRECTION_LTR
	field.select_all_on_focus = true
	field.text_changed.connect(func(text: String) -> void: _link = text)
	field.text_submitted.connect(joined.emit)
	field.grab_focus.call_deferred()
	if fault:
		Look.label(column, fault).name = "Fault"
	var row := Look.add(column, HBoxContainer.new())
	_add_button(row, "back", show_games)
	Look.button(row, "sit", words.text("menu-play"), func() -> void: joined.emit(_link), true)


func _build_how_to_play(column: Control) -> void:
	Look.label(column, _board.view.title, "Title")
	var list := _add_list(column)
	for paragraph in words.how_to_play(_board.view.rules).split("\n"):
		Look.label(list, paragraph).add_theme_font_size_override("font_size", 14)
	_add_button(column, "back", open.bind(_build_pause), true)


func _build_settings(column: Control, previous: Callable) -> void:
	Look.label(column, words.text("menu-settings"), "Title")
	var list := _add_list(column)
	_add_languages(_add_row(list, "language"))
	var skins := {}
	for skin: String in Settings.SKINS:
		skins[skin] = words.text("menu-skin-" + skin)
	_add_option(_add_row(list, "skin"), "skin", skins, _settings.skin, _settings.change.bind("skin"))
	for switch: String in _settings.switches:
		var button: CheckButton = Look.target(list, switch, CheckButton.new())
		button.text = words.text("menu-" + switch)
		button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		button.button_pressed = _settings.switches[switch]
		button.toggled.connect(_settings.change.bind(switch))
	_add_button(column, "back", open.bind(previous), true)


func _add_button(parent: Node, title: String, action: Callable, is_primary := false) -> void:
	Look.button(parent, "menu-" + title, words.text("menu-" + title), action, is_primary)


func _add_list(parent: Node) -> Control:
	var scroll: ScrollContainer = Look.add(parent, ScrollContainer.new())
	scroll.size_flags_vertical = SIZE_EXPAND_FILL
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.follow_focus = true
	return Look.add(scroll, VBoxContainer.new())


func _add_row(parent: Node, title: String) -> Control:
	var row := Look.add(parent, HBoxContainer.new())
	Look.label(row, words.text("menu-" + title), "Dim").size_flags_stretch_ratio = 0.5
	return row


func _add_languages(parent: Node) -> OptionButton:
	return _add_option(parent, "language", NardWords.languages(), _settings.language, _settings.change.bind("language"))


## `captions` has the words for each value.
func _add_option(parent: Node, title: String, captions: Dictionary, value: Variant, choose: Callable) -> OptionButton:
	var option: OptionButton = Look.target(parent, title, OptionButton.new())
	for caption: String in captions.values():
		option.add_item(caption)
	option.selected = captions.keys().find(value)
	option.item_selected.connect(func(index: int) -> void: choose.call(captions.keys()[index]))
	return option
