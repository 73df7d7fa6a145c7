//! Whole matches over a network that delays, repeats, reorders and loses messages, between parties that restart.

use std::collections::BTreeMap;

use nard::{Client, Clock, DiceSource, Ending, Game, Host, Message, Notice, Recipient, Secret, Side, Step};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::support::{Rng, SEATS, do_anything, terms};

const RULES: [&str; 7] =
    ["long-nardy", "backgammon beavers=on", "tavli", "nard", "tavla", "hypergammon", "hypergammon jacoby=on"];

struct Party {
    client: Client,
    to_host: Vec<String>,
    to_client: Vec<String>,
    /// The turn's steps as a board would show them, from the notices alone.
    shown: Vec<Step>,
}

struct World {
    rng: Rng,
    host: Host,
    parties: [Party; 3],
    now: u64,
}

fn steps_of(client: &Client) -> Vec<Step> {
    client.game().and_then(Game::turn).map_or(Vec::new(), |turn| turn.steps().to_vec())
}

/// Mostly the oldest text. Sometimes it is another, and sometimes it stays to arrive again.
fn next_of(queue: &mut Vec<String>, rng: &mut Rng) -> Option<String> {
    let last = queue.len().checked_sub(1)?;
    let index = if rng.random_bool(0.1) { rng.random_range(0..=last) } else { 0 };
    Some(if rng.random_bool(0.05) { queue[index].clone() } else { queue.remove(index) })
}

impl World {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let mut terms = terms(RULES.choose(&mut rng).unwrap(), *[0, 1, 2, 3, 5].choose(&mut rng).unwrap());
        if rng.random() {
            terms = terms.with_clock(Clock::new(2000, rng.random_range(0..20_000)).unwrap());
        }
        let parties = [(); 3].map(|()| {
            let mut client = Client::new(Secret::from_seed(rng.random()));
            client.connect();
            Party { client, to_host: Vec::new(), to_client: Vec::new(), shown: Vec::new() }
        });
        Self { host: Host::new(terms, DiceSource::Seed(seed)).unwrap(), rng, parties, now: 0 }
    }

    fn post(&mut self, sender: usize, messages: Vec<Message>) {
        for message in messages {
            for place in (0..3).filter(|&place| place == sender || message.to == Recipient::Everyone) {
                self.parties[place].to_client.push(message.text.clone());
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

    fn make_trouble(&mut self, place: usize) {
        match self.rng.random_range(0..1500) {
            0 => {
                let save = self.host.save();
                self.host = Host::load(&save).unwrap();
                assert_eq!(self.host.save(), save);
                (0..3).for_each(|place| self.reconnect(place));
            }
            1..=2 => {
                let client = &mut self.parties[place].client;
                *client = Client::load(&client.save()).unwrap();
                self.reconnect(place);
            }
            3..=8 => self.reconnect(place),
            // A spectator's message may go missing with no break in the connection, as a later one shows the gap.
            9..=30 if place == 2 && self.parties[2].to_client.len() > 1 && self.host.outcome().is_none() => {
                self.parties[2].to_client.retain({
                    let mut is_first = true;
                    move |text| !std::mem::take(&mut is_first) || text.contains("welcome")
                });
            }
            _ => {}
        }
    }

    fn pass_texts(&mut self, place: usize) {
        let party = &mut self.parties[place];
        if let Some(text) = next_of(&mut party.to_client, &mut self.rng) {
            for notice in party.client.receive(&text, self.now).unwrap() {
                match notice {
                    Notice::Warning(error) => panic!("an honest host was suspected: {error}"),
                    Notice::Synced => party.shown = steps_of(&party.client),
                    Notice::Stepped(_, step) => party.shown.push(step),
                    Notice::Undone(_, step) => assert_eq!(party.shown.pop(), Some(step)),
                    Notice::Acted(entry) if entry.action.name() == "play" => party.shown.clear(),
                    _ => {}
                }
            }
            assert_eq!(party.shown, steps_of(&party.client));
        }
        party.to_host.extend(party.client.outgoing());
        if let Some(text) = next_of(&mut party.to_host, &mut self.rng) {
            let messages = self.host.receive(SEATS[place], &text, self.now);
            self.post(place, messages);
        }
    }

    fn run(&mut self) {
        for _ in 0..1_000_000 {
            let place = self.rng.random_range(0..3);
            self.now += self.rng.random_range(0..150);
            let messages = self.host.tick(self.now);
            self.post(place, messages);
            self.make_trouble(place);
            let party = &mut self.parties[place];
            if self.rng.random_bool(0.6) {
                do_anything(&mut party.client, &mut self.rng);
                party.shown = steps_of(&party.client);
            }
            self.pass_texts(place);
            if self.parties.iter().all(|party| party.client.outcome().is_some()) {
                return;
            }
        }
        panic!("the table is stuck: {}", self.host.save());
    }
}

#[test]
fn every_match_ends_with_all_parties_agreeing() {
    let effort = std::env::var("NARD_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let mut endings = BTreeMap::new();
    for seed in 0..300 * effort {
        let mut world = World::new(seed);
        world.run();
        let series = world.host.series();
        for Party { client, .. } in &world.parties {
            assert_eq!(client.outcome(), world.host.outcome(), "seed {seed}");
            // The save holds every game's commitment, entropy, history and secret.
            assert_eq!(client.series().unwrap().games().len(), series.games().len(), "seed {seed}");
            for (own, hosts) in client.series().unwrap().games().iter().zip(series.games()) {
                assert_eq!(own.save(), hosts.save(), "seed {seed}");
            }
        }
        let outcome = world.host.outcome().unwrap();
        assert!(series.score().is_money() || series.winner() == outcome.winner, "seed {seed}");
        assert!(Side::ALL.iter().all(|&side| !world.host.is_waiting_for(side)));
        *endings.entry(outcome.ending).or_insert(0) += 1;
    }
    println!("{endings:?}");
    use Ending::*;
    assert!([BorneOff, Dropped, Resigned, Forfeited, Abandoned, TimedOut].iter().all(|e| endings[e] >= 3));
}
