//! Chance nodes: every roll of a position, with every play of each.

use nard::{Dice, Error, Opening, Position, Result, Rotation, Rules, Side};

use crate::{
    Afterstates, CubeObservation, OBSERVATION_SIZE,
    afterstates::own_scores,
    bad_argument,
    cube_encoding::read_state,
    memory,
    pool::Pool,
    state::{Stage, State},
};

const ROLLS: usize = Dice::ALL.len();

/// The branches of each observation in [`expand_with_cube`]: the viewer's 21 rolls, and then his opponent's.
pub const CUBE_BRANCHES: usize = 2 * ROLLS;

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
    /// Roll `r` of position `i` is their game `21 * i + r`. With the cube there are 42 for each position.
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
    let afterstates = Afterstates::of_plays(&numbers, roll, &mut Pool::default())?;
    let weight = |(node, bounds): (usize, &[i64])| {
        Ok(if bounds[0] == bounds[1] { 0.0 } else { chance(Dice::ALL[node % ROLLS]) })
    };
    let weights = memory::collect(afterstates.offsets.windows(2).enumerate().map(weight))?;
    Ok(Expansion { afterstates, weights })
}

fn chance(dice: Dice) -> f64 {
    (if dice.is_double() { 1.0 } else { 2.0 }) / 36.0
}

/// Looks one choice ahead from each observation, in a game or match of `rotation`. The rows can be expanded in their turn.
///
/// Each observation has [`CUBE_BRANCHES`] branches, and is worth to its viewer the sum of each branch's weight times the
/// best score in it. Where the opponent chooses, the branch is in the second half and its weight is negative.
///
/// | Due | Branches with rows |
/// |---|---|
/// | a roll | the 21 rolls of the side on roll |
/// | a decision about the cube | the first of the chooser's half, with a weight of 1 or −1 and a row for each legal action |
/// | the opening throw | the rolls that either side may lead with |
///
/// ```
/// let rules: nard::Rules = "backgammon".parse()?;
/// let situation = nard::Situation::parse("6:1/6:1/w", Some(&rules))?;
/// let observation = nard_rl::Scene::of_situation(&situation)?.encode(nard::Side::White);
/// let expansion = nard_rl::expand_with_cube(&[observation], &rules.into())?;
/// assert_eq!((expansion.weights[0], expansion.afterstates.reward.len()), (1.0, 2));
/// # Ok::<(), nard::Error>(())
/// ```
pub fn expand_with_cube(observations: &[CubeObservation], rotation: &Rotation) -> Result<Expansion> {
    let games = rotation.games();
    let read = |(index, row): (usize, &CubeObservation)| {
        let state = match row[OBSERVATION_SIZE - 1] {
            0 => read_state(row, games, Side::White),
            _ => Err(bad_argument("the observation is of the middle of a turn, where nobody rolls".into())),
        };
        state.map_err(|error| Error::new(error.reason(), format!("row {index}: {error}")))
    };
    let states = memory::collect(observations.iter().enumerate().map(read))?;
    let nodes = states.len().saturating_mul(CUBE_BRANCHES);
    memory::check_room(nodes, size_of::<usize>() + size_of::<i64>() + size_of::<f64>())?;
    let branch_at = |node: usize| branch(&states[node / CUBE_BRANCHES], node % CUBE_BRANCHES, games);
    let numbers = memory::collect((0..nodes).map(Ok))?;
    let choices = |&node: &usize| {
        let (_, state, dice) = branch_at(node);
        (state, dice, games)
    };
    Ok(Expansion {
        afterstates: Afterstates::of_choices(&numbers, choices, &mut Pool::default())?,
        weights: memory::collect((0..nodes).map(|node| Ok(branch_at(node).0)))?,
    })
}

/// The weight of a branch for White, and the state and dice of its choices.
fn branch(state: &State, number: usize, games: &[Rules]) -> (f64, State, Option<Dice>) {
    let (side, sign) = if number < ROLLS { (Side::White, 1.0) } else { (Side::Black, -1.0) };
    let dice = Dice::ALL[number % ROLLS];
    let leading = State { position: state.position.with_to_move(side), stage: Stage::Roll, ..*state };
    match (state.stage, state.stakes.rules(games).opening()) {
        (Stage::Opening, Opening::Rethrow) => (sign * chance(dice) / 2.0, leading, Some(dice)),
        (Stage::Opening, Opening::Play) if !dice.is_double() => (sign / 30.0, leading, Some(dice)),
        (Stage::Roll, _) if state.to_act() == side => (sign * chance(dice), *state, Some(dice)),
        (Stage::MayDouble | Stage::Doubled, _) if state.to_act() == side && number.is_multiple_of(ROLLS) => {
            (sign, *state, None)
        }
        // A finished state has no choices.
        _ => (0.0, State { stage: Stage::Over(0), ..*state }, None),
    }
}

/// What each position of an [`Expansion`] is worth to its mover: the best score of each roll, weighted.
///
/// `scores` has what each row is worth to its chooser. A finished position gets 0.
pub fn expectation(scores: &[f64], offsets: &[i64], weights: &[f64]) -> Result<Vec<f64>> {
    weighted_sums(scores, offsets, weights, ROLLS)
}

/// As [`expectation`], for what [`expand_with_cube`] gave. Each value is to its observation's viewer.
pub fn expectation_with_cube(scores: &[f64], offsets: &[i64], weights: &[f64]) -> Result<Vec<f64>> {
    weighted_sums(scores, offsets, weights, CUBE_BRANCHES)
}

fn weighted_sums(scores: &[f64], offsets: &[i64], weights: &[f64], branches: usize) -> Result<Vec<f64>> {
    if weights.len() + 1 != offsets.len() || !weights.len().is_multiple_of(branches) {
        return Err(bad_argument(format!(
            "each position needs {branches} weights and as many offsets, then one more offset"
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
    memory::collect(weights.chunks(branches).enumerate().map(value))
}
