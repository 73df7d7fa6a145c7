extends RefCounted
## The match in progress, kept in a file so that a phone may close the game at any moment.

const VERSION := 1


## Says whether it worked. A match that is won leaves no file.
static func write(path: String, series: NardMatch, game: NardGame, level: String, side: Nard.Side) -> bool:
	if series.winner != Nard.NOBODY:
		return not FileAccess.file_exists(path) or DirAccess.remove_absolute(path) == OK
	var written := series.save(game)
	var saved := {"version": VERSION, "level": level, "side": side, "match": written.value}
	return written.ok and replace_file(path, JSON.stringify(saved))


## The `series`, `level` and `side`; or the key of the words for the `fault`; or nothing if there is no file.
static func read(path: String) -> Dictionary:
	if not FileAccess.file_exists(path):
		return {}
	var saved := _parse(FileAccess.get_file_as_string(path))
	if saved.has("fault"):
		# The next game would be saved over it.
		DirAccess.rename_absolute(path, path + ".unread")
	return saved


## Writes beside the file and then renames, so that the last save survives a write that fails half way.
static func replace_file(path: String, text: String) -> bool:
	var draft := path + ".new"
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return false
	file.store_string(text)
	file.close()
	# Godot does not report a write that a full disk cut short, so the draft is read back.
	if FileAccess.get_file_as_string(draft) == text and DirAccess.rename_absolute(draft, path) == OK:
		return true
	DirAccess.remove_absolute(draft)
	return false


static func _parse(text: String) -> Dictionary:
	var json := JSON.new()
	if json.parse(text) != OK or not json.data is Dictionary:
		return {"fault": "refusal-bad-save"}
	var saved: Dictionary = json.data
	if not is_same(saved.get("version"), float(VERSION)):
		return {"fault": "refusal-newer-version" if saved.get("version") is float else "refusal-bad-save"}
	var loaded := NardMatch.load(str(saved.get("match")))
	var playable: NardResult = loaded.value.next_game() if loaded.ok else loaded
	if not playable.ok:
		return {
			"fault": "refusal-newer-version" if playable.reason == Nard.REASON_NEWER_VERSION else "refusal-bad-save"
		}
	var level := str(saved.get("level"))
	var side := Nard.BLACK if is_same(saved.get("side"), float(Nard.BLACK)) else Nard.WHITE
	return {"series": loaded.value, "level": level if level in NardBot.levels() else "person", "side": side}
