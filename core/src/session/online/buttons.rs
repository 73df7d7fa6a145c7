//! The buttons that only an online seat has.

use super::{Connection, Route, Seat};
use crate::{
    base::Result,
    game::Action,
    session::{Happening, Session, buttons::Button, state::Dialog},
    table::Terms,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::session) enum SeatButton {
    Claim,
    Rematch,
    /// Takes the seat back from another window.
    PlayHere,
    /// Goes on from what a restored host has.
    GoOn,
    LeaveQueue,
    /// Makes the game in hand the last of endless play.
    Stop,
    Leave,
    ConfirmLeave,
}

impl SeatButton {
    pub fn name(self) -> &'static str {
        match self {
            Self::Claim => "claim",
            Self::Rematch => "rematch",
            Self::PlayHere => "play-here",
            Self::GoOn => "go-on",
            Self::LeaveQueue => "leave-queue",
            Self::Stop => "stop",
            Self::Leave => "leave",
            Self::ConfirmLeave => "confirm-leave",
        }
    }
}

impl Seat {
    pub fn can_leave(&self) -> bool {
        self.side().is_some() && self.client.may_ask(&Action::Abandon)
    }

    fn can_claim(&self, now_ms: u64) -> bool {
        self.is_live() && self.client.claim_in(now_ms) == Some(0)
    }

    fn can_ask_for_a_rematch(&self) -> bool {
        let is_allowed = self.client.terms().is_some_and(Terms::allows_rematch);
        let has_asked = self.side().is_none_or(|side| self.client.wants_rematch(side));
        is_allowed && !has_asked && self.client.outcome().is_some() && !self.has_next()
    }
}

impl Session {
    /// The buttons that take the place of the game's own, if any do.
    pub(in crate::session) fn seats_buttons(&self) -> Vec<Button> {
        let Some(seat) = self.seat().filter(|_| self.settings.interactive && self.dialog().is_none()) else {
            return Vec::new();
        };
        let button = match seat.connection() {
            Connection::Replaced => SeatButton::PlayHere,
            Connection::Ahead => SeatButton::GoOn,
            _ if seat.route.errand().is_some() => SeatButton::LeaveQueue,
            _ if seat.can_claim(self.now()) && !seat.can_act() && !seat.has_next() => SeatButton::Claim,
            _ if seat.can_ask_for_a_rematch() => SeatButton::Rematch,
            _ => return Vec::new(),
        };
        let new_game = (button == SeatButton::Rematch && self.settings.new_game).then_some(Button::NewGame);
        [Button::Seat(button)].into_iter().chain(new_game).collect()
    }

    pub(in crate::session) fn seats_tools(&self) -> Vec<Button> {
        let Some(seat) = self.seat().filter(|seat| seat.can_leave()) else { return Vec::new() };
        let is_endless =
            seat.client.terms().is_some_and(Terms::is_endless) && !seat.client.is_between_games();
        let tools = [
            (SeatButton::Claim, seat.can_claim(self.now()) && (seat.can_act() || seat.has_next())),
            (SeatButton::Stop, is_endless && seat.side().is_some_and(|side| !seat.client.is_stopping(side))),
            (SeatButton::Leave, true),
        ];
        tools.into_iter().filter_map(|(tool, is_offered)| is_offered.then_some(Button::Seat(tool))).collect()
    }

    pub(in crate::session) fn press_at_the_seat(&mut self, button: SeatButton) -> Result<()> {
        let seat = self.seat_mut()?;
        match button {
            SeatButton::Claim => seat.client.claim()?,
            SeatButton::Rematch => seat.client.rematch()?,
            SeatButton::PlayHere => self.open_socket()?,
            SeatButton::GoOn => {
                seat.client.rewind();
                seat.is_synced = false;
                seat.show(0);
            }
            SeatButton::LeaveQueue => {
                self.set_out(Route::default())?;
                self.events.push(Happening::NewGame.silent());
            }
            SeatButton::Stop => seat.client.stop()?,
            SeatButton::Leave => self.open(Some(Dialog::Leave)),
            SeatButton::ConfirmLeave => {
                seat.client.act(&Action::Abandon)?;
                // The result that he is to see is that of leaving.
                if !seat.client.terms().is_some_and(Terms::is_endless) {
                    seat.number = seat.latest();
                }
                self.state.dialog = None;
            }
        }
        Ok(())
    }
}
