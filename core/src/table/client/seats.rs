//! What a client knows of each seat: who is in it, and his time.

use super::Client;
use crate::{
    pieces::Side,
    table::{
        Clock, Notice, Terms,
        wire::{SeatNews, Standing},
    },
};

impl Client {
    /// Whether `side` has ever come to its seat.
    pub fn has_joined(&self, side: Side) -> bool {
        self.standing.joined[side.index()]
    }

    /// Whether the player of `side` is connected, as far as the host knows.
    pub fn is_present(&self, side: Side) -> bool {
        self.news(side).map_or(self.has_joined(side), |news| news.present)
    }

    /// The name of the player of `side`, if the host has told one.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.news(side)?.name.as_deref()
    }

    /// The name of the bot that is playing the seat of `side`. It is empty for a stand-in, and in a missed turn.
    pub fn bot(&self, side: Side) -> Option<&str> {
        self.news(side)?.bot.as_deref()
    }

    /// The turns that `side` has missed in a row, under a turn clock.
    pub fn misses(&self, side: Side) -> u32 {
        self.news(side).map_or(0, |news| news.misses)
    }

    /// Whether `side` has asked that the game in hand be the last.
    pub fn is_stopping(&self, side: Side) -> bool {
        self.news(side).is_some_and(|news| news.stop) || self.wants_to_stop && self.seat == Some(side)
    }

    /// Whether `side` has asked for a rematch.
    pub fn wants_rematch(&self, side: Side) -> bool {
        self.news(side).is_some_and(|news| news.rematch) || self.wants_rematch && self.seat == Some(side)
    }

    /// Whether the table is waiting for `side`.
    pub fn is_waiting_for(&self, side: Side) -> bool {
        self.standing.waiting[side.index()]
    }

    /// The time that `side` has left, if the table has a clock. `now_ms` is on the clock that `receive` was given.
    pub fn time_left(&self, side: Side, now_ms: u64) -> Option<Clock> {
        let elapsed = self.start_ms(side).map_or(0, |start_ms| now_ms.saturating_sub(start_ms));
        Some(self.standing.clocks?[side.index()].after(elapsed))
    }

    /// In how many milliseconds the clock of `side` starts to run: 0 if it is running, and `None` if it is not due to.
    ///
    /// A clock waits while its player reads the last game's result, or reconnects after an outage.
    pub fn clock_starts_in(&self, side: Side, now_ms: u64) -> Option<u64> {
        Some(self.start_ms(side)?.saturating_sub(now_ms))
    }

    /// How long the absent player of `side` has left to come back, before his match can be claimed or a bot stands in.
    pub fn time_to_return(&self, side: Side, now_ms: u64) -> Option<u64> {
        Some(self.news(side)?.return_in_ms?.saturating_sub(now_ms.saturating_sub(self.since_ms)))
    }

    /// In how many milliseconds this player may [`claim`](Self::claim) the match: 0 if he may now.
    ///
    /// It is `None` unless his opponent is away, at a table with no clock and no stand-in.
    pub fn claim_in(&self, now_ms: u64) -> Option<u64> {
        self.time_to_return(self.seat?.opponent(), now_ms)
            .filter(|_| self.terms().is_some_and(Terms::allows_claim))
    }

    fn start_ms(&self, side: Side) -> Option<u64> {
        let is_due = self.standing.clocks.is_some() && self.is_waiting_for(side) && self.bot(side).is_none();
        is_due.then(|| self.since_ms.saturating_add(self.news(side).map_or(0, |news| news.starts_in_ms)))
    }

    pub(super) fn news(&self, side: Side) -> Option<&SeatNews> {
        Some(&self.standing.seats.as_ref()?[side.index()])
    }

    /// Tells how the seats of the next update differ from those that the client has.
    pub(super) fn tell_of_the_seats(&self, next: &Standing, notices: &mut Vec<Notice>) {
        for &side in Side::ALL {
            if next.joined[side.index()] && !self.has_joined(side) {
                notices.push(Notice::Joined(side));
            }
            let Some((was, is)) = self.news(side).zip(next.seats.as_ref()) else { continue };
            let (is, has_missed) = (&is[side.index()], is[side.index()].misses > was.misses);
            let changes = [
                (is.present && !was.present && self.has_joined(side), Notice::Came(side)),
                (was.present && !is.present, Notice::Left(side)),
                (has_missed && is.bot.is_some(), Notice::Missed(side)),
                (!has_missed && is.bot.is_some() && was.bot.is_none(), Notice::Bot(side)),
                (is.rematch && !was.rematch, Notice::Rematch(side)),
            ];
            notices.extend(
                changes.into_iter().filter_map(|(has_changed, notice)| has_changed.then_some(notice)),
            );
        }
    }
}
