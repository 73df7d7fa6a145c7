//! Where a session's game is kept: by itself, in a match, in a replay or at a host's table.

use super::{online::Seat, replay::Replay};
use crate::{
    base::{Result, refuse},
    game::{Action, Game, Match},
    pieces::Side,
};

#[derive(Clone, Debug)]
pub(super) enum Contest {
    Game(Box<Game>),
    /// It holds no game in progress while the last one's result is shown.
    Match(Box<Match>),
    Replay(Box<Replay>),
    Online(Box<Seat>),
}

impl Contest {
    pub fn of_match(mut series: Match) -> Result<Self> {
        if series.games().is_empty() {
            series.game_mut()?;
        }
        let mut contest = Self::Match(series.into());
        contest.score_if_over();
        Ok(contest)
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Game(game) => game,
            Self::Match(series) => series.game().or(series.games().last()).expect("of_match began a game"),
            Self::Replay(replay) => replay.game(),
            Self::Online(seat) => seat.game(),
        }
    }

    pub fn series(&self) -> Option<&Match> {
        match self {
            Self::Match(series) => Some(series),
            Self::Online(seat) => seat.client.series(),
            _ => None,
        }
    }

    /// How many games came before the one on the board.
    pub fn number(&self) -> usize {
        match self {
            Self::Game(_) => 0,
            Self::Match(series) => series.games().len() - usize::from(series.game().is_none()),
            Self::Replay(replay) => replay.number,
            Self::Online(seat) => seat.number,
        }
    }

    /// Whether the game on the board is over, and another follows it.
    pub fn has_next(&self) -> bool {
        match self {
            Self::Match(series) => series.game().is_none() && series.winner().is_none(),
            Self::Online(seat) => seat.has_next(),
            _ => false,
        }
    }

    pub fn next(&mut self) -> Result<()> {
        match self {
            Self::Match(series) => _ = series.game_mut()?,
            Self::Online(seat) => seat.next(),
            _ => {}
        }
        Ok(())
    }

    pub fn is_online(&self) -> bool {
        matches!(self, Self::Online(_))
    }

    pub fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(_))
    }

    pub fn replay_mut(&mut self) -> Result<&mut Replay> {
        let Self::Replay(replay) = self else { refuse!(WrongPhase, "this session is not a replay") };
        Ok(replay)
    }

    pub fn step(&mut self, origin: u8, die: u8) -> Result<()> {
        match self {
            Self::Online(seat) => seat.client.step(origin, die).map(drop),
            _ => self.change(|game| game.step(origin, die).map(drop)),
        }
    }

    pub fn undo(&mut self) -> Result<()> {
        match self {
            Self::Online(seat) => seat.client.undo().map(drop),
            _ => self.change(|game| game.undo().map(drop)),
        }
    }

    pub fn act(&mut self, side: Side, action: &Action) -> Result<()> {
        match self {
            Self::Online(seat) => seat.act(side, action),
            _ => self.change(|game| game.apply(side, action).map(drop)),
        }
    }

    pub fn replace(&mut self, game: &Game) -> Result<()> {
        let known = self.game();
        if known.verify_follows(game).is_ok() && known.state_hash() == game.state_hash() {
            return Ok(());
        }
        if let Self::Match(series) = self {
            series.in_progress(Some(game))?;
            series.game_mut()?;
        }
        self.change(|own| {
            own.clone_from(game);
            Ok(())
        })
    }

    /// Changes a game that is kept on this device.
    pub fn change(&mut self, deed: impl FnOnce(&mut Game) -> Result<()>) -> Result<()> {
        match self {
            Self::Game(game) => deed(game)?,
            Self::Match(series) if series.game().is_some() => deed(series.game_mut()?)?,
            Self::Match(_) => refuse!(GameOver, "the game is over"),
            Self::Replay(_) => refuse!(Spectator, "a replay can only be watched"),
            Self::Online(_) => refuse!(WrongPhase, "only the host can change the game at an online table"),
        }
        self.score_if_over();
        Ok(())
    }

    fn score_if_over(&mut self) {
        if let Self::Match(series) = self
            && series.game().is_some_and(|game| game.outcome().is_some())
        {
            // Only a score for money that no longer fits is refused, and play then ends with this game.
            _ = series.finish_game();
        }
    }
}
