//! The environment's observations and actions, for real games.

use nard::{Position, Turn};
use nard_rl::{NUM_ACTIONS, OBSERVATION_SIZE, Observation, PASS};
use pyo3::{
    prelude::*,
    types::{PyString, PyTuple},
};

use super::arrays::{column, rows};
use crate::{
    convert::{Die, Point, integer_argument, wrong_type},
    error::{Raised, Result},
    game::PyGame,
    position::PyPosition,
    turn::PyTurn,
};

integer_argument!(Number(i64), BadArgument, &format!("an action is from 0 to {PASS}"));

/// What a `Position`, a `Turn` or a `Game` shows a policy.
enum State {
    Unrolled(Position),
    Moving(Turn),
}

impl FromPyObject<'_, '_> for State {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        if let Ok(position) = object.cast::<PyPosition>() {
            Ok(Self::Unrolled(position.get().0))
        } else if let Ok(turn) = object.cast::<PyTurn>() {
            Ok(Self::Moving(turn.try_borrow().map_err(PyErr::from)?.0))
        } else {
            let game =
                object.cast::<PyGame>().map_err(|_| wrong_type(object, "a Position, a Turn or a Game"))?;
            let game = &game.try_borrow().map_err(PyErr::from)?.0;
            Ok(game.turn().map_or(Self::Unrolled(game.position()), |turn| Self::Moving(*turn)))
        }
    }
}

impl State {
    fn observation(&self) -> Observation {
        match self {
            Self::Unrolled(position) => nard_rl::encode(position),
            Self::Moving(turn) => nard_rl::encode_turn(turn),
        }
    }
}

/// The observation of a `Position`, a `Turn` or a `Game` as it stands, seen by the side to move.
///
/// A list of them gives an array with a row for each.
#[pyfunction]
fn encode(state: &Bound<'_, PyAny>) -> Result<Py<PyAny>> {
    let py = state.py();
    match (state.extract::<State>(), state.try_iter()) {
        (Err(_), Ok(states)) if !state.is_instance_of::<PyString>() => {
            let observation = |state: PyResult<Bound<PyAny>>| Ok(state?.extract::<State>()?.observation());
            let all = states.map(observation).collect::<Result<Vec<_>>>()?;
            Ok(rows(py, all.into_flattened(), OBSERVATION_SIZE)?)
        }
        (state, _) => Ok(column(py, state?.observation().into())),
    }
}

/// Which actions are legal in a `Turn` or a `Game`. With no dice to play there are none.
#[pyfunction]
fn action_mask(py: Python<'_>, state: State) -> Py<PyAny> {
    let mask = match state {
        State::Unrolled(_) => [false; NUM_ACTIONS],
        State::Moving(turn) => nard_rl::action_mask(&turn),
    };
    column(py, mask.into())
}

/// The action that moves a man from `origin` by `die`: `25 * (die - 1) + origin - 1`.
#[pyfunction]
fn step_to_action(origin: Point, die: Die) -> Result<i64> {
    Ok(nard_rl::step_to_action(origin.0, die.0)?)
}

/// The origin and die of an action, or None for the pass.
#[pyfunction]
fn action_to_step(action: Number) -> Result<Option<(u8, u8)>> {
    Ok(nard_rl::action_to_step(action.0)?)
}

/// Makes an action in a real game, and ends the turn if that completes it, as a `VecEnv` does.
#[pyfunction]
fn apply_action(game: &mut PyGame, action: Number) -> Result<()> {
    Ok(nard_rl::apply_action(&mut game.0, action.0)?)
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("ENCODING_VERSION", nard_rl::ENCODING_VERSION)?;
    module.add("NUM_ACTIONS", NUM_ACTIONS)?;
    module.add("OBSERVATION_HIGH", PyTuple::new(module.py(), nard_rl::OBSERVATION_HIGH)?)?;
    module.add("OBSERVATION_SIZE", OBSERVATION_SIZE)?;
    module.add("PASS", PASS)?;
    module.add_function(wrap_pyfunction!(action_mask, module)?)?;
    module.add_function(wrap_pyfunction!(action_to_step, module)?)?;
    module.add_function(wrap_pyfunction!(apply_action, module)?)?;
    module.add_function(wrap_pyfunction!(encode, module)?)?;
    module.add_function(wrap_pyfunction!(step_to_action, module)?)
}
