//! Features for when the sides can no longer hinder each other.

use bytemuck::{Pod, Zeroable};

use super::army::Army;
use super::share;

/// These take the places of the features for contact, and a flag tells the net which are meant.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct RaceFeatures {
    rearmost_man: i16,
    unused_first: [i16; 2],
    pips_to_come_home: i16,
    unused_middle: [i16; 17],
    /// With an odd number of steps left to make, a missed die costs no turn.
    odd_steps_to_finish: i16,
    odd_steps_to_come_home: i16,
    unused_last: i16,
}

/// The pips to bear off, with an allowance for those that will be wasted.
#[inline(always)]
pub fn effective_pips(army: &Army) -> u32 {
    let gaps = (!army.one & 0b111_0000 & ((1 << army.rear) - 1)).count_ones();
    army.pips
        + 2 * army.count(1).saturating_sub(1)
        + army.count(2).saturating_sub(1)
        + army.count(3).saturating_sub(3)
        + gaps
}

/// The quarters of the board that the men must still cross to be home.
#[inline(always)]
pub fn crossings(army: &Army) -> u32 {
    army.men_from(7) + army.men_from(13) + army.men_from(19) + army.count(25)
}

#[inline(always)]
pub fn features(own: &Army) -> RaceFeatures {
    let left = own.men_from(1);
    let steps = left + crossings(own);
    RaceFeatures {
        rearmost_man: share(own.rear, 24),
        pips_to_come_home: share(own.pips_to(6).min(64), 32),
        odd_steps_to_finish: share(steps & 1, 2),
        odd_steps_to_come_home: share(crossings(own) & 1, 2),
        ..RaceFeatures::zeroed()
    }
}

/// How far `ahead` pips put the side on roll in front, in about two standard deviations of the race.
#[inline(always)]
pub fn lead(ahead: i32, length: u32) -> i16 {
    let deviations = (ahead + 4) as f32 / ((length + 4) as f32).sqrt();
    (deviations * 0.3 * f32::from(super::ONE)).clamp(-16000.0, 16000.0) as i16
}

/// About how many pips it takes to bear off the first man.
#[inline(always)]
pub fn pips_to_first_off(army: &Army) -> u32 {
    army.pips_to(6) + 3 * crossings(army) / 2 + 4
}
