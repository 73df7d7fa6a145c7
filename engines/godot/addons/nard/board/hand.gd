@tool
extends RefCounted
## Turns taps, clicks and drags into steps.

## A step was tried, and may have been refused.
signal tried(result: NardResult)
## The man on this point was picked up, or nobody.
signal picked(point: int)

const Layout := preload("layout.gd")
const Stage := preload("stage.gd")
const DRAG_DISTANCE := 12.0
## A finger wanders further than a mouse in a tap.
const ONE_TAP_DRAG_DISTANCE := 22.0

var game: NardGame
var one_tap := false

var _stage: Stage
var _pressed_at := Vector2.INF
var _is_dragging := false
var _was_chosen := false


func _init(stage: Stage) -> void:
	_stage = stage


func follow(event: InputEvent) -> void:
	var is_finger: bool = (event is InputEventScreenTouch or event is InputEventScreenDrag) and event.index == 0
	# Godot can report a finger as a mouse too, and a mouse as a finger.
	if not (is_finger or event is InputEventMouse) or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	var at: Vector2 = _stage.get_transform().affine_inverse() * event.position
	if event is InputEventMouseMotion or event is InputEventScreenDrag:
		_drag(at)
	elif is_finger or event.button_index == MOUSE_BUTTON_LEFT:
		if event.pressed:
			_press(at)
		else:
			_release(Vector2.INF if event.is_canceled() else at)
	elif event.button_index == MOUSE_BUTTON_RIGHT and event.pressed:
		tried.emit(game.undo())


## Moves the chosen man to `point`, or picks up the man there, or says why neither can be done.
func choose(point: int) -> void:
	var chosen := _stage.marks.chosen
	var has_man := point > Nard.OFF and game.board.men(game.to_act)[point] > 0
	if point in _stage.marks.targets:
		tried.emit(game.move_man(chosen, point))
	elif _can_leave(point):
		_stage.prompts.notify("")
		picked.emit(point)
	elif chosen != Layout.NOWHERE and point != Layout.NOWHERE:
		tried.emit(game.move_man(chosen, point))
	elif has_man and game.turn.dice_left:
		# He has no route, so this is refused, and says why.
		tried.emit(game.step(point, game.turn.dice_left[0]))
	else:
		picked.emit(Layout.NOWHERE)


func _can_leave(point: int) -> bool:
	return point > Nard.OFF and not game.routes(point).value.is_empty()


func _point_at(at: Vector2) -> int:
	return _stage.layout.point_at(game.to_act, at, game.board.men(game.to_act)[Nard.BAR] > 0)


func _press(at: Vector2) -> void:
	var point := _point_at(at)
	_was_chosen = point == _stage.marks.chosen
	_is_dragging = false
	if one_tap:
		_pressed_at = at
		picked.emit(point if _can_leave(point) else Layout.NOWHERE)
		return
	choose(point)
	_pressed_at = at if point == _stage.marks.chosen else Vector2.INF


func _drag(at: Vector2) -> void:
	if _pressed_at.is_finite() and _stage.marks.chosen != Layout.NOWHERE:
		var least := ONE_TAP_DRAG_DISTANCE if one_tap else DRAG_DISTANCE
		_is_dragging = _is_dragging or at.distance_to(_pressed_at) > least
		if _is_dragging:
			_stage.men.hold(game.to_act, _stage.marks.chosen, at)


func _release(at: Vector2) -> void:
	var point := _point_at(at)
	var chosen := _stage.marks.chosen
	if _is_dragging:
		if Layout.NOWHERE not in [point, chosen] and point != chosen:
			tried.emit(game.move_man(chosen, point))
		_stage.put_back()
		if one_tap:
			picked.emit(Layout.NOWHERE)
	elif one_tap and _pressed_at.is_finite():
		picked.emit(Layout.NOWHERE)
		if at.distance_to(_pressed_at) <= ONE_TAP_DRAG_DISTANCE:
			_tap(_point_at(_pressed_at))
	elif _was_chosen:
		picked.emit(Layout.NOWHERE)
	_pressed_at = Vector2.INF
	_is_dragging = false


func _tap(point: int) -> void:
	if point == Layout.NOWHERE:
		return
	_stage.prompts.notify("")
	var route := game.tap_route(point)
	if not route.ok:
		tried.emit(route)
		return
	for step: NardStep in route.value.steps:
		tried.emit(game.step(step.origin, step.die))
