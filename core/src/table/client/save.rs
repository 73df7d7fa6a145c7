//! A client's save, which holds the host to what it has said across a restart.

use serde::{Deserialize, Serialize};

use super::Client;
use crate::{
    base::Result,
    formats::save::{open_up_to, seal_as},
    game::Secret,
    pieces::Side,
    table::{
        ledger::Ledger,
        terms::WrittenTerms,
        wire::{Fact, Refusal, Request, Standing, Steps, Text, is_default},
    },
};

const FORMAT: &str = "nard-client";
/// Version 2 only adds fields that may be left out, so one type reads both.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct SavedClient {
    key: Text<Secret>,
    terms: Option<WrittenTerms>,
    seat: Option<Text<Side>>,
    number: u64,
    standing: Standing,
    since_ms: u64,
    sent: u32,
    pending: Option<Request>,
    pledged: Option<usize>,
    fault: Option<Refusal>,
    facts: Vec<Fact>,
    steps: Steps,
    #[serde(default, skip_serializing_if = "is_default")]
    stop: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    rematch: bool,
}

impl Client {
    /// The whole client as JSON. It holds the key, so the host must not see it.
    ///
    /// Store it before sending what is [`outgoing`](Self::outgoing).
    pub fn save(&self) -> String {
        let saved = SavedClient {
            key: Text(self.key),
            terms: self.terms().map(WrittenTerms::of),
            seat: self.seat.map(Text),
            number: self.number,
            standing: self.standing.clone(),
            since_ms: self.since_ms,
            sent: self.sent,
            pending: self.pending.clone(),
            pledged: self.pledged,
            fault: self.fault.as_ref().map(|fault| Refusal::of(None, fault)),
            facts: self.ledger.as_ref().map_or_else(Vec::new, |ledger| ledger.facts_since(0)),
            steps: self.ledger.as_ref().map_or_else(Vec::new, Ledger::steps),
            stop: self.wants_to_stop,
            rematch: self.wants_rematch,
        };
        seal_as(FORMAT, VERSION, &saved)
    }

    /// Opens a save. [`connect`](Self::connect) then brings it up to date.
    pub fn load(save: &str) -> Result<Self> {
        open_up_to(FORMAT, VERSION, save, SavedClient::restore)
    }
}

impl SavedClient {
    fn restore(&self) -> Result<Client> {
        let replay = |terms: &WrittenTerms| Ledger::replay(terms.read()?, &self.facts, &self.steps);
        Ok(Client {
            ledger: self.terms.as_ref().map(replay).transpose()?,
            seat: self.seat.map(|seat| seat.0),
            number: self.number,
            standing: self.standing.clone(),
            since_ms: self.since_ms,
            sent: self.sent,
            pending: self.pending.clone(),
            pledged: self.pledged,
            fault: self.fault.as_ref().map(Refusal::error),
            wants_to_stop: self.stop,
            wants_rematch: self.rematch,
            ..Client::new(self.key.0)
        })
    }
}
