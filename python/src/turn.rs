//! `Turn`: a roll being played step by step.

use nard::Turn;
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    convert::{Die, Point, Roll},
    error::Result,
    play::{PyPlay, PyRoute, PyStep, step_tuple},
    position::PyPosition,
};

/// A roll being played by clicks, outside any game.
///
/// It offers every step from which a legal play goes on, in any order, and no other.
#[pyclass(name = "Turn", module = "nard")]
pub(crate) struct PyTurn(pub Turn);

#[pymethods]
impl PyTurn {
    #[new]
    fn new(position: &PyPosition, dice: Roll) -> Result<Self> {
        Ok(Self(Turn::new(&position.0, dice.0)?))
    }

    /// The position as the turn began.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.0.position())
    }

    /// The men as they stand now, with the same side still to move.
    #[getter]
    fn board(&self) -> PyPosition {
        PyPosition(self.0.board())
    }

    /// The roll.
    #[getter]
    fn dice(&self) -> Roll {
        Roll(self.0.dice())
    }

    /// The dice not yet used, playable or not, higher first. A double is listed once for each step it still gives.
    #[getter]
    fn dice_left<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.dice_left())
    }

    /// The steps made so far.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        step_tuple(py, self.0.steps())
    }

    /// Whether the steps made are a whole play. True at once if the play is a pass.
    #[getter]
    fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    /// Every step that can be made now, rearmost man first, then higher die first.
    fn legal_steps(&self) -> Vec<PyStep> {
        self.0.legal_steps().map(PyStep).collect()
    }

    /// Everywhere that the man on `origin` can go now, with one die or several, fewest steps first.
    fn routes(&self, origin: Point) -> Result<Vec<PyRoute>> {
        Ok(self.0.routes(origin.0)?.into_iter().map(PyRoute).collect())
    }

    /// Moves the man on `origin` by `die`.
    fn step(&mut self, origin: Point, die: Die) -> Result<PyStep> {
        Ok(PyStep(self.0.step(origin.0, die.0)?))
    }

    /// Takes the man on `origin` to `target` in the fewest steps, as a drag does.
    fn move_man(&mut self, origin: Point, target: Point) -> Result<PyRoute> {
        Ok(PyRoute(self.0.move_man(origin.0, target.0)?))
    }

    /// Takes back the last step, and returns it.
    fn undo(&mut self) -> Result<PyStep> {
        Ok(PyStep(self.0.undo()?))
    }

    /// The play that the steps make, if they are complete.
    fn finish(&self) -> Result<PyPlay> {
        Ok(PyPlay(self.0.finish()?))
    }

    fn __repr__(&self) -> String {
        format!("<Turn {} at {}, dice left {:?}>", self.0.dice(), self.0.board(), self.0.dice_left())
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyTurn>()
}
