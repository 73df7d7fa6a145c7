//! The compiled half of `nard.Session`. Its values cross as JSON, which `nard/_session.py` reads.

use nard::{
    MAX_SAVE_BYTES, MAX_UPDATE_BYTES, Reason,
    session::{Session, Setup},
};
use pyo3::prelude::*;

use crate::{
    bot::PyBot,
    convert::{Save, text_within},
    error::{Result, refusal},
    game::PyGame,
    interrupt::interruptible,
    series::PyMatch,
    words::PyWords,
};

/// A session whose values are JSON.
#[pyclass(name = "_Session", module = "nard._native")]
pub(crate) struct PySession(Session);

fn json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| refusal(Reason::System, error.to_string()))
}

#[pymethods]
impl PySession {
    #[new]
    fn new(setup: &Bound<'_, PyAny>) -> Result<Self> {
        let setup = text_within(setup.as_borrowed(), "a set-up as JSON", 2 * MAX_SAVE_BYTES)?;
        Ok(Self(Session::new(Setup::from_json(&setup)?)?))
    }

    #[staticmethod]
    fn load(py: Python<'_>, save: Save) -> Result<Self> {
        Ok(Self(py.detach(|| Session::load(&save.0))?))
    }

    fn save(&self) -> Result<String> {
        Ok(self.0.save()?)
    }

    fn send(&mut self, command: &Bound<'_, PyAny>) -> Result<String> {
        json(&self.0.send(&text_within(command.as_borrowed(), "a command as str", 2 * MAX_UPDATE_BYTES)?)?)
    }

    fn follow(&mut self, game: &PyGame) -> Result<String> {
        json(&self.0.follow(&game.0)?)
    }

    fn settle(&mut self, py: Python<'_>) -> Result<String> {
        json(&interruptible(py, |goes_on| nard_bot::settle_while(&mut self.0, goes_on))??)
    }

    /// The command that answers the session's question, if it has one.
    fn respond(&self, py: Python<'_>, bot: Option<&PyBot>) -> Result<Option<String>> {
        let Some(question) = self.0.question() else { return Ok(None) };
        let command = match bot {
            Some(bot) => bot.think(py, |bot| bot.respond(&question))?,
            None => py.detach(|| nard_bot::Bot::for_question(&question)?.respond(&question))?,
        };
        Ok(Some(command.to_string()))
    }

    fn view(&self) -> Result<String> {
        json(&self.0.view())
    }

    fn wanted(&self) -> Result<String> {
        json(&self.0.wanted())
    }

    fn layout(&self) -> Result<String> {
        json(&self.0.layout())
    }

    fn game(&self) -> PyGame {
        PyGame(self.0.game().clone())
    }

    fn series(&self) -> Option<PyMatch> {
        self.0.series().cloned().map(PyMatch::from)
    }

    fn words(&self) -> PyWords {
        PyWords(self.0.words().clone())
    }

    fn set_words(&mut self, words: &PyWords) {
        self.0.set_words(words.0.clone());
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PySession>()
}
