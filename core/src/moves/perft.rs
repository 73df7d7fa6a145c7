//! Counting the game tree, to check one play generator against another.

use crate::{
    base::{Result, refuse},
    board::Position,
    moves::Play,
    pieces::Dice,
};

/// The greatest depth that [`Position::perft`] takes.
pub const MAX_PERFT_DEPTH: u32 = 32;

impl Position {
    /// The number of ways to play `depth` turns, over the 21 distinct rolls and each roll's distinct results.
    ///
    /// A position that is won, or ended by the mother, counts none. A pass counts one, even where both sides are stuck.
    pub fn perft(&self, depth: u32) -> Result<u64> {
        self.perft_while(depth, &mut || true).map(|count| count.unwrap_or_default())
    }

    /// As [`perft`](Self::perft), but asks `go_on` many times a second, and gives `None` once it says no.
    pub fn perft_while(&self, depth: u32, go_on: &mut dyn FnMut() -> bool) -> Result<Option<u64>> {
        if depth > MAX_PERFT_DEPTH {
            refuse!(BadArgument, "perft goes to depth {MAX_PERFT_DEPTH} at most, not {depth}");
        }
        Ok(self.count_leaves(depth, go_on))
    }

    fn count_leaves(&self, depth: u32, go_on: &mut dyn FnMut() -> bool) -> Option<u64> {
        if depth == 0 || self.is_decided() {
            return Some(u64::from(depth == 0));
        }
        let mut total = (depth == 1 || go_on()).then_some(0u64);
        let mut visit = |play: Play| {
            total =
                total.and_then(|sum| Some(sum.saturating_add(play.result().count_leaves(depth - 1, go_on)?)));
        };
        for dice in Dice::ALL {
            if let Some(visit) = self.generate(dice, &mut visit as &mut dyn FnMut(Play)) {
                visit(Play::pass(self));
            }
        }
        total
    }
}
