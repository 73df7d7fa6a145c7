@tool
extends RefCounted
## Tells the session of taps, clicks and drags.

const Driver := preload("driver.gd")
const Stage := preload("stage.gd")
## How far a finger may wander in a tap, in dp.
const TAP_DISTANCE := 14.0

var _stage: Stage
var _driver: Driver
var _pressed_at := Vector2.INF
var _is_dragging := false


func _init(stage: Stage, driver: Driver) -> void:
	_stage = stage
	_driver = driver


func follow(event: InputEvent) -> void:
	var is_finger: bool = (event is InputEventScreenTouch or event is InputEventScreenDrag) and event.index == 0
	# Godot can report a finger as a mouse too, and a mouse as a finger.
	if not (is_finger or event is InputEventMouse) or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	var at: Vector2 = _stage.to_board().affine_inverse() * event.position
	if event is InputEventMouseMotion or event is InputEventScreenDrag:
		_drag(at)
	elif is_finger or event.button_index == MOUSE_BUTTON_LEFT:
		if _pressed_at.is_finite() and not event.pressed:
			_release(at, event.is_canceled())
		_pressed_at = at if event.pressed else Vector2.INF
		_is_dragging = false
	elif event.button_index == MOUSE_BUTTON_RIGHT and event.pressed and "undo" in _driver.view.buttons:
		_driver.input("press undo")


func _drag(at: Vector2) -> void:
	if not _is_dragging and _pressed_at.is_finite() and at.distance_to(_pressed_at) > TAP_DISTANCE:
		_is_dragging = true
		_driver.input("grab %f %f" % [_pressed_at.x, _pressed_at.y])
	if _is_dragging and _driver.view.lifted != null:
		_stage.men.hold(_driver.view.side, _driver.view.lifted, at)


func _release(at: Vector2, is_canceled: bool) -> void:
	if is_canceled:
		_driver.input("release")
	elif not _is_dragging:
		_driver.input("touch %f %f" % [_pressed_at.x, _pressed_at.y])
	elif not _driver.input("put %f %f" % [at.x, at.y]):
		_driver.send("release")
	_stage.men.let_go(Stage.STEP_SECONDS * _stage.time_scale)
