//! Training a net by self-play, from nothing or from another net.

mod checkpoint;
pub mod deep;
mod files;
mod layer;
mod lineage;
mod loss;
pub(crate) mod match_equities;
mod model;
mod quantise;
mod sample;
mod self_play;
mod sparse;
mod starts;
mod threads;
mod window;

use std::sync::atomic::{AtomicBool, Ordering};

pub use files::FileWriter;
use lineage::Lineage;
use model::Model;
use nard::{Error, Reason, Rules};
use quantise::{quantise, restore};
use rayon::prelude::*;
use sample::Sample;
use threads::Threads;
use window::Window;

use crate::base::random::Random;
use crate::net::Net;
use crate::net::weights::Shape;
use crate::search::evaluator::Evaluator;

const ROUND_GAMES: u64 = 128;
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
///
/// ```
/// let mut trainer = nard_bot::Trainer::new("hypergammon start=24:2".parse()?, 10, 1, 1)?;
/// while !trainer.is_finished() {
///     trainer.advance();
/// }
/// assert_eq!(trainer.net().games(), 10);
/// # Ok::<(), nard::Error>(())
/// ```
pub struct Trainer {
    rules: Rules,
    goal: u64,
    /// The games of the net that the training went on from.
    inherited: u64,
    lineage: Lineage,
    counts: Counts,
    model: Model,
    window: Window,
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
            inherited: 0,
            lineage: Lineage::default(),
            counts: Counts { seed, ..Counts::default() },
            model: Model::new(rules, Shape::PLAIN, &mut Random::new(seed, u64::MAX)),
            window: Window::default(),
            rolls: Vec::new(),
            threads: Threads::new(threads)?,
            files: FileWriter::default(),
        })
    }

    /// Begins the training again, from the weights of `net`. Its games then count in [`Net::games`] of the result.
    ///
    /// # Errors
    /// [`Reason::BadNet`], if the net is for a game of another kind: hitting, pinning or blocking.
    pub fn start_from(&mut self, net: &Net) -> Result<(), Error> {
        if net.is_deep() {
            return Err(Error::new(Reason::BadNet, "this net is deep, and only a small net can be a start"));
        }
        if net.rules().contact() != self.rules.contact() {
            let (own, other) = (net.rules().preset(), self.rules.preset());
            return Err(Error::new(
                Reason::BadNet,
                format!("this net is for {own}, and is no start for {other}"),
            ));
        }
        self.model = Model::new(self.rules, net.weights().shape(), &mut self.random_for_weights());
        restore(&mut self.model, net.weights());
        (self.inherited, self.counts) = (net.games(), Counts { seed: self.counts.seed, ..Counts::default() });
        self.lineage = Lineage::starting_from(net);
        self.window = Window::default();
        self.rolls.clear();
        Ok(())
    }

    /// Doubles the width of the net's first layer, unless that has been done. What the net knows is kept. A wide net
    /// can learn more, but takes about half as long again to train and to play.
    pub fn widen(&mut self) {
        self.grow_to(Shape { trunks: Shape::LARGEST.trunks, ..self.model.shape() });
    }

    /// Gives each phase of the game its own last layers, unless that has been done. What the net knows is kept.
    pub fn split_by_phase(&mut self) {
        self.grow_to(Shape { heads: Shape::LARGEST.heads, ..self.model.shape() });
    }

    fn grow_to(&mut self, shape: Shape) {
        if shape != self.model.shape() {
            self.model.grow_to(shape, &mut Random::new(self.counts.seed, u64::MAX - 1));
            self.counts.steps = 0;
        }
    }

    fn random_for_weights(&self) -> Random {
        Random::new(self.counts.seed, u64::MAX)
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
        let Self { rules, goal, inherited, counts, model, window, rolls, threads, .. } = self;
        let (seed, first) = (counts.seed, counts.games);
        if first >= *goal {
            return Ok(());
        }
        let last = (first + ROUND_GAMES).min(*goal);
        let look_ahead = first.saturating_add(*inherited) >= QUICK_GAMES.min(*goal / 3);
        let weights = quantise(model);
        let play = |game| {
            // The games of a net that has gone on from another must not have the dice of that one's.
            let random = &mut Random::new(seed, inherited.wrapping_add(game));
            self_play::play(*rules, &mut Evaluator::new(weights.borrow()), look_ahead, random)
        };
        let before = (model.clone(), *counts);
        let mut learn = |stop: &AtomicBool| {
            let remaining = 1.0 - first as f32 / *goal as f32;
            let rate = remaining * if *inherited > 0 { RATE_GOING_ON } else { RATE };
            let mut random = Random::new(!seed, first);
            let reuse = if look_ahead { 6 } else { 2 };
            for _ in 0..(counts.fresh as usize * reuse).div_ceil(BATCH) {
                if stop.load(Ordering::Relaxed) {
                    return;
                }
                let error = model.learn(&window.draw(BATCH, &mut random), rate, counts.steps);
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

    /// Whether all the games have been played.
    pub fn is_finished(&self) -> bool {
        self.counts.games >= self.goal
    }

    /// The games played so far, without those of the net that it went on from.
    pub fn games(&self) -> u64 {
        self.counts.games
    }

    /// How far the net's recent outputs were from their targets, as a root mean square.
    pub fn error(&self) -> f64 {
        self.counts.error.sqrt()
    }

    /// The net as it is now.
    pub fn net(&self) -> Net {
        Net::new(self.rules, self.inherited.saturating_add(self.counts.games), quantise(&self.model).borrow())
    }
}
