//! What an action brought about, for a game to show.

use std::fmt;

use crate::{
    game::Entry,
    moves::Outcome,
    pieces::{Side, Step},
};

/// Something that [`Game::apply`](crate::Game::apply) brought about.
///
/// ```
/// let mut game = nard::Game::new("backgammon".parse()?, nard::DiceSource::Seed(7));
/// for event in game.apply(nard::Side::White, &nard::Action::Opening(None))? {
///     println!("{event}");
/// }
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A step of a play, before that play's entry. Written as `white step 24/18`.
    Stepped(Side, Step),
    /// A new entry in the history, written as the entry is. These are what a host sends to its clients.
    Acted(Entry),
    /// The end of the game, written as `over: white wins 2 points`.
    Ended(Outcome),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stepped(side, step) => write!(f, "{side} step {step}"),
            Self::Acted(entry) => entry.fmt(f),
            Self::Ended(outcome) => write!(f, "over: {outcome}"),
        }
    }
}
