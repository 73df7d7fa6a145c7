//! `Afterstates`.

use nard_rl::{Afterstates, OBSERVATION_SIZE};
use pyo3::{
    prelude::*,
    types::{PyTuple, PyType},
};

use super::{arrays, observations};
use crate::{error::Result, rules::RulesArg};

/// NumPy arrays with one row for each legal play of each game, in the order of `Position.legal_plays`.
#[pyclass(name = "Afterstates", module = "nard", frozen, get_all)]
pub(super) struct PyAfterstates {
    /// uint8, (rows, 252): `encode(play.result)`, which is seen by the chooser's opponent.
    features: Py<PyAny>,
    /// int64, one longer than the batch: game `i` has the rows from `offsets[i]` up to `offsets[i + 1]`.
    offsets: Py<PyAny>,
    /// float32: the points that the chooser wins by the play.
    reward: Py<PyAny>,
    /// bool: whether the play wins or draws the game.
    terminated: Py<PyAny>,
}

impl PyAfterstates {
    pub fn of(py: Python<'_>, all: Afterstates) -> PyResult<Self> {
        Ok(Self {
            features: arrays::rows(py, all.features, OBSERVATION_SIZE)?,
            offsets: arrays::column(py, all.offsets),
            reward: arrays::column(py, all.reward),
            terminated: arrays::column(py, all.terminated),
        })
    }
}

#[pymethods]
impl PyAfterstates {
    #[new]
    fn new(features: Py<PyAny>, offsets: Py<PyAny>, reward: Py<PyAny>, terminated: Py<PyAny>) -> Self {
        Self { features, offsets, reward, terminated }
    }

    /// For each game, the choice whose row has the highest of `scores`. A tie goes to the first.
    fn argmax(&self, py: Python<'_>, scores: &Bound<'_, PyAny>) -> Result<Py<PyAny>> {
        let offsets = arrays::integers(self.offsets.bind(py), "offsets")?;
        Ok(arrays::column(py, nard_rl::argmax(&arrays::reals(scores, "scores")?, &offsets)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let arrays = [&self.features, &self.offsets, &self.reward, &self.terminated];
        Ok((py.get_type::<Self>(), PyTuple::new(py, arrays)?))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (rows, bounds) = (self.reward.bind(py).len()?, self.offsets.bind(py).len()?);
        Ok(format!("<Afterstates: {rows} plays in {} games>", bounds.saturating_sub(1)))
    }
}

/// The afterstates of each position with its roll, or with one roll for all.
///
/// A pass has one row, and a finished position none. `rules` serve to read positions given as text or as observations.
#[pyfunction]
#[pyo3(
    signature = (positions, dice, rules = None),
    text_signature = "(positions, dice, rules='long-nardy')"
)]
fn afterstates(
    positions: &Bound<'_, PyAny>,
    dice: &Bound<'_, PyAny>,
    rules: Option<RulesArg>,
) -> Result<PyAfterstates> {
    let (py, positions) = (positions.py(), observations::positions(positions, rules)?);
    let dice = arrays::rolls(dice, positions.len())?;
    Ok(PyAfterstates::of(py, py.detach(|| nard_rl::afterstates(&positions, &dice))?)?)
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyAfterstates>()?;
    module.add_function(wrap_pyfunction!(afterstates, module)?)
}
