//! `nard._native`, the compiled part of the Python package. It translates, and decides nothing.
//!
//! The doc comments of classes and methods are their Python docstrings.

// `multiple-pymethods` expands to `cfg` tests for operating systems that our oldest compiler does not know.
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
mod session;
mod situation;
mod table;
mod taps;
mod turn;
mod words;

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
    session::register(module)?;
    situation::register(module)?;
    table::register(module)?;
    turn::register(module)?;
    words::register(module)?;
    // pyo3 lists every name in `__all__`, but the public ones are chosen in `nard/__init__.py`.
    module.delattr("__all__")
}
