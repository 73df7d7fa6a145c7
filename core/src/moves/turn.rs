//! A roll being played step by step.

use super::{
    Play,
    terrain::{State, Terrain},
};
use crate::{
    base::{Result, refuse},
    board::Position,
    pieces::{BAR, Dice, Step, ascending, check_die, descending, step},
    rules::{BlockZone, DiceRule, dice_rule::Duty, shut_in},
};

/// A roll being played by clicks. It offers every step from which a legal play goes on, in any order, and no other.
///
/// ```
/// use nard::{Dice, Reason, Rules, Turn};
///
/// let mut turn = Turn::new(&Rules::default().start(), Dice::new(6, 5)?)?;
/// turn.step(24, 6)?;
/// assert_eq!(turn.step(24, 5).unwrap_err().reason(), Reason::HeadRule);
/// turn.step(18, 5)?;
/// assert_eq!(turn.finish()?.to_string(), "24/13");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    position: Position,
    dice: Dice,
    pub(super) terrain: Terrain,
    pub(super) duty: Duty,
    pub(super) state: State,
    steps: [Step; 4],
    /// The dice, those already played first.
    order: [u8; 4],
    made: u8,
}

impl Turn {
    /// Begins to play `dice`, unless the game is over.
    pub fn new(position: &Position, dice: Dice) -> Result<Self> {
        let turn = Self::begin(position, dice);
        if position.is_decided() || turn.duty.steps == 0 && position.is_stuck() {
            refuse!(GameOver, "the game is over, so there is nothing to play");
        }
        Ok(turn)
    }

    pub(crate) fn begin(position: &Position, dice: Dice) -> Self {
        let (terrain, state) = Terrain::survey(position, dice, position.contact(), true);
        let duty = terrain.duty(&state, dice);
        let order = [dice.high(), dice.low(), dice.low(), dice.low()];
        let mut turn =
            Self { position: *position, dice, terrain, duty, state, steps: [Step::NONE; 4], order, made: 0 };
        // The ban on shutting in comes after the duty is known, and gives way if it would leave no play.
        turn.terrain.shut_in = shut_in::zone(terrain.options.block, state.waiter);
        if !turn.terrain.shut_in.is_empty() && turn.legal_steps().next().is_none() {
            turn.terrain.shut_in = BlockZone::NONE;
        }
        turn
    }

    /// The position as the turn began.
    #[inline]
    pub fn position(&self) -> Position {
        self.position
    }

    /// The men as they stand now, with the same side still to move.
    #[inline]
    pub fn board(&self) -> Position {
        Position { mover: self.state.mover, waiter: self.state.waiter, ..self.position }
    }

    /// The roll.
    #[inline]
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The dice not yet used, playable or not, higher first. A double is listed once for each step it still gives.
    #[inline]
    pub fn dice_left(&self) -> &[u8] {
        let given = if self.dice.is_double() { self.terrain.options.doubles } else { 2 };
        &self.order[self.made.into()..given.into()]
    }

    /// The steps made so far.
    #[inline]
    pub fn steps(&self) -> &[Step] {
        step::used(&self.steps)
    }

