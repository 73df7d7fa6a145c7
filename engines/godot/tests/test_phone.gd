extends "case.gd"
## The demo on a phone, by simulated touch, and the settings of the board that make it fit for one.

const Player := preload("player.gd")
const SafeArea := preload("res://addons/nard/board/safe_area.gd")
const MOST_TAPS := 150

var _player: Player
var _game: NardGame:
	get:
		return _player.board.game


func _open(preset: String, opponent := "person", dice_seed := 11, length := 0) -> void:
	if _player:
		_player.demo.free()
	_player = Player.new(self, dice_seed, Player.PHONE)
	await _player.choose_game(preset, opponent, Nard.WHITE, length)


func _set_up(rules: String, position: String, dice: Vector2i) -> void:
	_player.board.game = rolled(rules, position, dice)
	await _player.settle()


func _is_waiting_for_white() -> bool:
	var board := _player.board
	return board.is_settled() and (_game.outcome or board.view.actor == "white")


## Plays White as a good bot would, with the taps that a person would use for each step.
func _play_by_taps() -> void:
	var bot: NardBot = NardBot.create("advanced").value
	while await until(_is_waiting_for_white) and _game.outcome == null and faults.is_empty():
		await _player.settle()
		var before := _game.history.size()
		if _game.phase != Nard.PHASE_MOVE:
			await _player.press(_player.board.view.buttons[0])
			continue
		await _make(bot.hint(_game).value[0].play.steps)
		if _game.history.size() == before:
			await _player.press("done")
		check(_game.history.size() > before, "the taps did nothing in %s" % _game)


## Makes the steps, each by a tap that means it or several of them, or else by a drag.
func _make(steps: Array[NardStep]) -> void:
	while steps:
		var made := _game.turn.steps.size()
		var counts := range(26).map(_count_meant.bind(steps.map(str)))
		if counts.max() > 0:
			await _player.click_point(counts.find(counts.max()))
		else:
			# A drag is one touch, but counts as the two taps that it stands for.
			await _player.drag(steps[0].origin, steps[0].target)
			_player.taps += 1
		if _game.turn == null or _game.to_act != Nard.WHITE or _game.turn.steps.size() == made:
			return
		for step: NardStep in _game.turn.steps.slice(made):
			steps.remove_at(maxi(steps.map(str).find(str(step)), 0))


## How many steps a tap on `point` would make, if all of them are among those `wanted`.
func _count_meant(point: int, wanted: Array) -> int:
	var route: NardRoute = _game.tap_route(point).value
	return (
		route.steps.size() if route and route.steps.all(func(step: NardStep) -> bool: return str(step) in wanted) else 0
	)


func test_a_whole_game_of_long_nardy_takes_few_taps() -> void:
	var counts := []
	for dice_seed in [1, 2, 3]:
		await _open("long-nardy", "casual", dice_seed)
		await _play_by_taps()
		counts.append(_player.taps)
		check(_player.taps < MOST_TAPS and _player.result().begins_with("You "), "%d taps" % _player.taps)
	print("     taps in each game, the menu's included: ", counts)


func test_tavli_plays_its_three_games_in_turn() -> void:
	await _open("tavli", "casual", 5, 7)
	for preset: String in ["portes", "plakoto", "fevga"]:
		equal(_game.rules.preset, preset)
		await _play_by_taps()
		await _player.press("next")
	equal(_player.board.series.games.size(), 3)


func test_the_menu_lists_every_game_and_starts_at_casual() -> void:
	_player = Player.new(self, 1, Player.PHONE)
	await _player.settle()
	var cards := _player.find("long-nardy").get_parent().get_parent().get_children()
	var listed := cards.map(func(card: Node) -> String: return card.get_child(0).name)
	listed.erase("tavli")
	equal(listed, Array(NardRules.menu()).map(func(rules: NardRules) -> String: return rules.preset))
	await _player.press("menu-play")
	equal(_player.board.black_player, "casual")


func test_the_board_fills_the_screen_with_large_targets_whichever_way_it_is_held_or_read() -> void:
	await _open("backgammon")
	for window: Vector2i in [Player.PHONE, Vector2i(1280, 720), Vector2i(1080, 2400), Vector2i(2400, 1080)]:
		get_window().size = window
		for preset: String in ["backgammon", "nardshir", "long-nardy"]:
			_player.demo.start(preset, 0, "person", "white" if preset == "long-nardy" else "black")
			await _player.press("roll")
			await until(func() -> bool: return _game.phase == Nard.PHASE_MOVE)
			await _player.settle()
			var places := _places()
			var covered: Rect2 = places.reduce(func(all: Rect2, place: Rect2) -> Rect2: return all.merge(place))
			var screen := _player.demo.get_rect()
			check(screen.grow(0.5).encloses(covered) and covered.get_area() > 0.65 * screen.get_area(), str(covered))
			for place: Rect2 in places + _buttons():
				check(minf(place.size.x, place.size.y) >= 43.99, "%s in %s" % [place, window])
			TranslationServer.set_locale("fa")
			_player.demo.settings.change("fa", "language")
			await _player.settle()
			equal(_places(), places)
			TranslationServer.set_locale("en")
			_player.demo.settings.change("en", "language")


