//! How a game ends, and what it is worth.

use crate::{
    base::named_enum,
    board::Position,
    moves::Turn,
    pieces::{BAR, Dice, MEN, Men, Side},
    rules::{Contact, DiceRule, Scoring},
};

named_enum! {
    /// How a game came to its end.
    #[non_exhaustive]
    Ending as "ending" {
        /// The winner bore off all his men.
        BorneOff = 0 "borne-off",
        /// Neither side could ever move again.
        Draw = 1 "draw",
        /// The loser dropped a double.
        Dropped = 2 "dropped",
        /// The loser's resignation was accepted.
        Resigned = 3 "resigned",
        /// The loser forfeited.
        Forfeited = 4 "forfeited",
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// What the winner scores. A game's outcome includes the cube; a position knows of none.
    pub points: u32,
    /// How it ended.
    pub ending: Ending,
}

impl Outcome {
    /// For our bindings, which pickle outcomes.
    #[doc(hidden)]
    pub const fn new(winner: Option<Side>, points: u32, ending: Ending) -> Self {
        Self { winner, points, ending }
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.winner, self.points) {
            (None, _) => f.write_str("drawn"),
            (Some(winner), 1) => write!(f, "{winner} wins 1 point"),
            (Some(winner), points) => write!(f, "{winner} wins {points} points"),
        }
    }
}

impl Scoring {
    /// The most that a win can score, before the cube.
    pub const fn most(self) -> u32 {
        match self {
            Self::Single => 1,
            Self::Gammon => 2,
            Self::Backgammon => 3,
            Self::Quadrants => 60,
        }
    }

    /// What a win scores against a loser whose men stand so.
    pub fn points(self, loser: Men) -> u32 {
        match self {
            Self::Quadrants => {
                (1..=BAR).map(|point| u32::from(loser.count(point) * point.div_ceil(6).min(4))).sum()
            }
            _ if loser.off() > 0 => 1,
            _ if loser.occupied() >> 19 == 0 => self.most().min(2),
            _ => self.most(),
        }
    }
}

impl Position {
    /// The side that has borne off all its men, if any. Quicker than [`outcome`](Self::outcome), as it ignores draws.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        if self.waiter.off() == MEN {
            Some(self.to_move().opponent())
        } else {
            (self.mover.off() == MEN).then_some(self.to_move())
        }
    }

    /// The result, if the position is won or drawn.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(winner) = self.winner() {
            let points = self.scoring().points(self.men(winner.opponent()));
            return Some(Outcome::new(Some(winner), points, Ending::BorneOff));
        }
        self.is_drawn().then_some(Outcome::new(None, 0, Ending::Draw))
    }

    /// Whether neither side could make a step with any roll, given that neither has won.
    #[inline]
    pub(crate) fn is_drawn(&self) -> bool {
        // A side is stuck only behind six points in a row, whose holder can play a 1 unless he is on the bar.
        let can_always_move = self.contact() == Contact::Hit
            && self.context.options.dice != DiceRule::All
            && self.mover.bar().min(self.waiter.bar()) == 0;
        !can_always_move && self.is_every_roll_a_pass()
    }

    fn is_every_roll_a_pass(&self) -> bool {
        let sides = [self.with_to_move(self.to_move().opponent()), *self];
        Dice::ALL.iter().all(|&dice| sides.iter().all(|side| Turn::begin(side, dice).is_complete()))
    }
}
