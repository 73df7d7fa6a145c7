//! Chance nodes: every roll of a position, with every play of each.

use nard::{Dice, Position, Result};

use crate::{Afterstates, afterstates::own_scores, bad_argument, memory, pool::Pool};

const ROLLS: usize = Dice::ALL.len();

/// The afterstates of a batch of positions, for each of the 21 rolls in the order of [`Dice::ALL`].
///
/// ```
/// let start = "backgammon".parse::<nard::Rules>()?.start();
/// let expansion = nard_rl::expand(&[start])?;
/// assert_eq!(expansion.afterstates.reward.len(), 447);
///
/// // If every play is worth 0.25 to its chooser, so is the position.
/// let values = nard_rl::expectation(&[0.25; 447], &expansion.afterstates.offsets, &expansion.weights)?;
/// assert!((values[0] - 0.25).abs() < 1e-9);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expansion {
    /// Roll `r` of position `i` is their game `21 * i + r`.
    pub afterstates: Afterstates,
    /// The chance of each roll of each position: 1/36 for a double, and 2/36 for another roll.
    /// A finished position has no rows, and weights of 0.
    pub weights: Vec<f64>,
}

/// Lists every play of every roll of each position. [`decode`](crate::decode) a row to expand it in its turn.
pub fn expand(positions: &[Position]) -> Result<Expansion> {
    let nodes = positions.len().saturating_mul(ROLLS);
    memory::check_room(nodes, size_of::<usize>() + size_of::<i64>() + size_of::<f64>())?;
    let numbers = memory::collect((0..nodes).map(Ok))?;
    let roll = |&node: &usize| (positions[node / ROLLS], Dice::ALL[node % ROLLS]);
    let afterstates = Afterstates::list(&numbers, roll, &mut Pool::default())?;
    let weight = |(node, bounds): (usize, &[i64])| {
        let throws = if Dice::ALL[node % ROLLS].is_double() { 1.0 } else { 2.0 };
        Ok(if bounds[0] == bounds[1] { 0.0 } else { throws / 36.0 })
    };
    let weights = memory::collect(afterstates.offsets.windows(2).enumerate().map(weight))?;
    Ok(Expansion { afterstates, weights })
}

/// What each position of an [`Expansion`] is worth to its mover: the best score of each roll, weighted.
///
/// `scores` has what each row is worth to its chooser. A finished position gets 0.
pub fn expectation(scores: &[f64], offsets: &[i64], weights: &[f64]) -> Result<Vec<f64>> {
    if weights.len() + 1 != offsets.len() || !weights.len().is_multiple_of(ROLLS) {
        return Err(bad_argument(format!(
            "each position needs {ROLLS} weights and as many offsets, then one more offset"
        )));
    }
    let mut rolls = own_scores(scores, offsets)?;
    let value = |(position, weights): (usize, &[f64])| {
        let mut sum = 0.0;
        for (&weight, own) in weights.iter().zip(&mut rolls) {
            if own.iter().any(|score| score.is_nan()) {
                return Err(bad_argument(format!("position {position}: a score is NaN")));
            }
            sum += own.iter().copied().reduce(f64::max).map_or(0.0, |best| weight * best);
        }
        Ok(sum)
    };
    memory::collect(weights.chunks(ROLLS).enumerate().map(value))
}
