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
				check(_bot(level).act(game).ok)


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
	equal(bot.cube_advice(lost).value.take, false)
	equal((await bot.think_cube_advice(lost).finished).value.take, false)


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
	refused(bot.with_net([1, 2, 3]), Nard.REASON_BAD_NET)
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
	var game: NardGame = NardGame.create(NardRules.presets()[number % 6], number).value
	var steps := []
	game.stepped.connect(func(_side: int, step: NardStep, _board: NardPosition) -> void: steps.append(str(step)))
	while bot.act(game).ok:
		game.step(99, 1)
	return [NardGame.load(game.save()).value.state_hash(), str(game.outcome), steps]
