@tool
extends Control
## The layers of the board. It shows what happens in a game, one thing after another, however fast it happens.

## Everything that has happened has been shown.
signal settled
## A man has come to rest.
signal landed(side: Nard.Side, step: NardStep)
## Dice have left the hand, or have come to rest.
signal thrown(dice: Vector2i)
signal fell(dice: Vector2i)

const Layout := preload("layout.gd")
const Table := preload("table.gd")
const Men := preload("men.gd")
const Marks := preload("marks.gd")
const Dice := preload("dice.gd")
const Prompts := preload("prompts.gd")
const Speech := preload("speech.gd")
const STEP_SECONDS := 0.32
const THROW_SECONDS := 0.55
const PAUSE_SECONDS := 0.3

## What every duration is multiplied by.
var time_scale := 1.0
var layout: Layout
var skin := NardSkin.new()
var speech := Speech.new()
var table := Table.new()
var men := Men.new()
var marks := Marks.new()
var dice := Dice.new()
var prompts := Prompts.new()
## Whether a throw or the end of a turn has yet to be shown, so that a click would act on what nobody has seen.
var is_behind := false

var _game: NardGame
var _room := Rect2(Vector2.ZERO, Layout.SIZE)
var _adapts := false
## Each starts to show one thing, and returns the seconds that it takes.
var _scenes: Array[Callable] = []
var _wait := 0.0
var _is_settled := true


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	# A board has no reading direction. Mirrored, this node would be placed from the right, and off the screen.
	layout_direction = LAYOUT_DIRECTION_LTR
	marks.men = men
	theme_changed.connect(dress, CONNECT_DEFERRED)
	for layer: Node in [table, men, marks, dice, prompts]:
		add_child(layer)


func _process(delta: float) -> void:
	_wait -= delta
	while _wait <= 0 and _scenes:
		_wait = _scenes.pop_front().call() * time_scale
	if _wait <= 0 and not _is_settled:
		_is_settled = true
		is_behind = false
		settled.emit()


func is_settled() -> bool:
	return _is_settled


## Shows `game` as it stands, and follows it from now on.
func watch(game: NardGame, viewer: Nard.Side) -> void:
	for listener: Callable in [_opened, _rolled, _stepped, _undone, _acted, _changed]:
		var event := listener.get_method().trim_prefix("_")
		if _game:
			_game.disconnect(event, listener)
		game.connect(event, listener)
	_game = game
	_lay_out(viewer)
	marks.arrows.clear()
	prompts.notify("")
	_scenes.clear()
	_wait = 0
	_is_settled = false
	men.show_position(game.board, 0)
	_show_state()


## Fits the board into `room`, changing its shape too if it `adapts`.
func fit(room: Rect2, adapts: bool) -> void:
	if room != _room or adapts != _adapts:
		_room = room
		_adapts = adapts
		_lay_out(layout.viewer if layout else Nard.WHITE)
		men.rearrange()


## Redraws everything, after a change of skin, words or Theme.
func dress() -> void:
	if layout == null:
		return
	for layer: Node2D in [table, men, dice]:
		layer.layout = layout
		layer.skin = skin
		layer.queue_redraw()
	marks.queue_redraw()
	prompts.dress(layout, skin, speech)


## Returns a man who was dragged and not played.
func put_back() -> void:
	_add(_show_state)


func _lay_out(viewer: Nard.Side) -> void:
	if _game:
		layout = Layout.new(_game.rules, viewer, _room.size if _adapts else Vector2.ZERO)
	var extent := layout.size if layout else Layout.SIZE
	var zoom := maxf(minf(_room.size.x / extent.x, _room.size.y / extent.y), 0.01)
	scale = Vector2(zoom, zoom)
	position = _room.get_center() - extent * zoom / 2
	dress()


func _add(scene: Callable) -> void:
	_scenes.append(scene)
	_is_settled = false


func _opened(pair: Vector2i) -> void:
	is_behind = true
	_add(_show_throw.bind(Nard.NOBODY, pair))
	_add(_show_fall.bind(pair, 2 * PAUSE_SECONDS))


func _rolled(side: Nard.Side, pair: Vector2i) -> void:
	is_behind = true
	_add(_show_throw.bind(side, pair))
	_add(_show_fall.bind(pair, PAUSE_SECONDS))


func _stepped(side: Nard.Side, step: NardStep, board: NardPosition) -> void:
	marks.follow(step)
	_add(_show_step.bind(step.die, true, board))
	_add(_show_landing.bind(side, step))


func _undone(_side: Nard.Side, step: NardStep, board: NardPosition) -> void:
	_add(_show_step.bind(step.die, false, board))


func _acted(entry: NardEntry) -> void:
	is_behind = true
	marks.arrows.clear()
	if speech.news(entry):
		_add(_show_news.bind(speech.news(entry)))


func _changed() -> void:
	prompts.withdraw()
	_add(_show_state)


## A roll of `side`, or the opening throw if it is nobody's.
func _show_throw(side: Nard.Side, pair: Vector2i) -> float:
	if side == Nard.NOBODY:
		dice.show_opening(pair, THROW_SECONDS * time_scale)
	else:
		dice.show_roll(side, pair, THROW_SECONDS * time_scale)
	thrown.emit(pair)
	return THROW_SECONDS


func _show_fall(pair: Vector2i, pause: float) -> float:
	fell.emit(pair)
	return pause


func _show_landing(side: Nard.Side, step: NardStep) -> float:
	landed.emit(side, step)
	return 0


func _show_step(die: int, is_used: bool, board: NardPosition) -> float:
	dice.mark(die, is_used)
	men.show_position(board, STEP_SECONDS * time_scale)
	return STEP_SECONDS


func _show_news(text: String) -> float:
	prompts.notify(text)
	return 2 * PAUSE_SECONDS


## Catches up with whatever has no animation of its own, such as a turn taken back.
func _show_state() -> float:
	if _scenes:
		return 0
	dice.clear()
	var turn := _game.turn
	if turn:
		dice.show_roll(turn.position.to_move, turn.dice, 0)
		for step in turn.steps:
			dice.mark(step.die, true)
	dice.show_cube(_game.cube.value if _game.rules.cube else 0, _game.cube.owner)
	return STEP_SECONDS if men.show_position(_game.board, STEP_SECONDS * time_scale) else 0.0
