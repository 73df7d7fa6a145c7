//! `Step`, `Route` and `Play`: the ways in which men move.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use nard::{Play, Route, Step};
use pyo3::{prelude::*, types::PyTuple};

use crate::position::PyPosition;

pub(crate) fn step_tuple<'py>(py: Python<'py>, steps: &[Step]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, steps.iter().copied().map(PyStep))
}

/// One man moved by one die, in the mover's numbering, with all that a game needs to animate it.
#[pyclass(name = "Step", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyStep(pub Step);

#[pymethods]
impl PyStep {
    /// The point that the man leaves: 25 when he enters from the bar.
    #[getter]
    fn origin(&self) -> u8 {
        self.0.origin()
    }

    /// The die used.
    #[getter]
    fn die(&self) -> u8 {
        self.0.die()
    }

    /// The point that he lands on: 0 when he is borne off.
    #[getter]
    fn target(&self) -> u8 {
        self.0.target()
    }

    /// Whether he sends the enemy man on the target to the bar.
    #[getter]
    fn hits(&self) -> bool {
        self.0.hits()
    }

    /// Whether he pins the enemy man on the target.
    #[getter]
    fn pins(&self) -> bool {
        self.0.pins()
    }

    /// Whether his leaving frees the enemy man on the origin.
    #[getter]
    fn frees(&self) -> bool {
        self.0.frees()
    }

    /// Whether he is borne off.
    #[getter]
    fn bears_off(&self) -> bool {
        self.0.bears_off()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Step {} with a {}>", self.0, self.0.die())
    }
}

/// The steps that take one man to a point.
#[pyclass(name = "Route", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyRoute(pub Route);

#[pymethods]
impl PyRoute {
    /// The steps, in order.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        step_tuple(py, self.0.steps())
    }

    /// Where the man starts.
    #[getter]
    fn origin(&self) -> u8 {
        self.0.origin()
    }

    /// Where he stops: 0 if he is borne off.
    #[getter]
    fn target(&self) -> u8 {
        self.0.target()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Route {}>", self.0)
    }
}

/// A legal way to play a roll. `str()` writes it, as "24/18 13/8" or "pass".
///
/// Plays that give the same position are equal, whatever their steps.
// Python cannot change one. It is not `frozen`, so that `play_list` can reuse an object that nobody else holds.
#[pyclass(name = "Play", module = "nard", eq)]
#[derive(PartialEq)]
pub(crate) struct PyPlay(pub Play);

#[pymethods]
impl PyPlay {
    /// The steps, in an order in which they can be made; none for a pass.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        step_tuple(py, self.0.steps())
    }

    /// The position after the play, with the other side to move.
    #[getter]
    fn result(&self) -> PyPosition {
        PyPosition(self.0.result())
    }

    /// Whether nothing moves.
    #[getter]
    fn is_pass(&self) -> bool {
        self.0.is_pass()
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Play {}>", self.0)
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyStep>()?;
    module.add_class::<PyRoute>()?;
    module.add_class::<PyPlay>()?;
    module.add("MAX_PLAYS", nard::MAX_PLAYS)
}
