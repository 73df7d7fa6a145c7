//! `Situation`, and the identifiers and pictures of positions and games.

use nard::{Cube, Position, Preset, Reason, Score, Side, Situation, SvgOptions};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    convert::{Count, Roll, Text, shown, text_of},
    enums::Named,
    error::{Raised, Result, refusal},
    game::PyGame,
    outcome::{PyCube, PyScore},
    play::PyPlay,
    position::{PositionArg, PyPosition},
    rules::{PyRules, RulesArg},
};

/// A play to draw: a `Play`, or its text, which needs dice to be read.
enum PlayArg {
    Made(nard::Play),
    Text(String),
}

impl FromPyObject<'_, '_> for PlayArg {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        Ok(match object.cast::<PyPlay>() {
            Ok(play) => Self::Made(play.borrow().0),
            Err(_) => Self::Text(text_of(object, "a Play or its text")?),
        })
    }
}

/// A position with its dice, cube and score: all that an XGID holds, and all that a drawing shows.
///
/// `position` is a `Position`, its text, our own identifier, an XGID, an OGID, or a GNU Backgammon Position ID with or
/// without ":" and a Match ID. Without `rules`, a position's text is of Long Nardy and another program's identifier is of
/// backgammon. Each other argument that is given replaces what the identifier says; `points` are White's and Black's. White is the bottom player.
#[pyclass(name = "Situation", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PySituation(pub Situation);

#[pymethods]
impl PySituation {
    #[new]
    #[pyo3(signature = (position, rules = None, *, dice = None, cube = None, cube_owner = None, length = None, points = None, crawford = None))]
    #[allow(clippy::too_many_arguments)]
    fn new(
        position: PositionArg,
        rules: Option<RulesArg>,
        dice: Option<Roll>,
        cube: Option<Count>,
        cube_owner: Option<Named<Side>>,
        length: Option<Count>,
        points: Option<[Count; 2]>,
        crawford: Option<bool>,
    ) -> Result<Self> {
        let rules = rules.map(|rules| rules.0);
        let mut situation = match position {
            PositionArg::Text(text) => Situation::parse(&text, rules.as_ref())?,
            PositionArg::Made(position) => {
                Situation::new(position).with_rules(&rules.unwrap_or(position.rules()))?
            }
        };
        let Situation { cube: old_cube, score, .. } = situation;
        situation.dice = dice.map(|dice| dice.0).or(situation.dice);
        situation.cube = Cube {
            value: cube.map_or(old_cube.value, |value| value.0),
            owner: cube_owner.map(|side| side.0).or(old_cube.owner),
        };
        let [white, black] = points.map_or([score.white, score.black], |points| points.map(|count| count.0));
        let length = length.map_or(score.length, |length| length.0);
        situation.score = Score { length, white, black, crawford: crawford.unwrap_or(score.crawford) };
        situation.check()?;
        Ok(Self(situation))
    }

