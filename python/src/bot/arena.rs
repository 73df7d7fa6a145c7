//! `Arena` and `Tally`.

pub(crate) mod player;

use nard::Reason;
use nard_bot::{Arena, Contest, Tally};
use pyo3::{
    prelude::*,
    types::{PyDict, PyRange, PyRangeMethods},
};

use self::player::Seat;
use super::Many;
use crate::{
    convert::{Seed, integer_argument},
    error::{Result, refusal},
    series::RotationArg,
};

integer_argument!(
    Length(u32),
    BadArgument,
    &format!("a match's length is from 1 to {}", Contest::MAX_LENGTH)
);

/// The contest that the arguments `rules`, `cube` and `length` ask for.
pub(crate) fn contest(rules: RotationArg, cube: Option<bool>, length: Option<Length>) -> Result<Contest> {
    Ok(Contest::new(rules.0, cube, length.map(|length| length.0))?)
}

/// Plays pairs of games or matches, on the same dice and with the seats changed.
///
/// With `cube=True` the games are for money, with the cube. With a `length` they are matches to that many points, with
/// the cube if the rules have one, and `rules` may be a rotation.
///
/// A pair depends only on the seed and its number, so the tallies of ranges add up to that of the whole.
/// `remove_luck` takes each roll's luck out of the results, which leaves their mean and narrows the interval.
#[pyclass(name = "Arena", module = "nard", frozen)]
struct PyArena {
    contest: Contest,
    seed: u64,
    remove_luck: bool,
}

#[pymethods]
impl PyArena {
    #[new]
    #[pyo3(
        signature = (rules, seed = Seed(0), *, remove_luck = false, cube = None, length = None),
        text_signature = "(rules, seed=0, *, remove_luck=False, cube=None, length=None)"
    )]
    fn new(
        rules: RotationArg,
        seed: Seed,
        remove_luck: bool,
        cube: Option<bool>,
        length: Option<Length>,
    ) -> Result<Self> {
        Ok(Self { contest: contest(rules, cube, length)?, seed: seed.0, remove_luck })
    }

    /// Plays the pairs in a range, or the first so many, on this thread. A player is a `Bot`, a `Player`, or a function
    /// from a position and dice to a `Play`, which never doubles and always takes.
    fn play(
        &self,
        first: &Bound<'_, PyAny>,
        second: &Bound<'_, PyAny>,
        pairs: &Bound<'_, PyAny>,
    ) -> Result<PyTally> {
        let number = |object: Bound<'_, PyAny>| object.extract::<Many>().map(|number| number.0);
        let numbers = match pairs.cast::<PyRange>() {
            Ok(range) if range.step()? != 1 => {
                return Err(refusal(Reason::BadArgument, "a range of pairs goes up in steps of 1"));
            }
            Ok(range) => number(range.getattr("start")?)?..number(range.getattr("stop")?)?,
            Err(_) => 0..number(pairs.clone())?,
        };
        let (first, second) = (Seat::new(first)?, Seat::new(second)?);
        let arena = Arena::of(self.contest.clone(), self.seed).with_luck_removed(self.remove_luck);
        let tally = pairs.py().detach(|| arena.play(&first, &second, numbers));
        first.raise().and(second.raise())?;
        Ok(PyTally(tally?))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((String, u64), Bound<'py, PyDict>)> {
        let options = PyDict::new(py);
        options.set_item("remove_luck", self.remove_luck)?;
        options.set_item("cube", self.contest.has_cube())?;
        options.set_item("length", self.contest.length())?;
        Ok(((self.contest.rotation().to_string(), self.seed), options))
    }
}

/// The first player's results in an arena. Tallies add exactly, and `Tally()` is the empty one.
///
/// In an arena of matches, each match counts as one game that is won or lost for 1 point.
#[pyclass(name = "Tally", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
struct PyTally(Tally);

type Totals = (u64, u64, u64, i64, u64);

#[pymethods]
impl PyTally {
    #[new]
    #[pyo3(signature = (_totals = None, _length = None))]
    fn new(_totals: Option<Totals>, _length: Option<u32>) -> Self {
        let mut tally = Tally::default();
        tally.length = _length;
        (tally.pairs, tally.wins, tally.losses, tally.score, tally.squares) = _totals.unwrap_or_default();
        Self(tally)
    }

    /// The pairs of games played.
    #[getter]
    fn pairs(&self) -> u64 {
        self.0.pairs
    }

    /// The games played.
    #[getter]
    fn games(&self) -> u64 {
        self.0.games()
    }

    /// The games won.
    #[getter]
    fn wins(&self) -> u64 {
        self.0.wins
    }

    /// The games lost.
    #[getter]
    fn losses(&self) -> u64 {
        self.0.losses
    }

    /// The games drawn.
    #[getter]
    fn draws(&self) -> u64 {
        self.0.draws()
    }

    /// The mean of the points won less those lost.
    #[getter]
    fn points_per_game(&self) -> f64 {
        self.0.points_per_game()
    }

    /// How far the 95% interval reaches on each side of `points_per_game`; infinite with under two pairs.
    #[getter]
    fn interval(&self) -> f64 {
        self.0.interval()
    }

    /// The length of the matches, or None for single games.
    #[getter]
    fn length(&self) -> Option<u32> {
        self.0.length
    }

    /// The share of matches won, with the luck removed if the arena removes it. None for single games.
    #[getter]
    fn win_rate(&self) -> Option<f64> {
        self.0.win_rate()
    }

    /// How far the 95% interval reaches on each side of `win_rate`.
    #[getter]
    fn win_rate_interval(&self) -> Option<f64> {
        self.0.win_rate_interval()
    }

    fn __add__(&self, other: &Self) -> Result<Self> {
        if self.0.pairs > 0 && other.0.pairs > 0 && self.0.length != other.0.length {
            return Err(refusal(Reason::BadArgument, "tallies add only if their matches are of one length"));
        }
        Ok(Self(self.0 + other.0))
    }

    fn __getnewargs__(&self) -> (Totals, Option<u32>) {
        let Tally { pairs, wins, losses, score, squares, length, .. } = self.0;
        ((pairs, wins, losses, score, squares), length)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Tally {}>", self.0)
    }
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    player::register(module)?;
    module.add_class::<PyArena>()?;
    module.add_class::<PyTally>()
}
