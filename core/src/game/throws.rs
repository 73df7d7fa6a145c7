//! The opening throw and the rolls.

use super::{Game, Phase, state::Stage};
use crate::{
    base::{Result, refuse},
    game::Action,
    moves::Turn,
    pieces::{Dice, Side},
    rules::Opening,
};

impl Game {
    /// Rolls, making the opening throw first if it is due, and returns the dice to play.
    pub fn roll(&mut self) -> Result<Dice> {
        if self.phase() == Phase::Opening {
            self.throw_opening()?;
            if let Some(dice) = self.dice() {
                return Ok(dice);
            }
        }
        self.check_phase(Phase::Roll, "roll")?;
        let dice = self.next_throw()?;
        self.rolled(dice);
        Ok(dice)
    }

    /// Rolls the caller's own dice.
    pub fn roll_with(&mut self, dice: Dice) -> Result<()> {
        self.check_phase(Phase::Roll, "roll")?;
        self.note_supplied();
        self.rolled(dice);
        Ok(())
    }

    /// Makes the opening throw, again after each tie, and returns the deciding one: White's die, then Black's.
    pub fn throw_opening(&mut self) -> Result<Dice> {
        self.check_phase(Phase::Opening, "make the opening throw")?;
        loop {
            let dice = self.next_throw()?;
            self.opened(dice);
            if !dice.is_double() {
                return Ok(dice);
            }
        }
    }

    /// Makes the opening throw with the caller's own dice, White's first. After a tie it is still due.
    pub fn throw_opening_with(&mut self, dice: Dice) -> Result<()> {
        self.check_phase(Phase::Opening, "make the opening throw")?;
        self.note_supplied();
        self.opened(dice);
        Ok(())
    }

    fn next_throw(&self) -> Result<Dice> {
        let Some(secret) = &self.roller.secret else {
            refuse!(NoSecret, "this game holds no secret to roll from, so its dice must be supplied");
        };
        Ok(self.roller.throw(secret, self.throws))
    }

    fn note_supplied(&mut self) {
        if self.roller.secret.is_some() {
            self.roller.supplied.push(self.throws);
        }
    }

    fn rolled(&mut self, dice: Dice) {
        self.log(Action::Roll(Some(dice)));
        self.throws += 1;
        self.stage = Stage::Move(Turn::begin(&self.position, dice));
    }

    fn opened(&mut self, dice: Dice) {
        self.log(Action::Opening(Some(dice)));
        self.throws += 1;
        if !dice.is_double() {
            let leader = if dice.first() > dice.second() { Side::White } else { Side::Black };
            self.position = self.position.with_to_move(leader);
            self.stage = match self.rules.opening() {
                Opening::Rethrow => Stage::Roll,
                Opening::Play => Stage::Move(Turn::begin(&self.position, dice)),
            };
        }
    }
}
