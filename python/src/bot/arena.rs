//! `Arena` and `Tally`.

use std::{cell::RefCell, sync::OnceLock};

use nard::{Dice, Play, Position, Reason, Rules};
use nard_bot::{Arena, Bot, Player, Tally};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyRange, PyRangeMethods},
};

use super::{Many, PyBot};
use crate::{
    convert::{Roll, Seed, wrong_type},
    error::{Result, refusal},
    interrupt::interruptible,
    play::PyPlay,
    position::PyPosition,
    rules::{PyRules, RulesArg},
};

/// A bot, or a Python function with a place for the exception that it may raise.
enum Seat<'a> {
    Bot(Bot),
    Function(Py<PyAny>, &'a OnceLock<PyErr>),
}

impl<'a> Seat<'a> {
    fn new(player: &Bound<'_, PyAny>, raised: &'a OnceLock<PyErr>) -> PyResult<Self> {
        match player.cast::<PyBot>() {
            Ok(bot) => {
                let PyBot { bot, cancel, .. } = bot.get();
                Ok(Self::Bot(bot.clone().with_cancel(cancel.clone().unwrap_or_default())))
            }
            Err(_) if player.is_callable() => Ok(Self::Function(player.clone().unbind(), raised)),
            Err(_) => Err(wrong_type(player.as_borrowed(), "a Bot, or a function of a position and dice")),
        }
    }
}

impl Player for Seat<'_> {
    fn choose(&self, position: &Position, dice: Dice) -> nard::Result<Play> {
        match self {
            Self::Bot(bot) => bot.choose(position, dice),
            Self::Function(function, raised) => Python::attach(|py| {
                let play = function.bind(py).call1((PyPosition(*position), Roll(dice)))?;
                Ok(play.cast::<PyPlay>()?.borrow().0)
            })
            .map_err(|error: PyErr| {
                _ = raised.set(error);
                nard::Error::new(Reason::BadArgument, "a player raised an exception")
            }),
        }
    }
}

/// Plays pairs of games without the cube, on the same dice and with the seats changed.
///
/// A pair depends only on the seed and its number, so the tallies of ranges add up to that of the whole.
/// `remove_luck` takes each roll's luck out of the points, which leaves their mean and narrows the interval.
#[pyclass(name = "Arena", module = "nard", frozen)]
struct PyArena {
    rules: Rules,
    seed: u64,
    remove_luck: bool,
}

#[pymethods]
impl PyArena {
    #[new]
    #[pyo3(
        signature = (rules, seed = Seed(0), *, remove_luck = false),
        text_signature = "(rules, seed=0, *, remove_luck=False)"
    )]
    fn new(rules: RulesArg, seed: Seed, remove_luck: bool) -> Self {
        Self { rules: rules.0, seed: seed.0, remove_luck }
    }

    /// Plays the pairs in a range, or the first so many, on this thread. A player is a `Bot`, or a function
    /// from a position and dice to a `Play`.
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
        let raised = OnceLock::new();
        let seats = [Seat::new(first, &raised)?, Seat::new(second, &raised)?];
        let arena = Arena::new(self.rules, self.seed).with_luck_removed(self.remove_luck);
        let tally: nard::Result<Tally> = interruptible(pairs.py(), |go_on| {
            // Ctrl-C is looked for before each play, since one pair of games can take seconds.
            let go_on = &RefCell::new(go_on);
            let [first, second] = seats.each_ref().map(|seat| {
                move |position: &Position, dice| match go_on.borrow_mut()() {
                    true => seat.choose(position, dice),
                    false => Err(nard::Error::new(Reason::System, "interrupted")),
                }
            });
            numbers
                .take_while(|_| go_on.borrow_mut()())
                .map(|pair| arena.play(&first, &second, pair..pair + 1))
                .sum()
        })?;
        raised.get().map_or_else(|| Ok(PyTally(tally?)), |error| Err(error.clone_ref(pairs.py()).into()))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((PyRules, u64), Bound<'py, PyDict>)> {
        Ok(((PyRules(self.rules), self.seed), [("remove_luck", self.remove_luck)].into_py_dict(py)?))
    }
}

/// The first player's results in an arena. Tallies add exactly, and `Tally()` is the empty one.
#[pyclass(name = "Tally", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
struct PyTally(Tally);

type Totals = (u64, u64, u64, i64, u64);

#[pymethods]
impl PyTally {
    #[new]
    #[pyo3(signature = (_totals = None))]
    fn new(_totals: Option<Totals>) -> Self {
        let mut tally = Tally::default();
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

    fn __add__(&self, other: &Self) -> Self {
        Self(self.0 + other.0)
    }

    fn __getnewargs__(&self) -> (Totals,) {
        let Tally { pairs, wins, losses, score, squares, .. } = self.0;
        ((pairs, wins, losses, score, squares),)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Tally {}>", self.0)
    }
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyArena>()?;
    module.add_class::<PyTally>()
}
