//! `Words`: what a board says to a player, in that player's language.

use nard::{Error, Fact, MAX_CATALOGUE_BYTES, Reason, Side, Words};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{IntoPyDict, PyDict, PyInt},
};

use crate::{
    action::PyEntry,
    convert::{Text, integer, text_of, text_within},
    enums::Named,
    error::Result,
    game::PyGame,
    rules::RulesArg,
};

/// The lines of one language, each under a key such as "action-roll" or "title-fevga".
///
/// `language` is a code or a locale, such as "fa" or "tr_TR.UTF-8". An unknown one gives English.
#[pyclass(name = "Words", module = "nard")]
pub(crate) struct PyWords(pub Words);

#[pymethods]
impl PyWords {
    #[new]
    fn new(language: Text) -> Self {
        Self(Words::new(&language))
    }

    /// The code of the language spoken: "en" if the one asked for has no lines.
    #[getter]
    fn language(&self) -> &str {
        self.0.language()
    }

    /// Whether that language is written from right to left.
    #[getter]
    fn is_right_to_left(&self) -> bool {
        self.0.is_right_to_left()
    }

    /// Adds the lines of a Fluent catalogue, in place of any with the same keys. A damaged one is refused whole.
    fn add(&mut self, catalogue: &Bound<'_, PyAny>) -> Result<()> {
        Ok(self.0.add(&text_within(catalogue.as_borrowed(), "a catalogue as str", MAX_CATALOGUE_BYTES)?)?)
    }

    /// The line under `key`, filled with integers and strings.
    #[pyo3(signature = (key, /, **facts))]
    fn text(&self, key: Text, facts: Option<&Bound<'_, PyDict>>) -> Result<String> {
        let facts = facts.map(read_facts).transpose()?.unwrap_or_default();
        let facts: Vec<_> = facts.iter().map(|(name, fact)| (name.as_str(), fact.clone())).collect();
        Ok(self.0.text(&key, &facts)?)
    }

    /// Calls `side` by its player's name in every sentence, or by its colour again if the name is empty.
    fn set_name(&mut self, side: Named<Side>, name: Text) {
        self.0.set_name(side.0, &name);
    }

    /// The name of `side`'s player, or else its colour.
    fn name(&self, side: Named<Side>) -> String {
        self.0.name(side.0)
    }

    /// The text of a play, with "bar" and "off" in this language.
    fn play(&self, play: Text) -> String {
        self.0.play(&*play)
    }

    /// An entry of a game's history as a sentence, such as "White rolls 6-5".
    fn entry(&self, entry: &PyEntry) -> String {
        self.0.entry(&entry.0)
    }

    /// Why a call was refused, as a sentence for a player.
    fn refusal(&self, error: &Bound<'_, PyAny>) -> Result<String> {
        let error = match error.py().import("nard._errors")?.getattr("Error")? {
            class if error.is_instance(&class)? => error,
            _ => return Err(crate::convert::wrong_type(error.as_borrowed(), "a nard.Error").into()),
        };
        let reason: Named<Reason> = error.getattr("reason")?.extract()?;
        let facts = read_facts(error.getattr("facts")?.cast().map_err(PyErr::from)?)?;
        Ok(self.0.refusal_with(&Error::new(reason.0, error.str()?.to_string_lossy()), &facts))
    }

    /// How the game ended, or None until it has. A `viewer` is told "You win" or "You lose".
    #[pyo3(signature = (game, viewer=None))]
    fn result(&self, game: &PyGame, viewer: Option<Named<Side>>) -> Option<String> {
        self.0.result(&game.0, viewer.map(|side| side.0))
    }

    /// How to play under `rules`: a few short paragraphs, one to a line.
    fn how_to_play(&self, rules: RulesArg) -> String {
        self.0.how_to_play(&rules.0)
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __repr__(&self) -> String {
        format!("<Words {}>", self.0.language())
    }
}

fn read_facts(facts: &Bound<'_, PyDict>) -> Result<Vec<(String, Fact)>> {
    let read = |(name, value): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
        let fact = if value.is_instance_of::<PyInt>() {
            Fact::Number(integer(value.as_borrowed(), Reason::BadArgument, "a fact fits in 64 bits")?)
        } else {
            text_of(value.as_borrowed(), "an int or a str as a fact")?.into()
        };
        Ok((text_of(name.as_borrowed(), "a str")?, fact))
    };
    facts.iter().map(read).collect()
}

/// The facts of an error, for its `facts` attribute.
pub(crate) fn facts_of<'py>(py: Python<'py>, error: &Error) -> PyResult<Bound<'py, PyDict>> {
    let facts = PyDict::new(py);
    for (name, fact) in error.facts() {
        let value = match fact {
            Fact::Number(number) => number.into_bound_py_any(py),
            Fact::Text(text) => text.into_bound_py_any(py),
        };
        facts.set_item(name, value?)?;
    }
    Ok(facts)
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("LANGUAGES", Words::LANGUAGES.iter().copied().into_py_dict(module.py())?)?;
    module.add_class::<PyWords>()
}
