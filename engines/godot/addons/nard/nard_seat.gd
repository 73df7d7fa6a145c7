class_name NardSeat
extends Node
## Plays or watches an online table on a [NardBoard], over a WebSocket to a server such as [code]nard serve[/code].
##
## Set [member board], add this node to the scene, and call [method join], [method queue] or [method invite]. It only
## opens, writes and closes the socket: its [member session] says when, and reconnects by itself.

## The client has learned something. The board shows it by itself.
signal noticed(notice: NardNotice)
## The connection, the table or a clock has changed.
signal changed
## It will not go on: there is no such table, the host was caught cheating, or (with [code]null[/code]) the seat was
## opened elsewhere. In that last case the board has a button that takes it back.
signal stopped(cause: NardResult)
## The server has refused the [member ticket], so set a fresh one.
signal ticket_wanted

const _Driver := preload("board/driver.gd")
const _MOST_BYTES := 8 << 20

## Where the table is shown and played. Without one, draw the [member session] yourself.
@export var board: NardBoard
## Where each table's session is kept between runs, which holds the host to its word. Empty for nowhere.
@export var folder := "user://tables"

## What tells the server who the player is, if it asks. It is never saved.
var ticket := "":
	set(value):
		ticket = value
		if session and value:
			_tell("ticket " + value)
## The seat's session, once it has set out for a table.
var session: NardSession
## A copy of the session's client, which has the score and the clocks.
var client: NardClient:
	get:
		return session.client if session else null

var _socket: WebSocketPeer
var _is_open := false
## The view's `online`, or empty while the seat is not in use.
var _state := {}
var _wake_at := INF
var _warning: NardResult


func _process(_delta: float) -> void:
	if _socket:
		_poll(_socket)
	if _Driver.now_ms() >= _wake_at:
		session.send("time %d" % _Driver.now_ms())


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_RESUMED and is_seated():
		_tell("reconnect")


## Takes the seat that [param link] leads to. Returns false if it is not a link to a table.
func join(link: String) -> bool:
	return _set_out("join " + link).ok


## Waits at [param server] for an opponent who wants the same [param terms], such as
## [code]{"rules": "tavli", "length": 5}[/code], and sits down with him.
func queue(server: String, terms := {}) -> NardResult:
	return _set_out({"type": "queue", "server": server, "terms": JSON.stringify(terms)})


## Makes a table at [param server], and sits down as White. The view's [code]online.invitation[/code] is Black's link.
func invite(server: String, terms := {}) -> NardResult:
	return _set_out({"type": "invite", "server": server, "terms": JSON.stringify(terms)})


## Disconnects. The seat and its clock stay: to give up the match, [method act] [code]abandon[/code] first.
func leave() -> void:
	if is_seated():
		session.changed.disconnect(_on_changed)
		session.send("disconnected")
		_close()
		_state = {}
		_wake_at = INF


## Asks for an action, such as [code]resign 1[/code] or [code]abandon[/code].
func act(action: String) -> NardResult:
	return _tell("act " + action) if session else NardResult.refusal("no-table", "this seat has joined no table")


## Whether it has set out for a table, and has not left.
func is_seated() -> bool:
	return not _state.is_empty()


## Whether it is at its table and up to date.
func is_online() -> bool:
	return _state.get("connection") == "connected"


func _set_out(command: Variant) -> NardResult:
	# A trial says whether the command is sound, and which table's save to go on from.
	var trial: NardSession = NardSession.create({"online": true}).value
	var result := trial.send(command)
	if not result.ok:
		return result
	leave()
	var path := _path(trial.view.online.address)
	var loaded := NardSession.load(FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else "")
	session = loaded.value if loaded.ok else NardSession.create({"online": true}).value
	_warning = null
	if board:
		board.adopt(session)
	ticket = ticket
	session.changed.connect(_on_changed)
	return _tell(command)


func _path(address: Variant) -> String:
	return folder.path_join(address.sha256_text().left(32) + ".json") if folder and address else ""


func _tell(command: Variant) -> NardResult:
	session.send("time %d" % _Driver.now_ms())
	return session.send(command)


## The session may drop the socket at any point, and then nothing more of it is passed on.
func _poll(socket: WebSocketPeer) -> void:
	socket.poll()
	if socket.get_ready_state() == WebSocketPeer.STATE_OPEN and not _is_open:
		_is_open = true
		_tell("connected")
	while socket == _socket and socket.get_available_packet_count():
		var text := socket.get_packet().get_string_from_utf8()
		var notices: Variant = client.receive(text).value if noticed.get_connections() else null
		_tell("host " + text)
		for notice: NardNotice in notices if notices else []:
			noticed.emit(notice)
	if socket == _socket and socket.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		_close()
		_tell("disconnected %d" % socket.get_close_code())


func _close() -> void:
	if _socket:
		_socket.close()
	_socket = null
	_is_open = false


func _on_changed(events: Array) -> void:
	var view := session.view
	var former: Variant = _state.get("connection")
	_state = view.online
	_wake_at = INF if _state.wake_ms == null else _Driver.now_ms() + _state.wake_ms
	# It is stored before anything is sent, so that a restart can never make it say two different things.
	if events and _path(_state.address):
		if view.result and view.result.last:
			DirAccess.remove_absolute(_path(_state.address))
		else:
			session.save_to(_path(_state.address))
	for event: Dictionary in events:
		_obey(event)
	changed.emit()
	if view.online.connection != former and view.online.connection == "replaced":
		stopped.emit(null)
	elif view.online.connection != former and view.online.connection == "closed" and client.outcome == null:
		var gone := NardResult.refusal("no-table", "this link leads to no table")
		stopped.emit(client.fault if client.fault else _warning if _warning else gone)


func _obey(event: Dictionary) -> void:
	match event.type:
		"open":
			_close()
			_socket = WebSocketPeer.new()
			_socket.inbound_buffer_size = _MOST_BYTES
			_socket.connect_to_url(event.address)
		"close":
			_close()
		"send" when _is_open and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
			_socket.send_text(event.message)
		"ticket":
			ticket_wanted.emit()
		"warning":
			_warning = NardResult.refusal(event.reason, event.text)
		"action":
			_warning = null
