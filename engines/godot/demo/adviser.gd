extends RefCounted
## Asks the best bot what a person should do, on another thread.

## The best play, or else the key of the words for what to do about the cube; and the asker's chance of winning.
signal advised(play: NardPlay, verdict: String, chance: float)

var _bot: NardBot = NardBot.create("master").value
var _thought: NardThought
var _is_answering := false


## Offers the least that a bot would accept, and more after each refusal.
static func resign(game: NardGame) -> void:
	var judge: NardBot = NardBot.create("advanced").value
	var is_too_little := func(points: int, _sought: Variant) -> bool:
		var trial := game.duplicate()
		trial.resign(points)
		return judge.decide(trial).value != "accept"
	var least := range(1, game.rules.most_points).bsearch_custom(null, is_too_little)
	var declines := game.history.filter(func(entry: NardEntry) -> bool: return entry.name == "decline")
	game.resign(mini(least + 1 + declines.size(), game.rules.most_points))


func ask(game: NardGame) -> void:
	while game.undo().ok:
		pass
	drop()
	_is_answering = game.phase == Nard.PHASE_DOUBLE_OFFERED
	_thought = _bot.think_hint(game) if game.phase == Nard.PHASE_MOVE else _bot.think_cube_advice(game)
	_thought.finished.connect(_on_finished)


## Whether advice was asked for since the game last changed.
func is_asked() -> bool:
	return _thought != null


func drop() -> void:
	if _thought:
		_thought.finished.disconnect(_on_finished)
		_thought.cancel()
		_thought = null


func _on_finished(hint: NardResult) -> void:
	if not hint.ok:
		push_error(hint.message)
	elif not hint.value is NardCubeAdvice:
		advised.emit(hint.value[0].play, "", hint.value[0].win)
	elif _is_answering:
		var answer := "beaver" if hint.value.should_beaver else "take" if hint.value.should_take else "drop"
		advised.emit(null, "action-" + answer, hint.value.chances.lose)
	else:
		advised.emit(null, "action-double" if hint.value.should_double else "board-no-double", hint.value.chances.win)
