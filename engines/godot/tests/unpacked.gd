extends SceneTree
## Run by unpacked.sh, in a project that holds nothing but the addon.


func _initialize() -> void:
	var board := NardBoard.new()
	board.animation_time = 0
	board.white_player = "beginner"
	board.black_player = "advanced"
	board.game = NardGame.create("long-nardy", 1).value
	root.add_child(board)
	for _turn in 10:
		await board.game.turn_ended
	await process_frame
	board.game = NardGame.load(board.game.save()).value
	var outcome: NardOutcome = await board.game.game_over
	print(outcome)
	if board.game.board.men(outcome.winner)[Nard.OFF] == Nard.MEN:
		print("PASSED")
	# Quitting in the middle of a long search must neither hang nor crash.
	var game: NardGame = NardGame.create("backgammon", 1).value
	game.roll()
	NardBot.create("master").value.with_budget(1 << 50).value.think_hint(game)
	quit()
