//! Training a net by self-play, from nothing or from another net.

mod checkpoint;
mod deep;
mod files;
mod layer;
mod lineage;
mod loss;
pub(crate) mod match_equities;
mod model;
mod quantise;
mod sample;
mod self_play;
mod small;
mod sparse;
mod starts;
mod threads;
mod window;

use std::ops::Range;

use deep::DeepModel;
pub use files::FileWriter;
use lineage::Lineage;
use model::Model;
use nard::{Error, Reason, Rules};
use quantise::{quantise, restore};
use sample::Sample;
use threads::Threads;
use window::Window;

use crate::base::random::Random;
use crate::net::Net;
use crate::net::weights::Shape;

const ROUND_GAMES: u64 = 128;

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

    fn note_step(&mut self, squared_error: f32) {
        self.error += (f64::from(squared_error) - self.error) / (self.steps + 1).min(100) as f64;
        self.steps += 1;
    }
}

/// The games that are played with the same weights.
struct Round {
    rules: Rules,
    seed: u64,
    inherited: u64,
    games: Range<u64>,
    /// The share of the training that is still to come.
    remaining: f32,
}

impl Round {
    /// The games of a net that has gone on from another must not have the dice of that one's.
    fn random_for(&self, game: u64) -> Random {
        Random::new(self.seed, self.inherited.wrapping_add(game))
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
    /// Where a deep net is trained, this is what learns, and `model` is unused.
    deep: Option<DeepModel>,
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
            deep: None,
            window: Window::default(),
            rolls: Vec::new(),
            threads: Threads::new(threads)?,
            files: FileWriter::default(),
        })
    }

    /// Begins the training again, from the weights of `net`. Its games then count in [`Net::games`] of the result.
    /// If `net` is deep, the training is as after [`Trainer::start_deep_from`].
    ///
    /// # Errors
    /// [`Reason::BadNet`], if the net is for a game of another kind: hitting, pinning or blocking.
    pub fn start_from(&mut self, net: &Net) -> Result<(), Error> {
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
        self.deep = net.is_deep().then(|| DeepModel::new(self.rules, net, &mut self.random_for_weights()));
        Ok(())
    }

    /// As [`Trainer::start_from`], but the result is a deep net. The small net stays as it is, and new layers learn to
    /// correct it. [`Trainer::widen`] and [`Trainer::split_by_phase`] then do nothing.
    ///
    /// # Errors
    /// As [`Trainer::start_from`].
    pub fn start_deep_from(&mut self, net: &Net) -> Result<(), Error> {
        self.start_from(net)?;
        if self.deep.is_none() {
            self.deep = Some(DeepModel::new(self.rules, net, &mut self.random_for_weights()));
        }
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
        if shape != self.model.shape() && self.deep.is_none() {
            self.model.grow_to(shape, &mut Random::new(self.counts.seed, u64::MAX - 1));
            self.counts.steps = 0;
        }
    }

    fn random_for_weights(&self) -> Random {
        Random::new(self.counts.seed, u64::MAX)
    }

    /// Plays and learns for a round of games.
    ///
    /// # Panics
    /// If the process has forked, and the child cannot start threads.
    pub fn advance(&mut self) {
        self.advance_while(|| true).expect("a forked process can start threads");
    }

    /// As [`Trainer::advance`], asking `go_on` often on this thread. After a no, the trainer is as it was.
    #[doc(hidden)]
    pub fn advance_while(&mut self, go_on: impl FnMut() -> bool) -> Result<(), Error> {
        let Self { rules, goal, inherited, counts: Counts { seed, games: first, .. }, .. } = *self;
        if first >= goal {
            return Ok(());
        }
        let (games, remaining) = (first..(first + ROUND_GAMES).min(goal), 1.0 - first as f32 / goal as f32);
        let round = Round { rules, seed, inherited, games, remaining };
        let Some(mut deep) = self.deep.clone() else { return self.train_small(&round, go_on) };
        let mut counts = Counts { games: round.games.end, ..self.counts };
        if self.threads.run(go_on, |stop| deep.train(&round, &mut counts, stop))?.is_some() {
            (self.deep, self.counts) = (Some(deep), counts);
        }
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
        let games = self.inherited.saturating_add(self.counts.games);
        match &self.deep {
            Some(deep) => deep.net(self.rules, games),
            None => Net::new(self.rules, games, quantise(&self.model).borrow()),
        }
    }
}
