extends RefCounted
## Uses the demo as a person does: by the mouse, or by a finger on a phone.

const Demo := preload("res://demo/demo.gd")
const Driver := preload("res://addons/nard/board/driver.gd")
const DESKTOP := Vector2i(1280, 720)
## 360 by 640 dp.
const PHONE := Vector2i(720, 1280)
const DOUBLE_TAP_MS := 400
const SAVE := "user://test-match.json"
const SETTINGS := "user://test-settings.json"

var demo: Demo
var board: NardBoard:
	get:
		return demo.board
var has_finger := false
var taps := 0

var _parent: Node
var _dice_seed: int


func _init(parent: Node, dice_seed: int, window := DESKTOP) -> void:
	_parent = parent
	_dice_seed = dice_seed
	has_finger = window != DESKTOP
	DirAccess.remove_absolute(SAVE)
	DirAccess.remove_absolute(SETTINGS)
	parent.get_window().size = window
	restart()


## Closes the demo without warning, as a phone does, and opens it again.
func restart() -> void:
	if demo:
		demo.free()
	demo = preload("res://demo/demo.tscn").instantiate()
	demo.dice_seed = _dice_seed
	demo.save_path = SAVE
	demo.settings.path = SETTINGS
	demo.settings.language = "en"
	demo.screen.dp_across = 360 if has_finger else 0
	board.animation_time = 0
	_parent.add_child(demo)
	demo.get_viewport().notification(Viewport.NOTIFICATION_VP_MOUSE_ENTER)


## Turns off everything that saves a tap.
func do_everything_by_hand() -> void:
	for switch: String in demo.settings.switches:
		demo.settings.change(false, switch)


## Waits for the animations, and for the controls to be laid out.
func settle() -> void:
	await demo.get_tree().process_frame
	while not board.is_settled() or board.is_automatic() and not board.paused:
		await demo.get_tree().process_frame
	await demo.get_tree().process_frame


## The control of this name: the one that is shown, if any is.
func find(title: String) -> Control:
	var named := controls(demo).filter(func(control: Control) -> bool: return control.name == title)
	var shown := named.filter(func(control: Control) -> bool: return control.is_visible_in_tree())
	return (shown + named + [null])[0]


func controls(node: Node) -> Array:
	var found := [node] if node is Control else []
	for child in node.get_children(true):
		found += [] if child is Window else controls(child)
	return found


func can_press(title: String) -> bool:
	var button := find(title)
	return button != null and button.is_visible_in_tree() and not button.disabled


func press(title: String) -> void:
	await settle()
	if not can_press(title):
		push_error("%s cannot be pressed" % title)
		return
	if find(title).focus_mode == Control.FOCUS_ALL:
		# This scrolls it into view.
		find(title).grab_focus()
		await settle()
	Driver.skipped_ms += DOUBLE_TAP_MS
	_click(find(title).get_global_transform() * (find(title).size / 2))
	await settle()


## Picks from a list that drops down.
func select(title: String, index: int) -> void:
	find(title).select(index)
	find(title).item_selected.emit(index)
	await settle()


func choose_game(preset: String, opponent: String, side := Nard.WHITE, length := 0) -> void:
	await press(preset)
	await select("opponent", NardBot.levels().find(opponent) + 1)
	await select("side", side)
	await select("length", demo.Menu.LENGTHS.find(length))
	await press("menu-play")


func click_point(point: int, button := MOUSE_BUTTON_LEFT) -> void:
	_click(_place(point), button)
	await settle()


func drag(origin: int, target: int, is_brushed := false) -> void:
	_button(_place(origin), MOUSE_BUTTON_LEFT, true)
	_move(_place(target))
	for is_pressed: bool in [true, false] if is_brushed else []:
		var other := InputEventScreenTouch.new()
		other.index = 1
		other.pressed = is_pressed
		_send(other, _place(origin))
	_button(_place(target), MOUSE_BUTTON_LEFT, false)
	await settle()


func type(keys: Array) -> void:
	for key: Key in keys:
		for is_pressed: bool in [true, false]:
			var event := InputEventKey.new()
			event.keycode = key
			event.physical_keycode = key
			event.pressed = is_pressed
			demo.get_viewport().push_input(event)
		await settle()


## The line under the board.
func line() -> String:
	return find("Line").text


## What is written across the board.
func result() -> String:
	return find("Result").text if find("Result").visible else ""


## Presses the button that moves the game on, or else clicks out the first legal step.
func act() -> void:
	for title: String in ["roll", "take", "done"]:
		if can_press(title):
			await press(title)
			return
	var step := board.game.legal_steps()[0]
	await click_point(step.origin)
	await click_point(step.target)


func _place(point: int) -> Vector2:
	return board.get_global_transform() * board.point_position(board.game.to_act, point)


func _click(at: Vector2, button := MOUSE_BUTTON_LEFT) -> void:
	_button(at, button, true)
	_button(at, button, false)


func _move(at: Vector2) -> void:
	_send(InputEventScreenDrag.new() if has_finger else InputEventMouseMotion.new(), at)


func _button(at: Vector2, button: MouseButton, is_pressed: bool) -> void:
	taps += int(is_pressed)
	var event: InputEvent = InputEventScreenTouch.new() if has_finger else InputEventMouseButton.new()
	event.pressed = is_pressed
	if not has_finger:
		_move(at)
		event.button_index = button
	_send(event, at)


## Through Input, as a device's events go, so that Godot makes a mouse of a finger as it does on a phone.
func _send(event: InputEvent, at: Vector2) -> void:
	event.position = demo.get_viewport().get_final_transform() * at
	Input.parse_input_event(event)
	Input.flush_buffered_events()
