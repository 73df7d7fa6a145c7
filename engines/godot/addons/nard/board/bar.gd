@tool
extends HBoxContainer
## The strip under the board: the session's line, the score and the tools.

signal chosen(tool: String)

const Art := preload("art.gd")
const ButtonTheme := preload("button_theme.gd")

var tools := PackedStringArray():
	set = _set_tools
var line := ButtonTheme.notice("Line")
var score := ButtonTheme.notice("Score")

var _buttons := {}
var _view := {}
var _skin: NardSkin
var _has_notices := true


func _init() -> void:
	layout_direction = LAYOUT_DIRECTION_LTR
	mouse_filter = MOUSE_FILTER_IGNORE
	alignment = ALIGNMENT_END
	add_theme_constant_override("separation", 2)
	line.size_flags_horizontal = SIZE_EXPAND_FILL
	line.custom_minimum_size.x = 110
	line.size_flags_vertical = SIZE_FILL
	score.size_flags_vertical = SIZE_SHRINK_END
	score.custom_minimum_size.y = ButtonTheme.TARGET
	score.hide()
	score.horizontal_alignment = HORIZONTAL_ALIGNMENT_LEFT
	score.autowrap_mode = TextServer.AUTOWRAP_OFF
	score.text_direction = TEXT_DIRECTION_LTR
	add_child(line)
	add_child(score)


## What it takes from the board. A very long line reaches over the board's edge, so that the board never moves.
func height() -> float:
	return ButtonTheme.TARGET if _has_notices or get_child_count() > 2 else 0.0


func show_view(view: Dictionary, skin: NardSkin, has_notices: bool) -> void:
	_view = view
	_skin = skin
	_has_notices = has_notices
	line.visible = has_notices and not view.is_empty()
	if view.is_empty():
		return
	line.text = view.line.text if view.line.text else (view.title + "\n" + view.terms).strip_edges()
	_warn(line, view.line.warning)
	var near: Dictionary = view.players[Art.SIDES.find(view.viewer)]
	var far: Dictionary = view.players[1 - Art.SIDES.find(view.viewer)]
	score.text = _timed(far) + "\n" + _timed(near) if near.clock else "%d:%d" % [near.points, far.points]
	score.visible = has_notices and (near.clock or view.score.length > 1 or near.points + far.points > 0)
	_warn(score, near.clock != null and near.clock.low)
	for tool: String in _buttons:
		var label: String = view.labels.get(tool, _buttons[tool].text)
		ButtonTheme.caption(_buttons[tool], label, true, tool in view.tools)
		_buttons[tool].visible = tool in Art.ICONS or label != ""


func _timed(player: Dictionary) -> String:
	var delay: String = " +" + player.clock.delay if player.clock.delay else ""
	return "%s %d  %s%s" % ["●" if player.side == "white" else "○", player.points, player.clock.text, delay]


func _warn(label: Label, is_warning: bool) -> void:
	label.self_modulate = _skin.alarm.lerp(Color.WHITE, 0.5) if is_warning else Color.WHITE


func _set_tools(value: PackedStringArray) -> void:
	tools = value
	for button: Button in _buttons.values():
		remove_child(button)
		button.queue_free()
	_buttons.clear()
	for tool in tools:
		_buttons[tool] = ButtonTheme.button(tool, chosen.emit.bind(tool))
		add_child(_buttons[tool])
	show_view(_view, _skin, _has_notices)
