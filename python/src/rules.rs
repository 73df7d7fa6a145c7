//! `Rules`, and the tables of presets and options.

use nard::{Preset, RuleOption, Rules, Side};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyTuple},
};

use crate::{
    convert::{Point, text_of},
    enums::Named,
    error::{Raised, Result},
    position::PyPosition,
};

/// Rules as an argument: a `Rules` or its text.
#[derive(Clone, Copy, Default)]
pub(crate) struct RulesArg(pub Rules);

impl FromPyObject<'_, '_> for RulesArg {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        Ok(Self(match object.cast::<PyRules>() {
            Ok(rules) => rules.get().0,
            Err(_) => text_of(object, "Rules or their text")?.parse()?,
        }))
    }
}

/// A preset and any overrides, as in `Rules("long-nardy first-turn=any")`. `str()` gives the text back.
///
/// Wherever rules are taken, so is their text.
#[pyclass(name = "Rules", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyRules(pub Rules);

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (text = RulesArg::default()), text_signature = "(text='long-nardy')")]
    fn new(text: RulesArg) -> Self {
        Self(text.0)
    }

    /// The name of the preset that these rules start from.
    #[getter]
    fn preset(&self) -> &'static str {
        self.0.preset().name()
    }

    /// The preset's English name, for a menu.
    #[getter]
    fn title(&self) -> &'static str {
        self.0.preset().title()
    }

    /// One line on what sets the preset apart.
    #[getter]
    fn summary(&self) -> &'static str {
        self.0.preset().summary()
    }

    /// What happens where the two sides meet: "hit", "pin" or "block".
    #[getter]
    fn contact(&self) -> &'static str {
        self.0.contact().name()
    }

    /// Every option that this game has, with its value as text.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.options().into_py_dict(py)
    }

    /// The starting position, with White to move.
    #[getter]
    fn start(&self) -> PyPosition {
        PyPosition(self.0.start())
    }

    /// What the winner of the opening throw plays: "rethrow" or "play".
    #[getter]
    fn opening(&self) -> &'static str {
        self.0.opening().name()
    }

    /// The number of steps that a double gives: 4 or 2.
    #[getter]
    fn doubles(&self) -> u8 {
        self.0.doubles()
    }

    /// How much of a roll must be played: "most", "higher" or "all".
    #[getter]
    fn dice(&self) -> &'static str {
        self.0.dice().name()
    }

    /// What a win is worth: "single", "gammon", "backgammon" or "quadrants".
    #[getter]
    fn scoring(&self) -> &'static str {
        self.0.scoring().name()
    }

    /// The most that a win can score, or a side resign for, before the cube.
    #[getter]
    fn most_points(&self) -> u32 {
        self.0.most_points()
    }

    /// Whether the doubling cube is used.
    #[getter]
    fn cube(&self) -> bool {
        self.0.cube()
    }

    /// The highest value of the cube.
    #[getter]
    fn max_cube(&self) -> u32 {
        self.0.max_cube()
    }

    /// Whether, for money, a win with the cube never turned scores 1.
    #[getter]
    fn jacoby(&self) -> bool {
        self.0.jacoby()
    }

    /// Whether, for money, a doubled side may redouble at once and keep the cube.
    #[getter]
    fn beavers(&self) -> bool {
        self.0.beavers()
    }

    /// How many men may leave point 24 in a turn: "1" or "free".
    #[getter]
    fn head(&self) -> &'static str {
        self.0.head().name()
    }

    /// When two men may leave a full head: "doubles", "any" or "blocked".
    #[getter]
    fn first_turn(&self) -> &'static str {
        self.0.first_turn().name()
    }

    /// Which rows of six points are forbidden, and when: "every-step", "end-of-turn", "off" or "fevga".
    #[getter]
    fn block(&self) -> &'static str {
        self.0.block().name()
    }

    /// The number of men that each side has: 15, or fewer if the start of a hit game has fewer.
    #[getter]
    fn men(&self) -> u8 {
        self.0.men()
    }

    /// Who leads the later games of a match: "throw" or "winner".
    #[getter]
    fn lead(&self) -> &'static str {
        self.0.lead().name()
    }

    /// Whether a man who hits in his own home may move on in the same turn.
    #[getter]
    fn hit_and_run(&self) -> bool {
        self.0.hit_and_run()
    }

    /// Whether the rearmost man may be moved within his home by a roll that could bear him off.
    #[getter]
    fn waste(&self) -> bool {
        self.0.waste()
    }

    /// How many enemy men close a point in a pin game: "two" or "two-or-more".
    #[getter]
    fn closed(&self) -> &'static str {
        self.0.closed().name()
    }

    /// When a side may bear off in a pin game: "home" or "unpinned".
    #[getter]
    fn bear_off(&self) -> &'static str {
        self.0.bear_off().name()
    }

    /// Whether pinning the last man on his starting point ends the game: "off", "on" or "at-once".
    #[getter]
    fn mother(&self) -> &'static str {
        self.0.mother().name()
    }

    /// Whether the first man must pass the enemy's head before a second may leave his own.
    #[getter]
    fn runner(&self) -> bool {
        self.0.runner()
    }

    /// The cell of the fixed board in which to draw `side`'s `point`, both from 1 to 24.
    fn cell(&self, side: Named<Side>, point: Point) -> Result<u8> {
        Ok(self.0.preset().cell(side.0, point.0)?)
    }

    /// `side`'s number for the point drawn in `cell`: the inverse of `cell()`.
    fn point(&self, side: Named<Side>, cell: Point) -> Result<u8> {
        Ok(self.0.preset().point(side.0, cell.0)?)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Rules('{}')", self.0)
    }
}

/// An option that the rules text can override. `nard.RULE_OPTIONS` holds them all.
#[pyclass(name = "RuleOption", module = "nard", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyRuleOption(pub usize);

#[pymethods]
impl PyRuleOption {
    /// The name in a rules text.
    #[getter]
    fn name(&self) -> &'static str {
        RuleOption::ALL[self.0].name()
    }

    /// One line on what it decides.
    #[getter]
    fn summary(&self) -> &'static str {
        RuleOption::ALL[self.0].summary()
    }

    /// The accepted values; none for `start`, which takes one side of a position.
    #[getter]
    fn values<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, RuleOption::ALL[self.0].values())
    }

    /// Whether the game has this option.
    fn applies_to(&self, rules: RulesArg) -> bool {
        RuleOption::ALL[self.0].applies_to(rules.0.preset())
    }

    fn __repr__(&self) -> String {
        format!("<RuleOption {}>", self.name())
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add_class::<PyRules>()?;
    module.add_class::<PyRuleOption>()?;
    module.add("PRESETS", PyTuple::new(py, Preset::ALL.iter().map(|preset| preset.name()))?)?;
    module.add("MENU", PyTuple::new(py, Preset::menu().into_iter().map(Preset::name))?)?;
    module.add("RULE_OPTIONS", PyTuple::new(py, (0..RuleOption::ALL.len()).map(PyRuleOption))?)?;
    module.add("MAX_TEXT_BYTES", nard::MAX_TEXT_BYTES)
}
