//! `Record`: a match file, with its games and its problems.

use nard::{ReadOptions, Reason, Record, RecordedGame, Rotation, Side};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyDict, PyTuple},
};

use crate::{
    convert::{Text, text_within, wrong_type},
    enums::Named,
    error::Result,
    game::PyGame,
    outcome::{PyOutcome, PyScore},
    rules::PyRules,
    series::{PyMatch, RotationArg},
};

/// A match as a match file holds it. The left column is White and the right one Black.
///
/// `Record(played)` makes one from a `Game` or a `Match`, with the names `white` and `black`. `read_mat` and
/// `Record.read` read one.
#[pyclass(name = "Record", module = "nard", frozen)]
pub(crate) struct PyRecord {
    pub record: Record,
    /// The arguments that it was read with. A pickle holds them, and so keeps the line numbers.
    source: Option<Source>,
}

/// A file's bytes, its encoding, its rules, and whether it is play for money.
type Source = (Py<PyBytes>, Option<String>, Option<Rotation>, bool);

#[pymethods]
impl PyRecord {
    #[new]
    #[pyo3(signature = (played, *, white = None, black = None))]
    fn new(played: &Bound<'_, PyAny>, white: Option<Text>, black: Option<Text>) -> Result<Self> {
        let mut record = if let Ok(game) = played.cast::<PyGame>() {
            Record::from_game(&game.try_borrow().map_err(PyErr::from)?.0)
        } else {
            let series = played
                .cast::<PyMatch>()
                .map_err(|_| wrong_type(played.as_borrowed(), "a Game or a Match"))?;
            let series = series.try_borrow().map_err(PyErr::from)?;
            let current = series.current.as_ref().map(|game| game.try_borrow(played.py()));
            let current = current.transpose().map_err(PyErr::from)?;
            Record::from_match(&series.series, current.as_ref().map(|game| &game.0))?
        };
        for (side, name) in [(Side::White, white), (Side::Black, black)] {
            name.map(|name| record.set_player(side, &name)).transpose()?;
        }
        Ok(Self { record, source: None })
    }

    /// Reads the content of a match file of any kind. For bytes a byte-order mark decides, then `encoding`, then UTF-8.
    ///
    /// `rules` are those of a file that does not name its game. Without them they are guessed, and a problem says so.
    /// With `money`, a lone game that Backgammon Galaxy heads "16 point match" is read as for money.
    #[staticmethod]
    #[pyo3(signature = (content, encoding = None, rules = None, money = false))]
    fn read(
        content: &Bound<'_, PyAny>,
        encoding: Option<Text>,
        rules: Option<RotationArg>,
        money: bool,
    ) -> Result<Self> {
        let (py, rules) = (content.py(), rules.map(|rules| rules.0));
        let (content, encoding) = match content.cast::<PyBytes>() {
            Ok(bytes) => (bytes.clone(), encoding.map(|name| name.0)),
            Err(_) => {
                let text = text_within(content.as_borrowed(), "str or bytes", nard::MAX_RECORD_BYTES)?;
                (PyBytes::new(py, text.as_bytes()), Some("utf-8".to_owned()))
            }
        };
        let bytes = content.as_bytes();
        let options = ReadOptions { encoding: encoding.as_deref(), rules: rules.as_ref(), money };
        let record = py.detach(|| Record::read(bytes, options))?;
        Ok(Self { record, source: Some((content.unbind(), encoding, rules, money)) })
    }

    /// The text of a match file, which reads back as the same match. One too long to be read is refused.
    fn to_mat(&self, py: Python<'_>) -> Result<String> {
        Ok(py.detach(|| self.record.to_mat())?)
    }

    /// The match, with supplied dice, to play on or to save. Refused unless every game ended as a `Game` can.
    fn to_match(&self) -> Result<PyMatch> {
        Ok(self.record.to_match()?.into())
    }

