extends Control
## A match against a bot or a friend, around a NardBoard, for a phone or a desktop.

const Adviser := preload("adviser.gd")
const Look := preload("look.gd")
const Menu := preload("menu.gd")
const Saves := preload("saves.gd")
const Screen := preload("screen.gd")
const Settings := preload("settings.gd")
const Sounds := preload("sounds.gd")

var save_path := "user://match.json"
var settings := Settings.new()
## As NardMatch.create takes it.
var dice_source: Variant = null
var series: NardMatch
var board := NardBoard.new()
var screen := Screen.new(board)
var menu := Menu.new(settings)

var _level := "person"
var _adviser := Adviser.new()
## False for the game that only stands behind the first menu.
var _is_begun := false
var _has_failed_to_save := false


func _ready() -> void:
	board.adaptive = true
	board.keyboard = true
	board.auto_pass = true
	board.auto_finish = true
	add_child(screen)
	add_child(menu)
	board.settled.connect(_on_settled)
	screen.chosen.connect(_obey)
	menu.chosen.connect(_obey)
	menu.started.connect(start)
	menu.visibility_changed.connect(_on_menu_toggled)
	_adviser.advised.connect(_show_advice)
	settings.changed.connect(_apply_settings)
	settings.read()
	_apply_settings()
	_begin(NardMatch.create(NardRules.menu()[0], 0, dice_source).value, "person", Nard.WHITE)
	_resume()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_WM_CLOSE_REQUEST]:
		_save()
	elif what == NOTIFICATION_WM_GO_BACK_REQUEST:
		_toggle_menu()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		_toggle_menu()


## Begins a match of `rules`: a NardRules, or the text of rules or of games in turn.
func start(rules: Variant, length: int, level: String, side: Nard.Side) -> void:
	_is_begun = true
	_begin(NardMatch.create(rules, length, dice_source).value, level, side)
	menu.hide()


func _begin(begun: NardMatch, level: String, side: Nard.Side) -> void:
	series = begun
	_level = level
	board.viewer = side
	board.white_player = "person" if side == Nard.WHITE else level
	board.black_player = "person" if side == Nard.BLACK else level
	_next_game()


func _next_game() -> void:
	_adviser.drop()
	board.game = series.next_game().value
	board.game.changed.connect(_adviser.drop)
	board.game.changed.connect(_refresh_buttons)
	board.game.game_over.connect(func(_outcome: NardOutcome) -> void: series.record(board.game))
	if not menu.visible:
		board.grab_focus()
	_refresh()


func _obey(command: String) -> void:
	match command:
		"menu":
			_toggle_menu()
		"hint":
			_adviser.ask(board.game)
			screen.tell(board.words.text("board-thinking"))
		"take-back":
			_take_back()
		"resign":
			menu.hide()
			Adviser.resign(board.game)
		"copy-record":
			menu.hide()
			_copy_record()
		"next-game" when series.winner == Nard.NOBODY:
			_next_game()
		"next-game":
			menu.show_games()


func _toggle_menu() -> void:
	if not menu.visible:
		menu.show_pause(board.game.rules, _is_person(board.game.to_act) and board.game.resignation == 0)
	elif _is_begun:
		menu.hide()


func _on_menu_toggled() -> void:
	board.interactive = not menu.visible
	board.focus_mode = FOCUS_NONE if menu.visible else FOCUS_ALL
	screen.is_covered = menu.visible
	if not menu.visible:
		_refresh()
		board.grab_focus()


func _apply_settings() -> void:
	board.language = settings.language
	board.skin = Settings.SKINS[settings.skin]
	board.one_tap = settings.switches["one-tap"]
	board.auto_roll = settings.switches["auto-roll"]
	board.auto_forced = settings.switches["auto-forced"]
	board.auto_bear_off = settings.switches["auto-bear-off"]
	var is_loud: bool = settings.switches["sound"]
	board.move_sound = Sounds.click() if is_loud else null
	board.hit_sound = Sounds.knock() if is_loud else null
	board.dice_sound = Sounds.rattle() if is_loud else null
	theme = Look.theme(board.skin)
	RenderingServer.set_default_clear_color(board.skin.dark)
	menu.words = board.words
	if series:
		_refresh()


func _is_person(side: Nard.Side) -> bool:
	return side != Nard.NOBODY and (side == board.viewer or _level == "person")


func _names() -> Array[String]:
	var words := board.words
	var names: Array[String] = [words.text("side-white"), words.text("side-black")]
	if _level != "person":
		names[board.viewer] = words.text("board-you")
		names[1 - board.viewer] = words.text("board-bot", {"level": words.text("level-" + _level)})
	return names


func _on_settled() -> void:
	_refresh()
	_save()


func _refresh() -> void:
	screen.show_game(series, _names())
	_refresh_buttons()
	if not _adviser.is_asked():
		screen.status.text = _status()


func _status() -> String:
	var game := board.game
	if series.winner != Nard.NOBODY:
		var winner: String = "you" if series.winner == board.viewer else "opponent"
		return board.words.text("result-match", {"winner": Look.SIDES[series.winner] if _level == "person" else winner})
	if game.outcome:
		return ""
	if not _is_person(game.to_act):
		return board.words.text("board-thinking")
	if game.phase == Nard.PHASE_MOVE and board.one_tap and not game.history.any(_is_persons_play):
		return board.words.text("board-tap")
	return _names()[game.to_act] if _level == "person" else board.words.text("board-your-turn")


func _refresh_buttons() -> void:
	var game := board.game
	var may_double := game.can_double() and not game.is_cube_dead()
	var is_deciding := may_double or game.phase in [Nard.PHASE_MOVE, Nard.PHASE_DOUBLE_OFFERED]
	screen.buttons["hint"].disabled = not (_is_person(game.to_act) and is_deciding)
	screen.buttons["take-back"].disabled = game.outcome != null or not game.history.any(_is_persons_play)


func _is_persons_play(entry: NardEntry) -> bool:
	return entry.name == "play" and _is_person(entry.side)


## Goes back to the last play that a person chose.
func _take_back() -> void:
	while board.game.take_back().ok and (board.is_automatic() or not _is_person(board.game.to_act)):
		pass


func _show_advice(play: NardPlay, verdict: String, chance: float) -> void:
	var odds := board.words.text("board-chance", {"percent": roundi(100 * chance)})
	screen.tell("%s. %s" % [board.words.text(verdict), odds] if verdict else odds)
	board.show_play(play)


func _in_progress() -> NardGame:
	return null if board.game.outcome else board.game


func _copy_record() -> void:
	var record: NardRecord = NardRecord.from_match(series, _in_progress()).value
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		record.set_player(side, Look.SIDES[side] if _is_person(side) else _level)
	var written := record.to_mat()
	if written.ok:
		DisplayServer.clipboard_set(written.value)
	board.show_notice(board.words.text("menu-copied") if written.ok else board.words.refusal(written))


## A failure is told once, and the game goes on.
func _save() -> void:
	if not _is_begun:
		return
	var is_saved := Saves.write(save_path, series, _in_progress(), _level, board.viewer)
	if not (is_saved or _has_failed_to_save):
		board.show_notice(board.words.text("menu-not-saved"))
	_has_failed_to_save = not is_saved


## Opens the menu, over the saved match if there is one.
func _resume() -> void:
	var saved := Saves.read(save_path)
	if saved.has("series"):
		_is_begun = true
		_begin(saved.series, saved.level, saved.side)
		menu.hide()
		_toggle_menu()
	else:
		menu.show_games(saved.get("fault", ""))
