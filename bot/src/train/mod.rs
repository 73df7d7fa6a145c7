//! Training a net by self-play, from nothing.

mod checkpoint;
mod files;
mod layer;
mod model;
mod quantise;
mod sample;
mod self_play;
mod threads;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

pub use files::FileWriter;
use model::Model;
use nard::{Error, Reason, Rules};
use quantise::quantise;
use rayon::prelude::*;
use sample::Sample;
use threads::Threads;

use crate::evaluator::Evaluator;
use crate::net::Net;
use crate::random::Random;

const ROUND_GAMES: u64 = 128;
const BATCH: usize = 1024;
/// The most positions remembered.
const WINDOW: usize = 300_000;
/// The learning rates at the start. They fall evenly to nothing.
const RATE: f32 = 0.001;
const PICKER_RATE: f32 = 0.005;
/// The first games are played without looking ahead: at most this many, and at most a third.
const QUICK_GAMES: u64 = 40_000;

/// How far a training has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Counts {
    seed: u64,
    games: u64,
    positions: u64,
    steps: u64,
    picker_steps: u64,
    /// How many of the newest positions have not been learned from.
    fresh: u64,
    error: f64,
}

impl Counts {
    /// Whether a training that remembers so many positions could have come this far.
    fn is_sound(&self, remembered: usize) -> bool {
        self.fresh <= remembered as u64 && (self.positions | self.steps | self.picker_steps) < 1 << 60
    }
}

/// Teaches a net one set of rules. The same rules, seed and number of games give the same net on any
/// number of threads, however often the training is saved and resumed.
///
/// A file that a trainer has saved to is refused to every other trainer, in any process, until the first is
/// dropped or has saved it with all its games played. Within a process, [`Trainer::resume`] takes a file over.
pub struct Trainer {
    rules: Rules,
    goal: u64,
    counts: Counts,
    model: Model,
    window: VecDeque<Sample>,
    rolls: Vec<Sample>,
    threads: Threads,
    files: FileWriter,
}

impl Trainer {
    /// A training of `games` games on `threads` threads, where 0 means one for each core.
    ///
    /// # Errors
    /// If `games` is 0, the game is over at its start, or the threads cannot be started.
    pub fn new(rules: Rules, games: u64, seed: u64, threads: usize) -> Result<Self, Error> {
        let refuse = |cause: String| Error::new(Reason::BadArgument, cause);
        if games == 0 {
            return Err(refuse("a training needs at least one game".into()));
        }
        if rules.start().outcome().is_some() {
            return Err(refuse("under these rules the game is over at its start".into()));
        }
        if threads > 1024 {
            return Err(refuse(format!("{threads} threads are too many: the most is 1024")));
        }
        Ok(Self {
            rules,
            goal: games,
            counts: Counts { seed, ..Counts::default() },
            model: Model::new(rules, &mut Random::new(seed, u64::MAX)),
            window: VecDeque::new(),
            rolls: Vec::new(),
            threads: Threads::new(threads)?,
            files: FileWriter::default(),
        })
    }

    /// Plays a round of games while learning from the rounds before.
    ///
    /// # Panics
    /// If the process has forked, and the child cannot start threads.
    pub fn advance(&mut self) {
        self.advance_while(|| true).expect("a forked process can start threads");
    }

    /// As [`Trainer::advance`], asking `go_on` often on this thread. After a no, the trainer is as it was.
    #[doc(hidden)]
    pub fn advance_while(&mut self, go_on: impl FnMut() -> bool) -> Result<(), Error> {
        let Self { rules, goal, counts, model, window, rolls, threads, .. } = self;
        let (seed, first) = (counts.seed, counts.games);
        if first >= *goal {
            return Ok(());
        }
        let last = (first + ROUND_GAMES).min(*goal);
        let look_ahead = first >= QUICK_GAMES.min(*goal / 3);
        let weights = quantise(model);
        let play = |game| {
            self_play::play(*rules, &mut Evaluator::new(&weights), look_ahead, &mut Random::new(seed, game))
        };
        let before = (model.clone(), *counts);
        let mut learn = |stop: &AtomicBool| {
            let remaining = 1.0 - first as f32 / *goal as f32;
            let mut random = Random::new(!seed, first);
            let reuse = if look_ahead { 3 } else { 2 };
            for _ in 0..(counts.fresh as usize * reuse).div_ceil(BATCH) {
                if stop.load(Ordering::Relaxed) {
                    return;
                }
                let batch: Vec<Sample> = (0..BATCH).map(|_| window[random.below(window.len())]).collect();
                let error = model.learn(&batch, RATE * remaining, counts.steps);
                counts.error += (f64::from(error) - counts.error) / (counts.steps + 1).min(100) as f64;
                counts.steps += 1;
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
        let keep = WINDOW.min((counts.fresh + counts.positions / 32) as usize);
        window.drain(..window.len().saturating_sub(keep));
        Ok(())
    }

    /// Whether all the games have been played.
    pub fn is_finished(&self) -> bool {
        self.counts.games >= self.goal
    }

    /// The games played so far.
    pub fn games(&self) -> u64 {
        self.counts.games
    }

    /// How far the net's recent outputs were from their targets, as a root mean square.
    pub fn error(&self) -> f64 {
        self.counts.error.sqrt()
    }

    /// The net as it is now.
    pub fn net(&self) -> Net {
        Net::new(self.rules, self.counts.games, &quantise(&self.model))
    }
}
