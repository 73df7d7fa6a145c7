extends "case.gd"
## Runs each example in the manual. The comment after a line of code is what it prints.


func test_the_examples() -> void:
	var page := FileAccess.get_file_as_string(checkout_path("docs/godot.md"))
	var blocks := page.split("```gdscript\n").slice(1)
	# An example under another fence would be passed over.
	check(blocks.size() >= 8 and blocks.size() == page.count("\nextends "), "%d examples were found" % blocks.size())
	for block in blocks:
		var script := GDScript.new()
		script.source_code = block.get_slice("```", 0)
		equal(script.reload(), OK)
		var expected := Array(script.source_code.split("  # ").slice(1)).map(
			func(rest: String) -> String: return rest.get_slice("\n", 0)
		)
		check(not expected.is_empty(), "an example prints nothing that could be checked")
		journal.lines.clear()
		var example: Node = script.new()
		add_child(example)
		await until(func() -> bool: return journal.lines.size() >= expected.size())
		equal(journal.lines, expected)
		example.queue_free()
