extends "case.gd"
## NardSeat and its board, at tables of the real server.

const Server := preload("server.gd")


func _serve(options: Array) -> Server:
	var server := Server.new(options)
	add_child(server)
	return server


func _seat() -> NardSeat:
	var seat := NardSeat.new()
	seat.board = NardBoard.new()
	seat.board.animation_time = 0
	seat.board.one_tap = false
	add_child(seat.board)
	add_child(seat)
	return seat


func _sit(link: String) -> NardSeat:
	var seat := _seat()
	check(seat.join(link))
	return seat


func _is_online(seat: NardSeat) -> bool:
	return seat.is_online()


func _is_over(seat: NardSeat) -> bool:
	return seat.board.view.result != null and seat.board.view.result.last


## Does one thing on each board that is waiting for its person.
func _move(seats: Array) -> void:
	var can_move := func(seat: NardSeat) -> bool: return seat.session.view.wanted.type == "person"
	await until(func() -> bool: return seats.any(can_move) or _is_over(seats[0]))
	for seat: NardSeat in seats.filter(can_move):
		var steps := seat.board.game.legal_steps()
		var view := seat.session.view
		seat.session.send(
			"step %d %d" % [steps[0].origin, steps[0].die] if view.movable else "press " + view.buttons[0]
		)
	await get_tree().process_frame


func test_a_match_is_played_and_watched_through_a_crash() -> void:
	var server := _serve(["--table", "hypergammon scoring=single", "--length", "2"])
	var seats := ["white", "black", "spectator"].map(func(seat: String) -> NardSeat: return _sit(server.links[seat]))
	var watched: NardSeat = seats[2]
	await until(seats.all.bind(_is_online))
	await _move(seats)
	await until(func() -> bool: return watched.board.game.turn and watched.board.game.turn.steps.size() == 1)
	equal([seats[1].board.viewer, seats[1].session.settings.one_tap], [Nard.BLACK, false])
	server.crash()
	while not (_is_over(seats[0]) and _is_over(seats[1])) and faults.is_empty():
		await _move(seats)
	await until(seats.all.bind(_is_over))
	check(watched.board.series.games.size() > 1)
	equal(seats[1].client.series.save().value, watched.client.series.save().value)

	var first: String = seats[0].board.view.online.address
	for seat: NardSeat in seats.slice(0, 2):
		seat.board.press("rematch")
	await until(
		func() -> bool: return seats[0].board.view.online.address != first and seats.slice(0, 2).all(_is_online)
	)
	equal([seats[0].board.game.outcome, seats[0].board.series.games.size()], [null, 0])


func test_a_seat_stops_at_a_bad_link_and_can_be_taken_and_taken_back() -> void:
	var server := _serve(["--table", "long-nardy", "--bot", "beginner"])
	var causes := []
	var lost := _sit(server.links.white + "0")
	lost.stopped.connect(causes.append)
	await until(func() -> bool: return causes.size() == 1)
	refused(causes[0], Nard.REASON_NO_TABLE)
	check(not lost.join("my table") and lost.join(" %s.\n" % server.links.white))
	await _move([lost])
	var second := _sit(server.links.white)
	var notices := []
	second.noticed.connect(func(notice: NardNotice) -> void: notices.append(notice.name))
	await until(func() -> bool: return causes.size() == 2 and "synced" in notices)
	equal([causes[1], "warning" in notices, "elsewhere" in notices], [null, false, false])
	lost.board.press("play-here")
	await until(func() -> bool: return lost.is_online() and not second.is_online())


func test_the_queue_pairs_two_seats_and_an_invitation_brings_a_friend() -> void:
	var server := _serve(["--table", "nard"])
	var seats := [_seat(), _seat()]
	refused(seats[0].queue(server.address, {"rules": "chess"}), Nard.REASON_BAD_RULES)
	for seat: NardSeat in seats:
		check(seat.queue(server.address, {"rules": "tavli", "length": 5, "clock": {"turn_ms": 60000, "misses": 3}}).ok)
	await until(seats.all.bind(_is_online))
	equal([seats[0].client.seat + seats[1].client.seat, seats[0].client.terms.rotation], [1, "tavli"])
	var clocks: Label = seats[0].board.find_child("Score", true, false)
	await until(func() -> bool: return "0:59" in clocks.text)

	check(seats[0].invite(server.address, {"rules": "fevga"}).ok)
	await until(func() -> bool: return seats[0].session.view.online.invitation != null)
	check(seats[1].join(seats[0].session.view.online.invitation))
	await until(seats.all.bind(_is_online))
	equal([seats[1].client.seat, seats[1].board.game.rules.preset], [Nard.BLACK, "fevga"])


func test_a_refused_ticket_is_replaced() -> void:
	var secret := "a secret for this test alone, and long enough"
	OS.set_environment("NARD_SECRET", secret)
	var server := _serve(["--table", "nard"])
	OS.unset_environment("NARD_SECRET")
	var seat := _seat()
	seat.ticket = _ticket(secret, -600)
	seat.ticket_wanted.connect(func() -> void: seat.ticket = _ticket(secret, 600))
	seat.invite(server.address)
	await until(seat.is_online)
	equal(seat.session.view.players[0].name, "Ани")
	check(seat.ticket not in seat.session.save().value)


func _ticket(secret: String, lifetime: int) -> String:
	var encode := func(bytes: PackedByteArray) -> String:
		return Marshalls.raw_to_base64(bytes).replace("+", "-").replace("/", "_").rstrip("=")
	var claims := {"sub": "u1", "name": "Ани", "exp": int(Time.get_unix_time_from_system()) + lifetime}
	var parts := [{"alg": "HS256"}, claims].map(
		func(it: Dictionary) -> String: return encode.call(JSON.stringify(it).to_utf8_buffer())
	)
	var signed := ".".join(parts)
	var signature := Crypto.new().hmac_digest(
		HashingContext.HASH_SHA256, secret.to_utf8_buffer(), signed.to_utf8_buffer()
	)
	return signed + "." + encode.call(signature)
