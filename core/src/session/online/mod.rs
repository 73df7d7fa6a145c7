//! A seat at a host's table: its client, its connection, and the game that its board shows.

mod address;
mod buttons;
mod connection;
mod socket;
mod view;

use serde::{Deserialize, Serialize};

pub(super) use self::buttons::SeatButton;
pub use self::view::{ClockView, Connection, OnlineView};
use self::{
    address::Errand,
    socket::{Socket, Stage},
};
use super::{Event, Happening, Line, Session, contest::Contest};
use crate::{
    base::{Result, refuse},
    game::{Action, DiceSource, Game, Secret},
    pieces::Side,
    presets::Rules,
    table::Client,
};

#[derive(Clone, Debug)]
pub(super) struct Seat {
    pub client: Client,
    /// The game on the board. The host goes on to the next at once, but a person first sees how this one ended.
    pub number: usize,
    route: Route,
    ticket: Option<String>,
    socket: Socket,
    /// Whether the host has brought the client up to date over this socket.
    is_synced: bool,
    /// When the host was last heard. The clocks stand as they were then while there is no connection.
    heard_ms: u64,
    /// Whether the seat is in the queue, and when a bot will come if nobody else does.
    queued: Option<Option<u64>>,
    /// Something that the host has said, and the place in the match at which it is shown.
    remark: Option<(Line, (usize, usize))>,
    /// What the board shows until the host has said what is played.
    empty: Game,
}

/// The way to the table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Route {
    address: Option<String>,
    /// It is run while there is no address, and again if the table that it gave is dropped before anyone has played.
    errand: Option<Errand>,
    invitation: Option<String>,
    spectators: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSeat {
    number: usize,
    #[serde(default)]
    route: Route,
}

impl Route {
    fn errand(&self) -> Option<&Errand> {
        self.errand.as_ref().filter(|_| self.address.is_none())
    }

    fn target(&self) -> Option<&str> {
        self.address.as_deref().or(self.errand().map(|errand| &*errand.address))
    }
}

impl Seat {
    pub fn new() -> Result<Self> {
        Ok(Self::restore(Client::new(Secret::random()?), None))
    }

    pub fn restore(client: Client, saved: Option<&SavedSeat>) -> Self {
        let route = saved.map(|saved| saved.route.clone()).unwrap_or_default();
        let stage = if route.target().is_some() { Stage::Retry { wait_ms: 0 } } else { Stage::Idle };
        let mut seat = Self {
            client,
            number: 0,
            route,
            ticket: None,
            socket: Socket { stage, since_ms: 0, failures: 0 },
            is_synced: false,
            heard_ms: 0,
            queued: None,
            remark: None,
            empty: Game::new(Rules::default(), DiceSource::Supplied),
        };
        seat.show(saved.map_or(usize::MAX, |saved| saved.number));
        seat
    }

    pub fn saved(&self) -> SavedSeat {
        SavedSeat { number: self.number, route: self.route.clone() }
    }

    pub fn game(&self) -> &Game {
        let finished = self.client.series().and_then(|series| series.games().get(self.number));
        finished.or(self.client.game()).unwrap_or(&self.empty)
    }

    /// The number of the game in hand, or of the last once play is over.
    fn latest(&self) -> usize {
        let finished = self.client.series().map_or(0, |series| series.games().len());
        finished.saturating_sub(self.client.outcome().is_some().into())
    }

    /// Puts a game on the board. The host's next game does not begin until the board has come to it.
    fn show(&mut self, number: usize) {
        self.number = number.min(self.latest());
        self.client.set_results_seen(Some(self.number));
    }

    pub fn has_next(&self) -> bool {
        self.number < self.latest()
    }

    pub fn next(&mut self) {
        self.show(self.number + 1);
    }

    fn place(&self) -> (usize, usize) {
        (self.number, self.game().history().len())
    }

    fn is_live(&self) -> bool {
        self.connection() == Connection::Connected
    }

    /// The side that is played here, while the host can hear of it.
    fn side(&self) -> Option<Side> {
        self.client.seat().filter(|_| self.is_live())
    }

    pub fn can_act(&self) -> bool {
        self.is_live() && !self.has_next() && self.client.can_act()
    }

    /// Whether the player may resign, which he may in either side's turn.
    pub fn can_offer(&self) -> bool {
        self.is_live() && self.client.may_ask(&Action::Resign(1))
    }

    pub fn act(&mut self, side: Side, action: &Action) -> Result<()> {
        if self.client.seat() == Some(side.opponent()) {
            refuse!(WrongSide, "this seat cannot act for {side}");
        }
        if !self.is_live() {
            refuse!(WrongPhase, "there is no connection to the table now");
        }
        // An opponent who is away cannot accept, and a resignation for the most that can be lost needs no answer.
        let is_alone = !self.client.is_present(side.opponent()) && self.client.bot(side.opponent()).is_none();
        let most = self.game().resignations(side).last().map(|loss| Action::Resign(loss.size));
        self.client.act(if is_alone && most == Some(*action) { &Action::Forfeit } else { action })
    }

    /// Whether a result must make way, because the player's clock is about to run. Nobody is rushed into a game for money.
    pub fn must_go_on(&self, now_ms: u64) -> bool {
        let starts_in = self.side().and_then(|side| self.client.clock_starts_in(side, now_ms));
        !self.client.can_stop_for_free() && starts_in.is_some_and(|ms| ms <= 5000)
    }
}

impl Session {
    /// The client of an online seat.
    pub fn client(&self) -> Option<&Client> {
        self.seat().map(|seat| &seat.client)
    }

    fn seat(&self) -> Option<&Seat> {
        if let Contest::Online(seat) = &self.contest { Some(seat) } else { None }
    }

    fn seat_mut(&mut self) -> Result<&mut Seat> {
        let Contest::Online(seat) = &mut self.contest else {
            refuse!(WrongPhase, "this session is not at an online table");
        };
        Ok(seat)
    }

    pub(super) fn now(&self) -> u64 {
        self.now_ms.unwrap_or_default()
    }

    /// What the client has for its host. With no connection it is dropped, and the next hello makes up for it.
    pub(super) fn outgoing(&mut self) -> Vec<Event> {
        let Ok(seat) = self.seat_mut() else { return Vec::new() };
        let mut messages = seat.client.outgoing();
        messages.retain(|_| seat.socket.is_open());
        messages.into_iter().map(|message| Happening::Send { message }.silent()).collect()
    }
}
