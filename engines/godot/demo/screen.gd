extends Control
## Lays out the board and the players. The board comes first: the rest gets what a phone has left.

signal menu_pressed

const ButtonTheme := preload("res://addons/nard/board/button_theme.gd")
const Look := preload("look.gd")
const SafeArea := preload("res://addons/nard/board/safe_area.gd")
const Sidebar := preload("sidebar.gd")
const SHORTCUTS := {KEY_T: "take-back", KEY_H: "hint"}
## The length at which a board's points are each wide enough to tap.
const BOARD_LENGTH := 596.0
const PHONE_WIDTH := 360
const DESKTOP_HEIGHT := 600

## The window's shorter side in dp. With 0 it is a phone's real size, and on a desktop depends on the window's shape.
var dp_across := 0

var _board: NardBoard
var _sidebar := Sidebar.new()
var _menu := ButtonTheme.button("menu", menu_pressed.emit)
var _safe := Rect2()


func _init(board: NardBoard) -> void:
	_board = board
	layout_direction = LAYOUT_DIRECTION_LTR
	set_anchors_preset(PRESET_FULL_RECT)
	for child: Control in [board, _sidebar]:
		child.layout_direction = LAYOUT_DIRECTION_LTR
		add_child(child)
	board.tools = SHORTCUTS.values()
	board.bar.add_child(_menu)
	board.bar.move_child(_menu, 0)
	board.settled.connect(refresh)
	_sidebar.minimum_size_changed.connect(_arrange)


func _ready() -> void:
	get_window().size_changed.connect(_scale_window)
	_scale_window()


func _process(_delta: float) -> void:
	if SafeArea.inside(self) != _safe:
		_arrange()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and _board.keyboard and SHORTCUTS.get(event.physical_keycode) in _board.view.tools:
		_board.press(SHORTCUTS[event.physical_keycode])


func refresh() -> void:
	ButtonTheme.caption(_menu, _board.words.text("menu-title"), true, true)
	_sidebar.show_board(_board)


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
	_sidebar.is_row = is_upright
	_sidebar.visible = spare >= (Look.TARGET + 56 if is_upright else 200.0)
	var taken := 0.0 if not _sidebar.visible else 56.0 if is_upright else minf(spare, 260)
	var board := _safe.grow_side(SIDE_TOP if is_upright else SIDE_RIGHT, -taken)
	var rest := _safe.grow_side(SIDE_BOTTOM, -board.size.y) if is_upright else _safe.grow_side(SIDE_LEFT, -board.size.x)
	_place(_sidebar, rest.grow(-4 if is_upright else -8))
	_place(_board, board)


func _place(control: Control, rect: Rect2) -> void:
	control.position = rect.position
	control.size = rect.size
