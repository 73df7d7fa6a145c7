//! Seats that a bot plays. The host has no bot inside: it says when it wants a decision, and takes the answer.

use super::{Host, Message, SIDES, seat::Cover};
use crate::{
    base::{Result, refuse},
    game::Action,
    pieces::Side,
    table::{result::is_a_decision, wire},
};

impl Host {
    /// Hands the seat of `side` to the bot of this name, which everyone is told, or with `None` gives it back.
    ///
    /// It may be done at any moment. The player also takes his seat back by making a move of his own.
    pub fn hand_over(&mut self, side: Side, bot: Option<&str>, now_ms: u64) -> Vec<Message> {
        let hand = |host: &mut Self| {
            let seat = host.seat_mut(side);
            match bot.map(|name| Cover::Named(wire::name(name))) {
                Some(cover) if seat.bot.as_ref() != Some(&cover) => {
                    (seat.bot, seat.joined) = (Some(cover), true);
                    seat.has_first_client &= seat.present;
                    // The host could not give the entropy for a pledge that a client has made.
                    seat.pledge = seat.pledge.filter(|_| !seat.needs_help_with_the_dice());
                }
                None if seat.is_handed_over() => (seat.bot, seat.away_since_ms) = (None, now_ms),
                _ => {}
            }
            Ok(())
        };
        self.call(now_ms, hand).0
    }

    /// The name of the bot that is playing the seat of `side`. It is empty for a stand-in, and in a missed turn.
    pub fn bot(&self, side: Side) -> Option<&str> {
        self.seat(side).bot_name()
    }

    /// The side for which a bot must now decide in the [`game`](Self::game). Look after every change.
    pub fn wants_bot(&self) -> Option<Side> {
        SIDES.into_iter().find(|&side| self.bot(side).is_some() && self.ledger.check_mover(side).is_ok())
    }

    /// Does what the bot has decided for `side`. If that is refused, or [no longer wanted](Self::wants_bot), nothing changes.
    pub fn act_for(&mut self, side: Side, action: &Action, now_ms: u64) -> Result<Vec<Message>> {
        if self.wants_bot() != Some(side) {
            refuse!(WrongSide, "the table is not waiting for a bot to decide for {side}");
        }
        let before = self.mark();
        if self.is_asleep {
            self.catch_up(now_ms);
        }
        let made = self.advance(now_ms, |host| {
            host.act(side, *action)?;
            host.act_unasked(side);
            let seat = host.seat_mut(side);
            seat.bot_actions = seat.bot_actions.saturating_add(is_a_decision(action).into());
            Ok(())
        });
        match made {
            Ok(()) => Ok(self.tell_change(before, now_ms)),
            Err(error) => self.go_back(before).and(Err(error)),
        }
    }
}
