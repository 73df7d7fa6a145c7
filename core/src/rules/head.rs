//! In Long Nardy only one man may leave the head, point 24, in a turn. From a full head, some rolls let two go.

use crate::{
    base::named_enum,
    pieces::{Dice, MEN, Men},
};

/// The point on which the men of a block game start.
pub const HEAD: u8 = 24;

named_enum! {
    /// The `head` option of the block games: how many men may leave point 24 in a turn.
    ///
    /// ```
    /// let rules: nard::Rules = "long-nardy head=free".parse()?;
    /// assert_eq!(rules.head(), nard::Head::Free);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Head as "head rule" {
        /// One, but for the first-turn exception.
        One = 0 "1",
        /// Any number.
        Free = 1 "free",
    }
}

named_enum! {
    /// The `first-turn` option of the block games: when two men may leave a head that holds all 15.
    ///
    /// ```
    /// let rules: nard::Rules = "long-nardy first-turn=any".parse()?;
    /// assert_eq!(rules.first_turn(), nard::FirstTurn::Any);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    FirstTurn as "first-turn rule" {
        /// On 3-3, 4-4 or 6-6.
        Doubles = 0 "doubles",
        /// On any roll.
        Any = 1 "any",
        /// On any double that one man cannot play in full.
        Blocked = 2 "blocked",
    }
}

/// How many more men may leave the head in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance(u8);

impl Allowance {
    pub const UNLIMITED: Self = Self(MEN);

    /// The allowance as the turn begins, where a double gives `doubles` steps and `open` are the open points.
    #[inline(always)]
    pub fn new(head: Head, first_turn: FirstTurn, doubles: u8, mover: Men, dice: Dice, open: u32) -> Self {
        if head == Head::Free {
            return Self::UNLIMITED;
        }
        let die = dice.first();
        let is_stopped = |steps: u8| open >> (HEAD - steps * die) & 1 == 0;
        let has_exception = is_full(mover)
            && match first_turn {
                FirstTurn::Any => true,
                FirstTurn::Doubles => dice.is_double() && matches!(die, 3 | 4 | 6),
                FirstTurn::Blocked => dice.is_double() && (1..=doubles).any(is_stopped),
            };
        Self(1 + u8::from(has_exception))
    }

    /// What is left after a step from `origin`.
    #[inline(always)]
    pub fn after_step(self, origin: u8) -> Self {
        Self(self.0 - u8::from(origin == HEAD))
    }

    /// Whether no more men may leave.
    #[inline(always)]
    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// Whether every man is still on the head.
#[inline(always)]
pub fn is_full(men: Men) -> bool {
    men.count(HEAD) == MEN
}

#[test]
fn a_first_double_six_lets_two_men_go() {
    let allowance = |mover, first, second| {
        Allowance::new(Head::One, FirstTurn::Doubles, 4, mover, Dice::new(first, second).unwrap(), u32::MAX)
    };
    let (full, later) = (super::men(&[(24, 15)]), super::men(&[(24, 14), (13, 1)]));
    assert_eq!([allowance(full, 6, 6).0, allowance(full, 5, 5).0, allowance(later, 6, 6).0], [2, 1, 1]);
    assert!(allowance(full, 6, 5).after_step(HEAD).is_spent());
}
