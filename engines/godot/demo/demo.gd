extends Control
## A whole game around a NardBoard, for a phone or a desktop: against a bot, a friend, or someone online.

const Look := preload("look.gd")
const Menu := preload("menu.gd")
const Screen := preload("screen.gd")
const Settings := preload("settings.gd")
const Sounds := preload("sounds.gd")

var save_path := "user://match.json"
var settings := Settings.new()
## An int fixes the dice.
var dice_seed: Variant = null
var board := NardBoard.new()
var seat := NardSeat.new()
var screen := Screen.new(board)
var menu := Menu.new(settings, board)

## The match that is kept in the save. While a table is on the board, it waits here.
var _own: NardSession
var _has_failed_to_save := false


func _ready() -> void:
	seat.board = board
	for child: Node in [screen, menu, seat]:
		add_child(child)
	board.settled.connect(_save)
	board.happened.connect(_on_happened)
	seat.stopped.connect(_on_stopped, CONNECT_DEFERRED)
	screen.menu_pressed.connect(menu.toggle)
	menu.started.connect(start)
	menu.joined.connect(join)
	menu.record_wanted.connect(_copy_record)
	menu.visibility_changed.connect(_on_menu_toggled)
	settings.changed.connect(_apply_settings)
	settings.read()
	_apply_settings()
	_resume()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_WM_CLOSE_REQUEST]:
		_save()
	elif what == NOTIFICATION_WM_GO_BACK_REQUEST:
		menu.toggle()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		menu.toggle()


## Begins a match. `opponent` is "person" or a bot's level.
func start(rules: String, length: int, opponent: String, side: String) -> void:
	var players := {"white": opponent, "black": opponent, side: "person"}
	_own = NardSession.create(players.merged({"rules": rules, "length": length, "seed": dice_seed})).value
	_own.send("set viewer " + side)
	seat.leave()
	_show(_own)
	menu.hide()


## Takes a link that `nard serve` printed, or one that the browser game made.
func join(link: String) -> void:
	_save()
	if seat.join(link):
		_show(seat.session)
		menu.hide()
	else:
		menu.show_join(board.words.text("menu-bad-link"))


## Opens the menu, over the saved match if there is one.
func _resume() -> void:
	var loaded := NardSession.load(FileAccess.get_file_as_string(save_path))
	if loaded.ok:
		_own = loaded.value
		_show(_own)
		menu.toggle()
	elif FileAccess.file_exists(save_path):
		# The next game would be saved over it.
		DirAccess.rename_absolute(save_path, save_path + ".unread")
		menu.show_games(board.words.refusal(loaded))
	else:
		menu.show_games()


func _show(session: NardSession) -> void:
	session.send("set new-game on")
	board.session = session
	board.tools = Screen.SHORTCUTS.values() if session == _own else []
	menu.has_game = true
	_apply_switches()


func _go_home() -> void:
	seat.leave()
	if _own:
		_show(_own)
	else:
		menu.has_game = false


func _on_happened(event: Dictionary) -> void:
	if event.type == "new-game":
		_go_home()
		menu.show_games()


## With no cause the seat was opened elsewhere, and the board offers to take it back.
func _on_stopped(cause: NardResult) -> void:
	if cause:
		_go_home()
		menu.show_join(board.words.refusal(cause))


func _on_menu_toggled() -> void:
	board.paused = menu.visible and not seat.is_seated()
	board.keyboard = not menu.visible
	if not menu.visible:
		board.grab_focus()


func _apply_settings() -> void:
	board.language = settings.language
	board.skin = Settings.SKINS[settings.skin]
	var is_loud: bool = settings.switches["sound"]
	board.move_sound = Sounds.click() if is_loud else null
	board.hit_sound = Sounds.knock() if is_loud else null
	board.dice_sound = Sounds.rattle() if is_loud else null
	theme = Look.theme(board.skin)
	RenderingServer.set_default_clear_color(board.skin.dark)
	_apply_switches()
	screen.refresh()
	menu.rebuild.call_deferred()


func _apply_switches() -> void:
	for switch: String in settings.switches:
		if switch != "sound":
			board.set(switch.replace("-", "_"), settings.switches[switch])


func _copy_record() -> void:
	var written := NardRecord.from_match(board.series)
	if written.ok:
		for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
			written.value.set_player(side, board.view.players[side].name)
		written = written.value.to_mat()
	if written.ok:
		DisplayServer.clipboard_set(written.value)
	board.show_notice(board.words.text("menu-copied") if written.ok else board.words.refusal(written))


## A failure is told once, and the game goes on.
func _save() -> void:
	if _own == null or board.session != _own:
		return
	var had_failed := _has_failed_to_save
	_has_failed_to_save = not _own.save_to(save_path).ok
	if _has_failed_to_save and not had_failed:
		board.show_notice(board.words.text("menu-not-saved"))
