//! `Player`, and the seat that any Python player takes in an arena or an environment.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use nard::{Action, Dice, Play, Position, Reason, Situation};
use nard_bot::{Bot, Player};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict},
};

use crate::{
    action::ActionArg,
    bot::{PyBot, evaluator::take_exception},
    convert::{Roll, wrong_type},
    error::{Result, refusal},
    interrupt::SIGNAL_INTERVAL,
    play::PyPlay,
    position::PyPosition,
    situation::PySituation,
};

/// A player for an `Arena` or a `VecEnv` that makes some of its decisions by your own functions of a `Situation`.
///
/// `play` gives a `Play` of the situation's dice. `double` says whether to double. `take` says whether to take a double by
/// the side to move, or gives "beaver". The rest is left to `base`, which is a `Bot` or a function from a position and
/// dice to a `Play`. A player with no bot and no such function never doubles and always takes.
#[pyclass(name = "Player", module = "nard", frozen)]
struct PyPlayer {
    base: Option<Py<PyAny>>,
    functions: Functions,
}

#[derive(Clone, Default)]
struct Functions {
    play: Option<Arc<Py<PyAny>>>,
    double: Option<Arc<Py<PyAny>>>,
    take: Option<Arc<Py<PyAny>>>,
}

#[pymethods]
impl PyPlayer {
    #[new]
    #[pyo3(signature = (base = None, *, play = None, double = None, take = None))]
    fn new(
        base: Option<Bound<'_, PyAny>>,
        play: Option<Bound<'_, PyAny>>,
        double: Option<Bound<'_, PyAny>>,
        take: Option<Bound<'_, PyAny>>,
    ) -> Result<Self> {
        if base.is_none() && play.is_none() {
            return Err(refusal(
                Reason::BadArgument,
                "a player needs a base or a play function to move its men",
            ));
        }
        base.as_ref().map(Base::new).transpose()?;
        let function = |given: Option<Bound<'_, PyAny>>| match given {
            Some(given) if !given.is_callable() => {
                Err(wrong_type(given.as_borrowed(), "a function of a Situation"))
            }
            given => Ok(given.map(|function| Arc::new(function.unbind()))),
        };
        let functions = Functions { play: function(play)?, double: function(double)?, take: function(take)? };
        Ok(Self { base: base.map(Bound::unbind), functions })
    }

    #[expect(clippy::type_complexity, reason = "this is the shape that pickle asks for")]
    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<((Option<&Py<PyAny>>,), Bound<'py, PyDict>)> {
        let Functions { play, double, take } = &self.functions;
        let functions = [("play", play.as_deref()), ("double", double.as_deref()), ("take", take.as_deref())];
        Ok(((self.base.as_ref(),), functions.into_py_dict(py)?))
    }
}

enum Base {
    Bot(Bot),
    Function(Py<PyAny>),
}

impl Base {
    fn new(player: &Bound<'_, PyAny>) -> PyResult<Self> {
        match player.cast::<PyBot>() {
            Ok(bot) => {
                let PyBot { bot, cancel, .. } = bot.get();
                Ok(Self::Bot(bot.clone().with_cancel(cancel.clone().unwrap_or_default())))
            }
            Err(_) if player.is_callable() => Ok(Self::Function(player.clone().unbind())),
            Err(_) => Err(wrong_type(player.as_borrowed(), "a Bot, or a function of a position and dice")),
        }
    }
}

/// A `Bot`, a function or a `Player`, which can be asked without the GIL and from any thread.
///
/// Only a core error can pass through the games, so the seat keeps the exception behind it, which may be Ctrl-C's.
pub(crate) struct Seat {
    base: Option<Base>,
    functions: Functions,
    /// When signals were last looked for, and the first exception.
    watch: Mutex<(Instant, Option<PyErr>)>,
}

impl Seat {
    pub fn new(player: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (base, functions) = match player.cast::<PyPlayer>().map(Bound::get) {
            Ok(own) => (own.base.as_ref().map(|base| base.bind(player.py())), own.functions.clone()),
            Err(_) => (Some(player), Functions::default()),
        };
        Ok(Self {
            base: base.map(Base::new).transpose()?,
            functions,
            watch: Mutex::new((Instant::now(), None)),
        })
    }

