//! Positions and dice from random games.

use nard::{Dice, Play, Position, Preset, Rules};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> 32) as usize
}

pub fn throw(rng: &mut ChaCha8Rng) -> Dice {
    let throw = below(rng, 36) as u8;
    Dice::new(throw / 6 + 1, throw % 6 + 1).unwrap()
}

pub fn random_game(
    preset: Preset,
    rng: &mut ChaCha8Rng,
    plays: &mut Vec<Play>,
    mut visit: impl FnMut(&Position, Dice),
) {
    let mut position = Rules::new(preset).start();
    while position.outcome().is_none() {
        let dice = throw(rng);
        visit(&position, dice);
        position.legal_plays_into(dice, plays);
        position = plays[below(rng, plays.len())].result();
    }
}

pub fn turns_of_random_games(preset: Preset, count: usize) -> Vec<(Position, Dice)> {
    let (mut rng, mut turns) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    while turns.len() < count {
        random_game(preset, &mut rng, &mut Vec::new(), |position, dice| turns.push((*position, dice)));
    }
    turns.truncate(count);
    turns
}
