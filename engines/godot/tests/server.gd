extends Node
## Runs `nard serve` from the checkout's .venv on a free loopback port, with one table, for as long as this node lives.

const Case := preload("case.gd")

## By seat: "white", "black" and "spectator".
var links := {}
var address: String:
	get:
		return "ws://127.0.0.1:" + _port

var _options: Array
var _process := {}
var _port := "0"
var _database := ProjectSettings.globalize_path("user://tables-%d.sqlite" % randi())


func _init(options: Array) -> void:
	_options = options


func _ready() -> void:
	_start(_options)
	while not links.has("spectator"):
		var words: PackedStringArray = _process.stdio.get_line().split(" ", false)
		links[words[0]] = words[1]


func _exit_tree() -> void:
	OS.kill(_process.pid)


## Kills the server, and starts it again on the same port.
func crash() -> void:
	OS.kill(_process.pid)
	_start([])


func _start(options: Array) -> void:
	var arguments := ["serve", "--port", _port, "--database", _database] + options
	_process = OS.execute_with_pipe(Case.checkout_path(".venv/bin/nard"), arguments)
	_port = _process.stdio.get_line().get_slice(":", 2)
