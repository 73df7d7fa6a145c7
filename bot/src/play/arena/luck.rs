//! The luck of a roll, as the built-in net sees it.

use nard::{Cube, Dice, Game, Position, Side};

use crate::base::odds::{is_same_roll, likelihood};
use crate::net::Net;
use crate::search::evaluator::{Evaluator, Width};
use crate::search::stakes::Stakes;
use crate::search::terms::Terms;

/// Judges the rolls of one game.
pub(crate) struct Luck<'a> {
    evaluator: Evaluator<'a>,
    terms: Terms,
}

impl<'a> Luck<'a> {
    pub fn new(net: &'a Net, game: &Game) -> Self {
        Self { evaluator: Evaluator::new(net.weights()), terms: Terms::new(game.rules(), game.score(), net) }
    }

    /// What `thrown` is worth to White, less what the mean roll is. That is zero on average whoever judges it, so taking
    /// it from a result removes noise and adds no bias. An opening throw that is played is never a double.
    pub fn of_roll(&mut self, position: &Position, cube: Cube, thrown: Dice, is_opening: bool) -> f64 {
        let (mover, stakes) = (position.to_move(), Stakes::new(&self.terms, cube));
        let (other, values) = (mover.opponent(), stakes.values(mover));
        let share = |dice: Dice| {
            let chance = if is_opening { 1.0 / 15.0 } else { likelihood(dice) };
            let happened = is_same_roll(dice, thrown);
            let (result, chances) = self.evaluator.best(position, dice, &values, Width(3, 4));
            let reply = stakes.outlook_with_tables(&result, other, chances.flipped());
            f64::from((f32::from(happened) - chance) * -stakes.worths(other, &reply)[0])
        };
        let luck: f64 =
            Dice::ALL.into_iter().filter(|dice| !(is_opening && dice.is_double())).map(share).sum();
        luck * self.scale(cube) * if mover == Side::White { 1.0 } else { -1.0 }
    }

    /// What a worth of 1 is in the arena's units: points for money, and in a match 1 for a win and −1 for a loss.
    fn scale(&self, cube: Cube) -> f64 {
        let (terms, points) = (&self.terms, i64::from(cube.value));
        match terms.match_equity() {
            Some(_) => f64::from(terms.worth(Side::White, points) - terms.worth(Side::White, -points)),
            None if terms.score.is_money() => cube.value.into(),
            // So far from the end of a match there are no match equities, and the luck stays in.
            None => 0.0,
        }
    }
}
