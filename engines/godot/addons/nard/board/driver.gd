@tool
extends Node
## Connects a session to the stage: passes on commands, hands over what to show, and serves the pauses and the bots.

signal refused(result: NardResult)
signal requested(side: Nard.Side, action: String)

const Art := preload("art.gd")
const Stage := preload("stage.gd")

## Added to the clock, so that a test need not wait between two taps.
static var skipped_ms := 0

var session: NardSession
## The session's latest view, which the stage may not have reached.
var view := {}
var is_paused := false
## What the board's properties have set, for each session that the board makes itself.
var settings := {"interactive": true}

var _stage: Stage
## The maker's own bots, by side.
var _bots := {}
var _game: NardGame
var _box := Vector2.ZERO
var _pause_left := INF
var _question := ""
var _thought: NardThought
var _last_save := ""


func _init(stage: Stage) -> void:
	_stage = stage


func _process(delta: float) -> void:
	if is_paused or Engine.is_editor_hint():
		return
	if _question and _thought == null:
		_thought = session.think(_bots.get(view.wanted.get("side")))
		_thought.finished.connect(_on_answered)
	_pause_left -= delta
	if _pause_left <= 0 and _stage.is_settled:
		_pause_left = INF
		send("resume")


func _exit_tree() -> void:
	_stop_thinking()


static func players() -> PackedStringArray:
	return PackedStringArray(["person", "remote"]) + NardBot.levels()


## The one clock of every session.
static func now_ms() -> int:
	return Time.get_ticks_msec() + skipped_ms


## Goes over to another session, which is given the `taken` ones of the board's settings.
func drive(next: NardSession, words: NardWords, taken: Array) -> void:
	release()
	for setting: String in settings:
		if setting in taken:
			next.send("set %s %s" % [setting, settings[setting]])
	next.set_words(words)
	if _box:
		next.send("resize %f %f" % [_box.x, _box.y])
	session = next
	session.changed.connect(_on_changed)
	_stage.clear()
	_on_changed([{"type": "layout", "text": ""}])


func release() -> void:
	if session:
		session.changed.disconnect(_on_changed)
	session = null
	view = {}
	_question = ""
	_pause_left = INF
	_stop_thinking()


## Changes a setting of this session and of later ones, and returns its value.
func adjust(setting: String, value: Variant) -> Variant:
	settings[setting] = value
	if session:
		session.send("set %s %s" % [setting, value])
	return value


## Returns who then plays `side`: `player`, or the `former` if there is no such player.
func seat(side: String, player: String, former: String) -> String:
	if player not in players():
		push_error('unknown player "%s"; expected one of: %s' % [player, ", ".join(players())])
		return former
	_bots.erase(side)
	return adjust(side, player)


func seat_bot(side: String, bot: NardBot) -> void:
	_bots[side] = bot
	_stop_thinking()
	adjust(side, "bot")


## Puts the stage in `room`, and tells the session what is left for the board.
func fit(room: Rect2) -> void:
	var box := _stage.fit(room)
	if box != _box:
		_box = box
		_stage.skip()
		send("resize %f %f" % [box.x, box.y])


## Says whether the command was obeyed.
func send(command: Variant) -> bool:
	var result := session.send(command) if session else null
	if result and not result.ok:
		refused.emit(result)
	return result != null and result.ok


## For what a person does. It is shown at once, so that quick taps never wait for an animation.
func input(command: String) -> bool:
	_stage.skip()
	return send("time %d" % now_ms()) and send(command)


func click(button: String) -> void:
	input("click " + button)


func save() -> String:
	var saved := session.save() if session else null
	if saved and saved.ok:
		_last_save = saved.value
	elif saved:
		push_error(saved.message)
	return _last_save


func _on_changed(events: Array) -> void:
	var former := view
	view = session.view
	if session.game != _game:
		if _game:
			_game.stepped.disconnect(_stage.note_step)
		_game = session.game
		_game.stepped.connect(_stage.note_step)
	if view.wanted.type != "pause":
		_pause_left = INF
	elif is_inf(_pause_left) or view.wanted != former.get("wanted"):
		_pause_left = view.wanted.ms / 1000.0 * _stage.time_scale
	if session.question != _question:
		_question = session.question
		_stop_thinking()
	if events or view != former:
		var is_laid_out := events.any(func(event: Dictionary) -> bool: return event.type == "layout")
		_stage.add(events, view, session.layout if is_laid_out else {})
	for event: Dictionary in events:
		if event.type == "request":
			requested.emit(Art.SIDES.find(event.side), event.action)


func _on_answered(answer: NardResult) -> void:
	if answer.ok:
		send(answer.value)
	else:
		push_error(answer.message)


func _stop_thinking() -> void:
	if _thought:
		_thought.finished.disconnect(_on_answered)
		_thought.cancel()
		_thought = null
