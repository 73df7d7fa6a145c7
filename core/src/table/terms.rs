//! What a table is set up to play.

use serde::{Deserialize, Serialize};

use super::{Clock, wire::Text};
use crate::{
    base::{Result, refuse},
    presets::Rotation,
};

/// The longest match at a table.
pub const MAX_TABLE_LENGTH: u32 = 99;

/// The rules, the length and the clock of a table.
///
/// ```
/// use nard::{Clock, Terms};
///
/// let terms = Terms::new("tavli".parse()?, 5)?.with_clock(Clock::new(12_000, 600_000)?);
/// assert_eq!((terms.rotation().games().len(), terms.length()), (3, 5));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    rotation: Rotation,
    length: u32,
    clock: Option<Clock>,
}

impl Terms {
    /// A match to `length` points, or one game for money if that is 0. It has no clock.
    pub fn new(rotation: Rotation, length: u32) -> Result<Self> {
        if length > MAX_TABLE_LENGTH {
            refuse!(BadArgument, "a match at a table is to {MAX_TABLE_LENGTH} points at most, not {length}");
        }
        Ok(Self { rotation, length, clock: None })
    }

    /// The same terms, played with this clock.
    #[must_use]
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// The games that are played in turn.
    pub fn rotation(&self) -> &Rotation {
        &self.rotation
    }

    /// The points that win the match, or 0 for one game for money.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The time that each side starts with, if the table has a clock.
    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }
}

/// Terms as messages and saves hold them.
#[derive(Serialize, Deserialize)]
pub(super) struct WrittenTerms {
    rules: Text<Rotation>,
    length: u32,
    clock: Option<Clock>,
}

impl WrittenTerms {
    pub fn of(terms: &Terms) -> Self {
        Self { rules: Text(terms.rotation.clone()), length: terms.length, clock: terms.clock }
    }

    pub fn read(&self) -> Result<Terms> {
        let clock = self.clock.map(|clock| Clock::new(clock.delay_ms, clock.reserve_ms)).transpose()?;
        Ok(Terms { clock, ..Terms::new(self.rules.0.clone(), self.length)? })
    }
}
