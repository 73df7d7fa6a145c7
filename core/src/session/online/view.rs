//! What a board shows of an online seat: its connection, the players' presence and clocks, and the line about them.

use serde::Serialize;

use super::{Seat, socket::Stage};
use crate::{
    base::named_enum,
    pieces::Side,
    session::{Line, Session},
    table::{Clock, Terms},
};

/// A clock is shown as low under this, or under a third of a shorter one.
const LOW_MS: u64 = 30_000;

named_enum! {
    /// How a seat stands with its server.
    #[non_exhaustive]
    Connection as "connection" {
        /// It has no socket, and no address to open.
        Idle = 0 "idle",
        /// It is opening a socket, waiting to try again, or catching up with the table.
        Connecting = 1 "connecting",
        /// It is waiting in the queue for an opponent.
        Queued = 2 "queued",
        /// It is at the table, and up to date.
        Connected = 3 "connected",
        /// A newer connection has taken the seat. The button `play-here` takes it back.
        Replaced = 4 "replaced",
        /// The server has refused the ticket, and the seat waits for another.
        Unauthorized = 5 "unauthorized",
        /// The host was restored from a backup, and has lost some of the match. The button `go-on` accepts that.
        Ahead = 6 "ahead",
        /// It will not connect again: the table is over, gone or not to be trusted.
        Closed = 7 "closed",
    }
}

/// What only an online seat has to show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OnlineView {
    /// How the seat stands with its server.
    pub connection: Connection,
    /// The side that is played here. A spectator has none, and nor has anyone before the host has answered.
    pub seat: Option<Side>,
    /// The address of the table, once there is one. It changes with a rematch.
    pub address: Option<String>,
    /// After the command `invite`, the address to give to the other player.
    pub invitation: Option<String>,
    /// After the command `invite`, the address for spectators.
    pub spectators: Option<String>,
    /// After how many milliseconds to send the command `time`, if at all.
    pub wake_ms: Option<u32>,
}

/// One player's clock.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ClockView {
    /// The time to show, such as `9:57`: the reserve, or the turn's time if there is no reserve.
    pub text: String,
    /// The seconds of delay that are left, to show beside a reserve that is about to run. Otherwise it is empty.
    pub delay: String,
    /// The time that this turn may still take for free.
    pub delay_ms: u32,
    /// The time that is left for the match.
    pub reserve_ms: u32,
    /// Whether it is running.
    pub running: bool,
    /// Whether so little is left that it should stand out.
    pub low: bool,
}

impl Seat {
    pub(super) fn connection(&self) -> Connection {
        match self.socket.stage {
            _ if self.client.fault().is_some() => Connection::Closed,
            Stage::Idle => Connection::Idle,
            Stage::Ended(why) => why,
            Stage::Open { .. } if self.client.is_ahead() => Connection::Ahead,
            Stage::Open { .. } if self.queued.is_some() => Connection::Queued,
            Stage::Open { .. } if self.is_synced => Connection::Connected,
            _ => Connection::Connecting,
        }
    }

    /// Every count that is running down before the player's eyes, in milliseconds.
    fn countdowns(&self, now_ms: u64) -> Vec<u64> {
        let mut counts = Vec::from_iter(self.queued.flatten().map(|bot_ms| bot_ms.saturating_sub(now_ms)));
        for &side in Side::ALL.iter().filter(|_| self.is_live()) {
            let shown = |clock: Clock| if clock.delay_ms > 0 { clock.delay_ms } else { clock.reserve_ms };
            counts.extend(match self.client.clock_starts_in(side, now_ms) {
                Some(0) => self.client.time_left(side, now_ms).map(shown),
                starts_in => starts_in,
            });
            counts.extend(self.client.time_to_return(side, now_ms));
        }
        counts
    }
}

impl Session {
    /// After how many milliseconds an online seat wants the command `time`: to ping, to try again or to show a clock.
    pub fn wake_ms(&self) -> Option<u32> {
        let (seat, now_ms) = (self.seat()?, self.now());
        let next_seconds =
            seat.countdowns(now_ms).into_iter().filter_map(|ms| Some(ms.checked_sub(1)? % 1000 + 1));
        let chore = seat.socket.next_chore().map(|(due_ms, _)| due_ms.saturating_sub(now_ms));
        next_seconds.chain(chore).min().map(small)
    }

    pub(in crate::session) fn online_view(&self) -> Option<OnlineView> {
        let seat = self.seat()?;
        Some(OnlineView {
            connection: seat.connection(),
            seat: seat.client.seat(),
            address: seat.route.address.clone(),
            invitation: seat.route.invitation.clone(),
            spectators: seat.route.spectators.clone(),
            wake_ms: self.wake_ms(),
        })
    }

    pub(in crate::session) fn clock_view(&self, side: Side) -> Option<ClockView> {
        let seat = self.seat()?;
        let now_ms = if seat.is_live() { self.now() } else { seat.heard_ms };
        let (full, left) = (seat.client.terms()?.clock()?, seat.client.time_left(side, now_ms)?);
        let starts_in = seat.client.clock_starts_in(side, now_ms);
        let has_reserve = full.reserve_ms > 0;
        let (shown_ms, whole_ms) =
            if has_reserve { (left.reserve_ms, full.reserve_ms) } else { (left.delay_ms, full.delay_ms) };
        let shows_delay = has_reserve && left.delay_ms > 0 && starts_in.is_some();
        Some(ClockView {
            text: clock_text(shown_ms),
            delay: if shows_delay { left.delay_ms.div_ceil(1000).to_string() } else { String::new() },
            delay_ms: small(left.delay_ms),
            reserve_ms: small(left.reserve_ms),
            running: seat.is_live() && starts_in == Some(0),
            low: shown_ms < LOW_MS.min(whole_ms / 3) && (has_reserve || starts_in.is_some()),
        })
    }

