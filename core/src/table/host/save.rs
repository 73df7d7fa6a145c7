//! A host's save: its facts, which loading replays and checks, and what it has not yet told.

use serde::{Deserialize, Serialize};

use super::{Host, SIDES, State, seat::Seat};
use crate::{
    base::{Result, refuse},
    formats::save::{is_of_version_1, open, open_up_to, seal_as},
    game::{Commitment, Secret},
    table::{
        Clock,
        ledger::{Ledger, Stage},
        terms::WrittenTerms,
        wire::{Fact, Steps, Text},
    },
};

const FORMAT: &str = "nard-host";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct SavedHost {
    terms: WrittenTerms,
    secret: Text<Secret>,
    state: State,
    facts: Vec<Fact>,
    steps: Steps,
}

#[derive(Serialize, Deserialize)]
struct SavedHostVersion1 {
    terms: WrittenTerms,
    secret: Text<Secret>,
    number: u64,
    joined: [bool; 2],
    heard: [u32; 2],
    pledges: [Option<Text<Commitment>>; 2],
    entropy: [Option<Text<Secret>>; 2],
    clocks: Option<[Clock; 2]>,
    since_ms: u64,
    facts: Vec<Fact>,
    steps: Steps,
}

impl Host {
    /// The whole table as JSON. It holds the secret of the dice, so no client may see it.
    pub fn save(&self) -> String {
        let saved = SavedHost {
            terms: WrittenTerms::of(self.terms()),
            secret: Text(self.secret),
            state: self.state.clone(),
            facts: self.ledger.facts_since(0),
            steps: self.ledger.steps(),
        };
        seal_as(FORMAT, VERSION, &saved)
    }

    /// Opens a save. Nobody is charged for the time since its last change, unless you [say so](Self::resume_after).
    pub fn load(save: &str) -> Result<Self> {
        if is_of_version_1(save) {
            return open(FORMAT, save, SavedHostVersion1::restore);
        }
        open_up_to(FORMAT, VERSION, save, |saved: &SavedHost| {
            let ledger = Ledger::replay(saved.terms.read()?, &saved.facts, &saved.steps)?;
            Self::restored(ledger, saved.secret.0, saved.state.clone())
        })
    }

    fn restored(ledger: Ledger, secret: Secret, state: State) -> Result<Self> {
        let host = Self { ledger, secret, state, is_asleep: true, before: None };
        host.check_fits_together()?;
        if host.ledger.stage != Stage::Over {
            host.game().verify_dice(&host.game_secret())?;
        }
        Ok(host)
    }

    pub(super) fn check_fits_together(&self) -> Result<()> {
        self.ledger.check_is_at_rest()?;
        if self.ledger.stage != Stage::Over
            && self.game().commitment() != Some(self.game_secret().commitment())
        {
            refuse!(BadSave, "its secret is not the one that the commitment was made to");
        }
        for side in SIDES {
            let seat = self.seat(side);
            if seat.clock.is_some() != self.terms().clock().is_some() {
                refuse!(BadSave, "its clocks do not fit its terms");
            }
            if let (Some(entropy), Stage::Entropy) = (seat.entropy, self.ledger.stage) {
                self.ledger.check_entropy(side, &entropy.0)?;
            }
        }
        Ok(())
    }
}

impl SavedHostVersion1 {
    fn restore(&self) -> Result<Host> {
        let ledger = Ledger::replay(self.terms.read()?, &self.facts, &self.steps)?;
        let seats = [0, 1].map(|index| Seat {
            joined: self.joined[index],
            // It knew nothing of presence, so each player counts as away since the last change until he is heard.
            away_since_ms: self.since_ms,
            has_first_client: self.joined[index],
            heard: self.heard[index],
            pledge: self.pledges[index].filter(|_| ledger.stage == Stage::Pledges),
            entropy: self.entropy[index].filter(|_| ledger.stage == Stage::Entropy),
            clock: self.clocks.map(|clocks| clocks[index]),
            since_ms: self.clocks.map_or(0, |_| self.since_ms),
            ..Seat::default()
        });
        let state = State { number: self.number, changed_ms: self.since_ms, seats, ..State::default() };
        Host::restored(ledger, self.secret.0, state)
    }
}
