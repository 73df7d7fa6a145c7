//! In a hit game, landing on a single enemy man sends him to the bar, and a side with a man on the bar must bring
//! him in before it moves any other.

use super::Movement;
use crate::pieces::{BAR, Men};

/// What a hit on the mover's point `target` adds to the enemy's packed men, and what it takes from them.
pub const fn send_to_bar(target: u8) -> (u128, u128) {
    (Men::unit(BAR), Men::unit(Movement::Contrary.opposite(target)))
}

/// Which of the `occupied` points a man may leave: the bar alone while it holds a man, and otherwise all of them.
#[inline(always)]
pub fn bar_first(occupied: u32) -> u32 {
    if occupied >> BAR != 0 { 1 << BAR } else { occupied }
}

#[test]
fn a_man_on_the_bar_holds_up_the_others() {
    use super::mask;
    assert_eq!(bar_first(mask(&[BAR, 13, 6])), mask(&[BAR]));
    assert_eq!(bar_first(mask(&[13, 6])), mask(&[13, 6]));
}
