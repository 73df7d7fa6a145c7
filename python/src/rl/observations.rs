//! Arrays of observations, read back as positions.

use nard::{Position, Reason, Rules, Side};
use nard_rl::{CUBE_OBSERVATION_SIZE, OBSERVATION_SIZE};
use numpy::{PyArrayDyn, PyUntypedArray, prelude::*};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};

use super::arrays;
use crate::{
    enums::Named,
    error::{Raised, Result, refusal},
    position::PyPosition,
    rules::RulesArg,
    series::RotationArg,
    situation::PySituation,
};

/// The rows of one observation or of many, and whether it was one.
pub(super) fn rows<const WIDTH: usize>(object: &Bound<'_, PyAny>) -> Result<(Vec<[u8; WIDTH]>, bool)> {
    let numpy = object.py().import("numpy")?;
    let array =
        numpy.call_method1("asarray", (object,))?.cast_into::<PyUntypedArray>().map_err(PyErr::from)?;
    if !b"iuf".contains(&array.dtype().kind()) {
        return Err(
            PyTypeError::new_err(format!("observations must be numbers, not {}", array.dtype())).into()
        );
    }
    if !matches!(array.shape(), &[width] | &[_, width] if width == WIDTH) {
        let (size, shape) = (WIDTH, array.getattr("shape")?);
        let message = format!("observations must have the shape ({size},) or (rows, {size}), not {shape}");
        return Err(refusal(Reason::BadArgument, message));
    }
    let entries: Option<Vec<u8>> = match array.cast::<PyArrayDyn<u8>>() {
        Ok(bytes) => Some(bytes.try_readonly().map_err(PyErr::from)?.as_array().iter().copied().collect()),
        Err(_) => {
            let reals = arrays::reals(&array.call_method0("ravel")?, "observations")?;
            reals.into_iter().map(|real| Some(real as u8).filter(|&byte| f64::from(byte) == real)).collect()
        }
    };
    let message = "observations must hold the small whole numbers that encode gives, not scaled ones";
    let entries = entries.ok_or_else(|| refusal(Reason::BadArgument, message))?;
    Ok((entries.as_chunks().0.to_vec(), array.ndim() == 1))
}

fn decode_all<const WIDTH: usize, T>(
    rows: &[[u8; WIDTH]],
    decode: impl Fn(&[u8; WIDTH], usize) -> nard::Result<T>,
) -> Result<Vec<T>> {
    let in_row = |index, error: nard::Error| refusal(error.reason(), format!("row {index}: {error}"));
    rows.iter()
        .enumerate()
        .map(|(index, row)| decode(row, index).map_err(|error| in_row(index, error)))
        .collect()
}

/// Whether observations are as wide as those with the cube.
pub(super) fn have_cube(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    let shape: Vec<usize> = object.py().import("numpy")?.call_method1("shape", (object,))?.extract()?;
    Ok(shape.last() == Some(&CUBE_OBSERVATION_SIZE))
}

pub(super) fn rules_missing() -> Raised {
    refusal(Reason::BadArgument, "an observation does not say which game it is of, so give the rules too")
}

/// Whether it is an array of numbers, and not positions or their texts.
pub(super) fn are_given(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    let holds_objects =
        object.cast::<PyUntypedArray>().is_ok_and(|array| b"OU".contains(&array.dtype().kind()));
    Ok(object.hasattr("__array__")? && !holds_objects && !object.is_instance_of::<PyString>())
}

/// `Position`s, their texts, or an array of observations. Only the last must come with `rules`.
pub(crate) fn positions(object: &Bound<'_, PyAny>, rules: Option<RulesArg>) -> Result<Vec<Position>> {
    if rules.is_none() && are_given(object)? {
        return Err(rules_missing());
    }
    arrays::positions(object, &rules.unwrap_or_default().0, 1)
}

/// The positions of observations from the start of a turn, with White to move.
pub(super) fn before_roll(object: &Bound<'_, PyAny>, rules: &Rules) -> Result<Vec<Position>> {
    let (rows, _) = rows::<OBSERVATION_SIZE>(object)?;
    // The last entry counts the steps made in this turn.
    if let Some(index) = rows.iter().position(|row| row[OBSERVATION_SIZE - 1] > 0) {
        let message = format!("row {index}: the observation is of the middle of a turn, where nobody rolls");
        return Err(refusal(Reason::BadArgument, message));
    }
    decode_all(&rows, |row, _| nard_rl::decode(row, rules, Side::White))
}

/// The `Position` that an observation shows, or a list of them for an array of rows.
///
/// An observation holds neither its rules nor the colour of its mover. `to_move` is a side, White by default, or an
/// array such as `batch.player`. Dice are ignored, and in mid-turn the result is the board as it stands.
///
/// An observation with the cube gives a `Situation`. There `to_move` is its viewer, and `rules` may be a rotation.
#[pyfunction]
#[pyo3(signature = (observation, rules, to_move = None))]
fn decode<'py>(
    observation: &Bound<'py, PyAny>,
    rules: &Bound<'py, PyAny>,
    to_move: Option<Bound<'py, PyAny>>,
) -> Result<Bound<'py, PyAny>> {
    let sides = to_move.map_or(Ok(vec![Side::White]), |to_move| sides(&to_move))?;
    if have_cube(observation)? {
        let rotation = rules.extract::<RotationArg>()?.0;
        decode_each(observation, &sides, |row, side| {
            nard_rl::decode_with_cube(row, &rotation, side).map(PySituation)
        })
    } else {
        let rules = rules.extract::<RulesArg>()?.0;
        decode_each(observation, &sides, |row, side| nard_rl::decode(row, &rules, side).map(PyPosition))
    }
}

fn decode_each<'py, const WIDTH: usize, T: IntoPyObject<'py>>(
    observation: &Bound<'py, PyAny>,
    sides: &[Side],
    decode: impl Fn(&[u8; WIDTH], Side) -> nard::Result<T>,
) -> Result<Bound<'py, PyAny>> {
    let (rows, is_one) = rows(observation)?;
    if sides.len() != 1 && sides.len() != rows.len() {
        let message = format!("to_move needs a side for each of {} rows, not {}", rows.len(), sides.len());
        return Err(refusal(Reason::BadArgument, message));
    }
    let all = decode_all(&rows, |row, index| decode(row, sides[index % sides.len()]))?;
    let list = all.into_pyobject(observation.py())?;
    Ok(if is_one { list.get_item(0)? } else { list })
}

fn sides(object: &Bound<'_, PyAny>) -> Result<Vec<Side>> {
    if object.is_instance_of::<PyString>() {
        return Ok(vec![object.extract::<Named<Side>>()?.0]);
    }
    let numbers = object.py().import("numpy")?.call_method1("atleast_1d", (object,))?;
    let side = |number: i64| match number {
        0 => Ok(Side::White),
        1 => Ok(Side::Black),
        _ => {
            Err(refusal(Reason::BadArgument, format!("a player is 0 for White or 1 for Black, not {number}")))
        }
    };
    arrays::integers(&numbers, "to_move")?.into_iter().map(side).collect()
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(decode, module)?)
}
