extends "case.gd"

var _game := rolled("long-nardy", "24:15/24:15/w", Vector2i(6, 5))


func test_null_and_wrong_objects_are_refused_by_name() -> void:
	var before := _game.save()
	var freed := Node.new()
	var wrong := [null, 7, 1.5, [], {}, Vector2i.ONE, RefCounted.new(), _game, freed]
	var names := ["null", "int", "float", "Array", "Dictionary", "Vector2i", "RefCounted", "NardGame", "freed"]
	freed.free()
	for index in wrong.size():
		refused(_game.play(wrong[index]), Nard.REASON_BAD_ARGUMENT, names[index])
		refused(NardGame.create(wrong[index]), Nard.REASON_BAD_ARGUMENT, names[index])
	var series: NardMatch = NardMatch.create("nard", 3).value
	refused(series.record(null), Nard.REASON_BAD_ARGUMENT, "expected a NardGame, not null")
	refused(series.save("game"), Nard.REASON_BAD_ARGUMENT, "String")
	refused(NardGame.from_position("nard", null), Nard.REASON_BAD_ARGUMENT, "NardPosition")
	refused(NardGame.create("nard", 1.5), Nard.REASON_BAD_ARGUMENT, "float")
	refused(NardGame.create("nard", "7"), Nard.REASON_BAD_ARGUMENT, "64 hexadecimal")
	equal(_game.save(), before)


## Each argument of each method in turn gets a type and a class that no method takes, and null.
func test_every_method_survives_wrong_types() -> void:
	var before := _game.save()
	var series: NardMatch = NardMatch.create("nard", 3).value
	var record: NardRecord = NardRecord.from_match(series).value
	var bot: NardBot = NardBot.create("random").value
	var objects := [_game, _game.rules, _game.position, _game.turn, _game.score, _game.situation(), series, record, bot]
	for object: Object in objects:
		for method in ClassDB.class_get_method_list(object.get_class(), true):
			for index in method.args.size():
				var takes_null: bool = (
					index >= method.args.size() - method.default_args.size() or method.name == "equals"
				)
				for wrong: Variant in [Color.RED, RefCounted.new()] + ([] if takes_null else [null]):
					var arguments: Array = method.args.map(_fitting)
					arguments[index] = wrong
					_check_is_rejected(object, method.name, arguments)
	equal(_game.save(), before)


func test_numbers_out_of_range() -> void:
	var before := _game.save()
	for number: int in [-1, 256 + 24, (1 << 32) + 24, -(1 << 62)]:
		refused(_game.step(number, 6), Nard.REASON_BAD_ARGUMENT, str(number))
		refused(_game.step(24, number), Nard.REASON_BAD_DIE, str(number))
		refused(_game.call("forfeit", number), Nard.REASON_BAD_ARGUMENT, "Nard.WHITE or Nard.BLACK")
		refused(_game.replay(number), Nard.REASON_BAD_ARGUMENT)
		refused(_game.position.perft(number), Nard.REASON_BAD_ARGUMENT)
		equal(_game.position.call("pips", number), 0)
		reported("Nard.WHITE or Nard.BLACK")
	refused(NardMatch.create("nard", -1), Nard.REASON_BAD_ARGUMENT, "length")
	refused(NardPosition.from_men("nard", [15], [15], Nard.WHITE), Nard.REASON_BAD_ARGUMENT, "26")
	equal(_game.save(), before)


func test_bad_texts() -> void:
	refused(NardRules.parse("chess"), Nard.REASON_BAD_RULES, "long-nardy")
	refused(NardGame.load(_game.save().left(40)), Nard.REASON_BAD_SAVE)
	refused(_game.play("x".repeat(1 << 20)), Nard.REASON_TOO_LONG)
	var result := _game.play("24/18 24/19")
	equal([result.reason, result.reason_name, result.kind], [Nard.REASON_HEAD_RULE, "head-rule", Nard.KIND_ILLEGAL])


func test_the_board_keeps_its_game() -> void:
	var board := NardBoard.new()
	board.game = _game
	add_child(board)
	board.game = null
	reported("NardGame")
	board.rules = "chess"
	reported("long-nardy")
	board.black_player = "wizard"
	reported("master")
	equal(board.game, _game)


func _fitting(argument: Dictionary) -> Variant:
	var objects := {"NardGame": _game, "NardPosition": _game.position, "NardScore": _game.score}
	if argument.type == TYPE_OBJECT:
		return objects.get(String(argument.class_name))
	var values := {TYPE_NIL: "long-nardy", TYPE_INT: 1, TYPE_VECTOR2I: Vector2i.ONE}
	return values.get(argument.type, type_convert(null, argument.type))


func _check_is_rejected(object: Object, method: String, arguments: Array) -> void:
	var result: Variant = object.callv(method, arguments)
	if result is NardThought:
		result = result.wait()
	var errors := "\n".join(journal.take_errors())
	var is_rejected: bool = not result.ok if result is NardResult else method in errors
	check(is_rejected and "panic" not in errors, "%s.%s%s: %s" % [object.get_class(), method, arguments, errors])
