//! A match: games played one after another for points.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::{
    base::{Error, Result, refuse},
    board::Position,
    game::{DiceSource, Game, Score, Secret, opening},
    moves::Outcome,
    pieces::Side,
    presets::{Rotation, Rules},
};

/// A series of games to a number of points, or for money. It holds the game in progress, so one save has everything.
///
/// ```
/// use nard::{DiceSource, Match, Preset, Side};
///
/// let mut series = Match::new(Preset::LongNardySport.into(), 3, DiceSource::Seed(1))?;
/// series.game_mut()?.forfeit(Side::Black)?;
/// series.finish_game()?;
/// assert_eq!((series.score().white, series.score().crawford), (2, true));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    rotation: Rotation,
    score: Score,
    pub(crate) secret: Option<Secret>,
    games: Vec<Game>,
    /// The game in progress, or over and not yet scored.
    current: Option<Game>,
    /// Whether play is going on in a copy from `next_game`, which makes `current` out of date.
    is_lent: Flag,
}

#[derive(Debug, Default)]
struct Flag(AtomicBool);

impl Clone for Flag {
    fn clone(&self) -> Self {
        Self(self.0.load(Relaxed).into())
    }
}

impl Match {
    /// A match to `length` points, or for money, with no end, if that is 0.
    pub fn new(rules: Rules, length: u32, dice: DiceSource) -> Result<Self> {
        Self::from_rotation(rules.into(), length, dice)
    }

    /// A match whose games take their rules from `rotation` in turn. A drawn game counts as played.
    pub fn from_rotation(rotation: Rotation, length: u32, dice: DiceSource) -> Result<Self> {
        let score = Score { length, ..Score::default() };
        score.check()?;
        Ok(Self {
            rotation,
            score,
            secret: dice.secret(),
            games: Vec::new(),
            current: None,
            is_lent: Flag::default(),
        })
    }

    /// The rules of the game to play now, or of the last one once the match is over.
    pub fn rules(&self) -> Rules {
        self.rotation.rules(self.games.len() - usize::from(self.winner().is_some()))
    }

