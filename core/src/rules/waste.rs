//! With `waste=off`, if all your men are home as the turn begins and the higher die could bear the rearmost off, the
//! play must bear a man off from his point.

use super::bearing_off::rearmost;
use crate::pieces::{Dice, Men};

/// The point, as a mask, whose man may leave only by being borne off; or none.
///
/// The higher die can do nothing but bear off from the rearmost point. So the only way to break the rule is to empty
/// that point with the lower die first, and the whole rule comes down to holding a man who stands there alone.
#[inline(always)]
pub fn must_go_off(is_banned: bool, mover: Men, dice: Dice) -> u32 {
    if !is_banned {
        return 0;
    }
    // A man who is within a die of the edge is home, and so are all those ahead of him.
    let point = rearmost(mover.occupied());
    if point <= dice.high().into() { (1 << point) & !mover.over(1) } else { 0 }
}

#[test]
fn with_men_on_6_and_1_a_6_1_may_not_be_played_by_one_man() {
    use super::{mask, men};
    let held = |items: &[_], high| must_go_off(true, men(items), Dice::new(high, 1).unwrap());
    assert_eq!(held(&[(6, 1), (1, 1)], 6), mask(&[6]));
    assert_eq!(held(&[(6, 1), (1, 1)], 5), 0);
    assert_eq!(held(&[(6, 2)], 6), 0);
}
