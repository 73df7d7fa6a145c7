@tool
class_name NardBoard
extends Control
## A playable board for every game.
##
## It draws and animates a [NardGame], lets people tap or drag its men, and lets bots play. Add it to a scene
## and run, or set [member game] to a game of your own. Whatever changes that game, the board follows.

## A player tried something that the rules refuse. The board shows the message unless [member notices] is off.
signal refused(result: NardResult)
## On a client, a player chose an action such as [code]roll[/code] or [code]play 24/13[/code]. Send it to the host.
signal requested(side: Nard.Side, action: String)
## The animations have caught up with the game.
signal settled
## On the screen, a man has come to rest after [param step].
signal man_landed(side: Nard.Side, step: NardStep)
## Just after [signal man_landed], if that man hit or pinned another.
signal man_hit(side: Nard.Side, step: NardStep)
## On the screen, dice have begun to tumble.
signal dice_thrown(dice: Vector2i)
## On the screen, dice have come to rest.
signal dice_landed(dice: Vector2i)

const _Choices := preload("board/choices.gd")
const _Hand := preload("board/hand.gd")
const _Keys := preload("board/keys.gd")
const _Layout := preload("board/layout.gd")
const _SafeArea := preload("board/safe_area.gd")
const _Stage := preload("board/stage.gd")

## A preset and any overrides, such as [code]long-nardy first-turn=any[/code], or games to play in turn, such as
## [code]tavli[/code]. Setting it starts a new game.
@export var rules := "long-nardy":
	set(value):
		rules = value
		_begin()
## The points that win a match. With 0, games in turn have no end, and other rules give a single game.
## Setting it starts a new game.
@export_range(0, 25, 1, "or_greater") var length := 0:
	set(value):
		length = value
		_begin()
## Who plays White: a person, a player elsewhere, or a bot of this level.
@export_enum(
	"person",
	"remote",
	"random",
	"novice",
	"casual",
	"beginner",
	"intermediate",
	"advanced",
	"expert",
	"master",
	"grandmaster"
)
var white_player := "person":
	set(value):
		white_player = value
		_seat(Nard.WHITE, value)
## Who plays Black: a person, a player elsewhere, or a bot of this level.
@export_enum(
	"person",
	"remote",
	"random",
	"novice",
	"casual",
	"beginner",
	"intermediate",
	"advanced",
	"expert",
	"master",
	"grandmaster"
)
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
		_go_on.call_deferred()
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

@export_group("Look and language")
## Whether the board takes the shape of this node: upright if the node is, and clear of a phone's notch.
@export var adaptive := false
## Colours, textures and a font. Without one, the board is of walnut.
@export var skin: NardSkin:
	set = _set_skin
## A code such as [code]ru[/code], or [code]auto[/code] to follow Godot's locale. Setting it replaces [member words].
@export var language := "":
	set(value):
		language = value
		words = NardWords.create(TranslationServer.get_locale() if value == "auto" else value) if value else null

@export_group("Fewer taps")
## Whether one tap on a man, or on where he should go, moves him. He can still be dragged.
@export var one_tap := false:
	set(value):
		one_tap = value
		_hand.one_tap = value
## Whether the dice are thrown for a person, unless he could double.
@export var auto_roll := false
## Whether a roll that has only one play is played for him.
@export var auto_forced := false
## Whether he passes without being asked when he cannot move.
@export var auto_pass := false
## Whether his men are brought home and borne off for him, once the sides have passed each other.
@export var auto_bear_off := false
## Whether bearing off his last man ends the game, with no "Done".
@export var auto_finish := false
## Whether the board takes the focus, and can be played by the keyboard.
@export var keyboard := false:
	set(value):
		keyboard = value
		focus_mode = FOCUS_ALL if value else FOCUS_NONE

@export_group("Sounds")
## Played as a man lands.
@export var move_sound: AudioStream
## Played in its place if he hits or pins.
@export var hit_sound: AudioStream
## Played as the dice are thrown.
@export var dice_sound: AudioStream
## The audio bus that they play on.
@export var sound_bus := &"Master"

## What the board says. Set it to words with lines of your own. Without any, it shows the library's English messages.
var words: NardWords:
	set(value):
		words = value
		_stage.speech.words = value
		_stage.dress()
		if game and is_settled():
			_announce()
## The game on the board. Unless it is set first, one of [member rules] is made when the node is ready.
var game: NardGame:
	set = _set_game
## The match that [member game] is part of, if the board runs one. Set it to play on from a save. The board records each
## game as it ends, and offers the next. Setting [member game] leaves the match.
var series: NardMatch:
	get:
		return _series
	set(value):
		_set_series(value)

