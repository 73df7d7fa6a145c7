//! The host of an online table.

use nard::{Clock, Error, Host, Message, Recipient, TableResult, Terms};

use crate::{
    game::nard_game,
    pointer::{bytes, long_text, optional, optional_text},
    prelude::*,
    series::nard_match,
};

/// The most bytes in a message to a host.
pub const NARD_MAX_REQUEST_BYTES: usize = 1024;
/// The most bytes in a message to a client.
pub const NARD_MAX_UPDATE_BYTES: usize = 8388608;

const _: () = assert!(
    NARD_MAX_REQUEST_BYTES == nard::MAX_REQUEST_BYTES && NARD_MAX_UPDATE_BYTES == nard::MAX_UPDATE_BYTES
);

/// Recipient: only the connection whose message this answers.
pub const NARD_RECIPIENT_SENDER: i32 = 0;
/// Recipient: both seats and every spectator. The table has changed, so store the change before sending it.
pub const NARD_RECIPIENT_EVERYONE: i32 = 1;

/// An online table with two seats and any number of spectators. Texts and the time go in, and texts come out.
///
/// Times are milliseconds on any one clock of the caller's.
#[derive(Clone)]
pub struct nard_host {
    state: Host,
    messages: Vec<Message>,
}

/// One side's time: what it starts with, or what it has left.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct nard_clock {
    /// The time that a turn may take for free.
    pub delay_ms: u64,
    /// The time for the whole match, which runs once the delay is spent.
    pub reserve_ms: u64,
}

/// The state of a host.
#[repr(C)]
pub struct nard_host_info {
    /// The time that each side starts with; zeros if the table has no clock.
    pub clock: nard_clock,
    /// When a side's time runs out or a bot stands in for it, or 0 if neither is due. Call nard_host_tick then.
    pub deadline: u64,
    /// Once play is over, the last game's outcome, which says who won and how.
    pub outcome: nard_outcome,
    /// For each side, whether the table is waiting for it.
    pub is_waiting_for: [i32; 2],
    /// How many messages the last successful call that takes the time gave.
    pub message_count: u32,
    /// The side for which a bot must now decide, or NARD_SIDE_NONE. Give its decision to nard_host_act_for.
    pub wants_bot: i32,
    /// The number of changes so far.
    pub number: u64,
    /// For each side, whether it has ever come to its seat.
    pub has_joined: [i32; 2],
    /// For each side, whether its player has been heard since he last left.
    pub is_present: [i32; 2],
    /// Whether both players have asked for a rematch.
    pub wants_rematch: i32,
    /// Zero.
    pub reserved: [u32; 3],
}

/// The result of a whole table. Each pair is White's value, then Black's.
#[repr(C)]
pub struct nard_table_result {
    /// Who won the match, or for money who has more points; NARD_SIDE_NONE if they are level.
    pub winner: i32,
    /// The winner's score in a match. For money it is what he gained.
    pub points: u32,
    /// The points that each side won.
    pub score: [u32; 2],
    /// How the last game ended: a NARD_ENDING_ code.
    pub ending: i32,
    /// The plays, offers and answers that were made for each side.
    pub actions: [u32; 2],
    /// How many of those a bot made.
    pub bot_actions: [u32; 2],
    /// Zero.
    pub reserved: [u32; 7],
}

impl From<Host> for nard_host {
    fn from(state: Host) -> Self {
        Self { state, messages: Vec::new() }
    }
}

impl From<Option<Clock>> for nard_clock {
    fn from(clock: Option<Clock>) -> Self {
        clock.map_or_else(Self::default, |Clock { delay_ms, reserve_ms, .. }| Self { delay_ms, reserve_ms })
    }
}

/// A message as a socket gave it, for the core to judge. One that is too long is cut to `limit + 1` bytes.
pub(crate) unsafe fn received(text: *const u8, length: usize, limit: usize) -> Fallible<String> {
    let whole = bytes(text, length, isize::MAX as usize, "text")?;
    Ok(String::from_utf8_lossy(&whole[..length.min(limit + 1)]).into_owned())
}

