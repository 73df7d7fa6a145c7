//! `Bot` and `Cancel`.

pub(crate) mod advice;
pub(crate) mod arena;
pub(crate) mod evaluator;
mod net;
mod study;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use nard::{Reason, Score};
use nard_bot::{Bot, Cancel, Level};
use net::PyNet;
use pyo3::{
    prelude::*,
    types::{PyDict, PyString},
};

use crate::{
    action::{PyAction, PyEvent},
    convert::{Count, Roll, Seed, integer_argument, wrong_type},
    enums::Named,
    error::{Result, refusal},
    game::PyGame,
    interrupt::SIGNAL_INTERVAL,
    play::PyPlay,
    position::PyPosition,
    rules::RulesArg,
    situation::PySituation,
};

integer_argument!(Many(u64), BadArgument, "a count is from 0 to 2**64 - 1");

/// Stops the searches of the bots that were given it, from another thread.
#[pyclass(name = "Cancel", module = "nard", frozen)]
pub(crate) struct PyCancel(Cancel);

#[pymethods]
impl PyCancel {
    #[new]
    fn new() -> Self {
        Self(Cancel::new())
    }

    /// Makes every search give its best answer so far, now and until `reset()`.
    fn cancel(&self) {
        self.0.cancel();
    }

    /// Lets searches run again.
    fn reset(&self) {
        self.0.reset();
    }

    /// Whether it is cancelled.
    #[getter]
    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

/// An opponent for every game: random, novice, casual, beginner, intermediate, advanced, expert, master or
/// grandmaster.
///
/// It remembers nothing, so the same settings give the same answer to the same question on every machine.
/// `net` replaces the built-in nets, `budget` is the most evaluations for a decision, and `deadline` the
/// most seconds. A copy or a pickle leaves `cancel` behind. `skill`, from 0 to 1, takes the place of the level. With
/// `resigns`, the bot offers to resign once no dice could change the result.
///
/// `evaluator` is a function that judges positions instead of a net. It gets an array of observations, and gives for
/// each the points that the side to move can expect, or a row of the first six fields of `Chances`.
#[pyclass(name = "Bot", module = "nard", frozen)]
pub(crate) struct PyBot {
    pub bot: Bot,
    cancel: Option<Cancel>,
    evaluator: Option<Py<PyAny>>,
}

impl PyBot {
    /// Runs `work` without the GIL, on a bot that Ctrl-C stops as well as its own token.
    pub(crate) fn think<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Bot) -> nard::Result<T> + Send,
    ) -> Result<T> {
        let watch = Arc::new(Mutex::new((Instant::now(), None::<PyErr>)));
        let (shared, own) = (Arc::clone(&watch), self.cancel.clone());
        let bot = self.bot.clone().with_cancel(Cancel::when(move || {
            let (checked, signal) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            if signal.is_none() && checked.elapsed() >= SIGNAL_INTERVAL {
                (*signal, *checked) = (Python::attach(|py| py.check_signals().err()), Instant::now());
            }
            signal.is_some() || own.as_ref().is_some_and(Cancel::is_cancelled)
        }));
        let result = py.detach(|| work(&bot));
        let signal = watch.lock().unwrap_or_else(PoisonError::into_inner).1.take();
        signal.map_or_else(|| Ok(result?), |signal| Err(signal.into()))
    }

    /// Thinks about a copy, so that other threads can go on reading the game.
    fn study<T: Send>(
        &self,
        game: &Bound<'_, PyGame>,
        work: impl FnOnce(&Bot, &nard::Game) -> nard::Result<T> + Send,
    ) -> Result<T> {
        let copy = game.try_borrow().map_err(PyErr::from)?.0.clone();
        self.think(game.py(), |bot| work(bot, &copy))
    }
}

