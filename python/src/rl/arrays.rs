//! Arrays on their way in and out.

use nard::{Dice, Position, Reason, Rules, Situation};
use numpy::{Element, PyArray1, PyUntypedArray, prelude::*};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::PyString,
};

use super::observations;
use crate::{
    convert::{Roll, integer, wrong_type},
    error::{Raised, Result, refusal},
    position::{PositionArg, PyPosition},
    situation::PySituation,
};

/// Hands `values` to NumPy without a copy, as rows of `width`.
pub(super) fn rows<T: Element>(py: Python<'_>, values: Vec<T>, width: usize) -> PyResult<Py<PyAny>> {
    let shape = [values.len() / width, width];
    Ok(values.into_pyarray(py).reshape(shape)?.into_any().unbind())
}

/// Hands `values` to NumPy without a copy.
pub(super) fn column<T: Element>(py: Python<'_>, values: Vec<T>) -> Py<PyAny> {
    values.into_pyarray(py).into_any().unbind()
}

/// The items of anything that NumPy reads as a flat array of whole numbers; `what` they are, for errors.
pub(super) fn integers(object: &Bound<'_, PyAny>, what: &str) -> Result<Vec<i64>> {
    if let Some(values) = as_is(object) {
        return Ok(values);
    }
    let array = flat(object, what)?;
    let dtype = array.dtype();
    let not_whole = |found: String| PyTypeError::new_err(format!("{what} must be integers, not {found}"));
    if dtype.kind() == b'i' || dtype.kind() == b'u' && dtype.itemsize() < 8 {
        return converted(&array);
    }
    // NumPy turns a list of very large or mixed integers into floats or objects, so those are read one by one.
    let is_list_of_numbers = dtype.kind() == b'f' && !object.hasattr("dtype")?;
    if !matches!(dtype.kind(), b'u' | b'O') && !is_list_of_numbers {
        return Err(not_whole(dtype.to_string()).into());
    }
    let items = if is_list_of_numbers { object.clone() } else { array.call_method0("tolist")? };
    let read = |(index, item): (usize, PyResult<Bound<PyAny>>)| {
        let item = item?;
        if !item.hasattr("__index__")? {
            return Err(not_whole(item.get_type().name()?.to_string()).into());
        }
        item.extract().or_else(|_| {
            integer(
                item.as_borrowed(),
                Reason::BadArgument,
                &format!("game {index}: {what} must be in range"),
            )
        })
    };
    items.try_iter()?.enumerate().map(read).collect()
}

/// The items of anything that NumPy reads as a flat array of real numbers.
pub(super) fn reals(object: &Bound<'_, PyAny>, what: &str) -> Result<Vec<f64>> {
    let array = flat(object, what)?;
    if !b"biuf".contains(&array.dtype().kind()) {
        return Err(PyTypeError::new_err(format!("{what} must be numbers, not {}", array.dtype())).into());
    }
    converted(&array)
}

fn as_is<T: Element>(object: &Bound<'_, PyAny>) -> Option<Vec<T>> {
    object.cast::<PyArray1<T>>().ok()?.to_vec().ok()
}

fn converted<T: Element>(array: &Bound<'_, PyUntypedArray>) -> Result<Vec<T>> {
    let copy = array.call_method1("astype", (numpy::dtype::<T>(array.py()),))?;
    Ok(copy.cast::<PyArray1<T>>().map_err(PyErr::from)?.to_vec().map_err(PyErr::from)?)
}

fn flat<'py>(object: &Bound<'py, PyAny>, what: &str) -> Result<Bound<'py, PyUntypedArray>> {
    let misshapen =
        |found| refusal(Reason::BadArgument, format!("{what} must be a flat array or list, {found}"));
    let array = match object.py().import("numpy")?.call_method1("asarray", (object,)) {
        Err(error) if error.is_instance_of::<PyValueError>(object.py()) => {
            return Err(misshapen("not a ragged one".to_owned()));
        }
        array => array?.cast_into::<PyUntypedArray>().map_err(PyErr::from)?,
    };
    match array.ndim() {
        1 => Ok(array),
        0 => Err(wrong_type(object.as_borrowed(), &format!("{what} as an array or a list")).into()),
        _ => Err(misshapen(format!("not one of shape {}", array.getattr("shape")?))),
    }
}

/// A position for each game, or one that stands for `games` of them. Texts and observations are read under `rules`.
pub(super) fn positions(object: &Bound<'_, PyAny>, rules: &Rules, games: usize) -> Result<Vec<Position>> {
    if observations::are_given(object)? {
        return observations::before_roll(object, rules);
    }
    let is_one = object.is_instance_of::<PyPosition>() || object.is_instance_of::<PyString>();
    each(object, is_one, games, |item| item.extract::<PositionArg>()?.read(rules))
}

/// As [`positions`], if it is a `Situation` or a sequence that begins with one.
pub(super) fn situations(object: &Bound<'_, PyAny>, games: usize) -> Result<Option<Vec<Situation>>> {
    let is_one = object.is_instance_of::<PySituation>();
    if !is_one && !object.get_item(0).is_ok_and(|first| first.is_instance_of::<PySituation>()) {
        return Ok(None);
    }
    let read = |item: &Bound<'_, PyAny>| Ok(item.cast::<PySituation>().map_err(PyErr::from)?.get().0);
    each(object, is_one, games, read).map(Some)
}

/// A roll for each game, or one that stands for `games` of them.
pub(super) fn rolls(object: &Bound<'_, PyAny>, games: usize) -> Result<Vec<Dice>> {
    let is_one = object.is_instance_of::<PyString>()
        || object.get_item(0).is_ok_and(|first| first.extract::<i64>().is_ok());
    each(object, is_one, games, |item| Ok(item.extract::<Roll>()?.0))
}

fn each<T: Clone>(
    object: &Bound<'_, PyAny>,
    is_one: bool,
    games: usize,
    read: impl Fn(&Bound<'_, PyAny>) -> Result<T>,
) -> Result<Vec<T>> {
    if is_one {
        return Ok(vec![read(object)?; games]);
    }
    let items = object.try_iter()?.enumerate();
    items.map(|(index, item)| read(&item?).map_err(|error| in_game(object.py(), index, error))).collect()
}

/// The same exception, with the game's index before its message.
fn in_game(py: Python<'_>, index: usize, error: Raised) -> Raised {
    let error = PyErr::from(error);
    let message = format!("game {index}: {}", error.value(py));
    error.value(py).setattr("args", (message,)).err().unwrap_or(error).into()
}
