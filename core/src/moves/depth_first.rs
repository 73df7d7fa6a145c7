//! The plays of a turn in which the order of the steps matters: while the runner is out, or a shut-in is possible.
//!
//! Such turns are few and have few plays, so this simply clicks through every legal sequence.

use arrayvec::ArrayVec;

use super::{Play, Turn};
use crate::{
    board::Position,
    pieces::{Dice, Men},
    rules::{runner, shut_in},
};

/// One to four steps can be shared among 15 men in C(19, 4) - 1 ways.
const MOST_BOARDS: usize = 3875;

/// The mover's men on each board that was reached, in order of their bits. In a block game the enemy's never change.
type Seen = ArrayVec<u128, MOST_BOARDS>;

/// Whether a turn of a block game needs this generator.
#[inline(always)]
pub(super) fn is_needed(position: &Position) -> bool {
    let options = &position.context.options;
    options.runner && !runner::has_passed(position.mover)
        || !shut_in::zone(options.block, position.waiter).is_empty()
}

/// Hands every play but the pass to `visit`, and gives `visit` back if there was none.
#[cold]
#[inline(never)]
pub(super) fn plays<V: FnMut(Play)>(position: &Position, dice: Dice, mut visit: V) -> Option<V> {
    let turn = Turn::begin(position, dice);
    explore(&turn, &mut Seen::new(), &mut visit);
    turn.is_complete().then_some(visit)
}

fn explore(turn: &Turn, seen: &mut Seen, visit: &mut dyn FnMut(Play)) {
    for step in turn.legal_steps() {
        let mut next = *turn;
        next.make(step.origin(), step.die());
        // With two different dice, one board may be reached with either die still to play.
        let board_tells_all = next.is_complete() || turn.dice().is_double();
        if board_tells_all && !is_new(next.state.mover, seen) {
            continue;
        }
        if next.is_complete() {
            visit(next.play_so_far());
        } else {
            explore(&next, seen, visit);
        }
    }
}

/// Notes the board, and says whether it was new.
fn is_new(men: Men, seen: &mut Seen) -> bool {
    seen.binary_search(&men.0).map_err(|place| seen.insert(place, men.0)).is_err()
}
