//! The bot's analysis of a record, as plain values for the classes of `nard/analysis`.
//!
//! A judged game crosses as its stored text, which Python can cache, and is unpacked only where it is needed.

use std::collections::BTreeMap;

use nard::{RecordedGame, Side};
use nard_bot::{Analysis, Collection, Decision, GameAnalysis, Grade, Performance, PositionKind, Summary};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    action::PyAction,
    bot::{PyBot, advice},
    convert::Text,
    enums::Named,
    error::Result,
    interrupt::interruptible,
    play::PyPlay,
    record::{PyRecord, PyRecordedGame},
    situation::PySituation,
};

type Rated = (usize, f32);
type Summed = ((usize, f32, f32, f32), Rated, Rated, [usize; 3]);
type Periods = Vec<(String, Rated)>;

fn restore(stored: &[String]) -> Result<Analysis> {
    Ok(stored.iter().map(|game| GameAnalysis::restore(game)).collect::<nard::Result<_>>()?)
}

fn rated(part: Performance) -> Rated {
    (part.decisions, part.loss)
}

fn summed(it: &Summary) -> Summed {
    ((it.decisions, it.loss, it.error_rate, it.luck), rated(it.plays), rated(it.cube), it.grades)
}

/// The stored analysis of one game. `progress` is called after each action.
#[pyfunction]
fn _judge(py: Python<'_>, game: &PyRecordedGame, bot: &PyBot, progress: Option<Py<PyAny>>) -> Result<String> {
    let mut reported = Ok(());
    let analysis = interruptible(py, |go_on| {
        bot.bot.analyse_game_while(game.get().parts(), || {
            if let Some(progress) = &progress {
                reported = Python::attach(|py| progress.call0(py).map(drop));
            }
            reported.is_ok() && go_on()
        })
    })??;
    reported?;
    Ok(analysis.store())
}

/// White's summary and Black's.
#[pyfunction]
fn _summaries(stored: Vec<String>) -> Result<[Summed; 2]> {
    let analysis = restore(&stored)?;
    Ok([Side::White, Side::Black].map(|side| summed(&analysis.summary(side))))
}

/// One game's decisions, or only its mistakes; its chances; and its luck.
#[pyfunction]
fn _unpack<'py>(py: Python<'py>, stored: &str, only_mistakes: bool) -> Result<Bound<'py, PyTuple>> {
    let game = GameAnalysis::restore(stored)?;
    let wanted = game.decisions.iter().filter(|decision| !only_mistakes || decision.grade().is_some());
    let decisions = wanted.map(|decision| fields(py, decision)).collect::<PyResult<Vec<_>>>()?;
    Ok((decisions, &game.chances, game.luck).into_pyobject(py)?)
}

/// The JSON that the page's viewer shows.
#[pyfunction]
fn _review(record: &PyRecord, stored: Vec<String>) -> Result<String> {
    Ok(restore(&stored)?.review(record.record.games().iter().map(RecordedGame::parts))?.to_string())
}

/// The performance rating and the error rate of so many decisions.
#[pyfunction]
fn _rates(decisions: usize, loss: f32) -> (f32, f32) {
    let performance = Performance::new(decisions, loss);
    (performance.rating(), performance.error_rate())
}

fn fields<'py>(py: Python<'py>, decision: &Decision) -> PyResult<Bound<'py, PyTuple>> {
    let Decision { turn, side, kind, situation, made, best, plays, loss, cube, is_rated, .. } = *decision;
    let (scoring, candidates) =
        (situation.rules.scoring(), decision.candidates().copied().collect::<Vec<_>>());
    let plays = plays.map(|[made, best]| (PyPlay(made), PyPlay(best)));
    let choice =
        (turn, Named(side), kind.name(), PySituation(situation), PyAction(made), PyAction(best), plays);
    let verdict = (
        loss,
        decision.grade().map(Grade::name),
        PyTuple::new(py, advice::ranking(py, &candidates, scoring)?)?,
        cube.map(|cube| advice::cube(py, &cube, scoring)).transpose()?,
        is_rated,
        decision.position_kind().name(),
    );
    (choice, verdict).into_pyobject(py)
}

/// What `nard.analysis.Collection` holds.
#[pyclass(name = "_Collection", module = "nard._native")]
#[derive(Default)]
struct PyCollection(Collection);

#[pymethods]
impl PyCollection {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn join(&mut self, name: Text, other: Text) {
        self.0.join(&name, &other);
    }

    fn name_of(&self, name: Text) -> String {
        self.0.name_of(&name).to_owned()
    }

    fn fingerprint(&self, record: &PyRecord) -> [u8; 32] {
        self.0.fingerprint(&record.record)
    }

    fn add(&mut self, record: &PyRecord, stored: Vec<String>) -> Result<bool> {
        Ok(self.0.add(&record.record, &restore(&stored)?))
    }

    fn standings(&self) -> Vec<(&str, &str, usize, Summed, [Periods; 3])> {
        let periods = |all: &BTreeMap<String, Performance>| {
            all.iter().map(|(key, it)| (key.clone(), rated(*it))).collect()
        };
        let standings = self.0.standings().iter().map(|it| {
            let kinds = it.kinds.iter().map(|(kind, it)| (kind.name().to_owned(), rated(*it))).collect();
            let parts = [kinds, periods(&it.days), periods(&it.months)];
            (it.name.as_str(), it.game.name(), it.matches, summed(&it.summary), parts)
        });
        standings.collect()
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let grades: Vec<_> = Grade::ALL.iter().map(|grade| (grade.name(), grade.least_loss())).collect();
    module.add("_GRADES", grades)?;
    module.add("_POSITION_KINDS", PositionKind::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>())?;
    module.add_class::<PyCollection>()?;
    module.add_function(wrap_pyfunction!(_judge, module)?)?;
    module.add_function(wrap_pyfunction!(_summaries, module)?)?;
    module.add_function(wrap_pyfunction!(_unpack, module)?)?;
    module.add_function(wrap_pyfunction!(_review, module)?)?;
    module.add_function(wrap_pyfunction!(_rates, module)?)
}
