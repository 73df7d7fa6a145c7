//! `Client`: the end of a table that a player or a spectator holds.

use nard::{Client, Error, MAX_UPDATE_BYTES, Notice, Secret, Side};
use pyo3::{exceptions::PyBaseException, prelude::*, types::PyTuple};

use super::{Millis, Received, Value, clock, result, terms, value};
use crate::{
    action::{ActionArg, PyEntry},
    convert::{Die, Point, Save, Text},
    enums::Named,
    error::{Raised, Result},
    game::PyGame,
    outcome::PyOutcome,
    play::{PyPlay, PyRoute, PyStep},
    series::PyMatch,
};

/// A player's or a spectator's copy of a table, which checks all that the `Host` says.
///
/// Call `connect()` on each new connection, and give `receive()` each text that arrives. After any call, send what
/// `outgoing()` returns. Its entropy comes from `key`, 64 hexadecimal digits, or else from the operating system.
#[pyclass(name = "Client", module = "nard")]
pub(super) struct PyClient(Client);

fn exception(py: Python<'_>, error: Option<&Error>) -> Option<Py<PyBaseException>> {
    error.map(|error| PyErr::from(Raised::from(error.clone())).into_value(py))
}

fn notice<'py>(py: Python<'py>, notice: &Notice) -> Value<'py> {
    let fields = (
        notice.name(),
        notice.side().map(Named),
        notice.step().map(PyStep),
        notice.entry().map(PyEntry),
        notice.outcome().map(PyOutcome),
        exception(py, notice.error()),
        notice.to_string(),
    );
    value(py, "Notice", fields)
}

#[pymethods]
impl PyClient {
    #[new]
    #[pyo3(signature = (*, key = None))]
    fn new(key: Option<Text>) -> Result<Self> {
        Ok(Self(Client::new(key.map_or_else(Secret::random, |key| key.parse())?)))
    }

    /// Asks the host for all that this client has missed. Any unanswered request is sent again after that.
    fn connect(&mut self) {
        self.0.connect();
    }

    /// The texts to send to the host, in order. Each is returned once.
    fn outgoing(&mut self) -> Vec<String> {
        self.0.outgoing()
    }

