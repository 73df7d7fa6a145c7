//! `nard._native`, the compiled part of the Python package. It translates, and decides nothing.
//!
//! The doc comments of classes and methods are their Python docstrings.

// `multiple-pymethods` expands to code that names systems newer than our compiler.
#![allow(unexpected_cfgs)]

mod action;
mod analysis;
mod bot;
mod convert;
mod enums;
mod error;
mod game;
mod interrupt;
mod outcome;
mod pickling;
mod play;
mod play_list;
mod position;
mod record;
mod rl;
mod rules;
mod series;
mod situation;
mod turn;

use pyo3::prelude::*;

/// The compiled part of nard. Import its names from the package itself.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    enums::register(module)?;
    action::register(module)?;
    analysis::register(module)?;
    bot::register(module)?;
    game::register(module)?;
    outcome::register(module)?;
    play::register(module)?;
    position::register(module)?;
    rl::register(module)?;
    record::register(module)?;
    rules::register(module)?;
    series::register(module)?;
    situation::register(module)?;
    turn::register(module)?;
    // The package lists what is public.
    module.delattr("__all__")
}
