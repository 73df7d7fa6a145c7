//! When a position is over: all of a side's men are off, the mother is pinned, or nobody can move.

use super::terrain::Terrain;
use crate::{
    base::named_enum,
    board::Position,
    pieces::{Dice, Side},
    rules::{
        DiceRule,
        mother::{self, Verdict},
    },
};

named_enum! {
    /// How a game came to its end.
    ///
    /// ```
    /// let mut game = nard::Game::new("backgammon".parse()?, nard::DiceSource::Seed(7));
    /// game.forfeit(nard::Side::White)?;
    /// assert_eq!(game.outcome().map(|outcome| outcome.ending), Some(nard::Ending::Forfeited));
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Ending as "ending" {
        /// The winner bore off all his men.
        BorneOff = 0 "borne-off",
        /// Neither side could ever move again, or both mothers were pinned.
        Draw = 1 "draw",
        /// The loser dropped a double.
        Dropped = 2 "dropped",
        /// The loser's resignation was accepted.
        Resigned = 3 "resigned",
        /// The loser forfeited.
        Forfeited = 4 "forfeited",
        /// The winner pinned the loser's mother.
        Mother = 5 "mother",
        /// The loser left.
        Abandoned = 6 "abandoned",
        /// The loser ran out of time.
        TimedOut = 7 "timed-out",
    }
}

/// The result of a finished game.
///
/// ```
/// let position = nard::Position::parse("-/6:15/b", &"backgammon".parse()?)?;
/// let outcome = position.outcome().expect("White has borne off every man");
/// assert_eq!((outcome.winner, outcome.points), (Some(nard::Side::White), 2));
/// # Ok::<(), nard::Error>(())
/// ```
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

impl Position {
    /// The side that has won, if any. Quicker than [`outcome`](Self::outcome), as it ignores draws.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        if self.waiter.is_all_off() {
            return Some(self.to_move().opponent());
        }
        if self.mover.is_all_off() {
            return Some(self.to_move());
        }
        match self.mother_verdict()? {
            Verdict::MoverWins => Some(self.to_move()),
            Verdict::WaiterWins => Some(self.to_move().opponent()),
            Verdict::Draw => None,
        }
    }

    /// The result, if the position is won or drawn.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(winner) = self.winner() {
            let points = self.scoring().points(self.men(winner.opponent()));
            let ending = if self.men(winner).is_all_off() { Ending::BorneOff } else { Ending::Mother };
            return Some(Outcome::new(Some(winner), points, ending));
        }
        (self.is_decided() || self.is_stuck()).then_some(Outcome::new(None, 0, Ending::Draw))
    }

    /// Whether a side has borne off all its men, or the mother has ended the game.
    #[inline]
    pub(crate) fn is_decided(&self) -> bool {
        self.waiter.is_all_off() || self.mover.is_all_off() || self.mother_verdict().is_some()
    }

    /// Whether neither side could make a step with any roll, which draws a game that is not yet decided.
    #[inline]
    pub(crate) fn is_stuck(&self) -> bool {
        // In a hit game a side is stuck only behind six points in a row, whose holder can play a 1 unless he is on
        // the bar.
        let can_always_move = self.contact().has_bar()
            && self.context.options.dice != DiceRule::All
            && self.mover.bar().min(self.waiter.bar()) == 0;
        !can_always_move && self.is_every_roll_a_pass()
    }

    #[inline]
    fn mother_verdict(&self) -> Option<Verdict> {
        mother::verdict(self.context.options.mother, self.mover, self.waiter)
    }

    fn is_every_roll_a_pass(&self) -> bool {
        let sides = [self.with_to_move(self.to_move().opponent()), *self];
        let must_pass = |side: &Self, dice: Dice| {
            let (terrain, start) = Terrain::survey(side, dice, side.contact(), true);
            terrain.duty(&start, dice).steps == 0
        };
        // The smallest rolls come first, and one of them nearly always settles it.
        Dice::ALL.iter().all(|&dice| sides.iter().all(|side| must_pass(side, dice)))
    }
}
