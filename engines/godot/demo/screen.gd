extends Control
## Lays out the board, the toolbar and the players. The board comes first: the rest gets what a phone has left.

## A button was pressed: "menu", "take-back", "hint" or "next-game".
signal chosen(command: String)

const Look := preload("look.gd")
const SafeArea := preload("res://addons/nard/board/safe_area.gd")
const Sidebar := preload("sidebar.gd")
const ICONS := {
	"menu": "M4 7h16M4 13h16M4 19h16",
	"take-back": "M11 7l-7 6 7 6zM20 7l-7 6 7 6z",
	"hint": "M9 18v-1.5a6.5 6.5 0 1 1 6 0V18zM10 22h4",
}
const SHORTCUTS := {"take-back": KEY_T, "hint": KEY_H}
## The length at which a board's points are each wide enough to tap.
const BOARD_LENGTH := 596.0
const PHONE_WIDTH := 360
const DESKTOP_HEIGHT := 600

## The window's shorter side in dp. With 0 it is a phone's real size, and on a desktop depends on the window's shape.
var dp_across := 0
var status: Label
var buttons := {}
## Whether the menu lies over it, so that the keyboard must not reach its buttons.
var is_covered := false:
	set(value):
		is_covered = value
		_toolbar.process_mode = PROCESS_MODE_DISABLED if value else PROCESS_MODE_INHERIT
		_next.visible = _next.visible and not value

var _board: NardBoard
var _toolbar := BoxContainer.new()
var _sidebar := Sidebar.new()
var _score: Label
var _next: Button
var _safe := Rect2()


func _init(board: NardBoard) -> void:
	_board = board
	layout_direction = LAYOUT_DIRECTION_LTR
	set_anchors_preset(PRESET_FULL_RECT)
	for child: Control in [board, _sidebar, _toolbar]:
		child.layout_direction = LAYOUT_DIRECTION_LTR
		add_child(child)
	_toolbar.add_theme_constant_override("separation", 4)
	_add_tool("menu")
	status = Look.label(_toolbar, "")
	status.name = "Status"
	status.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	status.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	status.add_theme_font_size_override("font_size", 13)
	status.size_flags_vertical = SIZE_EXPAND_FILL
	status.clip_text = true
	_score = Look.label(_toolbar, "", "Title")
	_score.autowrap_mode = TextServer.AUTOWRAP_OFF
	_score.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_score.add_theme_font_size_override("font_size", 15)
	_score.size_flags_horizontal = SIZE_FILL
	_add_tool("take-back")
	_add_tool("hint")
	_next = Look.button(self, "next-game", "", chosen.emit.bind("next-game"), true)
	_next.layout_direction = LAYOUT_DIRECTION_LTR
	_next.custom_minimum_size.x = 160
	_next.hide()
	_sidebar.minimum_size_changed.connect(_arrange)
	_toolbar.minimum_size_changed.connect(_arrange)


func _ready() -> void:
	get_window().size_changed.connect(_scale_window)
	_scale_window()


func _process(_delta: float) -> void:
	if SafeArea.inside(self) != _safe:
		_arrange()


func show_game(series: NardMatch, names: Array[String]) -> void:
	var words := _board.words
	_sidebar.show_game(_board, series.score, names)
	_score.text = "%d:%d" % [series.score.points(_board.viewer), series.score.points(Nard.opponent(_board.viewer))]
	status.text_direction = TEXT_DIRECTION_RTL if words.is_right_to_left else TEXT_DIRECTION_LTR
	for command: String in ICONS:
		buttons[command].tooltip_text = words.text("menu-title" if command == "menu" else "menu-" + command)
	_next.text = words.text("menu-next-game" if series.winner == Nard.NOBODY else "menu-new-game")
	_next.visible = _board.game.outcome != null and _board.is_settled() and not is_covered
	if _next.visible:
		_next.grab_focus()
	_arrange()


## Says something in the toolbar, or on the board where the toolbar has no room for words.
func tell(text: String) -> void:
	status.text = text
	if not status.visible:
		_board.show_notice(text)


func _add_tool(command: String) -> void:
	var button := Look.button(_toolbar, command, "", chosen.emit.bind(command))
	button.icon = Look.Art.icon(ICONS[command])
	button.expand_icon = true
	button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	button.size_flags_horizontal = SIZE_FILL
	button.focus_mode = FOCUS_NONE
	if command in SHORTCUTS:
		var key := InputEventKey.new()
		key.physical_keycode = SHORTCUTS[command]
		button.shortcut = Shortcut.new()
		button.shortcut.events = [key]
		button.shortcut_in_tooltip = false
	buttons[command] = button


## Makes one unit of the canvas one dp. A tall window on a desktop stands for a phone.
func _scale_window() -> void:
	var window := get_window()
	var across := PHONE_WIDTH if window.size.y > window.size.x else DESKTOP_HEIGHT
	if OS.has_feature("mobile"):
		across = maxi(PHONE_WIDTH, int(160.0 * mini(window.size.x, window.size.y) / DisplayServer.screen_get_dpi()))
	window.content_scale_size = Vector2i.ONE * (dp_across if dp_across else across)


func _arrange() -> void:
	_safe = SafeArea.inside(self)
	var is_upright := _safe.size.y > _safe.size.x
	var spare := maxf(_safe.size.x, _safe.size.y) - BOARD_LENGTH
	_sidebar.visible = spare >= (Look.TARGET + 56 if is_upright else 200.0)
	_sidebar.is_row = is_upright
	_toolbar.vertical = not (is_upright or _sidebar.visible)
	_toolbar.alignment = BoxContainer.ALIGNMENT_CENTER
	status.visible = not _toolbar.vertical
	_score.visible = not _sidebar.visible
	var board := _safe
	if is_upright:
		var top := 56.0 if _sidebar.visible else 0.0
		board = _safe.grow_individual(0, -top, 0, -Look.TARGET)
		_place(_sidebar, Rect2(_safe.position, Vector2(_safe.size.x, top)).grow(-4))
		_place(_toolbar, _safe.grow_side(SIDE_TOP, Look.TARGET - _safe.size.y))
	elif _sidebar.visible:
		board = _safe.grow_side(SIDE_RIGHT, -minf(spare, 260))
		var column := _safe.grow_side(SIDE_LEFT, -board.size.x).grow(-8)
		_place(_sidebar, column.grow_side(SIDE_BOTTOM, -Look.TARGET - 52))
		_place(_toolbar, column.grow_side(SIDE_TOP, Look.TARGET - column.size.y))
	else:
		board = _safe.grow_side(SIDE_RIGHT, -Look.TARGET)
		_place(_toolbar, _safe.grow_side(SIDE_LEFT, -board.size.x))
	_place_status(not is_upright and _sidebar.visible)
	_place(_board, board)
	_next.reset_size()
	_next.position = board.get_center() + Vector2(-_next.size.x / 2, 56 if is_upright else 0)


## In a sidebar the status has a line of its own, above the buttons.
func _place_status(is_above: bool) -> void:
	var parent: Control = self if is_above else _toolbar
	if status.get_parent() != parent:
		status.reparent(parent)
		parent.move_child(status, 1)
	if is_above:
		_place(status, Rect2(_toolbar.position - Vector2(0, 50), Vector2(_toolbar.size.x, 48)))
	for button: Button in buttons.values():
		button.size_flags_horizontal = SIZE_EXPAND_FILL if is_above else SIZE_FILL


func _place(control: Control, rect: Rect2) -> void:
	control.position = rect.position
	control.size = rect.size
