@tool
class_name NardBoard
extends Control
## A playable board for every game.
##
## It draws and animates a [NardSession], lets people tap or drag its men, and lets bots play. Add it to a scene and
## run, or give it a [member session] or a [member game] of your own. Whatever changes those, the board follows.

## A player tried something that the rules refuse. The board shows the reason unless [member notices] is off.
signal refused(result: NardResult)
## On a client, a player chose an action such as [code]roll[/code] or [code]play 24/13[/code]. Send it to the host.
signal requested(side: Nard.Side, action: String)
## One of the session's events is being shown. Its [code]text[/code], if it has any, suits a screen reader.
signal happened(event: Dictionary)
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

const _Art := preload("board/art.gd")
const _Driver := preload("board/driver.gd")
const _Hand := preload("board/hand.gd")
const _Keys := preload("board/keys.gd")
const _SafeArea := preload("board/safe_area.gd")
const _Stage := preload("board/stage.gd")
## The properties that are settings of the session under the same name.
const _SWITCHES := ["one_tap", "auto_roll", "auto_forced", "auto_pass", "auto_bear_off", "auto_finish"]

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
@export var white_player := "person":
	set(value):
		white_player = _driver.seat("white", value, white_player)
## Who plays Black: a person, a player elsewhere, or a bot of this level.
@export var black_player := "person":
	set(value):
		black_player = _driver.seat("black", value, black_player)
## The side that sits at the bottom. With [constant Nard.NOBODY] it is the only person, or else White.
@export_enum("Automatic:-1", "White:0", "Black:1") var viewer: int = Nard.NOBODY:
	get:
		return viewer if Engine.is_editor_hint() or not session else _Art.SIDES.find(_driver.view.viewer)
	set(value):
		viewer = value
		_driver.adjust("viewer", "" if value == Nard.NOBODY else _Art.SIDES[value])
## Whether a host of your own decides what happens: actions go to [signal requested], and only steps are made here.
@export var is_client := false:
	set(value):
		is_client = _driver.adjust("relay", value)
## Whether people can act.
@export var interactive := true:
	set(value):
		interactive = _driver.adjust("interactive", value)
## Whether the board tells whose turn it is, why a move is refused, and how the game ended.
@export var notices := true:
	set(value):
		notices = value
		_stage.prompts.has_notices = value
## Which of the session's tools have a button in the [member bar], such as [code]take-back[/code],
## [code]hint[/code] and [code]resign[/code].
@export var tools := PackedStringArray():
	set(value):
		tools = value
		_stage.prompts.bar.tools = value
## What the duration of every animation and pause is multiplied by; 0 turns them off.
@export_range(0, 3) var animation_time := 1.0:
	set(value):
		animation_time = value
		_stage.time_scale = value

@export_group("Look and language")
## Whether the board takes the shape of this node and keeps clear of a phone's notch. Otherwise it always lies flat.
@export var adaptive := true
## Colours, textures and a font. Without one, the board is of walnut.
@export var skin: NardSkin:
	set(value):
		skin = value
		_stage.skin = value if value else NardSkin.new()
## A code such as [code]ru[/code], or [code]auto[/code] to follow Godot's locale. Setting it replaces [member words].
@export var language := "auto":
	set(value):
		language = value
		words = NardWords.create(TranslationServer.get_locale() if value == "auto" else value)
		_locale = TranslationServer.get_locale() if value == "auto" else ""

@export_group("Fewer taps")
## Whether one tap on a man, or on where he should go, moves him. He can still be dragged.
@export var one_tap := true:
	set(value):
		one_tap = _driver.adjust("one_tap", value)
## Whether the dice are thrown for a person, unless he could double. The very first throw waits for him.
@export var auto_roll := true:
	set(value):
		auto_roll = _driver.adjust("auto_roll", value)
## Whether a roll that has only one play is played for him.
@export var auto_forced := true:
	set(value):
		auto_forced = _driver.adjust("auto_forced", value)
