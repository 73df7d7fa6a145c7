//! Grades and ratings: what losses add up to.

use std::ops::{Add, AddAssign};

use nard::Side;

use super::{Analysis, Decision, DecisionKind, GameAnalysis};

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

/// How one player did over a whole record. Summaries add up.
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
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
    /// How many of his decisions have each [`Grade`], mildest first.
    pub grades: [usize; 3],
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

impl Summary {
    /// The performance rating of the plays and the cube together.
    pub fn rating(&self) -> f32 {
        (self.plays + self.cube).rating()
    }

    fn of(decision: &Decision) -> Self {
        let mut summary = Self { decisions: 1, loss: decision.loss, ..Self::default() };
        let part = if decision.kind == DecisionKind::Play { &mut summary.plays } else { &mut summary.cube };
        *part = decision.performance();
        decision.grade().into_iter().for_each(|grade| summary.grades[grade as usize] = 1);
        summary
    }
}

impl Add for Summary {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (decisions, loss) = (self.decisions + other.decisions, self.loss + other.loss);
        Self {
            decisions,
            loss,
            error_rate: Performance::new(decisions, loss).error_rate(),
            luck: self.luck + other.luck,
            plays: self.plays + other.plays,
            cube: self.cube + other.cube,
            grades: std::array::from_fn(|grade| self.grades[grade] + other.grades[grade]),
        }
    }
}

impl Performance {
    /// So many decisions, which cost `loss` together.
    pub fn new(decisions: usize, loss: f32) -> Self {
        Self { decisions, loss }
    }

    /// The performance rating (PR) on eXtreme Gammon's scale: 500 times the mean loss, or 0 with no decisions.
    pub fn rating(&self) -> f32 {
        self.error_rate() / 2.0
    }

    /// Thousandths of a win lost for each decision, or 0 with no decisions.
    pub fn error_rate(&self) -> f32 {
        1000.0 * self.loss / self.decisions.max(1) as f32
    }
}

impl Add for Performance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { decisions: self.decisions + other.decisions, loss: self.loss + other.loss }
    }
}

impl AddAssign for Performance {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Analysis {
    /// The ratings and the luck of one side.
    pub fn summary(&self, side: Side) -> Summary {
        self.games.iter().map(|game| game.summary(side)).fold(Summary::default(), Add::add)
    }
}

impl GameAnalysis {
    /// The ratings and the luck of one side in this game.
    pub fn summary(&self, side: Side) -> Summary {
        let lucky = Summary { luck: self.luck[side.index()], ..Summary::default() };
        self.decisions.iter().filter(|decision| decision.side == side).map(Summary::of).fold(lucky, Add::add)
    }
}

impl Decision {
    /// How bad it was, or `None` if it was near enough to the best.
    pub fn grade(&self) -> Option<Grade> {
        Grade::of(self.loss)
    }

    /// What it adds to a rating.
    pub(super) fn performance(&self) -> Performance {
        Performance::new(self.is_rated.into(), self.loss)
    }
}

impl Grade {
    /// Every grade, mildest first.
    pub const ALL: &[Self] = &[Self::Doubtful, Self::Mistake, Self::Blunder];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        ["doubtful", "mistake", "blunder"][self as usize]
    }

    pub(crate) fn of(loss: f32) -> Option<Self> {
        Self::ALL.iter().copied().rfind(|grade| loss >= grade.least_loss())
    }

    /// The least loss that earns this grade.
    pub fn least_loss(self) -> f32 {
        [0.03, 0.06, 0.12][self as usize]
    }
}
