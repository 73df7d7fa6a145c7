@tool
class_name NardBoard
extends Control
## A playable board for every game.
##
## It draws and animates a [NardGame], lets people click or drag its men, and lets bots play. Add it to a scene
## and run, or set [member game] to a game of your own. Whatever changes that game, the board follows.

## A player tried something that the rules refuse. The board shows the message unless [member notices] is off.
signal refused(result: NardResult)
## On a client, a player chose an action such as [code]roll[/code] or [code]play 24/13[/code]. Send it to the host.
signal requested(side: Nard.Side, action: String)
## The animations have caught up with the game.
signal settled

const _Layout := preload("board/layout.gd")
const _Stage := preload("board/stage.gd")
const _DRAG_DISTANCE := 12.0

## A preset and any overrides, such as [code]long-nardy first-turn=any[/code]. Setting it starts a new game.
@export var rules := "long-nardy":
	set = _set_rules
## Who plays White: a person, a player elsewhere, or a bot of this level.
@export_enum("person", "remote", "random", "beginner", "intermediate", "advanced", "expert", "master")
var white_player := "person":
	set(value):
		white_player = value
		_seat(Nard.WHITE, value)
## Who plays Black: a person, a player elsewhere, or a bot of this level.
@export_enum("person", "remote", "random", "beginner", "intermediate", "advanced", "expert", "master")
var black_player := "person":
	set(value):
		black_player = value
		_seat(Nard.BLACK, value)
## The side that sits at the bottom.
@export_enum("White", "Black") var viewer: int = Nard.WHITE:
	set(value):
		viewer = value
		if game:
			_set_game(game)
## Whether a host decides what happens: actions go to [signal requested], and only steps are made here.
@export var is_client := false
## Whether people can act.
@export var interactive := true:
	set(value):
		interactive = value
		_refresh()
## Whether the board writes refusals, offers and the result on itself.
@export var notices := true:
	set(value):
		notices = value
		_stage.prompts.has_notices = value
## What the duration of every animation is multiplied by; 0 turns them off.
@export_range(0, 3) var animation_time := 1.0:
	set(value):
		animation_time = value
		_stage.time_scale = value

## The game on the board. Unless it is set first, one of [member rules] is made when the node is ready.
var game: NardGame:
	set = _set_game

var _stage := _Stage.new()
var _bots: Array[NardBot] = [null, null]
var _thought: NardThought
var _pressed_at := Vector2.INF
var _is_dragging := false
var _was_chosen := false


func _init() -> void:
	add_child(_stage, false, INTERNAL_MODE_FRONT)
	_stage.settled.connect(_on_settled)
	_stage.prompts.chosen.connect(_on_button)
	resized.connect(_fit)


func _ready() -> void:
	if game == null:
		_set_rules(rules)
	_fit()


func _exit_tree() -> void:
	_stop_thinking()


func _enter_tree() -> void:
	_think.call_deferred()


func _get_minimum_size() -> Vector2:
	return _Layout.SIZE / 4


func _gui_input(event: InputEvent) -> void:
	if not (event is InputEventMouse and _is_persons_turn() and game.phase == Nard.PHASE_MOVE):
		return
	var at: Vector2 = _stage.get_transform().affine_inverse() * event.position
	if event is InputEventMouseMotion:
		_drag(at)
	elif event.button_index == MOUSE_BUTTON_RIGHT and event.pressed:
		_report(game.undo())
	elif event.button_index == MOUSE_BUTTON_LEFT and event.pressed:
		_press(at)
	elif event.button_index == MOUSE_BUTTON_LEFT:
		_release(at)


## Lets [param bot] play [param side], or a person if it is [code]null[/code]. It thinks on another thread.
func set_bot(side: Nard.Side, bot: NardBot) -> void:
	if side not in [Nard.WHITE, Nard.BLACK]:
		push_error("expected Nard.WHITE or Nard.BLACK, not %d" % side)
		return
	_bots[side] = bot
	_on_changed()
	_think()


## Draws arrows for [param play], which go as its steps are made. [code]null[/code] takes them away.
func show_play(play: NardPlay) -> void:
	_stage.marks.arrows.assign(play.steps if play else [])
	_stage.marks.queue_redraw()


## Writes [param text] on the board for a few seconds.
func show_notice(text: String) -> void:
	_stage.prompts.notify(text)


## The middle of [param side]'s [param point], its bar or its tray, in this node's space.
func point_position(side: Nard.Side, point: int) -> Vector2:
	return _stage.get_transform() * _stage.layout.area(side, point).get_center()


## Whether the animations have caught up with the game.
func is_settled() -> bool:
	return _stage.is_settled()


func _set_rules(text: String) -> void:
	rules = text
	if not is_node_ready():
		return
	var made := NardGame.create(text)
	if made.ok:
		game = made.value
	else:
		_stage.prompts.notify(made.message, true)
		if not Engine.is_editor_hint():
			push_error(made.message)


func _set_game(value: NardGame) -> void:
	if value == null:
		push_error("expected a NardGame, not null")
		return
	if game:
		game.changed.disconnect(_on_changed)
	game = value
	_stage.watch(game, viewer as Nard.Side)
	_stage.table.numbered_for = viewer as Nard.Side
	game.changed.connect(_on_changed)
	_on_changed()


func _seat(side: Nard.Side, player: String) -> void:
	var made := NardBot.create(player, randi())
	if made.ok or player in ["person", "remote"]:
		set_bot(side, made.value)
	else:
		push_error(made.message)


func _fit() -> void:
	var zoom := minf(size.x / _Layout.SIZE.x, size.y / _Layout.SIZE.y)
	_stage.scale = Vector2(zoom, zoom)
	_stage.position = (size - _Layout.SIZE * zoom) / 2


