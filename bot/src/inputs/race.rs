//! Features for when the sides can no longer hinder each other.

use super::army::Army;
use super::{SideFeatures, share};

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
pub fn side(own: &Army) -> SideFeatures {
    let left = own.men_from(1);
    let steps = left + crossings(own);
    let mut features = SideFeatures::default();
    // These share the places of the contact features; a flag tells the net which are meant.
    features[0] = share(own.rear, 24);
    features[3] = share(own.pips_to(6).min(64), 32);
    features[21] = share(steps & 1, 2);
    features[22] = share(crossings(own) & 1, 2);
    features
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
