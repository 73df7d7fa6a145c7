//! A client of an online table.

use std::collections::VecDeque;

use nard::{Client, Error, Notice, Secret};

use crate::{
    action::nard_action,
    game::nard_game,
    pointer::{inline_text, long_text, optional, report},
    prelude::*,
    series::nard_match,
    table_host::{NARD_MAX_UPDATE_BYTES, nard_clock, received},
};

/// Notice: the client has caught up with the table, so draw everything afresh.
pub const NARD_NOTICE_SYNCED: i32 = 1;
/// Notice: a side has come to its seat for the first time.
pub const NARD_NOTICE_JOINED: i32 = 2;
/// Notice: a game begins.
pub const NARD_NOTICE_BEGAN: i32 = 3;
/// Notice: a man has moved. Steps that this client made itself are not told.
pub const NARD_NOTICE_STEPPED: i32 = 4;
/// Notice: a step has been taken back.
pub const NARD_NOTICE_UNDONE: i32 = 5;
/// Notice: a new entry in the game's history.
pub const NARD_NOTICE_ACTED: i32 = 6;
/// Notice: a game has ended, and its secret gave every throw.
pub const NARD_NOTICE_ENDED: i32 = 7;
/// Notice: play at the table is over.
pub const NARD_NOTICE_OVER: i32 = 8;
/// Notice: a request was not done.
pub const NARD_NOTICE_REFUSED: i32 = 9;
/// Notice: the host says that this client asked for something that it did not.
pub const NARD_NOTICE_WARNING: i32 = 10;
/// Notice: a side that had joined is connected again.
pub const NARD_NOTICE_CAME: i32 = 11;
/// Notice: a side has lost its connection, or closed it.
pub const NARD_NOTICE_LEFT: i32 = 12;
/// Notice: a side has let its time for a turn run out, so a bot plays that turn.
pub const NARD_NOTICE_MISSED: i32 = 13;
/// Notice: a bot has taken a side's seat.
pub const NARD_NOTICE_BOT: i32 = 14;
/// Notice: a side would like a rematch.
pub const NARD_NOTICE_REMATCH: i32 = 15;
/// Notice: a side lost its key, so the exchange before this game begins again.
pub const NARD_NOTICE_RESTARTED: i32 = 16;
/// Notice: this seat has been played from another device or window.
pub const NARD_NOTICE_ELSEWHERE: i32 = 17;
/// Notice: the host has lost some of what it told this client.
pub const NARD_NOTICE_AHEAD: i32 = 18;

/// A player's or a spectator's copy of a table, which checks all that the host says.
///
/// Call nard_client_connect on each new connection, and nard_client_receive for each text that arrives. After any
/// call, send what nard_client_outgoing gives.
#[derive(Clone)]
pub struct nard_client {
    state: Client,
    outgoing: VecDeque<String>,
    notices: Vec<Notice>,
}

/// The state of a client.
#[repr(C)]
pub struct nard_client_info {
    /// The time that each side starts with; zeros if the table has no clock.
    pub clock: nard_clock,
    /// Once play is over, the last game's outcome, which says who won and how.
    pub outcome: nard_outcome,
    /// Whether the host has answered. Until then there is no game and no match.
    pub is_welcomed: i32,
    /// The side that this client plays, or NARD_SIDE_NONE.
    pub seat: i32,
    /// Whether it is this player's turn to act, with no action of his still on its way.
    pub can_act: i32,
    /// For each side, whether it has ever come to its seat.
    pub has_joined: [i32; 2],
    /// For each side, whether the table is waiting for it.
    pub is_waiting_for: [i32; 2],
    /// Whether the host has lost some of what it told this client, which then waits to be asked to "rewind".
    pub is_ahead: i32,
    /// Zero.
    pub reserved: [u32; 8],
}

/// What a client knows of one side's player.
#[repr(C)]
pub struct nard_player_info {
    /// In how many milliseconds his clock starts to run: 0 if it is running, and -1 if it is not due to.
    pub clock_starts_in: i64,
    /// The milliseconds that he has left to come back before a claim or a stand-in, or -1 if he is not away.
    pub time_to_return: i64,
    /// Whether he is connected.
    pub is_present: i32,
    /// Whether a bot is playing his seat.
    pub has_bot: i32,
    /// The turns that he has missed in a row.
    pub misses: u32,
    /// Whether he has asked that the game in hand be the last.
    pub is_stopping: i32,
    /// Whether he has asked for a rematch.
    pub wants_rematch: i32,
    /// His name, which is empty if the host has told none.
    pub name: [c_char; 164],
    /// The bot's name, which is empty for a stand-in and in a missed turn.
    pub bot: [c_char; 164],
    /// Zero.
    pub reserved: [u32; 9],
}