/// Makes a call that gives messages, and keeps them for nard_host_message.
unsafe fn tell(
    host: *mut nard_host,
    error: *mut nard_error,
    call: impl FnOnce(&mut Host) -> Fallible<Vec<Message>>,
) -> nard_status {
    guard(error, || {
        let host = read_mut(host, "host")?;
        host.messages = call(&mut host.state)?;
        Ok(())
    })
}

fn decode_seat(seat: i32) -> Fallible<Option<Side>> {
    (seat != NARD_SIDE_NONE).then(|| decode_side(seat)).transpose()
}

/// A table for a match to `length` points, or for one game for money if that is 0.
///
/// `rotation` is the text of rules, or of games played in turn. `clock` and `source` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_new(
    rotation: *const c_char,
    length: u32,
    clock: *const nard_clock,
    source: *const nard_dice_source,
    host: *mut *mut nard_host,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let mut terms = Terms::new(short_text(rotation, "rotation")?.parse()?, length)?;
        if let Some(clock) = optional(clock) {
            terms = terms.with_clock(Clock::new(clock.delay_ms, clock.reserve_ms)?);
        }
        Out::new(host, "host")?.give(Host::new(terms, read_dice_source(source)?)?.into())
    })
}

/// A table with the terms in a JSON text, such as {"rules": "tavli", "length": 5}. `source` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_from_terms(
    terms: *const c_char,
    source: *const nard_dice_source,
    host: *mut *mut nard_host,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let terms = Terms::from_json(short_text(terms, "terms")?)?;
        Out::new(host, "host")?.give(Host::new(terms, read_dice_source(source)?)?.into())
    })
}

/// The terms as the text that nard_host_from_terms reads. Equal terms give equal texts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_terms(
    host: *const nard_host,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(host, "host")?.state.terms().to_json()))
}

/// Who won the table, by how much, and how much of each seat a bot played. It fails until play is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_result(
    host: *const nard_host,
    result: *mut nard_table_result,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let over = read(host, "host")?.state.result();
        let TableResult { winner, points, score, ending, actions, bot_actions, .. } =
            over.ok_or_else(|| Error::new(Reason::WrongPhase, "play at this table is not over"))?;
        let (winner, ending, reserved) = (side_code(winner), ending.code() as i32, [0; 7]);
        Out::new(result, "result")?.put(nard_table_result {
            winner,
            points,
            score,
            ending,
            actions,
            bot_actions,
            reserved,
        })
    })
}

/// Copies a host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_clone(
    host: *const nard_host,
    copy: *mut *mut nard_host,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(host, "host")?.clone()))
}

/// Releases a host.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_free(host: *mut nard_host) {
    free(host);
}

/// The deadline, the outcome, and how many messages there are to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_inspect(
    host: *const nard_host,
    info: *mut nard_host_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let nard_host { state, messages } = read(host, "host")?;
        Out::new(info, "info")?.put(nard_host_info {
            clock: state.terms().clock().into(),
            deadline: state.deadline().unwrap_or(0),
            outcome: state.outcome().into(),
            is_waiting_for: [Side::White, Side::Black].map(|side| state.is_waiting_for(side).into()),
            message_count: messages.len() as u32,
            wants_bot: side_code(state.wants_bot()),
            number: state.number(),
            has_joined: [Side::White, Side::Black].map(|side| state.has_joined(side).into()),
            is_present: [Side::White, Side::Black].map(|side| state.is_present(side).into()),
            wants_rematch: state.wants_rematch().into(),
            reserved: [0; 3],
        })
    })
}

/// Takes a text from the connection that holds `seat`, or NARD_SIDE_NONE for a spectator.
///
/// nard_host_message then gives what to send. A bad text does not fail the call: it gets a refusal as its message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_receive(
    host: *mut nard_host,
    seat: i32,
    text: *const u8,
    length: usize,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| {
        let text = received(text, length, NARD_MAX_REQUEST_BYTES)?;
        Ok(host.receive(decode_seat(seat)?, &text, now_ms))
    })
}

/// Does what has fallen due, such as ending the match on time. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_tick(
    host: *mut nard_host,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| Ok(host.tick(now_ms)))
}

/// Ends the match as left by `side`. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_abandon(
    host: *mut nard_host,
    side: i32,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| Ok(host.abandon(decode_side(side)?, now_ms)?))
}

