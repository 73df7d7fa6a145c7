//! `VecEnv`.

use std::sync::Arc;

use nard::{Reason, Rules};
use nard_bot::Level;
use nard_rl::{Buffers, MAX_THREADS, Opponent, Options, VecEnv};
use pyo3::{
    prelude::*,
    types::{PyString, PyTuple},
};

use super::{
    afterstates::PyAfterstates,
    arrays,
    batch::{PyBatch, Spares},
};
use crate::{
    bot::arena::{Length, contest, player::Seat},
    convert::{Save, Seed, integer_argument},
    enums::Named,
    error::{Result, refusal},
    position::PyPosition,
    rules::PyRules,
    series::RotationArg,
    situation::PySituation,
    turn::PyTurn,
};

integer_argument!(Size(usize), BadArgument, "num_envs is from 1 to what memory can hold");
integer_argument!(Limit(u64), BadArgument, "max_steps is from 1 to 2**64 - 1");
integer_argument!(Threads(usize), BadArgument, &format!("threads is from 1 to {MAX_THREADS}"));

/// A batch of games or matches, in which dice roll, turns end and finished episodes restart by themselves.
///
/// An episode is one game without the cube, or with `cube=True` one game for money. With a `length` it is a match to that
/// many points, with the cube if the rules have one, and `rules` may be a rotation. An `opponent`, which is a level, a
/// `Bot`, a `Player` or a function, plays Black inside each call.
///
/// Results depend on `seed` alone, which by default comes from the operating system, and not on `threads`.
/// `max_steps` cuts an episode off after that many actions. A refused call advances no game.
#[pyclass(name = "VecEnv", module = "nard")]
pub(super) struct PyVecEnv {
    env: VecEnv,
    spares: Spares,
    own: Option<Own>,
}

/// An opponent that is not one of the levels, as the caller gave it and as the environment holds it.
#[derive(Clone)]
struct Own(Arc<Py<PyAny>>, Arc<Seat>);

impl PyVecEnv {
    /// Makes an environment without the GIL, against the opponent that the argument names.
    fn against(
        py: Python<'_>,
        opponent: Option<Bound<'_, PyAny>>,
        make: impl FnOnce(Option<Opponent>) -> nard::Result<VecEnv> + Send,
    ) -> Result<Self> {
        let (opponent, own) = match opponent {
            None => (None, None),
            Some(level) if level.is_instance_of::<PyString>() => {
                (Some(Opponent::Level(level.extract::<Named<Level>>()?.0)), None)
            }
            Some(player) => {
                let seat = Arc::new(Seat::new(&player)?);
                (Some(Opponent::Own(seat.clone())), Some(Own(Arc::new(player.unbind()), seat)))
            }
        };
        let env = py.detach(|| make(opponent));
        own.as_ref().map_or(Ok(()), |own| own.1.raise())?;
        Ok(Self { env: env?, spares: Spares::default(), own })
    }

