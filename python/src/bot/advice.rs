//! A bot's answers, as the data classes of `nard/_advice.py`.

use nard::{Position, Scoring};
use nard_bot::{Chances, CubeAdvice, Ranked, Rollout};
use numpy::PyArray1;
use pyo3::{call::PyCallArgs, prelude::*, sync::PyOnceLock, types::PyTuple};

use crate::play::PyPlay;

pub(super) fn make<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> PyResult<Py<PyAny>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    MODULE
        .get_or_try_init(py, || py.import("nard._advice").map(Bound::unbind))?
        .call_method1(py, class, fields)
}

fn fields(c: &Chances, scoring: Scoring) -> [f32; 8] {
    let (win, lose, draw, equity) = (c.win(), c.lose(), c.draw(), c.equity(scoring));
    [win, c.win_gammon(), c.win_backgammon(), lose, c.lose_gammon(), c.lose_backgammon(), draw, equity]
}

pub(crate) fn chances(py: Python<'_>, chances: &Chances, scoring: Scoring) -> PyResult<Py<PyAny>> {
    make(py, "Chances", PyTuple::new(py, fields(chances, scoring))?)
}

pub(super) fn chances_array(
    py: Python<'_>,
    chances: &[Chances],
    positions: &[Position],
) -> PyResult<Py<PyAny>> {
    let rows =
        chances.iter().zip(positions).flat_map(|(chances, position)| fields(chances, position.scoring()));
    make(py, "as_records", (PyArray1::from_iter(py, rows),))
}

pub(crate) fn ranking(py: Python<'_>, ranked: &[Ranked], scoring: Scoring) -> PyResult<Vec<Py<PyAny>>> {
    let one = |r: &Ranked| {
        make(
            py,
            "Ranked",
            (PyPlay(r.play), r.equity, r.win, chances(py, &r.chances, scoring)?, r.plies, r.cubeful, r.loss),
        )
    };
    ranked.iter().map(one).collect()
}

pub(crate) fn cube(py: Python<'_>, advice: &CubeAdvice, scoring: Scoring) -> PyResult<Py<PyAny>> {
    let CubeAdvice { should_double, should_take, should_beaver, no_double, double_take, double_drop, .. } =
        *advice;
    let chances = chances(py, &advice.chances, scoring)?;
    make(
        py,
        "CubeAdvice",
        (should_double, should_take, should_beaver, no_double, double_take, double_drop, chances),
    )
}

pub(crate) fn rollout(py: Python<'_>, rollout: &Rollout, scoring: Scoring) -> PyResult<Py<PyAny>> {
    make(
        py,
        "Rollout",
        (rollout.equity, rollout.interval, chances(py, &rollout.chances, scoring)?, rollout.trials),
    )
}
