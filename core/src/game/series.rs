//! A match: games played one after another for points.

use crate::{
    base::{Result, refuse},
    game::{DiceSource, Game, Score, Secret},
    pieces::Side,
    presets::Rules,
};

/// A series of games to a number of points, or for money. It hands out each game and takes it back finished.
///
/// ```
/// use nard::{DiceSource, Match, Preset, Side};
///
/// let mut series = Match::new(Preset::LongNardySport.into(), 3, DiceSource::Seed(1))?;
/// let mut game = series.next_game()?;
/// game.forfeit(Side::Black)?;
/// series.record(&game)?;
/// assert_eq!((series.score().white, series.score().crawford), (2, true));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    rules: Rules,
    score: Score,
    pub(crate) secret: Option<Secret>,
    games: Vec<Game>,
    /// The game that was in progress in the save that this was loaded from.
    pub(crate) resumed: Option<Game>,
}

impl Match {
    /// A match to `length` points, or for money, with no end, if that is 0.
    pub fn new(rules: Rules, length: u32, dice: DiceSource) -> Result<Self> {
        let score = Score { length, ..Score::default() };
        score.check()?;
        Ok(Self { rules, score, secret: dice.secret(), games: Vec::new(), resumed: None })
    }

    /// The rules of every game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The length, the points so far, and whether the next game is the Crawford game.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The side that has won the match, if any.
    pub fn winner(&self) -> Option<Side> {
        self.score.winner()
    }

    /// The finished games.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The game to play now: the one in progress if the match was saved with one, or else a new one.
    ///
    /// Until a game is recorded, asking again gives the same one with the same dice.
    pub fn next_game(&self) -> Result<Game> {
        match &self.resumed {
            Some(game) => Ok(game.clone()),
            None => Game::at_score(self.rules, None, self.score, self.next_secret()),
        }
    }

    /// Checks that `game` is the one handed out and is over, and scores it.
    pub fn record(&mut self, game: &Game) -> Result<()> {
        self.check_is_next(game)?;
        let Some(outcome) = game.outcome() else {
            refuse!(WrongPhase, "the game is not over, so it cannot be recorded");
        };
        self.score = self.score.after(outcome.winner, outcome.points);
        self.games.push(game.clone());
        self.resumed = None;
        Ok(())
    }

    /// A copy that is safe to send to a client: it holds no secret of any game.
    #[must_use]
    pub fn view(&self) -> Self {
        let games = self.games.iter().map(Game::view).collect();
        Self { secret: None, games, resumed: self.resumed.as_ref().map(Game::view), ..*self }
    }

    pub(crate) fn check_is_next(&self, game: &Game) -> Result<()> {
        self.score.check()?;
        let fault = if game.rules() != self.rules {
            "it has other rules"
        } else if game.score() != self.score {
            "it began at another score"
        } else if game.setup().is_some() {
            "it began from a set-up"
        } else if self.next_secret().is_some_and(|secret| game.commitment() != Some(secret.commitment())) {
            "it has other dice"
        } else {
            return Ok(());
        };
        refuse!(WrongGame, "this is not game {} of the match: {fault}", self.games.len() + 1);
    }

    fn next_secret(&self) -> Option<Secret> {
        self.secret.map(|secret| secret.for_game(self.games.len()))
    }
}
