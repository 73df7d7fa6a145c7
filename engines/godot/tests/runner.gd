extends SceneTree
## Runs every test_* method of every test_*.gd. A test fails by a check, or by any error that it did not expect.

const Case := preload("case.gd")


func _initialize() -> void:
	OS.low_processor_usage_mode_sleep_usec = 500
	await process_frame
	var journal := Case.Journal.new()
	OS.add_logger(journal)
	var wanted := Array(OS.get_cmdline_user_args())
	var run := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://tests"):
		if not file.match("test_*.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		failed += int(not script.can_instantiate())
		for method in script.get_script_method_list():
			var title := "%s %s" % [file, method.name]
			if method.name.begins_with("test_") and (wanted.is_empty() or wanted.any(title.contains)):
				run += 1
				var faults := await _run(script, method.name, journal)
				failed += int(not faults.is_empty())
				print("FAIL " if faults else "ok   ", title)
				for fault: String in faults.slice(0, 8):
					print("     ", fault)
	OS.remove_logger(journal)
	var has_passed := run > 0 and failed == 0
	print("PASSED" if has_passed else "FAILED: %d of %d" % [failed, run])
	quit(0 if has_passed else 1)


func _run(script: GDScript, method: String, journal: Case.Journal) -> Array:
	var case: Case = script.new()
	case.journal = journal
	root.add_child(case)
	await case.call(method)
	var faults := case.faults + journal.take_errors()
	if case.checks == 0:
		faults.append("it checked nothing")
	case.queue_free()
	await process_frame
	return faults
