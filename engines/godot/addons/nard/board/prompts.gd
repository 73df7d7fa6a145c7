@tool
extends Control
## The buttons and the notices that appear on the board.

## A button was pressed. It is named for its action, or is "undo" or "next".
signal chosen(action: String)

const Art := preload("art.gd")
const ButtonTheme := preload("button_theme.gd")
const Layout := preload("layout.gd")
const Speech := preload("speech.gd")
const ACTIONS: Array[String] = [
	"opening", "double", "roll", "undo", "play", "drop", "beaver", "take", "decline", "accept", "next"
]
const PRIMARY: Array[String] = ["opening", "roll", "play", "take", "accept", "next"]
## The least side of a button. A board that adapts scales this layer so that it is as large as a point is wide.
const TARGET := 44.0
const NOTICE_WIDTH := 800.0
const NOTICE_SECONDS := 3.0

var has_notices := true

var _layout: Layout
var _skin: NardSkin
var _row := BoxContainer.new()
var _thrower := Nard.WHITE
var _pointed: Button
var _notice := Label.new()
var _notice_left := 0.0


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	layout_direction = LAYOUT_DIRECTION_LTR
	_row.mouse_filter = MOUSE_FILTER_IGNORE
	_row.layout_direction = LAYOUT_DIRECTION_LTR
	_row.add_theme_constant_override("separation", 12)
	_row.minimum_size_changed.connect(_place_buttons)
	_row.sort_children.connect(queue_redraw)
	add_child(_row)
	for action in ACTIONS:
		_row.add_child(_button(action))
	_notice.name = "Notice"
	_notice.layout_direction = LAYOUT_DIRECTION_LTR
	_notice.theme_type_variation = ButtonTheme.NOTICE
	_notice.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_notice.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_notice.minimum_size_changed.connect(_place_notice)
	_notice.hide()
	add_child(_notice)


func _process(delta: float) -> void:
	if _notice.visible:
		_notice_left -= delta
		_notice.modulate.a = clampf(_notice_left * 3, 0, 1)
		_notice.visible = _notice_left > 0


func _draw() -> void:
	if _pointed:
		draw_style_box(Art.box(_skin.arrow, 28), (_row.get_transform() * _pointed.get_rect()).grow(4))


## Takes on a board's shape, look and language.
func dress(layout: Layout, skin: NardSkin, speech: Speech) -> void:
	_layout = layout
	_skin = skin
	scale = Vector2.ONE * (Layout.TARGET / TARGET if layout.is_adaptive else 1.0)
	theme = ButtonTheme.make(get_parent(), skin, 16 if layout.is_adaptive else 20)
	_row.vertical = layout.is_upright
	for button: Button in _row.get_children():
		button.text = speech.line("menu-next-game" if button.name == "next" else "action-" + button.name)
		button.custom_minimum_size = Vector2.ONE * (TARGET if layout.is_adaptive else 48.0)
	_shorten_undo(_row.get_node("undo"))
	var is_mirrored := speech.words != null and speech.words.is_right_to_left
	_notice.text_direction = TEXT_DIRECTION_RTL if is_mirrored else TEXT_DIRECTION_AUTO
	_place_buttons()
	_place_notice()


## Offers the buttons for `actions`, in the half where `thrower` throws.
func offer(actions: Array[String], thrower := Nard.WHITE) -> void:
	_thrower = thrower
	for button: Button in _row.get_children():
		button.visible = String(button.name) in actions
	_place_buttons()


## Puts the keyboard's cursor on the button for `action`, or on none.
func point_to(action: String) -> void:
	_pointed = _row.get_node(action) if action else null
	queue_redraw()


## Shows `text` for a few seconds, or until the next notice if it `stays`. An empty one hides the last.
func notify(text: String, stays := false) -> void:
	_notice.text = text.left(1).to_upper() + text.substr(1)
	_notice.visible = has_notices and not text.is_empty()
	_notice.modulate.a = 1
	_notice_left = INF if stays else NOTICE_SECONDS
	_place_notice()


## Hides a notice that was to stay.
func withdraw() -> void:
	if is_inf(_notice_left):
		notify("")


## Undo is offered while men are still to be tapped, so on an upright board it must fit between the points' tips.
func _shorten_undo(undo: Button) -> void:
	undo.tooltip_text = undo.text
	undo.icon = Art.icon(Art.UNDO) if _layout.is_upright else null
	undo.expand_icon = true
	undo.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	for state: String in ButtonTheme.STATES:
		undo.remove_theme_stylebox_override(state)
		if _layout.is_upright:
			var style: StyleBox = undo.get_theme_stylebox(state).duplicate()
			style.set_content_margin_all(10)
			undo.add_theme_stylebox_override(state, style)
			undo.add_theme_color_override("icon_%s_color" % state, undo.get_theme_color("font_color"))
			undo.text = ""


func _place_buttons() -> void:
	if _layout:
		_row.size = _row.get_combined_minimum_size()
		_row.position = _layout.throwing_place(_thrower) / scale - _row.size / 2
		queue_redraw()


func _place_notice() -> void:
	var board := (_layout.size if _layout else Layout.SIZE) / scale
	var font_size := _notice.get_theme_font_size("font_size")
	var line := _notice.get_theme_font("font").get_multiline_string_size(tr(_notice.text), 0, -1, font_size)
	var margins := _notice.get_theme_stylebox("normal").get_minimum_size()
	_notice.size = Vector2(minf(line.x + margins.x + 4, minf(NOTICE_WIDTH, board.x - 40)), 0)
	# Only now, at its new width, does it know how many lines it needs.
	_notice.size.y = _notice.get_minimum_size().y
	# It keeps clear of the dice and the buttons, which lie along the middle of a flat board.
	var lift := 0.0 if _layout and _layout.is_upright else 42 / scale.y + _notice.size.y / 2
	_notice.position = (board - _notice.size) / 2 - Vector2(0, lift)


func _button(action: String) -> Button:
	var button := Button.new()
	button.name = action
	button.focus_mode = FOCUS_NONE
	button.visible = false
	button.size_flags_horizontal = SIZE_SHRINK_CENTER
	button.theme_type_variation = ButtonTheme.PRIMARY if action in PRIMARY else ButtonTheme.BUTTON
	button.pressed.connect(chosen.emit.bind(action))
	return button