## Whether he passes without being asked when he cannot move.
@export var auto_pass := true:
	set(value):
		auto_pass = _driver.adjust("auto_pass", value)
## Whether his men are brought home and borne off for him, once the sides have passed each other.
@export var auto_bear_off := false:
	set(value):
		auto_bear_off = _driver.adjust("auto_bear_off", value)
## Whether bearing off his last man ends the game, with no "Done".
@export var auto_finish := true:
	set(value):
		auto_finish = _driver.adjust("auto_finish", value)
## Whether the board can take the focus, and be played by the keyboard.
@export var keyboard := true:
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

## What the board says. Set it to words to which you have added lines of your own.
var words := NardWords.create(TranslationServer.get_locale()):
	set(value):
		words = value if value else NardWords.create("en")
		_locale = ""
		_stage.prompts.is_right_to_left = words.is_right_to_left
		if session:
			session.set_words(words)
## What is played. A session that you set keeps its players and settings, and the board's properties take them on.
var session: NardSession:
	get:
		return _driver.session
	set(value):
		_set_session(value)
## The game on the board. Unless it is set first, one of [member rules] is made when the node is ready.
var game: NardGame:
	get:
		return session.game if session else null
	set(value):
		if value == null or value != game:
			_play_in(value)
## The match that [member game] is part of, if the board runs one. The board records each game as it ends, and offers
## the next. Setting [member game] leaves the match.
var series: NardMatch:
	get:
		return session.series if session else null
	set(value):
		_play_in(value)
## The session's view, as the screen shows it now.
var view: Dictionary:
	get:
		return _stage.view
## The strip under the board, with the line and the [member tools]. You may add buttons of your own to it.
var bar: HBoxContainer:
	get:
		return _stage.prompts.bar
## Whether bots and automatic moves wait, as they should while a menu covers the board.
var paused := false:
	set(value):
		paused = value
		_driver.is_paused = value

## The locale that the words follow. It is empty for words that were chosen.
var _locale := TranslationServer.get_locale()
var _stage := _Stage.new()
var _driver := _Driver.new(_stage)
var _hand := _Hand.new(_stage, _driver)
var _keys := _Keys.new(_stage, _driver)
var _speaker := AudioStreamPlayer.new()


func _init() -> void:
	for part: Node in [_stage, _driver, _speaker]:
		add_child(part, false, INTERNAL_MODE_FRONT)
	focus_mode = FOCUS_ALL
	_speaker.max_polyphony = 4
	_stage.prompts.is_right_to_left = words.is_right_to_left
	_stage.prompts.chosen.connect(_driver.click)
	_stage.settled.connect(settled.emit)
	_stage.happened.connect(happened.emit)
	_stage.landed.connect(_on_landed)
	_stage.thrown.connect(_on_thrown)
	_stage.fell.connect(dice_landed.emit)
	_driver.requested.connect(requested.emit)
	_driver.refused.connect(_on_refused)
	resized.connect(_fit)


func _ready() -> void:
	if session == null:
		_begin()
	_fit()
	if keyboard and not Engine.is_editor_hint() and get_viewport().gui_get_focus_owner() == null:
		grab_focus()


# No signal tells of a notch that has changed sides, as when a phone is turned over.
func _enter_tree() -> void:
	get_tree().process_frame.connect(_fit)


func _exit_tree() -> void:
	get_tree().process_frame.disconnect(_fit)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _locale not in ["", TranslationServer.get_locale()]:
		language = language


func _validate_property(property: Dictionary) -> void:
	if property.name in ["white_player", "black_player"]:
		property.hint = PROPERTY_HINT_ENUM
		property.hint_string = ",".join(_Driver.players())


func _get_minimum_size() -> Vector2:
	return _Stage.FLAT / 4


func _gui_input(event: InputEvent) -> void:
	if session == null or Engine.is_editor_hint():
		return
	if keyboard and _keys.follow(event):
		accept_event()
	else:
		_hand.follow(event)


