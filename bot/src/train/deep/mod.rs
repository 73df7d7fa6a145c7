//! Training a deep net. Its small net stays as it is, and the added layers learn what that net gets wrong.

mod model;
mod self_play;

use std::sync::atomic::{AtomicBool, Ordering};

pub(super) use model::DeepModel;
use rayon::prelude::*;

use super::{Counts, Round};
use crate::base::random::Random;
use crate::search::evaluator::Evaluator;

/// The groups of rivals in a step, which hold about 4,000 positions.
const BATCH: usize = 1600;
/// The learning rate at the start. It falls evenly to nothing.
const RATE: f32 = 0.0005;
/// The net that plays is the mean of the weights over the last twentieth of its games, or at most about this many.
const AVERAGED_GAMES: f32 = 2000.0;

impl DeepModel {
    /// Plays a round of games, and then learns from each of their positions once. The small net's misses are so
    /// irregular that going over them again would only learn them by heart.
    pub(super) fn train(&mut self, round: &Round, counts: &mut Counts, stop: &AtomicBool) {
        let net = self.net(round.rules, 0);
        let games = round.games.clone().into_par_iter().filter(|_| !stop.load(Ordering::Relaxed));
        let play = |game| self_play::play(round.rules, &mut Evaluator::of(&net), &mut round.random_for(game));
        let games: Vec<_> = games.map(play).collect();
        let mut groups: Vec<_> =
            games.iter().flat_map(|game| game.chunk_by(|_, next| next.is_rival)).collect();
        let mut random = Random::new(!counts.seed, round.games.start);
        groups.sort_by_cached_key(|_| random.bits());
        let steps = groups.len().div_ceil(BATCH).max(1);
        for batch in groups.chunks(groups.len().div_ceil(steps).max(1)) {
            if stop.load(Ordering::Relaxed) {
                return;
            }
            let error = self.learn(batch, RATE * round.remaining, counts.steps);
            counts.note_step(error);
        }
        let played = round.games.end as f32;
        let share = (played - round.games.start as f32) / (played / 20.0).min(AVERAGED_GAMES);
        self.layers.iter_mut().for_each(|layer| layer.settle(share.min(1.0)));
        counts.positions += games.iter().map(|game| game.len() as u64).sum::<u64>();
    }
}
