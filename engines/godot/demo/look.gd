extends RefCounted
## The theme of the demo's panels, and shorthand for their controls. Sizes are in dp.

const Art := preload("res://addons/nard/board/art.gd")
## The least side of anything that is tapped.
const TARGET := 44.0


static func theme(skin: NardSkin) -> Theme:
	var made := Theme.new()
	var card := skin.dark.lightened(0.07)
	made.default_font_size = 15
	var variations := {
		"Title": "Label",
		"Dim": "Label",
		"Primary": "Button",
		"NardPrimaryButton": "Button",
		"Card": "PanelContainer",
		"ActiveCard": "PanelContainer",
	}
	for variation: String in variations:
		made.set_type_variation(variation, variations[variation])
	made.set_color("font_color", "Label", skin.light)
	made.set_color("font_color", "Title", skin.accent)
	made.set_font_size("font_size", "Title", 21)
	made.set_color("font_color", "Dim", skin.light.lerp(skin.dark, 0.3))
	made.set_font_size("font_size", "Dim", 13)
	made.set_constant("line_spacing", "Label", 0)
	made.set_stylebox("panel", "PanelContainer", padded(Art.box(skin.dark, 14, Color(skin.accent, 0.6), 1), 14))
	made.set_stylebox("panel", "Card", padded(Art.box(card, 8), 4))
	made.set_stylebox("panel", "ActiveCard", padded(Art.box(card, 8, skin.accent, 1), 4))
	made.set_stylebox("panel", "PopupMenu", padded(Art.box(card, 6, skin.accent, 1), 6))
	made.set_constant("v_separation", "PopupMenu", 23)
	made.set_constant("separation", "BoxContainer", 8)
	made.set_constant("separation", "HBoxContainer", 8)
	made.set_constant("separation", "VBoxContainer", 8)
	made.set_constant("arrow_margin", "OptionButton", 10)
	_style_buttons(made, "Button", card, skin.light, skin.accent)
	_style_buttons(made, "Primary", skin.accent, skin.dark, skin.light)
	_style_buttons(made, "NardPrimaryButton", skin.accent, skin.dark, skin.light)
	for state: String in ["pressed", "hover_pressed", "pressed_mirrored", "hover_pressed_mirrored"]:
		made.set_stylebox(state, "CheckButton", made.get_stylebox("normal", "Button"))
	return made


static func padded(style: StyleBoxFlat, sides: float, ends := sides) -> StyleBoxFlat:
	style.set_content_margin_all(ends)
	style.content_margin_left = sides
	style.content_margin_right = sides
	return style


## A label that wraps. `variation` is "Title", "Dim" or empty.
static func label(parent: Node, text: String, variation := "") -> Label:
	var made := Label.new()
	made.text = text
	made.theme_type_variation = variation
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	made.text_direction = Control.TEXT_DIRECTION_INHERITED
	return add(parent, made)


static func button(parent: Node, title: String, text: String, action: Callable, is_primary := false) -> Button:
	var made := Button.new()
	made.text = text
	made.theme_type_variation = "Primary" if is_primary else ""
	made.pressed.connect(action)
	return target(parent, title, made)


## Adds a control that is large enough to tap, and that lets a finger on it scroll the list.
static func target(parent: Node, title: String, control: Control) -> Control:
	control.name = title
	control.custom_minimum_size = Vector2(TARGET, TARGET)
	control.mouse_filter = Control.MOUSE_FILTER_PASS
	return add(parent, control)


## Adds `child` so that it shares the width of `parent`.
static func add(parent: Node, child: Control) -> Control:
	child.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	parent.add_child(child)
	return child


static func _style_buttons(made: Theme, type: String, fill: Color, ink: Color, accent: Color) -> void:
	var styles := {
		"normal": Art.box(fill, 8, fill.lightened(0.1), 1),
		"hover": Art.box(fill.lightened(0.06), 8, fill.lightened(0.25), 1),
		"pressed": Art.box(fill.lightened(0.06), 8, accent, 2),
		"hover_pressed": Art.box(fill.lightened(0.06), 8, accent, 2),
		"disabled": Art.box(fill.darkened(0.3), 8),
		"focus": Art.box(Color.TRANSPARENT, 8, Color(accent, 0.5), 1),
	}
	for state: String in styles:
		made.set_stylebox(state, type, padded(styles[state], 10, 6))
		made.set_color(
			"font_color" if state == "normal" else "font_%s_color" % state,
			type,
			Color(ink, 0.4) if state == "disabled" else ink
		)
		made.set_stylebox(state + "_mirrored", type, styles[state])
