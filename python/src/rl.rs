//! Reinforcement learning: `VecEnv`, and the functions of `nard.rl`.

mod afterstates;
mod arrays;
mod batch;
mod encoding;
mod env;
mod expansion;
pub(crate) mod observations;
mod selfplay;

use pyo3::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::PyBatch>()?;
    module.add_class::<env::PyVecEnv>()?;
    afterstates::register(module)?;
    encoding::register(module)?;
    expansion::register(module)?;
    observations::register(module)?;
    selfplay::register(module)
}
