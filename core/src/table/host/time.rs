//! A host's clocks: whose is running, what falls due, and time that nobody is charged for.

use super::{Host, Message, SIDES, seat::Cover};
use crate::{
    base::Result,
    game::{Action, Entry},
    pieces::Side,
    table::{
        Clock, GRACE_MS,
        ledger::Stage,
        wire::{Fact, Text},
    },
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    StandIn,
    Flag,
}

impl Host {
    /// When a side's time runs out, or a bot stands in for it. Call [`tick`](Self::tick) then.
    ///
    /// It is 1, which is long past, while such a table has been loaded but not [resumed](Self::resume).
    pub fn deadline(&self) -> Option<u64> {
        self.first_due().map(|(time_ms, ..)| if self.is_asleep { 1 } else { time_ms })
    }

    /// Does what has fallen due: ends the match on time, or lets a bot play a missed turn or an empty seat.
    pub fn tick(&mut self, now_ms: u64) -> Vec<Message> {
        self.call(now_ms, |_| Ok(())).0
    }

    /// Charges nobody for the time since the last change, such as when the server was down.
    ///
    /// A loaded host has lost its connections, so this is [`resume_after`](Self::resume_after) from its last change.
    /// It does so by itself at its first call, unless you have told it more. A host that was only held up keeps its
    /// players, and has nothing to tell them.
    pub fn resume(&mut self, now_ms: u64) -> Vec<Message> {
        if self.is_asleep {
            return self.tick(now_ms);
        }
        for side in SIDES {
            let (is_running, stopped_ms) = (self.is_running(side), self.state.changed_ms);
            self.seat_mut(side).skip_time(is_running, stopped_ms, now_ms);
        }
        self.state.changed_ms = now_ms;
        Vec::new()
    }

    /// Says that from `stopped_ms` until now the host could not hear `seat`, or else either seat.
    ///
    /// Time that was used before then stays used, and a flag that had fallen falls. The players count as absent, and
    /// their clocks wait until they are back, for [`GRACE_MS`] at most. If `stopped_ms` is `now_ms` there was no
    /// outage, and nothing changes.
    pub fn resume_after(&mut self, stopped_ms: u64, seat: Option<Side>, now_ms: u64) -> Vec<Message> {
        let before = self.mark();
        self.is_asleep = false;
        if stopped_ms != now_ms {
            self.catch_up(stopped_ms);
            self.excuse(if seat.is_some() { seat.as_slice() } else { &SIDES }, stopped_ms, now_ms);
        }
        self.tell_change(before, now_ms)
    }

    /// The time that `side` has left, if the table has a clock.
    pub fn time_left(&self, side: Side, now_ms: u64) -> Option<Clock> {
        let (seat, is_running) = (self.seat(side), self.is_running(side) && !self.is_asleep);
        Some(seat.clock?.after(if is_running { now_ms.saturating_sub(seat.start_ms()) } else { 0 }))
    }

    fn excuse(&mut self, sides: &[Side], stopped_ms: u64, now_ms: u64) {
        self.is_asleep = false;
        for &side in sides {
            let (is_running, is_over) = (self.is_running(side), self.ledger.stage == Stage::Over);
            let seat = self.seat_mut(side);
            if seat.joined && !is_over {
                seat.skip_time(is_running, stopped_ms, now_ms);
                let away_since_ms = if seat.present { now_ms } else { seat.away_since_ms.min(now_ms) };
                seat.away_since_ms = away_since_ms.saturating_add(GRACE_MS);
                seat.grace_until_ms = seat.clock.map_or(0, |_| now_ms.saturating_add(GRACE_MS));
            }
            seat.present = false;
        }
        self.state.changed_ms = self.state.changed_ms.min(now_ms);
    }

    /// A bot has no clock.
    fn is_running(&self, side: Side) -> bool {
        self.is_waiting_for(side) && self.seat(side).bot.is_none()
    }

    /// Until when the absent player of `side` may come back, if anything is to happen after that.
    pub(super) fn time_to_return(&self, side: Side) -> Option<u64> {
        let (seat, terms) = (self.seat(side), self.terms());
        let is_missed = !seat.present && seat.bot.is_none() && self.have_both_joined();
        let matters = self.ledger.stage != Stage::Over && (terms.allows_claim() || terms.has_stand_in());
        (is_missed && matters).then(|| seat.away_since_ms.saturating_add(terms.away_ms()))
    }