func _places() -> Array:
	var board := _player.board
	return range(26).map(func(point: int) -> Rect2: return board.get_global_transform() * board.point_rect(0, point))


func _buttons() -> Array:
	var shown := _player.controls(_player.demo).filter(func(it: Control) -> bool: return it.is_visible_in_tree())
	var buttons := shown.filter(func(control: Control) -> bool: return control is BaseButton)
	return buttons.map(
		func(button: Control) -> Rect2: return button.get_global_transform() * Rect2(Vector2(), button.size)
	)


func test_a_notch_is_kept_clear() -> void:
	await _open("long-nardy")
	SafeArea.simulated = Rect2(0, 100, 720, 1120)
	await _player.settle()
	for place: Rect2 in _places() + _buttons():
		check(Rect2(0, 50, 360, 560).grow(0.5).encloses(place), str(place))
	SafeArea.simulated = Rect2()


func test_no_english_is_left_on_a_russian_screen() -> void:
	_player = Player.new(self, 3, Vector2i(1080, 2400))
	await _player.settle()
	await _player.select("language", 1)
	_check_for_english()
	await _player.choose_game("backgammon", "casual", Nard.WHITE, 3)
	while await until(_is_waiting_for_white) and _game.turn == null:
		await _player.press("roll")
	await _player.click_point(Nard.OFF)
	check(_player.board.view.line.warning)
	for button: String in ["hint", "menu", "menu-how-to-play", "menu-back", "menu-settings", "menu-back", "resign"]:
		_check_for_english()
		await _player.press(button)
	await _player.press("resign-3")
	await until(func() -> bool: return _game.outcome != null and _player.board.is_settled())
	check("Вы проиграли" in _player.result())
	_check_for_english()


func _check_for_english() -> void:
	for control: Control in _player.controls(_player.demo):
		if control.is_visible_in_tree() and (control is Label or control is Button):
			check(
				RegEx.create_from_string("[A-Za-z]").search(control.text + control.tooltip_text) == null, control.text
			)


func test_a_tap_moves_a_man_or_fetches_one_and_a_drag_still_works() -> void:
	await _open("backgammon")
	await _set_up("backgammon", "bar:1,13:2,8:12/6:14,15:1/w", Vector2i(3, 2))
	await _player.click_point(13)
	equal(_player.line(), "Enter your man from the bar first")
	await _player.click_point(Nard.BAR)
	await _player.click_point(11)
	equal(str(_game.turn.steps), "[bar/22, 13/11]")
	await _player.press("undo")
	await _player.drag(8, 6)
	equal(str(_game.turn.steps), "[bar/22, 8/6]")


func test_a_second_finger_does_not_end_a_drag() -> void:
	await _open("backgammon")
	await _set_up("backgammon", "13:2,8:13/24:15/w", Vector2i(3, 2))
	await _player.drag(13, 11, true)
	equal(str(_game.turn.steps), "[13/11]")


func test_the_choices_of_resigning_fit_a_low_phone_in_every_language() -> void:
	await _open("backgammon")
	get_window().size = Vector2i(1136, 600)
	await _set_up("backgammon", "24:2,8:13/24:2,8:13/w", Vector2i(3, 2))
	_player.board.press("resign")
	for language: String in NardWords.languages():
		_player.demo.settings.change(language, "language")
		await _player.settle()
		for button: Rect2 in _buttons():
			check(_player.demo.get_rect().grow(0.5).encloses(button), "%s in %s" % [button, language])


func test_each_setting_takes_its_own_kind_of_turn() -> void:
	await _open("long-nardy")
	_player.do_everything_by_hand()
	_player.board.auto_pass = false
	var turns := {
		"auto_forced": ["long-nardy", "24:15/24:15/w", Vector2i(6, 5)],
		"auto_pass": ["backgammon", "bar:1,13:14/6:15/w", Vector2i(6, 6)],
		"auto_bear_off": ["long-nardy", "6:5,5:5,4:5/6:15/w", Vector2i(2, 1)],
	}
	for setting: String in turns:
		for tried: String in turns:
			_player.board.set(tried, true)
			await _set_up(turns[setting][0], turns[setting][1], turns[setting][2])
			equal(_game.to_act, Nard.BLACK if tried == setting else Nard.WHITE, "%s with %s" % [setting, tried])
			_player.board.set(tried, false)
	for is_on: bool in [false, true]:
		_player.board.auto_finish = is_on
		await _set_up("long-nardy", "1:1/6:15/w", Vector2i(2, 1))
		await _player.drag(1, Nard.OFF)
		await _player.settle()
		equal(
			[_player.can_press("done"), _player.result()],
			[not is_on, "White wins by a mars: 2 points" if is_on else ""]
		)


