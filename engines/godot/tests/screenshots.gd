extends SceneTree
## Run by screenshots.sh: each kind of game in its middle, and the menus, in several shapes, languages and skins.

const Player := preload("player.gd")
const SHAPES := {
	"portrait": Player.PHONE,
	"tall": Vector2i(576, 1280),
	"low": Vector2i(1280, 468),
	"landscape": Vector2i(1280, 718),
	"desktop": Player.DESKTOP,
}

var _bot: NardBot = NardBot.create("advanced").value
var _player: Player


func _initialize() -> void:
	# Only the frames that are kept are drawn, as a virtual screen is slow.
	RenderingServer.render_loop_enabled = false
	await process_frame
	for shape: String in SHAPES:
		_player = Player.new(root, 4, SHAPES[shape])
		if shape == "low":
			_player.demo.screen.dp_across = 293
			root.size_changed.emit()
		root.position = Vector2i.ZERO
		await _shoot_each_look(shape + "-games")
		await _shoot_games(shape)
		for page: String in ["menu", "menu-how-to-play", "menu-back", "menu-settings"]:
			await _player.press(page)
			if page != "menu-back":
				await _shoot_each_look("%s-%s" % [shape, page.trim_prefix("menu-")])
		if shape != "desktop":
			_player.demo.free()

	# Here, since headless Godot has no clipboard.
	await _player.press("menu-back")
	await _player.press("menu-copy-record")
	var record: NardRecord = NardRecord.parse(DisplayServer.clipboard_get()).value
	if record.games[0].game.position.equals(_player.board.game.position):
		print("PASSED")
	quit()


func _shoot_games(shape: String) -> void:
	await _reach(
		"backgammon", func(game: NardGame) -> bool: return game.history.size() > 9 and "bar" in str(game.board)
	)
	await _shoot_each_look(shape + "-hit", _ask_for_hint)
	await _reach("plakoto", func(game: NardGame) -> bool: return game.board.cells.any(_is_pinned))
	await _shoot_each_look(shape + "-pin", func() -> void: await _player.click_point(_idle_point()))
	await _reach("long-nardy", func(game: NardGame) -> bool: return game.history.size() > 36)
	await _player.click_point(_player.board.game.legal_steps()[0].origin)
	await _shoot_each_look(shape + "-block")
	_player.board.press("resign")
	await _shoot_each_look(shape + "-resign")
	_player.board.press("cancel")
	_player.board.game.forfeit(Nard.BLACK)
	await _shoot_each_look(shape + "-result")


## Has bots play one game after another until White has dice to play in one that `is_wanted`.
func _reach(preset: String, is_wanted: Callable) -> void:
	var game: NardGame
	while game == null or game.outcome:
		_player.demo.dice_seed += 1
		_player.demo.start(preset, 5, "advanced", "white")
		game = _player.board.game
		while _bot.act(game).ok:
			if (
				game.to_act == Nard.WHITE
				and game.legal_steps().size() > 2
				and not game.is_forced()
				and is_wanted.call(game)
			):
				break
	await _player.settle()


func _is_pinned(cell: NardCell) -> bool:
	return cell.pinned == Nard.WHITE


## A point on which a tap is refused for a reason of the rules.
func _idle_point() -> int:
	var reasons := range(25).map(func(point: int) -> int: return _player.board.game.tap_route(point).reason)
	return maxi(reasons.find(Nard.REASON_PINNED), 0)


func _ask_for_hint() -> void:
	if _player.can_press("hint"):
		await _player.press("hint")
	while _player.board.view.wanted.type == "advice":
		await process_frame


func _shoot_each_look(title: String, prepare := Callable()) -> void:
	for language: String in ["en", "ru", "fa"]:
		for skin: String in ["walnut", "midnight"]:
			var file := "%s-%s-%s" % [title, language, skin]
			var patterns := Array(OS.get_cmdline_user_args()).slice(1)
			if patterns and not patterns.any(file.match):
				continue
			_player.demo.settings.language = language
			_player.demo.settings.change(skin, "skin")
			if prepare:
				await prepare.call()
			await _player.settle()
			RenderingServer.force_draw()
			root.get_texture().get_image().save_jpg(OS.get_cmdline_user_args()[0].path_join(file + ".jpg"), 0.9)
