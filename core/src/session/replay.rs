//! Stepping through games that have been played.

use serde::Serialize;

use crate::{
    base::{Result, refuse},
    game::{Action, Entry, Game},
};

#[derive(Clone, Debug)]
pub(super) struct Replay {
    pub games: Vec<Game>,
    pub number: usize,
    /// That game, as far as it is shown.
    shown: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Jump {
    Forward,
    Back,
    First,
    Last,
}

impl Jump {
    pub fn name(self) -> &'static str {
        ["forward", "back", "first", "last"][self as usize]
    }
}

/// How far a replay has got. `game` and `index` are what the command `go` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReplayView {
    /// The game on the board, counted from 0.
    pub game: usize,
    /// How many games there are.
    pub games: usize,
    /// How many of that game's actions have been made.
    pub index: usize,
    /// How many it has.
    pub length: usize,
}

impl Replay {
    pub fn new(games: Vec<Game>) -> Result<Self> {
        let Some(first) = games.first() else { refuse!(BadArgument, "a replay needs at least one game") };
        let shown = first.replay(stops(first).next().unwrap_or_default())?;
        Ok(Self { shown, games, number: 0 })
    }

    pub fn game(&self) -> &Game {
        &self.shown
    }

    /// The action that is about to be made, which is the one that the board tells and draws.
    pub fn coming(&self) -> Option<&Entry> {
        self.games[self.number].history().get(self.shown.history().len())
    }

    pub fn view(&self) -> ReplayView {
        let (index, length) = (self.shown.history().len(), self.games[self.number].history().len());
        ReplayView { game: self.number, games: self.games.len(), index, length }
    }

    pub fn go(&mut self, number: usize, index: usize) -> Result<()> {
        let Some(game) = self.games.get(number) else {
            refuse!(BadArgument, "the replay has games 0 to {}, not {number}", self.games.len() - 1);
        };
        (self.shown, self.number) = (game.replay(index)?, number);
        Ok(())
    }

    pub fn can(&self, jump: Jump) -> bool {
        self.landing(jump).is_some()
    }

    pub fn jump(&mut self, jump: Jump) -> Result<()> {
        self.landing(jump).map_or(Ok(()), |(number, index)| self.go(number, index))
    }

    /// The game and the index that a jump leads to. From either end of a game it leads into the one beside it.
    fn landing(&self, jump: Jump) -> Option<(usize, usize)> {
        let here = (self.number, self.shown.history().len());
        let stops_of = |number: usize| {
            self.games.get(number).into_iter().flat_map(stops).map(move |index| (number, index))
        };
        let mut before = stops_of(self.number).filter(|&stop| stop < here);
        let mut after = stops_of(self.number).filter(|&stop| stop > here);
        let (mut earlier, mut later) = (stops_of(self.number.wrapping_sub(1)), stops_of(self.number + 1));
        match jump {
            Jump::Forward => after.next().or_else(|| later.next()),
            Jump::Back => before.next_back().or_else(|| earlier.next_back()),
            Jump::First => before.next().or_else(|| earlier.next()),
            Jump::Last => after.next_back().or_else(|| later.next_back()),
        }
    }
}

/// Where a replay stops: before each decision, with its dice already thrown, and at the end.
fn stops(game: &Game) -> impl DoubleEndedIterator<Item = usize> {
    let is_throw = |index: usize| {
        matches!(game.history().get(index), Some(Entry { action: Action::Opening(_) | Action::Roll(_), .. }))
    };
    (0..=game.history().len()).filter(move |&index| !is_throw(index))
}
