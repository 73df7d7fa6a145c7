//! `Position`, and the `Cell`s in which it is drawn.

use nard::{BAR, Men, Position, Reason, Rules, Side};
use pyo3::{
    prelude::*,
    types::{PyList, PyTuple},
};

use crate::{
    convert::{Roll, Text, integer_argument, shown, text_of},
    enums::Named,
    error::{Raised, Result, refusal},
    interrupt::interruptible,
    outcome::PyOutcome,
    play::{PyPlay, PyStep},
    play_list::play_list,
    rules::{PyRules, RulesArg},
};

integer_argument!(Depth(u32), BadArgument, &format!("a depth is from 0 to {}", nard::MAX_PERFT_DEPTH));
integer_argument!(Small(u8), BadPosition, "a point holds 0 to 15 men, and is numbered 1 to 24");

/// A position as an argument: a `Position`, or its text, which needs rules to be read.
pub(crate) enum PositionArg {
    Made(Position),
    Text(String),
}

impl PositionArg {
    /// The position, reading any text under `rules`.
    pub(crate) fn read(self, rules: &Rules) -> Result<Position> {
        Ok(match self {
            Self::Made(position) => position,
            Self::Text(text) => Position::parse(&text, rules)?,
        })
    }
}

impl FromPyObject<'_, '_> for PositionArg {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        Ok(match object.cast::<PyPosition>() {
            Ok(position) => Self::Made(position.get().0),
            Err(_) => Self::Text(text_of(object, "a Position or its text")?),
        })
    }
}

