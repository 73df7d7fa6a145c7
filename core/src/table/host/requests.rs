//! How a host answers what its clients ask.

use super::{Host, Message, Recipient};
use crate::{
    base::{Result, refuse},
    game::Action,
    pieces::Side,
    table::{
        ledger::Stage,
        terms::WrittenTerms,
        wire::{self, Ask, MAX_REQUEST_BYTES, Reply, Request, Text, Welcome},
    },
};

impl Host {
    /// Takes a text from the connection that holds `seat`, or from a spectator, and returns what to send, in order.
    ///
    /// A bad text gets a refusal and changes nothing. One that was already done gets no answer.
    pub fn receive(&mut self, seat: Option<Side>, text: &str, now_ms: u64) -> Vec<Message> {
        let mut messages = self.tick(now_ms);
        let request = wire::read::<Request>(text, MAX_REQUEST_BYTES);
        let number = request.as_ref().ok().map(|request| request.number).filter(|&number| number > 0);
        if let Err(error) = request.and_then(|request| self.answer(seat, &request, now_ms, &mut messages)) {
            messages.push(Message { to: Recipient::Sender, text: Reply::refusal(number, &error) });
        }
        messages
    }

    fn answer(
        &mut self,
        seat: Option<Side>,
        request: &Request,
        now_ms: u64,
        messages: &mut Vec<Message>,
    ) -> Result<()> {
        let Request { number, have, ref ask, .. } = *request;
        let count = self.ledger.count;
        if have > count {
            refuse!(WrongGame, "the client has {have} facts, but this table has only {count}");
        }
        match (ask, seat) {
            (Ask::Hello, _) => self.welcome(seat, have, now_ms, messages)?,
            (_, None) => refuse!(Spectator, "a spectator can only watch"),
            _ if number == 0 => refuse!(BadMessage, "a request needs a number from 1 up"),
            (_, Some(side)) if number <= self.heard[side.index()] => {}
            (_, Some(side)) => {
                let action = if let Ask::Action(Text(action)) = ask { Some(action) } else { None };
                if !self.ledger.is_in_date(have, action) {
                    refuse!(OutOfDate, "the table moved on before the request arrived");
                }
                messages.push(self.change(now_ms, |host| {
                    host.grant(side, ask)?;
                    host.heard[side.index()] = number;
                    Ok(())
                })?);
            }
        }
        Ok(())
    }

    fn welcome(
        &mut self,
        seat: Option<Side>,
        have: usize,
        now_ms: u64,
        messages: &mut Vec<Message>,
    ) -> Result<()> {
        if let Some(side) = seat.filter(|side| !self.joined[side.index()]) {
            messages.push(self.change(now_ms, |host| {
                host.joined[side.index()] = true;
                Ok(())
            })?);
        }
        let welcome = Welcome { seat: seat.map(Text), terms: WrittenTerms::of(self.terms()) };
        let text = Reply::update(Some(welcome), self.update(have, self.ledger.facts_since(have), now_ms));
        messages.push(Message { to: Recipient::Sender, text });
        Ok(())
    }

    fn grant(&mut self, side: Side, ask: &Ask) -> Result<()> {
        match (ask, self.ledger.stage) {
            // Nobody has seen an earlier pledge yet, so a client that has lost its key may replace it.
            (Ask::Pledge(Text(pledge)), Stage::Pledges) if self.joined == [true; 2] => {
                self.pledges[side.index()] = Some(*pledge);
            }
            (Ask::Entropy(Text(entropy)), Stage::Entropy) => {
                self.ledger.check_entropy(side, entropy)?;
                self.entropy[side.index()] = Some(*entropy);
            }
            (Ask::Steps(steps), _) => {
                self.ledger.check_mover(side)?;
                self.ledger.game.set_steps(steps)?;
            }
            (Ask::Action(Text(action)), _) => {
                let action = match self.ledger.as_asked(side, *action)? {
                    Action::Roll(None) => {
                        Action::Roll(Some(self.game().next_throw_from(&self.game_secret())))
                    }
                    action => self.game().as_entered(side, action),
                };
                self.enter(side, action)?;
            }
            _ => refuse!(WrongPhase, "the table is not waiting for that now"),
        }
        Ok(())
    }
}
