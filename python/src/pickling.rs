//! Pickles and copies. A pickle may be stored, so it holds text forms, and each `_restore` keeps its arguments.

use nard::{
    Cube, Ending, Event, Outcome, Play, Position, Reason, Route, RuleOption, Score, Side, Step, Turn,
};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    action::{PyAction, PyEntry, PyEvent},
    convert::Roll,
    enums::Named,
    error::{Result, refusal},
    game::PyGame,
    outcome::{PyCube, PyOutcome, PyScore},
    play::{PyPlay, PyRoute, PyStep},
    position::{PyCell, PyPosition},
    rules::{PyRuleOption, PyRules, RulesArg},
    series::PyMatch,
    turn::PyTurn,
};

type Reduced<'py> = PyResult<Bound<'py, PyTuple>>;
type StepBytes = [u8; 4];

/// Gives a class a `_restore` with these parameters, and a `__reduce__` that gives it its arguments.
macro_rules! pickled {
    ($class:ident, |$this:ident| $arguments:expr, |$($name:ident: $type:ty),+| $restored:expr) => {
        #[pymethods]
        impl $class {
            /// For pickle and copy.
            fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
                let $this = self;
                (py.get_type::<Self>().getattr("_restore")?, $arguments).into_pyobject(py)
            }

            #[staticmethod]
            fn _restore($($name: $type),+) -> Result<Self> {
                Ok($restored)
            }
        }
    };
}

fn to_bytes(steps: &[Step]) -> Vec<StepBytes> {
    steps.iter().map(|step| step.to_bytes()).collect()
}

pickled!(PyRules, |this| (this.0.to_string(),), |text: &str| Self(text.parse()?));
pickled!(PyAction, |this| (this.0.to_string(),), |text: &str| Self(text.parse()?));
pickled!(PyEntry, |this| (this.0.to_string(),), |text: &str| Self(text.parse()?));
pickled!(PyGame, |this| (this.0.save(),), |save: &str| Self(nard::Game::load(save)?));
pickled!(PyStep, |this| (this.0.to_bytes(),), |bytes: StepBytes| Self(Step::from_bytes(bytes)?));

pickled!(PyRuleOption, |this| (RuleOption::ALL[this.0].name(),), |name: &str| {
    let index = RuleOption::ALL.iter().position(|option| option.name() == name);
    Self(index.ok_or_else(|| refusal(Reason::BadRules, "the pickle names an unknown option"))?)
});

pickled!(
    PyPosition,
    |this| (this.0.to_string(), this.0.rules().to_string(), bytes_if_unreadable(&this.0)),
    |text: &str, rules: RulesArg, bytes: Option<[u8; 64]>| {
        Self(bytes.map_or_else(|| Position::parse(text, &rules.0), |bytes| Position::from_bytes(&bytes))?)
    }
);

/// In mid-turn a board can hold a block for which its text would be refused.
fn bytes_if_unreadable(board: &Position) -> Option<[u8; 64]> {
    board.with_rules(&board.rules()).is_err().then(|| board.to_bytes())
}

pickled!(
    PyPlay,
    |this| (PyPosition(this.0.result()), this.0.step_bytes()),
    |result: &PyPosition, steps: [StepBytes; 4]| Self(Play::from_bytes(&result.0.to_bytes(), steps)?)
);

pickled!(PyRoute, |this| (to_bytes(this.0.steps()),), |steps: Vec<StepBytes>| {
    let steps: nard::Result<Vec<_>> = steps.into_iter().map(Step::from_bytes).collect();
    Self(Route::from_steps(&steps?)?)
});

pickled!(
    PyTurn,
    |this| (PyPosition(this.0.position()), Roll(this.0.dice()), to_bytes(this.0.steps())),
    |position: &PyPosition, dice: Roll, steps: Vec<StepBytes>| {
        let mut turn = Turn::new(&position.0, dice.0)?;
        for [origin, die, ..] in steps {
            turn.step(origin, die)?;
        }
        Self(turn)
    }
);

pickled!(
    PyCell,
    |this| (this.white, this.black, this.pinned),
    |white: u8, black: u8, pinned: Option<Named<Side>>| Self { white, black, pinned }
);

pickled!(PyCube, |this| (this.0.value, this.0.owner.map(Named)), |value: u32, owner: Option<Named<Side>>| {
    Self(Cube { value, owner: owner.map(|side| side.0) })
});

pickled!(
    PyScore,
    |this| (this.0.length, this.0.white, this.0.black, this.0.crawford),
    |length: u32, white: u32, black: u32, crawford: bool| Self(Score { length, white, black, crawford })
);

pickled!(
    PyOutcome,
    |this| (this.0.winner.map(Named), this.0.points, Named(this.0.ending)),
    |winner: Option<Named<Side>>, points: u32, ending: Named<Ending>| {
        Self(Outcome::new(winner.map(|side| side.0), points, ending.0))
    }
);

pickled!(PyEvent, |this| (this.side(), this.step(), this.entry(), this.outcome()), |side: Option<
    Named<Side>,
>,
                                                                                    step: Option<
    &PyStep,
>,
                                                                                    entry: Option<
    &PyEntry,
>,
                                                                                    outcome: Option<
    &PyOutcome,
>| {
    Self(match (side, step, entry, outcome) {
        (Some(side), Some(step), ..) => Event::Stepped(side.0, step.0),
        (.., Some(entry), _) => Event::Acted(entry.0),
        (.., Some(outcome)) => Event::Ended(outcome.0),
        _ => return Err(refusal(Reason::BadArgument, "the pickle holds an unknown event")),
    })
});

// A clone is far quicker than the replay that loading a pickle needs.
#[pymethods]
impl PyGame {
    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__()
    }
}

#[pymethods]
impl PyMatch {
    /// The game in progress goes as an object, so that one pickled beside its match is still that match's game.
    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyTuple>> {
        let arguments = (self.series.save(None)?, self.current.as_ref());
        Ok((py.get_type::<Self>().getattr("_restore")?, arguments).into_pyobject(py)?)
    }

    #[staticmethod]
    fn _restore(save: &str, current: Option<Py<PyGame>>) -> Result<Self> {
        Ok(Self { series: nard::Match::load(save)?, current })
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.derived(py, self.series.clone(), nard::Game::clone)
    }
}
