extends "demo.gd"
## The demo, which can also play at an online table. While it does, its own match waits in its save.

var seat := NardSeat.new()

var _is_at_table := false
var _link := ""
var _ticker := Timer.new()


func _ready() -> void:
	seat.board = board
	add_child(seat)
	seat.changed.connect(_refresh)
	seat.noticed.connect(_on_noticed)
	seat.stopped.connect(_on_stopped)
	add_child(_ticker)
	_ticker.timeout.connect(_refresh)
	super()


func start(rules: Variant, length: int, level: String, side: Nard.Side) -> void:
	_stand_up()
	super(rules, length, level, side)


## Takes a link that `nard serve` printed, or one that the browser game made.
func join(link: String) -> void:
	_save()
	_link = link
	var from_browser := RegEx.create_from_string(r"^\s*http(s?://[^#?]*/)[^/#]*#table=(\w+)\s*$")
	if not seat.join(from_browser.sub(link, "ws${1}tables/$2")):
		menu.open(_build_join.bind(board.words.text("menu-bad-link")))
	elif seat.client.fault == null:
		_is_at_table = true
		menu.can_leave = true
		_adviser.drop()
		_ticker.start(0.5)
		menu.hide()


func _stand_up() -> void:
	seat.leave()
	_is_at_table = false
	menu.can_leave = false
	_ticker.stop()


## Goes back to the demo's own match.
func _go_home() -> void:
	_stand_up()
	_is_begun = false
	_begin(NardMatch.create(NardRules.menu()[0], 0, dice_source).value, "person", Nard.WHITE)
	_resume()


func _on_stopped(cause: NardResult) -> void:
	_go_home()
	menu.open(_build_join.bind(board.words.refusal(cause) if cause else board.words.text("menu-seat-taken")))


func _on_noticed(notice: NardNotice) -> void:
	if notice.name == "warning":
		board.show_notice(board.words.text("board-other-device"))
	elif notice.name == "refused":
		board.show_notice(board.words.refusal(notice.error))


func _obey(command: String) -> void:
	match command:
		"join":
			menu.open(_build_join.bind(""))
		"leave" when _is_playing():
			menu.open(_build_leave)
		"leave":
			_go_home()
		"resign" when _is_at_table:
			_ask("resign %d" % _least_offer())
		"next-game" when _is_at_table:
			if seat.client.outcome:
				_go_home()
			else:
				seat.next_game()
		_:
			super(command)


func _ask(action: String) -> void:
	menu.hide()
	var result := seat.act(action)
	if not result.ok:
		board.show_notice(board.words.refusal(result))


## The fewest points that a good opponent would accept.
func _least_offer() -> int:
	var judge: NardBot = NardBot.create("advanced").value
	var is_too_little := func(points: int, _sought: Variant) -> bool:
		var trial := seat.client.game
		trial.resign(points, seat.client.seat)
		return judge.decide(trial).value != "accept"
	return range(1, seat.client.game.rules.most_points).bsearch_custom(null, is_too_little) + 1


func _is_playing() -> bool:
	return _is_at_table and seat.is_online() and seat.client.seat != Nard.NOBODY and seat.client.outcome == null


func _toggle_menu() -> void:
	if not _is_at_table:
		super()
	elif menu.visible:
		menu.hide()
	else:
		menu.show_pause(board.game.rules, _is_playing() and board.game.resignation == 0)


func _is_person(side: Nard.Side) -> bool:
	return side != Nard.NOBODY and side == seat.client.seat if _is_at_table else super(side)


func _names() -> Array[String]:
	if not _is_at_table:
		return super()
	var names: Array[String] = []
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		var key := "board-you" if _is_person(side) else "menu-opponent"
		names.append(
			board.words.text("side-" + Look.SIDES[side] if seat.client.seat == Nard.NOBODY else key) + _time(side)
		)
	return names


func _time(side: Nard.Side) -> String:
	var left := seat.client.time_left(side, Time.get_ticks_msec())
	if left == null:
		return ""
	var seconds := ceili(left.reserve_ms / 1000.0)
	return " %d:%02d" % [floori(seconds / 60.0), seconds % 60]


func _refresh() -> void:
	if _is_at_table and seat.client.terms:
		series = seat.client.series
	super()
	if _is_at_table and seat.client.outcome:
		screen.find_child("next-game", false, false).text = board.words.text("menu-new-game")


func _status() -> String:
	if not _is_at_table:
		return super()
	var client := seat.client
	if client.outcome == null and not (seat.is_online() and client.terms):
		return board.words.text("board-connecting")
	if client.outcome == null and board.game.phase == Nard.PHASE_OPENING:
		return board.words.text("board-waiting")
	if series.winner != Nard.NOBODY:
		var winner := "you" if _is_person(series.winner) else "opponent"
		return board.words.text("result-match", {"winner": Look.SIDES[series.winner] if client.seat < 0 else winner})
	if board.game.outcome:
		return ""
	return board.words.text("board-your-turn" if _is_person(board.game.to_act) else "board-thinking")


## A hint would be cheating, and a turn that the opponent has seen cannot be taken back.
func _refresh_buttons() -> void:
	super()
	if _is_at_table:
		screen.buttons["hint"].disabled = true
		screen.buttons["take-back"].disabled = true


func _in_progress() -> NardGame:
	if not _is_at_table:
		return super()
	return null if seat.client.outcome else seat.client.game


func _save() -> void:
	if not _is_at_table:
		super()


func _build_join(column: Control, fault: String) -> void:
	Look.label(column, board.words.text("menu-join"), "Title")
	Look.label(column, board.words.text("menu-link"))
	var field: LineEdit = Look.target(column, "link", LineEdit.new())
	field.text = _link
	field.placeholder_text = "ws://…"
	field.layout_direction = LAYOUT_DIRECTION_LTR
	field.text_direction = TEXT_DIRECTION_LTR
	field.select_all_on_focus = true
	field.text_changed.connect(func(text: String) -> void: _link = text)
	field.text_submitted.connect(join)
	field.grab_focus.call_deferred()
	if fault:
		Look.label(column, fault).name = "Fault"
	var row := Look.add(column, HBoxContainer.new())
	Look.button(row, "menu-back", board.words.text("menu-back"), menu.show_games)
	Look.button(row, "sit", board.words.text("menu-play"), func() -> void: join(_link), true)
	column.set_meta("is_short", true)


func _build_leave(column: Control) -> void:
	Look.label(column, board.words.text("menu-really-leave"), "Title")
	Look.button(column, "really-leave", board.words.text("action-abandon"), _ask.bind("abandon"))
	Look.button(column, "menu-continue", board.words.text("menu-continue"), menu.hide, true)
	column.set_meta("is_short", true)
