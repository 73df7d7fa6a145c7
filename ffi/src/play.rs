//! Steps, routes and plays.

use std::ops::Range;

use nard::{Play, Route, Step};
use wide::u64x2;

use crate::prelude::*;

/// Effect: the step sends the enemy man on its target to the bar.
pub const NARD_STEP_HITS: u8 = 1;
/// Effect: the step pins the enemy man on its target.
pub const NARD_STEP_PINS: u8 = 2;
/// Effect: the step frees the enemy man on its origin.
pub const NARD_STEP_FREES: u8 = 4;

/// One man moved by one die, in the mover's numbering. An unused place in a list of steps is all zeros.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct nard_step {
    /// The point that the man leaves: NARD_BAR when he enters.
    pub origin: u8,
    /// The die used.
    pub die: u8,
    /// The point that he lands on: NARD_OFF when he is borne off.
    pub target: u8,
    /// Any of the NARD_STEP_ bits.
    pub effects: u8,
}

/// The steps that take one man to a point.
#[repr(C)]
pub struct nard_route {
    /// The steps, in order.
    pub steps: [nard_step; 4],
    /// How many of them are used.
    pub step_count: u32,
    /// Where the man starts.
    pub origin: i32,
    /// Where he stops.
    pub target: i32,
    /// Zero.
    pub reserved: u32,
}

/// A legal way to play a roll. Two plays are the same if their results are.
#[repr(C)]
pub struct nard_play {
    /// The position after the play, with the other side to move.
    pub result: nard_position,
    /// The steps, in an order in which they can be made.
    pub steps: [nard_step; 4],
    /// How many of them are used: 0 for a pass.
    pub step_count: u32,
    /// Zero.
    pub reserved: [u32; 3],
}

impl nard_step {
    #[inline(always)]
    fn from_bytes([origin, die, target, effects]: [u8; 4]) -> Self {
        Self { origin, die, target, effects }
    }

    fn to_bytes(self) -> [u8; 4] {
        [self.origin, self.die, self.target, self.effects]
    }
}

impl From<Step> for nard_step {
    fn from(step: Step) -> Self {
        Self::from_bytes(step.to_bytes())
    }
}

impl From<Route> for nard_route {
    fn from(route: Route) -> Self {
        Self {
            steps: padded(route.steps()),
            step_count: route.steps().len() as u32,
            origin: route.origin().into(),
            target: route.target().into(),
            reserved: 0,
        }
    }
}

impl From<Play> for nard_play {
    #[inline(always)]
    fn from(play: Play) -> Self {
        Self {
            result: play.result().into(),
            steps: play.step_bytes().map(nard_step::from_bytes),
            // Counting the steps by their dice, which stay the same in the generator's inner loops, lets the
            // compiler count once outside them.
            step_count: play.step_bytes().iter().map(|&[_, die, ..]| u32::from(die != 0)).sum(),
            reserved: [0; 3],
        }
    }
}

/// Writes plays into a caller's buffer until it is full, and from then on only counts them.
pub(crate) struct PlayWriter {
    places: Range<*mut nard_play>,
    next: *mut nard_play,
    left_out: usize,
}

impl PlayWriter {
    #[inline(always)]
    pub fn new(buffer: &Buffer<nard_play>) -> Self {
        let places = buffer.places();
        Self { next: places.start, places, left_out: 0 }
    }

    #[inline(always)]
    pub unsafe fn push(&mut self, play: Play) {
        if self.next == self.places.end {
            self.left_out += 1;
            return;
        }
        let (place, play) = (self.next.cast::<u64x2>(), nard_play::from(play));
        self.next = self.next.add(1);
        // Writing to memory is most of the cost of listing a play, so its 96 bytes are written as six 16-byte
        // pieces.
        let [mover, waiter, context, zeros, _, count]: [u64x2; 6] = std::mem::transmute_copy(&play);
        place.write_unaligned(mover);
        place.add(1).write_unaligned(waiter);
        place.add(2).write_unaligned(context);
        place.add(3).write_unaligned(zeros);
        place.add(4).cast::<[nard_step; 4]>().write(play.steps);
        place.add(5).write_unaligned(count);
    }

    /// The number of plays pushed, whether or not they fitted.
    #[inline(always)]
    pub unsafe fn count(&self) -> usize {
        self.next.offset_from_unsigned(self.places.start) + self.left_out
    }
}

pub(crate) unsafe fn read_play(play: *const nard_play) -> Fallible<Play> {
    let play = read(play, "play")?;
    Ok(Play::from_bytes(&play.result.opaque, play.steps.map(nard_step::to_bytes))?)
}

/// The step as it is written, such as "24/18" or "bar/22*".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_step_text(
    step: *const nard_step,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?.write(Step::from_bytes(read(step, "step")?.to_bytes())?)
    })
}

/// The play as it is written, such as "24/18 13/8" or "pass". It fits in 64 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_play_text(
    play: *const nard_play,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read_play(play)?))
}

#[cfg(test)]
mod tests {
    use std::ptr;

    use nard::{Dice, Preset, Rules};

    use super::*;

    #[test]
    fn a_generator_that_makes_too_many_plays_cannot_overrun_the_buffer() {
        const TOO_MANY: usize = NARD_MAX_PLAYS + 10;
        const UNTOUCHED: [u32; 24] = [u32::MAX; 24];
        let play = Rules::new(Preset::Backgammon).start().legal_plays(Dice::new(6, 5).unwrap())[0];
        for capacity in [0, 1, NARD_MAX_PLAYS, NARD_MAX_PLAYS + 1, TOO_MANY, 1 << (usize::BITS - 1)] {
            let mut memory = vec![UNTOUCHED; TOO_MANY];
            let buffer = Buffer::new(memory.as_mut_ptr().cast(), capacity, ptr::null_mut()).ok().unwrap();
            let mut writer = PlayWriter::new(&buffer);
            (0..TOO_MANY).for_each(|_| unsafe { writer.push(play) });
            assert_eq!(unsafe { writer.count() }, TOO_MANY);
            assert_eq!(memory.iter().filter(|&&place| place != UNTOUCHED).count(), capacity.min(TOO_MANY));
        }
    }
}
