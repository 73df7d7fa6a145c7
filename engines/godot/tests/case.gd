extends Node
## What every test file extends.

const PATIENCE_SECONDS := 60


## Keeps what the engine prints, from any thread.
class Journal:
	extends Logger
	var lines: Array[String] = []
	var _errors: Array[String] = []
	var _lock := Mutex.new()

	func take_errors() -> Array[String]:
		_lock.lock()
		var taken := _errors
		_errors = []
		_lock.unlock()
		return taken

	func _log_message(message: String, _is_error: bool) -> void:
		_lock.lock()
		lines.append(message.strip_edges())
		_lock.unlock()

	func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		_lock.lock()
		_errors.append("%s %s (%s:%d)" % [code, rationale, file, line])
		_lock.unlock()


var journal: Journal
var faults: Array[String] = []
var checks := 0


func check(is_true: bool, claim := "a check failed") -> void:
	checks += 1
	if not is_true:
		var callers := get_stack().filter(func(frame: Dictionary) -> bool: return "test_" in frame.source)
		faults.append("line %s: %s" % [callers[0].line if callers else "?", claim])


func equal(got: Variant, expected: Variant, context := "") -> void:
	check(typeof(got) == typeof(expected) and got == expected, "%s got %s, not %s" % [context, got, expected])


func refused(result: NardResult, reason: Nard.Reason, words := "") -> void:
	equal([result.ok, result.reason, result.value], [false, reason, null], str(result))
	check(words.is_empty() or words in result.message, "%s lacks %s" % [result, words])


## Checks that the engine has just reported an error with these words.
func reported(words: String) -> void:
	var errors := "\n".join(journal.take_errors())
	check(words in errors and "panic" not in errors, "no error with %s, but: %s" % [words, errors])


func until(condition: Callable) -> bool:
	var deadline := Time.get_ticks_msec() + 1000 * PATIENCE_SECONDS
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	check(condition.call(), "waited in vain")
	return condition.call()


## A game from a set-up, with these dice rolled.
static func rolled(rules: String, position: String, dice: Vector2i) -> NardGame:
	var game: NardGame = NardGame.from_position(rules, NardPosition.parse(position, rules).value, 1).value
	game.roll_with(dice)
	return game


static func checkout_path(path: String) -> String:
	return ProjectSettings.globalize_path("res://").path_join("../..").path_join(path)
