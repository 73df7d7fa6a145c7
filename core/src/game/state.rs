//! One game, from the opening throw to its outcome.

use crate::{
    base::{Result, named_enum, refuse},
    board::Position,
    game::{Action, Cube, DiceSource, Entry, Event, MAX_ACTIONS, Score, Secret, roller::Roller},
    moves::{Outcome, Play, Turn},
    pieces::{Dice, Side, Step},
    presets::Rules,
};

named_enum! {
    /// What a game is waiting for.
    ///
    /// ```
    /// let mut game = nard::Game::new("backgammon".parse()?, nard::DiceSource::Seed(7));
    /// assert_eq!(game.phase(), nard::Phase::Opening);
    /// game.roll()?;
    /// assert_eq!(game.phase(), nard::Phase::Move);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Phase as "phase" {
        /// The opening throw.
        Opening = 0 "opening",
        /// A roll, or a double before it.
        Roll = 1 "roll",
        /// A play of the dice.
        Move = 2 "move",
        /// A take, a drop or a beaver.
        DoubleOffered = 3 "double-offered",
        /// The resignation to be accepted or declined.
        ResignationOffered = 4 "resignation-offered",
        /// Nothing: the game has an outcome.
        Over = 5 "over",
    }
}

/// A game with its dice, cube and history. A refused call leaves it exactly as it was.
///
/// A clone rolls the same dice as the game will. To look ahead without seeing them, [`branch`](Self::branch) it.
///
/// ```
/// use nard::{DiceSource, Game, Preset};
///
/// let mut game = Game::new(Preset::LongNardy.into(), DiceSource::Seed(7));
/// while game.outcome().is_none() {
///     game.roll()?;
///     game.play(&game.legal_plays()?[0])?;
/// }
/// assert_eq!(Game::load(&game.save())?.outcome(), game.outcome());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) setup: Option<Position>,
    /// The cube as the game began, if it was taken up in the middle of play.
    pub(crate) setup_cube: Option<Cube>,
    pub(super) score: Score,
    pub(crate) roller: Roller,
    pub(super) history: Vec<Entry>,
    /// [`MAX_ACTIONS`], unless the game was loaded from an older save that is longer.
    pub(crate) most_actions: usize,
    /// As the turn began.
    pub(super) position: Position,
    pub(super) stage: Stage,
    /// The points offered, while a resignation holds up the stage.
    pub(super) resignation: Option<u32>,
    /// Whether that resignation came from the side that was not to act.
    pub(crate) is_resigned_out_of_turn: bool,
    pub(super) cube: Cube,
    pub(crate) throws: u64,
    pub(super) is_first_turn: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Stage {
    Opening,
    Roll,
    Move(Turn),
    DoubleOffered,
    Over(Outcome),
}

impl Game {
    /// A game for money, before its opening throw.
    pub fn new(rules: Rules, dice: DiceSource) -> Self {
        Self::begin(rules, None, Score::default(), Roller::new(dice.secret()))
    }

    /// A game that starts from a set-up. There is no opening throw: the position's side to move rolls.
    pub fn from_position(rules: Rules, position: &Position, dice: DiceSource) -> Result<Self> {
        Self::at_score(rules, Some(position), Score::default(), dice.secret())
    }

    pub(crate) fn at_score(
        rules: Rules,
        setup: Option<&Position>,
        score: Score,
        secret: Option<Secret>,
    ) -> Result<Self> {
        score.check()?;
        if let Some(position) = setup.filter(|position| position.contact() != rules.contact()) {
            refuse!(
                BadPosition,
                "a position of {} cannot be played as {}",
                position.preset(),
                rules.preset()
            );
        }
        let setup = setup.map(|position| position.with_rules(&rules)).transpose()?;
        Ok(Self::begin(rules, setup, score, Roller::new(secret)))
    }

