//! Whole matches between clients and bots over a network that delays, repeats, reorders and loses messages.
//!
//! Meanwhile hosts crash, fail to write and are restored from backups, clients lose their keys, and seats change hands.

use std::collections::BTreeMap;

use nard::{
    Action, Client, Clock, DiceSource, Game, Host, Message, Notice, Phase, Recipient, Secret, Side, Step,
    Terms, TurnClock,
};
use proptest::prelude::{Strategy, any};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::common::{Rng, check};
use crate::support::{SEATS, do_anything, terms};

const RULES: [&str; 7] =
    ["long-nardy", "backgammon beavers=on", "tavli", "nard", "tavla", "hypergammon", "hypergammon jacoby=on"];

#[derive(Clone)]
struct Party {
    client: Client,
    /// The device that was last put down, which may be picked up again.
    other_device: Option<Client>,
    to_host: Vec<String>,
    to_client: Vec<String>,
    away_until: u64,
    /// The turn's steps as a board would show them, from the notices alone.
    shown: Vec<Step>,
}

#[derive(Clone)]
struct World {
    seed: u64,
    rng: Rng,
    host: Host,
    /// Another process, which knows the table only from its log.
    follower: Host,
    backup: Host,
    parties: [Party; 3],
    now: u64,
    /// Whether nothing more goes wrong, and no time passes.
    is_calm: bool,
    /// How often each kind of thing has happened.
    seen: BTreeMap<&'static str, u32>,
}

fn steps_of(client: &Client) -> Vec<Step> {
    client.game().and_then(Game::turn).map_or(Vec::new(), |turn| turn.steps().to_vec())
}

fn any_terms(rng: &mut Rng) -> Terms {
    let terms = terms(RULES.choose(rng).unwrap(), *[0, 0, 1, 2, 3, 5].choose(rng).unwrap());
    let terms = if rng.random() { terms.clone().endless().unwrap_or(terms) } else { terms };
    let terms = if rng.random_bool(0.3) { terms.with_stand_in() } else { terms };
    let terms = match rng.random_range(0..3) {
        0 => terms.with_clock(Clock::new(2000, rng.random_range(0..30_000)).unwrap()),
        1 => terms.with_turn_clock(TurnClock::new(rng.random_range(500..6000), 3).unwrap()),
        _ => terms,
    };
    terms.with_away_ms(3000).unwrap()
}

