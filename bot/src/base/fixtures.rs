//! Positions for the unit tests.

use nard::{Position, Preset, Rules};

use crate::base::random::Random;

/// The positions of some random games, which do not depend on the order in which plays are listed.
pub fn positions(preset: Preset, games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for game in 0..games {
        let (mut position, mut random) = (Rules::new(preset).start(), Random::new(1, game));
        while position.outcome().is_none() {
            positions.push(position);
            let mut plays = position.legal_plays(random.dice());
            plays.sort_by_cached_key(|play| play.result().to_string());
            position = plays[random.below(plays.len())].result();
        }
    }
    positions
}
