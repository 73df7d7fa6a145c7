//! The opening throw: each side throws one die, a tie is thrown again, and the higher die leads.
//!
//! Under `opening=play` the leader plays those two dice. Under `opening=rethrow` he rolls his own.
//! Under `lead=winner` there is no such throw after a match's game has been won.

use crate::{
    board::Position,
    moves::{Outcome, Turn},
    pieces::{Dice, Side},
    presets::Rules,
    rules::{Lead, Opening},
};

/// What White's die and Black's decide: the start with the leader to move, and his dice unless he must roll.
/// A tie decides nothing.
#[inline]
pub(super) fn decide(rules: &Rules, throw: Dice) -> Option<(Position, Option<Dice>)> {
    let leader = if throw.first() > throw.second() { Side::White } else { Side::Black };
    let dice = match rules.opening() {
        Opening::Play => Some(throw),
        Opening::Rethrow => None,
    };
    (!throw.is_double()).then(|| (rules.start().with_to_move(leader), dice))
}

/// The start with its leader to move, if the result of the match's `last` game decides that. He then rolls two dice.
pub(crate) fn led_by_winner(rules: &Rules, last: Option<Outcome>) -> Option<Position> {
    match rules.lead() {
        Lead::Throw => None,
        Lead::Winner => Some(rules.start().with_to_move(last?.winner?)),
    }
}

impl Rules {
    /// The start of a match's next game with its leader to move, if the `last` game's result decides who that is.
    /// Otherwise the game begins with an opening throw.
    pub fn start_after(&self, last: Outcome) -> Option<Position> {
        led_by_winner(self, Some(last))
    }
}

impl Turn {
    /// The first turn of a game, for a loop that keeps no [`Game`](crate::Game). `throw` gives each throw that is needed.
    ///
    /// ```
    /// use nard::{Preset, Side, Turn};
    ///
    /// // A tie, then Black's 5 beats White's 2, and Black rolls 6-1.
    /// let mut throws = ["44", "25", "61"].into_iter().map(|dice| dice.parse().unwrap());
    /// let turn = Turn::opening(&Preset::LongNardy.into(), || throws.next().unwrap());
    /// assert_eq!((turn.position().to_move(), turn.dice()), (Side::Black, "61".parse()?));
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[inline]
    pub fn opening(rules: &Rules, mut throw: impl FnMut() -> Dice) -> Self {
        loop {
            if let Some((position, dice)) = decide(rules, throw()) {
                return Self::begin(&position, dice.unwrap_or_else(throw));
            }
        }
    }
}
