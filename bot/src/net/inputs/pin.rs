//! The features of one side in a pin game. Rolls are counted out of 36.

use bytemuck::{Pod, Zeroable};
use nard::internal::{HOME, blots, captors, closed_points};
use nard::{Closed, Contact};

use super::army::{Army, below, blocked_rolls, highest, longest_run, points};
use super::share;
use super::threats::Attack;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct PinFeatures {
    rearmost_man: i16,
    rearmost_free_man: i16,
    rearmost_pinned_man: i16,
    rearmost_pinned_man_squared: i16,
    pinned_men: i16,
    /// 1 if a man is pinned outside his home.
    is_pinned_outside: i16,
    /// The highest point on which an enemy man is held, which is the first that will have to let go.
    rearmost_captor: i16,
    /// 0 with no enemy man held at home, or else 1 more than the number held there by two men.
    pins_at_home: i16,
    /// The pips that can be played without freeing anybody.
    timing: i16,
    /// Those pips, times the way that the deepest enemy man held has yet to go.
    timing_with_deep_pin: i16,
    /// The pips that bring every man up to the rearmost enemy man.
    pips_to_break_contact: i16,
    /// Rolls that pin.
    shots: i16,
    /// Those rolls, each weighed by how near to the enemy's start it can pin.
    deep_shots: i16,
    /// Those rolls, each weighed by the highest point that it can pin on.
    shallow_shots: i16,
    /// Rolls that could pin two different men.
    double_shots: i16,
    /// Rolls that land two men on a blot.
    pointing_rolls: i16,
    /// Rolls of which a die cannot be played.
    stuck_rolls: i16,
    /// Rolls that the rearmost free man cannot play by himself.
    rearmost_blocked: i16,
    /// The same, for the worst placed free man.
    worst_blocked: i16,
    /// The same, added up over all the free men.
    all_blocked: i16,
    /// The square of the longest closed row in front of the rearmost man.
    enemy_prime: i16,
    /// Blots that an enemy man has yet to pass.
    exposed_blots: i16,
    rearmost_exposed_blot: i16,
    pips_to_come_home: i16,
}

#[inline(always)]
pub fn features(own: &Army, enemy: &Army, rule: Closed, four_steps: bool) -> PinFeatures {
    let (pinned, captors) = (own.men.pinned(), captors(enemy.men));
    let closed = closed_points(Contact::Pin, rule, own.men, enemy.men);
    let targets = blots(Contact::Pin, closed, enemy.men) & !captors;
    let free = own.one & !pinned;
    let attack = Attack { men: free, two: own.two, three: own.three, on_bar: 0, closed, targets, four_steps };
    let threats = attack.threats();
    let (mut worst, mut blocked) = (0, 0);
    for point in points(free) {
        let rolls = blocked_rolls(closed, point);
        worst = worst.max(rolls);
        blocked += rolls * own.count(point);
    }
    let deepest = if captors == 0 { 0 } else { 25 - captors.trailing_zeros() };
    let held = |mask: u32| points(mask).map(|point| point - 1).sum::<u32>();
    let spare = own.pips_to(1) - held(pinned | captors);
    let last_pinned = highest(pinned);
    let (prime, _) = longest_run(closed & below(own.rear));
    let exposed = free & !own.two & !captors & !below(26 - enemy.rear);
    PinFeatures {
        rearmost_man: share(own.rear, 24),
        rearmost_free_man: share(highest(free), 24),
        rearmost_pinned_man: share(last_pinned, 24),
        rearmost_pinned_man_squared: share(last_pinned * last_pinned, 576),
        pinned_men: share(pinned.count_ones(), 2),
        is_pinned_outside: share(u32::from(last_pinned > 6), 1),
        rearmost_captor: share(highest(captors), 24),
        pins_at_home: share(
            if captors & HOME == 0 { 0 } else { (captors & HOME & own.two).count_ones() + 1 },
            2,
        ),
        timing: share(spare.min(48), 48),
        timing_with_deep_pin: share(spare * deepest, 4096),
        pips_to_break_contact: share(own.pips_to(25 - enemy.rear), 256),
        shots: share(threats.shots, 24),
        deep_shots: share(threats.lowest, 400),
        shallow_shots: share(threats.highest, 400),
        double_shots: share(threats.double_shots, 16),
        pointing_rolls: share(threats.pointing, 16),
        stuck_rolls: share(if own.rear > 6 { threats.stuck } else { 0 }, 24),
        rearmost_blocked: share(blocked_rolls(closed, highest(free)), 32),
        worst_blocked: share(worst, 32),
        all_blocked: share(blocked, 256),
        enemy_prime: share(prime * prime, 25),
        exposed_blots: share(exposed.count_ones(), 3),
        rearmost_exposed_blot: share(highest(exposed), 24),
        pips_to_come_home: share(own.pips_to(6).min(32), 32),
    }
}
