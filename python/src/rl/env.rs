//! `VecEnv`.

use nard::{Reason, Turn};
use nard_rl::{MAX_THREADS, Options, VecEnv};
use pyo3::prelude::*;

use super::{
    afterstates::PyAfterstates,
    arrays,
    batch::{PyBatch, Spares},
};
use crate::{
    convert::{Save, Seed, integer_argument},
    error::{Result, refusal},
    position::PyPosition,
    rules::{PyRules, RulesArg},
    turn::PyTurn,
};

integer_argument!(Size(usize), BadArgument, "num_envs is from 1 to what memory can hold");
integer_argument!(Limit(u64), BadArgument, "max_steps is from 1 to 2**64 - 1");
integer_argument!(Threads(usize), BadArgument, &format!("threads is from 1 to {MAX_THREADS}"));

/// A batch of games without the cube, in which dice roll, turns end and finished games restart by themselves.
///
/// Results depend on `seed` alone, which by default comes from the operating system, and not on `threads`.
/// `max_steps` cuts a game off after that many actions. A refused call advances no game.
#[pyclass(name = "VecEnv", module = "nard")]
pub(super) struct PyVecEnv {
    env: VecEnv,
    spares: Spares,
}

impl From<VecEnv> for PyVecEnv {
    fn from(env: VecEnv) -> Self {
        Self { env, spares: Spares::default() }
    }
}

fn given_or_random(py: Python<'_>, seed: Option<Seed>) -> PyResult<u64> {
    match seed {
        Some(seed) => Ok(seed.0),
        None => py.import("secrets")?.call_method1("randbits", (64,))?.extract(),
    }
}

#[pymethods]
impl PyVecEnv {
    #[new]
    #[pyo3(
        signature = (rules = RulesArg::default(), num_envs = Size(1), *, seed = None, max_steps = None, threads = Threads(1)),
        text_signature = "(rules='long-nardy', num_envs=1, *, seed=None, max_steps=None, threads=1)"
    )]
    fn new(
        py: Python<'_>,
        rules: RulesArg,
        num_envs: Size,
        seed: Option<Seed>,
        max_steps: Option<Limit>,
        threads: Threads,
    ) -> Result<Self> {
        let mut options = Options::seeded(given_or_random(py, seed)?);
        (options.max_steps, options.threads) = (max_steps.map(|most| most.0), threads.0);
        Ok(py.detach(|| VecEnv::new(rules.0, num_envs.0, options))?.into())
    }

    /// The rules of every game.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.env.rules())
    }

    /// The number of games.
    #[getter]
    fn num_envs(&self) -> usize {
        self.env.num_envs()
    }

    /// The seed now in force.
    #[getter]
    fn seed(&self) -> u64 {
        self.env.options().seed
    }

    /// The number of actions after which a game is cut off, or None.
    #[getter]
    fn max_steps(&self) -> Option<u64> {
        self.env.options().max_steps
    }

    /// The number of threads, the caller's included.
    #[getter]
    fn threads(&self) -> usize {
        self.env.options().threads
    }

    /// Starts every game afresh. With a `seed` the dice start again too; without one they go on.
    ///
    /// `positions` and `dice` give one for each game, or one for all. Later games begin at the usual start.
    #[pyo3(signature = (*, seed = None, positions = None, dice = None, out = None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<Seed>,
        positions: Option<&Bound<'py, PyAny>>,
        dice: Option<&Bound<'py, PyAny>>,
        out: Option<Bound<'py, PyBatch>>,
    ) -> Result<Bound<'py, PyBatch>> {
        let (games, seed) = (self.env.num_envs(), seed.map(|seed| seed.0));
        let positions =
            positions.map(|given| arrays::positions(given, &self.env.rules(), games)).transpose()?;
        let dice = dice.map(|given| arrays::rolls(given, games)).transpose()?;
        if positions.is_none() && dice.is_some() {
            return Err(refusal(Reason::BadArgument, "dice can be given only with positions"));
        }
        self.spares.fill(py, games, out, |buffers| match &positions {
            Some(positions) => self.env.reset_to(positions, dice.as_deref(), seed, buffers),
            None => self.env.reset(seed, buffers),
        })
    }

    /// Makes one action in each game.
    #[pyo3(signature = (actions, *, out = None))]
    fn step<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
        out: Option<Bound<'py, PyBatch>>,
    ) -> Result<Bound<'py, PyBatch>> {
        let (py, actions) = (actions.py(), arrays::integers(actions, "actions")?);
        self.spares.fill(py, self.env.num_envs(), out, |buffers| self.env.step(&actions, buffers))
    }

    /// The result of every legal play of each game's roll, from the start of its turn.
    fn afterstates(&mut self, py: Python<'_>) -> Result<PyAfterstates> {
        Ok(PyAfterstates::of(py, py.detach(|| self.env.afterstates())?)?)
    }

    /// Makes a whole play in each game, in place of any steps made so far this turn.
    ///
    /// A choice counts from 0 among that game's own `afterstates()`.
    #[pyo3(signature = (choices, *, out = None))]
    fn play<'py>(
        &mut self,
        choices: &Bound<'py, PyAny>,
        out: Option<Bound<'py, PyBatch>>,
    ) -> Result<Bound<'py, PyBatch>> {
        let (py, choices) = (choices.py(), arrays::integers(choices, "choices")?);
        self.spares.fill(py, self.env.num_envs(), out, |buffers| self.env.play(&choices, buffers))
    }

    /// A legal action for each game, at random. It has no effect on the dice.
    fn sample(&mut self, py: Python<'_>) -> Py<PyAny> {
        arrays::column(py, py.detach(|| self.env.sample()))
    }

    /// Each game's position as its turn began.
    fn positions(&self) -> Vec<PyPosition> {
        self.env.turns().map(Turn::position).map(PyPosition).collect()
    }

    /// A copy of each game's turn, which has its board as it looks now, its dice and its steps.
    fn turns(&self) -> Vec<PyTurn> {
        self.env.turns().copied().map(PyTurn).collect()
    }

    /// A copy of every game as it stands, with other dice to come: from `seed`, or else from the operating system.
    ///
    /// Plan on this: `copy.copy(env)` rolls the very dice that the environment will.
    #[pyo3(signature = (*, seed = None))]
    fn branch(&self, py: Python<'_>, seed: Option<Seed>) -> Result<Self> {
        let seed = given_or_random(py, seed)?;
        Ok(py.detach(|| self.env.branch(seed))?.into())
    }

    /// The whole state as versioned JSON. After `load` the same dice follow.
    fn save(&self, py: Python<'_>) -> String {
        py.detach(|| self.env.save())
    }

    /// Takes back what `save` gave.
    #[staticmethod]
    fn load(py: Python<'_>, save: Save<{ usize::MAX }>) -> Result<Self> {
        Ok(py.detach(|| VecEnv::load(&save.0))?.into())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(py),)))
    }

    fn __repr__(&self) -> String {
        format!("<VecEnv of {} games of {}, seed {}>", self.num_envs(), self.env.rules(), self.seed())
    }
}
