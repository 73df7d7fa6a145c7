//! The Rust side of `plays.c`: the same listing, with no C interface inside the loop.

use std::{hint::black_box, slice};

use nard::{Dice, Play, Position};

/// The turns to list, and the buffer that is reused for them.
pub struct Work(Vec<(Position, Dice)>, Vec<Play>);

#[unsafe(no_mangle)]
unsafe extern "C" fn rust_prepare(
    positions: *const [u8; 64],
    dice: *const [i32; 2],
    count: usize,
) -> Box<Work> {
    let (positions, dice) =
        unsafe { (slice::from_raw_parts(positions, count), slice::from_raw_parts(dice, count)) };
    let turn =
        |(bytes, &[a, b]): (_, &[i32; 2])| (Position::from_bytes(bytes).unwrap(), Dice::new(a, b).unwrap());
    Box::new(Work(positions.iter().zip(dice).map(turn).collect(), Vec::with_capacity(nard::MAX_PLAYS)))
}

#[unsafe(no_mangle)]
extern "C" fn rust_list(Work(turns, plays): &mut Work, start: usize, end: usize) -> usize {
    let list = |(position, dice): &(Position, Dice)| {
        position.legal_plays_into(*dice, plays);
        black_box(&*plays).len()
    };
    turns[start..end].iter().map(list).sum()
}

#[unsafe(no_mangle)]
extern "C" fn rust_free(_: Box<Work>) {}