    /// Runs `work` without the GIL, to fill `out` or a new batch.
    fn fill<'py>(
        &mut self,
        py: Python<'py>,
        out: Option<Bound<'py, PyBatch>>,
        work: impl FnOnce(&mut VecEnv, Buffers) -> nard::Result<()> + Send,
    ) -> Result<Bound<'py, PyBatch>> {
        let sizes = [self.env.num_envs(), self.env.observation_size(), self.env.num_actions()];
        let batch = self.spares.fill(py, sizes, out, |buffers| work(&mut self.env, buffers));
        self.own.as_ref().map_or(Ok(()), |own| own.1.raise())?;
        batch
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
        signature = (rules = RotationArg(Rules::default().into()), num_envs = Size(1), *, seed = None, max_steps = None,
            threads = Threads(1), cube = None, length = None, opponent = None),
        text_signature = "(rules='long-nardy', num_envs=1, *, seed=None, max_steps=None, threads=1, cube=None, length=None, opponent=None)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        py: Python<'_>,
        rules: RotationArg,
        num_envs: Size,
        seed: Option<Seed>,
        max_steps: Option<Limit>,
        threads: Threads,
        cube: Option<bool>,
        length: Option<Length>,
        opponent: Option<Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let (contest, mut options) =
            (contest(rules, cube, length)?, Options::seeded(given_or_random(py, seed)?));
        (options.max_steps, options.threads) = (max_steps.map(|most| most.0), threads.0);
        Self::against(py, opponent, |opponent| VecEnv::of(contest, opponent, num_envs.0, options))
    }

    /// The rules of every game, or of the first game of a rotation.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.env.rules())
    }

    /// The text of the games that a match plays in turn, or of the rules of every single game.
    #[getter]
    fn rotation(&self) -> String {
        self.env.contest().rotation().to_string()
    }

    /// Whether the cube is used.
    #[getter]
    fn cube(&self) -> bool {
        self.env.contest().has_cube()
    }

    /// The points that win a match, or None for single games.
    #[getter]
    fn length(&self) -> Option<u32> {
        self.env.contest().length()
    }

    /// The level or the player that replies to your actions, or None.
    #[getter]
    fn opponent<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        match self.env.opponent() {
            Some(&Opponent::Level(level)) => Ok(Some(Named(level).into_pyobject(py)?.into_any())),
            _ => Ok(self.own.as_ref().map(|own| own.0.bind(py).clone())),
        }
    }

    /// The length of each observation: 252, or 264 with the cube or in a match.
    #[getter]
    fn observation_size(&self) -> usize {
        self.env.observation_size()
    }

    /// The length of each mask: 151, or 156 with the cube or in a match.
    #[getter]
    fn num_actions(&self) -> usize {
        self.env.num_actions()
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

    /// The number of actions after which an episode is cut off, or None.
    #[getter]
    fn max_steps(&self) -> Option<u64> {
        self.env.options().max_steps
    }

    /// The number of threads, the caller's included.
    #[getter]
    fn threads(&self) -> usize {
        self.env.options().threads
    }

    /// Starts every episode afresh. With a `seed` the dice start again too; without one they go on.
    ///
    /// `positions` and `dice` give one for each game, or one for all. A position may be a `Situation`, with its own
    /// dice, cube and score. Later episodes begin at the usual start.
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
        if let Some(situations) =
            positions.map(|given| arrays::situations(given, games)).transpose()?.flatten()
        {
            if dice.is_some() {
                return Err(refusal(Reason::BadArgument, "a Situation has its own dice, so give no others"));
            }
            return self.fill(py, out, |env, buffers| env.reset_to_situations(&situations, seed, buffers));
        }
        let positions =
            positions.map(|given| arrays::positions(given, &self.env.rules(), games)).transpose()?;
        let dice = dice.map(|given| arrays::rolls(given, games)).transpose()?;
        if positions.is_none() && dice.is_some() {
            return Err(refusal(Reason::BadArgument, "dice can be given only with positions"));
        }
        self.fill(py, out, |env, buffers| match &positions {
            Some(positions) => env.reset_to(positions, dice.as_deref(), seed, buffers),
            None => env.reset(seed, buffers),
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
        self.fill(py, out, |env, buffers| env.step(&actions, buffers))
    }

    /// For Gymnasium's vector environment. Games that are `waiting` ignore their actions, and if `forfeits` an illegal
    /// action gives up its game. Returns the batch, and the indices of the games that did so.
    fn _step_leniently<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
        waiting: numpy::PyReadonlyArray1<'py, bool>,
        forfeits: bool,
    ) -> Result<(Bound<'py, PyBatch>, Vec<usize>)> {
        let (py, actions) = (actions.py(), arrays::integers(actions, "actions")?);
        let (waiting, mut illegal) = (waiting.as_array().to_vec(), Vec::new());
        let batch = self.fill(py, None, |env, buffers| {
            env.step_leniently(&actions, &waiting, forfeits, buffers).map(|games| illegal = games)
        })?;
        Ok((batch, illegal))
    }

    /// The result of every legal play of each game's roll, from the start of its turn.
    ///
    /// A game that waits for a decision about the cube has a row for each legal action, in the order of their numbers.
    fn afterstates(&mut self, py: Python<'_>) -> Result<PyAfterstates> {
        let width = self.env.observation_size();
        Ok(PyAfterstates::of(py, py.detach(|| self.env.afterstates())?, width)?)
    }

    /// Makes a whole play in each game, in place of any steps made so far this turn, or else its decision about the cube.
    ///
    /// A choice counts from 0 among that game's own `afterstates()`.
    #[pyo3(signature = (choices, *, out = None))]
    fn play<'py>(
        &mut self,
        choices: &Bound<'py, PyAny>,
        out: Option<Bound<'py, PyBatch>>,
    ) -> Result<Bound<'py, PyBatch>> {
        let (py, choices) = (choices.py(), arrays::integers(choices, "choices")?);
        self.fill(py, out, |env, buffers| env.play(&choices, buffers))
    }

    /// A legal action for each game, at random. It has no effect on the dice.
    fn sample(&mut self, py: Python<'_>) -> Py<PyAny> {
        arrays::column(py, py.detach(|| self.env.sample()))
    }

    /// Each game's position as its turn began.
    fn positions(&self) -> Vec<PyPosition> {
        self.env.situations().map(|situation| PyPosition(situation.position)).collect()
    }

    /// Each game's position as its turn began, with its dice, cube and score.
    fn situations(&self) -> Vec<PySituation> {
        self.env.situations().map(PySituation).collect()
    }

    /// A copy of each game's turn, which has its board as it looks now, its dice and its steps.
    ///
    /// It is None while the cube is being decided.
    fn turns(&self) -> Vec<Option<PyTurn>> {
        self.env.turns().map(|turn| turn.copied().map(PyTurn)).collect()
    }

    /// A copy of every game as it stands, with other dice to come: from `seed`, or else from the operating system.
    ///
    /// Plan on this: `copy.copy(env)` rolls the very dice that the environment will.
    #[pyo3(signature = (*, seed = None))]
    fn branch(&self, py: Python<'_>, seed: Option<Seed>) -> Result<Self> {
        let seed = given_or_random(py, seed)?;
        Ok(Self {
            env: py.detach(|| self.env.branch(seed))?,
            spares: Spares::default(),
            own: self.own.clone(),
        })
    }

    /// The whole state as versioned JSON. After `load` the same dice follow.
    fn save(&self, py: Python<'_>) -> String {
        py.detach(|| self.env.save())
    }

    /// Takes back what `save` gave. A save holds a level, but any other `opponent` must be given again.
    #[staticmethod]
    #[pyo3(signature = (save, opponent = None))]
    fn load(py: Python<'_>, save: Save<{ usize::MAX }>, opponent: Option<Bound<'_, PyAny>>) -> Result<Self> {
        Self::against(py, opponent, |opponent| VecEnv::load_against(&save.0, opponent))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (self.save(py), self.own.as_ref().map(|own| &*own.0));
        (py.get_type::<Self>().getattr("load")?, arguments).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        let episodes = match self.length() {
            Some(length) => format!("matches to {length}"),
            None => if self.cube() { "games with the cube" } else { "games" }.to_owned(),
        };
        let (count, rules) = (self.num_envs(), self.env.contest().rotation());
        format!("<VecEnv of {count} {episodes} of {rules}, seed {}>", self.seed())
    }
}
