extends SceneTree
## Run by unpacked.sh, in a project that holds nothing but the addon.


func _initialize() -> void:
	var board := NardBoard.new()
	board.animation_time = 0
	board.white_player = "beginner"
	board.black_player = "advanced"
	board.game = NardGame.create("long-nardy", 1).value
	root.add_child(board)
	var outcome: NardOutcome = await board.game.game_over
	print(outcome)
	if board.game.board.counts(outcome.winner)[Nard.OFF] == Nard.MEN:
		print("PASSED")
	quit()
