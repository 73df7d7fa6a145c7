//! Where a game was lost: what each decision cost, and what the dice gave.

mod collection;
mod judge;
mod position_kind;
mod rating;
mod review;
mod stored;
#[cfg(test)]
mod tests;

use nard::{Action, Error, Game, Play, Reason, Record, RecordedGame, Side, Situation};

use crate::play::bot::Bot;
use crate::search::cube::CubeAdvice;
use crate::search::ranking::Ranked;
pub use collection::{Collection, Standing};
use judge::Judge;
pub use position_kind::PositionKind;
pub use rating::{Grade, Performance, Summary};

/// The most plays kept with a decision: the best four, and the one made.
const CANDIDATES: usize = 5;

/// What a bot thinks of every game of a [`Record`].
///
/// Losses and luck are in ordinary wins at the cube's value of the moment, so 0.1 is a tenth of a game.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4";
/// let analysis = Bot::new(Level::Advanced, 0).analyse(&text.parse()?)?;
/// assert_eq!(analysis.games.len(), 1);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// One for each game of the record.
    pub games: Vec<GameAnalysis>,
}

/// What a bot thinks of one game.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4";
/// let analysis = Bot::new(Level::Advanced, 0).analyse(&text.parse()?)?;
/// let game = &analysis.games[0];
/// assert_eq!((game.decisions.len(), game.chances.len()), (2, 3));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GameAnalysis {
    /// Every real choice, in order. A forced play is none, nor is leaving the cube far from a double.
    pub decisions: Vec<Decision>,
    /// White's and Black's chances of winning the game: at its start, and then after each play.
    pub chances: Vec<[f32; 2]>,
    /// How much better White's and Black's rolls were than the average roll, summed.
    pub luck: [f32; 2],
}

/// A choice that a player made, beside the bot's.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4";
/// let analysis = Bot::new(Level::Advanced, 0).analyse(&text.parse()?)?;
/// let first = analysis.games[0].decisions[0];
/// assert_eq!(first.best.to_string(), "play 8/5 6/5");
/// assert!(first.loss > 0.1);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The turn of the game, from 1. Each side's play is a turn.
    pub turn: usize,
    /// Who chose.
    pub side: Side,
    /// What the choice was about.
    pub kind: DecisionKind,
    /// The game as he saw it.
    pub situation: Situation,
    /// What he did. Not doubling is a bare roll.
    pub made: Action,
    /// What the bot would have done.
    pub best: Action,
    /// The play made and the bot's, if the choice was of a play.
    pub plays: Option<[Play; 2]>,
    /// What the choice cost: 0 if it was the best.
    pub loss: f32,
    /// The bot's view of the cube, unless the choice was of a play.
    pub cube: Option<CubeAdvice>,
    /// Whether it counts as a decision in a [`Performance`]: it does not if every choice was worth the same, or if the
    /// cube was rightly left alone far from a double.
    pub is_rated: bool,
    candidates: [Option<Ranked>; CANDIDATES],
}

/// What a [`Decision`] was about.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4";
/// let analysis = Bot::new(Level::Advanced, 0).analyse(&text.parse()?)?;
/// assert_eq!(analysis.games[0].decisions[0].kind, nard_bot::DecisionKind::Play);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DecisionKind {
    /// How to play a roll.
    Play,
    /// Whether to double.
    Double,
    /// Whether to take a double. A beaver is judged as a take.
    Take,
}

impl Bot {
    /// Judges every decision of a record, looking as far ahead as the bot's level and limits allow.
    ///
    /// ```
    /// use nard::{Record, Side};
    /// use nard_bot::{Bot, Grade, Level};
    ///
    /// let record: Record = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4".parse()?;
    /// let analysis = Bot::new(Level::Expert, 0).analyse(&record)?;
    /// assert_eq!(analysis.games[0].decisions[0].grade(), Some(Grade::Blunder));
    /// assert!(analysis.summary(Side::White).error_rate > analysis.summary(Side::Black).error_rate);
    /// # Ok::<(), nard::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the bot's net is for another game.
    pub fn analyse(&self, record: &Record) -> Result<Analysis, Error> {
        self.analyse_while(record, |_, _| true)
    }

    /// As [`Bot::analyse`], telling `go_on` after each action how many are done, and of how many.
    /// If it answers false, the analysis ends there.
    ///
    /// # Errors
    /// As [`Bot::analyse`].
    pub fn analyse_while(
        &self,
        record: &Record,
        mut go_on: impl FnMut(usize, usize) -> bool,
    ) -> Result<Analysis, Error> {
        // Asked for first, so that a net for the wrong game is refused before any work is done.
        record.rotation().games().iter().try_for_each(|&rules| self.net_for(rules).map(drop))?;
        let parts = record.games().iter().flat_map(RecordedGame::parts);
        let total = parts.map(|part| part.history().len()).sum();
        let (mut games, mut done, mut is_stopped) = (Vec::new(), 0, false);
        for recorded in record.games() {
            games.push(self.analyse_game_while(recorded.parts(), || {
                done += 1;
                is_stopped = !go_on(done, total);
                !is_stopped
            })?);
            if is_stopped {
                break;
            }
        }
        Ok(Analysis { games })
    }

    /// Judges one game, given as its [`parts`](RecordedGame::parts), so that threads can share the games of a record.
    /// It asks `go_on` after each action, and ends there if the answer is false.
    ///
    /// # Errors
    /// If there are no parts, or the bot's net is for another game.
    pub fn analyse_game_while(
        &self,
        parts: &[Game],
        mut go_on: impl FnMut() -> bool,
    ) -> Result<GameAnalysis, Error> {
        let net = self.net_for(parts.first().ok_or_else(no_parts)?.rules())?;
        let mut whole = GameAnalysis::default();
        for part in parts {
            let mut judge = Judge::new(self, &net, &part.view())?;
            for entry in part.history() {
                judge.follow(entry)?;
                if !go_on() {
                    return Ok(whole.followed_by(judge.analysis));
                }
            }
            whole = whole.followed_by(judge.analysis);
        }
        Ok(whole)
    }
}

fn no_parts() -> Error {
    Error::new(Reason::BadArgument, "there is no game to analyse")
}

impl FromIterator<GameAnalysis> for Analysis {
    fn from_iter<T: IntoIterator<Item = GameAnalysis>>(games: T) -> Self {
        Self { games: games.into_iter().collect() }
    }
}

impl GameAnalysis {
    /// The illegal play between two parts is a turn, and the chances after it are those that `next` begins with.
    fn followed_by(mut self, next: Self) -> Self {
        let turns = self.chances.len();
        self.decisions.extend(next.decisions.iter().map(|&it| Decision { turn: turns + it.turn, ..it }));
        self.chances.extend(next.chances);
        self.luck = [0, 1].map(|side| self.luck[side] + next.luck[side]);
        self
    }
}

impl Decision {
    /// The best four plays in the order of [`Bot::hint`], and then the play made if it is not among them. A cube decision
    /// has none.
    pub fn candidates(&self) -> impl Iterator<Item = &Ranked> {
        self.candidates.iter().flatten()
    }

    /// The kind of position in which it was made.
    pub fn position_kind(&self) -> PositionKind {
        PositionKind::of(&self.situation)
    }
}

impl DecisionKind {
    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        ["play", "double", "take"][self as usize]
    }
}