    /// The rules, of which identifiers hold `jacoby`, and an XGID also `beavers` and `max-cube`.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules)
    }

    /// The men, and the side whose turn it is.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.0.position)
    }

    /// The roll to be played, or None before it is thrown.
    #[getter]
    fn dice(&self) -> Option<Roll> {
        self.0.dice.map(Roll)
    }

    /// The cube, before any double that is on offer.
    #[getter]
    fn cube(&self) -> PyCube {
        PyCube(self.0.cube)
    }

    /// The score as the game began.
    #[getter]
    fn score(&self) -> PyScore {
        PyScore(self.0.score)
    }

    /// Whether the side to move has doubled, and waits for the answer.
    #[getter]
    fn doubled(&self) -> bool {
        self.0.doubled
    }

    /// The points of a resignation that waits for its answer, or None.
    #[getter]
    fn resignation(&self) -> Option<u32> {
        self.0.resignation
    }

    /// The text to hand on, which `Situation()` reads back: the XGID in backgammon, and else what `str()` gives.
    fn identifier(&self) -> String {
        self.0.identifier()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    /// GNU Backgammon's Position ID and Match ID, joined by a colon. Only the hit games have identifiers.
    fn gnubg_id(&self) -> Result<String> {
        Ok(self.0.gnubg_id()?)
    }

    /// GNU Backgammon's Match ID: the cube, the turn, the dice and the score.
    fn match_id(&self) -> Result<String> {
        Ok(self.0.match_id()?)
    }

    /// The XGID, with "XGID=" before it.
    fn xgid(&self) -> Result<String> {
        Ok(self.0.xgid()?)
    }

    /// An SVG picture as `viewer` sees the board, with arrows for a `play` and the names `white` and `black`.
    #[pyo3(signature = (*, viewer = None, play = None, white = None, black = None))]
    fn svg(
        &self,
        viewer: Option<Named<Side>>,
        play: Option<PlayArg>,
        white: Option<Text>,
        black: Option<Text>,
    ) -> Result<String> {
        let mut options = SvgOptions::default();
        options.viewer = viewer.map_or(options.viewer, |side| side.0);
        options.white = white.map_or(options.white, |name| name.0);
        options.black = black.map_or(options.black, |name| name.0);
        options.play = match (play, self.0.dice) {
            (None, _) => None,
            (Some(PlayArg::Made(play)), _) => Some(play),
            (Some(PlayArg::Text(text)), Some(dice)) => Some(self.0.position.read_play(dice, &text)?),
            (Some(PlayArg::Text(_)), None) => {
                return Err(refusal(Reason::BadArgument, "a play cannot be read without the dice"));
            }
        };
        Ok(self.0.svg(&options)?)
    }

    fn _repr_svg_(&self) -> Result<String> {
        Ok(self.0.svg(&SvgOptions::default())?)
    }

    fn __repr__(&self) -> String {
        let Situation { position, rules, dice, cube, score, .. } = self.0;
        let (dice, owner, crawford) =
            (shown(dice), shown(cube.owner), if score.crawford { "True" } else { "False" });
        format!(
            "Situation('{position}', '{rules}', dice={dice}, cube={}, cube_owner={owner}, length={}, points=({}, {}), crawford={crawford})",
            cube.value, score.length, score.white, score.black
        )
    }

    /// For pickle and copy.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let parts = (
            self.rules(),
            self.position(),
            self.dice(),
            self.cube(),
            self.score(),
            self.0.doubled,
            self.0.resignation,
        );
        (py.get_type::<Self>().getattr("_restore")?, parts).into_pyobject(py)
    }

    #[staticmethod]
    fn _restore(
        rules: RulesArg,
        position: &PyPosition,
        dice: Option<Roll>,
        cube: &PyCube,
        score: &PyScore,
        doubled: bool,
        resignation: Option<u32>,
    ) -> Self {
        let mut made = Situation::new(position.0);
        (made.rules, made.dice, made.cube, made.score) = (rules.0, dice.map(|dice| dice.0), cube.0, score.0);
        (made.doubled, made.resignation) = (doubled, resignation);
        Self(made)
    }
}

#[pymethods]
impl PyPosition {
    /// Reads a GNU Backgammon Position ID. White is to move, unless ":" and a Match ID follow and say otherwise.
    #[staticmethod]
    #[pyo3(signature = (id, rules = RulesArg(Preset::Backgammon.into())), text_signature = "(id, rules='backgammon')")]
    fn from_gnubg_id(id: Text, rules: RulesArg) -> Result<Self> {
        Ok(Self(Position::from_gnubg_id(&id, &rules.0)?))
    }

    /// The GNU Backgammon Position ID, which only the hit games have. `Situation` has the other identifiers.
    fn gnubg_id(&self) -> Result<String> {
        Ok(self.0.gnubg_id()?)
    }

    /// An SVG picture from White's side. `Situation.svg` adds dice, arrows, names and the other side's view.
    fn svg(&self) -> String {
        self.0.svg()
    }

    fn _repr_svg_(&self) -> String {
        self.0.svg()
    }
}

#[pymethods]
impl PyGame {
    /// The game as it stands, with the position as the turn began: the source of its identifiers.
    #[getter]
    fn situation(&self) -> PySituation {
        PySituation(self.0.situation())
    }

    /// An SVG picture from White's side of the board as it looks now, with the dice and the cube.
    fn svg(&self) -> String {
        self.0.svg()
    }

    fn _repr_svg_(&self) -> String {
        self.0.svg()
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PySituation>()
}