    /// The games that the match plays in turn: only one, unless it was made from a rotation.
    pub fn rotation(&self) -> &Rotation {
        &self.rotation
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

    /// The game in progress, or one that is over but not yet [scored](Self::finish_game). `None` between games.
    pub fn game(&self) -> Option<&Game> {
        self.current.as_ref()
    }

    /// The game in progress, to play in. Between games it begins the next one, unless the match is over.
    ///
    /// Under `lead=winner`, a game after a win has no opening throw: it is set up with the winner to move.
    pub fn game_mut(&mut self) -> Result<&mut Game> {
        let game = self.current.take().map_or_else(|| self.new_game(), Ok)?;
        self.is_lent = Flag::default();
        Ok(self.current.insert(game))
    }

    /// Scores the match's own [`game`](Self::game), which must be over, and moves it to the finished games.
    pub fn finish_game(&mut self) -> Result<Outcome> {
        let game = self.copy_of_game(None)?;
        self.record(&game)?;
        outcome_of(&game)
    }

    /// A copy of the game to play now, for a program that keeps it apart from the match and gives it to
    /// [`record`](Self::record). Until a game is recorded, asking again gives the same one with the same dice.
    ///
    /// The match cannot see what is played in the copy. So until then, calls such as [`save`](Self::save) must be
    /// given it, and are refused without it.
    pub fn next_game(&self) -> Result<Game> {
        let game = self.current.clone().map_or_else(|| self.new_game(), Ok)?;
        self.is_lent.0.store(true, Relaxed);
        Ok(game)
    }

    /// Checks that `game` is the one handed out and is over, and scores it.
    ///
    /// A match that holds the secret takes a view only if the secret gives every throw in it.
    pub fn record(&mut self, game: &Game) -> Result<()> {
        self.check_is_genuine(game)?;
        let outcome = outcome_of(game)?;
        self.push(game.clone(), self.score.checked_after(outcome.winner, outcome.points)?);
        Ok(())
    }

    /// Gives up the match for `side`: [abandons](Game::abandon) the game `in_progress`, or else its own, and records it.
    ///
    /// Play for money has no end, so there it gives up only that game.
    pub fn abandon(&mut self, side: Side, in_progress: Option<&Game>) -> Result<()> {
        let mut game = self.copy_of_game(in_progress)?;
        game.abandon(side)?;
        self.record(&game)
    }

    /// A copy that is safe to send to a client: it holds no secret of any game.
    #[must_use]
    pub fn view(&self) -> Self {
        let (games, current) =
            (self.games.iter().map(Game::view).collect(), self.current.as_ref().map(Game::view));
        Self {
            rotation: self.rotation.clone(),
            score: self.score,
            secret: None,
            games,
            current,
            is_lent: Flag::default(),
        }
    }

    /// A copy whose coming throws are from `dice`, as in [`Game::branch`]. It holds no secret of this match.
    ///
    /// Its [`next_game`](Self::next_game) is a branch of the game `in_progress`, or else of the match's own.
    pub fn branch(&self, in_progress: Option<&Game>, dice: DiceSource) -> Result<Self> {
        let secret = dice.secret();
        let branch = |index, game: &Game| {
            game.branch(
                secret.map_or(DiceSource::Supplied, |secret| DiceSource::Secret(secret.for_game(index))),
            )
        };
        let current = self.in_progress(in_progress)?.map(|game| branch(self.games.len(), game));
        let games = self.games.iter().enumerate().map(|(index, game)| branch(index, game)).collect();
        Ok(Self {
            rotation: self.rotation.clone(),
            score: self.score,
            secret,
            games,
            current,
            is_lent: Flag::default(),
        })
    }

    /// The game that a caller says is in progress, or else the match's own, once checked.
    pub(crate) fn in_progress<'a>(&'a self, given: Option<&'a Game>) -> Result<Option<&'a Game>> {
        if given.is_none() && self.is_lent.0.load(Relaxed) {
            refuse!(
                BadArgument,
                "the game that next_game handed out would be lost: pass it as the game in progress, or play on game_mut"
            );
        }
        let game = given.or(self.game());
        game.map(|game| self.check_is_genuine(game)).transpose()?;
        Ok(game)
    }

    /// Puts back a finished game from a file.
    ///
    /// The first release recorded views without checking their throws, and let a score stop at its limit. Its files
    /// must still open, and whoever can alter a save holds its secret anyway.
    pub(crate) fn restore_finished(&mut self, game: Game) -> Result<()> {
        self.check_is_next(&game)?;
        let outcome = outcome_of(&game)?;
        self.push(game, self.score.after(outcome.winner, outcome.points));
        Ok(())
    }

    /// Puts back the game in progress from a file. A view gets its secret again, or it would take a client's dice.
    pub(crate) fn restore_in_progress(&mut self, mut game: Game) -> Result<()> {
        self.check_is_next(&game)?;
        if let Some(secret) = self.next_secret().filter(|_| game.secret().is_none()) {
            game.restore_secret(secret);
        }
        self.current = Some(game);
        Ok(())
    }

    fn copy_of_game(&self, given: Option<&Game>) -> Result<Game> {
        self.in_progress(given)?.cloned().map_or_else(|| self.new_game(), Ok)
    }

    /// The next game, before anything has happened in it.
    pub(crate) fn new_game(&self) -> Result<Game> {
        Game::at_score(self.rules(), self.next_setup().as_ref(), self.score, self.next_secret())
    }

    /// Drops a game that was set out but never begun.
    pub(crate) fn discard_game(&mut self) {
        self.current = None;
    }

    fn push(&mut self, game: Game, score: Score) {
        self.games.push(game);
        (self.score, self.current, self.is_lent) = (score, None, Flag::default());
    }

    /// Checks that `game` is the one handed out, and that no client chose its dice.
    fn check_is_genuine(&self, game: &Game) -> Result<()> {
        self.check_is_next(game)?;
        // A game that holds the secret has refused a client's dice all along, while a view takes any.
        let Some(secret) = self.next_secret().filter(|_| game.secret().is_none()) else { return Ok(()) };
        game.check_throws(&secret, &[]).map_err(|error| {
            Error::new(
                error.reason(),
                format!("this is not game {} of the match: {error}", self.games.len() + 1),
            )
        })
    }

    fn check_is_next(&self, game: &Game) -> Result<()> {
        self.score.check()?;
        let fault = if game.rules() != self.rules() {
            "it has other rules"
        } else if game.score() != self.score {
            "it began at another score"
        } else if game.setup_cube.is_some() {
            "it began from a situation"
        } else if game.setup() != self.next_setup() {
            self.next_setup().map_or("it began from a set-up", |_| "the last game's winner did not lead it")
        } else if self.next_secret().is_some_and(|secret| game.commitment() != Some(secret.commitment())) {
            "it has other dice"
        } else {
            return Ok(());
        };
        refuse!(WrongGame, "this is not game {} of the match: {fault}", self.games.len() + 1);
    }

    fn next_setup(&self) -> Option<Position> {
        opening::led_by_winner(&self.rules(), self.games.last().and_then(Game::outcome))
    }

    fn next_secret(&self) -> Option<Secret> {
        self.secret.map(|secret| secret.for_game(self.games.len()))
    }
}

fn outcome_of(game: &Game) -> Result<Outcome> {
    let Some(outcome) = game.outcome() else {
        refuse!(WrongPhase, "the game is not over, so it cannot be recorded");
    };
    Ok(outcome)
}
