//! The environment's observations and actions, for real games.

use nard::{Position, Turn};
use nard_rl::{NUM_ACTIONS, PASS};
use pyo3::{prelude::*, types::PyTuple};

use super::arrays::column;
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

/// The observation of a `Position`, a `Turn` or a `Game` as it stands, seen by the side to move.
#[pyfunction]
fn encode(py: Python<'_>, state: State) -> Py<PyAny> {
    let observation = match state {
        State::Unrolled(position) => nard_rl::encode(&position),
        State::Moving(turn) => nard_rl::encode_turn(&turn),
    };
    column(py, observation.into())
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
    module.add("OBSERVATION_SIZE", nard_rl::OBSERVATION_SIZE)?;
    module.add("PASS", PASS)?;
    module.add_function(wrap_pyfunction!(action_mask, module)?)?;
    module.add_function(wrap_pyfunction!(action_to_step, module)?)?;
    module.add_function(wrap_pyfunction!(apply_action, module)?)?;
    module.add_function(wrap_pyfunction!(encode, module)?)?;
    module.add_function(wrap_pyfunction!(step_to_action, module)?)
}
