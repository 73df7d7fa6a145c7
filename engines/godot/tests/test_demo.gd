extends "case.gd"
## The demo and its board, by simulated clicks.

const Player := preload("player.gd")

var _player: Player
var _game: NardGame:
	get:
		return _player.board.game


func _open(preset: String, opponent := "person", side := Nard.WHITE, length := 0) -> void:
	_player = Player.new(self, 11)
	_player.do_everything_by_hand()
	await _player.choose_game(preset, opponent, side, length)


func _set_up(rules: String, position: String, dice: Vector2i) -> void:
	await _open(rules)
	_player.board.game = rolled(rules, position, dice)
	await _player.settle()


## Waits out a bot's turn.
func _wait_for(side: Nard.Side) -> void:
	await until(func() -> bool: return _game.to_act != Nard.opponent(side) and _player.board.is_settled())
	await _player.settle()


func _play_out(person := Nard.NOBODY) -> void:
	while _game.outcome == null and faults.is_empty():
		if person != Nard.NOBODY:
			await _wait_for(person)
		if _game.outcome == null:
			var before := _game.state_hash()
			await _player.act()
			check(_game.state_hash() != before, "the clicks did nothing in %s" % _game)
	check(_game.outcome != null)
	check(_player.board.words.result(_game, person) in _player.result(), _player.result())


func test_a_whole_game_of_long_nardy_between_people() -> void:
	await _open("long-nardy")
	await _play_out()
	equal(_game.board.men(_game.outcome.winner)[Nard.OFF], Nard.MEN)
	await _player.press("next")
	equal([_game.phase, _player.board.series.games.size()], [Nard.PHASE_OPENING, 1])


func test_a_whole_match_of_nardshir_as_black_against_a_bot() -> void:
	await _open("nardshir", "beginner", Nard.BLACK, 1)
	await _play_out(Nard.BLACK)
	var told := _player.result()
	_player.restart()
	await _player.press("menu-continue")
	equal(_player.result(), told)
	await _player.press("new-game")
	check(_player.can_press("menu-play"))


func test_a_whole_game_of_nard_against_a_bot() -> void:
	await _open("nard", "random")
	await _play_out(Nard.WHITE)


func test_dragging_undoing_and_the_reason_for_a_refusal() -> void:
	await _set_up("long-nardy", "24:15/24:15/w", Vector2i(6, 5))
	var reasons := []
	_player.board.refused.connect(func(result: NardResult) -> void: reasons.append(result.reason))
	await _player.drag(24, 20)
	await _player.drag(24, 18)
	equal(str(_game.board), "24:14,18:1/24:15/w")
	await _player.click_point(24)
	equal(reasons, [Nard.REASON_NO_SUCH_DIE, Nard.REASON_HEAD_RULE])
	check("head" in _player.line())
	await _player.press("undo")
	await _player.click_point(24)
	await _player.click_point(13)
	equal(str(_game.board), "24:14,13:1/24:15/w")
	await _player.click_point(1, MOUSE_BUTTON_RIGHT)
	equal(_game.turn.steps.size(), 1)


func test_a_board_that_is_not_interactive_ignores_clicks() -> void:
	await _set_up("long-nardy", "24:15/24:15/w", Vector2i(6, 5))
	_player.board.interactive = false
	await _player.drag(24, 18)
	equal(_game.turn.steps.size(), 0)


func test_a_clients_board_asks_its_host() -> void:
	await _open("long-nardy")
	var host := rolled("long-nardy", "20:1,10:1/24:15/w", Vector2i(2, 1))
	var requests := []
	_player.board.game = host.view()
	_player.board.is_client = true
	_player.board.black_player = "remote"
	_player.board.requested.connect(func(side: Nard.Side, action: String) -> void: requests.append([side, action]))
	_game.undone.connect(func(..._step: Array) -> void: check(false, "the echo moved a man again"))
	await _player.drag(10, 9)
	await _player.drag(20, 18)
	await _player.press("done")
	equal([requests, _game.phase], [[[Nard.WHITE, "play 20/18 10/9"]], Nard.PHASE_MOVE])
	check(host.apply(Nard.WHITE, requests[0][1]).ok and _game.apply(Nard.WHITE, host.history[-1].action).ok)
	await _player.settle()
	equal([_game.state_hash(), _player.can_press("roll")], [host.state_hash(), false])


func test_steps_are_animated_over_several_frames() -> void:
	await _set_up("long-nardy", "24:15/24:15/w", Vector2i(6, 5))
	_player.board.animation_time = 1
	_game.play("24/13")
	await get_tree().process_frame
	await get_tree().process_frame
	check(not _player.board.is_settled())
	await _player.settle()
	check(_player.can_press("roll"))


