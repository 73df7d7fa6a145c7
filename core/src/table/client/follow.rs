//! How a client follows the host, and catches one that is false.

use super::Client;
use crate::{
    base::{Error, Reason, Result, refuse},
    game::{Action, Entry},
    pieces::{Side, Step},
    table::{
        Notice, Terms,
        ledger::{Ledger, Stage},
        wire::{self, Ask, Fact, Refusal, Reply, Text, Update},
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
        let reply: Reply = wire::read(text)?;
        let mut notices = Vec::new();
        let followed = match (reply.welcome, reply.update, reply.refusal, reply.pong) {
            (Some(welcome), Some(update), None, _) => {
                let (seat, terms) = (welcome.seat.map(|seat| seat.0), welcome.terms.read()?);
                self.take_welcome(seat, terms, welcome.renumbered, update, now_ms, &mut notices)
            }
            (None, Some(update), None, _) => self.take_update(update, now_ms, &mut notices),
            (None, None, Some(refusal), _) => self.take_refusal(&refusal, &mut notices),
            (None, None, None, Some(pong)) => {
                self.take_pong(pong.number);
                Ok(())
            }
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
        is_renumbered: bool,
        update: Update,
        now_ms: u64,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        match &mut self.ledger {
            Some(ledger) if !ledger.terms.play_as(&terms) || self.seat != seat => {
                refuse!(FalseHost, "it has changed the terms of the table, or this client's seat")
            }
            Some(ledger) if update.from <= ledger.count() => ledger.terms = terms,
            None if update.from == 0 => (self.ledger, self.seat) = (Some(Ledger::new(terms)?), seat),
            // It answers the hello of an earlier client on this connection.
            _ => return Ok(()),
        }
        let count = self.ledger.as_ref().map_or(0, Ledger::count);
        // A restored host that has lost no fact, but only steps or pledges, is simply followed.
        let is_restored = is_renumbered && update.from == count;
        let (was_syncing, sent) = (std::mem::take(&mut self.is_syncing), self.sent);
        if update.number > self.number
            || count == 0
            || was_syncing && (update.number == self.number || is_restored)
        {
            self.is_ahead = false;
            self.follow(update, was_syncing, now_ms, notices)?;
            notices.retain(|notice| notice.error().is_some());
        } else if !was_syncing {
            return Ok(());
        }
        notices.push(Notice::Synced);
        self.help_with_the_dice();
        self.ask_again(sent);
        if self.highest > self.number {
            self.connect();
        }
        Ok(())
    }

    fn take_update(&mut self, update: Update, now_ms: u64, notices: &mut Vec<Notice>) -> Result<()> {
        let number = update.number;
        // One that does not fit may be from a restored host, which will say so in answer to a hello.
        let fits = |ledger: &Ledger| {
            update.digest.is_none()
                || update.from == ledger.count() && update.digest == ledger.digest(update.from)
        };
        match update.number.checked_sub(self.number) {
            _ if self.is_ahead => {}
            None | Some(0) => {}
            Some(1) if self.ledger.as_ref().is_some_and(fits) => {
                self.follow(update, false, now_ms, notices)?
            }
            _ if self.is_syncing => {}
            _ => self.connect(),
        }
        self.highest = self.highest.max(number);
        Ok(())
    }

    fn take_pong(&mut self, number: u64) {
        match number == self.number && !self.is_syncing {
            _ if self.is_ahead => {}
            true => self.ask_again(self.sent),
            false => self.connect(),
        }
    }

    fn take_refusal(&mut self, refusal: &Refusal, notices: &mut Vec<Notice>) -> Result<()> {
        let error = refusal.error();
        match (error.reason(), refusal.number) {
            (Reason::WrongGame, _) if self.is_ahead || self.ledger.is_none() => {}
            (Reason::WrongGame, None) if self.is_syncing => {
                self.is_ahead = true;
                notices.push(Notice::Ahead);
            }
            (Reason::WrongGame, _) => self.connect(),
            (_, None) => notices.push(Notice::Refused(error)),
            // The update that made a request out of date is on its way, and deals with it.
            (Reason::OutOfDate, _) => {}
            (_, number) => {
                if let Some(request) = self.pending.take_if(|request| Some(request.number) == number) {
                    // The player asked for no part in the dice, and the host does what this client could not.
                    if matches!(request.ask, Ask::Steps(_) | Ask::Action(_)) {
                        notices.push(Notice::Refused(error));
                    }
                    self.show_the_hosts_steps(notices)?;
                }
            }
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
        let Some(facts) = update.facts.strip_prefix(&known[..]).filter(|_| update.from <= ledger.count())
        else {
            refuse!(FalseHost, "what it says now does not follow from what it said before");
        };
        self.tell_of_the_seats(&update.standing, notices);
        for fact in facts {
            self.check_own_part(fact, &update.standing, is_catching_up, notices)?;
            self.add(fact, notices)?;
        }
        let Some(ledger) = &self.ledger else { return Ok(()) };
        ledger.check_is_at_rest()?;
        if !update.facts.is_empty() && update.hash != Some(ledger.hash()) {
            refuse!(FalseHost, "its state hash is not that of the game that it has told");
        }

        (self.number, self.standing, self.since_ms) = (update.number, update.standing, now_ms);
        for news in self.standing.seats.iter_mut().flatten() {
            [&mut news.name, &mut news.bot].into_iter().flatten().for_each(|name| *name = wire::name(name));
        }
        self.settle_pending(notices);
        if self.pending.is_none() || self.game().and_then(|game| game.to_act()) != self.seat {
            self.show_the_hosts_steps(notices)?;
        }
        self.help_with_the_dice();
        // The host could not hear this seat for a while, or has mistaken an older connection's end for this one's.
        if notices.iter().any(|notice| matches!(notice, Notice::Left(side) if Some(*side) == self.seat)) {
            self.ping();
        }
        Ok(())
    }

    fn add(&mut self, fact: &Fact, notices: &mut Vec<Notice>) -> Result<()> {
        let Some(ledger) = &mut self.ledger else { return Ok(()) };
        let (mover, shown) = (ledger.game().position().to_move(), ledger.game().steps().to_vec());
        let outcome = ledger.game().outcome();
        let mut steps = Vec::new();
        if let (Fact::Entry(Text(Entry { action: Action::Play(notation), .. })), Some(turn)) =
            (fact, ledger.game().turn())
        {
            let play = turn.read(notation)?;
            steps = if ledger.game().has_made(&play) { shown.clone() } else { play.steps().to_vec() };
        }
        ledger.add(fact)?;
        tell_steps(mover, &shown, &steps, notices);
        match *fact {
            Fact::Restart(_) => notices.push(Notice::Restarted),
            Fact::Stop(_) => notices.extend(ledger.outcome().map(Notice::Over)),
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
        let shown = ledger.game().steps().to_vec();
        ledger.show(&self.standing.steps)?;
        tell_steps(ledger.game().position().to_move(), &shown, ledger.game().steps(), notices);
        Ok(())
    }
}

/// Tells how the men get from the steps `before` to the steps `after`.
fn tell_steps(side: Side, before: &[Step], after: &[Step], notices: &mut Vec<Notice>) {
    let shared = before.iter().zip(after).take_while(|(one, other)| one == other).count();
    notices.extend(before[shared..].iter().rev().map(|&step| Notice::Undone(side, step)));
    notices.extend(after[shared..].iter().map(|&step| Notice::Stepped(side, step)));
}
