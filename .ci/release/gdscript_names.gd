extends SceneTree
## Lists the addon's public names for names.py, in the file that is named after `--`.

var _lines := PackedStringArray()


func _initialize() -> void:
	for type in ClassDB.get_class_list():
		if type.begins_with("Nard"):
			_add(type, ClassDB.get_parent_class(type))
			for constant in ClassDB.class_get_integer_constant_list(type, true):
				_add(type + "." + constant, str(ClassDB.class_get_integer_constant(type, constant)))
			for named in ClassDB.class_get_enum_list(type, true):
				_add(type + "." + named, "enum")
			var calls := ClassDB.class_get_method_list(type, true) + ClassDB.class_get_signal_list(type, true)
			_add_members(type, calls, ClassDB.class_get_property_list(type, true))
	for entry in ProjectSettings.get_global_class_list():
		var script: Script = load(entry.path)
		_add(entry.class, entry.base)
		var calls := script.get_script_method_list() + script.get_script_signal_list()
		_add_members(entry.class, calls, script.get_script_property_list())
	_lines.sort()
	FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE).store_line("\n".join(_lines))
	quit()


func _add_members(type: String, calls: Array, properties: Array) -> void:
	for method: Dictionary in calls:
		var parameters := Array(method.args).map(_type_of)
		for index: int in method.default_args.size():
			parameters[-1 - index] += "?"
		var is_static: bool = method.flags & METHOD_FLAG_STATIC
		_add("%s.%s()" % [type, method.name], ("static " if is_static else "") + _type_of(method.return), parameters)
	for property: Dictionary in properties:
		if not property.usage & (PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP):
			_add(type + "." + property.name, _type_of(property))


func _add(name: String, kind: String, parameters := []) -> void:
	if not ("._" in name or ".@" in name):
		_lines.append("\t".join([name, kind] + parameters))


func _type_of(property: Dictionary) -> String:
	return str(property.class_name) if property.class_name else type_string(property.type)
