extends SceneTree
## Run inside the editor by editor_help.sh: opens help pages as F1 does, and reads them.

## For each class, words from its description, and from a property, a method and a signal.
const EXPECTED := {
	"NardGame": ["One game, with its dice", "waiting for", "Takes the double", "hash of what", "pinned an enemy"],
	"NardResult": ["A refused call changes nothing", "translation key"],
	"NardBot": ["An opponent for every game", "on another thread"],
	"NardBoard": ["A playable board", "sits at the bottom"],
	"Nard": ["REASON_HEAD_RULE", "stands for the bar"],
}


func _initialize() -> void:
	for title: String in EXPECTED:
		var missing: Array = EXPECTED[title]
		for _attempt in 60:
			await create_timer(1).timeout
			var page := _read(title)
			missing = missing.filter(func(words: String) -> bool: return words not in page)
			if missing.is_empty():
				break
		if missing:
			print("the help of %s lacks %s" % [title, missing])
			quit(1)
			return
	print("PASSED")
	quit()


func _read(title: String) -> String:
	var editor := EditorInterface.get_script_editor()
	editor.goto_help("class_name:" + title)
	var pages := editor.find_children("*", "RichTextLabel", true, false)
	return "".join(pages.map(func(page: RichTextLabel) -> String: return page.get_parsed_text()))
