//! A man may land only on an open point.
//!
//! No step of the mover's can open or close a point to him, so this is worked out once for a turn.

use super::{Capture, Contact};
use crate::{base::named_enum, pieces::Men};

named_enum! {
    /// The `closed` option of the pin games: how many enemy men close a point.
    ///
    /// ```
    /// let rules: nard::Rules = "nard closed=two-or-more".parse()?;
    /// assert_eq!(rules.closed(), nard::Closed::TwoOrMore);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Closed as "closing rule" {
        /// Exactly two. Three or more leave it open, so the colours can share it.
        Two = 0 "two",
        /// Two or more.
        TwoOrMore = 1 "two-or-more",
    }
}

/// The points on which `mover` may not land.
///
/// In a block game any enemy man closes a point, and in a hit game two or more do. In a pin game `rule` says how
/// many do, and a pinned man of the mover's own closes his point too.
#[inline(always)]
pub fn closed_points(contact: Contact, rule: Closed, mover: Men, enemy: Men) -> u32 {
    let across = |points: u32| contact.opposite_mask(points);
    match (contact.capture(), rule) {
        (Capture::Never, _) => across(enemy.occupied()),
        (Capture::Hit, _) => across(enemy.over(1)),
        (Capture::Pin, Closed::Two) => across(enemy.over(1) & !enemy.over(2)) | mover.pinned(),
        (Capture::Pin, Closed::TwoOrMore) => across(enemy.over(1)) | mover.pinned(),
    }
}

/// The points, other than the `closed` ones, that hold a single enemy man. Landing there hits or pins him.
#[inline(always)]
pub fn blots(contact: Contact, closed: u32, enemy: Men) -> u32 {
    match contact.capture() {
        Capture::Never => 0,
        // Every larger stack is closed already.
        Capture::Hit => contact.opposite_mask(enemy.occupied()) & !closed,
        Capture::Pin => contact.opposite_mask(enemy.occupied() & !enemy.over(1)) & !closed,
    }
}

#[test]
fn stacks_of_one_two_and_three() {
    use super::{mask, men};
    let (mover, enemy) = (men(&[(24, 15)]), men(&[(21, 1), (22, 2), (23, 3)]));
    let closed = |contact, rule| closed_points(contact, rule, mover, enemy);
    assert_eq!(closed(Contact::Block, Closed::Two), mask(&[9, 10, 11]));
    assert_eq!(closed(Contact::Hit, Closed::Two), mask(&[3, 2]));
    assert_eq!(closed(Contact::Pin, Closed::Two), mask(&[3]));
    assert_eq!(closed(Contact::Pin, Closed::TwoOrMore), mask(&[3, 2]));
    assert_eq!(blots(Contact::Pin, mask(&[3]), enemy), mask(&[4]));
}
