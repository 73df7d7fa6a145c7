//! `Host`: the end of a table that throws the dice and keeps the time.

use nard::{
    Clock, Error, Host, MAX_REQUEST_BYTES, Message, Reason, Recipient, Rules, Side, Terms, TurnClock,
};
use pyo3::{prelude::*, types::PyTuple};

use super::{Millis, Received, Value, clock, result, terms, value};
use crate::{
    action::ActionArg,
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

integer_argument!(Misses(u32), BadArgument, "a match is lost after 1 to 1000 missed turns");

type Messages<'py> = Vec<Bound<'py, PyAny>>;

/// An online table with two seats and any number of spectators. Texts and the time go in, and texts to send come out.
///
/// It plays a match to `length` points, or for money if that is 0: one game, unless it is `endless`. `rules` may be a
/// rotation, such as "tavli". A player may be away for `away_ms`, and then a bot is his `stand_in`, or with no `clock`
/// the match can be claimed. With `rematch`, players may ask for one.
///
/// Times are whole milliseconds on any one clock of yours. Leave out `seed` and `secret` except in tests.
#[pyclass(name = "Host", module = "nard")]
pub(super) struct PyHost(Host);

fn message(py: Python<'_>, message: Message) -> Value<'_> {
    value(py, "Message", (if message.to == Recipient::Sender { "sender" } else { "everyone" }, message.text))
}

fn messages(py: Python<'_>, messages: Vec<Message>) -> PyResult<Messages<'_>> {
    messages.into_iter().map(|each| message(py, each)).collect()
}

#[pymethods]
impl PyHost {
    #[new]
    #[pyo3(
        signature = (
            rules = RotationArg(Rules::default().into()), length = Length(0), *, clock = None, endless = false,
            away_ms = Millis(120_000), stand_in = false, rematch = false, seed = None, secret = None,
        ),
        text_signature = "(rules='long-nardy', length=0, *, clock=None, endless=False, away_ms=120000, stand_in=False, \
            rematch=False, seed=None, secret=None)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        rules: RotationArg,
        length: Length,
        clock: Option<Bound<'_, PyAny>>,
        endless: bool,
        away_ms: Millis,
        stand_in: bool,
        rematch: bool,
        seed: Option<Seed>,
        secret: Option<Text>,
    ) -> Result<Self> {
        let terms = Terms::new(rules.0, length.0)?.with_away_ms(away_ms.0)?;
        let terms = if endless { terms.endless()? } else { terms };
        let terms = if stand_in { terms.with_stand_in() } else { terms };
        let terms = if rematch { terms.with_rematch() } else { terms };
        let terms = match clock {
            None => terms,
            Some(clock) if clock.hasattr("turn_ms")? => {
                let (turn, misses): (Millis, Misses) = clock.extract()?;
                terms.with_turn_clock(TurnClock::new(turn.0, misses.0)?)
            }
            Some(clock) => {
                let (delay, reserve): (Millis, Millis) = clock.extract()?;
                terms.with_clock(Clock::new(delay.0, reserve.0)?)
            }
        };
        Ok(Self(Host::new(terms, dice_source(seed, secret, false)?)?))
    }

    /// A table with the terms in this JSON text, such as `{"rules": "tavli", "length": 5}`. Every field is optional.
    #[staticmethod]
    #[pyo3(signature = (terms, *, seed = None, secret = None))]
    fn from_terms(terms: Text, seed: Option<Seed>, secret: Option<Text>) -> Result<Self> {
        Ok(Self(Host::new(Terms::from_json(&terms.0)?, dice_source(seed, secret, false)?)?))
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
    ) -> PyResult<Messages<'py>> {
        messages(py, self.0.receive(seat.map(|seat| seat.0), &text.0, now_ms.0))
    }

    /// Does what has fallen due, such as ending the match on time, and returns what to send.
    fn tick<'py>(&mut self, py: Python<'py>, now_ms: Millis) -> PyResult<Messages<'py>> {
        messages(py, self.0.tick(now_ms.0))
    }

    /// Ends the match as left by `side`, and returns what to send.
    fn abandon<'py>(&mut self, py: Python<'py>, side: Named<Side>, now_ms: Millis) -> Result<Messages<'py>> {
        Ok(messages(py, self.0.abandon(side.0, now_ms.0)?)?)
    }

    /// Says that from `stopped_ms` until now `seat`, or else either seat, could not be heard. Returns what to send.
    ///
    /// Nobody is charged for that time, nor for up to 30 seconds in which he reconnects. Without `stopped_ms` it is
    /// all the time since the last change. If `stopped_ms` is `now_ms` there was no outage, and nothing changes.
    #[pyo3(signature = (now_ms, stopped_ms = None, seat = None))]
    fn resume<'py>(
        &mut self,
        py: Python<'py>,
        now_ms: Millis,
        stopped_ms: Option<Millis>,
        seat: Option<Named<Side>>,
    ) -> Result<Messages<'py>> {
        let sent = match (stopped_ms, seat) {
            (Some(stopped_ms), _) => self.0.resume_after(stopped_ms.0, seat.map(|seat| seat.0), now_ms.0),
            (None, None) => self.0.resume(now_ms.0),
            (None, Some(_)) => Err(Error::new(Reason::BadArgument, "to resume one seat, give stopped_ms"))?,
        };
        Ok(messages(py, sent)?)
    }

    /// Tells everyone that the player of `side` has no connection. His next text says that he is back.
    fn disconnect<'py>(
        &mut self,
        py: Python<'py>,
        side: Named<Side>,
        now_ms: Millis,
    ) -> PyResult<Messages<'py>> {
        messages(py, self.0.disconnect(side.0, now_ms.0))
    }

    /// Gives the player of `side` a name for everyone to see, which is cut to 40 letters. Returns what to send.
    fn set_name<'py>(
        &mut self,
        py: Python<'py>,
        side: Named<Side>,
        name: Option<Received<1024>>,
        now_ms: Millis,
    ) -> PyResult<Messages<'py>> {
        messages(py, self.0.set_name(side.0, name.as_ref().map(|name| &*name.0), now_ms.0))
    }

    /// Hands the seat of `side` to the bot of this name, or with None gives it back. Returns what to send.
    fn hand_over<'py>(
        &mut self,
        py: Python<'py>,
        side: Named<Side>,
        bot: Option<Text>,
        now_ms: Millis,
    ) -> PyResult<Messages<'py>> {
        messages(py, self.0.hand_over(side.0, bot.as_ref().map(|bot| &*bot.0), now_ms.0))
    }

    /// Does what a bot has decided for the side that `wants_bot` names, and returns what to send.
    fn act_for<'py>(
        &mut self,
        py: Python<'py>,
        side: Named<Side>,
        action: ActionArg,
        now_ms: Millis,
    ) -> Result<Messages<'py>> {
        Ok(messages(py, self.0.act_for(side.0, &action.0, now_ms.0)?)?)
    }

    /// Makes a change that another host of this table has made, and returns what to send to this one's connections.
    ///
    /// A change that it already has does nothing. One after a gap raises, with the reason out-of-date.
    fn follow<'py>(&mut self, py: Python<'py>, change: Save, now_ms: Millis) -> Result<Messages<'py>> {
        Ok(messages(py, self.0.follow(&change.0, now_ms.0)?)?)
    }

    /// Takes back the last change, because it could not be stored or another process has stored one in its place.
    fn revert(&mut self) -> Result<()> {
        Ok(self.0.revert()?)
    }

    /// The number of changes so far.
    #[getter]
    fn number(&self) -> u64 {
        self.0.number()
    }

    /// The last change as one line of JSON, to store under `number`. No client may see it.
    #[getter]
    fn last_change(&self) -> String {
        self.0.last_change()
    }

    /// The side for which a bot must now decide in `game`, or None. Look after every change.
    #[getter]
    fn wants_bot(&self) -> Option<Named<Side>> {
        self.0.wants_bot().map(Named)
    }

    /// Whether both players have asked for a rematch. Make them a new table, and send each its `link()`.
    #[getter]
    fn wants_rematch(&self) -> bool {
        self.0.wants_rematch()
    }

    /// Once play is over, who won the table, by how much, and how much of each seat a bot played; or else None.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        result(py, self.0.result())
    }

    /// The terms as the text that `from_terms()` reads. Equal terms give equal texts.
    #[getter]
    fn terms_json(&self) -> String {
        self.0.terms().to_json()
    }

    /// The name of the bot that is playing the seat of `side`, or None. It is empty for a stand-in or a missed turn.
    fn bot(&self, side: Named<Side>) -> Option<&str> {
        self.0.bot(side.0)
    }

    /// Whether `side` has ever come to its seat.
    fn has_joined(&self, side: Named<Side>) -> bool {
        self.0.has_joined(side.0)
    }

    /// Whether the player of `side` has been heard since he last left.
    fn is_present(&self, side: Named<Side>) -> bool {
        self.0.is_present(side.0)
    }

    /// The time that `side` has left, or None with no clock.
    fn time_left<'py>(
        &self,
        py: Python<'py>,
        side: Named<Side>,
        now_ms: Millis,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        clock(py, self.0.time_left(side.0, now_ms.0))
    }

    /// A message that tells a player or a spectator to go on at another table, such as that of a rematch.
    #[staticmethod]
    fn link(py: Python<'_>, link: Text) -> Value<'_> {
        message(py, Message::link(&link.0))
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    /// A refusal of the server's own, such as of an unknown link, in the form that clients read.
    #[staticmethod]
    fn refusal(py: Python<'_>, reason: Named<Reason>, text: Text) -> Value<'_> {
        message(py, Message::refusal(&Error::new(reason.0, text.0)))
    }

    /// When a side's time runs out or a bot stands in for it, or None. Call `tick()` then.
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

    /// A copy of the match: the score, the finished games and the game in hand.
    #[getter]
    fn series(&self) -> PyMatch {
        self.0.series().clone().into()
    }

    /// Once play is over, the last game's outcome, which says who won and how; or else None.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.outcome().map(PyOutcome)
    }

    /// Whether the table is waiting for `side`.
    fn is_waiting_for(&self, side: Named<Side>) -> bool {
        self.0.is_waiting_for(side.0)
    }

    /// The whole table as JSON. It holds the secret of the dice, so no client may see it.
    fn save(&self) -> String {
        self.0.save()
    }

    /// Opens a save. Nobody is charged for the time since its last change, unless you say so with `resume()`.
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
