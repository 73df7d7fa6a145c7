//! The tournament clock: each turn begins with a delay that is free, and time past it comes out of a reserve.

use serde::{Deserialize, Serialize};

use crate::base::{Result, refuse};

/// Thirty days.
const MOST_MS: u64 = 30 * 24 * 3600 * 1000;

/// One side's time, in milliseconds: what it starts with, or what it has left.
///
/// ```
/// // Twelve seconds a turn, and ten minutes for the match.
/// let clock = nard::Clock::new(12_000, 600_000)?;
/// assert_eq!(clock.reserve_ms, 600_000);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clock {
    /// The time that a turn may take for free. What is not used is lost.
    pub delay_ms: u64,
    /// The time for the whole match, which runs once the delay is spent.
    pub reserve_ms: u64,
}

impl Clock {
    /// A clock with this delay and reserve. Each is thirty days at most, and one must be above 0.
    pub fn new(delay_ms: u64, reserve_ms: u64) -> Result<Self> {
        match delay_ms.max(reserve_ms) {
            0 => refuse!(BadArgument, "a clock needs a delay or a reserve above 0"),
            1..=MOST_MS => Ok(Self { delay_ms, reserve_ms }),
            _ => refuse!(BadArgument, "a clock's delay and reserve are each 30 days at most"),
        }
    }

    /// What is left once it has run for `elapsed_ms`.
    pub(super) fn after(self, elapsed_ms: u64) -> Self {
        let past_the_delay = elapsed_ms.saturating_sub(self.delay_ms);
        Self {
            delay_ms: self.delay_ms.saturating_sub(elapsed_ms),
            reserve_ms: self.reserve_ms.saturating_sub(past_the_delay),
        }
    }

    pub(super) fn total_ms(self) -> u64 {
        self.delay_ms.saturating_add(self.reserve_ms)
    }
}
