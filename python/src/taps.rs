//! What a board asks of a `Turn` or a `Game`, so that a turn takes few taps.

use pyo3::prelude::*;

use crate::{
    convert::Point,
    error::Result,
    game::PyGame,
    play::{PyRoute, PyStep},
    turn::PyTurn,
};

macro_rules! taps {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            /// The route that one tap on a man, or on a target, most plausibly means. Nothing moves.
            fn tap_route(&self, point: Point) -> Result<PyRoute> {
                Ok(PyRoute(self.0.tap_route(point.0)?))
            }

            /// The steps that can be made now without giving up any legal play.
            fn forced_steps(&self) -> Vec<PyStep> {
                self.0.forced_steps().into_iter().map(PyStep).collect()
            }

            /// Whether there are dice to play, and every way to finish the turn leaves the same position.
            fn is_forced(&self) -> bool {
                self.0.is_forced()
            }

            /// Good steps to finish the turn, if the sides have passed each other for good; otherwise none.
            fn race_steps(&self) -> Vec<PyStep> {
                self.0.race_steps().into_iter().map(PyStep).collect()
            }
        }
    };
}

taps!(PyTurn);
taps!(PyGame);