func test_the_dice_wait_for_a_person_who_could_double_and_a_client_asks_once() -> void:
	await _open("backgammon")
	await _set_up("backgammon", "24:15/24:15/w", Vector2i(2, 1))
	_game.play("24/21")
	await _player.settle()
	check(_player.can_press("double") and _player.can_press("roll"))
	var requests := []
	_player.board.is_client = true
	_player.board.requested.connect(func(_side: Nard.Side, action: String) -> void: requests.append(action))
	var host: NardGame = NardGame.create("long-nardy", "supplied").value
	host.throw_opening_with(Vector2i(6, 1))
	_player.board.game = host.view()
	for _nudge in 3:
		await _player.settle()
		_player.board.interactive = true
	equal(requests, ["roll"])


func test_signals_and_sounds_come_as_things_land() -> void:
	await _open("backgammon")
	_player.do_everything_by_hand()
	_player.demo.settings.change(true, "sound")
	var board := _player.board
	var position: NardPosition = NardPosition.parse("13:2,8:13/6:14,15:1/w", "backgammon").value
	board.game = NardGame.from_position("backgammon", position).value
	await _player.settle()
	board.animation_time = 0.3
	var heard := []
	var speaker: AudioStreamPlayer = board.find_children("*", "AudioStreamPlayer", false, false)[0]
	for event: String in ["dice_thrown", "dice_landed", "man_landed", "man_hit"]:
		board.connect(event, func(..._about: Array) -> void: heard.append([event, speaker.stream]))
	_game.roll_with(Vector2i(3, 2))
	_game.step(13, 3)
	_game.step(13, 2)
	equal(heard.size(), 1)
	await _player.settle()
	var sounds := [board.dice_sound, board.dice_sound, board.hit_sound, board.hit_sound, board.move_sound]
	var events := ["dice_thrown", "dice_landed", "man_landed", "man_hit", "man_landed"]
	equal(heard, range(5).map(func(index: int) -> Array: return [events[index], sounds[index]]))
	check(sounds.all(func(sound: AudioStreamWAV) -> bool: return sound.data.count(0) < sound.data.size()))
	speaker.stop()


func test_a_turn_by_keyboard() -> void:
	await _open("backgammon")
	await _set_up("backgammon", "13:2,8:13/24:15/w", Vector2i(3, 2))
	await _player.type([KEY_RIGHT, KEY_RIGHT, KEY_ENTER, KEY_ESCAPE, KEY_2, KEY_BACKSPACE])
	equal([_game.turn.steps.size(), _player.demo.menu.visible], [0, false])
	await _player.type([KEY_RIGHT, KEY_ENTER, KEY_RIGHT, KEY_ENTER, KEY_3, KEY_SPACE])
	equal(_game.history[-1].action, "play 13/10 8/6")
	await _player.type([KEY_ESCAPE, KEY_ENTER, KEY_RIGHT, KEY_ENTER])
	equal(_game.phase, Nard.PHASE_DOUBLE_OFFERED)


func test_buttons_obey_the_theme_and_a_bare_skin_is_the_default() -> void:
	var board := NardBoard.new()
	board.skin = NardSkin.new()
	add_child(board)
	await board.settled
	var button: Button = board.get_child(0, true).find_child("roll", true, false)
	equal(button.get_theme_stylebox("normal").bg_color, board.skin.accent)
	board.skin.accent = Color.RED
	board.skin.emit_changed()
	await get_tree().process_frame
	equal(button.get_theme_stylebox("normal").bg_color, Color.RED)
	var theme := Theme.new()
	theme.set_stylebox("normal", "Button", StyleBoxEmpty.new())
	theme.set_font_size("font_size", "Button", 31)
	board.theme = theme
	await until(func() -> bool: return button.get_theme_stylebox("normal") is StyleBoxEmpty)
	equal(button.get_theme_font_size("font_size"), 31)


func test_words_from_a_script() -> void:
	var words := NardWords.create("ru_RU")
	var refusal := rolled("long-nardy", "24:14,18:1/24:15/w", Vector2i(6, 1)).tap_route(12)
	equal(refusal.facts, {"side": "white", "point": 18, "target": 12, "die": 6})
	equal(words.refusal(refusal), "Пункт 12 закрыт")
	equal(words.entry(NardEntry.parse("black roll 35").value), "Чёрные бросают 5-3")
	equal(words.text("result-match", {"winner": Nard.WHITE}), "Белые выиграли матч")
	refused(words.add("a = {"), Nard.REASON_BAD_ARGUMENT, "line 1")
	equal(words.text("points", {"points": 1.5}), "")
	reported("an int or a String")
