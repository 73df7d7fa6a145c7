//! A user's own function in the place of the net. Each call of it is slow, so it gets many positions at a time.

use std::collections::HashMap;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use nard::{Dice, Error, Play, Position, Reason};

use crate::base::chances::{Chances, Values};

type Evaluate = dyn Fn(&[Position]) -> Result<Vec<Chances>, Error> + Send + Sync + RefUnwindSafe;

#[derive(Clone)]
pub(crate) struct Function(pub Arc<Evaluate>);

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Function")
    }
}

/// Answers are forgotten once there are more than this, so that a long rollout does not fill the memory.
const MOST_KNOWN: usize = 200_000;

pub(crate) struct Outside<'a> {
    function: &'a Function,
    known: HashMap<Position, Chances>,
    /// The function's first error. It is not called again after one.
    pub failure: Option<Error>,
}

/// The result of every play of every roll.
fn successors(position: &Position) -> impl Iterator<Item = Position> {
    Dice::ALL.into_iter().flat_map(|dice| position.legal_plays(dice)).map(|play| play.result())
}

impl<'a> Outside<'a> {
    pub fn new(function: &'a Function) -> Self {
        Self { function, known: HashMap::new(), failure: None }
    }

    /// Asks in one call about those of `positions` that are new and unfinished.
    pub fn fetch(&mut self, positions: impl Iterator<Item = Position>) {
        if self.known.len() > MOST_KNOWN {
            self.known.clear();
        }
        let mut batch = self.newcomers(positions);
        if let [alone] = batch[..] {
            // What follows a position is what is asked about next.
            batch.extend(self.newcomers(successors(&alone)));
        }
        if batch.is_empty() || self.failure.is_some() {
            return;
        }
        match (self.function.0)(&batch) {
            Ok(answers) if answers.len() == batch.len() => self.known.extend(batch.into_iter().zip(answers)),
            Ok(answers) => {
                let message =
                    format!("the evaluator gave {} values for {} positions", answers.len(), batch.len());
                self.failure = Some(Error::new(Reason::BadArgument, message));
            }
            Err(error) => self.failure = Some(error),
        }
    }

    /// The positions that must be asked about, each once. They count as known from here on.
    fn newcomers(&mut self, positions: impl Iterator<Item = Position>) -> Vec<Position> {
        let mut batch = Vec::new();
        for position in positions {
            self.known.entry(position).or_insert_with(|| {
                batch.extend(position.outcome().is_none().then_some(position));
                Chances::if_over(&position).unwrap_or_default()
            });
        }
        batch
    }

    pub fn evaluate(&mut self, position: &Position) -> Chances {
        if !self.known.contains_key(position) {
            self.fetch(std::iter::once(*position));
        }
        self.known[position]
    }

    /// Sorts the plays of one roll. The other rolls' plays are asked about in the same call, since they come next.
    pub fn put_best_first(&mut self, position: &Position, plays: &mut [Play], values: &Values) {
        if plays.iter().any(|play| !self.known.contains_key(&play.result())) {
            self.fetch(successors(position));
        }
        let worth = |play: &Play| values.of(&self.known[&play.result()].flipped());
        plays.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    }
}
