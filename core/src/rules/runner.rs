//! With `runner=on`, as in Fevga, the first man to leave the head must pass the enemy's head before a second may leave.

use super::head;
use crate::pieces::Men;

/// The mover's number for the enemy's head.
pub const ENEMY_HEAD: u8 = 12;

/// Whether a man has passed the enemy's head. From then on the rule has no effect, since men never go back.
#[inline(always)]
pub fn has_passed(mover: Men) -> bool {
    mover.foremost() < ENEMY_HEAD
}

/// Whether the men on the head must wait for the runner. It is asked again after every step.
#[inline(always)]
pub fn holds_the_head(mover: Men) -> bool {
    !head::is_full(mover) && !has_passed(mover)
}

#[test]
fn the_head_waits_between_the_first_step_and_point_11() {
    let with_runner_on = |point| holds_the_head(super::men(&[(24, 14), (point, 1)]));
    assert_eq!([24, 13, 11].map(with_runner_on), [false, true, false]);
}
