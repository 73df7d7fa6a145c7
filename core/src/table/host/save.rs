//! A host's save: its facts, which loading replays and checks, and what it has not yet told.

use serde::{Deserialize, Serialize};

use super::Host;
use crate::{
    base::{Result, refuse},
    formats::save::{open, seal},
    game::{Commitment, Secret},
    pieces::Side,
    table::{
        Clock,
        ledger::{Ledger, Stage},
        terms::WrittenTerms,
        wire::{Fact, Steps, Text},
    },
};

const FORMAT: &str = "nard-host";

#[derive(Serialize, Deserialize)]
struct SavedHost {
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
            number: self.number,
            joined: self.joined,
            heard: self.heard,
            pledges: self.pledges.map(|pledge| pledge.map(Text)),
            entropy: self.entropy.map(|entropy| entropy.map(Text)),
            clocks: self.clocks,
            since_ms: self.since_ms,
            facts: self.ledger.facts_since(0),
            steps: self.ledger.steps(),
        };
        seal(FORMAT, &saved)
    }

    /// Opens a save. Its clocks have run on meanwhile, unless you [`resume`](Self::resume) it.
    pub fn load(save: &str) -> Result<Self> {
        open(FORMAT, save, SavedHost::restore)
    }
}

impl SavedHost {
    fn restore(&self) -> Result<Host> {
        let ledger = Ledger::replay(self.terms.read()?, &self.facts, &self.steps)?;
        ledger.check_is_at_rest()?;
        let host = Host {
            number: self.number,
            joined: self.joined,
            heard: self.heard,
            pledges: self.pledges.map(|pledge| pledge.map(|text| text.0)),
            entropy: self.entropy.map(|entropy| entropy.map(|text| text.0)),
            clocks: self.clocks,
            since_ms: self.since_ms,
            ..Host::at(ledger, self.secret.0)
        };
        if host.clocks.is_some() != host.terms().clock().is_some() {
            refuse!(BadSave, "its clocks do not fit its terms");
        }
        if host.ledger.stage != Stage::Over {
            host.game().verify_dice(&host.game_secret())?;
            for (&side, entropy) in Side::ALL.iter().zip(&host.entropy) {
                entropy.map(|entropy| host.ledger.check_entropy(side, &entropy)).transpose()?;
            }
        }
        Ok(host)
    }
}
