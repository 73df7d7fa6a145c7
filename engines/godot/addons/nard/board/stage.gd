@tool
extends Control
## The layers of the board. It shows a session's views one after another, however fast they come.

## Everything that has happened has been shown.
signal settled
## A view is now on the screen, and so is each of the events that led to it.
signal shown
signal happened(event: Dictionary)
## A man has come to rest.
signal landed(side: Nard.Side, step: NardStep)
## Dice have left the hand, or have come to rest.
signal thrown(dice: Vector2i)
signal fell(dice: Vector2i)

const Table := preload("table.gd")
const Men := preload("men.gd")
const Marks := preload("marks.gd")
const Dice := preload("dice.gd")
const Prompts := preload("prompts.gd")
const STEP_SECONDS := 0.32
const THROW_SECONDS := 0.55
## The shape of a board that does not adapt.
const FLAT := Vector2(1000, 720)
## The stage is planned in dp. It grows with a room that is larger than a phone's, and shrinks in a very low one.
const PHONE := Vector2(596, 360)
const LOWEST := 280.0

## What every duration is multiplied by.
var time_scale := 1.0
var is_settled := true
var view := {}
var layout := {}
var skin: NardSkin:
	set(value):
		if skin:
			skin.changed.disconnect(dress)
		skin = value
		skin.changed.connect(dress)
		dress()
var table := Table.new()
var men := Men.new()
var marks := Marks.new()
var dice := Dice.new()
var prompts := Prompts.new()

## It has the layout's coordinates.
var _field := Node2D.new()
var _room := FLAT
## Each starts to show one view.
var _scenes: Array[Callable] = []
## The signals that wait for the end of the scene that is showing, and of the next one to be added.
var _endings: Array[Callable] = []
var _landings: Array[Callable] = []
var _wait := 0.0


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	# A board has no reading direction. Mirrored, this node would be placed from the right, and off the screen.
	layout_direction = LAYOUT_DIRECTION_LTR
	theme_changed.connect(dress, CONNECT_DEFERRED)
	add_child(_field)
	add_child(prompts)
	for layer: Node in [table, men, marks, dice]:
		_field.add_child(layer)
	skin = NardSkin.new()


func _process(delta: float) -> void:
	_wait -= delta
	while _wait <= 0 and (_endings or _scenes):
		(_endings if _endings else _scenes).pop_front().call()
	if _wait <= 0 and not is_settled:
		is_settled = true
		settled.emit()


## Shows a view in its turn. `new_layout` is empty if the layout is as it was.
func add(events: Array, new_view: Dictionary, new_layout: Dictionary) -> void:
	var scene := _show.bind(events, new_view, new_layout, _landings)
	_landings = []
	is_settled = false
	if _wait > 0 or _endings or _scenes:
		_scenes.append(scene)
	else:
		scene.call()


func note_step(side: Nard.Side, step: NardStep, _board: NardPosition) -> void:
	_landings.append(landed.emit.bind(side, step))


## Goes straight to the latest view. Men who are on their way go on gliding.
func skip() -> void:
	while _endings or _scenes:
		(_endings if _endings else _scenes).pop_front().call()
	_wait = 0


## Forgets what was still to be shown.
func clear() -> void:
	for pending: Array in [_scenes, _endings, _landings]:
		pending.clear()
	_wait = 0


## Takes its place in `room`, and returns the box that is left for the board.
func fit(room: Rect2) -> Vector2:
	var short := minf(room.size.x, room.size.y)
	var full := minf(maxf(room.size.x, room.size.y) / PHONE.x, short / PHONE.y)
	var zoom := maxf(full * (1.0 if OS.has_feature("mobile") else 0.7), clampf(short / LOWEST, 0.01, 1))
	position = room.position
	scale = Vector2(zoom, zoom)
	if _room != room.size / zoom:
		_room = room.size / zoom
		_centre()
	return (_room - Vector2(0, prompts.bar.height())).max(PHONE / 10)


## From the layout's coordinates to the board node's.
func to_board() -> Transform2D:
	return get_transform() * _field.transform


## Redraws everything, after a change of skin, layout or Theme.
func dress() -> void:
	for layer: Node2D in _field.get_children():
		layer.skin = skin
		layer.layout = layout
		layer.queue_redraw()
	prompts.dress(skin)


func _centre() -> void:
	var board := Vector2(layout.width, layout.height) if layout else _room
	_field.position = ((_room - board - Vector2(0, prompts.bar.height())) / 2).round()
	prompts.place(Rect2(_field.position, board), _room.x)


func _show(events: Array, new_view: Dictionary, new_layout: Dictionary, landings: Array[Callable]) -> void:
	view = new_view
	if new_layout:
		layout = new_layout
		dress()
		_centre()
	var throws := events.filter(func(event: Dictionary) -> bool: return event.type == "roll")
	var has_moved := men.show_men(view.men, 0.0 if new_layout else STEP_SECONDS * time_scale)
	_wait = time_scale * (THROW_SECONDS if throws else STEP_SECONDS if has_moved else 0.0)
	_endings = landings
	table.numbered_for = view.side
	marks.view = view
	dice.show_dice(view, _wait if throws else 0.0)
	prompts.show_view(view, layout)
	shown.emit()
	for throw: Dictionary in throws:
		_endings.append(fell.emit.bind(Vector2i(throw.dice[0], throw.dice[1])))
		thrown.emit(Vector2i(throw.dice[0], throw.dice[1]))
	for event: Dictionary in events:
		happened.emit(event)
