extends SceneTree
## Run by screenshots.sh: the menu, and each kind of game in its middle, with a man picked or a hint shown.

const Player := preload("player.gd")

var _bot: NardBot = NardBot.create("advanced").value


func _initialize() -> void:
	OS.low_processor_usage_mode = false
	await process_frame
	var player := Player.new(root, 4)
	await _shoot(player, "menu")

	await _reach(player, "long-nardy", func(game: NardGame) -> bool: return game.history.size() > 36)
	await player.click_point(player.board.game.legal_steps()[0].origin)
	await _shoot(player, "long-nardy")

	await _reach(player, "nard", _has_pins_and_a_shared_point)
	await _shoot(player, "nard")

	await _reach(
		player,
		"backgammon",
		func(game: NardGame) -> bool: return game.history.size() in range(9, 30) and "bar" in str(game.board)
	)
	await player.press("Hint")
	while "wins" not in player.find("Status").text:
		await process_frame
	await _shoot(player, "backgammon")

	await _reach(player, "nardshir", func(game: NardGame) -> bool: return game.board.men(Nard.WHITE)[Nard.OFF] > 3)
	await player.act()
	await player.click_point(player.board.game.legal_steps()[0].origin)
	await player.click_point(24)
	await _shoot(player, "nardshir")

	# Here, since headless Godot has no clipboard.
	await player.press("Copy record")
	var record: NardRecord = NardRecord.parse(DisplayServer.clipboard_get()).value
	if record.games[0].game.position.equals(player.board.game.position):
		print("PASSED")
	quit()


## Has bots play one game after another until White has dice to play in one that `is_wanted`.
func _reach(player: Player, preset: String, is_wanted: Callable) -> void:
	var game: NardGame
	while game == null or game.outcome:
		player.demo.dice_source += 1
		player.demo.start(NardRules.parse(preset).value, 0, "advanced", Nard.WHITE)
		game = player.board.game
		while _bot.act(game).ok:
			if game.to_act == Nard.WHITE and game.legal_steps().size() > 2 and is_wanted.call(game):
				break
	await player.settle()
	player.board.show_notice("")


func _has_pins_and_a_shared_point(game: NardGame) -> bool:
	var pins := 0
	var shared := 0
	for cell in game.board.cells:
		pins |= 0 if cell.pinned == Nard.NOBODY else 1 << cell.pinned
		shared += int(cell.pinned == Nard.NOBODY and cell.white > 0 and cell.black > 0)
	return pins == 3 and shared > 0


func _shoot(player: Player, title: String) -> void:
	await player.settle()
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0].path_join("godot-%s.png" % title))
