@tool
extends RefCounted
## Play by keyboard or gamepad: a cursor that goes round the men who can move, their targets and the buttons.

const Hand := preload("hand.gd")
const Layout := preload("layout.gd")
const Stage := preload("stage.gd")
const WAYS := {"ui_right": 1, "ui_down": 1, "ui_left": -1, "ui_up": -1}

var _stage: Stage
var _hand: Hand
## Points, and the actions of buttons.
var _stops := []
var _index := 0
var _is_shown := false


func _init(stage: Stage, hand: Hand) -> void:
	_stage = stage
	_hand = hand


## Puts the cursor on the first of the marked points and these buttons.
func offer(buttons: Array[String]) -> void:
	var marks := _stage.marks
	_stops = []
	_stops.append_array(marks.movable + buttons if marks.chosen == Layout.NOWHERE else marks.targets)
	_index = 0
	_show()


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
	var chosen := _stage.marks.chosen
	if ways:
		# The first press only shows where the cursor is.
		_index = posmod(_index + (WAYS[ways[0]] if _is_shown else 0), _stops.size())
	elif event.is_action_pressed("ui_accept") and stop is String:
		_stage.prompts.chosen.emit(stop)
	elif event.is_action_pressed("ui_accept"):
		_hand.choose(stop)
	elif event.is_action_pressed("ui_cancel") and chosen != Layout.NOWHERE:
		_hand.picked.emit(Layout.NOWHERE)
	elif key == KEY_BACKSPACE:
		_hand.tried.emit(_hand.game.undo())
	elif die >= 1 and die <= 6 and stop is int:
		_hand.tried.emit(_hand.game.step(stop if chosen == Layout.NOWHERE else chosen, die))
	else:
		return false
	return true


func _show() -> void:
	var stop: Variant = _stops[_index] if _is_shown and _stops else null
	_stage.marks.cursor = stop if stop is int else Layout.NOWHERE
	_stage.marks.queue_redraw()
	_stage.prompts.point_to(stop if stop is String else "")
