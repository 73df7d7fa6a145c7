extends "case.gd"
## The demo at a table of the real server, by simulated clicks.

const Player := preload("player.gd")
const Server := preload("server.gd")

var _player: Player


func _join(link: String) -> void:
	_player.find("link").text = link
	_player.find("link").text_changed.emit(link)
	await _player.press("sit")


func _open(options: Array) -> Server:
	var server := Server.new(options)
	add_child(server)
	_player = Player.new(self, 11)
	_player.do_everything_by_hand()
	await _player.choose_game("nard", "person")
	await _player.act()
	for button: String in ["menu", "menu-new-game", "confirm-new-game", "menu-join"]:
		await _player.press(button)
	return server


func test_a_whole_game_against_the_servers_bot() -> void:
	var server := await _open(["--table", "hypergammon cube=off", "--bot", "beginner", "--clock", "60", "600"])
	var own_save := _player.board.game.save()
	await _join(server.links.white)
	var board := _player.board
	while not board.view.result and faults.is_empty():
		await until(func() -> bool: return board.is_settled() and (board.view.actor or board.view.result))
		if not board.view.result:
			check(not _player.can_press("hint"))
			await _player.act()
	equal(_player.result(), board.words.result(board.game, Nard.WHITE))
	await _player.press("new-game")
	equal([board.game.rules.preset, _player.can_press("menu-play")], ["nard", true])
	equal(NardSession.load(FileAccess.get_file_as_string(Player.SAVE)).value.game.save(), own_save)


func test_bad_links_are_explained_and_a_match_can_be_left() -> void:
	var server := await _open(["--table", "tavli", "--length", "5"])
	await _join("my table")
	equal(_player.find("Fault").text, _player.board.words.text("menu-bad-link"))
	await _join(server.links.black + "0")
	await until(func() -> bool: return _player.demo.menu.visible)
	await _player.settle()
	equal(_player.find("Fault").text, "There is no table at this link")
	await _join(server.links.black.replace("ws:", "http:").replace("tables/", "#table="))
	await until(func() -> bool: return _player.line() == _player.board.words.text("board-waiting"))
	for button: String in ["menu", "leave", "confirm-leave"]:
		await _player.press(button)
	await until(func() -> bool: return _player.board.game.outcome != null)
	equal([_player.board.game.outcome.ending, _player.board.series.winner], [Nard.ENDING_ABANDONED, Nard.WHITE])
