//! One shard of self-play, for `nard.rl.selfplay`.

use nard_rl::{CANDIDATES, OBSERVATION_SIZE, SelfPlay};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict},
};

use super::arrays::{column, rows};
use crate::{bot::PyBot, convert::Seed, error::Result, interrupt::interruptible, rules::RulesArg};

/// The arrays of the games numbered from `start` up to `stop`.
#[pyfunction]
fn _self_play<'py>(
    py: Python<'py>,
    rules: RulesArg,
    bot: &PyBot,
    seed: Seed,
    start: u64,
    stop: u64,
) -> Result<Bound<'py, PyDict>> {
    let mut data = SelfPlay::default();
    interruptible(py, |go_on| {
        (start..stop).try_for_each(|number| data.add_game_while(&rules.0, seed.0, number, &bot.bot, go_on))
    })??;
    let arrays = [
        ("game", column(py, data.game)),
        ("player", column(py, data.player)),
        ("observation", rows(py, data.observation, OBSERVATION_SIZE)?),
        ("actions", rows(py, data.actions, 4)?),
        ("choice", column(py, data.choice)),
        ("afterstate", rows(py, data.afterstate, OBSERVATION_SIZE)?),
        ("points", column(py, data.points)),
        ("value", column(py, data.value)),
        ("chances", rows(py, data.chances, 6)?),
        ("candidates", rows(py, data.candidates, CANDIDATES)?),
        ("equities", rows(py, data.equities, CANDIDATES)?),
        ("plies", rows(py, data.plies, CANDIDATES)?),
    ];
    Ok(arrays.into_py_dict(py)?)
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_self_play, module)?)
}
