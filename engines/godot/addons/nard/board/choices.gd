@tool
extends RefCounted
## What the person who is to act can do, and what the board does for him.


## The buttons that he could use now.
static func buttons(game: NardGame) -> Array[String]:
	var phase := game.phase
	var is_open := {
		"opening": phase == Nard.PHASE_OPENING,
		"roll": phase == Nard.PHASE_ROLL,
		"double": game.can_double() and not game.is_cube_dead(),
		"play": game.can_end_turn(),
		"undo": phase == Nard.PHASE_MOVE and not game.turn.steps.is_empty(),
		"take": phase == Nard.PHASE_DOUBLE_OFFERED,
		"drop": phase == Nard.PHASE_DOUBLE_OFFERED,
		"beaver": game.can_beaver(),
		"accept": phase == Nard.PHASE_RESIGNATION_OFFERED,
		"decline": phase == Nard.PHASE_RESIGNATION_OFFERED,
	}
	var open: Array[String] = []
	open.assign(is_open.keys().filter(func(choice: String) -> bool: return is_open[choice]))
	return open


## The action that the settings of `board` take for him now, or an empty text.
static func automatic(board: NardBoard) -> String:
	var game := board.game
	if game.phase != Nard.PHASE_MOVE:
		var open := buttons(game)
		return open[0] if board.auto_roll and open in [["opening"], ["roll"]] else ""
	var turn := game.turn
	var is_fresh := turn.steps.is_empty()
	var is_wanted := false
	if turn.is_complete:
		var has_won := turn.board.men(game.to_act)[Nard.OFF] == game.rules.men
		is_wanted = board.auto_pass if is_fresh else board.auto_finish and has_won
	elif is_fresh:
		var steps := turn.race_steps() if board.auto_bear_off else ([] as Array[NardStep])
		if steps.is_empty() and board.auto_forced and turn.is_forced():
			steps = turn.forced_steps()
		for step in steps:
			turn.step(step.origin, step.die)
		is_wanted = turn.is_complete
	return "play %s" % turn.finish().value if is_wanted else ""
