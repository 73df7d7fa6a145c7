@tool
extends Control
## The layers of the board. It shows what happens in a game, one thing after another, however fast it happens.

## Everything that has happened has been shown.
signal settled

const Layout := preload("layout.gd")
const Table := preload("table.gd")
const Men := preload("men.gd")
const Marks := preload("marks.gd")
const Dice := preload("dice.gd")
const Prompts := preload("prompts.gd")
const STEP_SECONDS := 0.32
const THROW_SECONDS := 0.55
const PAUSE_SECONDS := 0.3
const SIDES := ["White", "Black"]
const NEWS := {
	"double": "%s doubles",
	"take": "%s takes",
	"beaver": "%s beavers",
	"decline": "%s declines",
	"play pass": "%s cannot move",
}

## What every duration is multiplied by.
var time_scale := 1.0
var layout: Layout
var table := Table.new()
var men := Men.new()
var marks := Marks.new()
var dice := Dice.new()
var prompts := Prompts.new()
## Whether a throw or the end of a turn has yet to be shown, so that a click would act on what nobody has seen.
var is_behind := false

var _game: NardGame
## Each starts to show one thing, and returns the seconds that it takes.
var _scenes: Array[Callable] = []
var _wait := 0.0
var _is_settled := true


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	marks.men = men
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
	layout = Layout.new(game.rules, viewer)
	table.layout = layout
	men.layout = layout
	dice.layout = layout
	marks.arrows.clear()
	prompts.notify("")
	_scenes.clear()
	_wait = 0
	_is_settled = false
	men.show_position(game.board, 0)
	_show_state()


## Returns a man who was dragged and not played.
func put_back() -> void:
	_add(_show_state)


func _add(scene: Callable) -> void:
	_scenes.append(scene)
	_is_settled = false


func _opened(thrown: Vector2i) -> void:
	is_behind = true
	_add(_show_opening.bind(thrown))


func _rolled(side: Nard.Side, thrown: Vector2i) -> void:
	is_behind = true
	_add(_show_roll.bind(side, thrown))


func _stepped(_side: Nard.Side, step: NardStep, board: NardPosition) -> void:
	marks.follow(step)
	_add(_show_step.bind(step.die, true, board))


func _undone(_side: Nard.Side, step: NardStep, board: NardPosition) -> void:
	_add(_show_step.bind(step.die, false, board))


func _acted(entry: NardEntry) -> void:
	is_behind = true
	marks.arrows.clear()
	if NEWS.has(entry.action):
		_add(_show_news.bind(tr(NEWS[entry.action]) % tr(SIDES[entry.side])))


func _changed() -> void:
	prompts.withdraw()
	_add(_show_state)


func _show_opening(thrown: Vector2i) -> float:
	dice.show_opening(thrown, THROW_SECONDS * time_scale)
	return THROW_SECONDS + 2 * PAUSE_SECONDS


func _show_roll(side: Nard.Side, thrown: Vector2i) -> float:
	dice.show_roll(side, thrown, THROW_SECONDS * time_scale)
	return THROW_SECONDS + PAUSE_SECONDS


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
