//! `Expansion`: chance nodes.

use nard::Dice;
use nard_rl::{CUBE_BRANCHES, CUBE_OBSERVATION_SIZE, OBSERVATION_SIZE};
use pyo3::{
    prelude::*,
    types::{PyTuple, PyType},
};

use super::{arrays, observations};
use crate::{error::Result, rules::RulesArg, series::RotationArg};

/// NumPy arrays with a row for every play of every roll of each position. The rolls are those of `nard.rl.ROLLS`.
///
/// An observation with the cube has 42 branches instead of 21: the viewer's rolls, and then his opponent's, whose weights
/// are negative. A decision about the cube is the first branch of its chooser's half.
#[pyclass(name = "Expansion", module = "nard", frozen, get_all)]
struct PyExpansion {
    /// uint8, (rows, 252 or 264): the observation of the result, seen by the chooser's opponent. It can be expanded again.
    features: Py<PyAny>,
    /// int64: roll `r` of position `i` has the rows from `offsets[21 * i + r]` up to the next offset.
    offsets: Py<PyAny>,
    /// float32: what the chooser wins, if the episode ends there.
    reward: Py<PyAny>,
    /// bool: whether the episode ends there.
    terminated: Py<PyAny>,
    /// float64, (positions, 21 or 42): the chance of each roll. A finished position has no rows, and weights of 0.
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
        let has_cube = self.weights.bind(py).getattr("shape")?.get_item(-1)?.eq(CUBE_BRANCHES)?;
        let expectation = if has_cube { nard_rl::expectation_with_cube } else { nard_rl::expectation };
        Ok(arrays::column(py, expectation(&arrays::reals(scores, "scores")?, &offsets, &weights)?))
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
/// `positions` are `Position`s, their texts, or an array of observations. Observations need their `rules`. One with
/// the cube is expanded by whatever is due in it: a roll, the opening throw, or a decision about the cube.
#[pyfunction]
#[pyo3(signature = (positions, rules = None))]
fn expand(positions: &Bound<'_, PyAny>, rules: Option<&Bound<'_, PyAny>>) -> Result<PyExpansion> {
    let py = positions.py();
    let (expansion, width, branches) =
        if observations::are_given(positions)? && observations::have_cube(positions)? {
            let rotation = rules.ok_or_else(observations::rules_missing)?.extract::<RotationArg>()?.0;
            let (rows, _) = observations::rows(positions)?;
            (py.detach(|| nard_rl::expand_with_cube(&rows, &rotation))?, CUBE_OBSERVATION_SIZE, CUBE_BRANCHES)
        } else {
            let rules = rules.map(|rules| rules.extract::<RulesArg>()).transpose()?;
            let scoring = rules.as_ref().map(|rules| rules.0).unwrap_or_default();
            let positions = observations::positions(positions, rules)?;
            let mut expansion = py.detach(|| nard_rl::expand(&positions))?;
            expansion.afterstates = expansion.afterstates.scored_by(&scoring);
            (expansion, OBSERVATION_SIZE, Dice::ALL.len())
        };
    let all = expansion.afterstates;
    Ok(PyExpansion {
        features: arrays::rows(py, all.features, width)?,
        offsets: arrays::column(py, all.offsets),
        reward: arrays::column(py, all.reward),
        terminated: arrays::column(py, all.terminated),
        weights: arrays::rows(py, expansion.weights, branches)?,
    })
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("ROLLS", PyTuple::new(module.py(), Dice::ALL.map(|dice| (dice.first(), dice.second())))?)?;
    module.add_class::<PyExpansion>()?;
    module.add_function(wrap_pyfunction!(expand, module)?)
}
