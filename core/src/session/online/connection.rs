//! What a seat does as its socket opens, speaks, falls silent and closes.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Connection, Route, Seat,
    address::{self, Errand},
    socket::{Chore, Stage},
};
use crate::{
    base::{Error, Reason, Result, refuse, text},
    pieces::Side,
    session::{Happening, Line, Session, settings::MOST_NAME_LETTERS},
    table::{
        Notice,
        wire::{self, Ask, Refusal, Request},
    },
};

/// The codes with which a server closes a socket that is not to be opened again as it was.
const FINAL: u16 = 4000;
const REPLACED: u16 = 4001;
const UNAUTHORIZED: u16 = 4002;

/// A seat that has missed more entries than this is shown the game as it stands, and not how it got there.
const MOST_ENTRIES_TOLD: usize = 4;

/// What a server says for itself, beside its hosts' messages.
#[derive(Default, Deserialize)]
struct ServersMessage {
    link: Option<String>,
    links: Option<Links>,
    queued: Option<Queued>,
    refusal: Option<Refusal>,
    update: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Links {
    white: String,
    black: Option<String>,
    spectator: Option<String>,
}

#[derive(Deserialize)]
struct Queued {
    bot_in_ms: Option<u64>,
}

impl Session {
    pub(in crate::session) fn join(&mut self, link: &str) -> Result<()> {
        let (address, seat) = (Some(address::of_link(link)?), self.seat_mut()?);
        // A client that was saved with no address is taken to be this table's.
        if seat.route.target().is_some() && seat.route.address != address {
            return self.set_out(Route { address, ..Route::default() });
        }
        seat.route.address = address;
        if matches!(seat.socket.stage, Stage::Opening | Stage::Open { .. }) {
            Ok(())
        } else {
            self.open_socket()
        }
    }

    pub(in crate::session) fn run_errand(
        &mut self,
        is_queue: bool,
        server: &str,
        terms: Option<&str>,
    ) -> Result<()> {
        self.set_out(Route { errand: Some(Errand::new(is_queue, server, terms)?), ..Route::default() })
    }

    /// Leaves any table behind, and takes another route with a new client.
    pub(super) fn set_out(&mut self, route: Route) -> Result<()> {
        let (fresh, seat) = (Seat::new()?, self.seat_mut()?);
        let told_names = [Side::White, Side::Black].map(|side| seat.client.name(side).is_some());
        *seat = Seat { route, ticket: seat.ticket.take(), ..fresh };
        for (player, _) in self.players.iter_mut().zip(told_names).filter(|(_, is_told)| *is_told) {
            player.name.clear();
        }
        self.name_players();
        self.state.kept_steps.clear();
        self.open_socket()
    }

    pub(in crate::session) fn set_ticket(&mut self, ticket: &str) -> Result<()> {
        text::check_length("the ticket", ticket.len(), text::MAX_TEXT_BYTES)?;
        if ticket.trim().is_empty() {
            refuse!(BadArgument, "the ticket is empty");
        }
        let (now_ms, seat) = (self.now(), self.seat_mut()?);
        seat.ticket = Some(ticket.trim().to_owned());
        if seat.socket.stage == Stage::Ended(Connection::Unauthorized) {
            seat.retry(now_ms);
        }
        Ok(())
    }

    /// Does at once what the socket was waiting to do. It never takes a seat back from another window.
    pub(in crate::session) fn reconnect(&mut self) -> Result<()> {
        match self.seat_mut()?.socket.next_chore() {
            None | Some((_, Chore::GiveUp)) => Ok(()),
            Some((_, chore)) => self.do_chore(chore),
        }
    }

    pub(in crate::session) fn set_time(&mut self, now_ms: u64) -> Result<()> {
        let is_first = self.now_ms.replace(now_ms).is_none();
        let Ok(seat) = self.seat_mut() else { return Ok(()) };
        // What began before the time was known began now.
        seat.socket.since_ms = if is_first { now_ms } else { seat.socket.since_ms.min(now_ms) };
        match seat.socket.next_chore() {
            Some((due_ms, chore)) if due_ms <= now_ms => self.do_chore(chore),
            _ => Ok(()),
        }
    }