var _series: NardMatch
var _stage := _Stage.new()
var _hand := _Hand.new(_stage)
var _keys := _Keys.new(_stage, _hand)
var _speaker := AudioStreamPlayer.new()
var _bots: Array[NardBot] = [null, null]
var _thought: NardThought
## Whether an action has been taken for the person since the game last changed. A client waits for its host's answer.
var _has_acted := false


func _init() -> void:
	add_child(_stage, false, INTERNAL_MODE_FRONT)
	add_child(_speaker, false, INTERNAL_MODE_FRONT)
	_speaker.max_polyphony = 4
	_stage.settled.connect(_on_settled)
	_stage.landed.connect(_on_landed)
	_stage.thrown.connect(_on_thrown)
	_stage.fell.connect(dice_landed.emit)
	_stage.prompts.chosen.connect(_on_button)
	_hand.tried.connect(_report)
	_hand.picked.connect(_refresh)
	resized.connect(_fit)


func _ready() -> void:
	if game == null:
		_begin()
	_fit()
	if keyboard and not Engine.is_editor_hint():
		grab_focus()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and language == "auto":
		language = language
	elif what == NOTIFICATION_TRANSLATION_CHANGED:
		_stage.dress()


func _exit_tree() -> void:
	get_tree().process_frame.disconnect(_fit)
	_stop_thinking()


func _enter_tree() -> void:
	_think.call_deferred()
	# No signal tells of a notch that has changed sides, as when a phone is turned over.
	get_tree().process_frame.connect(_fit)


func _get_minimum_size() -> Vector2:
	return _Layout.SIZE / 4


func _gui_input(event: InputEvent) -> void:
	if not (_is_persons_turn() or _offers_next_game()):
		return
	if keyboard and _keys.follow(event):
		accept_event()
	elif game.phase == Nard.PHASE_MOVE:
		_hand.follow(event)


## Lets [param bot] play [param side], or a person if it is [code]null[/code]. It thinks on another thread.
func set_bot(side: Nard.Side, bot: NardBot) -> void:
	if side not in [Nard.WHITE, Nard.BLACK]:
		push_error("expected Nard.WHITE or Nard.BLACK, not %d" % side)
		return
	_bots[side] = bot
	_on_changed()
	_think()


## The save of the [member series] with its game in progress, for [method NardMatch.load]. With no match, it is the
## save of the [member game], for [method NardGame.load].
func save() -> String:
	if _series == null:
		return game.save()
	var saved := _series.save(null if game.outcome else game)
	return saved.value if _report(saved) else ""


## Goes on to the next game of the [member series] once this one is over, as the board's own button does.
func next_game() -> void:
	if _has_next_game():
		_set_series(_series)


## Draws arrows for [param play], which go as its steps are made. [code]null[/code] takes them away.
func show_play(play: NardPlay) -> void:
	_stage.marks.arrows.assign(play.steps if play else [])
	_stage.marks.queue_redraw()


## Writes [param text] on the board for a few seconds.
func show_notice(text: String) -> void:
	_stage.prompts.notify(text)


## The middle of [param side]'s [param point], its bar or its tray, in this node's space.
func point_position(side: Nard.Side, point: int) -> Vector2:
	return point_rect(side, point).get_center()


## The area in which a tap means that point, in this node's space.
func point_rect(side: Nard.Side, point: int) -> Rect2:
	return _stage.get_transform() * _stage.layout.area(side, point)


## Whether the settings would act for a person at this moment of the game. Take back past such a turn.
func is_automatic() -> bool:
	return game != null and game.outcome == null and not _Choices.automatic(self).is_empty()


## Whether the animations have caught up with the game.
func is_settled() -> bool:
	return _stage.is_settled()


func _begin() -> void:
	if not is_node_ready():
		return
	var made := NardMatch.create(rules, length)
	if not made.ok:
		_stage.prompts.notify(made.message, true)
		if not Engine.is_editor_hint():
			push_error(made.message)
	elif length == 0 and made.value.rotation == str(made.value.rules):
		game = NardGame.create(rules).value
	else:
		_set_series(made.value)


func _set_series(value: NardMatch) -> void:
	if value == null:
		push_error("expected a NardMatch, not null")
		return
	var next := value.next_game()
	if value.winner == Nard.NOBODY and not _report(next):
		return
	game = next.value if next.ok else value.games[-1]
	_series = value
	if next.ok and game.outcome:
		_record(game.outcome)
	elif next.ok:
		show_notice(_stage.speech.heading(value))