/// One of the messages to send, counted from 0, with its NARD_RECIPIENT_ code.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_message(
    host: *const nard_host,
    index: usize,
    recipient: *mut i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let recipient = Out::new(recipient, "recipient")?;
        let message = item(&read(host, "host")?.messages, index, "messages")?;
        Buffer::new(buffer, capacity, needed)?.write(&message.text)?;
        recipient.put(if message.to == Recipient::Sender {
            NARD_RECIPIENT_SENDER
        } else {
            NARD_RECIPIENT_EVERYONE
        })
    })
}

/// A refusal of the server's own, such as of an unknown link, as a message that clients read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_refusal(
    reason: i32,
    text: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let refusal = Error::new(decode(reason, Reason::from_code, "a reason")?, short_text(text, "text")?);
        Buffer::new(buffer, capacity, needed)?.write(Message::refusal(&refusal).text)
    })
}

/// Charges nobody for the time between the last change and `now_ms`, such as when the server was down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_resume(
    host: *mut nard_host,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| Ok(host.resume(now_ms)))
}

/// Says that from `stopped_ms` until now the host could not hear `seat`, or either seat if that is NARD_SIDE_NONE.
///
/// Nobody is charged for that time, nor for up to 30 seconds in which he reconnects. If `stopped_ms` is `now_ms` there
/// was no outage, and nothing changes. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_resume_after(
    host: *mut nard_host,
    stopped_ms: u64,
    seat: i32,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| Ok(host.resume_after(stopped_ms, decode_seat(seat)?, now_ms)))
}

/// Says that the player of `side` has no connection. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_disconnect(
    host: *mut nard_host,
    side: i32,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| Ok(host.disconnect(decode_side(side)?, now_ms)))
}

/// Gives the player of `side` a `name` for everyone to see, or none if NULL. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_set_name(
    host: *mut nard_host,
    side: i32,
    name: *const c_char,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| Ok(host.set_name(decode_side(side)?, optional_text(name, "name")?, now_ms)))
}

/// Hands the seat of `side` to the `bot` of this name, or gives it back if NULL. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_hand_over(
    host: *mut nard_host,
    side: i32,
    bot: *const c_char,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| Ok(host.hand_over(decode_side(side)?, optional_text(bot, "bot")?, now_ms)))
}

/// Does the `action` that a bot has decided on for the side that wants one. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_act_for(
    host: *mut nard_host,
    side: i32,
    action: *const c_char,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| {
        Ok(host.act_for(decode_side(side)?, &short_text(action, "action")?.parse()?, now_ms)?)
    })
}

/// The last change as one line of JSON, to store under the host's number. No client may see it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_last_change(
    host: *const nard_host,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(host, "host")?.state.last_change()))
}

/// Makes a stored `change` of `length` bytes. nard_host_message then gives the update for this host's connections.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_follow(
    host: *mut nard_host,
    change: *const c_char,
    length: usize,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    tell(host, error, |host| {
        Ok(host.follow(long_text(change, length, NARD_MAX_UPDATE_BYTES, "change")?, now_ms)?)
    })
}

/// Takes back the last change, because it could not be stored or another process has stored one in its place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_revert(host: *mut nard_host, error: *mut nard_error) -> nard_status {
    tell(host, error, |host| Ok(host.revert().map(|()| Vec::new())?))
}

/// A copy of the game in hand, or of the last one once play is over. It holds no secret until it has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_game(
    host: *const nard_host,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(game, "game")?.give(read(host, "host")?.state.game().clone().into()))
}

/// A copy of the match: its rotation, the score, the finished games and the game in hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_series(
    host: *const nard_host,
    series: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(series, "series")?.give(nard_match::from(read(host, "host")?.state.series().clone()))
    })
}

/// The whole table as JSON. It holds the secret of the dice, so no client may see it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_save(
    host: *const nard_host,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(host, "host")?.state.save()))
}

/// Opens a save of `length` bytes. Nobody is charged for the time since its last change: see nard_host_resume_after.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_load(
    save: *const c_char,
    length: usize,
    host: *mut *mut nard_host,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(host, "host")?
            .give(Host::load(long_text(save, length, NARD_MAX_SAVE_BYTES, "save")?)?.into())
    })
}