/// Something that a client has learned, for a game to show.
#[repr(C)]
pub struct nard_notice {
    /// A NARD_NOTICE_ code.
    pub kind: i32,
    /// The side that it is about, or NARD_SIDE_NONE.
    pub side: i32,
    /// For NARD_NOTICE_STEPPED and NARD_NOTICE_UNDONE.
    pub step: nard_step,
    /// For NARD_NOTICE_ACTED.
    pub action: nard_action,
    /// For NARD_NOTICE_ENDED and NARD_NOTICE_OVER.
    pub outcome: nard_outcome,
    /// For NARD_NOTICE_REFUSED and NARD_NOTICE_WARNING; otherwise its status is NARD_OK.
    pub error: nard_error,
    /// A line for a log, such as "white step 24/18". A long one is cut short.
    pub text: [c_char; 128],
    /// Zero.
    pub reserved: [u32; 4],
}

impl From<Client> for nard_client {
    fn from(state: Client) -> Self {
        Self { state, outgoing: VecDeque::new(), notices: Vec::new() }
    }
}

impl From<&Notice> for nard_notice {
    fn from(notice: &Notice) -> Self {
        let mut error = nard_error { status: 0, reason: 0, message: [0; 504] };
        // SAFETY: the pointer is to a local.
        unsafe { guard(&mut error, || fail_with(notice.error())) };
        Self {
            kind: match notice {
                Notice::Synced => NARD_NOTICE_SYNCED,
                Notice::Joined(_) => NARD_NOTICE_JOINED,
                Notice::Began => NARD_NOTICE_BEGAN,
                Notice::Stepped(..) => NARD_NOTICE_STEPPED,
                Notice::Undone(..) => NARD_NOTICE_UNDONE,
                Notice::Acted(_) => NARD_NOTICE_ACTED,
                Notice::Ended(_) => NARD_NOTICE_ENDED,
                Notice::Over(_) => NARD_NOTICE_OVER,
                Notice::Refused(_) => NARD_NOTICE_REFUSED,
                Notice::Warning(_) => NARD_NOTICE_WARNING,
                Notice::Came(_) => NARD_NOTICE_CAME,
                Notice::Left(_) => NARD_NOTICE_LEFT,
                Notice::Missed(_) => NARD_NOTICE_MISSED,
                Notice::Bot(_) => NARD_NOTICE_BOT,
                Notice::Rematch(_) => NARD_NOTICE_REMATCH,
                Notice::Restarted => NARD_NOTICE_RESTARTED,
                Notice::Elsewhere => NARD_NOTICE_ELSEWHERE,
                Notice::Ahead => NARD_NOTICE_AHEAD,
                _ => 0,
            },
            side: side_code(notice.side()),
            step: notice.step().map(Into::into).unwrap_or_default(),
            action: notice.entry().map_or(nard_action::NONE, |entry| entry.action.into()),
            outcome: notice.outcome().into(),
            error,
            text: inline_text(&notice.to_string()),
            reserved: [0; 4],
        }
    }
}

fn fail_with(error: Option<&Error>) -> Fallible {
    error.map_or(Ok(()), |error| Err(error.clone().into()))
}

fn welcomed<T: Clone>(part: Option<&T>) -> nard::Result<T> {
    part.cloned().ok_or_else(|| Error::new(Reason::WrongPhase, "the host has yet to welcome this client"))
}

unsafe fn change<'a>(client: *mut nard_client) -> Fallible<&'a mut Client> {
    Ok(&mut read_mut(client, "client")?.state)
}

/// A client that knows nothing yet. Its entropy comes from `key`, or from the operating system if that is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_new(
    key: *const nard_digest,
    client: *mut *mut nard_client,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let key = optional(key).map_or_else(Secret::random, |key| Ok(Secret::from_bytes(key.bytes)))?;
        Out::new(client, "client")?.give(Client::new(key).into())
    })
}

/// Copies a client.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_clone(
    client: *const nard_client,
    copy: *mut *mut nard_client,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(client, "client")?.clone()))
}

/// Releases a client.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_free(client: *mut nard_client) {
    free(client);
}

/// The seat, whose turn it is, and the outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_inspect(
    client: *const nard_client,
    info: *mut nard_client_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let client = &read(client, "client")?.state;
        Out::new(info, "info")?.put(nard_client_info {
            clock: client.terms().and_then(nard::Terms::clock).into(),
            outcome: client.outcome().into(),
            is_welcomed: client.terms().is_some().into(),
            seat: side_code(client.seat()),
            can_act: client.can_act().into(),
            has_joined: [Side::White, Side::Black].map(|side| client.has_joined(side).into()),
            is_waiting_for: [Side::White, Side::Black].map(|side| client.is_waiting_for(side).into()),
            is_ahead: client.is_ahead().into(),
            reserved: [0; 8],
        })
    })
}

/// Asks the host for all that this client has missed. Any unanswered request is sent again after that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_connect(
    client: *mut nard_client,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || change(client).map(Client::connect))
}

/// Asks for what is no action in a game: "ping", "claim", "stop" or "rematch", or "rewind" for a client that is ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_ask(
    client: *mut nard_client,
    request: *const c_char,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let client = change(client)?;
        match short_text(request, "request")? {
            "ping" => client.ping(),
            "claim" => client.claim()?,
            "stop" => client.stop()?,
            "rematch" => client.rematch()?,
            "rewind" => client.rewind(),
            _ => Err(Error::new(Reason::BadArgument, "a request is ping, claim, stop, rematch or rewind"))?,
        }
        Ok(())
    })
}

