//! A roll played step by step, apart from any game.

use nard::Turn;

use crate::{pointer::report, prelude::*};

/// A roll being played by clicks. It offers every step from which a legal play goes on, and no other.
#[derive(Clone)]
pub struct nard_turn(pub(crate) Turn);

/// How far a turn has come.
#[repr(C)]
#[derive(Default)]
pub struct nard_turn_info {
    /// The roll.
    pub dice: nard_dice,
    /// The dice not yet used, playable or not, higher first. A double is listed once for each step it still gives.
    pub dice_left: [u8; 4],
    /// How many dice are left.
    pub dice_left_count: u32,
    /// The steps made so far.
    pub steps: [nard_step; 4],
    /// How many steps have been made.
    pub step_count: u32,
    /// Whether they are a whole play. It is so at once if the only play is a pass.
    pub is_complete: i32,
    /// Zero.
    pub reserved: [u32; 6],
}

impl From<&Turn> for nard_turn_info {
    fn from(turn: &Turn) -> Self {
        Self {
            dice: turn.dice().into(),
            dice_left: padded(turn.dice_left()),
            dice_left_count: turn.dice_left().len() as u32,
            steps: padded(turn.steps()),
            step_count: turn.steps().len() as u32,
            is_complete: turn.is_complete().into(),
            reserved: [0; 6],
        }
    }
}

/// Begins to play `dice`, unless the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_new(
    position: *const nard_position,
    dice: nard_dice,
    turn: *mut *mut nard_turn,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(turn, "turn")?.give(nard_turn(Turn::new(&read_position(position)?, dice.checked()?)?))
    })
}

/// Copies a turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_clone(
    turn: *const nard_turn,
    copy: *mut *mut nard_turn,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(turn, "turn")?.clone()))
}

/// Releases a turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_free(turn: *mut nard_turn) {
    free(turn);
}

/// The dice, and the steps made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_inspect(
    turn: *const nard_turn,
    info: *mut nard_turn_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(info, "info")?.put(&read(turn, "turn")?.0))
}

/// The position as the turn began.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_position(
    turn: *const nard_turn,
    position: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(position, "position")?.put(read(turn, "turn")?.0.position()))
}

/// The men as they stand now, with the same side still to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_board(
    turn: *const nard_turn,
    board: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(board, "board")?.put(read(turn, "turn")?.0.board()))
}

/// Every legal step, rearmost man first, then higher die first. NARD_MAX_STEPS always suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_legal_steps(
    turn: *const nard_turn,
    steps: *mut nard_step,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(steps, capacity, needed)?.fill(read(turn, "turn")?.0.legal_steps()))
}

/// Everywhere that the man on `origin` can go from here, fewest steps first. NARD_MAX_ROUTES always suffices.
///
/// A target is listed twice only if the two routes leave different boards, as when one hits on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_routes(
    turn: *const nard_turn,
    origin: i32,
    routes: *mut nard_route,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(routes, capacity, needed)?.fill(read(turn, "turn")?.0.routes(origin)?))
}

/// Moves the man on `origin` by `die`, or says why he cannot go. A step never ends the turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_step(
    turn: *mut nard_turn,
    origin: i32,
    die: i32,
    step: *mut nard_step,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(step, read_mut(turn, "turn")?.0.step(origin, die)?))
}

/// Takes the man on `origin` to `target` in the fewest steps, as a drag or a second click does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_move_man(
    turn: *mut nard_turn,
    origin: i32,
    target: i32,
    route: *mut nard_route,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(route, read_mut(turn, "turn")?.0.move_man(origin, target)?))
}

/// Takes back the last step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_undo(
    turn: *mut nard_turn,
    step: *mut nard_step,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(step, read_mut(turn, "turn")?.0.undo()?))
}

/// The play that the steps make, if they are complete.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_finish(
    turn: *const nard_turn,
    play: *mut nard_play,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(play, "play")?.put(read(turn, "turn")?.0.finish()?))
}
