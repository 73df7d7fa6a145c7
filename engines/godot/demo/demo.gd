extends Control
## A match against a bot or a friend, around a NardBoard.

const Look := preload("look.gd")
const Menu := preload("menu.gd")
const Sidebar := preload("sidebar.gd")
const SAVE_VERSION := 1
const HINTS_SHOWN := 3
const MOVING := "Click a man to see where he can go, or drag him. Men run from 24 down to 1. "
const ADVICE := {
	Nard.PHASE_OPENING: "Each side throws one die, and the higher leads.",
	Nard.PHASE_ROLL: "Roll the dice.",
	Nard.PHASE_MOVE: MOVING + "A right click undoes a step.",
	Nard.PHASE_DOUBLE_OFFERED: "Take, and play for twice the stakes, or drop, and lose the game now.",
	Nard.PHASE_RESIGNATION_OFFERED: "Accept the resignation, or decline it and play on.",
}

var save_path := "user://match.json"
## As NardMatch.create takes it.
var dice_source: Variant = null
var series: NardMatch
var board := NardBoard.new()

var _menu := Menu.new()
var _sidebar := Sidebar.new()
var _buttons := {}
var _level := "person"
var _adviser: NardBot = NardBot.create("master").value
var _hint: NardThought


func _ready() -> void:
	theme = Look.theme()
	var row := HBoxContainer.new()
	row.set_anchors_preset(PRESET_FULL_RECT)
	row.add_theme_constant_override("separation", 0)
	add_child(row)
	Look.add(row, board)
	row.add_child(_sidebar)
	add_child(_menu)
	var actions := {
		"Hint": _ask_for_hint,
		"Take back": _take_back,
		"Resign": _resign,
		"Copy record": _copy_record,
		"Save": _save,
		"Menu": _open_menu,
		"Next game": _next_game,
	}
	for caption: String in actions:
		_buttons[caption] = Look.button(_sidebar.buttons, caption, actions[caption], caption == "Next game")
	_sidebar.buttons.move_child(_buttons["Next game"], 0)
	board.settled.connect(_refresh)
	_menu.started.connect(start)
	_menu.resumed.connect(_resume)
	start(NardRules.presets()[0], 0, "person", Nard.WHITE)
	_open_menu()
	_menu.back.hide()


func start(rules: NardRules, length: int, level: String, side: Nard.Side) -> void:
	_begin(NardMatch.create(rules, length, dice_source).value, level, side)


func _begin(begun: NardMatch, level: String, side: Nard.Side) -> void:
	series = begun
	_level = level
	board.viewer = side
	board.white_player = "person" if side == Nard.WHITE else level
	board.black_player = "person" if side == Nard.BLACK else level
	_menu.hide()
	_next_game()


func _next_game() -> void:
	_drop_hint()
	board.game = series.next_game().value
	board.game.changed.connect(_drop_hint)
	board.game.changed.connect(_refresh_buttons)
	board.game.game_over.connect(_record)
	_refresh()


func _record(_outcome: NardOutcome) -> void:
	series.record(board.game)


func _open_menu() -> void:
	_menu.resume.disabled = not FileAccess.file_exists(save_path)
	_menu.back.show()
	_menu.show()


func _is_person(side: Nard.Side) -> bool:
	return side != Nard.NOBODY and (side == board.viewer or _level == "person")


func _names() -> Array[String]:
	if _level == "person":
		return ["White", "Black"]
	var names: Array[String] = ["You", "You"]
	names[1 - board.viewer] = _level.capitalize() + " bot"
	return names


func _refresh() -> void:
	var game := board.game
	_sidebar.show_game(game, series.score, _names())
	_refresh_buttons()
	if series.winner != Nard.NOBODY:
		_sidebar.status.text = "%s wins the match." % Sidebar.SIDES[series.winner]
	elif game.outcome:
		_sidebar.status.text = "Game over: %s." % game.outcome
	elif _hint == null:
		_sidebar.status.text = ADVICE[game.phase] if _is_person(game.to_act) else "The bot is playing."


func _refresh_buttons() -> void:
	var game := board.game
	var is_mine := _is_person(game.to_act)
	var is_won := series.winner != Nard.NOBODY
	var has_next := game.outcome != null and not is_won
	var may_double := game.can_double() and not game.is_cube_dead()
	var is_deciding := may_double or game.phase in [Nard.PHASE_MOVE, Nard.PHASE_DOUBLE_OFFERED]
	_buttons["Next game"].visible = has_next
	_buttons["Hint"].visible = not has_next
	_buttons["Hint"].disabled = not (is_mine and is_deciding)
	_buttons["Take back"].disabled = game.outcome != null or not game.history.any(_is_persons_play)
	_buttons["Resign"].disabled = not is_mine or game.resignation > 0
	_buttons["Resign"].text = "Resign"
	_buttons["Save"].disabled = is_won