fn bots_action(game: &Game, rng: &mut Rng) -> Action {
    match game.phase() {
        Phase::Move => (*game.legal_plays().unwrap().choose(rng).unwrap()).into(),
        Phase::DoubleOffered => *[Action::Take, Action::Drop].choose(rng).unwrap(),
        Phase::ResignationOffered => *[Action::Accept, Action::Decline].choose(rng).unwrap(),
        _ if game.can_double() && rng.random_bool(0.05) => Action::Double,
        _ => Action::Roll(None),
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let host = Host::new(any_terms(&mut rng), DiceSource::Seed(seed)).unwrap();
        let parties = [(); 3].map(|()| {
            let mut client = Client::new(Secret::from_seed(rng.random()));
            client.connect();
            Party {
                client,
                to_host: Vec::new(),
                to_client: Vec::new(),
                other_device: None,
                away_until: 0,
                shown: Vec::new(),
            }
        });
        let (follower, backup) = (host.clone(), host.clone());
        Self { seed, rng, host, follower, backup, parties, now: 0, is_calm: false, seen: BTreeMap::new() }
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    fn chance(&mut self, probability: f64) -> bool {
        !self.is_calm && self.rng.random_bool(probability)
    }

    /// Stores a change, unless the write fails, and sends the messages.
    fn post(&mut self, sender: usize, messages: Vec<Message>) {
        if let Some(update) = messages.first().filter(|message| message.to == Recipient::Everyone) {
            if self.chance(0.003) {
                self.note("failed write");
                self.host.revert().unwrap();
                assert_eq!(self.host.save(), self.follower.save(), "seed {}", self.seed);
                let stopped = self.now;
                self.now += 60_000;
                let messages = self.host.resume_after(stopped, None, self.now);
                return self.post(sender, messages);
            }
            let followed = self.follower.follow(&self.host.last_change(), self.now).unwrap();
            assert_eq!(followed[0], *update, "seed {}", self.seed);
        }
        assert_eq!(self.host.number(), self.follower.number(), "seed {}", self.seed);
        for message in messages {
            for (place, party) in self.parties.iter_mut().enumerate() {
                if party.away_until <= self.now && (place == sender || message.to == Recipient::Everyone) {
                    party.to_client.push(message.text.clone());
                }
            }
        }
    }

    /// Loses what is on its way, though some of what the client sent may still arrive.
    fn reconnect(&mut self, place: usize) {
        let party = &mut self.parties[place];
        party.to_host.retain(|_| self.rng.random_bool(0.3));
        party.to_client.clear();
        party.client.outgoing();
        party.client.connect();
    }

    fn restart_from(&mut self, save: &str) {
        (self.host, self.follower) = (Host::load(save).unwrap(), Host::load(save).unwrap());
        assert_eq!(self.host.save(), save);
        for place in 0..3 {
            self.reconnect(place);
            self.parties[place].to_host.clear();
        }
        let stopped = self.now;
        self.now += 100_000;
        self.follower.resume_after(self.now, None, self.now);
        let messages = match self.rng.random() {
            true => self.host.resume_after(stopped, None, self.now),
            false => self.host.resume(self.now),
        };
        self.post(0, messages);
    }

    /// Says whether it did anything. The exchange of the dice is short, so it gets more than its share.
    fn make_trouble(&mut self, place: usize) -> bool {
        let rarity = if self.host.game().history().is_empty() { 250 } else { 4000 };
        let (side, now) = (SEATS[place], self.now);
        match (self.rng.random_range(0..rarity), side) {
            (0, _) => self.restart_from(&self.follower.save()),
            (1, _) => self.restart_from(&self.backup.save()),
            (2..=4, _) => {
                let client = &mut self.parties[place].client;
                *client = Client::load(&client.save()).unwrap();
                self.reconnect(place);
            }
            (5..=9, _) => {
                let (party, is_new) = (&mut self.parties[place], self.rng.random_bool(0.5));
                let device = party.other_device.take().filter(|_| !is_new);
                let device = device.unwrap_or_else(|| Client::new(Secret::from_seed(self.rng.random())));
                party.other_device = Some(std::mem::replace(&mut party.client, device));
                party.shown.clear();
                self.reconnect(place);
            }
            (10..=15, _) => self.reconnect(place),
            (16..=18, Some(side)) => {
                self.parties[place].away_until = now + self.rng.random_range(0..10_000);
                self.reconnect(place);
                let messages = self.host.disconnect(side, now);
                self.post(place, messages);
            }
            (19..=23, Some(side)) => {
                let messages = self.host.hand_over(side, self.rng.random_bool(0.4).then_some("casual"), now);
                self.post(place, messages);
            }
            (24..=26, _) => _ = self.parties[place].client.stop(),
            _ => return false,
        }
        true
    }

    /// Mostly the oldest text. Sometimes it is another, sometimes it stays to arrive again, and sometimes it is lost.
    fn next_of(&mut self, queue: impl Fn(&mut Self) -> &mut Vec<String>) -> Option<String> {
        let last = queue(self).len().checked_sub(1)?;
        let index = if self.chance(0.1) { self.rng.random_range(0..=last) } else { 0 };
        let text = if self.chance(0.05) { queue(self)[index].clone() } else { queue(self).remove(index) };
        (!self.chance(0.02)).then_some(text)
    }

    fn hear(&mut self, place: usize, text: &str) {
        let (seed, party) = (self.seed, &mut self.parties[place]);
        let notices =
            party.client.receive(text, self.now).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        for notice in &notices {
            match notice {
                Notice::Warning(error) => panic!("seed {seed}: an honest host was suspected: {error}"),
                Notice::Synced => party.shown = steps_of(&party.client),
                Notice::Stepped(_, step) => party.shown.push(*step),
                Notice::Undone(_, step) => assert_eq!(party.shown.pop(), Some(*step), "seed {seed}"),
                Notice::Acted(entry) if entry.action.name() == "play" => party.shown.clear(),
                _ => {}
            }
        }
        assert_eq!(party.shown, steps_of(&party.client), "seed {seed}");
        notices.iter().for_each(|notice| self.note(notice.name()));
    }

    fn give_a_turn(&mut self, place: usize) {
        let messages = self.host.tick(self.now);
        self.post(place, messages);
        if let Some(side) = self.host.wants_bot().filter(|_| self.rng.random_bool(0.3)) {
            let action = bots_action(self.host.game(), &mut self.rng);
            let messages = self.host.act_for(side, &action, self.now).unwrap();
            self.post(place, messages);
        }
        if self.parties[place].away_until > self.now {
            return;
        }
        let (may_give_up, party) = (!self.is_calm, &mut self.parties[place]);
        if self.rng.random_bool(0.6) {
            do_anything(&mut party.client, may_give_up, &mut self.rng);
        }
        match self.rng.random_range(0..30) {
            0 => party.client.ping(),
            1 if may_give_up && party.client.claim_in(self.now) == Some(0) => _ = party.client.claim(),
            2..=5 => party.client.rewind(),
            _ => {}
        }
        party.shown = steps_of(&party.client);
        if let Some(text) = self.next_of(|world| &mut world.parties[place].to_client) {
            self.hear(place, &text);
        }
        let party = &mut self.parties[place];
        party.to_host.extend(party.client.outgoing());
        if let Some(text) = self.next_of(|world| &mut world.parties[place].to_host) {
            let messages = self.host.receive(SEATS[place], &text, self.now);
            self.post(place, messages);
        }
    }

    fn have_all_seen_the_end(&self) -> bool {
        let hosts = self.host.outcome().map(|_| self.host.series().save(None).unwrap());
        hosts.is_some()
            && self
                .parties
                .iter()
                .all(|party| party.client.series().map(|it| it.save(None).unwrap()) == hosts)
    }

    /// Play must go on from here by itself: with no flag, claim, resignation or further accident to shake it loose.
    fn check_is_not_stuck(mut self) {
        self.is_calm = true;
        self.parties.iter_mut().for_each(|party| party.away_until = 0);
        let actions = |host: &Host| (host.series().games().len(), host.game().history().len());
        let (games, known) = actions(&self.host);
        for turn in 0..5000 {
            self.give_a_turn(turn % 3);
            if actions(&self.host) >= (games, known + 5) || self.host.outcome().is_some() {
                return;
            }
        }
        panic!("seed {}: the table is stuck: {}", self.seed, self.host.save());
    }

    fn run(&mut self) {
        for turn in 0..200_000 {
            let place = self.rng.random_range(0..3);
            self.now += self.rng.random_range(0..100);
            if self.chance(0.05) {
                self.backup = self.host.clone();
            }
            if self.make_trouble(place) {
                self.clone().check_is_not_stuck();
            }
            self.give_a_turn(place);
            // The save holds every game's commitment, entropy, history and secret.
            if turn % 20 == 0 && self.have_all_seen_the_end() {
                return;
            }
        }
        panic!("seed {}: the table never ends: {}", self.seed, self.host.save());
    }
}

/// Plays so many matches to their ends, and counts each kind of thing that happened.
fn simulate(matches: u32) -> BTreeMap<&'static str, u32> {
    let mut seen = BTreeMap::new();
    check(matches, any::<u64>().no_shrink(), |seed, _| {
        let mut world = World::new(seed);
        world.run();
        let (result, series) = (world.host.result().unwrap(), world.host.series());
        assert!(series.score().is_money() || series.winner() == result.winner, "seed {seed}");
        assert!(Side::ALL.iter().all(|&side| !world.host.is_waiting_for(side)));
        assert!((0..2).all(|side| result.bot_actions[side] <= result.actions[side]), "seed {seed}");
        assert_eq!(world.follower.save(), world.host.save(), "seed {seed}");
        world.note(result.ending.name());
        world.seen.into_iter().for_each(|(what, count)| *seen.entry(what).or_insert(0) += count);
    });
    seen
}

#[test]
fn no_table_sticks_no_honest_host_is_accused_and_all_agree_at_the_end() {
    assert!(simulate(30)["ended"] > 30);
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn the_same_holds_through_every_kind_of_trouble_and_ending() {
    let seen = simulate(1000);
    let endings = ["borne-off", "dropped", "resigned", "forfeited", "abandoned", "timed-out"];
    let troubles = ["ahead", "restarted", "elsewhere", "missed", "bot", "left", "came", "failed write"];
    for what in endings.iter().chain(&troubles) {
        assert!(seen.get(what) >= Some(&3), "too few: {what}");
    }
}
