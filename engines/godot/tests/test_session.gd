extends "case.gd"
## NardSession, and the scripted sessions that every binding must play alike.

const PATH := "user://sessions/test.json"

var _session: NardSession


func test_every_line_of_the_corpus() -> void:
	var folder := checkout_path("corpus/sessions")
	for file in DirAccess.get_files_at(folder):
		var lines := FileAccess.get_file_as_string(folder.path_join(file)).split("\n")
		for index in lines.size():
			var columns := lines[index].split("\t")
			if columns.size() == 3:
				equal(_run(columns[0], columns[1]), columns[2], "%s:%d" % [file, index + 1])
	check(checks > 100)


func test_the_game_tells_what_the_session_does_and_the_session_follows_the_game() -> void:
	_session = NardSession.create({"rules": "backgammon", "dice": ["31"], "seed": 1 << 60}).value
	var game := _session.game
	var heard := []
	game.stepped.connect(func(_side: Nard.Side, step: NardStep, _board: NardPosition) -> void: heard.append(str(step)))
	game.acted.connect(func(entry: NardEntry) -> void: heard.append(entry.name))
	_session.changed.connect(func(events: Array) -> void: heard.append(_each(events, "type")))
	_session.send("press roll")
	_session.send({"type": "drag", "origin": 8, "target": 5})
	game.step(6, 1)
	equal(_session.view.buttons, ["done", "undo"])
	_session.send("press done")
	equal(heard, ["opening", "roll", "8/5", "step", "6/5", "step", "play", "action"])
	game.take_back()
	equal([heard[-1], _session.view.position], ["reset", str(game.board)])


func test_a_listener_may_send_a_command_and_the_events_stay_in_order() -> void:
	_session = NardSession.create({"rules": "backgammon", "dice": ["31"]}).value
	var heard := []
	_session.game.rolled.connect(func(_side: Nard.Side, _dice: Vector2i) -> void: _session.send("step 8 3"))
	_session.changed.connect(func(events: Array) -> void: heard.append(_each(events, "type")))
	_session.send("press roll")
	equal(heard, ["roll", "step"])


func test_entropy_that_a_script_adds_is_kept() -> void:
	_session = NardSession.around(NardGame.create("nard", 1).value).value
	_session.game.add_entropy(Nard.BLACK, "salt".to_utf8_buffer())
	_session.send("press roll")
	equal(NardGame.load(_session.save().value).value.entropy(Nard.BLACK).get_string_from_utf8(), "salt")


func test_what_a_match_cannot_take_is_reported_and_undone() -> void:
	_session = NardSession.create({"rules": "backgammon", "length": 5, "dice": ["31"]}).value
	for command: String in ["press roll", "play 8/5 6/5"]:
		_session.send(command)
	_session.game.forfeit(Nard.BLACK)
	_session.game.take_back()
	reported("game")
	equal([_session.game.outcome.points, _session.series.score.white], [3, 3])


func test_a_question_is_answered_on_another_thread() -> void:
	_session = NardSession.create({"position": "6:1,2:1/1:2/w", "rules": "backgammon", "dice": ["61"]}).value
	equal([_session.question, _session.think()], ["", null])
	for command: String in ["press roll", "press hint"]:
		_session.send(command)
	refused(_session.think("master").wait(), Nard.REASON_BAD_ARGUMENT, "NardBot")
	var answer: NardResult = await _session.think().finished
	check(_session.send(answer.value).ok)
	equal(_session.view.choices[0].action, "play 6/off 2/1")


func test_a_file_is_replaced_whole_or_not_at_all() -> void:
	_session = NardSession.create({}).value
	check(_session.save_to(PATH).ok)
	var first := FileAccess.get_file_as_string(PATH)
	_session.send("press roll")
	refused(_session.save_to(PATH + "/inner.json"), Nard.REASON_SYSTEM, "inner.json")
	equal(FileAccess.get_file_as_string(PATH), first)
	check(_session.save_to(PATH).ok)
	equal(FileAccess.get_file_as_string(PATH), _session.save().value)


func test_bad_arguments_are_named() -> void:
	var endless := {}
	endless.lessons = [endless]
	refused(NardSession.create(endless), Nard.REASON_BAD_ARGUMENT, "shallow")
	endless.clear()
	refused(NardSession.create(7), Nard.REASON_BAD_ARGUMENT, "int")
	refused(NardSession.create({"rules": Color.RED}), Nard.REASON_BAD_ARGUMENT, "Color")
	refused(NardSession.around(null), Nard.REASON_BAD_ARGUMENT, "NardGame or a NardMatch")
	refused(NardSession.create({}).value.send(null), Nard.REASON_BAD_ARGUMENT, "null")


func _run(command: String, argument: String) -> String:
	var result: NardResult
	match command:
		"new", "reload":
			result = NardSession.create(argument) if command == "new" else NardSession.load(_session.save().value)
			_session = result.value if result.ok else _session
		"language":
			_session.set_words(NardWords.create(argument))
			return "ok"
		"view":
			var field := func(value: Variant, key: String) -> Variant: return value[int(key) if value is Array else key]
			return _written(Array(argument.split("/", false)).reduce(field, _session.view))
		"settle":
			result = _session.settle()
		"send", "hear":
			result = _session.send(argument)
	equal(str(_session.game.board), _session.view.position)
	if not result.ok:
		return "refused " + result.reason_name
	return _each(result.value, "type" if command == "send" else "text") if command in ["send", "hear"] else "ok"


func _each(events: Array, field: String) -> String:
	var values := events.map(func(event: Dictionary) -> String: return event[field])
	return _written(values.filter(func(value: String) -> bool: return value != ""))


func _written(value: Variant) -> String:
	var text := ", ".join(value.map(_written)) if value is Array else "" if value == null else str(value)
	return text if text else "none"
