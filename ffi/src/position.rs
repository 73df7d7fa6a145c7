//! Positions, and their plays.

use nard::Position;

use crate::{cancel::nard_cancel, play::PlayWriter, pointer::optional, prelude::*, status::NARD_CANCELLED};

/// The men of both sides, the side to move, and the options that decide plays and scores.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nard_position {
    /// Only the library reads or writes these.
    pub opaque: [u8; 64],
}

/// The facts of a position that need no dice.
#[repr(C)]
pub struct nard_position_info {
    /// A NARD_PRESET_ code.
    pub preset: i32,
    /// The side to move.
    pub to_move: i32,
    /// The pip count of each side, by its code.
    pub pips: [u32; 2],
    /// The result, if the position is won or drawn.
    pub outcome: nard_outcome,
    /// Zero.
    pub reserved: [u32; 8],
}

impl From<Position> for nard_position {
    #[inline(always)]
    fn from(position: Position) -> Self {
        Self { opaque: position.to_bytes() }
    }
}

#[inline(always)]
pub(crate) unsafe fn read_position(position: *const nard_position) -> Fallible<Position> {
    Ok(Position::from_bytes(&read(position, "position")?.opaque)?)
}

/// Reads a position such as "24:14,13:1/24:15/b".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_parse(
    text: *const c_char,
    rules: *const nard_rules,
    position: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(position, "position")?
            .put(Position::parse(short_text(text, "text")?, &read(rules, "rules")?.0)?)
    })
}

/// The position as nard_position_parse reads it. It fits in 256 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_text(
    position: *const nard_position,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read_position(position)?))
}

/// The side to move, the pip counts and the outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_inspect(
    position: *const nard_position,
    info: *mut nard_position_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let position = read_position(position)?;
        Out::new(info, "info")?.put(nard_position_info {
            preset: position.preset() as i32,
            to_move: position.to_move() as i32,
            pips: [Side::White, Side::Black].map(|side| position.pips(side)),
            outcome: position.outcome().into(),
            reserved: [0; 8],
        })
    })
}

/// The rules as far as a position knows them: `start`, `opening` and the cube's options are the preset's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_rules(
    position: *const nard_position,
    rules: *mut *mut nard_rules,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(rules, "rules")?.give(nard_rules(read_position(position)?.rules())))
}

/// The same men, with `side` to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_with_to_move(
    position: *const nard_position,
    side: i32,
    result: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(result, "result")?.put(read_position(position)?.with_to_move(decode_side(side)?))
    })
}

/// The same men under other rules, if they can stand so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_with_rules(
    position: *const nard_position,
    rules: *const nard_rules,
    result: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(result, "result")?.put(read_position(position)?.with_rules(&read(rules, "rules")?.0)?)
    })
}

/// One play for each distinct result of the roll: a pass if nothing can move, none if the game is over.
///
/// Their order is the same on every platform. It allocates nothing, and NARD_MAX_PLAYS always suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_legal_plays(
    position: *const nard_position,
    dice: nard_dice,
    plays: *mut nard_play,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (position, dice) = (read_position(position)?, dice.checked()?);
        let plays = Buffer::new(plays, capacity, needed)?;
        let mut writer = PlayWriter::new(&plays);
        position.for_each_play(
            dice,
            #[inline(always)]
            |play| writer.push(play),
        );
        plays.require(writer.count())
    })
}

/// Every step that can begin a legal play. NARD_MAX_STEPS always suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_legal_steps(
    position: *const nard_position,
    dice: nard_dice,
    steps: *mut nard_step,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(steps, capacity, needed)?.fill(read_position(position)?.legal_steps(dice.checked()?))
    })
}

/// The legal play that `text` means, such as "24/18 13/8", "24/13" or "pass".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_read_play(
    position: *const nard_position,
    dice: nard_dice,
    text: *const c_char,
    play: *mut nard_play,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(play, "play")?
            .put(read_position(position)?.read_play(dice.checked()?, short_text(text, "text")?)?)
    })
}

/// The number of ways to play `depth` turns, over the 21 distinct rolls. `cancel` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_perft(
    position: *const nard_position,
    depth: u32,
    cancel: *const nard_cancel,
    count: *mut u64,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (out, cancel) = (Out::new(count, "count")?, optional(cancel));
        match read_position(position)?.perft_while(depth, &mut || !cancel.is_some_and(nard_cancel::is_set))? {
            Some(count) => out.put(count),
            None => Err(Failure::new(NARD_CANCELLED, Reason::System, "the perft was cancelled".to_owned())),
        }
    })
}
