//! With `block=fevga`, a play may not leave the enemy **shut in**: all his men on one point, and the next six held.
//!
//! Unlike the other bans, this one does not change how much of the roll must be played. It drops plays only
//! afterwards, and gives way if every legal play would shut him in.

use super::{BlockRule, BlockZone, block::ROW};
use crate::pieces::{MEN, Men};

/// The six points that would shut in these `enemy` men, if `rule` forbids that and they can be shut in.
#[inline(always)]
pub fn zone(rule: BlockRule, enemy: Men) -> BlockZone {
    if rule != BlockRule::Fevga {
        return BlockZone::NONE;
    }
    let point = enemy.foremost();
    if point > ROW && enemy.count(point) == MEN { BlockZone::row_before(point) } else { BlockZone::NONE }
}

#[test]
fn only_a_single_stack_can_be_shut_in() {
    use super::{mask, men};
    let row = mask(&[11, 10, 9, 8, 7, 6]);
    assert!(zone(BlockRule::Fevga, men(&[(24, 15)])).is_blocked_by(row));
    assert!(!zone(BlockRule::Fevga, men(&[(24, 14), (16, 1)])).is_blocked_by(row));
}
