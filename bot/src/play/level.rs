//! How well a bot plays.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use nard::{Error, Reason};

/// How well a bot plays. Levels compare by strength, and [`Level::ALL`] lists them weakest first.
///
/// ```
/// use nard_bot::Level;
///
/// let level: Level = "casual".parse()?;
/// assert!(Level::Novice < level && level < Level::Beginner);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal play. It never doubles and always takes.
    Random,
    /// Knows the game, and often gives in to greed or haste.
    Beginner,
    /// Makes small mistakes of the same kinds.
    Intermediate,
    /// The net alone.
    Advanced,
    /// Looks one roll ahead.
    Expert,
    /// Looks two rolls ahead, and further with a larger budget.
    Master,
    /// Has just learned the rules: it runs, grabs, and overlooks blocks. The weakest level that tries to win.
    Novice,
    /// Plays now and then. It is between `novice` and `beginner`.
    Casual,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Novice,
        Self::Casual,
        Self::Beginner,
        Self::Intermediate,
        Self::Advanced,
        Self::Expert,
        Self::Master,
    ];

    /// The level's name, in lower case.
    pub const fn name(self) -> &'static str {
        ["random", "beginner", "intermediate", "advanced", "expert", "master", "novice", "casual"]
            [self as usize]
    }

    /// The level's place on the scale of [`Bot::with_skill`](crate::Bot::with_skill), from 0 to 1.
    pub const fn skill(self) -> f64 {
        match self {
            Self::Random => 0.0,
            Self::Novice => 0.1,
            Self::Casual => 0.25,
            Self::Beginner => 0.4,
            Self::Intermediate => 0.55,
            Self::Advanced => 0.7,
            Self::Expert => 0.85,
            Self::Master => 1.0,
        }
    }

    /// The levels below and above a skill, and how far it is from the first towards the second.
    pub(crate) fn around(skill: f64) -> (Self, Self, f32) {
        let below = Self::ALL.iter().rposition(|level| level.skill() <= skill).unwrap_or_default();
        match Self::ALL[below..] {
            [low, high, ..] => (low, high, ((skill - low.skill()) / (high.skill() - low.skill())) as f32),
            _ => (Self::Master, Self::Master, 0.0),
        }
    }

    /// The most rolls that it looks ahead.
    pub(crate) fn plies(self) -> u32 {
        match self {
            Self::Master => 4,
            Self::Expert => 1,
            _ => 0,
        }
    }

    /// How strongly it is tempted from the best play, in ordinary wins.
    pub(crate) fn carelessness(self) -> f32 {
        match self {
            Self::Random | Self::Novice => 0.78,
            Self::Casual => 0.36,
            Self::Beginner => 0.16,
            Self::Intermediate => 0.055,
            _ => 0.0,
        }
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.skill().total_cmp(&other.skill())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(text.trim())).ok_or_else(
            || {
                let names: Vec<_> = Self::ALL.iter().map(|level| level.name()).collect();
                Error::new(
                    Reason::BadArgument,
                    format!("unknown level {text:.40?}; the levels are {}", names.join(", ")),
                )
            },
        )
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
