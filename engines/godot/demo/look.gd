extends RefCounted
## The theme of the demo's panels, and shorthand for their controls.

const Art := preload("res://addons/nard/board/art.gd")
const PANEL := Color("1c1512")
const CARD := Color("2c211b")
const DIM := Color("b3a18a")


static func theme() -> Theme:
	var made := Theme.new()
	made.default_font_size = 15
	made.set_color("font_color", "Label", Art.IVORY)
	made.set_stylebox("panel", "PanelContainer", padded(Art.box(PANEL, 0), 16))
	made.set_stylebox("panel", "PopupMenu", padded(Art.box(CARD, 6, Art.GOLD, 1), 6))
	made.set_stylebox("normal", "RichTextLabel", padded(Art.box(PANEL.darkened(0.3), 8), 10))
	made.set_color("default_color", "RichTextLabel", DIM)
	for type: String in ["HBoxContainer", "VBoxContainer"]:
		made.set_constant("separation", type, 10)
	made.set_constant("h_separation", "GridContainer", 10)
	made.set_constant("v_separation", "GridContainer", 8)
	made.set_constant("arrow_margin", "OptionButton", 10)
	made.set_type_variation("Primary", "Button")
	_style_buttons(made, "Button", CARD, Art.IVORY)
	_style_buttons(made, "Primary", Art.GOLD, Art.INK)
	return made


static func padded(style: StyleBoxFlat, margin: float) -> StyleBoxFlat:
	style.set_content_margin_all(margin)
	return style


static func label(parent: Node, text: String, size := 15, color := Art.IVORY) -> Label:
	var made := Label.new()
	made.text = text
	made.add_theme_font_size_override("font_size", size)
	made.add_theme_color_override("font_color", color)
	return add(parent, made)


static func paragraph(parent: Node, text: String, size := 13, color := DIM) -> Label:
	var made := label(parent, text, size, color)
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	return made


static func button(parent: Node, text: String, action: Callable, is_primary := false) -> Button:
	var made := Button.new()
	made.name = text
	made.text = text
	made.theme_type_variation = "Primary" if is_primary else ""
	made.pressed.connect(action)
	return add(parent, made)


## Adds `child` so that it shares the width of `parent`.
static func add(parent: Node, child: Control) -> Control:
	child.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	parent.add_child(child)
	return child


static func _style_buttons(made: Theme, type: String, fill: Color, ink: Color) -> void:
	var styles := {
		"normal": Art.box(fill, 8, fill.lightened(0.1), 1),
		"hover": Art.box(fill.lightened(0.1), 8, fill.lightened(0.25), 1),
		"pressed": Art.box(fill.lightened(0.06), 8, Art.GOLD, 2),
		"disabled": Art.box(Color(fill, 0.4), 8),
		"focus": Art.box(Color.TRANSPARENT, 8, Color(Art.GOLD, 0.5), 1),
	}
	for state: String in styles:
		made.set_stylebox(state, type, padded(styles[state], 8))
		made.set_color("font_color" if state == "normal" else "font_%s_color" % state, type, ink)
	made.set_color("font_disabled_color", type, Color(ink, 0.3))
