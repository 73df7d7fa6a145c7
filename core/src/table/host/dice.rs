//! What a host does unasked: its commitments and throws, and the part in the dice of a seat that cannot do its own.

use super::{
    Host, SIDES,
    seat::{Cover, Seat},
};
use crate::{
    base::{Result, refuse},
    game::{Action, Commitment, Entry, Phase, Secret, roller::sha256},
    pieces::{Dice, Side},
    table::{
        ledger::{MOST_FACTS, Stage},
        wire::{Fact, Text},
    },
};

/// After so many new beginnings of one game's exchange, the host pledges for a seat that asks for another.
const MOST_RESTARTS: usize = 3;

/// Endless play stops after the game that passes this, which leaves that game room to be finished.
const MOST_FACTS_TO_BEGIN: usize = MOST_FACTS * 9 / 10;

impl Host {
    pub(super) fn game_secret(&self) -> Secret {
        let secret = self.secret.for_game(self.ledger.series.games().len());
        match self.state.salts[0] {
            0 => secret,
            salt => Secret::from_bytes(sha256(&[b"nard again", &secret.to_bytes(), &salt.to_be_bytes()])),
        }
    }

    pub(super) fn next_throw(&self) -> Dice {
        self.game().next_throw_from(&self.game_secret())
    }

    /// The entropy that the host gives for a seat. The other seat's own is what keeps the dice fair for its player.
    fn entropy_for(&self, side: Side) -> Secret {
        Secret::from_bytes(sha256(&[b"nard seat", &self.game_secret().to_bytes(), &[side.index() as u8]]))
    }

    /// Does the part of `side` in the exchange. If that side's own pledge is already told, the exchange begins again.
    pub(super) fn pledge_for(&mut self, side: Side) -> Result<()> {
        if self.ledger.stage == Stage::Entropy {
            self.restart()?;
        }
        self.seat_mut(side).pledge = Some(Text(self.entropy_for(side).commitment()));
        self.act_unasked(side);
        Ok(())
    }

    /// Takes a client's pledge. Nobody has seen an earlier one yet, so a client that has lost its key may replace it.
    pub(super) fn take_pledge(&mut self, side: Side, pledge: Commitment) -> Result<()> {
        let seat = self.seat(side);
        if seat.needs_help_with_the_dice() || seat.pledge.is_some() && self.ledger.restarts() > MOST_RESTARTS
        {
            refuse!(WrongPhase, "the pledge of {side} has been made");
        }
        self.seat_mut(side).pledge = Some(Text(pledge));
        Ok(())
    }

    /// Begins the exchange again for a seat whose key is lost. Each time renews the clocks, so that has a limit.
    pub(super) fn restart_for(&mut self, side: Side) -> Result<()> {
        if self.ledger.restarts() < MOST_RESTARTS { self.restart() } else { self.pledge_for(side) }
    }

    fn restart(&mut self) -> Result<()> {
        self.state.salts = [self.state.salts[1].wrapping_add(1); 2];
        self.tell_exchange(Fact::Restart(Text(self.game_secret().commitment())))
    }

    fn tell_exchange(&mut self, fact: Fact) -> Result<()> {
        self.state.seats.iter_mut().for_each(|seat| (seat.pledge, seat.entropy) = (None, None));
        self.ledger.add(&fact)
    }

    /// Does all that waits for no player.
    pub(super) fn go_on(&mut self) -> Result<()> {
        loop {
            let [white, black] = &self.state.seats;
            let (pledges, entropy) = (white.pledge.zip(black.pledge), white.entropy.zip(black.entropy));
            let has_hosts_pledge =
                |side| self.ledger.pledge(side) == Some(self.entropy_for(side).commitment());
            let awaited = || SIDES.into_iter().filter(|&side| self.is_waiting_for(side));
            match (self.ledger.stage, pledges, entropy) {
                _ if self.ledger.can_stop() && self.stopper().is_some() => {
                    self.tell_exchange(Fact::Stop(Text(self.stopper().unwrap_or(Side::White))))?;
                }
                (Stage::Commitment, ..) => {
                    self.state.salts[0] = self.state.salts[1];
                    self.tell_exchange(Fact::Commitment(Text(self.game_secret().commitment())))?;
                }
                (Stage::Pledges, Some(both), _) => self.tell_exchange(Fact::Pledges(both.into()))?,
                (Stage::Entropy, _, Some(both)) => self.tell_exchange(Fact::Entropy(both.into()))?,
                (Stage::Pledges | Stage::Entropy, ..) => {
                    if let Some(side) = awaited().find(|&side| has_hosts_pledge(side)) {
                        self.seat_mut(side).entropy = Some(Text(self.entropy_for(side)));
                    } else if let Some(side) =
                        awaited().find(|&side| self.seat(side).needs_help_with_the_dice())
                    {
                        self.pledge_for(side)?;
                    } else {
                        return Ok(());
                    }
                }
                (Stage::Play, ..) => match self.unasked_throw() {
                    Some(throw) => self.enter(throw.side, throw.action)?,
                    None => return Ok(()),
                },
                (Stage::Secret, ..) => {
                    self.state.seats.iter_mut().for_each(Seat::end_missed_turn);
                    self.ledger.add(&Fact::Secret(Text(self.game_secret())))?;
                }
                (Stage::Over, ..) => return Ok(()),
            }
        }
    }

    /// Who ends endless play before the next game: a player who asked to, or one who is away.
    fn stopper(&self) -> Option<Side> {
        let is_full = self.ledger.count() > MOST_FACTS_TO_BEGIN;
        let stops = |&side: &Side| self.seat(side).stop || self.seat(side).bot == Some(Cover::StandIn);
        SIDES.into_iter().find(stops).or(is_full.then_some(Side::White))
    }

    /// The opening throw, or the roll of a missed turn, in which the bot has no say over the cube.
    fn unasked_throw(&mut self) -> Option<Entry> {
        let side = self.game().to_act()?;
        // Refused only at the limit of facts, where the table can still be left.
        self.ledger.check_mover(side).ok()?;
        let action = match self.game().phase() {
            Phase::Opening => Action::Opening(Some(self.next_throw())),
            Phase::Roll if self.seat(side).bot == Some(Cover::MissedTurn) => {
                self.act_unasked(side);
                Action::Roll(Some(self.next_throw()))
            }
            _ => return None,
        };
        Some(Entry { side, action })
    }
}
