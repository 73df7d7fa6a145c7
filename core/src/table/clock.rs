//! The two kinds of clock: the tournament's delay and reserve, and the phone game's time for each turn.

use serde::{Deserialize, Serialize};

use crate::base::{Result, refuse};

/// Thirty days.
pub(super) const MOST_MS: u64 = 30 * 24 * 3600 * 1000;

/// The longest that a clock waits for its player to reconnect after an outage, or to read the result of a game.
pub const GRACE_MS: u64 = 30_000;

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

/// So much time for each turn, after which a bot plays that turn. Too many misses in a row lose the match.
///
/// ```
/// // Twenty seconds a turn, and the third miss in a row loses.
/// let clock = nard::TurnClock::new(20_000, 3)?;
/// assert_eq!(clock.misses, 3);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TurnClock {
    /// The time for a turn, or for the answer to an offer, in milliseconds.
    pub turn_ms: u64,
    /// The number of turns missed in a row that loses the match.
    pub misses: u32,
}

impl TurnClock {
    /// The number of misses that terms have if they name none.
    pub const USUAL_MISSES: u32 = 3;

    /// A clock with this time for a turn, which is thirty days at most, and from 1 to 1,000 misses.
    pub fn new(turn_ms: u64, misses: u32) -> Result<Self> {
        if !(1..=MOST_MS).contains(&turn_ms) {
            refuse!(BadArgument, "the time for a turn must be above 0, and 30 days at most");
        }
        if !(1..=1000).contains(&misses) {
            refuse!(BadArgument, "a match is lost after 1 to 1000 missed turns, not {misses}");
        }
        Ok(Self { turn_ms, misses })
    }
}
