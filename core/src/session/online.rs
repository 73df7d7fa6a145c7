//! A seat at a host's table.

use serde::{Deserialize, Serialize};

use super::{Event, Happening, Session, contest::Contest};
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
    is_connected: bool,
    /// What the board shows until the host has said what is played.
    empty: Game,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSeat {
    number: usize,
}

impl Seat {
    pub fn new() -> Result<Self> {
        Ok(Self::restore(Client::new(Secret::random()?), None))
    }

    pub fn restore(client: Client, saved: Option<&SavedSeat>) -> Self {
        let empty = Game::new(Rules::default(), DiceSource::Supplied);
        let mut seat = Self { client, number: 0, is_connected: false, empty };
        seat.number = saved.map_or(usize::MAX, |saved| saved.number).min(seat.latest());
        seat
    }

    pub fn saved(&self) -> SavedSeat {
        SavedSeat { number: self.number }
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

    pub fn has_next(&self) -> bool {
        self.number < self.latest()
    }

    pub fn next(&mut self) {
        self.number = self.latest().min(self.number + 1);
    }

    pub fn can_act(&self) -> bool {
        self.is_connected && !self.has_next() && self.client.can_act()
    }

    /// Whether the player may offer to resign, which he may in either side's turn.
    pub fn can_offer(&self) -> bool {
        self.is_connected && self.client.clone().act(&Action::Resign(1)).is_ok()
    }

    pub fn act(&mut self, side: Side, action: &Action) -> Result<()> {
        if self.client.seat() == Some(side.opponent()) {
            refuse!(WrongSide, "this seat cannot act for {side}");
        }
        self.client.act(action)
    }

    /// The key of the line that says why nothing can be done, if that is the connection's doing.
    pub fn line(&self) -> Option<&'static str> {
        (!self.is_connected || self.client.terms().is_none()).then_some("board-connecting")
    }
}

impl Session {
    /// The client of an online seat.
    pub fn client(&self) -> Option<&Client> {
        if let Contest::Online(seat) = &self.contest { Some(&seat.client) } else { None }
    }

    fn seat_mut(&mut self) -> Result<&mut Seat> {
        let Contest::Online(seat) = &mut self.contest else {
            refuse!(WrongPhase, "this session is not at an online table");
        };
        Ok(seat)
    }

    pub(super) fn connected(&mut self) -> Result<()> {
        let seat = self.seat_mut()?;
        seat.is_connected = true;
        seat.client.connect();
        Ok(())
    }

    pub(super) fn disconnected(&mut self) -> Result<()> {
        self.seat_mut()?.is_connected = false;
        Ok(())
    }

    pub(super) fn hear_host(&mut self, message: &str) -> Result<()> {
        let now_ms = self.now_ms.unwrap_or_default();
        let seat = self.seat_mut()?;
        let is_newcomer = seat.client.terms().is_none();
        let notices = seat.client.receive(message, now_ms)?;
        if is_newcomer {
            seat.number = seat.latest();
        }
        for error in notices.iter().filter_map(|notice| notice.error()) {
            self.events.push(Happening::Warning { reason: error.reason() }.told(self.words.refusal(error)));
        }
        Ok(())
    }

    /// What the client has for its host.
    pub(super) fn outgoing(&mut self) -> Vec<Event> {
        let messages = self.seat_mut().map(|seat| seat.client.outgoing()).unwrap_or_default();
        messages.into_iter().map(|message| Happening::Send { message }.silent()).collect()
    }
}