    /// The name of the bot that the host has given the seat of `side` to, which is often a level.
    pub(in crate::session) fn hosts_bot(&self, side: Side) -> Option<&str> {
        self.client()?.bot(side).filter(|name| !name.is_empty())
    }

    pub(in crate::session) fn is_present(&self, side: Side) -> bool {
        let is_there = |seat: &Seat| match seat.client.seat() {
            Some(own) if own == side => seat.is_live(),
            _ => seat.client.is_present(side) || self.hosts_bot(side).is_some(),
        };
        self.seat().is_none_or(is_there)
    }

    /// What is out of the ordinary about a player. It is empty if nothing is.
    pub(in crate::session) fn status(&self, side: Side) -> String {
        let Some(client) = self.seat().filter(|seat| seat.is_live()).map(|seat| &seat.client) else {
            return String::new();
        };
        let limit = client.terms().and_then(Terms::turn_clock).map_or(0, |clock| clock.misses);
        match (client.bot(side), client.misses(side)) {
            (Some(""), 0) => self.words.line("board-stand-in", &[]),
            (_, count @ 1..) => {
                self.words.line("board-missed", &[("count", count.into()), ("limit", limit.into())])
            }
            (None, _) if !client.is_present(side) && client.has_joined(side) => {
                self.words.line("board-away", &[])
            }
            _ if client.is_stopping(side) && client.outcome().is_none() => {
                self.words.line("action-stop", &[])
            }
            _ => String::new(),
        }
    }

    /// The line about the connection or the other player, if that matters more than the game's own.
    pub(in crate::session) fn seats_line(&self) -> Option<Line> {
        let seat = self.seat()?;
        let warning = |key| Some(Line { warning: true, ..self.said(key, &[]) });
        let remark =
            seat.remark.as_ref().filter(|(_, place)| *place == seat.place()).map(|(line, _)| line.clone());
        if let Some(fault) = seat.client.fault() {
            return Some(Line { text: self.words.refusal(fault), warning: true, ..Line::default() });
        }
        match (seat.connection(), seat.queued.flatten()) {
            (Connection::Connected, _) => remark.or_else(|| self.tables_line(seat)),
            (Connection::Replaced, _) => warning("menu-seat-taken"),
            (Connection::Ahead, _) => warning("board-ahead"),
            _ if seat.client.outcome().is_some() => None,
            (Connection::Queued, None) => Some(self.said("board-queued", &[])),
            (Connection::Queued, Some(bot_ms)) => {
                let time = clock_text(bot_ms.saturating_sub(self.now()));
                Some(self.said("board-queued-bot", &[("time", time.into())]))
            }
            (Connection::Unauthorized, _) => warning("refusal-unauthorized"),
            (Connection::Closed, _) => remark.or_else(|| warning("refusal-no-table")),
            _ if seat.client.terms().is_none() => remark.or_else(|| Some(self.said("board-connecting", &[]))),
            _ if seat.heard_ms == 0 && seat.socket.failures == 0 => Some(self.said("board-connecting", &[])),
            _ => warning("board-reconnecting"),
        }
    }

    fn tables_line(&self, seat: &Seat) -> Option<Line> {
        let (client, side) = (&seat.client, seat.client.seat());
        let key = match (side, client.claim_in(self.now())) {
            _ if seat.has_next() => return None,
            (Some(side), _) if client.wants_rematch(side) => "board-rematch-asked",
            (Some(side), _) if client.wants_rematch(side.opponent()) => "board-rematch-offered",
            _ if client.outcome().is_some() => {
                return client
                    .terms()
                    .is_some_and(Terms::is_endless)
                    .then(|| self.said("board-stopped", &[]));
            }
            (_, Some(0)) => "board-claim",
            (_, Some(ms)) if !seat.can_act() => {
                return Some(self.said("board-claim-in", &[("time", clock_text(ms).into())]));
            }
            (Some(side), _) if client.bot(side).is_some() => "board-stand-in",
            _ if !client.is_between_games() => return None,
            (Some(_), _) => "board-waiting",
            (None, _) => "board-waiting-players",
        };
        Some(self.said(key, &[]))
    }

    /// Asks whether the player will really leave, and says what that costs.
    pub(in crate::session) fn leaving_line(&self) -> Option<Line> {
        let client = self.client()?;
        let mut game = client.game()?.clone();
        game.abandon(client.seat()?).ok()?;
        Some(match client.terms()? {
            terms if terms.length() > 0 => self.said("board-leave-match", &[]),
            _ if client.can_stop_for_free() => self.said("board-leave-free", &[]),
            _ => self.said("board-leave-for", &[("points", game.outcome()?.points.into())]),
        })
    }
}

/// Rounds up, so that a clock shows 0:00 only once its time is gone.
fn clock_text(ms: u64) -> String {
    let seconds = ms.div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The longest time at a table, 30 days, fits in 32 bits.
fn small(ms: u64) -> u32 {
    ms.try_into().unwrap_or(u32::MAX)
}
