class_name NardSeat
extends Node
## Plays or watches an online table on a [NardBoard], over a WebSocket to a server such as [code]nard serve[/code].
##
## Set [member board], add this node to the scene, and call [method join]. It reconnects by itself.

## The client has learned something. The board shows moves by itself.
signal noticed(notice: NardNotice)
## The connection, the table or the game on the board has changed.
signal changed
## It will not go on: the link is bad, the host was caught cheating, or (with [code]null[/code]) the seat was taken.
signal stopped(cause: NardResult)

const _MOST_BYTES := 8 << 20
const _FIRST_FINAL_CODE := 4000
const _SEAT_TAKEN := 4001
const _RETRY_MS := 2000

## Where the table is shown and played.
@export var board: NardBoard
## How long a finished game stays on the board before the next, in seconds.
@export var pause := 3.0
## Where each link's client is kept between runs, which holds the host to its word. Empty for nowhere.
@export var folder := "user://tables"

## The client, from [method join] on.
var client: NardClient

var _link := ""
var _socket: WebSocketPeer
var _is_open := false
var _retry_at := 0
var _last_refusal: NardResult
## The board's own copy of a game, which trails the client's, and which game of the match that is.
var _shown: NardGame
var _shown_index := 0
var _is_following := false
var _paused_for := 0.0


func _process(delta: float) -> void:
	if not _link:
		return
	if _shown and _shown.outcome and client.outcome == null and board.is_settled():
		_paused_for += delta
		if _paused_for >= pause:
			next_game()
	if _socket:
		_poll()
	elif Time.get_ticks_msec() >= _retry_at:
		_socket = WebSocketPeer.new()
		_socket.inbound_buffer_size = _MOST_BYTES
		_socket.heartbeat_interval = 15
		_socket.connect_to_url(_link)


## Takes the seat that [param link] leads to. Returns false if it is not a WebSocket link.
func join(link: String) -> bool:
	if RegEx.create_from_string(r"^wss?://[\w.:\[\]-]+/\S*$").search(link.strip_edges()) == null:
		return false
	leave()
	_link = link.strip_edges()
	_retry_at = 0
	_last_refusal = null
	var loaded := NardClient.load(FileAccess.get_file_as_string(_path()) if FileAccess.file_exists(_path()) else "")
	client = loaded.value if loaded.ok else NardClient.create().value
	board.is_client = true
	board.requested.connect(_on_requested)
	_seat_players()
	if client.fault:
		_stop(client.fault)
	return true


## Disconnects. The seat and its clock stay: to give up the match, [method act] [code]abandon[/code] first.
func leave() -> void:
	if not _link:
		return
	_link = ""
	if _socket:
		_socket.close()
	_drop_socket()
	if _shown:
		_shown.changed.disconnect(_on_board_changed)
	_shown = null
	board.requested.disconnect(_on_requested)
	_seat_players()
	board.is_client = false


## Asks for an action that the board has no button for, such as [code]resign 1[/code] or [code]abandon[/code].
func act(action: String) -> NardResult:
	var result := client.act(action)
	_send()
	return result


## Ends the pause after a game, and shows the one that is being played.
func next_game() -> void:
	if _shown:
		_shown.changed.disconnect(_on_board_changed)
	_shown = client.game
	_shown_index = client.series.games.size() - int(client.outcome != null)
	_paused_for = 0.0
	_seat_players()
	board.viewer = maxi(client.seat, Nard.WHITE)
	board.game = _shown
	_shown.changed.connect(_on_board_changed)
	changed.emit()


## Whether there is a connection to the server now.
func is_online() -> bool:
	return _is_open


func _path() -> String:
	return folder.path_join(_link.sha256_text().left(32) + ".json") if folder else ""


