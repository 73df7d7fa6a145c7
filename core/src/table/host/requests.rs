//! How a host answers what its clients ask.

use super::{Host, Message, Recipient};
use crate::{
    base::{Result, refuse},
    game::Action,
    pieces::Side,
    table::{
        ledger::Stage,
        terms::WrittenTerms,
        wire::{self, Ask, Holder, Reply, Request, Text, Welcome},
    },
};

impl Host {
    /// Takes a text from the connection that holds `seat`, or from a spectator, and returns what to send, in order.
    ///
    /// A bad text gets a refusal and changes nothing. One that was already done gets no answer.
    pub fn receive(&mut self, seat: Option<Side>, text: &str, now_ms: u64) -> Vec<Message> {
        let request = wire::read_request(text);
        let (mut messages, answered) =
            self.call(now_ms, |host| host.answer(seat, request.as_ref().map_err(Clone::clone)?, now_ms));
        let reply = match (answered, request.ok()) {
            (Err(error), request) => {
                Reply::refusal(request.map(|request| request.number).filter(|&number| number > 0), &error)
            }
            (_, Some(Request { ask: Ask::Hello, have, seen, .. })) => {
                let (terms, renumbered) = (WrittenTerms::of(self.terms()), seen > self.update_number());
                let welcome = Welcome { seat: seat.map(Text), terms, renumbered };
                Reply::update(Some(welcome), self.update(have, now_ms))
            }
            (_, Some(Request { ask: Ask::Ping, .. })) => Reply::pong(self.update_number()),
            _ => return messages,
        };
        messages.push(Message { to: Recipient::Sender, text: reply });
        messages
    }

    fn answer(&mut self, seat: Option<Side>, request: &Request, now_ms: u64) -> Result<()> {
        if let Some(seat) = seat.map(|side| self.seat_mut(side)) {
            seat.joined |= request.ask == Ask::Hello;
            if seat.joined {
                seat.hear(now_ms);
            }
        }
        if request.ask != Ask::Ping {
            self.check_has_the_clients_facts(seat, request, now_ms)?;
        }
        match (&request.ask, seat) {
            (Ask::Hello, Some(side)) => {
                self.seat_mut(side).has_first_client = request.client.is_none();
                Ok(())
            }
            (Ask::Hello | Ask::Ping, _) => Ok(()),
            (_, None) => refuse!(Spectator, "a spectator can only watch"),
            (Ask::Claim, Some(side)) => self.claim(side, now_ms),
            (Ask::Stop, Some(side)) => self.stop(side),
            (Ask::Rematch, Some(side)) => self.ask_for_rematch(side),
            _ if request.number == 0 => refuse!(BadMessage, "a request needs a number from 1 up"),
            (_, Some(side)) if request.number <= self.seat(side).heard => Ok(()),
            (_, Some(side)) => self.grant(side, request, now_ms),
        }
    }

    fn check_has_the_clients_facts(
        &mut self,
        seat: Option<Side>,
        request: &Request,
        now_ms: u64,
    ) -> Result<()> {
        let (have, count, digest) = (request.have, self.ledger.count(), self.ledger.digest(request.have));
        if digest.is_some() && request.digest.is_none_or(|told| Some(told) == digest) {
            return Ok(());
        }
        // The host was restored from a backup, so its players may have seen the secrets of the games to come.
        let [salt, next_salt] = &mut self.state.salts;
        if seat.is_some() && request.digest.is_some() && salt == next_salt {
            *next_salt = salt.wrapping_add(now_ms.max(1).rotate_left(16));
        }
        if have > count {
            refuse!(WrongGame, "the client has {have} facts, but this table has only {count}");
        }
        refuse!(WrongGame, "the client's {have} facts are not this table's");
    }

    fn grant(&mut self, side: Side, request: &Request, now_ms: u64) -> Result<()> {
        let action = if let Ask::Action(Text(action)) = &request.ask { Some(action) } else { None };
        if !self.ledger.is_in_date(request.have, action) {
            refuse!(OutOfDate, "the table moved on before the request arrived");
        }
        let since = self.ledger.count();
        match (&request.ask, self.ledger.stage) {
            (Ask::Pledge(Text(pledge)), Stage::Pledges) if self.have_both_joined() => {
                self.take_pledge(side, *pledge)?;
            }
            (Ask::Entropy(entropy), Stage::Entropy) => {
                self.ledger.check_entropy(side, &entropy.0)?;
                self.seat_mut(side).entropy = Some(*entropy);
            }
            (Ask::Restart, Stage::Entropy) if self.is_waiting_for(side) => self.restart_for(side)?,
            (Ask::Steps(steps), _) => {
                self.ledger.check_mover(side)?;
                self.ledger.game_mut()?.set_steps(steps)?;
            }
            (Ask::Action(Text(action)), _) => self.act(side, *action)?,
            _ => refuse!(WrongPhase, "the table is not waiting for that now"),
        }
        let (seat, client) = (self.seat_mut(side), request.client.unwrap_or(0));
        seat.heard = request.number;
        if matches!(request.ask, Ask::Steps(_) | Ask::Action(_)) {
            seat.take_part(now_ms);
        }
        if matches!(request.ask, Ask::Pledge(_) | Ask::Action(_)) {
            seat.holder =
                seat.holder.filter(|holder| holder.client == client).or(Some(Holder { client, since }));
        }
        // A board may roll by itself, so a roll does not show that the player is there.
        if seat.bot.is_none() && action.is_some_and(|action| *action != Action::Roll(None)) {
            seat.misses = 0;
        }
        Ok(())
    }

    fn claim(&mut self, side: Side, now_ms: u64) -> Result<()> {
        let absent = side.opponent();
        self.ledger.check_action(absent, &Action::Abandon)?;
        match self.time_to_return(absent) {
            _ if !self.terms().allows_claim() => {
                refuse!(WrongPhase, "this table has a clock or a stand-in, so its match cannot be claimed")
            }
            None => refuse!(WrongPhase, "the match cannot be claimed, as {absent} has not left it"),
            Some(end_ms) if end_ms > now_ms => {
                refuse!(WrongPhase, "{absent} has {} s left to come back", (end_ms - now_ms).div_ceil(1000))
            }
            Some(_) => self.leave(absent, Action::Abandon),
        }
    }

    fn stop(&mut self, side: Side) -> Result<()> {
        if !self.terms().is_endless() {
            refuse!(WrongPhase, "only endless play for money can be stopped; to leave, send \"abandon\"");
        }
        self.seat_mut(side).stop = true;
        Ok(())
    }

    fn ask_for_rematch(&mut self, side: Side) -> Result<()> {
        if !self.terms().allows_rematch() || self.ledger.stage != Stage::Over {
            refuse!(WrongPhase, "a rematch needs terms that allow one, and a match that is over");
        }
        self.seat_mut(side).rematch = true;
        Ok(())
    }
}
