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
	equal(_part(board, "Notice").text, "Портес\nМатч до 3: Белые 0, Чёрные 0.")
	check(not _part(board, "next").visible)
	await _lose(board)
	check(_part(board, "Notice").text.ends_with("Белые 0, Чёрные 2."))
	check(_part(board, "next").visible)
	_part(board, "next").pressed.emit()
	board.game.roll()

	var resumed := _board("backgammon", 0)
	resumed.series = NardMatch.load(board.save()).value
	resumed.viewer = Nard.BLACK
	equal([resumed.game.rules.preset, resumed.game.state_hash()], ["plakoto", board.game.state_hash()])
	await _lose(resumed)
	check(_part(resumed, "Notice").text.ends_with("Вы проиграли матч"))
	check(not _part(resumed, "next").visible)

	board.series = NardMatch.load(resumed.save()).value
	equal([board.game.outcome.winner, board.series.games.size()], [Nard.BLACK, 2])


func test_a_single_game_has_no_match() -> void:
	var board := _board("tavla", 0)
	equal([board.series, board.save()], [null, board.game.save()])
	board.rules = "tavli"
	equal(board.series.score.length, 0)
	board.game = NardGame.create("tavla").value
	await _lose(board)
	equal([board.series, _part(board, "next").visible], [null, false])
