//! In a pin game, landing on a single enemy man pins him. He cannot move until the last of his captors has left.

use super::Movement;
use crate::pieces::Men;

/// The mark in the enemy's packed men that says that his man on the mover's `point` is pinned.
pub const fn mark(point: u8) -> u128 {
    Men::pin(Movement::Contrary.opposite(point))
}

/// The points on which the mover holds an enemy man pinned.
#[inline(always)]
pub fn captors(enemy: Men) -> u32 {
    Movement::Contrary.opposite_mask(enemy.pinned())
}

/// The points where `men` are marked as pinned but cannot be: a pinned man is alone, and under a free enemy man.
#[inline(always)]
pub fn impossible(men: Men, enemy: Men) -> u32 {
    let under_a_free_man = Movement::Contrary.opposite_mask(enemy.occupied() & !enemy.pinned());
    let alone = men.occupied() & !men.over(1);
    men.pinned() & !(alone & under_a_free_man)
}

#[test]
fn a_pin_needs_a_captor() {
    use super::{mask, men};
    let pinned = Men(men(&[(7, 1)]).0 | mark(18));
    assert_eq!(captors(pinned), mask(&[18]));
    assert_eq!(impossible(pinned, men(&[(18, 2)])), 0);
    assert_eq!(impossible(pinned, men(&[(17, 2)])), mask(&[7]));
}