    fn first_due(&self) -> Option<(u64, Due, Side)> {
        let of = |side| {
            let seat = self.seat(side);
            let flag = seat.clock.filter(|_| self.is_running(side));
            let stand_in = self.time_to_return(side).filter(|_| self.terms().has_stand_in());
            [
                flag.map(|clock| (seat.start_ms().saturating_add(clock.total_ms()), Due::Flag, side)),
                stand_in.map(|time_ms| (time_ms, Due::StandIn, side)),
            ]
        };
        SIDES.into_iter().flat_map(of).flatten().min()
    }

    /// Does all that has fallen due by `now_ms`.
    pub(super) fn catch_up(&mut self, now_ms: u64) {
        if self.is_asleep {
            self.excuse(&SIDES, self.state.changed_ms, now_ms);
        }
        while let Some((_, due, side)) = self.first_due().filter(|&(time_ms, ..)| time_ms <= now_ms) {
            if self.advance(now_ms, |host| host.fall_due(due, side)).is_err() {
                return;
            }
        }
    }

    fn fall_due(&mut self, due: Due, side: Side) -> Result<()> {
        match (due, self.terms().turn_clock()) {
            (Due::StandIn, _) => self.seat_mut(side).bot = Some(Cover::StandIn),
            (Due::Flag, None) => self.leave(side, Action::Timeout)?,
            // No turn is missed before the game has begun, and nobody is given a game for money that he did not ask for.
            (Due::Flag, Some(_)) if self.ledger.can_stop() => self.leave(side, Action::Timeout)?,
            (Due::Flag, Some(_)) if self.ledger.stage != Stage::Play => self.pledge_for(side)?,
            (Due::Flag, Some(clock)) => {
                self.seat_mut(side).misses = self.seat(side).misses.saturating_add(1);
                if self.seat(side).misses >= clock.misses {
                    return self.leave(side, Action::Timeout);
                }
                self.seat_mut(side).bot = Some(Cover::MissedTurn);
            }
        }
        Ok(())
    }

    /// Makes a change and all that follows from it unasked, and stops and starts the clocks to suit.
    pub(super) fn advance(&mut self, now_ms: u64, make: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (known, had_begun) = (self.ledger.count(), self.have_both_joined());
        let were_running = SIDES.map(|side| self.is_running(side));
        let made = make(self);
        self.go_on()?;
        let facts = self.ledger.facts_since(known);
        let has_result = facts.iter().any(|fact| matches!(fact, Fact::Secret(_)));
        for side in SIDES {
            let is_renewed = facts.iter().any(|fact| self.renews_delay(fact, side));
            if is_renewed || !self.is_waiting_for(side) {
                self.seat_mut(side).end_missed_turn();
            }
            let (was_running, is_running) = (were_running[side.index()], self.is_running(side));
            let (full, begins) = (self.terms().clock(), !had_begun && self.have_both_joined());
            let goes_on = self.ledger.stage != Stage::Over;
            let seat = self.seat_mut(side);
            if is_renewed || was_running != is_running {
                seat.settle(was_running, now_ms);
            }
            if let (Some(clock), Some(full), true) = (&mut seat.clock, full, is_renewed) {
                clock.delay_ms = full.delay_ms;
                if has_result && goes_on {
                    seat.reading_until_ms = now_ms.saturating_add(GRACE_MS);
                }
            }
            // One who left while he waited for a friend has all his time to come back once the friend is there.
            if begins && !seat.present {
                seat.away_since_ms = seat.away_since_ms.max(now_ms);
            }
        }
        made
    }

    /// A side gets a new delay for each thing that it must answer, but none by making an offer that is declined.
    fn renews_delay(&self, fact: &Fact, side: Side) -> bool {
        match *fact {
            Fact::Entry(Text(Entry { action: Action::Roll(_) | Action::Decline, .. })) => false,
            Fact::Entry(Text(Entry { action: Action::Opening(_), .. })) => true,
            Fact::Entry(Text(Entry { side: actor, action })) => {
                actor != side || matches!(action, Action::Play(_)) && self.is_waiting_for(side)
            }
            _ => self.ledger.stage != Stage::Over,
        }
    }
}
