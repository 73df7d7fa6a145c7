//! A table on a perfect network, and a player who does anything that the rules allow.

use nard::{
    Action, Client, Clock, DiceSource, Host, Message, Notice, Phase, Reason, Recipient, Secret, Side, Terms,
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub use crate::common::Rng;
use serde_json::Value;

/// White's place, Black's and a spectator's.
pub const SEATS: [Option<Side>; 3] = [Some(Side::White), Some(Side::Black), None];

pub fn terms(rules: &str, length: u32) -> Terms {
    Terms::new(rules.parse().unwrap(), length).unwrap()
}

/// Ten seconds a turn and a minute for the match.
pub fn timed(rules: &str, length: u32) -> Terms {
    terms(rules, length).with_clock(Clock::new(10_000, 60_000).unwrap())
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: nard::Result<T>, reason: Reason, cause: &str) {
    let error = result.unwrap_err();
    assert!(
        error.reason() == reason && error.message().contains(cause),
        "{error:?} is not {reason}: {cause}"
    );
}

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

pub struct Table {
    pub host: Host,
    pub clients: [Client; 3],
    pub now: u64,
    /// Who has sent anything, and so has a connection.
    pub is_present: [bool; 3],
    /// What each client has been told.
    pub notices: [Vec<Notice>; 3],
    /// Every text that has passed, with who sent it.
    pub transcript: Vec<(String, String)>,
    /// Rewrites what White is sent.
    pub tamper: Box<dyn FnMut(&mut Value)>,
}

impl Table {
    /// Before anyone has connected.
    pub fn empty(terms: Terms, seed: u64) -> Self {
        Self {
            host: Host::new(terms, DiceSource::Seed(seed)).unwrap(),
            clients: [1, 2, 3].map(|key| Client::new(Secret::from_seed(1000 + key))),
            now: 0,
            is_present: [false; 3],
            notices: Default::default(),
            transcript: Vec::new(),
            tamper: Box::new(|_| ()),
        }
    }

    pub fn new(terms: Terms, seed: u64) -> Self {
        let mut table = Self::empty(terms, seed);
        table.connect();
        table
    }

    pub fn connect(&mut self) {
        self.clients.iter_mut().for_each(Client::connect);
        self.settle();
    }

    /// Passes texts until there are none left.
    pub fn settle(&mut self) {
        while (0..3).filter(|&place| self.send(place)).count() > 0 {}
    }

    pub fn send(&mut self, place: usize) -> bool {
        let texts = self.clients[place].outgoing();
        for text in &texts {
            self.is_present[place] = true;
            self.transcript.push((["white", "black", "spectator"][place].into(), text.clone()));
            let messages = self.host.receive(SEATS[place], text, self.now);
            self.deliver(place, messages);
        }
        !texts.is_empty()
    }

    pub fn deliver(&mut self, sender: usize, messages: Vec<Message>) {
        let is_present = self.is_present;
        for message in messages {
            for place in (0..3)
                .filter(|&place| place == sender || message.to == Recipient::Everyone && is_present[place])
            {
                let mut value = json(&message.text);
                if place == 0 {
                    (self.tamper)(&mut value);
                }
                match self.clients[place].receive(&value.to_string(), self.now) {
                    Ok(notices) => self.notices[place].extend(notices),
                    Err(error) => assert!(place == 0 && self.clients[0].fault().is_some(), "{error}"),
                }
            }
            self.transcript.push(("host".into(), message.text));
        }
    }

    pub fn to_act(&self) -> Side {
        self.host.game().to_act().unwrap()
    }

    pub fn client(&mut self, side: Side) -> &mut Client {
        &mut self.clients[side.index()]
    }

    #[track_caller]
    pub fn act(&mut self, side: Side, action: &str) {
        self.client(side).act(&action.parse().unwrap()).unwrap();
        self.settle();
    }

    /// Rolls or plays, so many times, unless play ends or White catches the host first.
    pub fn play(&mut self, actions: usize) {
        for _ in 0..actions {
            if self.host.outcome().is_some() || self.clients[0].fault().is_some() {
                return;
            }
            let plays = self.host.game().legal_plays();
            self.act(self.to_act(), &plays.map_or(Action::Roll(None), |plays| plays[0].into()).to_string());
        }
    }

    /// What a client has been told since this was last asked.
    pub fn told(&mut self, place: usize) -> Vec<String> {
        self.notices[place].drain(..).map(|notice| notice.to_string()).collect()
    }
}

/// Does one thing, if the player can. Games are given up often, so that matches are short and have many of them.
pub fn do_anything(client: &mut Client, may_give_up: bool, rng: &mut Rng) {
    if may_give_up && rng.random_bool(0.002) {
        let texts = [["resign 1", "resign 2", "forfeit"]; 6].concat().into_iter().chain(["abandon"]);
        _ = client.act(&texts.choose(rng).unwrap().parse().unwrap());
    }
    let Some(game) = client.game().filter(|_| client.can_act()) else { return };
    let has_stepped = game.turn().is_some_and(|turn| !turn.steps().is_empty());
    let done = match game.phase() {
        Phase::Move if has_stepped && rng.random_bool(0.15) => client.undo().map(drop),
        Phase::Move if rng.random_bool(0.4) => {
            client.act(&(*game.legal_plays().unwrap().choose(rng).unwrap()).into())
        }
        Phase::Move => match game.legal_steps().choose(rng) {
            Some(step) => client.step(step.origin(), step.die()).map(drop),
            None => client.end_turn().map(drop),
        },
        Phase::DoubleOffered if game.can_beaver() && rng.random() => client.act(&Action::Beaver),
        Phase::DoubleOffered => client.act([Action::Take, Action::Drop].choose(rng).unwrap()),
        Phase::ResignationOffered => client.act([Action::Accept, Action::Decline].choose(rng).unwrap()),
        _ if game.can_double() && rng.random_bool(0.05) => client.act(&Action::Double),
        _ => client.act(&Action::Roll(None)),
    };
    done.unwrap();
}
