//! `Action`, `Entry` and `Event`: changes to a game, and what they bring about.

use nard::{Action, Entry, Event, Side};
use pyo3::prelude::*;

use crate::{
    convert::{Roll, Text, text_of},
    enums::Named,
    error::{Raised, Result},
    outcome::PyOutcome,
    play::{PyPlay, PyStep},
};

/// An action as an argument: an `Action`, its text, or a `Play`.
pub(crate) struct ActionArg(pub Action);

impl FromPyObject<'_, '_> for ActionArg {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        Ok(Self(if let Ok(action) = object.cast::<PyAction>() {
            action.get().0
        } else if let Ok(play) = object.cast::<PyPlay>() {
            play.borrow().0.into()
        } else {
            text_of(object, "an Action, its text or a Play")?.parse()?
        }))
    }
}

/// Something that a side does, made from its text or from a `Play`. `str()` gives the text back.
///
/// The texts are "opening", "roll", "play 24/13", "double", "take", "drop", "beaver", "resign 1", "accept",
/// "decline", "forfeit", "concede 1", "abandon" and "timeout". A throw may name its dice, as in "roll 65".
#[pyclass(name = "Action", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyAction(pub Action);

#[pymethods]
impl PyAction {
    #[new]
    fn new(text: ActionArg) -> Self {
        Self(text.0)
    }

    /// The first word of its text.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The dice that a throw names, or None.
    #[getter]
    fn dice(&self) -> Option<Roll> {
        if let Action::Opening(dice) | Action::Roll(dice) = self.0 { dice.map(Roll) } else { None }
    }

    /// The text of the play that it makes, or None.
    #[getter]
    fn notation(&self) -> Option<String> {
        if let Action::Play(notation) = self.0 { Some(notation.to_string()) } else { None }
    }

    /// The points that a resignation offers, before the cube, or None.
    #[getter]
    fn points(&self) -> Option<u32> {
        if let Action::Resign(points) | Action::Concede(points) | Action::ForfeitFor(points) = self.0 {
            Some(points)
        } else {
            None
        }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Action('{}')", self.0)
    }
}

/// One line of a game's history, as in `Entry("white roll 65")`. `str()` gives the text back.
#[pyclass(name = "Entry", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyEntry(pub Entry);

#[pymethods]
impl PyEntry {
    #[new]
    fn new(text: Text) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    /// Who acted. The opening throw counts as White's.
    #[getter]
    fn side(&self) -> Named<Side> {
        Named(self.0.side)
    }

    /// What was done.
    #[getter]
    fn action(&self) -> PyAction {
        PyAction(self.0.action)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Entry('{}')", self.0)
    }
}

/// Something that `Game.apply` brought about: one of `step`, `entry` and `outcome` is not None.
#[pyclass(name = "Event", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyEvent(pub Event);

#[pymethods]
impl PyEvent {
    /// Who stepped or acted; None for the end of the game.
    #[getter]
    pub(crate) fn side(&self) -> Option<Named<Side>> {
        match self.0 {
            Event::Stepped(side, _) | Event::Acted(Entry { side, .. }) => Some(Named(side)),
            _ => None,
        }
    }

    /// A step of a play, which comes before that play's entry.
    #[getter]
    pub(crate) fn step(&self) -> Option<PyStep> {
        if let Event::Stepped(_, step) = self.0 { Some(PyStep(step)) } else { None }
    }

    /// A new entry in the history. These are what a host sends to its clients.
    #[getter]
    pub(crate) fn entry(&self) -> Option<PyEntry> {
        if let Event::Acted(entry) = self.0 { Some(PyEntry(entry)) } else { None }
    }

    /// The result of the game, which has just ended.
    #[getter]
    pub(crate) fn outcome(&self) -> Option<PyOutcome> {
        if let Event::Ended(outcome) = self.0 { Some(PyOutcome(outcome)) } else { None }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Event {}>", self.0)
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyAction>()?;
    module.add_class::<PyEntry>()?;
    module.add_class::<PyEvent>()
}
