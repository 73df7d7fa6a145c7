extends "case.gd"

const MIDDLE_GAME := "24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5/w"


func _bot(level: String) -> NardBot:
	return NardBot.create(level, 1).value


## A bot that would think for far longer than any test, about the game that `_busy_game` gives.
func _slow_bot() -> NardBot:
	return _bot("master").with_budget(1 << 50).value


func _busy_game() -> NardGame:
	return rolled("backgammon", MIDDLE_GAME, Vector2i(2, 1))


func test_every_level_plays_legally_in_every_game() -> void:
	for rules in NardRules.presets():
		for level in NardBot.levels():
			var game: NardGame = NardGame.create(rules, 2).value
			for _action in 6:
				check(_bot(level).with_budget(30000).value.act(game).ok)


func test_skill_is_a_scale_with_the_levels_on_it() -> void:
	var between: NardBot = _bot("novice").with_skill(0.3).value.with_resigning().value
	equal([_bot("novice").skill, between.skill, between.level, between.resigns], [0.1, 0.3, "casual", true])
	check(not between.with_skill(NAN).ok)


func test_advice() -> void:
	var bot := _bot("advanced")
	var game := _busy_game()
	var ranking: Array[NardRanked] = bot.rank(game.position, game.dice).value
	equal(ranking.size(), game.legal_plays().value.size())
	check(ranking[0].equity > ranking[-1].equity and ranking[0].win == ranking[0].chances.win)
	check(ranking[0].play.equals(bot.choose(game.position, game.dice).value))
	equal(bot.decide(game).value, "play %s" % bot.hint(game).value[0].play)
	var won: NardChances = bot.evaluate(NardPosition.parse("-/24:15/w", "long-nardy").value).value
	equal([won.win, won.win_gammon, won.equity("long-nardy").value], [1.0, 1.0, 2.0])
	var level: float = bot.match_equity("backgammon", NardMatch.create("backgammon", 5).value.score).value
	check(absf(level - 0.5) < 0.01)
	var lost := rolled("backgammon", "6:14,5:1/1:1/w", Vector2i(6, 5))
	lost.play("6/off 5/off")
	lost.offer_double()
	equal(bot.cube_advice(lost).value.should_take, false)
	equal((await bot.think_cube_advice(lost).finished).value.should_take, false)


func test_advice_for_a_situation() -> void:
	var bot := _bot("expert")
	var race: NardPosition = NardPosition.parse("1:2/6:8/w", "backgammon").value
	var score: NardScore = NardScore.create(7, 2, 1).value
	var ours: NardSituation = NardSituation.create(race, null, Vector2i.ZERO, null, score).value
	equal([ours.score.white, bot.cube_advice_at(ours).value.should_take], [2, false])
	var cube: NardCube = NardCube.create(2, Nard.BLACK).value
	var theirs: NardSituation = NardSituation.create(race, null, Vector2i.ZERO, cube).value
	refused(bot.cube_advice_at(theirs), Nard.REASON_CUBE_NOT_OWNED)
	var thrown: NardSituation = NardSituation.create(race, "nardshir", Vector2i(2, 1)).value
	equal([thrown.rules.preset, str(bot.rank_at(thrown).value[0].play)], ["nardshir", "1/off(2)"])
	refused(
		NardSituation.create(race, null, Vector2i.ZERO, NardCube.create(3, Nard.NOBODY).value), Nard.REASON_BAD_POSITION
	)


func test_a_net_plays_its_own_game_only() -> void:
	var file := checkout_path("bot/tests/data/version-1.net")
	var net: NardNet = NardNet.from_bytes(FileAccess.get_file_as_bytes(file)).value
	var bot: NardBot = _bot("advanced").with_net(net).value
	equal([str(net.rules), net.games, bot.hint(_busy_game()).ok], ["backgammon", 6000, true])
	refused(bot.act(NardGame.create("nard").value), Nard.REASON_BAD_NET)


func test_thinking_gives_what_the_blocking_calls_give() -> void:
	var game := _busy_game()
	var before := game.save()
	var bot := _bot("expert")
	var decision: NardResult = await bot.think(game).finished
	var hint: NardResult = await bot.think_hint(game).finished
	equal(decision.value, bot.decide(game).value)
	equal(hint.value.map(str), bot.hint(game).value.map(str))
	equal(bot.think(game).wait().value, decision.value)
	equal(game.save(), before)


func test_frames_pass_while_a_bot_thinks_and_cancelling_gives_a_play() -> void:
	var game := _busy_game()
	var thought := _slow_bot().think_hint(game)
	for _frame in 5:
		await get_tree().process_frame
	check(not thought.is_done)
	thought.cancel()
	var hint: NardResult = await thought.finished
	check(game.play(hint.value[0].play).ok)


func test_a_deadline_ends_a_search() -> void:
	var bot: NardBot = _slow_bot().with_deadline(0.01).value
	equal([bot.level, bot.seed, bot.budget, bot.deadline], ["master", 1, 1 << 50, 0.01])
	check(bot.decide(_busy_game()).ok)


func test_refusals() -> void:
	var bot := _bot("advanced")
	var game := _busy_game()
	game.forfeit(Nard.WHITE)
	refused(NardBot.create("wizard"), Nard.REASON_BAD_ARGUMENT, "master")
	refused(NardNet.from_bytes([1, 2, 3]), Nard.REASON_BAD_NET)
	refused(bot.with_net(null), Nard.REASON_BAD_ARGUMENT, "NardNet")
	refused(bot.with_budget(-1), Nard.REASON_BAD_ARGUMENT)
	refused(bot.with_deadline(NAN), Nard.REASON_BAD_ARGUMENT)
	refused(bot.act(game), Nard.REASON_GAME_OVER)
	refused(await bot.think(game).finished, Nard.REASON_GAME_OVER)
	refused(await bot.think(null).finished, Nard.REASON_BAD_ARGUMENT, "NardGame")


func test_separate_games_on_many_threads() -> void:
	var bot := _bot("beginner")
	var threads: Array[Thread] = []
	for number in 16:
		threads.append(Thread.new())
		threads[number].start(_play_out.bind(bot, number))
	for number in threads.size():
		equal(threads[number].wait_to_finish(), _play_out(bot, number))


func _play_out(bot: NardBot, number: int) -> Array:
	var presets := NardRules.presets()
	var game: NardGame = NardGame.create(presets[number % presets.size()], number).value
	var steps := []
	game.stepped.connect(func(_side: int, step: NardStep, _board: NardPosition) -> void: steps.append(str(step)))
	while bot.act(game).ok:
		game.step(99, 1)
	return [NardGame.load(game.save()).value.state_hash(), str(game.outcome), steps]
