extends "case.gd"
## Runs each example in the manual. The comment after a line of code is what it prints.


func test_the_examples() -> void:
	var page := FileAccess.get_file_as_string(checkout_path("docs/godot.md"))
	for block in page.split("```gdscript\n").slice(1):
		var script := GDScript.new()
		script.source_code = block.get_slice("```", 0)
		equal(script.reload(), OK)
		var expected := Array(script.source_code.split("  # ").slice(1)).map(
			func(rest: String) -> String: return rest.get_slice("\n", 0)
		)
		journal.lines.clear()
		add_child(script.new())
		await until(func() -> bool: return journal.lines.size() >= expected.size())
		equal(journal.lines, expected)
