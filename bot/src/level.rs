//! How well a bot plays.

use std::fmt;
use std::str::FromStr;

use nard::{Error, Reason};

/// How well a bot plays, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal play. It never doubles and always takes.
    Random,
    /// The net, misjudging each play a good deal.
    Beginner,
    /// The net, misjudging each play a little.
    Intermediate,
    /// The net alone.
    Advanced,
    /// Looks one roll ahead.
    Expert,
    /// Looks two rolls ahead, and further with a larger budget.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Beginner, Self::Intermediate, Self::Advanced, Self::Expert, Self::Master];

    /// The level's name, in lower case.
    pub const fn name(self) -> &'static str {
        ["random", "beginner", "intermediate", "advanced", "expert", "master"][self as usize]
    }

    /// The most rolls that it looks ahead.
    pub(crate) fn plies(self) -> u32 {
        match self {
            Self::Master => 4,
            Self::Expert => 1,
            _ => 0,
        }
    }

    /// The most by which it misjudges a play, in ordinary wins.
    pub(crate) fn misjudgement(self) -> f32 {
        match self {
            Self::Beginner => 0.2,
            Self::Intermediate => 0.07,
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