    /// Raises the exception that stopped the games, if one did.
    pub fn raise(&self) -> PyResult<()> {
        self.watch().1.take().map_or(Ok(()), Err)
    }

    fn watch(&self) -> MutexGuard<'_, (Instant, Option<PyErr>)> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stop(&self, exception: PyErr) -> nard::Error {
        self.watch().1.get_or_insert(exception);
        stopped()
    }

    /// Runs one decision, unless the games are to stop.
    fn decide<T>(&self, decision: impl FnOnce() -> nard::Result<T>) -> nard::Result<T> {
        let is_due = match &mut *self.watch() {
            (_, Some(_)) => return Err(stopped()),
            (checked, None) => {
                (checked.elapsed() >= SIGNAL_INTERVAL).then(|| *checked = Instant::now()).is_some()
            }
        };
        if is_due {
            Python::attach(|py| py.check_signals()).map_err(|signal| self.stop(signal))?;
        }
        decision().map_err(|error| take_exception(&error).map_or(error, |exception| self.stop(exception)))
    }

    fn call<T>(
        &self,
        function: &Py<PyAny>,
        situation: &Situation,
        read: fn(&Bound<'_, PyAny>) -> PyResult<T>,
    ) -> nard::Result<T> {
        Python::attach(|py| read(&function.bind(py).call1((PySituation(*situation),))?))
            .map_err(|e| self.stop(e))
    }

    fn bot(&self) -> Option<&Bot> {
        if let Some(Base::Bot(bot)) = &self.base { Some(bot) } else { None }
    }
}

fn stopped() -> nard::Error {
    nard::Error::new(Reason::BadArgument, "a player raised an exception")
}

fn read_play(answer: &Bound<'_, PyAny>) -> PyResult<Play> {
    Ok(answer.cast::<PyPlay>()?.borrow().0)
}

fn read_double(answer: &Bound<'_, PyAny>) -> PyResult<bool> {
    answer.extract().map_err(|_| wrong_type(answer.as_borrowed(), "True or False from a player's double"))
}

fn read_take(answer: &Bound<'_, PyAny>) -> PyResult<Action> {
    match answer.extract::<bool>() {
        Ok(takes) => Ok(if takes { Action::Take } else { Action::Drop }),
        Err(_) => (answer.extract::<ActionArg>().map(|action| action.0))
            .map_err(|_| wrong_type(answer.as_borrowed(), "True, False or \"beaver\" from a player's take")),
    }
}

impl Player for Seat {
    fn choose(&self, position: &Position, dice: Dice) -> nard::Result<Play> {
        let mut situation = Situation::new(*position);
        (situation.rules, situation.dice) = (situation.rules.without_doubling(), Some(dice));
        self.play(&situation)
    }

    fn play(&self, situation: &Situation) -> nard::Result<Play> {
        self.decide(|| match (&self.functions.play, &self.base) {
            (Some(function), _) => self.call(function, situation, read_play),
            (None, Some(Base::Bot(bot))) => bot.play(situation),
            (None, Some(Base::Function(function))) => {
                let arguments = (PyPosition(situation.position), situation.dice.map(Roll));
                Python::attach(|py| read_play(&function.bind(py).call1(arguments)?)).map_err(|e| self.stop(e))
            }
            (None, None) => unreachable!("a player has a base or a play function"),
        })
    }

    fn doubles(&self, situation: &Situation) -> nard::Result<bool> {
        self.decide(|| match &self.functions.double {
            Some(function) => self.call(function, situation, read_double),
            None => self.bot().map_or(Ok(false), |bot| bot.doubles(situation)),
        })
    }

    fn answer(&self, situation: &Situation) -> nard::Result<Action> {
        self.decide(|| match &self.functions.take {
            Some(function) => self.call(function, situation, read_take),
            None => self.bot().map_or(Ok(Action::Take), |bot| bot.answer(situation)),
        })
    }
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyPlayer>()
}
