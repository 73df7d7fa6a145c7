extends RefCounted
## Uses the demo as a person does: by the mouse alone.

const Demo := preload("res://demo/demo.gd")

var demo: Demo = preload("res://demo/demo.tscn").instantiate()
var board: NardBoard:
	get:
		return demo.board


func _init(parent: Node, dice_seed: int) -> void:
	demo.dice_source = dice_seed
	demo.save_path = "user://test-match.json"
	DirAccess.remove_absolute(demo.save_path)
	board.animation_time = 0
	parent.add_child(demo)
	demo.get_viewport().notification(Viewport.NOTIFICATION_VP_MOUSE_ENTER)


## Waits for the animations, and for the controls to be laid out.
func settle() -> void:
	await demo.get_tree().process_frame
	while not board.is_settled():
		await board.settled
	await demo.get_tree().process_frame


func find(title: String) -> Control:
	return _find_under(demo, title)


func can_press(title: String) -> bool:
	return find(title).is_visible_in_tree() and not find(title).disabled


func press(title: String) -> void:
	await settle()
	if not can_press(title):
		push_error("%s cannot be pressed" % title)
	_click(find(title).get_global_transform() * (find(title).size / 2))
	await settle()


func choose_game(preset: String, opponent: String, side := Nard.WHITE, length := 0) -> void:
	await press(preset)
	find("Opponent").selected = NardBot.levels().find(opponent) + 1
	find("Your side").selected = side
	find("Length").selected = demo.Menu.LENGTHS.find(length)
	await press("Play")


func click_point(point: int, button := MOUSE_BUTTON_LEFT) -> void:
	_click(_place(point), button)
	await settle()


func drag(origin: int, target: int) -> void:
	_button(_place(origin), MOUSE_BUTTON_LEFT, true)
	_move(_place(target))
	_button(_place(target), MOUSE_BUTTON_LEFT, false)
	await settle()


## What is written on the board.
func notice() -> String:
	return find("Notice").text if find("Notice").visible else ""


## Presses the button that moves the game on, or else clicks out the first legal step.
func act() -> void:
	for title: String in ["opening", "roll", "take", "play"]:
		if can_press(title):
			await press(title)
			return
	var step := board.game.legal_steps()[0]
	await click_point(step.origin)
	await click_point(step.target)


func _find_under(node: Node, title: String) -> Control:
	for child in node.get_children(true):
		var found: Control = child if child.name == title else _find_under(child, title)
		if found:
			return found
	return null


func _place(point: int) -> Vector2:
	return board.get_global_transform() * board.point_position(board.game.to_act, point)


func _click(at: Vector2, button := MOUSE_BUTTON_LEFT) -> void:
	_button(at, button, true)
	_button(at, button, false)


func _move(at: Vector2) -> void:
	var event := InputEventMouseMotion.new()
	event.position = at
	demo.get_viewport().push_input(event, true)


func _button(at: Vector2, button: MouseButton, is_pressed: bool) -> void:
	_move(at)
	var event := InputEventMouseButton.new()
	event.position = at
	event.button_index = button
	event.pressed = is_pressed
	demo.get_viewport().push_input(event, true)
