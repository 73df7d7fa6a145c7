//! The features of one side in a block game. Rolls are counted out of 36, and dice out of 6.

use bytemuck::{Pod, Zeroable};
use nard::internal::{self, HOME, closed_points};
use nard::{Closed, Contact};

use super::army::{Army, POINTS, blocked_rolls, longest_run, points};
use super::share;

/// The head, as a mask.
const HEAD: u32 = 1 << internal::HEAD;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct BlockFeatures {
    /// For each die, how many of four steps cannot be made without giving up a point.
    costly_steps: [i16; 6],
    /// Dice that no man can play.
    dead_dice: i16,
    /// Dice that no spare man can play.
    costly_dice: i16,
    /// Dice with which a spare man takes a point that an enemy man has yet to pass.
    taking_dice: i16,
    /// The points that those dice can take.
    points_in_reach: i16,
    /// Dice that cannot be played from the head, times the men on it.
    head_blocked: i16,
    rearmost_man: i16,
    /// Rolls that the rearmost man cannot play by himself.
    rearmost_blocked: i16,
    /// The square of the same, for the worst placed man.
    worst_blocked_squared: i16,
    /// The same, added up over all the men.
    all_blocked: i16,
    /// The squares of the same, added up over up to three men a point.
    all_blocked_squared: i16,
    /// The square of the longest enemy row in front of the rearmost man.
    enemy_prime: i16,
    /// That square, times the men behind the row.
    men_behind_prime: i16,
    /// 1 if the row is of six points or more.
    is_prime_full: i16,
    /// The lowest point of a row of three or more.
    prime_front: i16,
    /// The pips of the men who have passed such a row.
    timing: i16,
    pips_to_second_half: i16,
    pips_to_come_home: i16,
    /// Points outside the home that have a spare man.
    points_with_spares: i16,
}

#[inline(always)]
pub fn features(own: &Army, enemy: &Army) -> BlockFeatures {
    let closed = closed_points(Contact::Block, Closed::Two, own.men, enemy.men);
    let open = !closed & POINTS;
    let empty = open & !own.one;
    // Men who can leave without giving up a point. The head sends one man a turn.
    let (spares, more_spares) = (own.two, own.three & !HEAD);
    let mut costly_steps = [0; 6];
    let (mut dead_dice, mut costly_dice, mut taking_dice, mut head_dice, mut reach) = (0, 0, 0, 0, 0);
    for die in 1..=6 {
        let first = (spares >> die) & open;
        let steps = first.count_ones()
            + ((more_spares >> die) & open).count_ones()
            + ((first >> die) & open).count_ones();
        costly_steps[die - 1] = 4 - steps.min(4);
        dead_dice += u32::from((own.one >> die) & open == 0);
        costly_dice += u32::from(first == 0);
        // Only points that an enemy man has yet to pass are worth taking.
        let taken = first & empty & Contact::Block.opposite_mask((1 << enemy.rear) - 1);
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
    let passed = own.pips - own.pips_to(front) - front * own.men_from(front + 1);
    let head = own.count(24);
    let moving = u32::from(own.rear > 6);
    BlockFeatures {
        costly_steps: std::array::from_fn(|die| share(costly_steps[die] * moving, 4)),
        dead_dice: share(dead_dice * moving, 2),
        costly_dice: share(costly_dice * moving, 4),
        taking_dice: share(taking_dice, 6),
        points_in_reach: share(reach.count_ones(), 8),
        head_blocked: share(head_dice * head, 32),
        rearmost_man: share(own.rear, 24),
        rearmost_blocked: share(blocked_rolls(closed, own.rear), 32),
        worst_blocked_squared: share(worst * worst, 1024),
        all_blocked: share(blocked, 256),
        all_blocked_squared: share(squares, 4096),
        enemy_prime: share(prime * prime, 25),
        men_behind_prime: share(prime * prime * behind.min(6), 100),
        is_prime_full: share(u32::from(prime >= 6), 1),
        prime_front: share(if prime > 2 { front } else { 0 }, 16),
        timing: share(if prime > 2 { passed.min(96) } else { 0 }, 64),
        pips_to_second_half: share(own.pips_to(12).min(48), 48),
        pips_to_come_home: share(own.pips_to(6).min(48), 48),
        points_with_spares: share((spares & !HOME).count_ones(), 4),
    }
}
