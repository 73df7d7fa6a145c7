extends "case.gd"

var _heard: Array[String] = []


func _listen(game: NardGame) -> NardGame:
	for event in ClassDB.class_get_signal_list("NardGame", true):
		game.connect(event.name, _hear.bind(event.name))
	return game


func _hear(...arguments: Array) -> void:
	_heard.append(" ".join(arguments.slice(-1) + arguments.slice(0, -1)))


func _expect(signals: Array) -> void:
	equal(_heard, signals + ["changed"])
	_heard.clear()


func test_an_opening_that_is_played_is_also_a_roll() -> void:
	var game := _listen(NardGame.create("backgammon", "supplied").value)
	game.throw_opening_with(Vector2i(2, 2))
	_expect(["opened (2, 2)", "acted white opening 22"])
	game.throw_opening_with(Vector2i(1, 3))
	_expect(["opened (1, 3)", "rolled 1 (1, 3)", "acted white opening 13"])


func test_a_turn_by_clicks() -> void:
	var game := _listen(rolled("backgammon", "8:2/20:1,6:1/w", Vector2i(3, 1)))
	game.move_man(8, 5)
	_expect(["stepped 0 8/5* 8:1,5:1/bar:1,6:1/w", "hit 0 8/5*"])
	game.undo()
	_expect(["undone 0 8/5* 8:2/20:1,6:1/w"])
	game.step(8, 1)
	game.step(8, 3)
	_heard.clear()
	game.end_turn()
	_expect(["turn_ended 0 8/7 8/5*", "acted white play 8/7 8/5*"])
	game.roll_with(Vector2i(6, 5))
	_expect(["rolled 1 (6, 5)", "acted black roll 65"])
	game.take_back()
	_expect([])


func test_a_whole_play_takes_back_other_steps_first() -> void:
	var game := rolled("long-nardy", "20:1,10:1/24:15/w", Vector2i(2, 1))
	game.step(10, 1)
	_listen(game).play("20/17")
	equal(
		_heard.map(func(line: String) -> String: return line.get_slice(" ", 0)),
		["undone", "stepped", "stepped", "turn_ended", "acted", "changed"]
	)


func test_pinning_and_freeing() -> void:
	var game := _listen(rolled("nard", "10:1/17:1,3:1/w", Vector2i(2, 1)))
	game.step(10, 2)
	_expect(["stepped 0 10/8* 8:1/17:p,3:1/w", "pinned 0 10/8*"])
	game.step(8, 1)
	_expect(["stepped 0 8/7 7:1/17:1,3:1/w", "freed 0 8/7"])


func test_the_end_and_a_refusal_after_it() -> void:
	var game := _listen(rolled("long-nardy", "1:1/24:15/w", Vector2i(1, 1)))
	game.apply(Nard.WHITE, "play 1/off")
	_expect(
		["stepped 0 1/off -/24:15/w", "turn_ended 0 1/off", "acted white play 1/off", "game_over white wins 2 points"]
	)
	refused(game.roll(), Nard.REASON_GAME_OVER)
	equal(_heard, [])


func test_listeners_may_play_the_whole_game_and_are_heard_in_order() -> void:
	var game: NardGame = NardGame.create("nardshir", 3).value
	var play := func(_side: int, _dice: Vector2i) -> void: game.play(game.legal_plays().value[0])
	var roll := func(_side: int, _play: NardPlay) -> void: game.roll()
	var entries := []
	game.rolled.connect(play)
	game.turn_ended.connect(roll)
	game.acted.connect(entries.append)
	game.roll()
	check(game.outcome != null)
	equal(entries.map(str), game.history.map(str))
	game.rolled.disconnect(play)
	game.turn_ended.disconnect(roll)
