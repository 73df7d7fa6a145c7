extends RefCounted
## The player's language, skin and switches, kept between runs.

signal changed

const VERSION := 1
const SKINS := {
	"walnut": preload("res://addons/nard/skins/walnut.tres"),
	"midnight": preload("res://addons/nard/skins/midnight.tres"),
}

var path := "user://settings.json"
var language := NardWords.create(OS.get_locale()).language
var skin := "walnut"
var switches := {"sound": true, "one-tap": true, "auto-roll": true, "auto-forced": true, "auto-bear-off": true}


## Whatever the file lacks, or has wrong, stays as it is.
func read() -> void:
	var json := JSON.new()
	if not FileAccess.file_exists(path) or json.parse(FileAccess.get_file_as_string(path)) != OK:
		return
	var saved: Dictionary = json.data if json.data is Dictionary else {}
	if NardWords.languages().has(saved.get("language")):
		language = saved.language
	if SKINS.has(saved.get("skin")):
		skin = saved.skin
	for switch: String in switches:
		if saved.get(switch) is bool:
			switches[switch] = saved[switch]


## Sets the language, the skin or a switch.
func change(value: Variant, setting: String) -> void:
	if setting in switches:
		switches[setting] = value
	else:
		set(setting, value)
	var saved := switches.merged({"version": VERSION, "language": language, "skin": skin})
	NardSession.replace_file(path, JSON.stringify(saved))
	changed.emit()
