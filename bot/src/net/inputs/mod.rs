//! What a net is told about a position: the men on each point, and features worked out from them.
//!
//! Any change here changes what stored nets mean, and needs a new net file version. That includes the order of the
//! fields in each struct of features.

pub mod army;
mod block;
mod hit;
pub mod phase;
mod pin;
pub mod race;
mod threats;

use army::Army;
use bytemuck::{Pod, Zeroable, cast};
use nard::internal::{Capture, Movement};
use nard::{Contact, MEN, Men, Position};

/// Borne off, the 24 points and the bar.
pub const PLACES: usize = 26;
/// A place has an input each for its first, second and third man, and one for all the others.
pub const LAYERS: usize = 4;
const SIDE_FEATURES: usize = 24;
pub const FEATURES: usize = size_of::<Features>() / size_of::<i16>();
/// The value of a feature that stands for 1.
pub const ONE: i16 = 8192;
/// A game with this many men a side, or fewer, is played as Hypergammon is.
pub const FEW_MEN: u8 = 3;

/// One side's features: those of `hit`, `pin` or `block` by the kind of game, or those of `race`.
type SideFeatures = [i16; SIDE_FEATURES];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Features {
    mover: SideFeatures,
    waiter: SideFeatures,
    /// 1 in a race. The next four are 0 outside one.
    is_race: i16,
    /// The mover's lead in pips, with an allowance for wasted ones.
    race_lead: i16,
    /// The mover's lead in the number of men left.
    lead_in_men: i16,
    /// How near the mover is to finishing before the other side bears off its first man.
    gammon_chance: i16,
    /// The same, the other way round.
    gammon_risk: i16,
    /// The mover's lead in pips while there is contact.
    contact_lead: i16,
    mover_pips: i16,
    waiter_pips: i16,
}

/// `amount / whole`, as a feature.
#[inline(always)]
fn share(amount: u32, whole: u32) -> i16 {
    (amount * (ONE as u32 / whole)).min(i16::MAX as u32) as i16
}

/// Whether no man can ever again be in another's way.
#[inline(always)]
pub fn is_race(contact: Contact, own: &Army, enemy: &Army) -> bool {
    is_race_by_rearmost(contact, own.rear, enemy.rear)
}

/// Whether a man can still be in another's way.
pub fn has_contact(position: &Position) -> bool {
    let rearmost = |men: Men| army::highest(men.occupied());
    !is_race_by_rearmost(position.contact(), rearmost(position.mover()), rearmost(position.waiter()))
}

#[inline(always)]
fn is_race_by_rearmost(contact: Contact, own: u32, enemy: u32) -> bool {
    match contact.movement() {
        Movement::Parallel => own <= 12 && enemy <= 12,
        Movement::Contrary => own + enemy < 25,
    }
}

/// The men of the side to move and of the other, as a net sees them.
///
/// The built-in nets know sides of 15 men and of 3. A side of another size is shown as one of the next size up whose
/// other men are borne off.
#[inline(always)]
pub fn men_shown(position: &Position) -> [Men; 2] {
    let men = position.rules().men();
    let missing = if men <= FEW_MEN { FEW_MEN } else { MEN } - men;
    [position.mover().with_more_off(missing), position.waiter().with_more_off(missing)]
}

/// The features of the side to move, those of the other side, and those of the race between them.
#[inline(always)]
pub fn features(position: &Position) -> [i16; FEATURES] {
    let [mover, waiter] = men_shown(position);
    let (mover, waiter, rules) = (Army::new(mover), Army::new(waiter), position.rules());
    let racing = is_race(rules.contact(), &mover, &waiter);
    let four_steps = rules.doubles() == 4;
    let mut features = Features::zeroed();
    // A loop, so that the code for a side is compiled once.
    for (side, own, enemy) in
        [(&mut features.mover, &mover, &waiter), (&mut features.waiter, &waiter, &mover)]
    {
        *side = match rules.contact().capture() {
            _ if racing => cast(race::features(own)),
            Capture::Hit => cast(hit::features(own, enemy, four_steps)),
            Capture::Pin => cast(pin::features(own, enemy, rules.closed(), four_steps)),
            Capture::Never => cast(block::features(own, enemy)),
        };
    }
    let lead = |own: u32, enemy: u32| race::lead(enemy as i32 - own as i32, own + enemy);
    if racing {
        let (own, enemy) = (race::effective_pips(&mover), race::effective_pips(&waiter));
        features.is_race = ONE;
        features.race_lead = lead(own, enemy);
        features.lead_in_men = lead(4 * mover.men_from(1), 4 * waiter.men_from(1));
        if waiter.count(0) == 0 {
            features.gammon_chance = lead(own + 5, race::pips_to_first_off(&waiter)).max(-ONE) + ONE;
        }
        if mover.count(0) == 0 {
            features.gammon_risk = ONE - lead(race::pips_to_first_off(&mover), enemy + 5).min(ONE);
        }
    } else {
        features.contact_lead = lead(mover.pips, waiter.pips);
    }
    features.mover_pips = share(mover.pips, 200);
    features.waiter_pips = share(waiter.pips, 200);
    cast(features)
}

#[cfg(test)]
mod tests;