/// The men of both sides and the side to move, as in `Position("24:15/24:15/w", "long-nardy")`.
///
/// It is immutable and hashable, and `str()` gives the text back. Each side numbers the points along its own
/// route, from 24 down to 1; 25 is the bar and 0 is off.
#[pyclass(name = "Position", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyPosition(pub Position);

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (text, rules = RulesArg::default()), text_signature = "(text, rules='long-nardy')")]
    fn new(text: Text, rules: RulesArg) -> Result<Self> {
        Ok(Self(Position::parse(&text, &rules.0)?))
    }

    /// A position from 26 counts a side, as `men()` gives them, and the points of any pinned men.
    ///
    /// Men not counted on points 1 to 25 are off, whatever index 0 holds.
    #[staticmethod]
    #[pyo3(
        signature = (white, black, to_move, rules = RulesArg::default(), *, white_pinned = vec![], black_pinned = vec![]),
        text_signature = "(white, black, to_move, rules='long-nardy', *, white_pinned=(), black_pinned=())"
    )]
    fn from_men(
        white: Vec<Small>,
        black: Vec<Small>,
        to_move: Named<Side>,
        rules: RulesArg,
        white_pinned: Vec<Small>,
        black_pinned: Vec<Small>,
    ) -> Result<Self> {
        let (white, black) = (men_of(&white, &white_pinned)?, men_of(&black, &black_pinned)?);
        Ok(Self(Position::new(&rules.0, white, black, to_move.0)?))
    }

    /// The rules as far as a position knows them: `start`, `opening` and the cube's options are the preset's.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules())
    }

    /// The side to move.
    #[getter]
    fn to_move(&self) -> Named<Side> {
        Named(self.0.to_move())
    }

    /// The result if the position is won or drawn, or else None. It knows of no cube.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.outcome().map(PyOutcome)
    }

    /// One play for each distinct result of the roll: a pass if nothing can move, none if the game is over.
    fn legal_plays<'py>(&self, py: Python<'py>, dice: Roll) -> PyResult<Bound<'py, PyList>> {
        play_list(py, &self.0.legal_plays(dice.0))
    }

    /// Every step that can begin a legal play.
    fn legal_steps(&self, dice: Roll) -> Vec<PyStep> {
        self.0.legal_steps(dice.0).into_iter().map(PyStep).collect()
    }

    /// The legal play that `text` means, such as "24/18 13/8". Otherwise the error names the rule it breaks.
    fn read_play(&self, dice: Roll, text: Text) -> Result<PyPlay> {
        Ok(PyPlay(self.0.read_play(dice.0, &text)?))
    }

    /// The number of `side`'s men on each of its points: 26 counts, from off (0) to the bar (25).
    fn men<'py>(&self, py: Python<'py>, side: Named<Side>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.men(side.0).counts())
    }

    /// The points on which a man of `side` is pinned.
    fn pinned<'py>(&self, py: Python<'py>, side: Named<Side>) -> PyResult<Bound<'py, PyTuple>> {
        let points: Vec<_> = (1..BAR).filter(|&point| self.0.men(side.0).is_pinned(point)).collect();
        PyTuple::new(py, points)
    }

    /// Whether the sides have passed each other for good.
    fn is_race(&self) -> bool {
        self.0.is_race()
    }

    /// The pip count of `side`.
    fn pips(&self, side: Named<Side>) -> u32 {
        self.0.pips(side.0)
    }

    /// The same men, with `side` to move.
    fn with_to_move(&self, side: Named<Side>) -> Self {
        Self(self.0.with_to_move(side.0))
    }

    /// The same men under other rules, if they can stand so.
    fn with_rules(&self, rules: RulesArg) -> Result<Self> {
        Ok(Self(self.0.with_rules(&rules.0)?))
    }

    /// What stands in each of the 24 cells of the fixed board, from cell 1 at index 0.
    fn cells(&self) -> Vec<PyCell> {
        let translate = |cell: nard::Cell| PyCell {
            white: cell.white,
            black: cell.black,
            pinned: cell.pinned.map(Named),
        };
        self.0.cells().map(translate).into()
    }

    /// A drawing in ASCII, with the points numbered for `viewer`: by default, the side to move.
    #[pyo3(signature = (viewer = None))]
    fn diagram(&self, viewer: Option<Named<Side>>) -> String {
        self.0.diagram(viewer.map_or(self.0.to_move(), |viewer| viewer.0))
    }

    /// The number of ways to play `depth` turns, over the 21 distinct rolls and each roll's distinct results.
    ///
    /// Other threads run meanwhile, and Ctrl-C stops it.
    fn perft(&self, py: Python<'_>, depth: Depth) -> Result<u64> {
        Ok(interruptible(py, |go_on| self.0.perft_while(depth.0, go_on))??.unwrap_or_default())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}', '{}')", self.0, self.0.rules())
    }
}

fn men_of(counts: &[Small], pinned: &[Small]) -> Result<Men> {
    let counts: &[Small; 26] = counts.try_into().map_err(|_| {
        refusal(
            Reason::BadPosition,
            format!("a side is 26 counts, from off to the bar, not {}", counts.len()),
        )
    })?;
    let men = Men::from_counts(&counts.map(|count| count.0))?;
    Ok(pinned.iter().try_fold(men, |men, point| men.with_pinned(point.0))?)
}

/// What stands on one of the 24 places of the fixed board.
///
/// Cells are numbered as White, sitting at the bottom, sees them: 1 at the bottom right, 12 at the bottom left,
/// 13 at the top left and 24 at the top right.
#[pyclass(name = "Cell", module = "nard", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyCell {
    /// The number of white men.
    pub white: u8,
    /// The number of black men. Only in Nard can a cell hold both colours.
    pub black: u8,
    /// The side whose man is pinned here, or None. He is drawn against the rail.
    pub pinned: Option<Named<Side>>,
}

#[pymethods]
impl PyCell {
    fn __repr__(&self) -> String {
        let pinned = shown(self.pinned.map(|side| side.0));
        format!("Cell(white={}, black={}, pinned={pinned})", self.white, self.black)
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyPosition>()?;
    module.add_class::<PyCell>()?;
    module.add("BAR", BAR)?;
    module.add("OFF", nard::OFF)?;
    module.add("MEN", nard::MEN)
}
