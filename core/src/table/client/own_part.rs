//! A client's own part: it pledges and gives its entropy, and checks that its seat did only what it asked.

use super::Client;
use crate::{
    base::{Error, Reason, Result, refuse},
    game::{Action, Secret, roller::sha256},
    table::{
        Notice,
        ledger::{Ledger, Stage},
        wire::{Ask, Fact, Standing, Text},
    },
};

impl Client {
    /// What tells this client from the seat's others. It gives nothing of the key away, and is never 0.
    pub(crate) fn id(&self) -> u32 {
        let [a, b, c, d, ..] = sha256(&[b"nard client", &self.key.to_bytes()]);
        u32::from_be_bytes([a, b, c, d]).max(1)
    }

    /// The entropy for the game in hand. It differs with the game and the commitment, so no host has seen it before.
    fn entropy(&self, ledger: &Ledger) -> Secret {
        let game = (ledger.series.games().len() as u64).to_be_bytes();
        let commitment =
            ledger.game().commitment().map(|commitment| commitment.to_bytes()).unwrap_or_default();
        Secret::from_bytes(sha256(&[b"nard entropy", &self.key.to_bytes(), &game, &commitment]))
    }

    /// Sends the pledge or the entropy if the table is waiting for it, or asks to begin again if the pledge is another's.
    pub(super) fn help_with_the_dice(&mut self) {
        let (Some(side), Some(ledger), None) = (self.seat, &self.ledger, &self.pending) else { return };
        let game = ledger.series.games().len();
        match ledger.stage {
            _ if self.is_syncing || self.check_can_go_on().is_err() || self.bot(side).is_some() => {}
            // Not before both have come, so that a player who waits for a friend may still change devices.
            Stage::Pledges if self.standing.joined != [true; 2] => {}
            Stage::Pledges if self.results_seen.is_some_and(|seen| seen < game) => {}
            Stage::Pledges if self.is_waiting_for(side) || self.pledged != Some(game) => {
                let pledge = self.entropy(ledger).commitment();
                self.pledged = Some(game);
                self.ask(Ask::Pledge(Text(pledge)));
            }
            Stage::Entropy if self.is_waiting_for(side) => {
                let entropy = self.entropy(ledger);
                if ledger.check_entropy(side, &entropy).is_ok() {
                    self.ask(Ask::Entropy(Text(entropy)));
                } else if self.standing.seats.is_some() {
                    self.ask(Ask::Restart);
                }
            }
            _ => {}
        }
    }

    /// Checks that what the next fact says of this seat is what this client asked for, if the host says that it did.
    pub(super) fn check_own_part(
        &self,
        fact: &Fact,
        standing: &Standing,
        is_catching_up: bool,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        let (Some(side), Some(ledger)) = (self.seat, &self.ledger) else { return Ok(()) };
        let holder = standing.seats.as_ref().map(|seats| seats[side.index()].holder);
        let is_said_to_be_own = match holder {
            Some(holder) => {
                holder.is_some_and(|holder| holder.client == self.id() && holder.since <= ledger.count())
            }
            // A host of the first release does not say.
            None => !is_catching_up,
        };
        let is_from_elsewhere = match *fact {
            Fact::Pledges(pledges) if pledges[side.index()].0 != self.entropy(ledger).commitment() => {
                if is_said_to_be_own {
                    refuse!(DiceMismatch, "it has left this client's entropy out of the dice");
                }
                true
            }
            Fact::Entry(Text(entry))
                if entry.side == side && !is_catching_up && !self.has_asked_for(entry.action) =>
            {
                if is_said_to_be_own {
                    let message = format!("this client did not ask for \"{entry}\"");
                    notices.push(Notice::Warning(Error::new(Reason::FalseHost, message)));
                }
                !is_said_to_be_own
            }
            _ => false,
        };
        // With no holder it was the host's bot, which the seats' own notices tell of.
        if is_from_elsewhere && holder.flatten().is_some() {
            notices.push(Notice::Elsewhere);
        }
        Ok(())
    }

    fn has_asked_for(&self, action: Action) -> bool {
        match (action, self.pending_action()) {
            // The host does these unasked. A request to abandon takes the place of one that may yet be done.
            (Action::Opening(_) | Action::Timeout | Action::Abandon, _) | (_, Some(Action::Abandon)) => true,
            (Action::Roll(_), asked) => asked == Some(Action::Roll(None)),
            (Action::ForfeitFor(_), asked) => asked == Some(Action::Forfeit),
            (_, asked) => asked == Some(action),
        }
    }
}
