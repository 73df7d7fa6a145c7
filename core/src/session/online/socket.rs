//! The life of a seat's socket, which the binding only opens, writes and closes: when to ping, give up and try again.

use super::Connection;

const PING_EVERY_MS: u64 = 5000;
/// With the time between pings, a dead connection is noticed within 12 seconds.
const ANSWER_MS: u64 = 7000;
const OPENING_MS: u64 = 10_000;
const FIRST_RETRY_MS: u64 = 500;
/// Well inside the time for which a host's clocks wait after an outage.
const LONGEST_RETRY_MS: u64 = 5000;
const TICKET_AGAIN_MS: u64 = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// There is no address to open, though the seat's owner may open a socket of his own.
    Idle,
    Retry {
        wait_ms: u64,
    },
    Opening,
    Open {
        is_pinged: bool,
    },
    /// Closed for a reason that trying again would not cure.
    Ended(Connection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    Open,
    Ping,
    GiveUp,
    AskForTicket,
}

#[derive(Clone, Debug)]
pub struct Socket {
    pub stage: Stage,
    /// When the stage began, or in an open socket when the last ping was sent.
    pub since_ms: u64,
    /// How many tries in a row have not brought the seat up to date.
    pub failures: u32,
}

impl Socket {
    pub fn enter(&mut self, stage: Stage, now_ms: u64) {
        (self.stage, self.since_ms) = (stage, now_ms);
    }

    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Open { .. })
    }

    /// Waits longer after each failure. The `spread` keeps a restarted server's players from all coming at once.
    pub fn retry(&mut self, spread: u32, now_ms: u64) {
        let most_ms = (FIRST_RETRY_MS << self.failures.min(8)).min(LONGEST_RETRY_MS);
        self.enter(Stage::Retry { wait_ms: most_ms - u64::from(spread) % (most_ms / 2) }, now_ms);
        self.failures = self.failures.saturating_add(1);
    }

    /// What is to be done next, and when.
    pub fn next_chore(&self) -> Option<(u64, Chore)> {
        // A long match takes a slow connection a while to fetch, so each try is more patient than the last.
        let patience = u64::from(self.failures.clamp(1, 6));
        let (wait_ms, chore) = match self.stage {
            Stage::Retry { wait_ms } => (wait_ms, Chore::Open),
            Stage::Opening => (OPENING_MS, Chore::GiveUp),
            Stage::Open { is_pinged: false } => (PING_EVERY_MS, Chore::Ping),
            Stage::Open { is_pinged: true } => (ANSWER_MS * patience, Chore::GiveUp),
            Stage::Ended(Connection::Unauthorized) => (TICKET_AGAIN_MS, Chore::AskForTicket),
            Stage::Idle | Stage::Ended(_) => return None,
        };
        Some((self.since_ms.saturating_add(wait_ms), chore))
    }
}
