//! A host's time for a message, early and late in a long match, and its memory after a match to 5.

use std::time::Instant;

use nard::{Action, Client, Clock, DiceSource, Host, Recipient, Secret, Side, Terms};
use nard_bot::{Bot, Level};

fn host(rules: &str, length: u32, seed: u64) -> Host {
    let terms = Terms::new(rules.parse().unwrap(), length).unwrap();
    Host::new(terms.with_clock(Clock::new(12_000, 600_000).unwrap()), DiceSource::Seed(seed)).unwrap()
}

/// All that two bots send in a match, moving one man at a time as people do.
fn requests(mut host: Host) -> Vec<(Side, String)> {
    let mut clients = [1, 2].map(|key| Client::new(Secret::from_seed(key)));
    let (bot, mut sent) = (Bot::new(Level::Beginner, 1), Vec::new());
    clients.iter_mut().for_each(Client::connect);
    while host.outcome().is_none() {
        for &side in Side::ALL {
            let client = &mut clients[side.index()];
            if let Some(game) = client.game().filter(|_| client.can_act()) {
                match (bot.decide(game).unwrap(), game.dice()) {
                    (Action::Play(_), Some(dice)) => {
                        for step in bot.choose(&game.position(), dice).unwrap().steps() {
                            client.step(step.origin(), step.die()).unwrap();
                        }
                        client.end_turn().unwrap();
                    }
                    (action, _) => client.act(&action).unwrap(),
                }
            }
            for text in client.outgoing() {
                for message in host.receive(Some(side), &text, 0) {
                    clients[side.index()].receive(&message.text, 0).unwrap();
                    if message.to == Recipient::Everyone {
                        clients[side.opponent().index()].receive(&message.text, 0).unwrap();
                    }
                }
                sent.push((side, text));
            }
        }
    }
    sent
}

fn feed(host: &mut Host, requests: &[(Side, String)]) {
    for (side, text) in requests {
        assert_eq!(host.receive(Some(*side), text, 0)[0].to, Recipient::Everyone);
    }
}

/// The best time of each tenth of a match to 99, in microseconds a message.
fn tenths(rules: &str) -> (usize, [f64; 10]) {
    let (requests, mut best) = (requests(host(rules, 99, 1)), [f64::MAX; 10]);
    for _ in 0..5 {
        let mut host = host(rules, 99, 1);
        for (part, best) in requests.chunks(requests.len().div_ceil(10)).zip(&mut best) {
            let start = Instant::now();
            feed(&mut host, part);
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 / part.len() as f64);
        }
    }
    (requests.len(), best)
}

/// The bytes that a host holds as each of 50 matches to 5 ends, in rising order.
fn sizes(rules: &str) -> Vec<i64> {
    let size = |seed| {
        let (requests, mut kept) = (requests(host(rules, 5, seed)), None);
        let counted = allocation_counter::measure(|| feed(kept.insert(host(rules, 5, seed)), &requests));
        counted.bytes_current + size_of::<Host>() as i64
    };
    let mut sizes: Vec<_> = (0..50).map(size).collect();
    sizes.sort_unstable();
    sizes
}

fn main() {
    println!("rules        messages  a second  first tenth  last tenth  KB for a match to 5: median, most");
    for rules in ["long-nardy", "backgammon", "tavli"] {
        let ((count, times), sizes) = (tenths(rules), sizes(rules));
        let rate = 1e7 / times.iter().sum::<f64>();
        let [median, most] = [25, 49].map(|index| sizes[index] as f64 / 1000.0);
        let [first, .., last] = times;
        println!("{rules:12} {count:8} {rate:9.0} {first:9.2} µs {last:8.2} µs  {median:.1}, {most:.1}");
    }
}
