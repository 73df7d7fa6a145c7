//! The features of one side in the games where the sides move towards each other.

use super::army::{Army, HOME, POINTS, blocked_rolls, highest, longest_run, points};
use super::threats::Attack;
use super::{SideFeatures, share};

/// The other side's points, in this side's numbering.
#[inline(always)]
fn mirror(mask: u32) -> u32 {
    (mask.reverse_bits() >> 6) & POINTS
}

/// The points from 1 up to, but not including, `point`.
#[inline(always)]
fn below(point: u32) -> u32 {
    ((1 << point) - 1) & POINTS
}

#[inline(always)]
pub fn hit(own: &Army, enemy: &Army, four_steps: bool) -> SideFeatures {
    let closed = mirror(enemy.two);
    let targets = mirror(enemy.one & !enemy.two);
    let on_bar = own.count(25);
    let attack = Attack { men: own.one, two: own.two, three: own.three, on_bar, closed, targets, four_steps };
    let threats = attack.threats();
    let enemy_rear = 25 - enemy.rear;
    let shut = (closed >> 19).count_ones();
    let dancing = shut * shut;
    let (mut worst, mut worst_ahead) = (0, 0);
    for point in 15..=25 {
        worst = worst.max(blocked_rolls(closed, point));
        worst_ahead = if point <= own.rear { worst } else { worst_ahead };
    }
    let (prime, _) = longest_run(closed & below(own.rear));
    let anchors = own.two & !below(18) & POINTS;
    let exposed = own.one & !own.two & !below(enemy_rear + 1) & POINTS;
    let last_two = own.count(own.rear) + own.count(highest(own.one & below(own.rear)));
    let clearing = u32::from(own.rear <= 13);
    [
        share(own.rear, 24),
        share(highest(own.two & POINTS), 24),
        share(if anchors == 0 { 0 } else { 25 - anchors.trailing_zeros() }, 7),
        share(own.pips_to(enemy_rear), 128),
        share(threats.shots, 24),
        share(threats.highest, 300),
        share(threats.double_shots, 16),
        share(threats.pointing, 16),
        share(threats.making, 24),
        share(threats.covering, 32),
        share(if own.rear > 6 { threats.stuck } else { 0 }, 32),
        share(blocked_rolls(closed, own.rear), 32),
        share(worst, 32),
        share(worst * worst, 1024),
        share(worst_ahead * worst_ahead, 1024),
        share(dancing, 32),
        share(dancing * on_bar.min(3), 40),
        share(prime * prime, 25),
        // Timing: the pips that can be played while the men in the enemy's home wait.
        share((own.pips_to(5) - own.pips_to(17) - 12 * own.men_from(18)).min(64), 48),
        share(exposed.count_ones(), 3),
        share(threats.shots * (own.two & HOME).count_ones().pow(2), 512),
        // An odd man on the last points is the one that leaves a shot.
        share(clearing & own.count(own.rear), 2),
        share(clearing & last_two, 2),
        share(own.men_from(enemy_rear + 1).min(4), 4),
    ]
}

#[inline(always)]
pub fn pin(own: &Army, enemy: &Army, four_steps: bool) -> SideFeatures {
    let (pinned, captors) = (own.men.pinned(), mirror(enemy.men.pinned()));
    let closed = mirror(enemy.two & !enemy.three) | pinned;
    let targets = mirror(enemy.one & !enemy.two) & !captors & !pinned;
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
    // Timing: the pips that can be played without freeing anybody.
    let spare = own.pips_to(1) - held(pinned | captors);
    let shut_in = highest(pinned);
    let (prime, _) = longest_run(closed & below(own.rear));
    let exposed = free & !own.two & !captors & !below(26 - enemy.rear);
    [
        share(own.rear, 24),
        share(highest(free), 24),
        share(shut_in, 24),
        share(shut_in * shut_in, 576),
        share(pinned.count_ones(), 2),
        share(u32::from(shut_in > 6), 1),
        share(highest(captors), 24),
        share(if captors & HOME == 0 { 0 } else { (captors & HOME & own.two).count_ones() + 1 }, 2),
        share(spare.min(48), 48),
        share(spare * deepest, 4096),
        share(own.pips_to(25 - enemy.rear), 256),
        share(threats.shots, 24),
        share(threats.lowest, 400),
        share(threats.highest, 400),
        share(threats.double_shots, 16),
        share(threats.pointing, 16),
        share(if own.rear > 6 { threats.stuck } else { 0 }, 24),
        share(blocked_rolls(closed, highest(free)), 32),
        share(worst, 32),
        share(blocked, 256),
        share(prime * prime, 25),
        share(exposed.count_ones(), 3),
        share(highest(exposed), 24),
        share(own.pips_to(6).min(32), 32),
    ]
}
