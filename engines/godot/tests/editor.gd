extends SceneTree
## Run inside the editor by editor.sh: opens help pages as F1 does, and a scene with a board.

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
		for _attempt in 30:
			await create_timer(1).timeout
			var page := _read(title)
			missing = missing.filter(func(words: String) -> bool: return words not in page)
			if missing.is_empty():
				break
		if missing:
			print("the help of %s lacks %s" % [title, missing])
			quit(1)
			return
	if await _board_follows_its_rules():
		print("PASSED")
	quit()


func _board_follows_its_rules() -> bool:
	var made := NardBoard.new()
	made.name = "Board"
	made.size = Vector2(640, 460)
	var scene := PackedScene.new()
	scene.pack(made)
	made.free()
	ResourceSaver.save(scene, "res://board.tscn")
	EditorInterface.open_scene_from_path("res://board.tscn")
	EditorInterface.set_main_screen_editor("2D")
	var board: NardBoard = EditorInterface.get_edited_scene_root()
	EditorInterface.edit_node(board)
	board.rules = "backgammon"
	await board.settled
	return board.game.rules.preset == "backgammon"


func _read(title: String) -> String:
	var editor := EditorInterface.get_script_editor()
	editor.goto_help("class_name:" + title)
	var pages := editor.find_children("*", "RichTextLabel", true, false)
	return "".join(pages.map(func(page: RichTextLabel) -> String: return page.get_parsed_text()))
