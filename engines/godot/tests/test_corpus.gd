extends "case.gd"
## The scripted games that every binding must play alike.

const SIDES := {"white": Nard.WHITE, "black": Nard.BLACK}
const BARE := {
	"undo": "undo",
	"end": "end_turn",
	"take-back": "take_back",
	"double": "offer_double",
	"take": "take",
	"drop": "drop",
	"beaver": "beaver",
	"accept": "accept",
	"decline": "decline",
}

var _game: NardGame
var _series: NardMatch


func test_every_line() -> void:
	var folder := checkout_path("corpus")
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".tsv"):
			var lines := FileAccess.get_file_as_string(folder.path_join(file)).split("\n")
			for index in lines.size():
				if lines[index] and not lines[index].begins_with("#"):
					var columns := lines[index].split("\t")
					equal(_run(columns[0], columns[1], columns[2]), columns[3], "%s:%d" % [file, index + 1])


func _run(command: String, first: String, second: String) -> String:
	if command in BARE:
		return _said(_game.call(BARE[command]))
	return call("_" + command.replace("-", "_") + "_command", first, second)


func _said(result: NardResult, describe := func(_value: Variant) -> String: return "ok") -> String:
	return describe.call(result.value) if result.ok else "refused " + result.reason_name


func _list(items: Array) -> String:
	return ", ".join(items) if items else "none"


func _side(side: Nard.Side, absent := "none") -> String:
	return absent if side == Nard.NOBODY else SIDES.find_key(side)


func _step(step: NardStep) -> String:
	return " ".join([step.origin, step.die, step.target] + ["hits", "pins", "frees"].filter(step.get))


func _steps(steps: Array) -> String:
	return _list(steps.map(_step))


func _hold(result: NardResult) -> NardResult:
	if result.value is NardGame:
		_game = result.value
	elif result.value is NardMatch:
		_series = result.value
	return result


func _new_command(rules: String, number: String) -> String:
	return _said(_hold(NardGame.create(rules, int(number))), func(game: NardGame) -> String: return str(game.rules))


func _setup_command(rules: String, text: String) -> String:
	var made := NardPosition.parse(text, rules)
	if made.ok:
		made = _hold(NardGame.from_position(rules, made.value, 1))
	return _said(made, func(game: NardGame) -> String: return str(game.position))


func _opening_command(a: String, b: String) -> String:
	return _said(_game.throw_opening() if a == "-" else _game.throw_opening_with(Vector2i(int(a), int(b))))


func _roll_command(a: String, b: String) -> String:
	var result := _game.roll() if a == "-" else _game.roll_with(Vector2i(int(a), int(b)))
	return "%d%d" % [_game.dice.x, _game.dice.y] if result.ok else _said(result)


func _plays_command(_a: String, _b: String) -> String:
	var result := _game.legal_plays()
	var texts: Array = result.value.map(str) if result.ok else []
	texts.sort()
	return _list(texts) if result.ok else _said(result)


func _play_command(text: String, _b: String) -> String:
	return _said(_game.play(text))


func _steps_command(_a: String, _b: String) -> String:
	return _steps(_game.legal_steps())


func _step_command(origin: String, die: String) -> String:
	return _said(_game.step(int(origin), int(die)), _step)


func _routes_command(origin: String, _b: String) -> String:
	var target := func(route: NardRoute) -> int: return route.target
	return _said(_game.routes(int(origin)), func(routes: Array) -> String: return _list(routes.map(target)))


func _move_command(origin: String, target: String) -> String:
	return _said(_game.move_man(int(origin), int(target)), func(route: NardRoute) -> String: return _steps(route.steps))


func _resign_command(points: String, _b: String) -> String:
	return _said(_game.resign(int(points)))


func _forfeit_command(side: String, _b: String) -> String:
	return _said(_game.forfeit(SIDES[side]))


func _apply_command(side: String, action: String) -> String:
	return _said(_game.apply(SIDES[side], action), func(events: PackedStringArray) -> String: return str(events.size()))


func _state_command(_a: String, _b: String) -> String:
	var phases := ClassDB.class_get_enum_constants("Nard", "Phase")
	var phase := phases[_game.phase].trim_prefix("PHASE_").to_lower().replace("_", "-")
	return " ".join([phase, _side(_game.to_act), _game.board, _game.cube.value, _side(_game.cube.owner)])


func _outcome_command(_a: String, _b: String) -> String:
	return "%s %d" % [_side(_game.outcome.winner, "draw"), _game.outcome.points] if _game.outcome else "none"


func _pips_command(_a: String, _b: String) -> String:
	return "%d %d" % [_game.board.pips(Nard.WHITE), _game.board.pips(Nard.BLACK)]


func _history_command(_a: String, _b: String) -> String:
	return _list(_game.history.map(str))


func _since_command(count: String, _b: String) -> String:
	var describe := func(entries: Array) -> String: return "%d %s" % [_game.history_length, _list(entries.map(str))]
	return _said(_game.history_since(int(count)), describe)


func _dead_cube_command(_a: String, _b: String) -> String:
	return str(int(_game.is_cube_dead()))


func _hash_command(_a: String, _b: String) -> String:
	return _game.state_hash()


func _reload_command(_a: String, _b: String) -> String:
	return _said(_hold(NardGame.load(_game.save())))


func _view_command(_a: String, _b: String) -> String:
	_game = _game.view()
	return "ok"


func _branch_command(number: String, _b: String) -> String:
	return _said(_hold(_game.branch(int(number))))


func _follows_command(rules: String, number: String) -> String:
	return _said(_game.verify_follows(NardGame.create(rules, int(number)).value))


func _entropy_command(side: String, text: String) -> String:
	return _said(_game.add_entropy(SIDES[side], text.to_utf8_buffer()))


func _verify_command(secret: String, _b: String) -> String:
	return _said(_game.verify_dice(secret))


func _match_command(rules: String, length: String) -> String:
	return _said(_hold(NardMatch.create(rules, int(length), 1)))


func _next_command(_a: String, _b: String) -> String:
	return _said(_hold(_series.next_game()))


func _record_command(_a: String, _b: String) -> String:
	return _said(_series.record(_game))


func _score_command(_a: String, _b: String) -> String:
	var score := _series.score
	return "%d %d %d %d" % [score.length, score.white, score.black, int(score.crawford)]


func _rotation_command(_a: String, _b: String) -> String:
	return _list([_series.rotation, _series.rules, NardRecord.from_match(_series).value.rotation])


func _branch_match_command(number: String, _b: String) -> String:
	var result := _hold(_series.branch(_game, int(number)))
	return _said(_hold(_series.next_game()) if result.ok else result)


func _reload_match_command(_a: String, _b: String) -> String:
	return _load_match(_series.save(_game))


func _resume_match_command(_a: String, _b: String) -> String:
	return _load_match(_series.save())


func _load_match(result: NardResult) -> String:
	if result.ok:
		result = _hold(NardMatch.load(result.value))
	return _said(_hold(_series.next_game()) if result.ok else result)
