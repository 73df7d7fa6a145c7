//! `Expansion`: chance nodes.

use nard::Dice;
use nard_rl::OBSERVATION_SIZE;
use pyo3::{
    prelude::*,
    types::{PyTuple, PyType},
};

use super::{arrays, observations};
use crate::{error::Result, rules::RulesArg};

/// NumPy arrays with a row for every play of every roll of each position. The rolls are those of `nard.rl.ROLLS`.
#[pyclass(name = "Expansion", module = "nard", frozen, get_all)]
struct PyExpansion {
    /// uint8, (rows, 252): `encode(play.result)`, seen by the chooser's opponent. It can be expanded again.
    features: Py<PyAny>,
    /// int64: roll `r` of position `i` has the rows from `offsets[21 * i + r]` up to the next offset.
    offsets: Py<PyAny>,
    /// float32: the points that the chooser wins by the play.
    reward: Py<PyAny>,
    /// bool: whether the play wins or draws the game.
    terminated: Py<PyAny>,
    /// float64, (positions, 21): the chance of each roll. A finished position has no rows, and weights of 0.
    weights: Py<PyAny>,
}

#[pymethods]
impl PyExpansion {
    #[new]
    fn new(
        features: Py<PyAny>,
        offsets: Py<PyAny>,
        reward: Py<PyAny>,
        terminated: Py<PyAny>,
        weights: Py<PyAny>,
    ) -> Self {
        Self { features, offsets, reward, terminated, weights }
    }

    /// What each position is worth to its mover: the best of `scores` for each roll, weighted by its chance.
    ///
    /// `scores` has what each row is worth to its chooser. A finished position gets 0.
    fn expectation(&self, py: Python<'_>, scores: &Bound<'_, PyAny>) -> Result<Py<PyAny>> {
        let offsets = arrays::integers(self.offsets.bind(py), "offsets")?;
        let weights = arrays::reals(&self.weights.bind(py).call_method0("ravel")?, "weights")?;
        Ok(arrays::column(py, nard_rl::expectation(&arrays::reals(scores, "scores")?, &offsets, &weights)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let arrays = [&self.features, &self.offsets, &self.reward, &self.terminated, &self.weights];
        Ok((py.get_type::<Self>(), PyTuple::new(py, arrays)?))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (rows, positions) = (self.reward.bind(py).len()?, self.weights.bind(py).len()?);
        Ok(format!("<Expansion: {rows} plays in {positions} positions>"))
    }
}

/// Every play of every roll of each position.
///
/// `positions` are `Position`s, their texts, or an array of observations. Observations need their `rules`.
#[pyfunction]
#[pyo3(signature = (positions, rules = None))]
fn expand(positions: &Bound<'_, PyAny>, rules: Option<RulesArg>) -> Result<PyExpansion> {
    let (py, positions) = (positions.py(), observations::positions(positions, rules)?);
    let expansion = py.detach(|| nard_rl::expand(&positions))?;
    let all = expansion.afterstates;
    Ok(PyExpansion {
        features: arrays::rows(py, all.features, OBSERVATION_SIZE)?,
        offsets: arrays::column(py, all.offsets),
        reward: arrays::column(py, all.reward),
        terminated: arrays::column(py, all.terminated),
        weights: arrays::rows(py, expansion.weights, Dice::ALL.len())?,
    })
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("ROLLS", PyTuple::new(module.py(), Dice::ALL.map(|dice| (dice.first(), dice.second())))?)?;
    module.add_class::<PyExpansion>()?;
    module.add_function(wrap_pyfunction!(expand, module)?)
}
