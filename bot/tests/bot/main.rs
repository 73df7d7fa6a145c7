//! The bot through its public interface, in one program so that it is linked once.

mod arena;
mod cube;
mod judge;
mod layers;
mod limits;
mod nets;
mod opponents;
mod play;
mod rollouts;
mod session;
mod study;
#[cfg(feature = "train")]
mod train;

use nard::{Dice, DiceSource, Game, Position, Preset, Situation};
use nard_bot::{Bot, Level};

fn presets() -> impl Iterator<Item = &'static str> {
    Preset::ALL.iter().map(|preset| preset.name())
}

fn position(rules: &str, text: &str) -> Position {
    Position::parse(text, &rules.parse().unwrap()).unwrap()
}

fn situation(xgid: &str) -> Situation {
    Situation::parse(xgid, None).unwrap()
}

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

/// The turns of a random game.
fn positions(rules: &str, seed: u64) -> Vec<(Position, Dice)> {
    let mut game = Game::new(rules.parse().unwrap(), DiceSource::Seed(seed));
    let mut turns = Vec::new();
    while game.outcome().is_none() {
        turns.extend(game.dice().map(|dice| (game.position(), dice)));
        Bot::new(Level::Random, seed).act(&mut game).unwrap();
    }
    turns
}
