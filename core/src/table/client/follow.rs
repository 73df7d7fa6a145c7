//! How a client follows the host, and catches one that is false.

use super::{
    Client,
    requests::{entropy, is_shown},
};
use crate::{
    base::{Error, Reason, Result, refuse},
    game::{Action, Entry},
    pieces::{Side, Step},
    table::{
        Notice, Terms,
        ledger::{Ledger, Stage},
        wire::{self, Ask, Fact, MAX_UPDATE_BYTES, Refusal, Reply, Text, Update},
    },
};

impl Client {
    /// Takes a text from the host, and says what happened. `now_ms` is only for [`time_left`](Self::time_left).
    ///
    /// A repeated message does nothing, and after a gap the client asks for what it lacks.
    ///
    /// # Errors
    /// A text that cannot be read changes nothing. If the host is caught out, the reason is `dice-mismatch` or
    /// `false-host`: tell the player. That error is then the client's [`fault`](Self::fault), and every call gives it.
    pub fn receive(&mut self, text: &str, now_ms: u64) -> Result<Vec<Notice>> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let reply: Reply = wire::read(text, MAX_UPDATE_BYTES)?;
        let mut notices = Vec::new();
        let followed = match (reply.welcome, reply.update, reply.refusal) {
            (Some(welcome), Some(update), None) => {
                let (seat, terms) = (welcome.seat.map(|seat| seat.0), welcome.terms.read()?);
                self.take_welcome(seat, terms, update, now_ms, &mut notices)
            }
            (None, Some(update), None) => self.take_update(update, now_ms, &mut notices),
            (None, None, Some(refusal)) => self.take_refusal(&refusal, &mut notices),
            _ => refuse!(BadMessage, "a message from a host holds either an update or a refusal"),
        };
        followed.map(|()| notices).map_err(|error| {
            let reason =
                if error.reason() == Reason::DiceMismatch { error.reason() } else { Reason::FalseHost };
            self.outgoing.clear();
            self.fault.insert(Error::new(reason, format!("the host cannot be trusted: {error}"))).clone()
        })
    }

    fn take_welcome(
        &mut self,
        seat: Option<Side>,
        terms: Terms,
        update: Update,
        now_ms: u64,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        match &self.ledger {
            Some(ledger) if ledger.terms != terms || self.seat != seat => {
                refuse!(FalseHost, "it has changed the terms of the table, or this client's seat")
            }
            Some(ledger) if update.from <= ledger.count => {}
            None if update.from == 0 => (self.ledger, self.seat) = (Some(Ledger::new(terms)?), seat),
            // It answers the hello of an earlier client on this connection.
            _ => return Ok(()),
        }
        let (was_syncing, sent) = (std::mem::take(&mut self.is_syncing), self.sent);
        let is_news =
            update.number > self.number || self.ledger.as_ref().is_some_and(|ledger| ledger.count == 0);
        if is_news || was_syncing && update.number == self.number {
            self.follow(update, was_syncing, now_ms, notices)?;
            notices.retain(|notice| notice.error().is_some());
        } else if !was_syncing {
            return Ok(());
        }
        notices.push(Notice::Synced);
        let unanswered = self.pending.iter().filter(|request| request.number <= sent);
        self.outgoing.extend(unanswered.map(wire::write));
        if self.highest > self.number {
            self.connect();
        }
        Ok(())
    }

    fn take_update(&mut self, update: Update, now_ms: u64, notices: &mut Vec<Notice>) -> Result<()> {
        self.highest = self.highest.max(update.number);
        match update.number.checked_sub(self.number) {
            None | Some(0) => {}
            Some(1) if self.ledger.is_some() => self.follow(update, false, now_ms, notices)?,
            _ if self.is_syncing => {}
            _ => self.connect(),
        }
        Ok(())
    }

    fn take_refusal(&mut self, refusal: &Refusal, notices: &mut Vec<Notice>) -> Result<()> {
        let error = refusal.error();
        if refusal.number.is_none() {
            notices.push(Notice::Refused(error));
        // The update that made a request out of date is on its way, and deals with it.
        } else if error.reason() != Reason::OutOfDate
            && self.pending.take_if(|request| Some(request.number) == refusal.number).is_some()
        {
            notices.push(Notice::Refused(error));
            self.show_the_hosts_steps(notices)?;
        }
        Ok(())
    }

    fn follow(
        &mut self,
        update: Update,
        is_catching_up: bool,
        now_ms: u64,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        let Some(ledger) = &self.ledger else { return Ok(()) };
        let known = ledger.facts_since(update.from);
        let Some(facts) = update.facts.strip_prefix(&known[..]).filter(|_| update.from <= ledger.count)
        else {
            refuse!(FalseHost, "what it says now does not follow from what it said before");
        };
        for fact in facts {
            self.check_own_part(fact, is_catching_up, notices)?;
            self.add(fact, notices)?;
        }
        let Some(ledger) = &self.ledger else { return Ok(()) };
        ledger.check_is_at_rest()?;
        if !update.facts.is_empty() && update.hash != Some(ledger.hash()) {
            refuse!(FalseHost, "its state hash is not that of the game that it has told");
        }

        let has_come = |side: &&Side| update.standing.joined[side.index()] && !self.has_joined(**side);
        notices.extend(Side::ALL.iter().filter(has_come).map(|&side| Notice::Joined(side)));
        (self.number, self.standing, self.since_ms) = (update.number, update.standing, now_ms);
        self.settle_pending(notices);
        if self.pending.is_none() || self.game().and_then(|game| game.to_act()) != self.seat {
            self.show_the_hosts_steps(notices)?;
        }
        self.help_with_the_dice();
        Ok(())
    }

    /// Checks that what is said of this seat is what this client asked for.
    fn check_own_part(&self, fact: &Fact, is_catching_up: bool, notices: &mut Vec<Notice>) -> Result<()> {
        let (Some(side), Some(ledger)) = (self.seat, &self.ledger) else { return Ok(()) };
        let game = ledger.series.games().len();
        let warning = match *fact {
            Fact::Pledges(pledges) if pledges[side.index()].0 != entropy(&self.key, ledger).commitment() => {
                if self.pledged == Some(game) || !is_catching_up {
                    refuse!(DiceMismatch, "it has left this client's entropy out of the dice");
                }
                let message = format!("the entropy of {side} in game {} is not from this client", game + 1);
                Error::new(Reason::DiceMismatch, message)
            }
            Fact::Entry(Text(entry))
                if entry.side == side && !is_catching_up && !self.has_asked_for(entry.action) =>
            {
                Error::new(Reason::FalseHost, format!("this client did not ask for \"{entry}\""))
            }
            _ => return Ok(()),
        };
        notices.push(Notice::Warning(warning));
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

    fn add(&mut self, fact: &Fact, notices: &mut Vec<Notice>) -> Result<()> {
        let Some(ledger) = &mut self.ledger else { return Ok(()) };
        let (mover, shown) = (ledger.game.position().to_move(), ledger.made_steps().to_vec());
        let outcome = ledger.game.outcome();
        let mut steps = Vec::new();
        if let (Fact::Entry(Text(Entry { action: Action::Play(notation), .. })), Some(turn)) =
            (fact, ledger.game.turn())
        {
            let play = turn.read(notation)?;
            steps = if is_shown(&ledger.game, &play) { shown.clone() } else { play.steps().to_vec() };
        }
        ledger.add(fact)?;
        tell_steps(mover, &shown, &steps, notices);
        match *fact {
            Fact::Entropy(_) => notices.push(Notice::Began),
            Fact::Entry(Text(entry)) => notices.push(Notice::Acted(entry)),
            Fact::Secret(_) => {
                notices.extend(outcome.map(Notice::Ended));
                notices.extend(outcome.filter(|_| ledger.stage == Stage::Over).map(Notice::Over));
            }
            _ => {}
        }
        Ok(())
    }

    /// Forgets the unanswered request if it has been done, or if it no longer can be.
    fn settle_pending(&mut self, notices: &mut Vec<Notice>) {
        let (Some(side), Some(ledger)) = (self.seat, &self.ledger) else { return };
        let (heard, action) = (self.standing.heard[side.index()], self.pending_action());
        self.sent = self.sent.max(heard);
        self.pending.take_if(|request| request.number <= heard);
        let is_stale = |have| ledger.stage == Stage::Over || !ledger.is_in_date(have, action.as_ref());
        if let Some(Ask::Action(Text(action))) =
            self.pending.take_if(|request| is_stale(request.have)).map(|request| request.ask)
        {
            let message = format!("the table moved on before \"{action}\" arrived");
            notices.push(Notice::Refused(Error::new(Reason::OutOfDate, message)));
        }
    }

    fn show_the_hosts_steps(&mut self, notices: &mut Vec<Notice>) -> Result<()> {
        let Some(ledger) = &mut self.ledger else { return Ok(()) };
        let shown = ledger.made_steps().to_vec();
        ledger.show(&self.standing.steps)?;
        tell_steps(ledger.game.position().to_move(), &shown, ledger.made_steps(), notices);
        Ok(())
    }
}

/// Tells how the men get from the steps `before` to the steps `after`.
fn tell_steps(side: Side, before: &[Step], after: &[Step], notices: &mut Vec<Notice>) {
    let shared = before.iter().zip(after).take_while(|(one, other)| one == other).count();
    notices.extend(before[shared..].iter().rev().map(|&step| Notice::Undone(side, step)));
    notices.extend(after[shared..].iter().map(|&step| Notice::Stepped(side, step)));
}
