//! The end of a table that throws the dice, keeps the time and decides what has happened.

mod requests;
mod save;

use super::{
    Clock, Terms,
    ledger::{Ledger, Stage},
    wire::{Fact, Reply, Standing, Text, Update},
};
use crate::{
    base::{Error, Result, refuse},
    game::{Action, Commitment, DiceSource, Entry, Game, Match, Phase, Secret},
    moves::Outcome,
    pieces::Side,
};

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
    /// Both seats and every spectator. The table has changed, so store the host's save before sending it.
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
}

/// A table with two seats and any number of spectators. Texts and the time go in, and texts to send come out.
///
/// Times are milliseconds on any one clock of the caller's. The caller also decides which connection holds which seat.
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
    number: u64,
    joined: [bool; 2],
    heard: [u32; 2],
    /// Held back until both are in.
    pledges: [Option<Commitment>; 2],
    entropy: [Option<Secret>; 2],
    /// As they stood at `since_ms`.
    clocks: Option<[Clock; 2]>,
    since_ms: u64,
}

impl Host {
    /// A table with both seats empty. Play begins once a client has come to each.
    pub fn new(terms: Terms, dice: DiceSource) -> Result<Self> {
        let Some(secret) = dice.secret() else {
            refuse!(NoSecret, "a host throws its own dice, so they cannot be supplied");
        };
        let mut host = Self::at(Ledger::new(terms)?, secret);
        host.go_on()?;
        Ok(host)
    }

    fn at(ledger: Ledger, secret: Secret) -> Self {
        Self {
            clocks: ledger.terms.clock().map(|clock| [clock; 2]),
            ledger,
            secret,
            number: 0,
            joined: [false; 2],
            heard: [0; 2],
            pledges: [None; 2],
            entropy: [None; 2],
            since_ms: 0,
        }
    }

    /// What the table plays.
    pub fn terms(&self) -> &Terms {
        &self.ledger.terms
    }

    /// The game in hand, or the last one once play is over. It holds no secret until it has ended.
    pub fn game(&self) -> &Game {
        &self.ledger.game
    }

    /// The score and the finished games.
    pub fn series(&self) -> &Match {
        &self.ledger.series
    }

