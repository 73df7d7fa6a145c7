//! The odds of a roll, and how sure the mean of many games is.

use nard::Dice;

/// The share of all throws that give a roll.
pub(crate) fn likelihood(dice: Dice) -> f32 {
    if dice.is_double() { 1.0 / 36.0 } else { 2.0 / 36.0 }
}

/// Whether two throws have the same numbers, in either order.
pub(crate) fn is_same_roll(a: Dice, b: Dice) -> bool {
    (a.high(), a.low()) == (b.high(), b.low())
}

/// The standard normal deviate that leaves 2.5% on each side.
const NINETY_FIVE: f64 = 1.96;

/// Half the width of the 95% interval for a mean, from the sum of `count` values and of their squares.
pub(crate) fn interval(count: f64, sum: f64, squares: f64) -> f64 {
    NINETY_FIVE * standard_error(count, sum, squares)
}

pub(crate) fn standard_error(count: f64, sum: f64, squares: f64) -> f64 {
    if count < 2.0 {
        return f64::INFINITY;
    }
    ((squares - sum * sum / count).max(0.0) / (count - 1.0) / count).sqrt()
}
