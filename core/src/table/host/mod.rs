//! The end of a table that throws the dice, keeps the time and decides what has happened.

mod bots;
mod dice;
mod log;
mod requests;
mod save;
mod seat;
mod time;

use serde::{Deserialize, Serialize};

use self::seat::Seat;
use super::{
    TableResult, Terms,
    ledger::{Ledger, Stage},
    wire::{self, Fact, Reply, Standing, Steps, Text, Update, is_default},
};
use crate::{
    base::{Error, Result, refuse},
    game::{Action, DiceSource, Entry, Game, Match, Secret},
    moves::Outcome,
    pieces::Side,
};

const SIDES: [Side; 2] = [Side::White, Side::Black];

/// Who is to get a [`Message`].
///
/// ```
/// use nard::{DiceSource, Host, Recipient, Terms};
///
/// let mut host = Host::new(Terms::new("tavla".parse()?, 3)?, DiceSource::random()?)?;
/// assert_eq!(host.receive(None, "nonsense", 0)[0].to, Recipient::Sender);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Recipient {
    /// Only the connection whose message this answers.
    Sender,
    /// Both seats and every spectator. The table has changed, so store the change before sending it.
    Everyone,
}

/// A text for a host's owner to send.
///
/// ```
/// let message = nard::Message::refusal(&nard::Error::new(nard::Reason::NoTable, "no such table"));
/// assert!(message.text.contains("no-table"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// Who is to get it.
    pub to: Recipient,
    /// JSON, on one line.
    pub text: String,
}

impl Message {
    /// A refusal of the server's own, such as of an unknown link, in the form that clients read.
    pub fn refusal(error: &Error) -> Self {
        Self { to: Recipient::Sender, text: Reply::refusal(None, error) }
    }

    /// Tells a player or a spectator to go on at another table, such as that of a rematch.
    pub fn link(link: &str) -> Self {
        Self { to: Recipient::Sender, text: serde_json::json!({"version": 1, "link": link}).to_string() }
    }
}

/// A table with two seats and any number of spectators. Texts and the time go in, and texts to send come out.
///
/// Times are milliseconds on any one clock of the caller's. The caller also decides which connection holds which seat.
/// A call makes one change at most. If it does, its first message is to everyone: store
/// [`last_change`](Self::last_change) or the whole [`save`](Self::save) before you send it.
///
/// ```
/// use nard::{Client, DiceSource, Host, Recipient, Secret, Side, Terms};
///
/// let mut host = Host::new(Terms::new("long-nardy".parse()?, 3)?, DiceSource::random()?)?;
/// let mut clients = [Client::new(Secret::random()?), Client::new(Secret::random()?)];
/// clients.iter_mut().for_each(Client::connect);
/// while host.outcome().is_none() {
///     for &side in Side::ALL {
///         let client = &mut clients[side.index()];
///         if let Some(game) = client.game().filter(|_| client.can_act()) {
///             let action = game.legal_plays().map_or(nard::Action::Roll(None), |plays| plays[0].into());
///             client.act(&action)?;
///         }
///         for text in client.outgoing() {
///             for message in host.receive(Some(side), &text, 0) {
///                 clients[side.index()].receive(&message.text, 0)?;
///                 if message.to == Recipient::Everyone {
///                     clients[side.opponent().index()].receive(&message.text, 0)?;
///                 }
///             }
///         }
///     }
/// }
/// assert_eq!(clients[0].outcome(), host.outcome());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Host {
    ledger: Ledger,
    /// The match's secret, from which each game's comes.
    secret: Secret,
    state: State,
    /// Whether it was loaded, and has yet to learn for how long it was not running.
    is_asleep: bool,
    /// What the last change began from.
    before: Option<Box<Mark>>,
}

/// All that changes beside the ledger. It is small, so each row of the log holds the whole of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct State {
    number: u64,
    /// How far the numbers of updates are ahead of those of changes.
    #[serde(default, skip_serializing_if = "is_default")]
    skipped: u64,
    changed_ms: u64,
    /// These go into the secret of the game in hand and of the next, so that no secret serves twice.
    #[serde(default, skip_serializing_if = "is_default")]
    salts: [u64; 2],
    seats: [Seat; 2],
}

