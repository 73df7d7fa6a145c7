//! One shard of self-play, for `nard.rl.selfplay`.

use nard_bot::{Bot, Level};
use nard_rl::{OBSERVATION_SIZE, SelfPlay};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict},
};

use super::arrays::{column, rows};
use crate::{
    bot::PyBot, convert::Seed, enums::Named, error::Result, interrupt::interruptible, rules::RulesArg,
};

/// The arrays of the games numbered from `start` up to `stop`.
#[pyfunction]
#[pyo3(signature = (rules, level, seed, start, stop, bot = None))]
fn _self_play<'py>(
    py: Python<'py>,
    rules: RulesArg,
    level: Named<Level>,
    seed: Seed,
    start: u64,
    stop: u64,
    bot: Option<&PyBot>,
) -> Result<Bound<'py, PyDict>> {
    let player = bot.map_or_else(|| Bot::new(level.0, 0), |bot| bot.bot.clone());
    let data = interruptible(py, |go_on| -> nard::Result<_> {
        let mut data = SelfPlay::default();
        for number in start..stop {
            // A weak bot's mistakes depend on its seed and the position. Each game gets its own seed, so that
            // games do not repeat the same mistakes.
            let bot = player.clone().with_seed(seed.0.rotate_left(32) ^ number);
            data.add_game(&rules.0, seed.0, number, |position, dice| match go_on() {
                true => bot.choose(position, dice),
                false => Err(nard::Error::new(nard::Reason::System, "interrupted")),
            })?;
        }
        Ok(data)
    })??;
    let arrays = [
        ("game", column(py, data.game)),
        ("player", column(py, data.player)),
        ("observation", rows(py, data.observation, OBSERVATION_SIZE)?),
        ("actions", rows(py, data.actions, 4)?),
        ("choice", column(py, data.choice)),
        ("afterstate", rows(py, data.afterstate, OBSERVATION_SIZE)?),
        ("points", column(py, data.points)),
    ];
    Ok(arrays.into_py_dict(py)?)
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(_self_play, module)?)
}
