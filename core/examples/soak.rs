//! Plays random games under random rules, checking every position, then saves and loads at random moments.
//!
//! Usage: `cargo run --release --example soak [GAMES [SAVES]]`. Reads its memory from Linux's `/proc`.

#[expect(dead_code, reason = "only the generator is needed")]
#[path = "../tests/common/mod.rs"]
mod common;
#[expect(dead_code, reason = "only the random rules and dice are needed")]
#[path = "../tests/core/support.rs"]
mod support;

use common::Rng;
use nard::{DiceSource, Game, Position, Rules};
use proptest::{
    prelude::ProptestConfig,
    strategy::{Strategy, ValueTree},
    test_runner::{RngAlgorithm, TestRng, TestRunner},
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use support::{any_rules, random_dice};

/// Far past any game seen; reaching it means that one cannot end.
const MOST_TURNS: u64 = 1_000_000;

fn random_rules(runner: &mut TestRunner) -> Rules {
    any_rules().new_tree(runner).unwrap().current()
}

/// Returns the number of turns, and whether the game was drawn.
fn play_checked(rules: &Rules, rng: &mut Rng, plays: &mut Vec<nard::Play>) -> (u64, bool) {
    let mut position = rules.start();
    for turn in 0..MOST_TURNS {
        position.legal_plays_into(random_dice(rng), plays);
        let Some(play) = plays.choose(rng) else {
            return (turn, position.outcome().expect("only a finished game has no plays").winner.is_none());
        };
        let next = play.result();
        // These check that each side has all its men, and the pins, the bar, shared points and blocks.
        assert_eq!(Position::from_bytes(&next.to_bytes()).and_then(|same| same.with_rules(rules)), Ok(next));
        assert!(next.to_move() != position.to_move() && next.mover().off() == position.waiter().off());
        position = next;
    }
    panic!("a game of {rules} does not end: {position}");
}

fn save_at_a_random_moment(game: &mut Game, rng: &mut Rng, runner: &mut TestRunner) {
    for _ in 0..rng.random_range(1..100) {
        match game.legal_steps().choose(rng) {
            Some(step) => _ = game.step(step.origin(), step.die()).unwrap(),
            None if game.can_end_turn() => _ = game.end_turn().unwrap(),
            None if game.outcome().is_none() && game.history().len() < 400 => _ = game.roll().unwrap(),
            None => *game = Game::new(random_rules(runner), DiceSource::Seed(rng.random())),
        }
    }
    let save = game.save();
    let loaded = Game::load(&save).unwrap();
    assert_eq!((loaded.state_hash(), loaded.save()), (game.state_hash(), save));
    *game = loaded;
}

fn memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap().trim().to_owned()
}

fn main() {
    let count = |index, default| std::env::args().nth(index).map_or(default, |text| text.parse().unwrap());
    let (games, saves): (u64, u64) = (count(1, 10_000_000), count(2, 100_000));
    let (mut rng, mut plays, mut rules) = (Rng::seed_from_u64(1), Vec::new(), Rules::default());
    let mut runner = TestRunner::new_with_rng(
        ProptestConfig { max_local_rejects: u32::MAX, ..ProptestConfig::default() },
        TestRng::deterministic_rng(RngAlgorithm::ChaCha),
    );
    let (mut turns, mut longest, mut draws) = (0, 0, 0);
    for number in 1..=games {
        let (length, is_drawn) = play_checked(&rules, &mut rng, &mut plays);
        (turns, longest, draws) = (turns + length, length.max(longest), draws + u64::from(is_drawn));
        if number % 20 == 0 {
            rules = random_rules(&mut runner);
        }
        if number % games.div_ceil(5) == 0 {
            println!("{number} games, {turns} turns, longest {longest}, {draws} drawn; memory {}", memory());
        }
    }
    let mut game = Game::new(rules, DiceSource::Seed(1));
    for number in 1..=saves {
        save_at_a_random_moment(&mut game, &mut rng, &mut runner);
        if number % saves.div_ceil(5) == 0 {
            println!("{number} saves and loads; memory {}", memory());
        }
    }
}
