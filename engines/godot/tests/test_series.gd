extends "case.gd"
## A board that runs a match by itself.


func _board(rules: String, length: int) -> NardBoard:
	var board := NardBoard.new()
	board.rules = rules
	board.length = length
	board.language = "ru"
	board.black_player = "remote"
	board.animation_time = 0
	add_child(board)
	return board


func _part(board: NardBoard, title: String) -> Control:
	return board.find_child(title, true, false)


func _lose(board: NardBoard) -> void:
	board.game.forfeit(Nard.WHITE)
	await board.settled


func test_tavli_is_played_saved_and_resumed() -> void:
	var board := _board("tavli", 3)
	var first := board.game
	await _lose(board)
	check("Вы проиграли" in _part(board, "Result").text)
	equal(_part(board, "Score").text, "0:2")
	_part(board, "next").pressed.emit()
	check(board.game != first and first.outcome != null)
	board.game.roll()

	var resumed := _board("backgammon", 0)
	resumed.series = NardMatch.load(board.save()).value
	resumed.viewer = Nard.BLACK
	equal([resumed.game.rules.preset, resumed.game.state_hash()], ["plakoto", board.game.state_hash()])
	await _lose(resumed)
	check(_part(resumed, "Result").text.begins_with("Вы проиграли матч"))
	equal(resumed.view.buttons, [])

	board.series = NardMatch.load(resumed.save()).value
	equal([board.game.outcome.winner, board.series.games.size()], [Nard.BLACK, 2])


func test_a_single_game_has_no_match() -> void:
	var board := _board("tavla", 0)
	equal([board.series, NardGame.load(board.save()).value.save()], [null, board.game.save()])
	board.rules = "tavli"
	equal(board.series.score.length, 0)
	board.game = NardGame.create("tavla").value
	await _lose(board)
	equal([board.series, board.view.buttons], [null, []])


func test_a_match_of_ones_own_is_scored_before_the_game_says_that_it_is_over() -> void:
	var series: NardMatch = NardMatch.create("long-nardy", 5).value
	var game: NardGame = series.next_game().value
	var board := _board("nard", 0)
	board.series = series
	var scores := []
	game.game_over.connect(func(_outcome: NardOutcome) -> void: scores.append(series.score.black))
	await _lose(board)
	board.next_game()
	equal([scores, board.series, board.game], [[2], series, series.next_game().value])


func test_a_session_keeps_its_players_and_settings_and_a_game_takes_the_boards() -> void:
	var board := _board("nard", 0)
	var setup := {"white": "novice", "black_name": "Ани", "settings": {"one_tap": false}}
	board.session = NardSession.create(setup).value
	equal(
		[board.white_player, board.black_player, board.one_tap, board.viewer], ["novice", "person", false, Nard.BLACK]
	)
	board.rules = "fevga"
	equal([board.view.preset, board.view.players[0].level, board.session.settings.one_tap], ["fevga", "novice", false])


func test_the_words_follow_the_locale_until_some_are_chosen() -> void:
	var board := NardBoard.new()
	add_child(board)
	TranslationServer.set_locale("ru")
	await until(func() -> bool: return board.view.title == "Длинные нарды")
	board.words = NardWords.create("el")
	TranslationServer.set_locale("en")
	await get_tree().process_frame
	equal(board.words.language, "el")


func test_a_bot_of_ones_own_plays_and_waits_while_the_board_is_paused() -> void:
	var board := _board("long-nardy", 0)
	board.paused = true
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		board.set_bot(side, NardBot.create("random").value)
	await get_tree().create_timer(0.1).timeout
	equal(board.game.history_length, 0)
	board.paused = false
	await until(func() -> bool: return board.game.history_length > 12)
	board.set_bot(Nard.WHITE, null)
	await until(func() -> bool: return board.view.actor == "white")