#[derive(Clone, Debug)]
struct Mark {
    state: State,
    count: usize,
    steps: Steps,
    is_asleep: bool,
}

impl Host {
    /// A table with both seats empty. Play begins once a client or a bot has come to each.
    pub fn new(terms: Terms, dice: DiceSource) -> Result<Self> {
        let Some(secret) = dice.secret() else {
            refuse!(NoSecret, "a host throws its own dice, so they cannot be supplied");
        };
        let seats = SIDES.map(|_| Seat { clock: terms.clock(), ..Seat::default() });
        let state = State { seats, ..State::default() };
        let mut host = Self { ledger: Ledger::new(terms)?, secret, state, is_asleep: false, before: None };
        host.go_on()?;
        Ok(host)
    }

    /// What the table plays.
    pub fn terms(&self) -> &Terms {
        &self.ledger.terms
    }

    /// The game in hand, or the last one once play is over. It holds no secret until it has ended.
    pub fn game(&self) -> &Game {
        self.ledger.game()
    }

    /// The score, the finished games and the game in hand.
    pub fn series(&self) -> &Match {
        &self.ledger.series
    }

    /// Once play is over, the last game's outcome. In a match its winner has won, and its ending says how.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ledger.outcome()
    }

    /// Once play is over, who won the table, by how much, and how much of each seat a bot played.
    pub fn result(&self) -> Option<TableResult> {
        TableResult::of(&self.ledger, SIDES.map(|side| self.seat(side).bot_actions))
    }

    /// Whether `side` has ever come to its seat.
    pub fn has_joined(&self, side: Side) -> bool {
        self.seat(side).joined
    }

    /// Whether the player of `side` has been heard since he last [left](Self::disconnect).
    pub fn is_present(&self, side: Side) -> bool {
        self.seat(side).present
    }

    /// Whether the table is waiting for `side`.
    pub fn is_waiting_for(&self, side: Side) -> bool {
        match self.ledger.stage {
            Stage::Pledges => self.have_both_joined() && self.seat(side).pledge.is_none(),
            Stage::Entropy => self.seat(side).entropy.is_none(),
            _ => self.game().to_act() == Some(side),
        }
    }

    /// Whether both players have asked for a rematch. Make them a new table, and send each its [link](Message::link).
    pub fn wants_rematch(&self) -> bool {
        let seats = &self.state.seats;
        seats.iter().any(|seat| seat.rematch)
            && seats.iter().all(|seat| seat.rematch || seat.is_handed_over())
    }

    /// Ends the match as left by `side`, such as when its player has been banned.
    pub fn abandon(&mut self, side: Side, now_ms: u64) -> Result<Vec<Message>> {
        self.ledger.check_action(side, &Action::Abandon)?;
        // A flag may fall first, and then the match is over all the same.
        Ok(self.call(now_ms, |host| host.leave(side, Action::Abandon)).0)
    }

    /// Tells everyone that the player of `side` has no connection. His next text says that he is back.
    pub fn disconnect(&mut self, side: Side, now_ms: u64) -> Vec<Message> {
        let leave = |host: &mut Self| {
            let is_agreed = host.wants_rematch();
            let seat = host.seat_mut(side);
            if seat.present {
                (seat.present, seat.away_since_ms, seat.rematch) = (false, now_ms, is_agreed && seat.rematch);
            }
            Ok(())
        };
        self.call(now_ms, leave).0
    }

    /// Gives the player of `side` a name for everyone to see. It is cut to 40 letters.
    pub fn set_name(&mut self, side: Side, name: Option<&str>, now_ms: u64) -> Vec<Message> {
        let rename = |host: &mut Self| {
            host.seat_mut(side).name = name.map(wire::name);
            Ok(())
        };
        self.call(now_ms, rename).0
    }

    fn seat(&self, side: Side) -> &Seat {
        &self.state.seats[side.index()]
    }

    fn seat_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.state.seats[side.index()]
    }

    fn have_both_joined(&self) -> bool {
        self.state.seats.iter().all(|seat| seat.joined)
    }

    /// Does what has fallen due and then `make`, which changes nothing if it fails, and tells of it all as one change.
    fn call(
        &mut self,
        now_ms: u64,
        make: impl FnOnce(&mut Self) -> Result<()>,
    ) -> (Vec<Message>, Result<()>) {
        let before = self.mark();
        self.catch_up(now_ms);
        let made = self.advance(now_ms, make);
        (self.tell_change(before, now_ms), made)
    }

    fn mark(&self) -> Mark {
        let (count, steps) = (self.ledger.count(), self.ledger.steps());
        Mark { state: self.state.clone(), count, steps, is_asleep: self.is_asleep }
    }

    /// Numbers the change since `before`, if there is one, and returns the update that tells of it.
    fn tell_change(&mut self, before: Mark, now_ms: u64) -> Vec<Message> {
        if self.state == before.state && self.ledger.count() == before.count {
            return Vec::new();
        }
        self.state.number = self.state.number.saturating_add(1);
        self.state.changed_ms = self.state.changed_ms.max(now_ms);
        self.announce(before, now_ms)
    }

    fn announce(&mut self, before: Mark, now_ms: u64) -> Vec<Message> {
        let text = Reply::update(None, self.update(before.count, now_ms));
        self.before = Some(Box::new(before));
        vec![Message { to: Recipient::Everyone, text }]
    }

    fn update_number(&self) -> u64 {
        self.state.number.saturating_add(self.state.skipped)
    }

    fn update(&self, from: usize, now_ms: u64) -> Update {
        let standing = Standing {
            steps: self.ledger.steps(),
            joined: SIDES.map(|side| self.has_joined(side)),
            waiting: SIDES.map(|side| self.is_waiting_for(side)),
            heard: SIDES.map(|side| self.seat(side).heard),
            clocks: self
                .time_left(Side::White, now_ms)
                .zip(self.time_left(Side::Black, now_ms))
                .map(Into::into),
            seats: Some(SIDES.map(|side| self.seat(side).news(self.time_to_return(side), now_ms))),
        };
        let facts = self.ledger.facts_since(from);
        let hash = (!facts.is_empty()).then(|| self.ledger.hash());
        Update { number: self.update_number(), from, digest: self.ledger.digest(from), facts, hash, standing }
    }

    fn enter(&mut self, side: Side, action: Action) -> Result<()> {
        self.ledger.add(&Fact::Entry(Text(Entry { side, action })))
    }

    /// Ends play as left by `side`. Between the games of endless play, that costs nothing.
    fn leave(&mut self, side: Side, action: Action) -> Result<()> {
        if self.ledger.can_stop() {
            self.ledger.add(&Fact::Stop(Text(side)))
        } else {
            self.enter(side, action)
        }
    }

    /// Does an action that a player or a bot has asked for.
    fn act(&mut self, side: Side, action: Action) -> Result<()> {
        match self.game().as_entered(side, self.ledger.as_asked(side, action)?) {
            Action::Roll(None) => self.enter(side, Action::Roll(Some(self.next_throw()))),
            Action::Abandon => self.leave(side, Action::Abandon),
            Action::ForfeitFor(size) if self.state.seats.iter().any(|seat| seat.has_first_client) => {
                self.forfeit_for_a_first_client(side, size)
            }
            action => self.enter(side, action),
        }
    }

    /// A client of the first release knows no `forfeit 1`, so it is told of an accepted resignation, which costs the same.
    fn forfeit_for_a_first_client(&mut self, side: Side, size: u32) -> Result<()> {
        if self.enter(side, Action::Concede(size)).is_err() {
            return self.enter(side, Action::ForfeitFor(size));
        }
        self.act_unasked(Side::White);
        self.act_unasked(Side::Black);
        self.enter(side.opponent(), Action::Accept)
    }

    /// Notes that the host is doing a seat's part, so that none of its clients takes that for a cheat.
    fn act_unasked(&mut self, side: Side) {
        self.seat_mut(side).holder = None;
        // A client of the first release knows nothing of holders, but it trusts what it learns after a gap.
        if self.seat(side).has_first_client {
            self.state.skipped = self.state.skipped.saturating_add(1);
        }
    }
}