    /// The rules of the first game: as the file names them, or as its moves show. Outside a rotation all games have them.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.record.rules())
    }

    /// The games that the match plays in turn, as the text that `Match()` takes.
    #[getter]
    fn rotation(&self) -> String {
        self.record.rotation().to_string()
    }

    /// The points that win the match, or 0 for money play.
    #[getter]
    fn length(&self) -> u32 {
        self.record.length()
    }

    /// The score after the last game.
    #[getter]
    fn score(&self) -> PyScore {
        PyScore(self.record.score())
    }

    /// The name of a player. Any control character in it is spelled out, so it is safe to print.
    fn player(&self, side: Named<Side>) -> &str {
        self.record.player(side.0)
    }

    /// The file's other tags, such as "Site" and "EventDate".
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        PyDict::from_sequence(&self.record.tags().into_pyobject(py)?)
    }

    /// The day on which the match was played, as "2024-05-12", or None if the file does not say.
    #[getter]
    fn date(&self) -> Option<String> {
        self.record.date()
    }

    /// The games, in order.
    #[getter]
    fn games(this: &Bound<'_, Self>) -> Vec<PyRecordedGame> {
        (0..this.get().record.games().len())
            .map(|index| PyRecordedGame(this.clone().unbind(), index))
            .collect()
    }

    /// The faults that reading found, in order of line.
    #[getter]
    fn problems(&self) -> Vec<PyProblem> {
        let problems = self.record.problems().iter();
        problems
            .map(|it| PyProblem {
                line: it.line(),
                reason: Named(it.reason()),
                message: it.message().to_owned(),
            })
            .collect()
    }

    fn __repr__(&self) -> String {
        let (record, score) = (&self.record, self.record.score());
        let [white, black] = [Side::White, Side::Black].map(|side| record.player(side));
        format!(
            "<Record of {}: {white} {}, {black} {}; games: {}, problems: {}>",
            record.rotation(),
            score.white,
            score.black,
            record.games().len(),
            record.problems().len()
        )
    }

    /// For pickle and copy.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (content, encoding, rules, money) = match &self.source {
            Some((content, encoding, rules, money)) => {
                (content.bind(py).clone(), encoding.as_deref(), rules.as_ref(), *money)
            }
            None => (PyBytes::new(py, self.to_mat(py)?.as_bytes()), None, None, false),
        };
        (py.get_type::<Self>().getattr("read")?, (content, encoding, rules.map(Rotation::to_string), money))
            .into_pyobject(py)
    }

    fn _game(this: &Bound<'_, Self>, index: usize) -> Option<PyRecordedGame> {
        (index < this.get().record.games().len()).then(|| PyRecordedGame(this.clone().unbind(), index))
    }
}

/// One game of a `Record`.
#[pyclass(name = "RecordedGame", module = "nard", frozen)]
pub(crate) struct PyRecordedGame(Py<PyRecord>, usize);

impl PyRecordedGame {
    pub(crate) fn get(&self) -> &RecordedGame {
        &self.0.get().record.games()[self.1]
    }
}

#[pymethods]
impl PyRecordedGame {
    /// A copy of the game, up to its first fault if it has one.
    #[getter]
    fn game(&self) -> PyGame {
        PyGame(self.get().game().clone())
    }

    /// Copies of all that was read: `game`, and after each illegal play a game set up with the board that it left.
    #[getter]
    fn parts(&self) -> Vec<PyGame> {
        self.get().parts().iter().cloned().map(PyGame).collect()
    }

    /// Whether a fault stopped the reading, so that even `parts` lack the later moves.
    #[getter]
    fn is_broken_off(&self) -> bool {
        self.get().is_broken_off()
    }

    /// The result, or None if the game is unfinished.
    ///
    /// Prefer it to the game's own, which is None after a fault or a resignation out of turn.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.get().outcome().map(PyOutcome)
    }

    /// The line of the file at which the game begins, from 1; 0 if it came from no file.
    #[getter]
    fn line(&self) -> usize {
        self.get().line()
    }

    /// Whether `game` holds every move: False after an illegal play, or a fault that broke the game off.
    #[getter]
    fn is_whole(&self) -> bool {
        self.get().is_whole()
    }

    fn _repr_svg_(&self) -> String {
        self.get().game().svg()
    }

    fn __repr__(&self) -> String {
        let result = self.get().outcome().map_or("unfinished".to_owned(), |outcome| outcome.to_string());
        format!("<RecordedGame {}: {result}>", self.1 + 1)
    }

    /// For pickle and copy.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.0.getattr(py, "_game")?, (self.1,)).into_pyobject(py)
    }
}

/// A fault in a match file, which did not stop the rest being read. `str()` gives the line and the message.
#[pyclass(name = "Problem", module = "nard", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyProblem {
    /// The line of the file, from 1.
    line: usize,
    /// The rule that was broken, or `Reason.BAD_RECORD` for a fault of the file itself.
    reason: Named<Reason>,
    /// What is wrong, and what was done about it.
    message: String,
}

#[pymethods]
impl PyProblem {
    fn __str__(&self) -> String {
        format!("line {}: {}", self.line, self.message)
    }

    fn __repr__(&self) -> String {
        format!("<Problem at {}>", self.__str__())
    }

    /// For pickle and copy.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>().getattr("_restore")?, (self.line, self.reason, &self.message))
            .into_pyobject(py)
    }

    #[staticmethod]
    fn _restore(line: usize, reason: Named<Reason>, message: String) -> Self {
        Self { line, reason, message }
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyRecord>()?;
    module.add_class::<PyRecordedGame>()?;
    module.add_class::<PyProblem>()?;
    module.add("MAX_RECORD_BYTES", nard::MAX_RECORD_BYTES)
}
