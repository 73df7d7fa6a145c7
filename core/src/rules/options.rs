//! The values that the options of the rules can take.

use crate::{base::named_enum, pieces::BOARD};

named_enum! {
    /// What happens where the two sides meet. It comes with the preset, and is not an option.
    #[non_exhaustive]
    Contact as "contact" {
        /// Contrary movement; a single man can be hit and sent to the bar.
        Hit = 0 "hit",
        /// Contrary movement; a single man can be pinned, and three or more leave a point open.
        Pin = 1 "pin",
        /// Parallel movement; any man closes his point.
        Block = 2 "block",
    }
}

impl Contact {
    /// The other side's number for a point from 1 to 24. Anything else comes back as it is.
    #[inline]
    pub const fn opposite(self, point: u8) -> u8 {
        match (self, point) {
            (_, 0 | 25..) => point,
            (Self::Block, 13..) => point - 12,
            (Self::Block, _) => point + 12,
            _ => 25 - point,
        }
    }

    /// A mask of board points, in the other side's numbering.
    #[inline(always)]
    pub(crate) const fn opposite_mask(self, points: u32) -> u32 {
        let points = points & BOARD;
        match self {
            Self::Block => (points << 12 | points >> 12) & BOARD,
            _ => points.reverse_bits() >> 6,
        }
    }
}

named_enum! {
    /// The `opening` option: what the side that wins the opening throw plays.
    #[non_exhaustive]
    Opening as "opening" {
        /// It throws two dice afresh.
        Rethrow = 0 "rethrow",
        /// It plays the two dice just thrown.
        Play = 1 "play",
    }
}

named_enum! {
    /// The `dice` option: how much of a roll must be played.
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

named_enum! {
    /// The `scoring` option: what a win is worth.
    #[non_exhaustive]
    Scoring as "scoring" {
        /// Always 1.
        Single = 0 "single",
        /// 2 if the loser has borne off no man.
        Gammon = 1 "gammon",
        /// As `Gammon`, or 3 if that loser also has a man on the bar or on his 19 to 24.
        Backgammon = 2 "backgammon",
        /// From 1 to 4 for each man left, by the quadrant he stands in.
        Quadrants = 3 "quadrants",
    }
}

named_enum! {
    /// The `head` option of Long Nardy: how many men may leave point 24 in a turn.
    #[non_exhaustive]
    Head as "head rule" {
        /// One, but for the first-turn exception.
        One = 0 "1",
        /// Any number.
        Free = 1 "free",
    }
}

named_enum! {
    /// The `first-turn` option of Long Nardy: when two men may leave a head that holds all 15.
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

named_enum! {
    /// The `block` option of Long Nardy: when six points in a row before every enemy man are forbidden.
    #[non_exhaustive]
    BlockRule as "block rule" {
        /// After any step, even in passing.
        EveryStep = 0 "every-step",
        /// At the end of the play.
        EndOfTurn = 1 "end-of-turn",
        /// Never.
        Off = 2 "off",
    }
}
