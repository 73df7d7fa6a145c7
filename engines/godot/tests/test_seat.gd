extends "case.gd"
## NardSeat and its board, at tables of the real server.

const Server := preload("server.gd")


func _serve(options: Array) -> Server:
	var server := Server.new(options)
	add_child(server)
	return server


func _sit(link: String) -> NardSeat:
	var seat := NardSeat.new()
	seat.board = NardBoard.new()
	seat.board.animation_time = 0
	seat.pause = 0
	add_child(seat.board)
	add_child(seat)
	check(seat.join(link))
	return seat


func _is_shown(seat: NardSeat) -> bool:
	return seat.client.game and seat.board.game.state_hash() == seat.client.game.state_hash()


## Does one thing on the board of the side to act, as a person's tap does.
func _move(seats: Array) -> void:
	var can_move := func(seat: NardSeat) -> bool: return seat.client.can_act and _is_shown(seat)
	await until(func() -> bool: return seats.any(can_move) or seats[0].client.outcome != null)
	for seat: NardSeat in seats.filter(can_move):
		var game := seat.board.game
		if game.legal_steps():
			game.step(game.legal_steps()[0].origin, game.legal_steps()[0].die)
		else:
			seat.board.requested.emit(game.to_act, "play %s" % game.turn.finish().value if game.turn else "roll")
	await get_tree().create_timer(0.02).timeout


func test_a_match_is_played_and_watched_through_a_crash() -> void:
	var server := _serve(["--table", "hypergammon scoring=single", "--length", "2"])
	var seats := ["white", "black", "spectator"].map(func(seat: String) -> NardSeat: return _sit(server.links[seat]))
	var watched: NardSeat = seats[2]
	await until(func() -> bool: return seats.all(_is_shown) and watched.board.game.turn != null)
	await _move(seats)
	await until(func() -> bool: return watched.board.game.turn.steps.size() == 1)
	equal([seats[1].board.viewer, seats[1].board.white_player, seats[1].board.black_player], [1, "remote", "person"])
	server.crash()
	while watched.client.outcome == null and faults.is_empty():
		await _move(seats)
	await until(func() -> bool: return seats.all(_is_shown) and seats[1].board.game.outcome != null)
	check(watched.client.series.games.size() > 1)
	equal(seats[1].client.series.save().value, watched.client.series.save().value)


func test_a_seat_stops_at_a_bad_link_and_when_it_is_taken() -> void:
	var server := _serve(["--table", "long-nardy", "--bot", "beginner"])
	var causes := []
	var lost := _sit(server.links.white + "0")
	lost.stopped.connect(causes.append)
	await until(func() -> bool: return causes.size() == 1)
	refused(causes[0], Nard.REASON_NO_TABLE)
	check(not lost.join("my table") and lost.join(" %s\n" % server.links.white))
	await _move([lost])
	var second := _sit(server.links.white)
	var notices := []
	second.noticed.connect(func(notice: NardNotice) -> void: notices.append(notice.name))
	await until(func() -> bool: return causes.size() == 2 and "synced" in notices)
	equal([causes[1], "warning" in notices], [null, false])
