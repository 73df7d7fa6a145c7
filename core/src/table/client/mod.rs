//! The end of a table that a player or a spectator holds.

mod follow;
mod requests;
mod save;

use super::{
    Clock, Terms,
    ledger::{Ledger, Stage},
    wire::{self, Ask, Request, Standing},
};
use crate::{
    base::Error,
    game::{Game, Match, Secret},
    moves::Outcome,
    pieces::Side,
};

/// A player's or a spectator's copy of a table, which checks all that the [`Host`](crate::Host) says.
///
/// Call [`connect`](Self::connect) on each new connection, and give [`receive`](Self::receive) each text that arrives.
/// After any call, send what [`outgoing`](Self::outgoing) returns. It plays its part in the fair dice by itself.
///
/// ```
/// use nard::{Client, DiceSource, Host, Notice, Secret, Terms};
///
/// let mut host = Host::new(Terms::new("tavli".parse()?, 5)?, DiceSource::random()?)?;
/// let mut spectator = Client::new(Secret::random()?);
/// spectator.connect();
/// let welcome = host.receive(None, &spectator.outgoing()[0], 0);
/// assert_eq!(spectator.receive(&welcome[0].text, 0)?, [Notice::Synced]);
/// assert_eq!(spectator.terms(), Some(host.terms()));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Client {
    key: Secret,
    /// `None` until the first welcome.
    ledger: Option<Ledger>,
    seat: Option<Side>,
    /// The number of the last update that was followed, and the highest that was seen.
    number: u64,
    highest: u64,
    /// Whether a hello waits for its welcome.
    is_syncing: bool,
    /// As the last update told it, which arrived at `since_ms`.
    standing: Standing,
    since_ms: u64,
    /// The number of the last request, and that request while it is unanswered. A later one takes its place.
    sent: u32,
    pending: Option<Request>,
    /// The last game that this client made a pledge for, counted from 0.
    pledged: Option<usize>,
    fault: Option<Error>,
    outgoing: Vec<String>,
}

impl Client {
    /// A client that knows nothing yet: the host tells it its seat and the terms.
    ///
    /// Its entropy for each game comes from `key`, which the host must not be able to guess: use [`Secret::random`].
    pub fn new(key: Secret) -> Self {
        Self {
            key,
            ledger: None,
            seat: None,
            number: 0,
            highest: 0,
            is_syncing: false,
            standing: Standing::default(),
            since_ms: 0,
            sent: 0,
            pending: None,
            pledged: None,
            fault: None,
            outgoing: Vec::new(),
        }
    }

    /// Asks the host for all that this client has missed. Any unanswered request is sent again after that.
    pub fn connect(&mut self) {
        let have = self.ledger.as_ref().map_or(0, |ledger| ledger.count);
        self.outgoing.push(wire::write(&Request::new(0, have, Ask::Hello)));
        self.is_syncing = true;
    }

    /// The texts to send to the host, in order. Each is returned once, and may be dropped if there is no connection.
    pub fn outgoing(&mut self) -> Vec<String> {
        std::mem::take(&mut self.outgoing)
    }

    /// The side that this client plays: `None` for a spectator, and before the host has answered.
    pub fn seat(&self) -> Option<Side> {
        self.seat
    }

    /// What the table plays, once the host has answered. The host cannot change it afterwards.
    pub fn terms(&self) -> Option<&Terms> {
        self.ledger.as_ref().map(|ledger| &ledger.terms)
    }

    /// The game in hand with the steps made so far, or the last one once play is over.
    pub fn game(&self) -> Option<&Game> {
        self.ledger.as_ref().map(|ledger| &ledger.game)
    }

    /// The score and the finished games, whose dice have all been checked.
    pub fn series(&self) -> Option<&Match> {
        self.ledger.as_ref().map(|ledger| &ledger.series)
    }

    /// Once play is over, the last game's outcome. Its winner has won the match, and its ending says how.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ledger.as_ref()?.outcome()
    }

    /// Whether it is this player's turn to act, with no action of his still on its way.
    pub fn can_act(&self) -> bool {
        let is_turn = |ledger: &Ledger| ledger.stage == Stage::Play && ledger.game.to_act() == self.seat;
        self.ledger.as_ref().is_some_and(is_turn) && self.fault.is_none() && self.pending_action().is_none()
    }

    /// Whether `side` has ever come to its seat.
    pub fn has_joined(&self, side: Side) -> bool {
        self.standing.joined[side.index()]
    }

    /// Whether the table is waiting for `side`, whose clock is then running.
    pub fn is_waiting_for(&self, side: Side) -> bool {
        self.standing.waiting[side.index()]
    }

    /// The time that `side` has left, if the table has a clock. `now_ms` is on the clock that `receive` was given.
    pub fn time_left(&self, side: Side, now_ms: u64) -> Option<Clock> {
        let elapsed = if self.is_waiting_for(side) { now_ms.saturating_sub(self.since_ms) } else { 0 };
        Some(self.standing.clocks?[side.index()].after(elapsed))
    }

    /// What the host was caught at, if anything. The client then refuses to go on.
    pub fn fault(&self) -> Option<&Error> {
        self.fault.as_ref()
    }
}
