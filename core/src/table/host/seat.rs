//! What a host keeps of one seat: who is in it, his part of the dice, and his time.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Commitment, Secret},
    table::{
        Clock, GRACE_MS,
        wire::{Holder, SeatNews, Text, is_default},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    pub joined: bool,
    pub present: bool,
    /// The number of the last request that was done.
    pub heard: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub holder: Option<Holder>,
    /// Whether its last hello came from a client of the first release.
    #[serde(skip_serializing_if = "is_default")]
    pub has_first_client: bool,

    /// Held back until the other side's is in too.
    #[serde(skip_serializing_if = "is_default")]
    pub pledge: Option<Text<Commitment>>,
    #[serde(skip_serializing_if = "is_default")]
    pub entropy: Option<Text<Secret>>,

    /// As it stood at `since_ms`.
    #[serde(skip_serializing_if = "is_default")]
    pub clock: Option<Clock>,
    #[serde(skip_serializing_if = "is_default")]
    pub since_ms: u64,
    /// Until then the clock waits for the player to reconnect after an outage.
    #[serde(skip_serializing_if = "is_default")]
    pub grace_until_ms: u64,
    /// Until then the clock waits for the player to read the last game's result.
    #[serde(skip_serializing_if = "is_default")]
    pub reading_until_ms: u64,
    /// When an absent player's time to come back began to run.
    #[serde(skip_serializing_if = "is_default")]
    pub away_since_ms: u64,
    /// The turns that he has missed in a row.
    #[serde(skip_serializing_if = "is_default")]
    pub misses: u32,

    #[serde(skip_serializing_if = "is_default")]
    pub bot: Option<Cover>,
    #[serde(skip_serializing_if = "is_default")]
    pub bot_actions: u32,
    /// Whether he has asked that the game in hand be the last.
    #[serde(skip_serializing_if = "is_default")]
    pub stop: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub rematch: bool,
}

/// Why a bot is playing a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    MissedTurn,
    StandIn,
    /// The host's owner has handed the seat to the bot of this name.
    Named(String),
}

impl Seat {
    pub fn is_handed_over(&self) -> bool {
        matches!(self.bot, Some(Cover::Named(_)))
    }

    /// A connected client of the first release always does its own part, and would accuse a host that did it instead.
    pub fn needs_help_with_the_dice(&self) -> bool {
        self.bot.is_some() && !(self.has_first_client && self.present)
    }

    pub fn bot_name(&self) -> Option<&str> {
        self.bot.as_ref().map(|cover| if let Cover::Named(name) = cover { name.as_str() } else { "" })
    }

    /// When the clock starts to run, or did, if the table is waiting for this seat.
    pub fn start_ms(&self) -> u64 {
        self.since_ms.max(self.grace_until_ms).max(self.reading_until_ms)
    }

    /// Takes the time that the clock has run up to `now_ms` off it.
    pub fn settle(&mut self, was_running: bool, now_ms: u64) {
        let Some(clock) = self.clock else { return };
        self.clock = Some(clock.after(if was_running { now_ms.saturating_sub(self.start_ms()) } else { 0 }));
        self.since_ms = self.since_ms.max(now_ms);
    }

    /// Goes on at `now_ms` as it stood at `stopped_ms`. The caller's clock may have begun again in between.
    pub fn skip_time(&mut self, is_running: bool, stopped_ms: u64, now_ms: u64) {
        self.settle(is_running, stopped_ms);
        self.since_ms = self.clock.map_or(0, |_| now_ms);
        for until_ms in [&mut self.grace_until_ms, &mut self.reading_until_ms] {
            let left_ms = until_ms.saturating_sub(stopped_ms).min(GRACE_MS);
            *until_ms = if left_ms > 0 { now_ms.saturating_add(left_ms) } else { 0 };
        }
        if self.joined && !self.present {
            self.away_since_ms = now_ms.saturating_sub(stopped_ms.saturating_sub(self.away_since_ms));
        }
    }

    /// Notes that the player has been heard. That ends his wait to reconnect, and sends a stand-in away.
    pub fn hear(&mut self, now_ms: u64) {
        self.since_ms = self.since_ms.max(self.grace_until_ms.min(now_ms));
        (self.present, self.grace_until_ms, self.away_since_ms) = (true, 0, 0);
        self.bot.take_if(|cover| *cover == Cover::StandIn);
    }

    /// Notes that the player has made a move of his own. He has read the last result, and takes his seat back.
    pub fn take_part(&mut self, now_ms: u64) {
        self.since_ms = self.since_ms.max(self.reading_until_ms.min(now_ms));
        self.reading_until_ms = 0;
        self.bot.take_if(|cover| *cover != Cover::MissedTurn);
    }

    pub fn end_missed_turn(&mut self) {
        self.bot.take_if(|cover| *cover == Cover::MissedTurn);
    }

    pub fn news(&self, time_to_return: Option<u64>, now_ms: u64) -> SeatNews {
        SeatNews {
            present: self.present,
            name: self.name.clone(),
            bot: self.bot_name().map(str::to_owned),
            holder: self.holder,
            starts_in_ms: self.start_ms().saturating_sub(now_ms),
            return_in_ms: time_to_return.map(|end_ms| end_ms.saturating_sub(now_ms)),
            misses: self.misses,
            stop: self.stop,
            rematch: self.rematch,
        }
    }
}