    /// Whether the steps made are a whole play, so that the turn can end. True at once if the play is a pass.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.made == self.duty.steps || self.state.occupied == 0
    }

    /// A mask with bit `p` set where `die` makes a legal step from `p`.
    #[inline]
    pub fn legal_origins(&self, die: u8) -> u32 {
        let Some(rest) = self.dice_after(die) else { return 0 };
        let origins = self.origins(die);
        if self.always_leads_on(rest) {
            return origins;
        }
        ascending(origins)
            .fold(0, |legal, origin| legal | u32::from(self.leads_on(origin, die, rest)) << origin)
    }

    /// Every legal step, rearmost man first, then higher die first.
    pub fn legal_steps(&self) -> impl Iterator<Item = Step> + use<> {
        let (terrain, state, dice) = (self.terrain, self.state, self.dice);
        let by_high = self.legal_origins(dice.high());
        let by_low = if dice.is_double() { 0 } else { self.legal_origins(dice.low()) };
        descending(by_high | by_low).flat_map(move |origin| {
            [(dice.high(), by_high), (dice.low(), by_low)]
                .into_iter()
                .filter(move |(_, origins)| origins >> origin & 1 != 0)
                .map(move |(die, _)| terrain.advance(&state, origin, die, terrain.contact).1)
        })
    }

    /// Moves the man on `origin` by `die`, or says why he cannot go. A step never ends the turn.
    ///
    /// Takes any integer, so that none is cut short on its way in.
    pub fn step(&mut self, origin: impl Into<i64>, die: impl Into<i64>) -> Result<Step> {
        let (die, origin) = (check_die(die.into())?, check_point(origin.into(), 1)?);
        self.try_step(origin, die).ok_or_else(|| self.refusal(origin, die))
    }

    /// Takes back the last step, and returns it.
    pub fn undo(&mut self) -> Result<Step> {
        let before = *self;
        let Some((&last, kept)) = before.steps().split_last() else {
            refuse!(NothingToUndo, "no step has been made this turn");
        };
        *self = self.restarted();
        kept.iter().for_each(|step| _ = self.make(step.origin(), step.die()));
        Ok(last)
    }

    /// The play that the steps make, if they are [complete](Self::is_complete).
    #[inline]
    pub fn finish(&self) -> Result<Play> {
        if !self.is_complete() {
            return Err(self.unfinished());
        }
        Ok(self.play_so_far())
    }

    #[inline]
    pub(super) fn play_so_far(&self) -> Play {
        Play { steps: self.steps, ..Play::pass(&self.board()) }
    }

    /// This turn before its first step.
    pub(crate) fn restarted(&self) -> Self {
        if self.made == 0 { *self } else { Self::begin(&self.position, self.dice) }
    }

    /// Makes the step if it is legal.
    pub(crate) fn try_step(&mut self, origin: u8, die: u8) -> Option<Step> {
        let is_legal = self.origins(die) >> origin & 1 != 0
            && self
                .dice_after(die)
                .is_some_and(|rest| self.always_leads_on(rest) || self.leads_on(origin, die, rest));
        is_legal.then(|| self.make(origin, die))
    }

    /// Makes a step that is known to be legal.
    #[inline]
    pub(super) fn make(&mut self, origin: u8, die: u8) -> Step {
        let made = usize::from(self.made);
        (self.state, self.steps[made]) = self.terrain.advance(&self.state, origin, die, self.terrain.contact);
        if self.order[made] != die {
            self.order.swap(0, 1);
        }
        self.made += 1;
        self.steps[made]
    }

    /// The dice that must still be played after `die`, or `None` if `die` may not be played now.
    #[inline(always)]
    pub(crate) fn dice_after(&self, die: u8) -> Option<&[u8]> {
        let due = usize::from(self.duty.steps - self.made).checked_sub(1)?;
        match self.dice_left() {
            [first, rest @ ..] if *first == die => (!self.skips_a_hit()).then_some(&rest[..due]),
            [_, second] if *second == die && !self.duty.higher_only => Some(&self.order[..due]),
            _ => None,
        }
    }

    /// Whether the higher die would bear off the last man at once, where he must use both dice and hit on his way.
    #[inline]
    fn skips_a_hit(&self) -> bool {
        self.made == 0
            && self.terrain.options.dice != DiceRule::All
            && self.terrain.last_man_can_hit(&self.state, self.dice)
    }

    #[inline]
    fn origins(&self, die: u8) -> u32 {
        self.terrain.origins(&self.state, die, self.terrain.contact)
    }

    /// Whether the dice in `rest` are sure to be playable after any step, so that none need be tried.
    #[inline]
    fn always_leads_on(&self, rest: &[u8]) -> bool {
        match rest {
            [other] if !self.dice.is_double() => self.terrain.survives_a_step(&self.state, *other),
            // Otherwise a double's steps never stand in each other's way.
            _ => self.terrain.are_steps_independent(),
        }
    }

    fn leads_on(&self, origin: u8, die: u8, rest: &[u8]) -> bool {
        let (next, _) = self.terrain.advance(&self.state, origin, die, self.terrain.contact);
        !self.terrain.may_not_pass(&next) && self.terrain.can_finish(&next, rest)
    }
}

/// Checks that `point` is from `lowest` to the bar.
pub(crate) fn check_point(point: i64, lowest: u8) -> Result<u8> {
    if !(i64::from(lowest)..=i64::from(BAR)).contains(&point) {
        refuse!(BadArgument, "a point is from {lowest} to 24, or 25 for the bar, not {point}");
    }
    Ok(point as u8)
}