/// Who is in the seat of `side`. `now_ms` is on nard_client_receive's clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_player(
    client: *const nard_client,
    side: i32,
    now_ms: u64,
    info: *mut nard_player_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (client, side) = (&read(client, "client")?.state, decode_side(side)?);
        let or_none = |ms: Option<u64>| ms.map_or(-1, |ms| ms.try_into().unwrap_or(i64::MAX));
        Out::new(info, "info")?.put(nard_player_info {
            clock_starts_in: or_none(client.clock_starts_in(side, now_ms)),
            time_to_return: or_none(client.time_to_return(side, now_ms)),
            is_present: client.is_present(side).into(),
            has_bot: client.bot(side).is_some().into(),
            misses: client.misses(side),
            is_stopping: client.is_stopping(side).into(),
            wants_rematch: client.wants_rematch(side).into(),
            name: inline_text(client.name(side).unwrap_or_default()),
            bot: inline_text(client.bot(side).unwrap_or_default()),
            reserved: [0; 9],
        })
    })
}

/// All of the table's terms as JSON, or an empty text before the host has answered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_terms(
    client: *const nard_client,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let terms = read(client, "client")?.state.terms().map(nard::Terms::to_json);
        Buffer::new(buffer, capacity, needed)?.write(terms.unwrap_or_default())
    })
}

/// Takes out the next text to send, or gives an empty one if there is none. NARD_MAX_REQUEST_BYTES always suffice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_outgoing(
    client: *mut nard_client,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let nard_client { state, outgoing, .. } = read_mut(client, "client")?;
        outgoing.extend(state.outgoing());
        Buffer::new(buffer, capacity, needed)?.write(outgoing.front().map_or("", String::as_str))?;
        outgoing.pop_front();
        Ok(())
    })
}

/// Takes a text from the host. nard_client_notices says what happened. `now_ms` is only for nard_client_time_left.
///
/// If the host is caught cheating, this fails with NARD_REASON_DICE_MISMATCH or NARD_REASON_FALSE_HOST: tell the
/// player. That is the one failure that changes a handle, as the client then refuses to go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_receive(
    client: *mut nard_client,
    text: *const u8,
    length: usize,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let client = read_mut(client, "client")?;
        client.notices = client.state.receive(&received(text, length, NARD_MAX_UPDATE_BYTES)?, now_ms)?;
        Ok(())
    })
}

/// What the last successful nard_client_receive on this handle brought about, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_notices(
    client: *const nard_client,
    notices: *mut nard_notice,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(notices, capacity, needed)?.fill(&read(client, "client")?.notices))
}

/// Fails with what the host was caught at, if anything.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_fault(
    client: *const nard_client,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || fail_with(read(client, "client")?.state.fault()))
}

/// Asks for an action, such as "roll", "play 24/13", "resign 1" or "abandon". It happens when the host says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_act(
    client: *mut nard_client,
    action: *const c_char,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(change(client)?.act(&short_text(action, "action")?.parse()?)?))
}

/// As nard_game_step. The man moves at once here, and everyone else sees it too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_step(
    client: *mut nard_client,
    origin: i32,
    die: i32,
    step: *mut nard_step,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(step, change(client)?.step(origin, die)?))
}

/// As nard_game_move_man, for everyone to see.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_move_man(
    client: *mut nard_client,
    origin: i32,
    target: i32,
    route: *mut nard_route,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(route, change(client)?.move_man(origin, target)?))
}

/// As nard_game_undo, for everyone to see.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_undo(
    client: *mut nard_client,
    step: *mut nard_step,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(step, change(client)?.undo()?))
}

/// Asks to end the turn with the steps made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_end_turn(
    client: *mut nard_client,
    play: *mut nard_play,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(play, change(client)?.end_turn()?))
}

/// The time that `side` has left; zeros if there is no clock. `now_ms` is on nard_client_receive's clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_time_left(
    client: *const nard_client,
    side: i32,
    now_ms: u64,
    left: *mut nard_clock,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(left, "left")?.put(read(client, "client")?.state.time_left(decode_side(side)?, now_ms))
    })
}

/// A copy of the game in hand with the steps made so far, or of the last one once play is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_game(
    client: *const nard_client,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(game, "game")?.give(welcomed(read(client, "client")?.state.game())?.into()))
}

/// A copy of the match: its rotation, the score, and the finished games, whose dice have all been checked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_series(
    client: *const nard_client,
    series: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(series, "series")?.give(nard_match::from(welcomed(read(client, "client")?.state.series())?))
    })
}

/// The whole client as JSON. It holds the key, so the host must not see it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_save(
    client: *const nard_client,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(client, "client")?.state.save()))
}

/// Opens a save of `length` bytes. nard_client_connect then brings it up to date.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_client_load(
    save: *const c_char,
    length: usize,
    client: *mut *mut nard_client,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(client, "client")?
            .give(Client::load(long_text(save, length, NARD_MAX_SAVE_BYTES, "save")?)?.into())
    })
}
