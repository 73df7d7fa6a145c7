//! The environment's observations and actions, for real games.

use nard::{Game, Position, Reason, Side, Situation, Turn};
use nard_rl::{CUBE_NUM_ACTIONS, CUBE_OBSERVATION_SIZE, NUM_ACTIONS, OBSERVATION_SIZE, PASS, Scene};
use pyo3::{
    prelude::*,
    types::{PyString, PyTuple},
};

use super::arrays::{column, rows};
use crate::{
    convert::{Die, Point, integer_argument, wrong_type},
    enums::Named,
    error::{Result, refusal},
    game::PyGame,
    position::PyPosition,
    situation::PySituation,
    turn::PyTurn,
};

integer_argument!(
    Number(i64),
    BadArgument,
    &format!("an action is from 0 to {PASS}, or with the cube to {}", CUBE_NUM_ACTIONS - 1)
);

fn with_game<T>(
    object: &Bound<'_, PyAny>,
    expected: &str,
    read: impl FnOnce(&Game) -> Result<T>,
) -> Result<T> {
    let game = object.cast::<PyGame>().map_err(|_| wrong_type(object.as_borrowed(), expected))?;
    read(&game.try_borrow().map_err(PyErr::from)?.0)
}

/// The position of a `Position`, a `Turn`, a `Game` or a `Situation`, and its turn if the dice are thrown.
fn board(object: &Bound<'_, PyAny>) -> Result<(Position, Option<Turn>)> {
    if let Ok(position) = object.cast::<PyPosition>() {
        Ok((position.get().0, None))
    } else if let Ok(turn) = object.cast::<PyTurn>() {
        let turn = turn.try_borrow().map_err(PyErr::from)?.0;
        Ok((turn.position(), Some(turn)))
    } else if let Ok(situation) = object.cast::<PySituation>() {
        let Situation { position, dice, .. } = situation.get().0;
        Ok((position, dice.map(|dice| Turn::new(&position, dice)).transpose()?))
    } else {
        with_game(object, "a Position, a Turn, a Game or a Situation", |game| {
            Ok((game.position(), game.turn().copied()))
        })
    }
}

fn scene(object: &Bound<'_, PyAny>) -> Result<Scene> {
    match object.cast::<PySituation>() {
        Ok(situation) => Ok(Scene::of_situation(&situation.get().0)?),
        Err(_) => {
            with_game(object, "a Game or a Situation, which have a cube", |game| Ok(Scene::of_game(game)?))
        }
    }
}

/// The observation of a `Position`, a `Turn`, a `Game` or a `Situation` as it stands, seen by the side to move.
///
/// With `cube=True` a game or a situation gives the observation with the cube and the score, seen by `viewer` or else by
/// the side to act. A list gives an array with a row for each.
#[pyfunction]
#[pyo3(signature = (state, *, cube = false, viewer = None))]
fn encode(state: &Bound<'_, PyAny>, cube: bool, viewer: Option<Named<Side>>) -> Result<Py<PyAny>> {
    if viewer.is_some() && !cube {
        return Err(refusal(
            Reason::BadArgument,
            "only an observation with the cube has a viewer: give cube=True",
        ));
    }
    let (py, viewer, mut entries) = (state.py(), viewer.map(|side| side.0), Vec::new());
    let mut add = |state: &Bound<'_, PyAny>| -> Result<()> {
        if cube {
            let scene = scene(state)?;
            entries.extend(scene.encode(viewer.unwrap_or(scene.to_act())));
        } else {
            let (position, turn) = board(state)?;
            entries
                .extend(turn.map_or_else(|| nard_rl::encode(&position), |turn| nard_rl::encode_turn(&turn)));
        }
        Ok(())
    };
    match state.try_iter() {
        Ok(mut states) if !state.is_instance_of::<PyString>() => {
            states.try_for_each(|state| add(&state?))?;
            Ok(rows(py, entries, if cube { CUBE_OBSERVATION_SIZE } else { OBSERVATION_SIZE })?)
        }
        _ => add(state).map(|()| column(py, entries)),
    }
}

/// Which actions are legal in a `Turn`, a `Game` or a `Situation`. With no dice to play there are none.
///
/// With `cube=True` the mask of a game or a situation has the cube's actions too.
#[pyfunction]
#[pyo3(signature = (state, *, cube = false))]
fn action_mask(state: &Bound<'_, PyAny>, cube: bool) -> Result<Py<PyAny>> {
    let mask: Vec<bool> = if cube {
        scene(state)?.mask().into()
    } else {
        board(state)?.1.map_or([false; NUM_ACTIONS], |turn| nard_rl::action_mask(&turn)).into()
    };
    Ok(column(state.py(), mask))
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
    module.add("CUBE_NUM_ACTIONS", CUBE_NUM_ACTIONS)?;
    module.add("CUBE_OBSERVATION_HIGH", PyTuple::new(module.py(), nard_rl::CUBE_OBSERVATION_HIGH)?)?;
    module.add("CUBE_OBSERVATION_SIZE", CUBE_OBSERVATION_SIZE)?;
    for (name, action) in ["PASS", "NO_DOUBLE", "DOUBLE", "TAKE", "DROP", "BEAVER"].into_iter().zip(PASS..) {
        module.add(name, action)?;
    }
    module.add_function(wrap_pyfunction!(action_mask, module)?)?;
    module.add_function(wrap_pyfunction!(action_to_step, module)?)?;
    module.add_function(wrap_pyfunction!(apply_action, module)?)?;
    module.add_function(wrap_pyfunction!(encode, module)?)?;
    module.add_function(wrap_pyfunction!(step_to_action, module)?)
}
