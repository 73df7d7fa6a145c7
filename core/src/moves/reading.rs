//! Finding the legal play that a written one means.

use crate::{
    base::{Error, Result, refuse},
    board::Position,
    moves::{Notation, Play, Turn},
    pieces::{Dice, OFF},
};

impl Position {
    /// The legal play that `text` means, or the rule that it breaks.
    ///
    /// Moves may come in any order, and stars are not needed. A move that could hit on the way or not, such as
    /// `24/13`, is refused with both readings.
    pub fn read_play(&self, dice: Dice, text: &str) -> Result<Play> {
        Turn::new(self, dice)?.read(&text.parse()?)
    }
}

impl Turn {
    /// The one play that `notation` means, from the start of the turn.
    pub(crate) fn read(&self, notation: &Notation) -> Result<Play> {
        match self.readings(notation)? {
            (play, None) => Ok(play),
            (one, Some(other)) => {
                refuse!(Ambiguous, "{notation} could mean {one} or {other}; write one of these")
            }
        }
    }

    /// The play that `notation` means, and a second if it could mean two.
    pub(crate) fn readings(&self, notation: &Notation) -> Result<(Play, Option<Play>)> {
        let turn = self.restarted();
        let mut search = Search { first: None, second: None, failure: (0, turn, Failure::Unfinished) };
        let mut legs = Legs::default();
        for hop in notation.hops() {
            legs.add(hop.from, hop.to, &turn)?;
        }
        search.explore(&turn, legs);
        match (search.first, search.second) {
            // The last man may go straight off where he could also hit on the way: no die is left unsaid then.
            (Some(a), Some(b)) if a.steps().len() != b.steps().len() => {
                Ok((if a.steps().len() < b.steps().len() { a } else { b }, None))
            }
            (Some(play), second) => Ok((play, second)),
            (None, _) => Err(search.failure.2.explain(&search.failure.1)),
        }
    }
}

/// The moves still to be made, as `(from, to)`.
#[derive(Clone, Copy, Default)]
struct Legs {
    moves: [(u8, u8); 4],
    count: usize,
}

impl Legs {
    /// Cuts a double's move into single steps, since the block rule may need other men to move between them.
    fn add(&mut self, mut from: u8, to: u8, turn: &Turn) -> Result<()> {
        let (origin, die) = (from, turn.dice().first());
        let is_cut = turn.dice().is_double() && (to == OFF || (from - to).is_multiple_of(die));
        while from > to {
            let stop = if is_cut { from.saturating_sub(die) } else { to };
            if self.count == self.moves.len() {
                let end = crate::pieces::PointName(to);
                refuse!(
                    NoSuchDie,
                    "the roll {} has no die left for {}/{end}",
                    turn.dice(),
                    crate::pieces::PointName(origin)
                );
            }
            self.moves[self.count] = (from, stop);
            self.count += 1;
            from = stop;
        }
        Ok(())
    }

    fn advanced(mut self, index: usize, point: u8) -> Self {
        self.moves[index].0 = point;
        if point == self.moves[index].1 {
            self.moves.copy_within(index + 1.., index);
            self.count -= 1;
        }
        self
    }
}

#[derive(Clone, Copy)]
enum Failure {
    Misfit { from: u8, to: u8 },
    Refused { origin: u8, die: u8 },
    Unfinished,
}

impl Failure {
    fn explain(self, turn: &Turn) -> Error {
        match self {
            Self::Misfit { from, to } => turn.misfit(from, to),
            Self::Refused { origin, die } => turn.refusal(origin, die),
            Self::Unfinished => turn.unfinished(),
        }
    }
}

struct Search {
    first: Option<Play>,
    second: Option<Play>,
    /// The attempt that got furthest, which is the one that the writer most likely meant.
    failure: (usize, Turn, Failure),
}

impl Search {
    fn explore(&mut self, turn: &Turn, legs: Legs) {
        if legs.count == 0 {
            return self.arrive(turn);
        }
        let left = turn.dice_left();
        let distinct_dice = if turn.dice().is_double() { &left[..left.len().min(1)] } else { left };
        for (index, &(from, to)) in legs.moves[..legs.count].iter().enumerate() {
            let takes_both =
                legs.count == 1 && distinct_dice.len() == 2 && from.saturating_sub(left[0] + left[1]) == to;
            let mut fitting =
                distinct_dice.iter().filter(|&&die| takes_both || from.saturating_sub(die) == to).peekable();
            if fitting.peek().is_none() {
                self.fail(turn, Failure::Misfit { from, to });
            }
            for &die in fitting {
                let mut next = *turn;
                match next.try_step(from, die) {
                    Some(step) => self.explore(&next, legs.advanced(index, step.target())),
                    None => self.fail(turn, Failure::Refused { origin: from, die }),
                }
                // Only one man's move with both dice can have a second reading.
                if self.first.is_some() && !takes_both {
                    return;
                }
            }
        }
    }

    fn arrive(&mut self, turn: &Turn) {
        match turn.is_complete().then(|| turn.finish().ok()).flatten() {
            None => self.fail(turn, Failure::Unfinished),
            play if self.first.is_none() => self.first = play,
            play if self.first != play => self.second = play,
            _ => {}
        }
    }

    fn fail(&mut self, turn: &Turn, failure: Failure) {
        let rank = match failure {
            Failure::Misfit { .. } => 1,
            Failure::Unfinished => 2,
            Failure::Refused { .. } => 3,
        };
        let progress = 4 * turn.steps().len() + rank;
        if progress > self.failure.0 {
            self.failure = (progress, *turn, failure);
        }
    }
}
