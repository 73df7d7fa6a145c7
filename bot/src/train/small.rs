//! A round of a small net's training. It plays new games while it learns from those of the rounds before.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use nard::Error;
use rayon::prelude::*;

use super::quantise::quantise;
use super::sample::Sample;
use super::{ROUND_GAMES, Round, Trainer, self_play};
use crate::base::random::Random;
use crate::search::evaluator::Evaluator;

const BATCH: usize = 1024;
/// The most positions remembered.
const WINDOW: usize = 300_000;
/// The learning rates at the start. They fall evenly to nothing.
const RATE: f32 = 0.001;
/// A net that has been trained before loses more than it gains by long steps.
const RATE_GOING_ON: f32 = 0.0003;
const PICKER_RATE: f32 = 0.005;
/// The first games are played without looking ahead: at most this many, and at most a third.
const QUICK_GAMES: u64 = 40_000;
/// The net that plays is the mean of the weights over the last twentieth of its games, or at most about this many.
const AVERAGED_GAMES: f32 = 3000.0;

impl Trainer {
    pub(super) fn train_small(&mut self, round: &Round, go_on: impl FnMut() -> bool) -> Result<(), Error> {
        let Self { rules, goal, inherited, counts, model, window, rolls, threads, .. } = self;
        let Round { seed, games: Range { start: first, end: last }, remaining, .. } = *round;
        let look_ahead = first.saturating_add(*inherited) >= QUICK_GAMES.min(*goal / 3);
        let weights = quantise(model);
        let play = |game| {
            let random = &mut round.random_for(game);
            self_play::play(*rules, &mut Evaluator::new(weights.borrow()), look_ahead, random)
        };
        let before = (model.clone(), *counts);
        let mut learn = |stop: &AtomicBool| {
            let rate = remaining * if *inherited > 0 { RATE_GOING_ON } else { RATE };
            let mut random = Random::new(!seed, first);
            let reuse = if look_ahead { 6 } else { 2 };
            for _ in 0..(counts.fresh as usize * reuse).div_ceil(BATCH) {
                if stop.load(Ordering::Relaxed) {
                    return;
                }
                let error = model.learn(&window.draw(BATCH, &mut random), rate, counts.steps);
                counts.note_step(error);
            }
            let mut rest = &rolls[..];
            while !rest.is_empty() {
                let end = rest
                    .iter()
                    .skip(BATCH)
                    .position(Sample::ends_roll)
                    .map_or(rest.len(), |at| BATCH + at + 1);
                model.learn_to_pick(&rest[..end], PICKER_RATE * remaining, counts.picker_steps);
                counts.picker_steps += 1;
                rest = &rest[end..];
            }
        };
        let round = threads.run(go_on, |stop| {
            let games = (first..last).into_par_iter().filter(|_| !stop.load(Ordering::Relaxed));
            rayon::join(|| learn(stop), || games.map(play).collect::<Vec<_>>())
        })?;
        let Some(((), lessons)) = round else {
            (*model, *counts) = before;
            return Ok(());
        };

        let averaged = (last.saturating_add(*inherited) as f32 / 20.0).min(AVERAGED_GAMES);
        let share = if look_ahead { (ROUND_GAMES as f32 / averaged).min(1.0) } else { 1.0 };
        model.layers.iter_mut().for_each(|layer| layer.settle(share));
        rolls.clear();
        counts.fresh = 0;
        for lesson in lessons {
            counts.fresh += lesson.positions.len() as u64;
            window.extend(lesson.positions);
            rolls.extend(lesson.rolls);
        }
        counts.games = last;
        counts.positions += counts.fresh;
        // While the net improves quickly, old targets soon go stale.
        let keep =
            if *inherited > 0 { WINDOW } else { WINDOW.min((counts.fresh + counts.positions / 32) as usize) };
        window.keep_newest(keep);
        Ok(())
    }
}
