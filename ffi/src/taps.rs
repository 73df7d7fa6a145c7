//! What a board asks of a turn or a game, so that a turn takes few taps.

use crate::{
    game::{nard_game, read_game},
    prelude::*,
    turn::nard_turn,
};

/// What one tap on a man, or on a target, most plausibly means. Nothing moves until its steps are made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_tap_route(
    turn: *const nard_turn,
    point: i32,
    route: *mut nard_route,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(route, "route")?.put(read(turn, "turn")?.0.tap_route(point)?))
}

/// The steps that can be made now without giving up any legal play. There are four at most.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_forced_steps(
    turn: *const nard_turn,
    steps: *mut nard_step,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(steps, capacity, needed)?.fill(read(turn, "turn")?.0.forced_steps()))
}

/// Whether there are dice to play, and every way to finish the turn leaves the same position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_is_forced(
    turn: *const nard_turn,
    answer: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(answer, "answer")?.put(read(turn, "turn")?.0.is_forced()))
}

/// Good steps to finish the turn, if the sides have passed each other for good; otherwise none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_turn_race_steps(
    turn: *const nard_turn,
    steps: *mut nard_step,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(steps, capacity, needed)?.fill(read(turn, "turn")?.0.race_steps()))
}

/// What one tap on a man, or on a target, most plausibly means. Nothing moves until its steps are made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_tap_route(
    game: *const nard_game,
    point: i32,
    route: *mut nard_route,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(route, "route")?.put(read_game(game)?.tap_route(point)?))
}

/// The steps that can be made now without giving up any legal play. There are four at most.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_forced_steps(
    game: *const nard_game,
    steps: *mut nard_step,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(steps, capacity, needed)?.fill(read_game(game)?.forced_steps()))
}

/// Whether there are dice to play, and every way to finish the turn leaves the same position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_is_forced(
    game: *const nard_game,
    answer: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(answer, "answer")?.put(read_game(game)?.is_forced()))
}

/// Good steps to finish the turn, if the sides have passed each other for good; otherwise none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_race_steps(
    game: *const nard_game,
    steps: *mut nard_step,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(steps, capacity, needed)?.fill(read_game(game)?.race_steps()))
}

/// Whether the sides have passed each other for good.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_is_race(
    position: *const nard_position,
    answer: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(answer, "answer")?.put(read_position(position)?.is_race()))
}
