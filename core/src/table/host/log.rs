//! A table's log: one short row for each change, so that storing a move costs the same however long the match is.

use serde::{Deserialize, Serialize};

use super::{Host, Mark, Message, State};
use crate::{
    base::{Error, Reason, Result, refuse},
    table::wire::{self, Fact, Steps, is_default},
};

#[derive(Serialize, Deserialize)]
struct Change {
    version: u64,
    /// How many facts come before these.
    from: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    facts: Vec<Fact>,
    #[serde(default, skip_serializing_if = "is_default")]
    steps: Steps,
    state: State,
}

impl Host {
    /// The number of changes so far.
    pub fn number(&self) -> u64 {
        self.state.number
    }

    /// The last change as one line of JSON, to store under the table's [`number`](Self::number). No client may see it.
    ///
    /// Any save, and then [following](Self::follow) the changes after it, gives the table back.
    ///
    /// ```
    /// use nard::{DiceSource, Host, Side, Terms};
    ///
    /// let mut host = Host::new(Terms::new("tavla".parse()?, 3)?, DiceSource::random()?)?;
    /// let mut copy = Host::load(&host.save())?;
    /// host.hand_over(Side::Black, Some("casual"), 1000);
    /// copy.follow(&host.last_change(), 1000)?;
    /// assert_eq!(copy.save(), host.save());
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn last_change(&self) -> String {
        let from = self.before.as_ref().map_or(self.ledger.count(), |before| before.count);
        let (facts, steps) = (self.ledger.facts_since(from), self.ledger.steps());
        wire::write(&Change { version: 2, from, facts, steps, state: self.state.clone() })
    }

    /// Makes a change that another host of this table has made, and returns the update for this host's connections.
    ///
    /// A change that it already has does nothing. One after a gap is refused as `out-of-date`.
    pub fn follow(&mut self, change: &str, now_ms: u64) -> Result<Vec<Message>> {
        let damaged = |error: Error| match error.reason() {
            Reason::NewerVersion => error,
            _ => Error::new(Reason::BadSave, format!("this is not a change to this table: {error}")),
        };
        let change: Change = wire::read(change).map_err(damaged)?;
        match change.state.number.saturating_sub(self.number()) {
            0 => return Ok(Vec::new()),
            1 => {}
            _ => refuse!(OutOfDate, "change {} cannot follow change {}", change.state.number, self.number()),
        }
        let before = self.mark();
        match self.apply(change) {
            Ok(()) => Ok(self.announce(before, now_ms)),
            Err(error) => self.go_back(before).and(Err(damaged(error))),
        }
    }

    /// Takes back the last change, because it could not be stored or another process has stored one under its number.
    pub fn revert(&mut self) -> Result<()> {
        let Some(before) = self.before.take() else {
            refuse!(NothingToUndo, "only the last change since the table was loaded can be taken back");
        };
        self.go_back(*before)
    }

    pub(super) fn go_back(&mut self, before: Mark) -> Result<()> {
        self.ledger.rewind(before.count, &before.steps)?;
        (self.state, self.is_asleep) = (before.state, before.is_asleep);
        Ok(())
    }

    fn apply(&mut self, Change { from, facts, steps, state, .. }: Change) -> Result<()> {
        if from != self.ledger.count() {
            refuse!(BadSave, "it follows fact {from}, but the table has {}", self.ledger.count());
        }
        facts.iter().try_for_each(|fact| self.ledger.add(fact))?;
        self.ledger.show(&steps)?;
        self.state = state;
        self.check_fits_together()
    }
}
