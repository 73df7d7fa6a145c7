//! A whole turn's steps, and where they lead.

use std::{fmt, hash};

use crate::{
    board::Position,
    pieces::{Step, step},
};

/// No position and roll have more legal plays than this.
// Four steps can be shared among 15 men in C(18, 4) ways.
pub const MAX_PLAYS: usize = 3060;

/// A legal way to play a roll. Plays that give the same position are equal, whatever their steps.
///
/// ```
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let play = start.read_play(nard::Dice::new(3, 1)?, "8/5 6/5")?;
/// assert_eq!((play.steps().len(), play.result().waiter().count(5)), (2, 2));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Play {
    pub(crate) result: Position,
    pub(crate) steps: [Step; 4],
}

impl Play {
    #[inline]
    pub(crate) fn pass(position: &Position) -> Self {
        Self { result: position.with_to_move(position.to_move().opponent()), steps: [Step::NONE; 4] }
    }

    /// The position after the play, with the other side to move.
    #[inline]
    pub fn result(&self) -> Position {
        self.result
    }

    /// The steps, in an order in which they can be made; none for a pass.
    #[inline]
    pub fn steps(&self) -> &[Step] {
        step::used(&self.steps)
    }

    /// Whether nothing moves.
    #[inline]
    pub fn is_pass(&self) -> bool {
        self.steps[0] == Step::NONE
    }
}

impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        self.result == other.result
    }
}

impl Eq for Play {}

impl hash::Hash for Play {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.result.hash(state);
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.notation().fmt(f)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Play({self})")
    }
}