#[pymethods]
impl PyBot {
    #[new]
    #[pyo3(
        signature = (level = Named(Level::Expert), seed = Seed(0), *, net = None, budget = None, deadline = None, cancel = None,
            skill = None, resigns = false, evaluator = None),
        text_signature = "(level='expert', seed=0, *, net=None, budget=None, deadline=None, cancel=None, skill=None, resigns=False, evaluator=None)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        level: Named<Level>,
        seed: Seed,
        net: Option<&PyNet>,
        budget: Option<Many>,
        deadline: Option<f64>,
        cancel: Option<&PyCancel>,
        skill: Option<f64>,
        resigns: bool,
        evaluator: Option<Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let mut bot =
            Bot::new(level.0, seed.0).with_skill(skill.unwrap_or(level.0.skill()))?.with_resigning(resigns);
        if let Some(budget) = budget {
            bot = bot.with_budget(budget.0);
        }
        if let Some(function) = &evaluator {
            if net.is_some() {
                return Err(refusal(Reason::BadArgument, "a bot takes a net or an evaluator, not both"));
            }
            bot = evaluator::attach(bot, function)?;
        }
        if let Some(net) = net {
            bot = bot.with_net(net.0.clone());
        }
        if let Some(seconds) = deadline {
            let refuse =
                |_| refusal(Reason::BadArgument, format!("a deadline is 0 seconds or more, not {seconds}"));
            bot = bot.with_deadline(Duration::try_from_secs_f64(seconds).map_err(refuse)?);
        }
        Ok(Self {
            bot,
            cancel: cancel.map(|cancel| cancel.0.clone()),
            evaluator: evaluator.map(Bound::unbind),
        })
    }

    /// Its strength, from 0 (random) to 1 (master). A grandmaster's is above that.
    #[getter]
    fn skill(&self) -> f64 {
        self.bot.skill()
    }

    /// Whether it offers to resign once no dice could change the result.
    #[getter]
    fn resigns(&self) -> bool {
        self.bot.resigns()
    }

    /// The function that judges positions for it, or None if a net does.
    #[getter]
    fn evaluator(&self) -> Option<&Py<PyAny>> {
        self.evaluator.as_ref()
    }

    /// How well it plays. If its skill is between two levels, this is the lower.
    #[getter]
    fn level(&self) -> Named<Level> {
        Named(self.bot.level())
    }

    /// What decides the mistakes of the levels below advanced, and the dice of rollouts.
    #[getter]
    fn seed(&self) -> u64 {
        self.bot.seed()
    }

    /// The net that it was given, or None if it uses the built-in ones.
    #[getter]
    fn net(&self) -> Option<PyNet> {
        self.bot.net().cloned().map(PyNet)
    }

    /// The most evaluations for one decision.
    #[getter]
    fn budget(&self) -> u64 {
        self.bot.budget()
    }

    /// The most seconds for one decision, or None.
    #[getter]
    fn deadline(&self) -> Option<f64> {
        self.bot.deadline().as_ref().map(Duration::as_secs_f64)
    }

    /// The bot's play, for money and without the cube.
    fn choose(&self, py: Python<'_>, position: &PyPosition, dice: Roll) -> Result<PyPlay> {
        self.think(py, |bot| bot.choose(&position.0, dice.0)).map(PyPlay)
    }

    /// Every legal play, best first, for money and without the cube. The levels below advanced make no mistakes here.
    fn rank(&self, py: Python<'_>, position: &PyPosition, dice: Roll) -> Result<Vec<Py<PyAny>>> {
        Ok(advice::ranking(py, &self.think(py, |bot| bot.rank(&position.0, dice.0))?, position.0.scoring())?)
    }

    /// As `rank`, for the dice that a game is waiting to have played, at its match score and cube.
    fn hint(&self, game: &Bound<'_, PyGame>) -> Result<Vec<Py<PyAny>>> {
        let (ranked, rules) = self.study(game, |bot, game| Ok((bot.hint(game)?, game.rules())))?;
        Ok(advice::ranking(game.py(), &ranked, rules.scoring())?)
    }

    /// As `hint`, for a situation such as an XGID gives.
    fn rank_at(&self, py: Python<'_>, situation: &PySituation) -> Result<Vec<Py<PyAny>>> {
        let ranked = self.think(py, |bot| bot.rank_at(&situation.0))?;
        Ok(advice::ranking(py, &ranked, situation.0.rules.scoring())?)
    }

    /// The chances of the side to move, before it rolls.
    ///
    /// For many positions, or for an array of observations with their `rules`, it gives a NumPy record array with the
    /// same fields. One position can be searched `plies` rolls ahead, whatever the bot's level and budget.
    #[pyo3(signature = (position, rules = None, *, plies = None))]
    fn evaluate(
        &self,
        position: &Bound<'_, PyAny>,
        rules: Option<RulesArg>,
        plies: Option<Count>,
    ) -> Result<Py<PyAny>> {
        let py = position.py();
        if let Ok(one) = position.cast::<PyPosition>() {
            let one = one.get().0;
            let evaluate =
                |bot: &Bot| plies.map_or_else(|| bot.evaluate(&one), |it| bot.evaluate_to(&one, it.0));
            return Ok(advice::chances(py, &self.think(py, evaluate)?, one.scoring())?);
        }
        if plies.is_some() {
            return Err(refusal(Reason::BadArgument, "plies is for one position at a time"));
        }
        if position.is_instance_of::<PyString>() {
            return Err(wrong_type(position.as_borrowed(), "a Position, or many").into());
        }
        let positions = crate::rl::observations::positions(position, rules)?;
        Ok(advice::chances_array(py, &self.think(py, |bot| bot.evaluate_all(&positions))?, &positions)?)
    }

    /// Whether the side on roll should double, and how the other should answer.
    fn cube_advice(&self, game: &Bound<'_, PyGame>) -> Result<Py<PyAny>> {
        let (cube, rules) = self.study(game, |bot, game| Ok((bot.cube_advice(game)?, game.rules())))?;
        Ok(advice::cube(game.py(), &cube, rules.scoring())?)
    }

    /// As `cube_advice`, for a situation such as an XGID gives. `plies` sets the depth, whatever the level and budget.
    #[pyo3(signature = (situation, plies = None))]
    fn cube_advice_at(
        &self,
        py: Python<'_>,
        situation: &PySituation,
        plies: Option<Count>,
    ) -> Result<Py<PyAny>> {
        let cube = self.think(py, |bot| match plies {
            Some(plies) => bot.cube_advice_to(&situation.0, plies.0),
            None => bot.cube_advice_at(&situation.0),
        })?;
        Ok(advice::cube(py, &cube, situation.0.rules.scoring())?)
    }

    /// White's chance of winning a match to `length` from this score, between equal players.
    #[pyo3(signature = (rules, length, white, black, *, crawford = false))]
    fn match_equity(
        &self,
        rules: RulesArg,
        length: Count,
        white: Count,
        black: Count,
        crawford: bool,
    ) -> Result<f32> {
        Ok(self
            .bot
            .match_equity(rules.0, Score { length: length.0, white: white.0, black: black.0, crawford })?)
    }

    /// Plays the position out `trials` times, from before the roll, with the luck of each roll taken out.
    #[pyo3(signature = (position, trials = Many(1296)), text_signature = "($self, position, trials=1296)")]
    fn rollout(&self, py: Python<'_>, position: &PyPosition, trials: Many) -> Result<Py<PyAny>> {
        let rollout = self.think(py, |bot| bot.rollout(&position.0, trials.0))?;
        Ok(advice::rollout(py, &rollout, position.0.scoring())?)
    }

    /// What the bot would do for the side to act, whatever the phase. The game is not changed.
    fn decide(&self, game: &Bound<'_, PyGame>) -> Result<PyAction> {
        self.study(game, Bot::decide).map(PyAction)
    }

    /// Does what `decide` says, which is one action, and returns what happened.
    fn act(&self, game: &Bound<'_, PyGame>) -> Result<Vec<PyEvent>> {
        let (action, side, known) =
            self.study(game, |bot, game| Ok((bot.decide(game)?, game.to_act(), game.history().len())))?;
        let game = &mut game.try_borrow_mut().map_err(PyErr::from)?.0;
        let Some(side) = side.filter(|_| game.history().len() == known) else {
            return Err(refusal(Reason::WrongPhase, "the game changed while the bot was thinking"));
        };
        Ok(game.apply(side, &action)?.into_iter().map(PyEvent).collect())
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str, u64), Bound<'py, PyDict>)> {
        let options = PyDict::new(py);
        options.set_item("net", self.net())?;
        options.set_item("budget", self.budget())?;
        options.set_item("deadline", self.deadline())?;
        options.set_item("skill", self.skill())?;
        options.set_item("resigns", self.resigns())?;
        options.set_item("evaluator", self.evaluator())?;
        Ok(((self.bot.level().name(), self.seed()), options))
    }

    fn __repr__(&self) -> String {
        match self.bot.level() {
            level if level.skill() == self.skill() => format!("Bot('{level}', seed={})", self.seed()),
            _ => format!("Bot(skill={}, seed={})", self.skill(), self.seed()),
        }
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyBot>()?;
    module.add_class::<PyCancel>()?;
    arena::register(module)?;
    net::register(module)
}
