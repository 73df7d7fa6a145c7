@tool
extends RefCounted
## The look of the board's buttons and notices, for whatever the scene's own Theme leaves unsaid.

const Art := preload("art.gd")
const BUTTON := &"NardButton"
const PRIMARY := &"NardPrimaryButton"
const NOTICE := &"NardNoticeLabel"
const STATES := {"normal": 0.0, "hover": 0.18, "pressed": -0.15, "disabled": -0.3}
const FONT_SIZE := 16
## The least side of a button, in dp.
const TARGET := 44.0


## `scene` is a control above the buttons, from which the scene's Theme is read.
static func make(scene: Control, skin: NardSkin) -> Theme:
	var made := Theme.new()
	made.default_font = skin.font
	for type: StringName in [BUTTON, PRIMARY]:
		made.set_type_variation(type, &"Button")
		if not _is_set(scene, "font_size", "font_size", type):
			made.set_font_size("font_size", type, FONT_SIZE)
		# Our text colours suit only our own grounds.
		if not _is_set(scene, "stylebox", "normal", type):
			_style_button(made, scene, type, skin)
	made.set_type_variation(NOTICE, &"Label")
	if not scene.has_theme_stylebox("normal", NOTICE):
		var plate := Art.box(Color(skin.dark, 0.93), 8)
		plate.set_content_margin_all(2)
		plate.content_margin_left = 6
		plate.content_margin_right = 6
		made.set_stylebox("normal", NOTICE, plate)
		made.set_color("font_color", NOTICE, skin.light)
		made.set_font_size("font_size", NOTICE, FONT_SIZE - 3)
		made.set_constant("line_spacing", NOTICE, -2)
	return made


static func notice(title: String) -> Label:
	var made := Label.new()
	made.name = title
	made.theme_type_variation = NOTICE
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	made.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	made.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	return made


static func button(title: String, action: Callable) -> Button:
	var made := Button.new()
	made.name = title
	made.theme_type_variation = BUTTON
	made.focus_mode = Control.FOCUS_NONE
	made.custom_minimum_size = Vector2(TARGET, TARGET)
	made.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	made.size_flags_vertical = Control.SIZE_SHRINK_END
	made.pressed.connect(action)
	# A button's own icon would be widened by the Theme's margins.
	var icon := TextureRect.new()
	icon.texture = Art.icon(Art.ICONS[title]) if title in Art.ICONS else null
	icon.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	icon.mouse_filter = Control.MOUSE_FILTER_IGNORE
	icon.position = Vector2(10, 10)
	icon.size = Vector2(24, 24)
	made.add_child(icon)
	return made


## Writes `label` on a button, unless it `is_small` and has an icon.
static func caption(on: Button, label: String, is_small: bool, is_enabled: bool) -> void:
	var icon: TextureRect = on.get_child(0)
	icon.visible = is_small and icon.texture != null
	icon.modulate = on.get_theme_color("font_color" if is_enabled else "font_disabled_color")
	on.text = "" if icon.visible else label
	on.tooltip_text = label if icon.visible else ""
	on.disabled = not is_enabled


static func _style_button(made: Theme, scene: Control, type: StringName, skin: NardSkin) -> void:
	var fill := skin.accent if type == PRIMARY else skin.dark.lightened(0.08)
	for state: String in STATES:
		var shade: Color = fill.lerp(Color.WHITE if STATES[state] > 0 else Color.BLACK, absf(STATES[state]))
		var style := Art.raised(Art.box(shade, 10, skin.dark if type == PRIMARY else skin.accent, 2))
		style.content_margin_left = 18
		style.content_margin_right = 18
		made.set_stylebox(state, type, style)
		var color := "font_color" if state == "normal" else "font_%s_color" % state
		if not _is_set(scene, "color", color, type):
			made.set_color(color, type, Color(skin.ink_on(fill), 0.4 if state == "disabled" else 1.0))


## Whether the scene's Theme gives this item of `type`, or of Button, another value than Godot's own theme does.
static func _is_set(scene: Control, kind: String, item: String, type: StringName) -> bool:
	var usual: Variant = ThemeDB.get_default_theme().call("get_" + kind, item, &"Button")
	var has_own: bool = kind != "font_size" and scene.call("has_theme_" + kind, item, type)
	var nearest: Variant = scene.call("get_theme_" + kind, item, type if kind == "font_size" else &"Button")
	return has_own or nearest != usual or scene.call("get_theme_" + kind, item, &"Button") != usual
