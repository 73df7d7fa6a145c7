//! Where a game was lost: what each decision cost, and what the dice gave.

mod judge;
#[cfg(test)]
mod tests;

use std::ops::Add;

use nard::{Action, Error, Play, Record, Side, Situation};

use crate::play::bot::Bot;
use crate::search::cube::CubeAdvice;
use crate::search::ranking::Ranked;
use judge::Judge;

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

/// How bad a bad [`Decision`] was, by the limits that GNU Backgammon's users know.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4";
/// let analysis = Bot::new(Level::Advanced, 0).analyse(&text.parse()?)?;
/// assert_eq!(analysis.games[0].decisions[0].grade(), Some(nard_bot::Grade::Blunder));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// A loss of 0.03 or more.
    Doubtful,
    /// A loss of 0.06 or more.
    Mistake,
    /// A loss of 0.12 or more.
    Blunder,
}

/// How one player did over a whole record.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4";
/// let analysis = Bot::new(Level::Advanced, 0).analyse(&text.parse()?)?;
/// let white = analysis.summary(nard::Side::White);
/// assert!(white.decisions == 1 && white.error_rate > 100.0);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The number of his decisions.
    pub decisions: usize,
    /// What they cost together.
    pub loss: f32,
    /// Thousandths of a win lost for each decision; 0 if he made none.
    pub error_rate: f32,
    /// How much better his rolls were than the average, summed.
    pub luck: f32,
    /// His rated plays.
    pub plays: Performance,
    /// His rated cube decisions.
    pub cube: Performance,
}

/// Rated decisions and what they cost. Performances add up, over the plays and the cube or over many matches.
///
/// ```
/// use nard::{Record, Side};
/// use nard_bot::{Bot, Level};
///
/// let record: Record = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2".parse()?;
/// let summary = Bot::new(Level::Expert, 0).analyse(&record)?.summary(Side::White);
/// assert!((summary.plays + summary.cube).rating() > 30.0);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Performance {
    /// The number of decisions.
    pub decisions: usize,
    /// What they cost together.
    pub loss: f32,
}

impl Performance {
    /// The performance rating (PR) on eXtreme Gammon's scale: 500 times the mean loss, or 0 with no decisions.
    pub fn rating(&self) -> f32 {
        500.0 * self.loss / self.decisions.max(1) as f32
    }
}

impl Add for Performance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { decisions: self.decisions + other.decisions, loss: self.loss + other.loss }
    }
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
        let nets = record.rotation().games().iter().map(|&rules| self.net_for(rules));
        let nets = nets.collect::<Result<Vec<_>, _>>()?;
        let total = record.games().iter().map(|recorded| recorded.game().history().len()).sum();
        let (mut games, mut done) = (Vec::new(), 0);
        for (recorded, net) in record.games().iter().zip(nets.iter().cycle()) {
            let mut judge = Judge::new(self, net, recorded.game())?;
            let is_stopped = recorded.game().history().iter().try_fold(false, |is_stopped, entry| {
                if !is_stopped {
                    judge.follow(entry)?;
                    done += 1;
                }
                Ok::<_, Error>(is_stopped || !go_on(done, total))
            })?;
            games.push(judge.analysis);
            if is_stopped {
                break;
            }
        }
        Ok(Analysis { games })
    }
}

impl Analysis {
    /// The error rate and the luck of one side.
    pub fn summary(&self, side: Side) -> Summary {
        let own = self.games.iter().flat_map(|game| &game.decisions).filter(|decision| decision.side == side);
        let (mut decisions, mut loss, mut plays, mut cube) =
            (0, 0.0, Performance::default(), Performance::default());
        for decision in own {
            (decisions, loss) = (decisions + 1, loss + decision.loss);
            let part = if decision.kind == DecisionKind::Play { &mut plays } else { &mut cube };
            *part = *part + Performance { decisions: decision.is_rated.into(), loss: decision.loss };
        }
        let luck = self.games.iter().fold(0.0, |luck, game| luck + game.luck[side.index()]);
        Summary { decisions, loss, error_rate: 1000.0 * loss / decisions.max(1) as f32, luck, plays, cube }
    }
}

impl Decision {
    /// The best four plays in the order of [`Bot::hint`], and then the play made if it is not among them. A cube decision
    /// has none.
    pub fn candidates(&self) -> impl Iterator<Item = &Ranked> {
        self.candidates.iter().flatten()
    }

    /// How bad it was, or `None` if it was near enough to the best.
    pub fn grade(&self) -> Option<Grade> {
        Grade::ALL.iter().copied().rfind(|grade| self.loss >= grade.least_loss())
    }
}

impl DecisionKind {
    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        ["play", "double", "take"][self as usize]
    }
}

impl Grade {
    /// Every grade, mildest first.
    pub const ALL: &[Self] = &[Self::Doubtful, Self::Mistake, Self::Blunder];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        ["doubtful", "mistake", "blunder"][self as usize]
    }

    /// The least loss that earns this grade.
    pub fn least_loss(self) -> f32 {
        [0.03, 0.06, 0.12][self as usize]
    }
}
