//! The features of one side in Long Nardy, where a single man blocks.

use super::army::{Army, POINTS, blocked_rolls, longest_run, points};
use super::{SideFeatures, share};

const HEAD: u32 = 1 << 24;

/// The other side's points, in this side's numbering.
#[inline(always)]
fn across(mask: u32) -> u32 {
    ((mask >> 12) & 0x1ffe) | ((mask & 0x1ffe) << 12)
}

#[inline(always)]
pub fn block(own: &Army, enemy: &Army) -> SideFeatures {
    let closed = across(enemy.one);
    let open = !closed & POINTS;
    let empty = open & !own.one;
    // Men who can leave without giving up a point. The head sends one man a turn.
    let (spares, more_spares) = (own.two, own.three & !HEAD);
    let mut free_steps = [0; 6];
    let (mut dead_dice, mut costly_dice, mut taking_dice, mut head_dice, mut reach) = (0, 0, 0, 0, 0);
    for die in 1..=6 {
        let first = (spares >> die) & open;
        let steps = first.count_ones()
            + ((more_spares >> die) & open).count_ones()
            + ((first >> die) & open).count_ones();
        free_steps[die - 1] = 4 - steps.min(4);
        dead_dice += u32::from((own.one >> die) & open == 0);
        costly_dice += u32::from(first == 0);
        // Only points that an enemy man has yet to pass are worth taking.
        let taken = first & empty & across((1 << enemy.rear) - 1);
        taking_dice += u32::from(taken != 0);
        reach |= taken;
        head_dice += u32::from((HEAD >> die) & open == 0);
    }
    let (mut worst, mut blocked, mut squares) = (0, 0, 0);
    for point in points(own.one) {
        let rolls = blocked_rolls(closed, point);
        worst = worst.max(rolls);
        blocked += rolls * own.count(point);
        squares += rolls * rolls * own.count(point).min(3);
    }
    let (prime, front) = longest_run(closed & ((1 << own.rear) - 1));
    let behind = if prime > 1 { own.men_from(front + 1) } else { 0 };
    // Timing: the pips of the men who have passed the enemy's longest block.
    let passed = own.pips - own.pips_to(front) - front * own.men_from(front + 1);
    let head = own.count(24);
    let moving = u32::from(own.rear > 6);
    [
        share(free_steps[0] * moving, 4),
        share(free_steps[1] * moving, 4),
        share(free_steps[2] * moving, 4),
        share(free_steps[3] * moving, 4),
        share(free_steps[4] * moving, 4),
        share(free_steps[5] * moving, 4),
        share(dead_dice * moving, 2),
        share(costly_dice * moving, 4),
        share(taking_dice, 6),
        share(reach.count_ones(), 8),
        share(head_dice * head, 32),
        share(own.rear, 24),
        share(blocked_rolls(closed, own.rear), 32),
        share(worst * worst, 1024),
        share(blocked, 256),
        share(squares, 4096),
        share(prime * prime, 25),
        share(prime * prime * behind.min(6), 100),
        share(u32::from(prime >= 6), 1),
        share(if prime > 2 { front } else { 0 }, 16),
        share(if prime > 2 { passed.min(96) } else { 0 }, 64),
        share(own.pips_to(12).min(48), 48),
        share(own.pips_to(6).min(48), 48),
        share((spares & !0x7e).count_ones(), 4),
    ]
}
