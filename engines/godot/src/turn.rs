//! `NardTurn`.

use godot::prelude::*;
use nard::Turn;

use crate::{
    arguments::{self, required},
    class::class,
    result::{Answer, answer},
    values::{self, NardPlay, NardPosition, NardRoute, NardStep},
};

class! {
    /// A roll being played step by step outside any game, as in a puzzle. A `NardGame` has these calls too.
    NardTurn(turn: Turn) prints format!("{} {}", turn.board(), turn.dice());
    properties {
        /// The position as the turn began.
        position: Gd<NardPosition> = NardPosition::wrap(turn.position()),
        /// The men as they stand now, with the same side still to move.
        board: Gd<NardPosition> = NardPosition::wrap(turn.board()),
        /// The roll.
        dice: Vector2i = values::vector(turn.dice()),
        /// The dice not yet used, playable or not, higher first. A double is listed once for each step.
        dice_left: PackedInt32Array = values::numbers(turn.dice_left()),
        /// The steps made so far.
        steps: Array<Gd<NardStep>> = values::steps(turn.steps()),
        /// Whether the steps made are a whole play. True at once if the play is a pass.
        is_complete: bool = turn.is_complete(),
    }
}

#[godot_api(secondary)]
impl NardTurn {
    /// Begins to play `dice`, unless the game is over. Gives a `NardTurn`.
    #[func]
    fn create(position: Option<Gd<NardPosition>>, dice: Vector2i) -> Answer {
        answer(|| Turn::new(&required(position)?.bind().inner, arguments::dice(dice)?).map(Self::wrap))
    }

    /// Every step from which a legal play goes on.
    #[func]
    fn legal_steps(&self) -> Array<Gd<NardStep>> {
        self.inner.legal_steps().map(NardStep::wrap).collect()
    }

    /// Gives an `Array[NardRoute]` of everywhere that the man on `origin` can go, fewest steps first.
    #[func]
    fn routes(&self, origin: i64) -> Answer {
        answer(|| self.inner.routes(origin).map(values::routes))
    }

    /// Moves the man on `origin` by `die`. Gives the `NardStep`.
    #[func]
    fn step(&mut self, origin: i64, die: i64) -> Answer {
        answer(|| self.inner.step(origin, die).map(NardStep::wrap))
    }

    /// Takes the man on `origin` to `target` in the fewest steps. Gives the `NardRoute`.
    #[func]
    fn move_man(&mut self, origin: i64, target: i64) -> Answer {
        answer(|| self.inner.move_man(origin, target).map(NardRoute::wrap))
    }

    /// Takes back the last step, and gives that `NardStep`.
    #[func]
    fn undo(&mut self) -> Answer {
        answer(|| self.inner.undo().map(NardStep::wrap))
    }

    /// Gives the `NardPlay` that the steps make, if they are complete.
    #[func]
    fn finish(&self) -> Answer {
        answer(|| self.inner.finish().map(NardPlay::wrap))
    }
}
