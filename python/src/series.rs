//! `Match`: games played one after another for points.

use nard::{MAX_ROTATION_GAMES, Match, Rotation, Rules, Side};
use pyo3::{
    prelude::*,
    types::{PyList, PyString, PyTuple},
};

use crate::{
    convert::{Save, Seed, Text, dice_source, integer_argument},
    enums::Named,
    error::{Raised, Result},
    game::PyGame,
    outcome::PyScore,
    rules::{PyRules, RulesArg},
};

integer_argument!(
    Length(u32),
    BadArgument,
    &format!("a match is to 1 to {} points, or 0 for money", nard::MAX_MATCH_LENGTH)
);

/// What a match plays: one game's rules, a list of them, or the text of a rotation.
pub(crate) struct RotationArg(pub Rotation);

impl FromPyObject<'_, '_> for RotationArg {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        if object.is_instance_of::<PyString>() {
            return Ok(Self(Text::extract(object)?.parse()?));
        }
        if !object.is_instance_of::<PyList>() && !object.is_instance_of::<PyTuple>() {
            return Ok(Self(RulesArg::extract(object)?.0.into()));
        }
        // One more than the limit is enough to have the list refused.
        let items = object.try_iter()?.take(MAX_ROTATION_GAMES + 1);
        let games = items.map(|item| Ok(RulesArg::extract(item?.as_borrowed())?.0));
        Ok(Self(Rotation::new(&games.collect::<Result<Vec<_>>>()?)?))
    }
}

/// A series of games to `length` points, or for money, with no end, if that is 0.
///
/// It hands out each game with `next_game()`, and takes it back finished with `record()`. The dice are chosen as
/// for a `Game`. `rules` may be a rotation of games to play in turn: "tavli", rules texts joined by "+", or a list.
#[pyclass(name = "Match", module = "nard")]
pub(crate) struct PyMatch {
    pub series: Match,
    /// The game handed out and not yet recorded.
    pub current: Option<Py<PyGame>>,
}

impl From<Match> for PyMatch {
    fn from(series: Match) -> Self {
        Self { series, current: None }
    }
}

impl PyMatch {
    /// `series`, with a game of its own that `derive` makes from the one in progress here.
    pub(crate) fn derived(
        &self,
        py: Python<'_>,
        series: Match,
        derive: fn(&nard::Game) -> nard::Game,
    ) -> PyResult<Self> {
        let current = self.current.as_ref().map(|game| Py::new(py, PyGame(derive(&game.try_borrow(py)?.0))));
        Ok(Self { series, current: current.transpose()? })
    }
}

#[pymethods]
impl PyMatch {
    #[new]
    #[pyo3(
        signature = (rules = RotationArg(Rules::default().into()), length = Length(0), *, seed = None, secret = None, supplied_dice = false),
        text_signature = "(rules='long-nardy', length=0, *, seed=None, secret=None, supplied_dice=False)"
    )]
    fn new(
        rules: RotationArg,
        length: Length,
        seed: Option<Seed>,
        secret: Option<Text>,
        supplied_dice: bool,
    ) -> Result<Self> {
        Ok(Match::from_rotation(rules.0, length.0, dice_source(seed, secret, supplied_dice)?)?.into())
    }

    /// The rules of the game to play now, or of the last one once the match is over.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.series.rules())
    }

    /// The games that the match plays in turn, as the text that `Match()` takes.
    #[getter]
    fn rotation(&self) -> String {
        self.series.rotation().to_string()
    }

    /// The length, the points so far, and whether the next game is the Crawford game.
    #[getter]
    fn score(&self) -> PyScore {
        PyScore(self.series.score())
    }

    /// The side that has won the match, or None.
    #[getter]
    fn winner(&self) -> Option<Named<Side>> {
        self.series.winner().map(Named)
    }

    /// Copies of the finished games.
    #[getter]
    fn games(&self) -> Vec<PyGame> {
        self.series.games().iter().cloned().map(PyGame).collect()
    }

    /// The game to play now. Until one is recorded, asking again gives the same object.
    fn next_game(&mut self, py: Python<'_>) -> Result<Py<PyGame>> {
        let game = match self.current.take() {
            Some(game) => game,
            None => Py::new(py, PyGame(self.series.game_mut()?.clone()))?,
        };
        Ok(self.current.insert(game).clone_ref(py))
    }

    /// Checks that `game` is the one handed out, or a copy of it, and is over; then scores it.
    ///
    /// A match that holds the secret takes a view only if the secret gives every throw in it.
    fn record(&mut self, game: &PyGame) -> Result<()> {
        self.series.record(&game.0)?;
        self.current = None;
        Ok(())
    }

    /// Gives up the match for `side`: abandons the game that `next_game()` gives, and records it.
    fn abandon(&mut self, py: Python<'_>, side: Named<Side>) -> Result<()> {
        let game = self.next_game(py)?;
        let mut game = game.try_borrow_mut(py).map_err(PyErr::from)?;
        game.0.abandon(side.0)?;
        self.record(&game)
    }

    /// A copy that is safe to send to a client: it holds no secret of any game.
    fn view(&self, py: Python<'_>) -> PyResult<Self> {
        self.derived(py, self.series.view(), nard::Game::view)
    }

    /// A copy with other dice to come, chosen as for a new match. Its `next_game()` is a branch of this one's.
    #[pyo3(signature = (*, seed = None, secret = None, supplied_dice = false))]
    fn branch(
        &self,
        py: Python<'_>,
        seed: Option<Seed>,
        secret: Option<Text>,
        supplied_dice: bool,
    ) -> Result<Self> {
        let game = self.current.as_ref().map(|game| game.try_borrow(py)).transpose().map_err(PyErr::from)?;
        let dice = dice_source(seed, secret, supplied_dice)?;
        Ok(self.series.branch(game.as_ref().map(|game| &game.0), dice)?.into())
    }

    /// The whole match as JSON, with the game that `next_game()` handed out as it stands now.
    ///
    /// If play went on in a copy of that game, pass the copy as `in_progress`. A save too long to load is refused.
    #[pyo3(signature = (in_progress = None))]
    fn save(&self, py: Python<'_>, in_progress: Option<Py<PyGame>>) -> Result<String> {
        let game = in_progress.as_ref().or(self.current.as_ref());
        let game = game.map(|game| game.try_borrow(py)).transpose().map_err(PyErr::from)?;
        Ok(self.series.save(game.as_ref().map(|game| &game.0))?)
    }

    /// Opens a save by replaying every game. `next_game()` then gives the one in progress.
    #[staticmethod]
    fn load(py: Python<'_>, save: Save) -> Result<Self> {
        Ok(py.detach(|| Match::load(&save.0))?.into())
    }

    fn __repr__(&self) -> String {
        let score = self.series.score();
        let goal = if score.is_money() { "for money".to_owned() } else { format!("to {}", score.length) };
        format!("<Match of {} {goal}: white {}, black {}>", self.series.rotation(), score.white, score.black)
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyMatch>()
}
