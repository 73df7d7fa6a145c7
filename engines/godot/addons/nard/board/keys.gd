@tool
extends RefCounted
## Play by keyboard or gamepad: a cursor that goes round the men who can move, their targets and the buttons.

const Driver := preload("driver.gd")
const Stage := preload("stage.gd")
const WAYS := {"ui_right": 1, "ui_down": 1, "ui_left": -1, "ui_up": -1}

var _stage: Stage
var _driver: Driver
## Points, and the names of buttons.
var _stops := []
var _index := 0
var _is_shown := false


func _init(stage: Stage, driver: Driver) -> void:
	_stage = stage
	_driver = driver
	stage.shown.connect(_on_shown)


## Says whether the event was one of ours.
func follow(event: InputEvent) -> bool:
	if event is InputEventMouseButton or event is InputEventScreenTouch:
		_is_shown = false
		_show()
	if _stops.is_empty() or not event.is_pressed() or not _obey(event, _stops[_index]):
		return false
	_is_shown = true
	_show()
	return true


func _obey(event: InputEvent, stop: Variant) -> bool:
	var ways := WAYS.keys().filter(func(way: String) -> bool: return event.is_action_pressed(way, true))
	var key: int = event.keycode if event is InputEventKey and not event.echo else KEY_NONE
	var die: int = key - (KEY_KP_0 if key >= KEY_KP_0 else KEY_0)
	var lifted: Variant = _stage.view.lifted
	if ways:
		# The first press only shows where the cursor is.
		_index = posmod(_index + (WAYS[ways[0]] if _is_shown else 0), _stops.size())
	elif event.is_action_pressed("ui_accept"):
		_driver.input("%s %s" % ["press" if stop is String else "lift" if lifted == null else "tap", stop])
	elif event.is_action_pressed("ui_cancel") and lifted != null:
		_driver.input("release")
	elif key == KEY_BACKSPACE:
		_driver.input("press undo")
	elif die >= 1 and die <= 6 and stop is int:
		_driver.input("step %d %d" % [stop if lifted == null else lifted, die])
	else:
		return false
	return true


func _on_shown() -> void:
	var view := _stage.view
	var stops: Array = view.movable + view.buttons if view.lifted == null else view.targets
	if stops != _stops:
		_stops = stops
		_index = 0
	_show()


func _show() -> void:
	var stop: Variant = _stops[_index] if _is_shown and _stops else null
	_stage.marks.cursor = stop if stop is int else null
	_stage.prompts.point_to(stop if stop is String else "")
