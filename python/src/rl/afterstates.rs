//! `Afterstates`.

use nard::Reason;
use nard_rl::{Afterstates, CUBE_OBSERVATION_SIZE, OBSERVATION_SIZE};
use pyo3::{
    prelude::*,
    types::{PyTuple, PyType},
};

use super::{arrays, observations};
use crate::{
    error::{Result, refusal},
    rules::RulesArg,
    series::RotationArg,
};

/// NumPy arrays with one row for each legal play of each game, in the order of `Position.legal_plays`, or for each of
/// its legal actions with the cube.
#[pyclass(name = "Afterstates", module = "nard", frozen, get_all)]
pub(super) struct PyAfterstates {
    /// uint8, (rows, 252 or 264): the observation of the result, which is always seen by the chooser's opponent.
    features: Py<PyAny>,
    /// int64, one longer than the batch: game `i` has the rows from `offsets[i]` up to `offsets[i + 1]`.
    offsets: Py<PyAny>,
    /// float32: what the chooser wins, if the episode ends there.
    reward: Py<PyAny>,
    /// bool: whether the episode ends there.
    terminated: Py<PyAny>,
}

impl PyAfterstates {
    pub fn of(py: Python<'_>, all: Afterstates, width: usize) -> PyResult<Self> {
        Ok(Self {
            features: arrays::rows(py, all.features, width)?,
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
///
/// `Situation`s need no `dice`, and give observations with the cube. One that has no dice has a row for each legal action
/// with the cube. There `rules` may be a rotation, which says what game of a match comes next.
#[pyfunction]
#[pyo3(
    signature = (positions, dice = None, rules = None),
    text_signature = "(positions, dice=None, rules='long-nardy')"
)]
fn afterstates(
    positions: &Bound<'_, PyAny>,
    dice: Option<&Bound<'_, PyAny>>,
    rules: Option<&Bound<'_, PyAny>>,
) -> Result<PyAfterstates> {
    let py = positions.py();
    match (arrays::situations(positions, 1)?, dice) {
        (Some(situations), None) => {
            let rotation =
                rules.map(|rules| rules.extract::<RotationArg>()).transpose()?.map(|rules| rules.0);
            let all = py.detach(|| nard_rl::afterstates_with_cube(&situations, rotation.as_ref()))?;
            Ok(PyAfterstates::of(py, all, CUBE_OBSERVATION_SIZE)?)
        }
        (None, Some(dice)) => {
            let rules = rules.map(|rules| rules.extract::<RulesArg>()).transpose()?;
            let scoring = rules.as_ref().map(|rules| rules.0).unwrap_or_default();
            let positions = observations::positions(positions, rules)?;
            let dice = arrays::rolls(dice, positions.len())?;
            let all = py.detach(|| nard_rl::afterstates(&positions, &dice))?;
            Ok(PyAfterstates::of(py, all.scored_by(&scoring), OBSERVATION_SIZE)?)
        }
        _ => Err(refusal(
            Reason::BadArgument,
            "give positions with their dice, or Situations, which have their own",
        )),
    }
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyAfterstates>()?;
    module.add_function(wrap_pyfunction!(afterstates, module)?)
}
