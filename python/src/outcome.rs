//! `Outcome`, `Cube` and `Score`: what a game is played for, and what it was worth.

use nard::{Cube, Ending, Outcome, Score, Side};
use pyo3::prelude::*;

use crate::{convert::shown, enums::Named};

/// The result of a finished game. `str()` gives "white wins 2 points" or "drawn".
#[pyclass(name = "Outcome", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyOutcome(pub Outcome);

#[pymethods]
impl PyOutcome {
    /// The side that won, or None for a draw.
    #[getter]
    fn winner(&self) -> Option<Named<Side>> {
        self.0.winner.map(Named)
    }

    /// What the winner scores. A game's outcome includes the cube; a position knows of none.
    #[getter]
    fn points(&self) -> u32 {
        self.0.points
    }

    /// How the game ended.
    #[getter]
    fn ending(&self) -> Named<Ending> {
        Named(self.0.ending)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let Outcome { winner, points, ending, .. } = self.0;
        format!("Outcome(winner={}, points={points}, ending='{ending}')", shown(winner))
    }
}

/// The doubling cube.
#[pyclass(name = "Cube", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyCube(pub Cube);

#[pymethods]
impl PyCube {
    /// What the game's points are multiplied by.
    #[getter]
    fn value(&self) -> u32 {
        self.0.value
    }

    /// The side that alone may double next, or None while the cube is in the middle.
    #[getter]
    fn owner(&self) -> Option<Named<Side>> {
        self.0.owner.map(Named)
    }

    fn __repr__(&self) -> String {
        format!("Cube(value={}, owner={})", self.0.value, shown(self.0.owner))
    }
}

/// The state of a match between games.
#[pyclass(name = "Score", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyScore(pub Score);

#[pymethods]
impl PyScore {
    /// The points that win the match, or 0 for money play, which has no end.
    #[getter]
    fn length(&self) -> u32 {
        self.0.length
    }

    /// White's points.
    #[getter]
    fn white(&self) -> u32 {
        self.0.white
    }

    /// Black's points.
    #[getter]
    fn black(&self) -> u32 {
        self.0.black
    }

    /// Whether the game played at this score is the Crawford game.
    #[getter]
    fn crawford(&self) -> bool {
        self.0.crawford
    }

    /// Whether play is for money, with no end set.
    #[getter]
    fn is_money(&self) -> bool {
        self.0.is_money()
    }

    /// The side that has reached the match's length, or None.
    #[getter]
    fn winner(&self) -> Option<Named<Side>> {
        self.0.winner().map(Named)
    }

    /// The points of `side`.
    fn points(&self, side: Named<Side>) -> u32 {
        self.0.points(side.0)
    }

    fn __repr__(&self) -> String {
        let Score { length, white, black, crawford } = self.0;
        let crawford = if crawford { "True" } else { "False" };
        format!("Score(length={length}, white={white}, black={black}, crawford={crawford})")
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyOutcome>()?;
    module.add_class::<PyCube>()?;
    module.add_class::<PyScore>()
}