    /// Makes a game that was just set up one that is under way: it has this cube, and its next turn is not the first.
    pub(crate) fn set_up_cube(&mut self, cube: Cube) -> Result<()> {
        let Some(setup) = self.setup else {
            refuse!(BadPosition, "only a game from a set-up can begin with a cube")
        };
        if cube != Cube::default() && !self.rules.cube() {
            refuse!(NoCube, "this game is played without the cube; cube=on adds it");
        }
        if !cube.value.is_power_of_two() || cube.value > self.rules.max_cube() {
            refuse!(
                BadPosition,
                "the cube is a power of two up to {}, not {}",
                self.rules.max_cube(),
                cube.value
            );
        }
        (self.setup_cube, self.cube, self.is_first_turn) = (Some(cube), cube, false);
        setup.outcome().into_iter().for_each(|outcome| self.end(outcome));
        Ok(())
    }

    pub(super) fn begin(rules: Rules, setup: Option<Position>, score: Score, roller: Roller) -> Self {
        let mut game = Self {
            rules,
            setup,
            setup_cube: None,
            score,
            roller,
            history: Vec::new(),
            most_actions: MAX_ACTIONS,
            position: setup.unwrap_or_else(|| rules.start()),
            stage: if setup.is_some() { Stage::Roll } else { Stage::Opening },
            resignation: None,
            is_resigned_out_of_turn: false,
            cube: Cube::default(),
            throws: 0,
            is_first_turn: true,
        };
        game.end_if_decided();
        game
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position that the game was set up from, if it was.
    pub fn setup(&self) -> Option<Position> {
        self.setup
    }

    /// The score of the match as this game began.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The position as the turn began.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The men as they stand now, after any steps of this turn.
    pub fn board(&self) -> Position {
        self.turn().map_or(self.position, Turn::board)
    }

    /// The turn being played, once its dice are thrown.
    pub fn turn(&self) -> Option<&Turn> {
        if let Stage::Move(turn) = &self.stage { Some(turn) } else { None }
    }

    /// The steps made so far in this turn.
    pub fn steps(&self) -> &[Step] {
        self.turn().map_or(&[], Turn::steps)
    }

    /// Whether the steps made so far are `play`, in any order.
    pub(crate) fn has_made(&self, play: &Play) -> bool {
        self.turn().is_some_and(|turn| turn.has_made(play))
    }

    /// The dice being played, if any.
    pub fn dice(&self) -> Option<Dice> {
        self.turn().map(Turn::dice)
    }

    /// The cube. A double changes it only once taken.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        match self.stage {
            _ if self.resignation.is_some() => Phase::ResignationOffered,
            Stage::Opening => Phase::Opening,
            Stage::Roll => Phase::Roll,
            Stage::Move(_) => Phase::Move,
            Stage::DoubleOffered => Phase::DoubleOffered,
            Stage::Over(_) => Phase::Over,
        }
    }

    /// The side that must act: White for the opening throw, and nobody once the game is over.
    pub fn to_act(&self) -> Option<Side> {
        self.outcome().is_none().then(|| self.actor())
    }

    /// The result, with the cube and the Jacoby rule counted in, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Stage::Over(outcome) = self.stage { Some(outcome) } else { None }
    }

    /// Does `action` for `side`, if that side may, and says what happened.
    ///
    /// This is the call for actions from a client. While the game holds its secret, one that names dice is refused.
    pub fn apply(&mut self, side: Side, action: &Action) -> Result<Vec<Event>> {
        if matches!(action, Action::Opening(Some(_)) | Action::Roll(Some(_))) && self.roller.secret.is_some()
        {
            self.check_side(side)?;
            refuse!(OwnDice, "this game throws its own dice: send a bare \"{}\"", action.name());
        }
        // A game without its secret may be following a history, which can hold any offer that its rules can score.
        if self.roller.secret.is_some() {
            self.check_offer(side, action)?;
        }
        let known = self.history.len();
        let play = self.perform(side, &self.as_entered(side, *action))?;
        let steps = play.iter().flat_map(|play| play.steps()).map(|&step| Event::Stepped(side, step));
        let entries = self.history[known..].iter().copied().map(Event::Acted);
        Ok(steps.chain(entries).chain(self.outcome().map(Event::Ended)).collect())
    }

    /// Does `action` as an entry of a history, with any dice that it names. Returns the play, if it was one.
    pub(crate) fn perform(&mut self, side: Side, action: &Action) -> Result<Option<crate::moves::Play>> {
        if !action.is_for_either_side() {
            self.check_side(side)?;
        }
        match *action {
            Action::Play(notation) => return self.play_notation(&notation).map(Some),
            Action::Opening(None) => _ = self.throw_opening()?,
            Action::Opening(Some(dice)) => self.throw_opening_with(dice)?,
            Action::Roll(None) => _ = self.roll()?,
            Action::Roll(Some(dice)) => self.roll_with(dice)?,
            Action::Double => self.offer_double()?,
            Action::Take => self.take()?,
            Action::Drop => self.drop()?,
            Action::Beaver => self.beaver()?,
            Action::Resign(size) | Action::Concede(size) => self.offer_resignation(side, size, *action)?,
            Action::Accept => self.accept()?,
            Action::Decline => self.decline()?,
            Action::Forfeit | Action::ForfeitFor(_) => self.enter_forfeit(side, *action)?,
            Action::Abandon => self.abandon(side)?,
            Action::Timeout => self.time_out(side)?,
        }
        Ok(None)
    }

    /// The side to move, unless its opponent must answer an offer. If a doubled side offers to resign, the doubler answers.
    pub(super) fn actor(&self) -> Side {
        let has_resigned = self.resignation.is_some() && !self.is_resigned_out_of_turn;
        let is_answering = matches!(self.stage, Stage::DoubleOffered) != has_resigned;
        if is_answering { self.position.to_move().opponent() } else { self.position.to_move() }
    }

    /// Adds the action to the history; call it before the action changes who is to act.
    pub(super) fn log(&mut self, action: Action) {
        self.history.push(Entry { side: self.actor(), action });
    }

    fn check_side(&self, side: Side) -> Result<()> {
        if self.to_act() == Some(side.opponent()) {
            refuse!(
                WrongSide { side: side.opponent(), phase: self.phase() },
                "{} is to act, not {side}",
                side.opponent()
            );
        }
        Ok(())
    }

    pub(super) fn check_phase(&self, phase: Phase, deed: &str) -> Result<()> {
        if self.phase() == phase { Ok(()) } else { self.out_of_phase(deed) }
    }

    pub(crate) fn out_of_phase<T>(&self, deed: &str) -> Result<T> {
        let side = self.actor();
        let awaited = match self.phase() {
            Phase::Over => refuse!(GameOver, "cannot {deed}: the game is over"),
            Phase::Opening => "the opening throw comes first".to_owned(),
            Phase::Roll => format!("{side} has yet to roll"),
            Phase::Move => format!("{side} has rolled, and must play the dice"),
            Phase::DoubleOffered => format!("{side} must take or drop the double"),
            Phase::ResignationOffered => format!("{side} must accept or decline the resignation"),
        };
        refuse!(
            WrongPhase { side: side, phase: self.phase() },
            "cannot {deed} in the {} phase: {awaited}",
            self.phase()
        );
    }

    pub(super) fn end_if_decided(&mut self) {
        if let Some(outcome) = self.position.outcome() {
            self.end(outcome);
        }
    }

    /// Ends the game with an outcome that does not yet count the cube.
    pub(super) fn end(&mut self, outcome: Outcome) {
        let points = self.cube.worth(outcome.points, &self.rules, &self.score);
        self.stage = Stage::Over(Outcome { points, ..outcome });
        (self.resignation, self.is_resigned_out_of_turn) = (None, false);
    }
}