## Shows [param other] with this board's own switches. Setting [member session] keeps the session's.
func adopt(other: NardSession) -> void:
	_driver.drive(other, words, _SWITCHES + ["interactive"])


## Lets [param bot] play [param side], or a person if it is [code]null[/code]. It thinks on another thread.
func set_bot(side: Nard.Side, bot: NardBot) -> void:
	if side not in [Nard.WHITE, Nard.BLACK]:
		push_error("expected Nard.WHITE or Nard.BLACK, not %d" % side)
	elif bot:
		_driver.seat_bot(_Art.SIDES[side], bot)
	else:
		set(_Art.SIDES[side] + "_player", "person")


## The save of the [member session]. If there can be none, the error is reported and the last save is given again.
## To write a file, prefer [method NardSession.save_to].
func save() -> String:
	return _driver.save()


## Presses one of the view's buttons or tools, such as [code]resign[/code]. A refusal is shown on the board.
func press(button: String) -> void:
	_driver.send({"type": "press", "button": button})


## Goes on to the next game of the [member series] once this one is over, as the board's own button does.
func next_game() -> void:
	if _driver.view.get("result") and not _driver.view.result.last:
		session.send("resume" if _driver.view.wanted.type == "pause" else "press next")


## Draws arrows for [param play], which go as its steps are made. [code]null[/code] takes them away.
func show_play(play: NardPlay) -> void:
	_driver.send("show %s" % play if play else "show")


## Shows [param text] in place of the board's own line, until the game changes.
func show_notice(text: String) -> void:
	_driver.send({"type": "say", "text": text})


## The middle of [param side]'s [param point], its bar or its tray, in this node's space.
func point_position(side: Nard.Side, point: int) -> Vector2:
	return point_rect(side, point).get_center()


## The area in which a tap means that point, in this node's space.
func point_rect(side: Nard.Side, point: int) -> Rect2:
	return _stage.to_board() * _Art.rect(_stage.layout.points[_Art.SIDES[side]][point].area)


## Whether the settings are about to act for a person.
func is_automatic() -> bool:
	var is_due := func(player: Dictionary) -> bool: return player.active and player.kind == "person"
	return session != null and _driver.view.wanted.type == "pause" and _driver.view.players.any(is_due)


## Whether the animations have caught up with the game.
func is_settled() -> bool:
	return _stage.is_settled


func _begin() -> void:
	if not is_node_ready():
		return
	var made := NardMatch.create(rules, length)
	if made.ok:
		var is_single: bool = length == 0 and made.value.rotation == str(made.value.rules)
		_play_in(NardGame.create(rules).value if is_single else made.value)
	else:
		_stage.prompts.announce(made.message)
		if not Engine.is_editor_hint():
			push_error(made.message)


## Makes a session with the board's own players and settings, for a NardGame or a NardMatch.
func _play_in(contest: Variant) -> void:
	var made := NardSession.around(contest)
	if made.ok:
		_driver.drive(made.value, words, _driver.settings.keys())
	else:
		push_error(made.message)


func _set_session(value: NardSession) -> void:
	if value == null:
		push_error("expected a NardSession, not null")
		return
	_driver.release()
	var settings := value.settings
	for switch: String in _SWITCHES:
		set(switch, settings[switch])
	is_client = settings.relay
	viewer = _Art.SIDES.find(settings.viewer)
	for player: Dictionary in value.view.players:
		if player.level or player.kind != "bot":
			set(player.side + "_player", player.level if player.level else player.kind)
	_driver.drive(value, words, ["interactive"])


func _fit() -> void:
	_driver.fit(_SafeArea.inside(self) if adaptive else _Art.fitted(_Stage.FLAT, Rect2(Vector2.ZERO, size)))


func _on_refused(result: NardResult) -> void:
	session.send({"type": "warn", "text": words.refusal(result)})
	refused.emit(result)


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
