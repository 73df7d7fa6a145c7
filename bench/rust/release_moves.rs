//! Times each level's move beside that of an earlier commit, on the same turns, in one run. `release.sh` builds it so.

// Built alone, it compares the bot with itself, which shows how noisy the machine is.
#[cfg(not(feature = "earlier"))]
extern crate nard as earlier;
#[cfg(not(feature = "earlier"))]
extern crate nard_bot as earlier_bot;

use std::hint::black_box;
use std::time::{Duration, Instant};

use nard::{DiceSource, Game, Phase};
use nard_bot::{Bot, Level};

/// The two take turns for this long, and the fastest round of each counts.
const TIME: Duration = Duration::from_secs(5);

/// Games between good players, saved whenever there is a choice of plays.
fn saved_turns(rules: &str, games: u64) -> Vec<String> {
    let mut saves = Vec::new();
    for seed in 0..games {
        let mut game = Game::new(rules.parse().unwrap(), DiceSource::Seed(seed));
        while game.outcome().is_none() {
            if game.phase() == Phase::Move && game.legal_plays().unwrap().len() > 1 {
                saves.push(game.save());
            }
            Bot::new(Level::Advanced, 0).act(&mut game).unwrap();
        }
    }
    saves
}

fn seconds<G, A>(games: &[G], decide: impl Fn(&G) -> A) -> f64 {
    let began = Instant::now();
    games.iter().for_each(|game| _ = black_box(decide(game)));
    began.elapsed().as_secs_f64()
}

fn main() {
    for (rules, games) in [("backgammon", 5), ("long-nardy", 2)] {
        let saves = saved_turns(rules, games);
        let now: Vec<_> = saves.iter().map(|save| Game::load(save).unwrap()).collect();
        let then: Vec<_> = saves.iter().map(|save| earlier::Game::load(save).unwrap()).collect();
        for &level in earlier_bot::Level::ALL {
            let (new, old) = (Bot::new(level.name().parse().unwrap(), 0), earlier_bot::Bot::new(level, 0));
            let (mut best, began) = ([f64::MAX; 2], Instant::now());
            while began.elapsed() < TIME {
                best[0] = best[0].min(seconds(&now, |game| new.decide(game).unwrap()));
                best[1] = best[1].min(seconds(&then, |game| old.decide(game).unwrap()));
            }
            let microseconds = 1e6 * best[0] / saves.len() as f64;
            println!(
                "{rules}, {level}: {microseconds:.1} µs a move, {:.2} of the earlier commit's time",
                best[0] / best[1]
            );
        }
    }
}
