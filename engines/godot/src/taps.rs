//! What a board asks of a `NardTurn` or a `NardGame`, so that a turn takes few taps.

use godot::prelude::*;

use crate::{
    game::NardGame,
    result::{Answer, answer},
    turn::NardTurn,
    values::{self, NardRoute, NardStep},
};

macro_rules! taps {
    ($class:ident) => {
        #[godot_api(secondary)]
        impl $class {
            /// Gives the `NardRoute` that one tap on a man, or on a target, most plausibly means. Nothing moves.
            #[func]
            fn tap_route(&self, point: i64) -> Answer {
                answer(|| self.inner.tap_route(point).map(NardRoute::wrap))
            }

            /// The steps that can be made now without giving up any legal play.
            #[func]
            fn forced_steps(&self) -> Array<Gd<NardStep>> {
                values::steps(&self.inner.forced_steps())
            }

            /// Whether there are dice to play, and every way to finish the turn leaves the same position.
            #[func]
            fn is_forced(&self) -> bool {
                self.inner.is_forced()
            }

            /// Good steps to finish the turn, if the sides have passed each other for good; otherwise none.
            #[func]
            fn race_steps(&self) -> Array<Gd<NardStep>> {
                values::steps(&self.inner.race_steps())
            }
        }
    };
}

taps!(NardTurn);
taps!(NardGame);