func _on_changed() -> void:
	_stop_thinking()
	_refresh()


func _on_settled() -> void:
	if game.outcome:
		_stage.prompts.notify(str(game.outcome), true)
	elif game.phase == Nard.PHASE_RESIGNATION_OFFERED:
		var loser := tr(_Stage.SIDES[Nard.opponent(game.to_act)])
		var offer := tr("%s offers to resign for %d") % [loser, game.resignation]
		_stage.prompts.notify(offer + (tr(", times the cube") if game.cube.value > 1 else ""), true)
	elif _is_persons_turn() and game.can_end_turn() and game.turn.steps.is_empty():
		_stage.prompts.notify(tr("No legal move with this roll"))
	_refresh(_stage.marks.chosen)
	_think()
	settled.emit()


func _think() -> void:
	if Engine.is_editor_hint() or not is_inside_tree() or not is_settled() or _thought:
		return
	if game and game.outcome == null and _bots[game.to_act]:
		_thought = _bots[game.to_act].think(game)
		_thought.finished.connect(_on_decided)


func _stop_thinking() -> void:
	if _thought:
		_thought.finished.disconnect(_on_decided)
		_thought.cancel()
		_thought = null


func _on_decided(decision: NardResult) -> void:
	_thought = null
	if _report(decision):
		_act(decision.value)


func _on_button(choice: String) -> void:
	match choice:
		"undo":
			_report(game.undo())
		"play":
			_act("play %s" % game.turn.finish().value)
		_:
			_act(choice)


func _act(action: String) -> void:
	if is_client:
		requested.emit(game.to_act, action)
	else:
		_report(game.apply(game.to_act, action))


func _is_persons_turn() -> bool:
	if game == null or game.outcome or Engine.is_editor_hint():
		return false
	var is_here: bool = [white_player, black_player][game.to_act] != "remote" and _bots[game.to_act] == null
	return interactive and is_here and not _stage.is_behind


## Brings the buttons and marks up to date, with the man on `chosen` picked.
func _refresh(chosen := _Layout.NOWHERE) -> void:
	var marks := _stage.marks
	marks.movable.clear()
	marks.targets.clear()
	marks.chosen = _Layout.NOWHERE
	marks.queue_redraw()
	if not _is_persons_turn():
		_stage.prompts.offer([], Vector2.ZERO)
		return
	marks.side = game.to_act
	_stage.table.numbered_for = game.to_act
	var free_half := Nard.opponent(game.to_act) if game.phase == Nard.PHASE_MOVE else game.to_act
	_stage.prompts.offer(_choices(), _stage.layout.throwing_place(free_half))
	if is_settled():
		marks.movable.assign(game.legal_steps().map(func(step: NardStep) -> int: return step.origin))
	if chosen != _Layout.NOWHERE:
		marks.chosen = chosen
		for route: NardRoute in game.routes(chosen).value:
			if route.target not in marks.targets:
				marks.targets.append(route.target)


## The buttons that the player could use now.
func _choices() -> Array[String]:
	var phase := game.phase
	var is_open := {
		"opening": phase == Nard.PHASE_OPENING,
		"roll": phase == Nard.PHASE_ROLL,
		"double": game.can_double() and not game.is_cube_dead(),
		"undo": phase == Nard.PHASE_MOVE and not game.turn.steps.is_empty(),
		"play": game.can_end_turn(),
		"take": phase == Nard.PHASE_DOUBLE_OFFERED,
		"drop": phase == Nard.PHASE_DOUBLE_OFFERED,
		"beaver": game.can_beaver(),
		"accept": phase == Nard.PHASE_RESIGNATION_OFFERED,
		"decline": phase == Nard.PHASE_RESIGNATION_OFFERED,
	}
	var choices: Array[String] = []
	choices.assign(is_open.keys().filter(func(choice: String) -> bool: return is_open[choice]))
	return choices


func _press(at: Vector2) -> void:
	var point := _stage.layout.point_at(game.to_act, at)
	var chosen := _stage.marks.chosen
	var has_man := point > Nard.OFF and game.board.men(game.to_act)[point] > 0
	_was_chosen = point == chosen
	if point in _stage.marks.targets:
		_report(game.move_man(chosen, point))
	elif has_man and game.routes(point).value:
		_pressed_at = at
		_stage.prompts.notify("")
		_refresh(point)
	elif chosen != _Layout.NOWHERE and point != _Layout.NOWHERE:
		_report(game.move_man(chosen, point))
	elif has_man and game.turn.dice_left:
		# He has no route, so this is refused, and says why.
		_report(game.step(point, game.turn.dice_left[0]))
	else:
		_refresh()


func _drag(at: Vector2) -> void:
	if _pressed_at.is_finite() and _stage.marks.chosen != _Layout.NOWHERE:
		_is_dragging = _is_dragging or at.distance_to(_pressed_at) > _DRAG_DISTANCE
		if _is_dragging:
			_stage.men.hold(game.to_act, _stage.marks.chosen, at)


func _release(at: Vector2) -> void:
	var point := _stage.layout.point_at(game.to_act, at)
	var chosen := _stage.marks.chosen
	if _is_dragging:
		var is_elsewhere := _Layout.NOWHERE not in [point, chosen] and point != chosen
		if not (is_elsewhere and _report(game.move_man(chosen, point))):
			_stage.put_back()
	elif _was_chosen:
		_refresh()
	_pressed_at = Vector2.INF
	_is_dragging = false


func _report(result: NardResult) -> bool:
	if not result.ok:
		_stage.prompts.notify(result.message)
		refused.emit(result)
	return result.ok
