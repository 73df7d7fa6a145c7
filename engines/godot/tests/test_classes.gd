extends "case.gd"
## What the corpus does not reach.

const BACKGAMMON_ID := "4HPwATDgc/ABMA"


func test_rules() -> void:
	var rules: NardRules = NardRules.parse("Long-Nardy  first-turn=any").value
	equal([str(rules), rules.preset, rules.title], ["long-nardy first-turn=any", "long-nardy", "Long Nardy"])
	equal([rules.contact, rules.cube, rules.most_points], [Nard.CONTACT_BLOCK, false, 2])
	equal(rules.options["first-turn"], "any")
	check("end-of-turn" in NardRules.option_values("block"))
	check(NardRules.option_summary("head").length() > 10)
	equal([rules.cell(Nard.BLACK, 24), rules.point(Nard.BLACK, 12)], [12, 24])
	check(NardRules.presets().any(func(each: NardRules) -> bool: return each.preset == "backgammon"))
	check(rules.equals(NardGame.create(rules).value.rules) and not rules.equals(NardRules.parse(rules.preset).value))


func test_positions() -> void:
	var pinned: NardPosition = NardPosition.parse("24:14,7:p/24:14,18:1/b", "nard").value
	var cell := pinned.cells[pinned.rules.cell(Nard.WHITE, 7) - 1]
	equal([cell.white, cell.black, cell.pinned], [1, 1, Nard.WHITE])
	equal([Array(pinned.pinned(Nard.WHITE)), Array(pinned.pinned(Nard.BLACK))], [[7], []])
	var built := NardPosition.from_men("nard", pinned.men(Nard.WHITE), pinned.men(Nard.BLACK), Nard.BLACK, [7])
	check(pinned.equals(built.value))
	equal(pinned.with_to_move(Nard.WHITE).value.to_move, Nard.WHITE)
	refused(pinned.with_rules("backgammon"), Nard.REASON_BAD_POSITION)
	var start: NardPosition = NardRules.parse("long-nardy").value.start
	var play: NardPlay = start.legal_plays(Vector2i(6, 5)).value[0]
	equal([str(play), str(play.result), play.is_pass], ["24/13", "24:14,13:1/24:15/b", false])
	check(play.equals(start.read_play(Vector2i(6, 5), "24/19 19/13").value))
	equal(start.legal_steps(Vector2i(6, 5)).value.map(str), ["24/18", "24/19"])
	equal(start.perft(1).value, 22)
	check("O15" in start.diagram(Nard.WHITE))


func test_a_turn_outside_a_game() -> void:
	var turn: NardTurn = NardTurn.create(NardRules.parse("long-nardy").value.start, Vector2i(6, 5)).value
	equal([turn.legal_steps().size(), turn.routes(24).value.size()], [2, 3])
	turn.step(24, 6)
	refused(turn.finish(), Nard.REASON_MUST_USE_BOTH_DICE)
	equal(Array(turn.dice_left), [5])
	turn.undo()
	turn.move_man(24, 13)
	equal([turn.is_complete, str(turn.finish().value)], [true, "24/13"])


func test_a_client_follows_a_host_and_checks_its_dice() -> void:
	var host: NardGame = NardGame.create("backgammon").value
	host.add_entropy(Nard.BLACK, "salt".to_utf8_buffer())
	var client: NardGame = NardGame.load(host.view().save()).value
	equal([client.secret(), client.entropy(Nard.BLACK).get_string_from_utf8()], ["", "salt"])
	host.acted.connect(
		func(sent: NardEntry) -> void:
			var entry: NardEntry = NardEntry.parse(str(sent)).value
			check(client.apply(entry.side, entry.action).ok)
	)
	var bot: NardBot = NardBot.create("beginner").value
	while bot.act(host).ok:
		equal(client.state_hash(), host.state_hash())
	check(client.outcome != null and client.verify_dice(host.secret()).ok)
	refused(client.verify_dice("0".repeat(64)), Nard.REASON_DICE_MISMATCH)
	equal(NardGame.create("nard", host.secret()).value.commitment, client.commitment)
	equal(host.replay(3).value.history.map(str), host.history.slice(0, 3).map(str))


func test_a_match_becomes_a_record_and_comes_back() -> void:
	var series: NardMatch = NardMatch.create("long-nardy-sport", 3, 5).value
	var bot: NardBot = NardBot.create("beginner").value
	while series.winner == Nard.NOBODY:
		var game: NardGame = series.next_game().value
		while bot.act(game).ok:
			pass
		check(series.record(game).ok)
	equal(series.view().games[0].secret(), "")
	var written: NardRecord = NardRecord.from_match(series.duplicate()).value
	written.set_player(Nard.WHITE, "Белые")
	var record: NardRecord = NardRecord.read(written.to_mat().value.to_utf16_buffer(), "utf-16le").value
	equal([record.player(Nard.WHITE), record.length, record.problems.size()], ["Белые", 3, 0])
	equal(str(record.to_match().value.score), str(series.score))
	equal(str(record.games[0].game.position), str(series.games[0].position))
	equal(record.games[0].outcome.points, series.games[0].outcome.points)


func test_a_fault_in_a_record_is_a_problem_with_its_line() -> void:
	var game: NardGame = NardGame.create("backgammon", "supplied").value
	game.throw_opening_with(Vector2i(6, 5))
	game.play("24/13")
	var text: String = NardRecord.from_game(game).value.to_mat().value.replace("65:", "21:")
	text = '; [Event "Final"]\n' + text
	var record: NardRecord = NardRecord.parse(text).value
	var problem := record.problems[0]
	equal([record.games[0].is_whole, record.tags], [false, [PackedStringArray(["Event", "Final"])]])
	check("21:" in text.split("\n")[problem.line - 1] and problem.reason != Nard.REASON_NONE)
	refused(NardRecord.read([]), Nard.REASON_BAD_RECORD)


func test_ids_and_pictures() -> void:
	var start: NardPosition = NardPosition.from_gnubg_id(BACKGAMMON_ID, "backgammon").value
	equal(start.gnubg_id().value, BACKGAMMON_ID)
	var game := rolled("backgammon", str(start), Vector2i(6, 5))
	var situation := game.situation()
	equal(situation.gnubg_id().value, BACKGAMMON_ID + ":" + situation.match_id().value)
	var read: NardSituation = NardSituation.parse(situation.xgid().value).value
	check(read.position.equals(start) and read.dice == Vector2i(6, 5))
	var picture: String = situation.svg(Nard.BLACK, game.legal_plays().value[0], "<b>").value
	check("&lt;b&gt;" in picture)
	for svg: String in [picture, game.svg(), start.svg(), NardSituation.create(start).value.svg(Nard.WHITE).value]:
		equal(Image.new().load_svg_from_string(svg), OK)
