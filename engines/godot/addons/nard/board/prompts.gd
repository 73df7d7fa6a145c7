@tool
extends Control
## The buttons and the notices that appear on the board.

## A button was pressed. It is named for its action, or is "undo".
signal chosen(action: String)

const Art := preload("art.gd")
const Layout := preload("layout.gd")
const CAPTIONS := {
	"opening": "Throw for the lead",
	"double": "Double",
	"roll": "Roll",
	"undo": "Undo",
	"play": "Done",
	"drop": "Drop",
	"beaver": "Beaver",
	"take": "Take",
	"decline": "Decline",
	"accept": "Accept",
}
const PRIMARY: Array[String] = ["opening", "roll", "play", "take", "accept"]
const NOTICE_SIZE := 19
const NOTICE_WIDTH := 800.0
const NOTICE_SECONDS := 3.0

var has_notices := true

var _row := HBoxContainer.new()
var _notice := Label.new()
var _notice_left := 0.0


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	_row.mouse_filter = MOUSE_FILTER_IGNORE
	_row.alignment = BoxContainer.ALIGNMENT_CENTER
	_row.size = Vector2(Layout.HALF.x, 48)
	_row.add_theme_constant_override("separation", 12)
	add_child(_row)
	for action: String in CAPTIONS:
		_row.add_child(_button(action))
	var plate := Art.raised(Art.box(Color(Art.INK, 0.93), 10, Color(Art.GOLD, 0.7), 1))
	plate.set_content_margin_all(14)
	_notice.name = "Notice"
	_notice.add_theme_stylebox_override("normal", plate)
	_notice.add_theme_color_override("font_color", Art.IVORY)
	_notice.add_theme_font_size_override("font_size", NOTICE_SIZE)
	_notice.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_notice.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_notice.hide()
	add_child(_notice)


func _process(delta: float) -> void:
	if _notice.visible:
		_notice_left -= delta
		_notice.modulate.a = clampf(_notice_left * 3, 0, 1)
		_notice.visible = _notice_left > 0


## Offers the buttons for `actions`, around `centre`.
func offer(actions: Array[String], centre: Vector2) -> void:
	_row.position = centre - _row.size / 2
	for button: Button in _row.get_children():
		button.visible = String(button.name) in actions


## Shows `text` for a few seconds, or until the next notice if it `stays`. An empty one hides the last.
func notify(text: String, stays := false) -> void:
	_notice.text = text.left(1).to_upper() + text.substr(1)
	_notice.visible = has_notices and not text.is_empty()
	_notice.modulate.a = 1
	var font := _notice.get_theme_font("font")
	_notice.size = Vector2(minf(font.get_string_size(tr(_notice.text), 0, -1, NOTICE_SIZE).x + 32, NOTICE_WIDTH), 0)
	# Only now, at its new width, does it know how many lines it needs.
	_notice.size.y = _notice.get_minimum_size().y
	_notice.position = Layout.MIDDLE - _notice.size / 2 - Vector2(0, 42 + _notice.size.y / 2)
	_notice_left = INF if stays else NOTICE_SECONDS


## Hides a notice that was to stay.
func withdraw() -> void:
	if is_inf(_notice_left):
		notify("")


func _button(action: String) -> Button:
	var button := Button.new()
	button.name = action
	button.text = CAPTIONS[action]
	button.focus_mode = FOCUS_NONE
	button.visible = false
	button.add_theme_font_size_override("font_size", 20)
	var is_primary := action in PRIMARY
	var fill := Art.GOLD if is_primary else Art.INK.lightened(0.08)
	var fills := {"normal": fill, "hover": fill.lightened(0.18), "pressed": fill.darkened(0.15)}
	for state: String in fills:
		var style := Art.raised(Art.box(fills[state], 24, Art.INK if is_primary else Art.GOLD, 2))
		style.content_margin_left = 26
		style.content_margin_right = 26
		button.add_theme_stylebox_override(state, style)
	for color: String in ["font_color", "font_hover_color", "font_pressed_color"]:
		button.add_theme_color_override(color, Art.INK if is_primary else Art.IVORY)
	button.pressed.connect(chosen.emit.bind(action))
	return button
