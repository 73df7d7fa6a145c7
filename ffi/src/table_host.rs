//! The host of an online table.

use nard::{Clock, Error, Host, Message, Recipient, Terms};

use crate::{
    game::nard_game,
    pointer::{bytes, long_text, optional},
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
/// Recipient: both seats and every spectator. The table has changed, so store the host's save before sending it.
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
    /// When a side will run out of time unless it acts, or 0 if no clock is running. Call nard_host_tick then.
    pub deadline: u64,
    /// Once play is over, the last game's outcome, which says who won and how.
    pub outcome: nard_outcome,
    /// For each side, whether the table is waiting for it.
    pub is_waiting_for: [i32; 2],
    /// How many messages the last successful nard_host_receive, nard_host_tick or nard_host_abandon gave.
    pub message_count: u32,
    /// Zero.
    pub reserved: [u32; 11],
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
            reserved: [0; 11],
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
    guard(error, || {
        let (host, text) = (read_mut(host, "host")?, received(text, length, NARD_MAX_REQUEST_BYTES)?);
        let seat = (seat != NARD_SIDE_NONE).then(|| decode_side(seat)).transpose()?;
        host.messages = host.state.receive(seat, &text, now_ms);
        Ok(())
    })
}

/// Ends the match if a side has run out of time. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_tick(
    host: *mut nard_host,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || read_mut(host, "host").map(|host| host.messages = host.state.tick(now_ms)))
}

/// Ends the match as left by `side`. nard_host_message then gives what to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_host_abandon(
    host: *mut nard_host,
    side: i32,
    now_ms: u64,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let host = read_mut(host, "host")?;
        host.messages = host.state.abandon(decode_side(side)?, now_ms)?;
        Ok(())
    })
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
    guard(error, || read_mut(host, "host").map(|host| host.messages = host.state.resume(now_ms)))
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

/// A copy of the match: its rotation, the score and the finished games.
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

/// Opens a save of `length` bytes. Its clocks have run on meanwhile, unless you call nard_host_resume.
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