func _poll() -> void:
	_socket.poll()
	if _socket.get_ready_state() == WebSocketPeer.STATE_OPEN and not _is_open:
		_is_open = true
		client.connect_to_host()
		_send()
	while _socket and _socket.get_available_packet_count():
		_receive(_socket.get_packet().get_string_from_utf8())
	if _socket and _socket.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		var code := _socket.get_close_code()
		_drop_socket()
		if code == _SEAT_TAKEN:
			_stop(null)
		elif code >= _FIRST_FINAL_CODE:
			_stop(_last_refusal if _last_refusal else _no_table())
		else:
			changed.emit()


## Godot drops a message that arrives together with the close, so the close's code must tell the same.
func _no_table() -> NardResult:
	var refusal := NardHost.refusal(Nard.REASON_NO_TABLE, "this link leads to no table")
	return client.receive(refusal.text).value[0].error


func _drop_socket() -> void:
	_socket = null
	_is_open = false
	_retry_at = Time.get_ticks_msec() + _RETRY_MS


func _stop(cause: NardResult) -> void:
	leave()
	stopped.emit(cause)


func _receive(text: String) -> void:
	var result := client.receive(text, Time.get_ticks_msec())
	if not result.ok:
		_store()
		_stop(result)
		return
	if client.game and _shown == null:
		next_game()
	_follow()
	_send(true)
	for notice: NardNotice in result.value:
		_last_refusal = notice.error if notice.name == "refused" else null
		noticed.emit(notice)
	changed.emit()


## The client is stored first, so that a restart can never make it say two different things.
func _send(has_changed := false) -> void:
	var texts := client.outgoing()
	if has_changed or texts:
		_store()
	if _is_open and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
		for text in texts:
			_socket.send_text(text)


func _store() -> void:
	if not _path():
		return
	if client.outcome and client.fault == null:
		DirAccess.remove_absolute(_path())
		return
	DirAccess.make_dir_recursive_absolute(folder)
	var file := FileAccess.open(_path() + ".new", FileAccess.WRITE)
	if file and file.store_string(client.save()):
		file.close()
		DirAccess.rename_absolute(_path() + ".new", _path())


## Brings the board's game up to the client's, by actions and steps, so that the board animates them.
func _follow() -> void:
	if _shown == null:
		return
	var finished := client.series.games
	var game: NardGame = finished[_shown_index] if _shown_index < finished.size() else client.game
	_is_following = true
	for entry: NardEntry in game.history_since(_shown.history_length).value:
		_shown.apply(entry.side, entry.action)
	_match_steps(_shown, _shown, game)
	_is_following = false
	_seat_players()


func _on_board_changed() -> void:
	if _is_following or _shown.outcome:
		return
	if client.can_act:
		_match_steps(client, client.game, _shown)
		_send()
	else:
		_follow.call_deferred()


## Calls `undo` and `step` on `mover`, whose game is `have`, until it has made the steps of `want`.
static func _match_steps(mover: RefCounted, have: NardGame, want: NardGame) -> void:
	var made := _steps_of(have)
	var wanted := _steps_of(want)
	while made != wanted.slice(0, made.size()):
		made.pop_back()
		mover.undo()
	for step: Vector2i in wanted.slice(made.size()):
		mover.step(step.x, step.y)


static func _steps_of(game: NardGame) -> Array:
	var steps := Array(game.turn.steps) if game.turn else []
	return steps.map(func(step: NardStep) -> Vector2i: return Vector2i(step.origin, step.die))


func _on_requested(_side: Nard.Side, action: String) -> void:
	if client.can_act:
		act(action)


## The host makes the opening throw, so until then nobody here can act.
func _seat_players() -> void:
	var own := client.seat if _shown and _shown.phase != Nard.PHASE_OPENING else Nard.NOBODY
	for side: Nard.Side in [Nard.WHITE, Nard.BLACK]:
		var property := "white_player" if side == Nard.WHITE else "black_player"
		var player := "person" if side == own else "remote"
		if board.get(property) != player:
			board.set(property, player)
