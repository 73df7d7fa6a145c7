//! Doubles, resignations and forfeits.

use super::{Game, Phase, state::Stage};
use crate::{
    base::{Result, refuse},
    game::{Action, Cube, Entry},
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

    /// Whether the side to act may beaver now.
    pub fn can_beaver(&self) -> bool {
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
    pub fn beaver(&mut self) -> Result<()> {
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

    /// The points offered, before the cube, while a resignation waits for its answer.
    pub fn resignation(&self) -> Option<u32> {
        self.resignation
    }

    /// Offers, for the side to act, to resign for `points` times the cube. Any steps of this turn are taken back.
    pub fn resign(&mut self, points: impl Into<i64>) -> Result<()> {
        self.offer_resignation(self.actor(), points.into(), Action::Resign)
    }

    /// As [`resign`](Self::resign), but for `side`, whoever is to act. The other side answers, and then play goes on.
    pub fn concede(&mut self, side: Side, points: impl Into<i64>) -> Result<()> {
        self.offer_resignation(side, points.into(), Action::Concede)
    }

    fn offer_resignation(&mut self, side: Side, points: i64, action: fn(u32) -> Action) -> Result<()> {
        if matches!(self.phase(), Phase::ResignationOffered | Phase::Over) {
            return self.out_of_phase("resign");
        }
        let most = self.rules.most_points();
        if !(1..=most.into()).contains(&points) {
            refuse!(
                ResignationSize { limit: most },
                "a resignation here is for at least 1 point and at most {most}, not {points}"
            );
        }
        self.check_room()?;
        self.history.push(Entry { side, action: action(points as u32) });
        self.is_resigned_out_of_turn = side != self.actor();
        self.resignation = Some(points as u32);
        // Steps are not in the history, so the other side's copy lacks them. Dropping them keeps the two alike.
        self.restart_turn();
        Ok(())
    }

    /// Accepts the resignation.
    pub fn accept(&mut self) -> Result<()> {
        let Some(points) = self.resignation else { return self.out_of_phase("accept a resignation") };
        self.log(Action::Accept);
        self.award(self.actor(), points, Ending::Resigned);
        Ok(())
    }

    /// Declines the resignation. The game goes on where it was.
    pub fn decline(&mut self) -> Result<()> {
        self.check_phase(Phase::ResignationOffered, "decline a resignation")?;
        self.check_room()?;
        self.log(Action::Decline);
        (self.resignation, self.is_resigned_out_of_turn) = (None, false);
        Ok(())
    }

    /// Gives up the game for `side`, whoever is to act, for the most that it can score.
    pub fn forfeit(&mut self, side: Side) -> Result<()> {
        if self.phase() == Phase::Over {
            return self.out_of_phase("forfeit");
        }
        self.history.push(Entry { side, action: Action::Forfeit });
        self.award(side.opponent(), self.rules.most_points(), Ending::Forfeited);
        Ok(())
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
