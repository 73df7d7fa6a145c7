//! The bot's analysis of a record, as plain values for the classes of `nard/analysis`.

use nard::Side;
use nard_bot::{Decision, Grade, Performance};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    action::PyAction,
    bot::{PyBot, advice},
    enums::Named,
    error::Result,
    interrupt::interruptible,
    play::PyPlay,
    record::PyRecord,
    situation::PySituation,
};

/// The level's name, each side's summary, and each game's decisions, chances and luck.
#[pyfunction]
fn _analyse<'py>(
    py: Python<'py>,
    record: &PyRecord,
    bot: &PyBot,
    progress: Option<Py<PyAny>>,
) -> Result<Bound<'py, PyTuple>> {
    let bot = &bot.bot;
    let mut reported = Ok(());
    let analysis = interruptible(py, |go_on| {
        bot.analyse_while(&record.record, |done, total| {
            if let Some(progress) = &progress {
                reported = Python::attach(|py| progress.call1(py, (done, total)).map(drop));
            }
            reported.is_ok() && go_on()
        })
    })??;
    reported?;
    let rated = |part: Performance| (part.decisions, part.loss);
    let summaries = [Side::White, Side::Black]
        .map(|side| analysis.summary(side))
        .map(|it| ((it.decisions, it.loss, it.error_rate, it.luck), rated(it.plays), rated(it.cube)));
    let games = analysis.games.iter().map(|game| {
        let decisions: PyResult<Vec<_>> =
            game.decisions.iter().map(|decision| fields(py, decision)).collect();
        Ok((decisions?, &game.chances, game.luck))
    });
    Ok((bot.level().name(), summaries, games.collect::<PyResult<Vec<_>>>()?).into_pyobject(py)?)
}

fn fields<'py>(py: Python<'py>, decision: &Decision) -> PyResult<Bound<'py, PyTuple>> {
    let Decision { turn, side, kind, situation, made, best, plays, loss, cube, is_rated, .. } = *decision;
    let (scoring, candidates) =
        (situation.rules.scoring(), decision.candidates().copied().collect::<Vec<_>>());
    let plays = plays.map(|[made, best]| (PyPlay(made), PyPlay(best)));
    let grade = decision.grade().map(Grade::name);
    (
        turn,
        Named(side),
        kind.name(),
        PySituation(situation),
        PyAction(made),
        PyAction(best),
        plays,
        loss,
        grade,
        PyTuple::new(py, advice::ranking(py, &candidates, scoring)?)?,
        cube.map(|cube| advice::cube(py, &cube, scoring)).transpose()?,
        is_rated,
    )
        .into_pyobject(py)
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let grades: Vec<_> = Grade::ALL.iter().map(|grade| (grade.name(), grade.least_loss())).collect();
    module.add("_GRADES", grades)?;
    module.add_function(wrap_pyfunction!(_analyse, module)?)
}
