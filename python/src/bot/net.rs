//! `Net`, `Trainer`, and the trainer's way of locking and writing files, which the `nard` command uses too.

use std::path::PathBuf;

use nard::{Error, Reason};
use nard_bot::{FileWriter, Net, Trainer};
use pyo3::prelude::*;

use super::Many;
use crate::{
    convert::{Count, Seed},
    error::Result,
    interrupt::interruptible,
    rules::{PyRules, RulesArg},
};

/// The trained weights that judge the positions of one game. `Net(data)` reads the bytes of a net file, and
/// `bytes(net)` gives them back.
#[pyclass(name = "Net", module = "nard", frozen)]
pub(crate) struct PyNet(pub Net);

#[pymethods]
impl PyNet {
    #[new]
    fn new(data: &[u8]) -> Result<Self> {
        Ok(Self(Net::from_bytes(data)?))
    }

    /// Reads a net file. One that is damaged is refused with the cause.
    #[staticmethod]
    fn load(path: PathBuf) -> Result<Self> {
        Ok(Self(Net::load(path)?))
    }

    /// The strongest built-in net for the rules, which the levels from advanced up use. It may be deep.
    #[staticmethod]
    fn strongest(rules: RulesArg) -> Result<Self> {
        Ok(Self(Net::strongest(rules.0)?))
    }

    /// Whether it is a deep net.
    #[getter]
    fn is_deep(&self) -> bool {
        self.0.is_deep()
    }

    /// The built-in small net nearest to the rules.
    #[staticmethod]
    fn built_in(rules: RulesArg) -> Self {
        Self(Net::built_in(rules.0))
    }

    /// The rules that it was trained for.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules())
    }

    /// How many games it learned from.
    #[getter]
    fn games(&self) -> u64 {
        self.0.games()
    }

    /// Raises an error unless the net is for the game that the rules are of. Their options may differ.
    fn check(&self, rules: RulesArg) -> Result<()> {
        Ok(self.0.check(rules.0)?)
    }

    fn __bytes__(&self) -> &[u8] {
        self.0.as_bytes()
    }

    fn __getnewargs__(&self) -> (&[u8],) {
        (self.0.as_bytes(),)
    }

    fn __repr__(&self) -> String {
        format!("<Net for {}, {} games>", self.0.rules(), self.0.games())
    }
}

/// Teaches a net any rules by self-play, on `threads` threads; 0 is one for each core.
///
/// It goes on from the net `start`, if one is given. `wide` doubles the net's first layer, and `phases` gives each phase
/// of the game its own last layers. With `deep`, or a deep `start`, the small net stays as it is, and new layers learn to
/// correct it.
///
/// The same rules, seed and games give the same net on any number of threads, however often it is resumed.
///
/// A file that a trainer has saved to is refused to every other trainer, in any process, until the first is
/// deleted or has saved it with all its games played. Within a process, `resume` takes a file over.
#[pyclass(name = "Trainer", module = "nard")]
struct PyTrainer(Trainer);

#[pymethods]
impl PyTrainer {
    #[new]
    #[pyo3(
        signature = (rules, games, seed = Seed(0), *, threads = Count(0), start = None, wide = false, phases = false, deep = false),
        text_signature = "(rules, games, seed=0, *, threads=0, start=None, wide=False, phases=False, deep=False)"
    )]
    #[allow(clippy::too_many_arguments)]
    fn new(
        rules: RulesArg,
        games: Many,
        seed: Seed,
        threads: Count,
        start: Option<&PyNet>,
        wide: bool,
        phases: bool,
        deep: bool,
    ) -> Result<Self> {
        let mut trainer = Trainer::new(rules.0, games.0, seed.0, threads.0 as usize)?;
        let refuse = |cause| Err(Error::new(Reason::BadArgument, cause).into());
        match start {
            Some(net) if (deep || net.0.is_deep()) && (wide || phases) => {
                return refuse(
                    "a deep net keeps its small net as it is, so it cannot be widened or given phases",
                );
            }
            Some(net) if deep => trainer.start_deep_from(&net.0)?,
            Some(net) => trainer.start_from(&net.0)?,
            None if deep => return refuse("a deep net needs a trained net to start from"),
            None => {}
        }
        if wide {
            trainer.widen();
        }
        if phases {
            trainer.split_by_phase();
        }
        Ok(Self(trainer))
    }

    /// Plays and learns for a round of 128 games. Ctrl-C leaves no round half done.
    fn advance(&mut self, py: Python<'_>) -> Result<()> {
        Ok(interruptible(py, |go_on| self.0.advance_while(go_on))??)
    }

    /// Whether all the games have been played.
    #[getter]
    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// The games played so far.
    #[getter]
    fn games(&self) -> u64 {
        self.0.games()
    }

    /// How far the net's recent outputs were from their targets, as a root mean square.
    #[getter]
    fn error(&self) -> f64 {
        self.0.error()
    }

    /// The net as it is now.
    fn net(&self) -> PyNet {
        PyNet(self.0.net())
    }

    /// Writes the net as it is now. A crash leaves either the old file or the new one.
    fn save_net(&self, path: PathBuf) -> Result<()> {
        Ok(self.0.save_net(path)?)
    }

    /// Writes all that `resume` needs. A crash leaves either the old file or the new one.
    fn save_checkpoint(&mut self, py: Python<'_>, path: PathBuf) -> Result<()> {
        Ok(py.detach(|| self.0.save_checkpoint(path))?)
    }

    /// Goes on from a checkpoint of the same training. The number of games to reach may differ.
    fn resume(&mut self, py: Python<'_>, path: PathBuf) -> Result<()> {
        Ok(py.detach(|| self.0.resume(path))?)
    }

    /// Whether the training began from `net`, or gave it when it last finished.
    fn _goes_on_from(&self, net: &PyNet) -> bool {
        self.0.goes_on_from(&net.0)
    }

    /// Keeps other trainers from a file before this one has saved to it.
    fn _reserve(&self, path: PathBuf) -> Result<()> {
        Ok(self.0.reserve(&path)?)
    }
}

/// Keeps other runs from a file until the end of a `with` block.
#[pyclass(name = "_Reservation", module = "nard._native")]
struct PyReservation(Option<FileWriter>);

#[pymethods]
impl PyReservation {
    #[new]
    fn new(path: PathBuf) -> Result<Self> {
        let writer = FileWriter::default();
        writer.reserve(&path)?;
        Ok(Self(Some(writer)))
    }

    fn __enter__(&self) {}

    #[pyo3(signature = (*_exception))]
    fn __exit__(&mut self, _exception: &Bound<'_, PyAny>) {
        self.0 = None;
    }
}

/// Replaces a file whole or not at all.
#[pyfunction]
fn _replace_file(py: Python<'_>, path: PathBuf, content: &[u8]) -> Result<()> {
    Ok(py.detach(|| nard_bot::replace_file(&path, content))?)
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_replace_file, module)?)?;
    module.add_class::<PyNet>()?;
    module.add_class::<PyReservation>()?;
    module.add_class::<PyTrainer>()
}
