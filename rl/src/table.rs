//! One game of a batch.

use nard::{Position, Result, Rules, Turn};

use crate::{
    action::{Legal, action_to_step},
    batch::Row,
    encoding::{write_position, write_turn},
    throws::Throws,
};

/// A game that always waits for an action: its dice are rolled and its turn is not complete, or is a pass.
#[derive(Clone)]
pub(crate) struct Table {
    pub turn: Turn,
    pub throws: Throws,
    /// The actions made in this game.
    pub age: u64,
}

/// What is the same for every game.
#[derive(Clone, Copy)]
pub(crate) struct House {
    pub rules: Rules,
    pub max_steps: Option<u64>,
}

impl Table {
    pub fn new(turn: Turn, throws: Throws) -> Self {
        Self { turn, throws, age: 0 }
    }

    /// A game from the start of `rules`.
    pub fn open(rules: &Rules, mut throws: Throws) -> Self {
        Self::new(throws.open(rules), throws)
    }

    /// Makes an action that the mask holds.
    #[inline]
    pub fn step(&mut self, action: i64, house: &House, row: Row) -> Result<()> {
        if let Some((origin, die)) = action_to_step(action)? {
            self.turn.step(origin, die)?;
        }
        if self.turn.is_complete() {
            return self.play(&self.turn.finish()?.result(), house, row);
        }
        self.go_on(house, row)
    }

    /// Ends the turn at `result`.
    #[inline]
    pub fn play(&mut self, result: &Position, house: &House, mut row: Row) -> Result<()> {
        let Some(outcome) = result.outcome() else {
            self.turn = Turn::new(result, self.throws.roll())?;
            return self.go_on(house, row);
        };
        write_position(result, row.final_observation);
        (*row.reward, *row.terminated, *row.truncated) = (outcome.points as f32, true, false);
        self.restart(house, &mut row);
        Ok(())
    }

    #[inline]
    fn go_on(&mut self, house: &House, mut row: Row) -> Result<()> {
        self.age = self.age.saturating_add(1);
        self.report(&mut row);
        if house.max_steps.is_some_and(|most| self.age >= most) {
            *row.truncated = true;
            self.restart(house, &mut row);
        }
        Ok(())
    }

    #[cold]
    fn restart(&mut self, house: &House, row: &mut Row) {
        *self = Self::open(&house.rules, self.throws.clone());
        self.show(row);
    }

    /// Fills the row of a game that goes on.
    #[inline]
    pub fn report(&self, row: &mut Row) {
        self.show(row);
        *row.final_observation = *row.observation;
        (*row.reward, *row.terminated, *row.truncated) = (0.0, false, false);
    }

    #[inline]
    fn show(&self, row: &mut Row) {
        write_turn(&self.turn, row.observation);
        *row.legal = Legal::of(&self.turn);
        row.legal.write(row.mask);
        *row.player = self.turn.position().to_move().index() as i8;
    }
}
