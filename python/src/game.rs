//! `Game`: its state, its turns and its saves.

mod network;
mod offers;

use nard::{Game, Phase, Side};
use pyo3::{
    prelude::*,
    types::{PyList, PyTuple},
};

use crate::{
    action::{ActionArg, PyEntry, PyEvent},
    convert::{Count, Die, Point, Roll, Save, Seed, Text, dice_source, text_of},
    enums::Named,
    error::Result,
    outcome::{PyCube, PyOutcome, PyScore},
    play::{PyPlay, PyRoute, PyStep, step_tuple},
    play_list::play_list,
    position::{PositionArg, PyPosition},
    rules::{PyRules, RulesArg},
};

/// One game, with its dice, cube and history. A refused call leaves it exactly as it was.
///
/// The rules default to those of `position`, or else to Long Nardy. With a `position` there is no opening
/// throw: its side to move rolls. The dice come from `seed`, from a `secret` of 64 hexadecimal digits, or else
/// from the operating system; with `supplied_dice` the caller gives every throw.
#[pyclass(name = "Game", module = "nard")]
pub(crate) struct PyGame(pub Game);

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (rules = None, *, seed = None, position = None, secret = None, supplied_dice = false))]
    fn new(
        rules: Option<RulesArg>,
        seed: Option<Seed>,
        position: Option<PositionArg>,
        secret: Option<Text>,
        supplied_dice: bool,
    ) -> Result<Self> {
        let dice = dice_source(seed, secret, supplied_dice)?;
        let rules = match (rules, &position) {
            (None, Some(PositionArg::Made(position))) => position.rules(),
            _ => rules.unwrap_or_default().0,
        };
        Ok(Self(match position {
            Some(position) => Game::from_position(rules, &position.read(&rules)?, dice)?,
            None => Game::new(rules, dice),
        }))
    }

    /// The rules in force.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules())
    }

    /// The position that the game was set up from, or None.
    #[getter]
    fn setup(&self) -> Option<PyPosition> {
        self.0.setup().map(PyPosition)
    }

    /// The score of the match as this game began.
    #[getter]
    fn score(&self) -> PyScore {
        PyScore(self.0.score())
    }

    /// The position as the turn began.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.0.position())
    }

    /// The men as they stand now, after any steps of this turn.
    #[getter]
    fn board(&self) -> PyPosition {
        PyPosition(self.0.board())
    }

    /// What the game is waiting for.
    #[getter]
    fn phase(&self) -> Named<Phase> {
        Named(self.0.phase())
    }

    /// The side that must act: White for the opening throw, and None once the game is over.
    #[getter]
    fn to_act(&self) -> Option<Named<Side>> {
        self.0.to_act().map(Named)
    }

    /// The dice being played, or None.
    #[getter]
    fn dice(&self) -> Option<Roll> {
        self.0.dice().map(Roll)
    }

    /// The dice not yet used this turn, higher first. A double is listed once for each step it still gives.
    #[getter]
    fn dice_left<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.turn().map_or(&[][..], |turn| turn.dice_left()))
    }

    /// The steps made so far this turn.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        step_tuple(py, self.0.steps())
    }

    /// The cube. A double changes it only once taken.
    #[getter]
    fn cube(&self) -> PyCube {
        PyCube(self.0.cube())
    }

    /// The result, with the cube and the Jacoby rule counted in, or None until the game is over.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.outcome().map(PyOutcome)
    }

    /// Every action so far, with its side. A turn made by clicks is entered when it ends.
    ///
    /// Each use makes a new list. To follow a game as it goes, there are `history_length` and `history_since()`.
    #[getter]
    fn history(&self) -> Vec<PyEntry> {
        self.0.history().iter().copied().map(PyEntry).collect()
    }

    /// The number of actions so far.
    #[getter]
    fn history_length(&self) -> usize {
        self.0.history().len()
    }

    /// The actions after the first `count`.
    fn history_since(&self, count: Count) -> Result<Vec<PyEntry>> {
        Ok(self.0.history_since(count.0 as usize)?.iter().copied().map(PyEntry).collect())
    }

    /// Whether the steps made are a whole play, or the only play is a pass.
    #[getter]
    fn can_end_turn(&self) -> bool {
        self.0.can_end_turn()
    }

    /// Rolls, making the opening throw first if it is due, and returns the dice to play.
    ///
    /// Given `dice`, it rolls those; the opening throw must then have been made.
    #[pyo3(signature = (dice = None))]
    fn roll(&mut self, dice: Option<Roll>) -> Result<Roll> {
        Ok(match dice {
            Some(dice) => self.0.roll_with(dice.0).map(|()| dice)?,
            None => Roll(self.0.roll()?),
        })
    }

    /// Makes the opening throw, again after each tie, and returns White's die and Black's.
    ///
    /// Given `dice`, it throws those once: after a tie the throw is still due.
    #[pyo3(signature = (dice = None))]
    fn throw_opening(&mut self, dice: Option<Roll>) -> Result<Roll> {
        Ok(match dice {
            Some(dice) => self.0.throw_opening_with(dice.0).map(|()| dice)?,
            None => Roll(self.0.throw_opening()?),
        })
    }

    /// Every legal play of the dice, from the start of the turn. Where nothing can move, that is one pass.
    fn legal_plays<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        Ok(play_list(py, &self.0.legal_plays()?)?)
    }

    /// Makes a `Play`, or the one that a text such as "24/18 13/8" or "pass" means, and returns it.
    ///
    /// It replaces any steps made so far, and ends the turn.
    fn play(&mut self, play: &Bound<'_, PyAny>) -> Result<PyPlay> {
        Ok(PyPlay(match play.cast::<PyPlay>() {
            Ok(play) => self.0.play(&play.borrow().0).map(|()| play.borrow().0)?,
            Err(_) => self.0.play_text(&text_of(play.as_borrowed(), "a Play or its text")?)?,
        }))
    }

    /// The steps that can be made now; none outside the move phase.
    fn legal_steps(&self) -> Vec<PyStep> {
        self.0.legal_steps().map(PyStep).collect()
    }

    /// Everywhere that the man on `origin` can go now, with one die or several, fewest steps first.
    fn routes(&self, origin: Point) -> Result<Vec<PyRoute>> {
        Ok(self.0.routes(origin.0)?.into_iter().map(PyRoute).collect())
    }

    /// Moves the man on `origin` by `die`. A step never ends the turn.
    fn step(&mut self, origin: Point, die: Die) -> Result<PyStep> {
        Ok(PyStep(self.0.step(origin.0, die.0)?))
    }

    /// Takes the man on `origin` to `target` in the fewest steps, as a drag does.
    fn move_man(&mut self, origin: Point, target: Point) -> Result<PyRoute> {
        Ok(PyRoute(self.0.move_man(origin.0, target.0)?))
    }

    /// Takes back the last step of this turn, and returns it. For whole turns there is `take_back()`.
    fn undo(&mut self) -> Result<PyStep> {
        Ok(PyStep(self.0.undo()?))
    }

    /// Ends the turn with the steps made, and returns their play.
    fn end_turn(&mut self) -> Result<PyPlay> {
        Ok(PyPlay(self.0.end_turn()?))
    }

    /// Does `action` for `side`, if that side may, and says what happened.
    ///
    /// This is the call for actions from a client: while the game holds its secret, one that names dice is refused.
    fn apply(&mut self, side: Named<Side>, action: ActionArg) -> Result<Vec<PyEvent>> {
        Ok(self.0.apply(side.0, &action.0)?.into_iter().map(PyEvent).collect())
    }

    /// A copy of the game as it was after its first `count` actions. The same dice follow.
    fn replay(&self, count: Count) -> Result<Self> {
        Ok(Self(self.0.replay(count.0 as usize)?))
    }

    /// Takes back the last play and everything after it. Its side has the same dice, and the same follow.
    fn take_back(&mut self) -> Result<()> {
        Ok(self.0.take_back()?)
    }

    /// A copy with other dice to come, chosen as for a new game. Dice already thrown stay.
    ///
    /// Search on this: `copy.copy(game)` rolls the very dice that the game will.
    #[pyo3(signature = (*, seed = None, secret = None, supplied_dice = false))]
    fn branch(&self, seed: Option<Seed>, secret: Option<Text>, supplied_dice: bool) -> Result<Self> {
        Ok(Self(self.0.branch(dice_source(seed, secret, supplied_dice)?)))
    }

    /// The whole game as JSON, mid-turn too. It holds the secret of the dice: send a client `view().save()`.
    fn save(&self) -> String {
        self.0.save()
    }

    /// Opens a save by replaying its history, and refuses one that was cut off or altered.
    #[staticmethod]
    fn load(py: Python<'_>, save: Save) -> Result<Self> {
        Ok(Self(py.detach(|| Game::load(&save.0))?))
    }

    fn __repr__(&self) -> String {
        let game = &self.0;
        let state = match (game.outcome(), game.to_act(), game.dice()) {
            (Some(outcome), ..) => outcome.to_string(),
            (_, Some(side), Some(dice)) if game.phase() == Phase::Move => format!("{side} to play {dice}"),
            (_, Some(side), _) => format!("{} phase, {side} to act", game.phase()),
            _ => game.phase().to_string(),
        };
        format!("<Game of {} at {}: {state}>", game.rules(), game.board())
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PyGame>()?;
    module.add("MAX_ACTIONS", nard::MAX_ACTIONS)?;
    module.add("MAX_SAVE_BYTES", nard::MAX_SAVE_BYTES)
}
