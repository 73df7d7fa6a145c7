//! How well a bot plays.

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal play. It never doubles and always takes.
    Random,
    /// Has just learned the rules: it runs, grabs, and overlooks blocks. The weakest level that tries to win.
    Novice,
    /// Plays now and then.
    Casual,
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
    /// Settles close plays and cube decisions by short rollouts, in about a second.
    Grandmaster,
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
        Self::Grandmaster,
    ];

    /// The level's name, in lower case.
    pub const fn name(self) -> &'static str {
        [
            "random",
            "novice",
            "casual",
            "beginner",
            "intermediate",
            "advanced",
            "expert",
            "master",
            "grandmaster",
        ][self as usize]
    }

    /// The level's place on the scale of [`Bot::with_skill`](crate::Bot::with_skill), from 0 to 1. Only `grandmaster` is above it.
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
            Self::Grandmaster => 1.15,
        }
    }

    /// The levels below and above a skill, and how far it is from the first towards the second.
    pub(crate) fn around(skill: f64) -> (Self, Self, f32) {
        let below = Self::ALL.iter().rposition(|level| level.skill() <= skill).unwrap_or_default();
        match Self::ALL[below..] {
            [low, high, ..] => (low, high, ((skill - low.skill()) / (high.skill() - low.skill())) as f32),
            _ => (Self::Grandmaster, Self::Grandmaster, 0.0),
        }
    }

    /// The most rolls that it looks ahead.
    pub(crate) fn plies(self) -> u32 {
        match self {
            Self::Grandmaster => 2,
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
