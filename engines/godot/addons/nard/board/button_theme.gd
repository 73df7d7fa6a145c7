@tool
extends RefCounted
## The look of the board's buttons and notices, for whatever the scene's own Theme leaves unsaid.

const Art := preload("art.gd")
const BUTTON := &"NardButton"
const PRIMARY := &"NardPrimaryButton"
const NOTICE := &"NardNoticeLabel"
const STATES := {"normal": 0.0, "hover": 0.18, "pressed": -0.15}


## `scene` is a control above the buttons, from which the scene's Theme is read.
static func make(scene: Control, skin: NardSkin, font_size: int) -> Theme:
	var made := Theme.new()
	made.default_font = skin.font
	for type: StringName in [BUTTON, PRIMARY]:
		made.set_type_variation(type, &"Button")
		if not _is_set(scene, "font_size", "font_size", type):
			made.set_font_size("font_size", type, font_size)
		# Our text colours suit only our own grounds.
		if not _is_set(scene, "stylebox", "normal", type):
			_style_button(made, scene, type, skin, font_size)
	made.set_type_variation(NOTICE, &"Label")
	if not scene.has_theme_stylebox("normal", NOTICE):
		var plate := Art.raised(Art.box(Color(skin.dark, 0.93), 10, Color(skin.accent, 0.7), 1))
		plate.set_content_margin_all(0.7 * font_size)
		made.set_stylebox("normal", NOTICE, plate)
		made.set_color("font_color", NOTICE, skin.light)
		made.set_font_size("font_size", NOTICE, font_size - 1)
	return made


static func _style_button(made: Theme, scene: Control, type: StringName, skin: NardSkin, font_size: int) -> void:
	var fill := skin.accent if type == PRIMARY else skin.dark.lightened(0.08)
	for state: String in STATES:
		var shade: Color = fill.lerp(Color.WHITE if STATES[state] > 0 else Color.BLACK, absf(STATES[state]))
		var style := Art.raised(Art.box(shade, 24, skin.dark if type == PRIMARY else skin.accent, 2))
		style.content_margin_left = 1.3 * font_size
		style.content_margin_right = 1.3 * font_size
		made.set_stylebox(state, type, style)
		var color := "font_color" if state == "normal" else "font_%s_color" % state
		if not _is_set(scene, "color", color, type):
			made.set_color(color, type, skin.ink_on(fill))


## Whether the scene's Theme gives this item of `type`, or of Button, another value than Godot's own theme does.
static func _is_set(scene: Control, kind: String, item: String, type: StringName) -> bool:
	var usual: Variant = ThemeDB.get_default_theme().call("get_" + kind, item, &"Button")
	var has_own: bool = kind != "font_size" and scene.call("has_theme_" + kind, item, type)
	var nearest: Variant = scene.call("get_theme_" + kind, item, type if kind == "font_size" else &"Button")
	return has_own or nearest != usual or scene.call("get_theme_" + kind, item, &"Button") != usual