func _is_persons_play(entry: NardEntry) -> bool:
	return entry.name == "play" and _is_person(entry.side)


## Goes back to the last play that a person made.
func _take_back() -> void:
	while board.game.take_back().ok and not _is_person(board.game.to_act):
		pass


## At the second press, offers the least that a bot would accept, and more after each refusal.
func _resign() -> void:
	if _buttons["Resign"].text == "Resign":
		_buttons["Resign"].text = "Really resign?"
		return
	var sizes := range(1, board.game.rules.most_points)
	var least := sizes.bsearch_custom(null, func(points: int, _sought: Variant) -> bool: return _is_too_little(points))
	var declines := board.game.history.filter(func(entry: NardEntry) -> bool: return entry.name == "decline")
	board.game.resign(mini(least + 1 + declines.size(), board.game.rules.most_points))


func _is_too_little(points: int) -> bool:
	var trial := board.game.duplicate()
	trial.resign(points)
	return NardBot.create("advanced").value.decide(trial).value != "accept"


func _ask_for_hint() -> void:
	var game := board.game
	while game.undo().ok:
		pass
	_drop_hint()
	_hint = _adviser.think_hint(game) if game.phase == Nard.PHASE_MOVE else _adviser.think_cube_advice(game)
	_hint.finished.connect(_show_hint)
	_sidebar.status.text = "Thinking…"


func _drop_hint() -> void:
	if _hint:
		_hint.finished.disconnect(_show_hint)
		_hint.cancel()
		_hint = null


func _show_hint(hint: NardResult) -> void:
	if not hint.ok:
		_sidebar.status.text = hint.message
	elif hint.value is NardCubeAdvice:
		var advice: NardCubeAdvice = hint.value
		var is_answering := board.game.phase == Nard.PHASE_DOUBLE_OFFERED
		var answer := "Beaver" if advice.should_beaver else "Take" if advice.should_take else "Drop"
		var verdict := answer if is_answering else "Double" if advice.should_double else "Do not double"
		var chance := advice.chances.lose if is_answering else advice.chances.win
		_sidebar.status.text = "%s. You win %.0f%% of games from here." % [verdict, 100 * chance]
	else:
		var lines := PackedStringArray()
		for ranked: NardRanked in hint.value.slice(0, HINTS_SHOWN):
			lines.append("%s   %+.2f, wins %.0f%%" % [ranked.play, ranked.equity, 100 * ranked.win])
		_sidebar.status.text = "\n".join(lines)
		board.show_play(hint.value[0].play)


func _in_progress() -> NardGame:
	return null if board.game.outcome else board.game


func _copy_record() -> void:
	var record: NardRecord = NardRecord.from_match(series, _in_progress()).value
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		record.set_player(side, _names()[side])
	var written := record.try_to_mat()
	if written.ok:
		DisplayServer.clipboard_set(written.value)
	board.show_notice("The match is on the clipboard, as a .mat file" if written.ok else written.message)


func _save() -> void:
	var written := series.save(_in_progress())
	if not written.ok:
		board.show_notice("Not saved: " + written.message)
		return
	var saved := {"version": SAVE_VERSION, "level": _level, "side": board.viewer, "match": written.value}
	var error := _replace_file(save_path, JSON.stringify(saved))
	board.show_notice("Saved. Resume it from the menu" if error == OK else "Not saved: " + error_string(error))


## Writes beside the file and then renames, so that the last save survives a write that fails half way.
static func _replace_file(path: String, text: String) -> Error:
	var draft := path + ".new"
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_string(text)
	file.close()
	# Godot does not report a write that a full disk cut short, so the draft is read back.
	var is_whole := FileAccess.get_file_as_string(draft) == text
	var error := DirAccess.rename_absolute(draft, path) if is_whole else ERR_FILE_CANT_WRITE
	if error != OK:
		DirAccess.remove_absolute(draft)
	return error


func _resume() -> void:
	var fault := _open_save()
	if fault:
		_menu.hide()
		board.show_notice("Cannot resume: " + fault)


## Returns what is wrong with the save, if anything is.
func _open_save() -> String:
	var json := JSON.new()
	if json.parse(FileAccess.get_file_as_string(save_path)) != OK or not json.data is Dictionary:
		return "the save is damaged"
	var saved: Dictionary = json.data
	if not is_same(saved.get("version"), float(SAVE_VERSION)):
		return "the save is of another version"
	var loaded := NardMatch.load(str(saved.get("match")))
	var playable: NardResult = loaded.value.next_game() if loaded.ok else loaded
	if not playable.ok:
		return playable.message
	var level := str(saved.get("level"))
	var side := Nard.BLACK if is_same(saved.get("side"), float(Nard.BLACK)) else Nard.WHITE
	_begin(loaded.value, level if level in NardBot.levels() else "person", side)
	return ""