    /// Takes a text from the host, and returns notices of what happened. `now_ms` is only for `time_left()`.
    ///
    /// If the host is caught cheating, this raises with the reason dice-mismatch or false-host: tell the player.
    #[pyo3(signature = (text, now_ms = Millis(0)), text_signature = "($self, text, now_ms=0)")]
    fn receive<'py>(
        &mut self,
        py: Python<'py>,
        text: Received<MAX_UPDATE_BYTES>,
        now_ms: Millis,
    ) -> Result<Vec<Bound<'py, PyAny>>> {
        self.0.receive(&text.0, now_ms.0)?.iter().map(|each| Ok(notice(py, each)?)).collect()
    }

    /// Asks for an action, such as "roll", a `Play`, "double", "resign 1" or "abandon".
    ///
    /// What the rules forbid raises at once. Anything else happens when the host says so.
    fn act(&mut self, action: ActionArg) -> Result<()> {
        Ok(self.0.act(&action.0)?)
    }

    /// As `Game.step`. The man moves at once here, and everyone else sees it too.
    fn step(&mut self, origin: Point, die: Die) -> Result<PyStep> {
        Ok(PyStep(self.0.step(origin.0, die.0)?))
    }

    /// As `Game.move_man`, for everyone to see.
    fn move_man(&mut self, origin: Point, target: Point) -> Result<PyRoute> {
        Ok(PyRoute(self.0.move_man(origin.0, target.0)?))
    }

    /// As `Game.undo`, for everyone to see.
    fn undo(&mut self) -> Result<PyStep> {
        Ok(PyStep(self.0.undo()?))
    }

    /// Asks to end the turn with the steps made, and returns their play.
    fn end_turn(&mut self) -> Result<PyPlay> {
        Ok(PyPlay(self.0.end_turn()?))
    }

    /// The side that this client plays: None for a spectator, and before the host has answered.
    #[getter]
    fn seat(&self) -> Option<Named<Side>> {
        self.0.seat().map(Named)
    }

    /// What the table plays, or None before the host has answered.
    #[getter]
    fn terms<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.terms().map(|each| terms(py, each)).transpose()
    }

    /// A copy of the game in hand with the steps made so far, or None before the host has answered.
    #[getter]
    fn game(&self) -> Option<PyGame> {
        self.0.game().cloned().map(PyGame)
    }

    /// A copy of the match, whose finished games have all had their dice checked; or None before the host has answered.
    #[getter]
    fn series(&self) -> Option<PyMatch> {
        self.0.series().cloned().map(PyMatch::from)
    }

    /// Once play is over, the last game's outcome, which says who won and how; or else None.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.outcome().map(PyOutcome)
    }

    /// Whether it is this player's turn to act, with no action of his still on its way.
    #[getter]
    fn can_act(&self) -> bool {
        self.0.can_act()
    }

    /// What the host was caught at, or None. The client then refuses to go on.
    #[getter]
    fn fault(&self, py: Python<'_>) -> Option<Py<PyBaseException>> {
        exception(py, self.0.fault())
    }

    /// Whether `side` has ever come to its seat.
    fn has_joined(&self, side: Named<Side>) -> bool {
        self.0.has_joined(side.0)
    }

    /// Whether the table is waiting for `side`.
    fn is_waiting_for(&self, side: Named<Side>) -> bool {
        self.0.is_waiting_for(side.0)
    }

    /// The time that `side` has left, or None with no clock. `now_ms` is on the clock that `receive()` was given.
    fn time_left<'py>(
        &self,
        py: Python<'py>,
        side: Named<Side>,
        now_ms: Millis,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        clock(py, self.0.time_left(side.0, now_ms.0))
    }

    /// All of the terms as JSON, or None before the host has answered.
    #[getter]
    fn terms_json(&self) -> Option<String> {
        self.0.terms().map(nard::Terms::to_json)
    }

    /// Asks the host for a sign of life. Its answer also makes up for any message that was lost.
    fn ping(&mut self) {
        self.0.ping();
    }

    /// Claims the match from an opponent who has stayed away.
    fn claim(&mut self) -> Result<()> {
        Ok(self.0.claim()?)
    }

    /// Ends endless play for money after the game in hand, or at once if it has not begun.
    fn stop(&mut self) -> Result<()> {
        Ok(self.0.stop()?)
    }

    /// Asks for a rematch, once play is over.
    fn rematch(&mut self) -> Result<()> {
        Ok(self.0.rematch()?)
    }

    /// Forgets what a restored host has lost, and goes on from what it has. It does nothing unless `is_ahead`.
    fn rewind(&mut self) {
        self.0.rewind();
    }

    /// Whether the host has lost some of what it told this client. The client then waits for `rewind()`.
    #[getter]
    fn is_ahead(&self) -> bool {
        self.0.is_ahead()
    }

    /// Once play is over, who won the table and by how much; or else None. Only the host counts what bots played.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        result(py, self.0.result())
    }

    /// Whether the player of `side` is connected, as far as the host knows.
    fn is_present(&self, side: Named<Side>) -> bool {
        self.0.is_present(side.0)
    }

    /// The name of the player of `side`, if the host has told one.
    fn name(&self, side: Named<Side>) -> Option<&str> {
        self.0.name(side.0)
    }

    /// The name of the bot that is playing the seat of `side`, or None. It is empty for a stand-in or a missed turn.
    fn bot(&self, side: Named<Side>) -> Option<&str> {
        self.0.bot(side.0)
    }

    /// The turns that `side` has missed in a row, under a turn clock.
    fn misses(&self, side: Named<Side>) -> u32 {
        self.0.misses(side.0)
    }

    /// Whether `side` has asked that the game in hand be the last.
    fn is_stopping(&self, side: Named<Side>) -> bool {
        self.0.is_stopping(side.0)
    }

    /// Whether `side` has asked for a rematch.
    fn wants_rematch(&self, side: Named<Side>) -> bool {
        self.0.wants_rematch(side.0)
    }

    /// In how many milliseconds this player may `claim()` the match: 0 if he may now, and None if nobody is away.
    fn claim_in(&self, now_ms: Millis) -> Option<u64> {
        self.0.claim_in(now_ms.0)
    }

    /// In how many milliseconds the clock of `side` starts to run: 0 if it is running, and None if it is not due to.
    fn clock_starts_in(&self, side: Named<Side>, now_ms: Millis) -> Option<u64> {
        self.0.clock_starts_in(side.0, now_ms.0)
    }

    /// The whole client as JSON. It holds the key, so the host must not see it.
    fn save(&self) -> String {
        self.0.save()
    }

    /// Opens a save. `connect()` then brings it up to date.
    #[staticmethod]
    fn load(py: Python<'_>, save: Save) -> Result<Self> {
        Ok(Self(py.detach(|| Client::load(&save.0))?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>().getattr("load")?, (self.0.save(),)).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        match (self.0.terms(), self.0.seat()) {
            (None, _) => "<Client, not yet welcomed>".to_owned(),
            (Some(terms), None) => format!("<Client watching {}>", terms.rotation()),
            (Some(terms), Some(side)) => format!("<Client playing {side} at {}>", terms.rotation()),
        }
    }
}
