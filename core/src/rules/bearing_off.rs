//! While all of a side's men are home, a step may take a man off the board.

use crate::{base::named_enum, pieces::Men};

named_enum! {
    /// The `bear-off` option of the pin games: when a side may bear off.
    ///
    /// ```
    /// let rules: nard::Rules = "plakoto bear-off=unpinned".parse()?;
    /// assert_eq!(rules.bear_off(), nard::BearOff::Unpinned);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    BearOff as "bearing-off rule" {
        /// Once all its men are home, even if one is pinned there.
        Home = 0 "home",
        /// Once all its men are home and none is pinned.
        Unpinned = 1 "unpinned",
    }
}

/// The highest point of a side's home, which is its points 1 to 6.
pub const HOME_EDGE: u8 = 6;
/// The mask of the home.
pub const HOME: u32 = (2 << HOME_EDGE) - 2;

/// Whether no `occupied` point lies outside the home.
#[inline(always)]
pub fn is_all_home(occupied: u32) -> bool {
    occupied >> (HOME_EDGE + 1) == 0
}

/// The point of the man who is furthest from being borne off, or 0 if there is none.
#[inline(always)]
pub fn rearmost(occupied: u32) -> u32 {
    // The added bit gives the logarithm an answer for an empty mask.
    (occupied | 1).ilog2()
}

/// The one point from which `die` can bear off: its own, or the rearmost man's if no man is that far back.
#[inline(always)]
pub fn origin(occupied: u32, die: u8) -> u32 {
    rearmost(occupied).min(die.into())
}

/// Whether a pinned man of its own keeps a side from bearing off. Only the enemy can free him, so this holds for
/// the whole turn.
#[inline(always)]
pub fn is_stopped_by_pin(rule: BearOff, mover: Men) -> bool {
    rule == BearOff::Unpinned && mover.pinned() != 0
}

#[test]
fn with_men_on_4_and_2() {
    let occupied = super::mask(&[4, 2]);
    assert!(is_all_home(occupied) && !is_all_home(occupied | 1 << 7));
    // There is nobody on point 3, so a 3 bears off no man.
    assert_eq!([2, 3, 6].map(|die| origin(occupied, die)), [2, 3, 4]);
}