func _record(_outcome: NardOutcome) -> void:
	if _series:
		_report(_series.record(game))


func _set_game(value: NardGame) -> void:
	if value == null:
		push_error("expected a NardGame, not null")
		return
	if value != game:
		_series = null
		if game:
			game.changed.disconnect(_on_changed)
			game.game_over.disconnect(_record)
		value.changed.connect(_on_changed)
		value.game_over.connect(_record)
	game = value
	_hand.game = value
	_stage.watch(game, viewer as Nard.Side)
	_stage.table.numbered_for = viewer as Nard.Side
	_on_changed()


func _set_skin(value: NardSkin) -> void:
	if skin:
		skin.changed.disconnect(_stage.dress)
	skin = value
	if skin:
		skin.changed.connect(_stage.dress)
	_stage.skin = skin if skin else NardSkin.new()
	_stage.dress()


func _seat(side: Nard.Side, player: String) -> void:
	var made := NardBot.create(player, randi())
	if made.ok or player in ["person", "remote"]:
		set_bot(side, made.value)
	else:
		push_error(made.message)


func _fit() -> void:
	_stage.fit(_SafeArea.inside(self) if adaptive else Rect2(Vector2.ZERO, size), adaptive)


func _on_changed() -> void:
	_has_acted = false
	_stop_thinking()
	_refresh()


func _on_settled() -> void:
	_announce()
	_refresh(_stage.marks.chosen)
	_think()
	settled.emit()
	_go_on()


func _on_landed(side: Nard.Side, step: NardStep) -> void:
	var has_hit := step.hits or step.pins
	_sound(hit_sound if has_hit and hit_sound else move_sound)
	man_landed.emit(side, step)
	if has_hit:
		man_hit.emit(side, step)


func _on_thrown(dice: Vector2i) -> void:
	_sound(dice_sound)
	dice_thrown.emit(dice)


func _sound(stream: AudioStream) -> void:
	if stream:
		if stream != _speaker.stream:
			_speaker.stream = stream
		_speaker.bus = sound_bus
		_speaker.play()


## Writes what the game is waiting on, or how it ended.
func _announce() -> void:
	if game.outcome:
		var people := [Nard.WHITE, Nard.BLACK].filter(_is_person)
		var reader: Nard.Side = people[0] if people.size() == 1 else Nard.NOBODY
		var standing := "\n" + _stage.speech.standing(_series, reader) if _series else ""
		_stage.prompts.notify(_stage.speech.result(game, reader) + standing, true)
	elif game.phase == Nard.PHASE_RESIGNATION_OFFERED:
		_stage.prompts.notify(_stage.speech.resignation(game), true)
	elif _is_persons_turn() and game.can_end_turn() and game.turn.steps.is_empty():
		_stage.prompts.notify(_stage.speech.line("board-no-move"))


## Takes the action that the settings leave to the board, if there is one.
func _go_on() -> void:
	if _is_persons_turn() and is_settled() and not _has_acted and is_automatic():
		_has_acted = true
		_act(_Choices.automatic(self))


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
		"next":
			next_game()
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
	return interactive and _is_person(game.to_act) and not _stage.is_behind


func _has_next_game() -> bool:
	return _series != null and game.outcome != null and _series.winner == Nard.NOBODY


func _offers_next_game() -> bool:
	return interactive and _has_next_game() and is_settled()


func _is_person(side: Nard.Side) -> bool:
	return [white_player, black_player][side] != "remote" and _bots[side] == null


## Brings the buttons and marks up to date, with the man on `chosen` picked.
func _refresh(chosen := _Layout.NOWHERE) -> void:
	var marks := _stage.marks
	marks.movable.clear()
	marks.targets.clear()
	marks.chosen = _Layout.NOWHERE
	marks.queue_redraw()
	var buttons: Array[String] = []
	if _is_persons_turn():
		buttons = _Choices.buttons(game)
		marks.show_choices(game, chosen, is_settled())
		_stage.table.numbered_for = game.to_act
		var is_moving := game.phase == Nard.PHASE_MOVE
		_stage.prompts.offer(buttons, Nard.opponent(game.to_act) if is_moving else game.to_act)
	else:
		if _offers_next_game():
			buttons.append("next")
		_stage.prompts.offer(buttons)
	_keys.offer(buttons)


func _report(result: NardResult) -> bool:
	if not result.ok:
		_stage.prompts.notify(_stage.speech.refusal(result))
		refused.emit(result)
	return result.ok
