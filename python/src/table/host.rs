//! `Host`: the end of a table that throws the dice and keeps the time.

use nard::{Clock, Error, Host, MAX_REQUEST_BYTES, Message, Reason, Recipient, Rules, Side, Terms};
use pyo3::{prelude::*, types::PyTuple};

use super::{Millis, Received, Value, terms, value};
use crate::{
    convert::{Save, Seed, Text, dice_source, integer_argument},
    enums::Named,
    error::Result,
    game::PyGame,
    outcome::PyOutcome,
    series::{PyMatch, RotationArg},
};

integer_argument!(
    Length(u32),
    BadArgument,
    &format!("a match at a table is to 1 to {} points, or 0 for one game", nard::MAX_TABLE_LENGTH)
);

/// An online table with two seats and any number of spectators. Texts and the time go in, and texts to send come out.
///
/// It plays a match to `length` points, or one game for money if that is 0. `rules` may be a rotation, such as
/// "tavli". Times are whole milliseconds on any one clock of yours. Leave out `seed` and `secret` except in tests.
#[pyclass(name = "Host", module = "nard")]
pub(super) struct PyHost(Host);

fn message(py: Python<'_>, message: Message) -> Value<'_> {
    value(py, "Message", (if message.to == Recipient::Sender { "sender" } else { "everyone" }, message.text))
}

fn messages(py: Python<'_>, messages: Vec<Message>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    messages.into_iter().map(|each| message(py, each)).collect()
}

#[pymethods]
impl PyHost {
    #[new]
    #[pyo3(
        signature = (rules = RotationArg(Rules::default().into()), length = Length(0), *, clock = None, seed = None, secret = None),
        text_signature = "(rules='long-nardy', length=0, *, clock=None, seed=None, secret=None)"
    )]
    fn new(
        rules: RotationArg,
        length: Length,
        clock: Option<(Millis, Millis)>,
        seed: Option<Seed>,
        secret: Option<Text>,
    ) -> Result<Self> {
        let mut terms = Terms::new(rules.0, length.0)?;
        if let Some((delay, reserve)) = clock {
            terms = terms.with_clock(Clock::new(delay.0, reserve.0)?);
        }
        Ok(Self(Host::new(terms, dice_source(seed, secret, false)?)?))
    }

    /// Takes a text from the connection that holds `seat`, or None for a spectator, and returns what to send.
    ///
    /// A bad text raises nothing: it gets a refusal, and changes nothing.
    fn receive<'py>(
        &mut self,
        py: Python<'py>,
        seat: Option<Named<Side>>,
        text: Received<MAX_REQUEST_BYTES>,
        now_ms: Millis,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        messages(py, self.0.receive(seat.map(|seat| seat.0), &text.0, now_ms.0))
    }

    /// Ends the match if a side has run out of time, and returns what to send.
    fn tick<'py>(&mut self, py: Python<'py>, now_ms: Millis) -> PyResult<Vec<Bound<'py, PyAny>>> {
        messages(py, self.0.tick(now_ms.0))
    }

    /// Ends the match as left by `side`, and returns what to send.
    fn abandon<'py>(
        &mut self,
        py: Python<'py>,
        side: Named<Side>,
        now_ms: Millis,
    ) -> Result<Vec<Bound<'py, PyAny>>> {
        Ok(messages(py, self.0.abandon(side.0, now_ms.0)?)?)
    }

    /// Charges nobody for the time between the last change and `now_ms`, such as when the server was down.
    fn resume(&mut self, now_ms: Millis) {
        self.0.resume(now_ms.0);
    }

    /// A refusal of the server's own, such as of an unknown link, in the form that clients read.
    #[staticmethod]
    fn refusal(py: Python<'_>, reason: Named<Reason>, text: Text) -> Value<'_> {
        message(py, Message::refusal(&Error::new(reason.0, text.0)))
    }

    /// When a side will run out of time unless it acts, or None. Call `tick()` then.
    #[getter]
    fn deadline(&self) -> Option<u64> {
        self.0.deadline()
    }

    /// What the table plays.
    #[getter]
    fn terms<'py>(&self, py: Python<'py>) -> Value<'py> {
        terms(py, self.0.terms())
    }

    /// A copy of the game in hand, or of the last one once play is over. It holds no secret until it has ended.
    #[getter]
    fn game(&self) -> PyGame {
        PyGame(self.0.game().clone())
    }

    /// A copy of the match: the score and the finished games.
    #[getter]
    fn series(&self) -> PyMatch {
        self.0.series().clone().into()
    }

    /// Once play is over, the last game's outcome, which says who won and how; or else None.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.outcome().map(PyOutcome)
    }

    /// Whether the table is waiting for `side`, whose clock is then running.
    fn is_waiting_for(&self, side: Named<Side>) -> bool {
        self.0.is_waiting_for(side.0)
    }

    /// The whole table as JSON. It holds the secret of the dice, so no client may see it.
    fn save(&self) -> String {
        self.0.save()
    }

    /// Opens a save. Its clocks have run on meanwhile, unless you `resume()` it.
    #[staticmethod]
    fn load(py: Python<'_>, save: Save) -> Result<Self> {
        Ok(Self(py.detach(|| Host::load(&save.0))?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>().getattr("load")?, (self.0.save(),)).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        let score = self.0.series().score();
        format!("<Host of {}: white {}, black {}>", self.0.terms().rotation(), score.white, score.black)
    }
}
