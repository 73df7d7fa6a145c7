//! Doubles, resignations and forfeits.

use nard::Side;
use pyo3::prelude::*;

use super::PyGame;
use crate::{convert::integer_argument, enums::Named, error::Result};

integer_argument!(Points(i64), ResignationSize, "a resignation is for no more points than a win can score");

#[pymethods]
impl PyGame {
    /// Whether the side to act may double now.
    #[getter]
    fn can_double(&self) -> bool {
        self.0.can_double()
    }

    /// Whether any win already gives the side on roll the match, so that tournaments forbid it to double.
    #[getter]
    fn is_cube_dead(&self) -> bool {
        self.0.is_cube_dead()
    }

    /// Whether the side to act may beaver now.
    #[getter]
    fn can_beaver(&self) -> bool {
        self.0.can_beaver()
    }

    /// The points offered, before the cube, while a resignation waits for its answer; or else None.
    #[getter]
    fn resignation(&self) -> Option<u32> {
        self.0.resignation()
    }

    /// Offers to double the stakes, before rolling.
    fn offer_double(&mut self) -> Result<()> {
        Ok(self.0.offer_double()?)
    }

    /// Takes the double, and with it the cube.
    fn take(&mut self) -> Result<()> {
        Ok(self.0.take()?)
    }

    /// Drops the double, losing the cube's value before it.
    fn drop(&mut self) -> Result<()> {
        Ok(self.0.drop()?)
    }

    /// Takes the double and redoubles at once, keeping the cube.
    fn beaver(&mut self) -> Result<()> {
        Ok(self.0.beaver()?)
    }

    /// Offers to resign for `points` times the cube. `side` may be either, and by default is the side to act.
    ///
    /// More than the position can still lose is refused. Any steps of this turn are taken back.
    #[pyo3(signature = (points = Points(1), side = None), text_signature = "($self, points=1, side=None)")]
    fn resign(&mut self, points: Points, side: Option<Named<Side>>) -> Result<()> {
        let side = side.map(|side| side.0).or(self.0.to_act());
        Ok(self.0.resign(side.unwrap_or(Side::White), points.0)?)
    }

    /// Accepts the resignation.
    fn accept(&mut self) -> Result<()> {
        Ok(self.0.accept()?)
    }

    /// Declines the resignation. The game goes on where it was.
    fn decline(&mut self) -> Result<()> {
        Ok(self.0.decline()?)
    }

    /// Gives up the game for `side`, whoever is to act, for the most that the position can still lose.
    fn forfeit(&mut self, side: Named<Side>) -> Result<()> {
        Ok(self.0.forfeit(side.0)?)
    }

    /// Leaves for `side`, which loses the match. For money it costs the most that the position could still lose.
    fn abandon(&mut self, side: Named<Side>) -> Result<()> {
        Ok(self.0.abandon(side.0)?)
    }

    /// Ends the game because `side` has run out of time. It costs what `abandon()` does.
    fn time_out(&mut self, side: Named<Side>) -> Result<()> {
        Ok(self.0.time_out(side.0)?)
    }
}
