//! A side's **mother** is a man of its own who is pinned on its point 24. With the `mother` option, pinning her ends
//! the game. It is tested after a whole play, and never between its steps.

use crate::{base::named_enum, pieces::Men};

/// Where a side's men start in the pin games.
const START: u8 = 24;

named_enum! {
    /// The `mother` option of the pin games: whether pinning the last man on the enemy's point 24 wins.
    ///
    /// ```
    /// let rules: nard::Rules = "plakoto mother=at-once".parse()?;
    /// assert_eq!(rules.mother(), nard::Mother::AtOnce);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Mother as "mother rule" {
        /// It does not.
        Off = 0 "off",
        /// It wins once the captor has no man on his own 24. If both mothers are pinned, the game is drawn.
        On = 1 "on",
        /// It wins at once.
        AtOnce = 2 "at-once",
    }
}

/// How the mother has ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    MoverWins,
    WaiterWins,
    Draw,
}

/// Whether the mother has ended the game, and how.
#[inline(always)]
pub fn verdict(rule: Mother, mover: Men, waiter: Men) -> Option<Verdict> {
    if rule == Mother::Off {
        return None;
    }
    // While a captor has men on his own 24, his own mother could still be pinned.
    let has_won = |captor: Men| rule == Mother::AtOnce || captor.count(START) == 0;
    match (mover.is_pinned(START), waiter.is_pinned(START)) {
        (false, false) => None,
        (true, true) => Some(Verdict::Draw),
        (false, true) => has_won(mover).then_some(Verdict::MoverWins),
        (true, false) => has_won(waiter).then_some(Verdict::WaiterWins),
    }
}

#[test]
fn a_captor_who_is_still_on_his_24_must_wait_unless_it_is_at_once() {
    use super::men;
    let pinned = Men(men(&[(24, 1), (6, 14)]).0 | Men::pin(START));
    let (late, clear) = (men(&[(24, 2), (1, 13)]), men(&[(1, 15)]));
    assert_eq!(verdict(Mother::On, clear, pinned), Some(Verdict::MoverWins));
    assert_eq!(verdict(Mother::On, late, pinned), None);
    assert_eq!(verdict(Mother::AtOnce, pinned, late), Some(Verdict::WaiterWins));
}
