//! A game's throws, from its roller or from the caller.

use super::{Game, Phase, opening, state::Stage};
use crate::{
    base::{Result, refuse},
    game::{Action, Secret},
    moves::Turn,
    pieces::Dice,
};

impl Game {
    /// Rolls, making the opening throw first if it is due, and returns the dice to play.
    pub fn roll(&mut self) -> Result<Dice> {
        if self.phase() == Phase::Opening {
            self.throw_opening()?;
            if let Some(dice) = self.dice() {
                return Ok(dice);
            }
        } else {
            self.check_phase(Phase::Roll, "roll")?;
            self.check_room()?;
        }
        let dice = self.next_throw()?;
        self.rolled(dice);
        Ok(dice)
    }

    /// Rolls the caller's own dice.
    pub fn roll_with(&mut self, dice: Dice) -> Result<()> {
        self.check_phase(Phase::Roll, "roll")?;
        self.check_room()?;
        self.note_supplied();
        self.rolled(dice);
        Ok(())
    }

    /// Makes the opening throw, again after each tie, and returns the deciding one: White's die, then Black's.
    pub fn throw_opening(&mut self) -> Result<Dice> {
        self.check_phase(Phase::Opening, "make the opening throw")?;
        self.check_room()?;
        loop {
            let dice = self.next_throw()?;
            self.opened(dice);
            if self.phase() != Phase::Opening {
                return Ok(dice);
            }
        }
    }

    /// Makes the opening throw with the caller's own dice, White's first. After a tie it is still due.
    pub fn throw_opening_with(&mut self, dice: Dice) -> Result<()> {
        self.check_phase(Phase::Opening, "make the opening throw")?;
        self.check_room()?;
        self.note_supplied();
        self.opened(dice);
        Ok(())
    }

    fn next_throw(&self) -> Result<Dice> {
        let Some(secret) = &self.roller.secret else {
            refuse!(NoSecret, "this game holds no secret to roll from, so its dice must be supplied");
        };
        Ok(self.next_throw_from(secret))
    }

    pub(crate) fn next_throw_from(&self, secret: &Secret) -> Dice {
        self.roller.throw(secret, self.throws)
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
        if let Some((position, to_play)) = opening::decide(&self.rules, dice) {
            self.position = position;
            self.stage = to_play.map_or(Stage::Roll, |dice| Stage::Move(Turn::begin(&position, dice)));
        }
    }
}
