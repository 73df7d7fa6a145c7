//! What a net is told about a position: the men on each point, and features worked out from them.
//!
//! Any change here changes what stored nets mean, and needs a new net file version.

pub mod army;
mod contrary;
mod parallel;
pub mod race;
mod threats;

use army::Army;
use nard::{Contact, Position};

/// Borne off, the 24 points and the bar.
pub const PLACES: usize = 26;
/// A place has an input each for its first, second and third man, and one for all the others.
pub const LAYERS: usize = 4;
const SIDE_FEATURES: usize = 24;
pub const FEATURES: usize = 2 * SIDE_FEATURES + 8;
/// The value of a feature that stands for 1.
pub const ONE: i16 = 8192;

type SideFeatures = [i16; SIDE_FEATURES];

/// `amount / whole`, as a feature.
#[inline(always)]
fn share(amount: u32, whole: u32) -> i16 {
    (amount * (ONE as u32 / whole)).min(i16::MAX as u32) as i16
}

/// Whether no man can ever again be in another's way.
#[inline(always)]
pub fn is_race(contact: Contact, own: &Army, enemy: &Army) -> bool {
    match contact {
        Contact::Block => own.rear <= 12 && enemy.rear <= 12,
        _ => own.rear + enemy.rear < 25,
    }
}

/// The features of the side to move, those of the other side, and those of the race between them.
#[inline(always)]
pub fn features(position: &Position) -> [i16; FEATURES] {
    let (mover, waiter) = (Army::new(position.mover()), Army::new(position.waiter()));
    let racing = is_race(position.contact(), &mover, &waiter);
    let four_steps = position.rules().doubles() == 4;
    let mut features = [0; FEATURES];
    let (sides, shared) = features.split_at_mut(2 * SIDE_FEATURES);
    for (out, (own, enemy)) in
        sides.chunks_exact_mut(SIDE_FEATURES).zip([(&mover, &waiter), (&waiter, &mover)])
    {
        out.copy_from_slice(&match position.contact() {
            _ if racing => race::side(own),
            Contact::Block => parallel::block(own, enemy),
            Contact::Pin => contrary::pin(own, enemy, four_steps),
            _ => contrary::hit(own, enemy, four_steps),
        });
    }
    let lead = |own: u32, enemy: u32| race::lead(enemy as i32 - own as i32, own + enemy);
    if racing {
        let (own, enemy) = (race::effective_pips(&mover), race::effective_pips(&waiter));
        shared[0] = ONE;
        shared[1] = lead(own, enemy);
        shared[2] = lead(4 * mover.men_from(1), 4 * waiter.men_from(1));
        if waiter.count(0) == 0 {
            shared[3] = lead(own + 5, race::pips_to_first_off(&waiter)).max(-ONE) + ONE;
        }
        if mover.count(0) == 0 {
            shared[4] = ONE - lead(race::pips_to_first_off(&mover), enemy + 5).min(ONE);
        }
    } else {
        shared[5] = lead(mover.pips, waiter.pips);
    }
    shared[6] = share(mover.pips, 200);
    shared[7] = share(waiter.pips, 200);
    features
}

#[cfg(test)]
mod tests;