    /// Once play is over, the last game's outcome. Its winner has won the match, and its ending says how.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ledger.outcome()
    }

    /// Whether the table is waiting for `side`, whose clock is then running.
    pub fn is_waiting_for(&self, side: Side) -> bool {
        match self.ledger.stage {
            Stage::Pledges => self.joined == [true; 2] && self.pledges[side.index()].is_none(),
            Stage::Entropy => self.entropy[side.index()].is_none(),
            _ => self.ledger.game.to_act() == Some(side),
        }
    }

    /// When a side will run out of time unless it acts. Call [`tick`](Self::tick) then.
    pub fn deadline(&self) -> Option<u64> {
        self.first_to_run_out().map(|(deadline, _)| deadline)
    }

    /// Ends the match if a side has run out of time.
    pub fn tick(&mut self, now_ms: u64) -> Vec<Message> {
        let late = self.first_to_run_out().filter(|&(deadline, _)| deadline <= now_ms);
        let end = |(deadline, side)| self.change(deadline, |host| host.enter(side, Action::Timeout)).ok();
        late.and_then(end).into_iter().collect()
    }

    /// Ends the match as left by `side`, such as when it has been away for too long.
    pub fn abandon(&mut self, side: Side, now_ms: u64) -> Result<Vec<Message>> {
        let timed_out = self.tick(now_ms);
        if !timed_out.is_empty() {
            return Ok(timed_out);
        }
        Ok(vec![self.change(now_ms, |host| host.enter(side, Action::Abandon))?])
    }

    /// Charges nobody for the time between the last change and `now_ms`, such as when the server was down.
    pub fn resume(&mut self, now_ms: u64) {
        self.since_ms = self.since_ms.max(now_ms);
    }

    fn first_to_run_out(&self) -> Option<(u64, Side)> {
        let clocks = self.clocks?;
        let running = Side::ALL.iter().filter(|&&side| self.is_waiting_for(side));
        running.map(|&side| (self.since_ms.saturating_add(clocks[side.index()].total_ms()), side)).min()
    }

    fn clocks_at(&self, now_ms: u64) -> Option<[Clock; 2]> {
        let (clocks, elapsed) = (self.clocks?, now_ms.saturating_sub(self.since_ms));
        let left =
            |side: Side| clocks[side.index()].after(if self.is_waiting_for(side) { elapsed } else { 0 });
        Some([Side::White, Side::Black].map(left))
    }

    /// Makes a change, unless it is refused, and returns the update that tells of it.
    fn change(&mut self, now_ms: u64, make: impl FnOnce(&mut Self) -> Result<()>) -> Result<Message> {
        let (known, clocks) = (self.ledger.count, self.clocks_at(now_ms));
        make(self)?;
        self.go_on()?;
        let facts = self.ledger.facts_since(known);
        (self.clocks, self.number) = (clocks, self.number.saturating_add(1));
        self.resume(now_ms);
        facts.iter().for_each(|fact| self.renew_delays(fact));
        let text = Reply::update(None, self.update(known, facts, now_ms));
        Ok(Message { to: Recipient::Everyone, text })
    }

    /// A side gets a new delay for each thing that it must answer, but none by making an offer that is declined.
    fn renew_delays(&mut self, fact: &Fact) {
        let (Some(clocks), Some(full)) = (&mut self.clocks, self.ledger.terms.clock()) else { return };
        match fact {
            Fact::Entry(Text(Entry { side, action })) => {
                if !matches!(action, Action::Roll(_) | Action::Decline) {
                    clocks[side.opponent().index()].delay_ms = full.delay_ms;
                }
            }
            _ if self.ledger.stage == Stage::Over => {}
            _ => clocks.iter_mut().for_each(|clock| clock.delay_ms = full.delay_ms),
        }
    }

    fn update(&self, from: usize, facts: Vec<Fact>, now_ms: u64) -> Update {
        let standing = Standing {
            steps: self.ledger.steps(),
            joined: self.joined,
            waiting: [Side::White, Side::Black].map(|side| self.is_waiting_for(side)),
            heard: self.heard,
            clocks: self.clocks_at(now_ms),
        };
        let hash = (!facts.is_empty()).then(|| self.ledger.hash());
        Update { number: self.number, from, facts, hash, standing }
    }

    fn enter(&mut self, side: Side, action: Action) -> Result<()> {
        self.ledger.add(&Fact::Entry(Text(Entry { side, action })))
    }

    fn game_secret(&self) -> Secret {
        self.secret.for_game(self.ledger.series.games().len())
    }

    /// Does all that waits for no player.
    fn go_on(&mut self) -> Result<()> {
        loop {
            let fact = match (self.ledger.stage, self.pledges, self.entropy) {
                (Stage::Commitment, ..) => {
                    (self.pledges, self.entropy) = ([None; 2], [None; 2]);
                    Fact::Commitment(Text(self.game_secret().commitment()))
                }
                (Stage::Pledges, [Some(white), Some(black)], _) => Fact::Pledges([white, black].map(Text)),
                (Stage::Entropy, _, [Some(white), Some(black)]) => Fact::Entropy([white, black].map(Text)),
                (Stage::Play, ..) if self.game().phase() == Phase::Opening => {
                    let dice = self.game().next_throw_from(&self.game_secret());
                    let throw = Entry { side: Side::White, action: Action::Opening(Some(dice)) };
                    // Refused only at the limit of facts, where the table can still be left.
                    if self.ledger.check_action(throw.side, &throw.action).is_err() {
                        return Ok(());
                    }
                    Fact::Entry(Text(throw))
                }
                (Stage::Secret, ..) => Fact::Secret(Text(self.game_secret())),
                _ => return Ok(()),
            };
            self.ledger.add(&fact)?;
        }
    }
}
