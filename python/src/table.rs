//! `Host` and `Client`: the two ends of an online table. Their plain values are in `nard/_table.py`.

mod client;
mod host;

use nard::{Clock, TableResult, Terms};
use pyo3::{
    call::PyCallArgs,
    prelude::*,
    types::{PyBytes, PySlice, PyString},
};

use crate::{
    convert::{integer_argument, wrong_type},
    enums::Named,
};

integer_argument!(Millis(u64), BadArgument, "a time is from 0 to 2**64 - 1 milliseconds");

type Value<'py> = PyResult<Bound<'py, PyAny>>;

fn value<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> Value<'py> {
    py.import("nard._table")?.call_method1(class, fields)
}

fn clock(py: Python<'_>, clock: Option<Clock>) -> PyResult<Option<Bound<'_, PyAny>>> {
    clock.map(|clock| value(py, "Clock", (clock.delay_ms, clock.reserve_ms))).transpose()
}

fn terms<'py>(py: Python<'py>, terms: &Terms) -> Value<'py> {
    let clock = match terms.turn_clock() {
        Some(clock) => Some(value(py, "TurnClock", (clock.turn_ms, clock.misses))?),
        None => clock(py, terms.clock())?,
    };
    value(py, "Terms", (terms.rotation().to_string(), terms.length(), clock))
}

fn result(py: Python<'_>, result: Option<TableResult>) -> PyResult<Option<Bound<'_, PyAny>>> {
    let Some(TableResult { winner, points, score, ending, actions, bot_actions, .. }) = result else {
        return Ok(None);
    };
    let [score, actions, bot_actions] = [score, actions, bot_actions].map(|[white, black]| (white, black));
    value(py, "TableResult", (winner.map(Named), points, score, Named(ending), actions, bot_actions))
        .map(Some)
}

/// A message as a socket gives it, `str` or `bytes`, for the core to judge. One that is too long is cut to `LIMIT + 1`.
struct Received<const LIMIT: usize>(String);

impl<const LIMIT: usize> FromPyObject<'_, '_> for Received<LIMIT> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if !object.is_instance_of::<PyString>() && !object.is_instance_of::<PyBytes>() {
            return Err(wrong_type(object, "a message as str or bytes"));
        }
        let start = object.get_item(PySlice::new(object.py(), 0, LIMIT as isize + 1, 1))?;
        Ok(Self(match start.cast::<PyBytes>() {
            Ok(bytes) => String::from_utf8_lossy(bytes.as_bytes()).into_owned(),
            Err(_) => start.cast::<PyString>()?.to_string_lossy().into_owned(),
        }))
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_REQUEST_BYTES", nard::MAX_REQUEST_BYTES)?;
    module.add("MAX_UPDATE_BYTES", nard::MAX_UPDATE_BYTES)?;
    module.add_class::<host::PyHost>()?;
    module.add_class::<client::PyClient>()
}