    fn do_chore(&mut self, chore: Chore) -> Result<()> {
        let (now_ms, seat) = (self.now(), self.seat_mut()?);
        match chore {
            Chore::Open => return self.open_socket(),
            Chore::Ping => {
                seat.socket.enter(Stage::Open { is_pinged: true }, now_ms);
                if seat.is_synced {
                    seat.client.ping();
                } else {
                    self.write(wire::write(&Request::new(0, 0, Ask::Ping)));
                }
            }
            Chore::GiveUp => {
                self.events.push(Happening::Close.silent());
                return self.disconnected(None);
            }
            Chore::AskForTicket => {
                seat.socket.since_ms = now_ms;
                self.events.push(Happening::Ticket.silent());
            }
        }
        Ok(())
    }

    pub(super) fn open_socket(&mut self) -> Result<()> {
        let (now_ms, seat) = (self.now(), self.seat_mut()?);
        let address = seat.route.target().map(str::to_owned);
        seat.socket.enter(if address.is_some() { Stage::Opening } else { Stage::Idle }, now_ms);
        self.events.push(address.map_or(Happening::Close, |address| Happening::Open { address }).silent());
        Ok(())
    }

    fn write(&mut self, message: String) {
        self.events.push(Happening::Send { message }.silent());
    }

    pub(in crate::session) fn connected(&mut self) -> Result<()> {
        let (now_ms, seat) = (self.now(), self.seat_mut()?);
        seat.socket.enter(Stage::Open { is_pinged: false }, now_ms);
        seat.is_synced = false;
        let ticket =
            seat.ticket.as_ref().map(|ticket| format!(r#"{{"version":1,"ticket":{}}}"#, wire::write(ticket)));
        let errand = seat.route.errand().map(|errand| errand.message.clone());
        if errand.is_none() {
            seat.client.connect();
        }
        ticket.into_iter().chain(errand).for_each(|message| self.write(message));
        Ok(())
    }

    pub(in crate::session) fn disconnected(&mut self, code: Option<u16>) -> Result<()> {
        let (now_ms, seat) = (self.now(), self.seat_mut()?);
        if !matches!(seat.socket.stage, Stage::Opening | Stage::Open { .. }) {
            return Ok(());
        }
        let (was_live, was_paired) =
            (seat.is_live(), seat.route.errand.as_ref().is_some_and(|errand| errand.is_queue));
        (seat.is_synced, seat.queued) = (false, None);
        match code {
            Some(FINAL) if was_paired && seat.route.address.is_some() && seat.place() == (0, 0) => {
                let errand = seat.route.errand.clone();
                return self.set_out(Route { errand, ..Route::default() });
            }
            Some(FINAL) => seat.socket.enter(Stage::Ended(Connection::Closed), now_ms),
            Some(REPLACED) => seat.socket.enter(Stage::Ended(Connection::Replaced), now_ms),
            Some(UNAUTHORIZED) => {
                seat.socket.enter(Stage::Ended(Connection::Unauthorized), now_ms);
                self.events.push(Happening::Ticket.silent());
            }
            _ => seat.retry(now_ms),
        }
        if was_live || code >= Some(FINAL) {
            self.announce_the_line();
        }
        Ok(())
    }

    /// Nothing that a host says is refused as a command: what cannot be read or trusted is told as a warning.
    pub(in crate::session) fn hear_host(&mut self, message: &str) -> Result<()> {
        let (now_ms, seat) = (self.now(), self.seat_mut()?);
        if !seat.socket.is_open() {
            return Ok(());
        }
        (seat.socket.stage, seat.heard_ms) = (Stage::Open { is_pinged: false }, now_ms);
        let resolve = |link: &str| address::resolve(seat.route.target(), link);
        let said: ServersMessage = wire::read(message).unwrap_or_default();
        match (said, seat.route.errand()) {
            (ServersMessage { link: Some(link), update: None, .. }, errand) => {
                let route =
                    Route { address: Some(resolve(&link)), errand: errand.cloned(), ..Route::default() };
                if route.address == seat.route.address { Ok(()) } else { self.set_out(route) }
            }
            (ServersMessage { links: Some(links), .. }, Some(_)) => {
                let [address, invitation, spectators] = [Some(links.white), links.black, links.spectator]
                    .map(|link| link.as_deref().map(resolve));
                self.set_out(Route { address, errand: None, invitation, spectators })
            }
            (ServersMessage { queued: Some(queued), .. }, Some(_)) => {
                seat.queued = Some(queued.bot_in_ms.map(|ms| now_ms.saturating_add(ms)));
                (seat.socket.failures, seat.remark) = (0, None);
                self.announce_the_line();
                Ok(())
            }
            (ServersMessage { refusal: Some(refusal), .. }, Some(_)) => self.warn(&refusal.error()),
            (_, Some(_)) => Ok(()),
            (_, None) => self.follow_the_host(message),
        }
    }

    fn follow_the_host(&mut self, message: &str) -> Result<()> {
        let (now_ms, seat) = (self.now(), self.seat_mut()?);
        let (is_newcomer, (number, entries)) = (seat.client.terms().is_none(), seat.place());
        let notices = match seat.client.receive(message, now_ms) {
            Ok(notices) => notices,
            Err(error) => {
                if seat.client.fault().is_some() || error.reason() == Reason::NewerVersion {
                    seat.socket.enter(Stage::Ended(Connection::Closed), now_ms);
                    self.events.push(Happening::Close.silent());
                }
                return self.warn(&error);
            }
        };
        // A player who comes between two games has yet to see how the last one ended.
        let has_missed_a_result = seat.client.seat().is_some() && seat.client.is_between_games();
        seat.show(if is_newcomer {
            seat.latest().saturating_sub(has_missed_a_result.into())
        } else {
            number
        });
        if notices.contains(&Notice::Synced) {
            (seat.is_synced, seat.socket.failures, seat.remark) = (true, 0, None);
            if is_newcomer || seat.place().1 > entries + MOST_ENTRIES_TOLD {
                self.events.push(Happening::Reset.silent());
            }
        }
        self.take_the_hosts_names();
        notices.iter().try_for_each(|notice| self.tell_of(notice))
    }

    fn take_the_hosts_names(&mut self) {
        for &side in Side::ALL {
            if let Some(name) = self.client().and_then(|client| client.name(side)) {
                self.players[side.index()].name = name.chars().take(MOST_NAME_LETTERS).collect();
            }
        }
        self.name_players();
    }

    fn tell_of(&mut self, notice: &Notice) -> Result<()> {
        let is_own =
            notice.side().is_some() && notice.side() == self.client().and_then(|client| client.seat());
        match notice {
            Notice::Refused(error) => self.warn(error)?,
            Notice::Warning(error) => {
                let line = Line { warning: true, ..self.said("board-other-device", &[]) };
                self.remark(line, Happening::Warning { reason: error.reason() })?;
            }
            Notice::Elsewhere => self.remark(self.said("board-elsewhere", &[]), Happening::Say)?,
            Notice::Missed(_) if is_own => {
                self.events.push(Happening::Say.told(self.words.line("board-you-missed", &[])));
            }
            Notice::Ahead | Notice::Rematch(_) => self.announce_the_line(),
            Notice::Joined(side)
            | Notice::Came(side)
            | Notice::Left(side)
            | Notice::Missed(side)
            | Notice::Bot(side)
                if !is_own =>
            {
                let status = Some(self.status(*side)).filter(|status| !status.is_empty());
                let status = status.unwrap_or_else(|| self.words.line("board-here", &[]));
                self.events.push(Happening::Say.told(format!("{}: {status}", self.player_name(*side))));
            }
            _ => {}
        }
        Ok(())
    }

    fn warn(&mut self, error: &Error) -> Result<()> {
        let line = Line { text: self.words.refusal(error), warning: true, ..Line::default() };
        self.remark(line, Happening::Warning { reason: error.reason() })
    }

    fn remark(&mut self, line: Line, happening: Happening) -> Result<()> {
        self.events.push(happening.told(line.text.clone()));
        let seat = self.seat_mut()?;
        seat.remark = Some((line, seat.place()));
        Ok(())
    }

    fn announce_the_line(&mut self) {
        self.events.extend(self.seats_line().map(|line| Happening::Say.told(line.text)));
    }
}

impl Seat {
    fn retry(&mut self, now_ms: u64) {
        let is_done = self.client.outcome().is_some()
            && !self.client.terms().is_some_and(|terms| terms.allows_rematch());
        match self.route.target() {
            None => self.socket.enter(Stage::Idle, now_ms),
            Some(_) if is_done => self.socket.enter(Stage::Ended(Connection::Closed), now_ms),
            Some(_) => self.socket.retry(self.client.id(), now_ms),
        }
    }
}
