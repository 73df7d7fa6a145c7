//! A side must play as much of its roll as the `dice` option demands.

use crate::{base::named_enum, pieces::Dice};

named_enum! {
    /// The `dice` option: how much of a roll must be played.
    ///
    /// ```
    /// let rules: nard::Rules = "nard dice=most".parse()?;
    /// assert_eq!(rules.dice(), nard::DiceRule::Most);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    DiceRule as "dice rule" {
        /// As many steps as can be.
        Most = 0 "most",
        /// As many as can be, and the higher die where only one can be played.
        Higher = 1 "higher",
        /// The whole roll, or the turn is lost.
        All = 2 "all",
    }
}

/// What the rules demand of one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duty {
    /// The length of a legal play, unless it wins sooner. It is 0 for a pass.
    pub steps: u8,
    /// Whether only the higher die may be played.
    pub higher_only: bool,
}

/// The duty of a roll, where a double gives `doubles` steps.
///
/// `can_play` says whether some dice can be played in that order. `can_play_both` says whether two different dice
/// can in either order, which the caller can often tell more quickly.
#[inline(always)]
pub fn duty(
    rule: DiceRule,
    dice: Dice,
    doubles: u8,
    can_play: impl Fn(&[u8]) -> bool,
    can_play_both: impl FnOnce() -> bool,
) -> Duty {
    let (high, low) = (dice.high(), dice.low());
    let (steps, higher_only) = if dice.is_double() {
        let least = if rule == DiceRule::All { doubles } else { 1 };
        let longest = (least..=doubles).rfind(|&steps| can_play(&[high; 4][..steps.into()]));
        (longest.unwrap_or(0), false)
    } else if can_play_both() {
        (2, false)
    } else if rule == DiceRule::All {
        (0, false)
    } else if can_play(&[high]) {
        (1, rule == DiceRule::Higher)
    } else {
        (u8::from(can_play(&[low])), false)
    };
    Duty { steps, higher_only }
}

#[test]
fn where_either_die_can_be_played_but_not_both() {
    let duty = |rule| duty(rule, Dice::new(6, 5).unwrap(), 4, |dice| dice.len() == 1, || false);
    assert_eq!(duty(DiceRule::Most), Duty { steps: 1, higher_only: false });
    assert_eq!(duty(DiceRule::Higher), Duty { steps: 1, higher_only: true });
    assert_eq!(duty(DiceRule::All), Duty { steps: 0, higher_only: false });
}
