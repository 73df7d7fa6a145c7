//! Doubles, and their answers.

use super::{Game, Phase, state::Stage};
use crate::{
    base::{Result, refuse},
    game::{Action, Cube},
    moves::{Ending, Outcome},
    pieces::Side,
};

impl Game {
    /// Whether the side to act may double now.
    pub fn can_double(&self) -> bool {
        self.phase() == Phase::Roll && self.rules.cube() && self.check_double().is_ok()
    }

    /// Whether the side on roll has a [dead cube](Cube::is_dead). The rules let it double, but tournaments do not.
    pub fn is_cube_dead(&self) -> bool {
        self.rules.cube()
            && self.outcome().is_none()
            && self.cube.is_dead(self.position.to_move(), &self.score)
    }

    /// Whether a double waits for its answer, even if an offer to resign has come between.
    pub(crate) fn is_doubled(&self) -> bool {
        matches!(self.stage, Stage::DoubleOffered)
    }

    /// Whether the side to act may beaver now, or answer a beaver with a raccoon.
    pub fn can_beaver(&self) -> bool {
        if self.follows_beaver() {
            return self.check_raccoon().is_ok();
        }
        self.phase() == Phase::DoubleOffered && self.cube.check_beaver(&self.rules, &self.score).is_ok()
    }

    /// Offers to double the stakes, before rolling.
    pub fn offer_double(&mut self) -> Result<()> {
        self.check_phase(Phase::Roll, "double")?;
        self.check_double()?;
        self.check_room()?;
        self.log(Action::Double);
        self.stage = Stage::DoubleOffered;
        Ok(())
    }

    /// Takes the double, and with it the cube.
    pub fn take(&mut self) -> Result<()> {
        self.check_phase(Phase::DoubleOffered, "take a double")?;
        self.turn_cube(Action::Take, self.cube.taken_by(self.actor()))
    }

    /// Takes the double and redoubles at once, keeping the cube.
    ///
    /// Under `beavers=raccoons` the doubler may then do so too, before he rolls. The cube stays where it is.
    pub fn beaver(&mut self) -> Result<()> {
        if self.follows_beaver() {
            self.check_raccoon()?;
            return self.turn_cube(Action::Beaver, self.cube.taken_by(self.actor().opponent()));
        }
        self.check_phase(Phase::DoubleOffered, "beaver")?;
        self.cube.check_beaver(&self.rules, &self.score)?;
        self.turn_cube(Action::Beaver, self.cube.beavered_by(self.actor()))
    }

    /// Drops the double, losing the cube's value before it.
    pub fn drop(&mut self) -> Result<()> {
        self.check_phase(Phase::DoubleOffered, "drop a double")?;
        self.log(Action::Drop);
        self.award(self.position.to_move(), 1, Ending::Dropped);
        Ok(())
    }

    fn follows_beaver(&self) -> bool {
        let mut actions = self.history.iter().rev().map(|entry| entry.action);
        actions.next() == Some(Action::Beaver) && actions.next() != Some(Action::Beaver)
    }

    fn check_raccoon(&self) -> Result<()> {
        if !self.rules.raccoons {
            refuse!(NoBeavers, "this game is played without raccoons; beavers=raccoons adds them");
        }
        self.cube.check_double(self.actor().opponent(), &self.rules, &self.score)
    }

    fn check_double(&self) -> Result<()> {
        self.cube.check_double(self.actor(), &self.rules, &self.score)?;
        if self.is_first_turn {
            refuse!(FirstTurn, "nobody may double on the first turn of a game");
        }
        Ok(())
    }

    fn turn_cube(&mut self, action: Action, turned: Cube) -> Result<()> {
        self.check_room()?;
        self.log(action);
        self.cube = turned;
        self.stage = Stage::Roll;
        Ok(())
    }

    pub(super) fn award(&mut self, winner: Side, points: u32, ending: Ending) {
        self.end(Outcome { winner: Some(winner), points, ending });
    }
}
