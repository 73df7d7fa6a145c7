//! The end of a table that a player or a spectator holds.

mod follow;
mod own_part;
mod requests;
mod save;
mod seats;

use super::{
    TableResult, Terms,
    ledger::{Ledger, Stage},
    wire::{Ask, Request, Standing},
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
    is_ahead: bool,
    /// As the last update told it, which arrived at `since_ms`.
    standing: Standing,
    since_ms: u64,
    /// The number of the last request, and that request while it is unanswered. A later one takes its place.
    sent: u32,
    pending: Option<Request>,
    /// The last game that this client made a pledge for, counted from 0.
    pledged: Option<usize>,
    /// The last game that this client may pledge for, if its owner has set one.
    results_seen: Option<usize>,
    /// What it has asked for, and asks for again until the host tells of it.
    wants_to_stop: bool,
    wants_rematch: bool,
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
            is_ahead: false,
            standing: Standing::default(),
            since_ms: 0,
            sent: 0,
            pending: None,
            pledged: None,
            results_seen: None,
            wants_to_stop: false,
            wants_rematch: false,
            fault: None,
            outgoing: Vec::new(),
        }
    }

    /// Asks the host for all that this client has missed. Any unanswered request is sent again after that.
    pub fn connect(&mut self) {
        self.tell(Ask::Hello);
        (self.is_syncing, self.highest) = (true, 0);
    }

    /// Asks the host for a sign of life. Its answer also makes up for any message that was lost.
    pub fn ping(&mut self) {
        // A host of the first release knows no ping, but a hello does as well.
        if self.standing.seats.is_some() { self.tell(Ask::Ping) } else { self.connect() }
    }

    /// Whether the host has lost some of what it told this client, as when it was restored from a backup.
    ///
    /// The client then waits. Tell the player, and if he agrees to go on, [`rewind`](Self::rewind).
    pub fn is_ahead(&self) -> bool {
        self.is_ahead
    }

    /// Forgets what the host has lost, and goes on from what it has. It does nothing unless the client is ahead.
    pub fn rewind(&mut self) {
        if self.is_ahead {
            *self = Self { sent: self.sent, results_seen: self.results_seen, ..Self::new(self.key) };
            self.connect();
        }
    }

    /// Holds the next game back until the player has read a result: the client pledges only once `count` is the
    /// number of finished games. With `None`, as at first, each game follows the last at once.
    pub fn set_results_seen(&mut self, count: Option<usize>) {
        self.results_seen = count;
        self.help_with_the_dice();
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
        self.ledger.as_ref().map(Ledger::game)
    }

    /// The score, the game in hand, and the finished games, whose dice have all been checked.
    pub fn series(&self) -> Option<&Match> {
        self.ledger.as_ref().map(|ledger| &ledger.series)
    }

    /// Once play is over, the last game's outcome. In a match its winner has won, and its ending says how.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ledger.as_ref()?.outcome()
    }

    /// Once play is over, who won the table and by how much. Only the host counts what bots played, so that is 0 here.
    pub fn result(&self) -> Option<TableResult> {
        TableResult::of(self.ledger.as_ref()?, [0; 2])
    }

    /// Whether it is this player's turn to act, with no action of his still on its way.
    pub fn can_act(&self) -> bool {
        let is_turn = |ledger: &Ledger| ledger.stage == Stage::Play && ledger.game().to_act() == self.seat;
        self.ledger.as_ref().is_some_and(is_turn)
            && self.check_can_go_on().is_ok()
            && self.pending_action().is_none()
    }

    /// Whether the next game waits for the pledges or the entropy.
    pub(crate) fn is_between_games(&self) -> bool {
        self.ledger.as_ref().is_some_and(|ledger| matches!(ledger.stage, Stage::Pledges | Stage::Entropy))
    }

    pub(crate) fn can_stop_for_free(&self) -> bool {
        self.ledger.as_ref().is_some_and(Ledger::can_stop)
    }

    /// What the host was caught at, if anything. The client then refuses to go on.
    pub fn fault(&self) -> Option<&Error> {
        self.fault.as_ref()
    }
}
