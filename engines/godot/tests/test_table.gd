extends "case.gd"
## NardHost and NardClient, with texts passed by hand.

var _host: NardHost
var _clients: Array[NardClient] = []
var _told: Array[Array] = [[], []]


func _seat() -> void:
	_host = NardHost.create("tavli", 2, 10000, 60000, 1).value
	for key: String in ["2", "3"]:
		_clients.append(NardClient.create(key.repeat(64)).value)
		_clients[-1].connect_to_host()
	_settle()


func _settle() -> void:
	for turn in 8:
		var sender := (turn % 2) as Nard.Side
		for text in _clients[sender].outgoing():
			for message in _host.receive(sender, text, 0):
				for place: int in [0, 1] if message.to == "everyone" else [sender]:
					_told[place].append_array(_clients[place].receive(message.text).value)


func _mover() -> NardClient:
	return _clients[int(_host.is_waiting_for(Nard.BLACK))]


func test_a_match_is_played_by_steps_across_a_restart() -> void:
	_seat()
	equal([_clients[1].seat, _clients[1].has_joined(Nard.WHITE)], [Nard.BLACK, true])
	equal([_clients[0].terms.rotation, _host.terms.length, _host.terms.clock.reserve_ms], ["tavli", 2, 60000])
	_host = NardHost.load(_host.save()).value
	_clients[0] = NardClient.load(_clients[0].save()).value
	while _host.outcome == null and faults.is_empty():
		var client := _mover()
		check(client.can_act)
		while client.game.legal_steps():
			var step := client.game.legal_steps()[0]
			client.step(step.origin, step.die)
		check((client.end_turn() if client.game.turn else client.act("roll")).ok)
		_settle()
	equal([_told[0][-1].name, _told[0][-1].outcome.winner], ["over", _host.series.winner])
	equal(_clients[1].series.save().value, _host.series.save().value)


func test_steps_and_time_are_seen() -> void:
	_seat()
	var mover := _mover()
	mover.act("roll")
	_settle()
	var step := _host.game.legal_steps()[0]
	mover.move_man(step.origin, step.target)
	mover.undo()
	_settle()
	var seen: NardNotice = _told[1 - mover.seat][-1]
	equal([seen.name, seen.side, str(seen.step)], ["undone", mover.seat, str(step)])
	equal([mover.time_left(mover.seat, 15000).reserve_ms, mover.is_waiting_for(mover.seat)], [55000, true])
	check(mover.is_present(Nard.opponent(mover.seat)))
	mover.receive(_host.disconnect_seat(Nard.opponent(mover.seat), 0)[0].text)
	check(not mover.is_present(Nard.opponent(mover.seat)))
	equal(_host.resume(0, 0).size(), 0)
	_host.resume(1000)
	equal(_host.deadline, 71000)
	equal(mover.receive(_host.tick(71000)[0].text).value[0].entry.name, "timeout")


func test_refusals_and_a_false_host_are_told() -> void:
	_seat()
	var fresh: NardClient = NardClient.create().value
	check(not (fresh.game or fresh.terms or fresh.fault or fresh.time_left(Nard.WHITE, 0)))
	refused(fresh.receive(_host.receive(Nard.NOBODY, "", 0)[0].text).value[0].error, Nard.REASON_BAD_MESSAGE)
	refused(NardHost.create("tavli", 2, -1), Nard.REASON_BAD_ARGUMENT, "-1")
	refused(NardClient.create("short"), Nard.REASON_BAD_ARGUMENT, "64")
	var text: String = _host.abandon(Nard.WHITE, 0).value[0].text
	refused(_clients[1].receive(text.replace(_host.game.secret(), "0".repeat(64))), Nard.REASON_DICE_MISMATCH)
	refused(_clients[1].fault, Nard.REASON_DICE_MISMATCH, "cannot be trusted")


func test_a_game_and_a_match_can_be_left() -> void:
	var series: NardMatch = NardMatch.create("backgammon", 7).value
	var games := [0, 1, 2].map(func(_index: int) -> NardGame: return series.next_game().value.duplicate())
	games[0].resign(2, Nard.BLACK)
	games[1].time_out(Nard.BLACK)
	games[2].abandon(Nard.BLACK)
	series.abandon(Nard.WHITE, games[0])
	equal([games[1].outcome.ending, games[2].outcome.ending], [Nard.ENDING_TIMED_OUT, Nard.ENDING_ABANDONED])
	equal([series.winner, series.games[0].history_length], [Nard.BLACK, 2])