func test_the_cube() -> void:
	await _open("backgammon")
	while not _game.can_double() and faults.is_empty():
		await _player.act()
	await _player.press("hint")
	await until(func() -> bool: return "Chance of winning" in _player.find("Line").text)
	await _player.press("double")
	var taker := _game.to_act
	await _player.press("take")
	equal([_game.cube.value, _game.cube.owner, _player.can_press("double")], [2, taker, false])


func test_a_dead_cube_is_not_offered() -> void:
	await _open("backgammon", "person", Nard.WHITE, 1)
	while not _game.can_double() and faults.is_empty():
		await _player.act()
	equal([_player.can_press("roll"), _player.can_press("double"), _player.can_press("hint")], [true, false, false])


func test_a_hint_taking_back_and_resigning() -> void:
	await _open("long-nardy", "beginner")
	while not _player.can_press("hint") and faults.is_empty():
		await _player.act()
		await _wait_for(Nard.WHITE)
	var before := _game.state_hash()
	_game.play(_game.legal_plays().value[0])
	await _wait_for(Nard.WHITE)
	await _player.press("take-back")
	equal(_game.state_hash(), before)
	await _player.press("hint")
	var chance := roundi(100 * NardBot.create("expert").value.hint(_game).value[0].win)
	await until(func() -> bool: return _player.line().ends_with("Chance of winning: %d%%" % chance))
	check(not _player.board.view.arrows.is_empty())
	await _player.press("menu")
	await _player.press("resign")
	equal([_game.phase, _player.can_press("resign-2"), _player.can_press("resign-3")], [Nard.PHASE_MOVE, true, false])
	await _player.press("resign-2")
	await _wait_for(Nard.WHITE)
	equal([_game.outcome.winner, _game.outcome.ending], [Nard.BLACK, Nard.ENDING_RESIGNED])


func test_a_match_in_progress_is_replaced_only_after_a_question() -> void:
	await _open("nard")
	await _player.act()
	for button: String in ["menu", "menu-new-game", "cancel", "menu", "menu-new-game"]:
		await _player.press(button)
	check(not _player.can_press("menu-play"))
	await _player.press("confirm-new-game")
	check(_player.can_press("menu-play"))


func test_the_second_half_of_a_double_tap_fires_no_other_button() -> void:
	await _open("backgammon")
	_player.board.session = NardSession.create({"rules": "backgammon", "position": "24:2,6:13/24:2,6:13/w"}).value
	await _player.settle()
	_player.find("double").pressed.emit()
	_player.find("drop").pressed.emit()
	equal(_game.phase, Nard.PHASE_DOUBLE_OFFERED)


func test_saving_in_mid_turn_and_resuming() -> void:
	await _open("todas-tablas", "person", Nard.BLACK, 5)
	for _action in 3:
		await _player.act()
	equal(_game.turn.steps.size(), 1)
	var saved := _game.save()
	_player.restart()
	await _player.press("menu-continue")
	equal([_game.save(), _player.board.viewer, _game.score.length], [saved, Nard.BLACK, 5])
	equal(_player.board.one_tap, false)


func test_a_failed_save_says_so_and_leaves_no_draft() -> void:
	await _open("nard")
	_player.demo.save_path = "user://folder"
	DirAccess.make_dir_recursive_absolute("user://folder/full")
	await _player.act()
	check("not be saved" in _player.line())
	var folder := DirAccess.open("user://")
	folder.include_hidden = true
	check(not ".tmp" in " ".join(folder.get_files()))


func test_a_save_of_version_1_opens_and_a_damaged_one_is_set_aside() -> void:
	await _open("nard")
	var golden := FileAccess.get_file_as_string("res://tests/demo-save-1.json")
	for text: String in [golden.left(200), "[]", golden.replace("24/13", "24/12")]:
		await _restart_with(Player.SAVE, text)
		equal(_player.find("Fault").text, "The saved game cannot be opened")
		equal(FileAccess.get_file_as_string(Player.SAVE + ".unread"), text)
	await _restart_with(Player.SAVE, golden)
	equal([str(_game.board), _game.score.length], ["24:14,13:1/24:15/b", 7])
	equal([_player.board.white_player, _player.board.viewer], ["expert", Nard.BLACK])


func test_settings_of_version_1_open_and_damaged_ones_give_the_defaults() -> void:
	await _open("nard")
	for text: String in ["{", "[]", '{"language": 7, "skin": "oak", "one-tap": "no"}']:
		await _restart_with(Player.SETTINGS, text)
		equal([_player.board.words.language, _player.demo.settings.skin, _player.board.one_tap], ["en", "walnut", true])
	await _restart_with(Player.SETTINGS, FileAccess.get_file_as_string("res://tests/demo-settings-1.json"))
	equal([_player.board.words.language, _player.demo.settings.skin, _player.board.one_tap], ["fa", "midnight", false])


func _restart_with(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	_player.restart()
	await _player.settle()
