//! When to double, take, beaver and accept a resignation.

use nard::{Action, Cube, Position, Side};

use super::stakes::{Outlook, Stakes};
use super::terms::Terms;
use crate::base::chances::Chances;
use crate::exact::ladder::Ladder;
use crate::search::look_ahead::Search;

/// What to do with the cube before a roll.
///
/// The equities are those of the side on roll, and count the cube's later use. They are scaled so that
/// winning the cube's present value is 1 and losing it is −1.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let race = nard::Position::parse("2:2/1:1/w", &"backgammon".parse()?)?;
/// let advice = Bot::new(Level::Advanced, 0).cube_advice_at(&nard::Situation::new(race))?;
/// assert!(advice.should_double && advice.should_take);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CubeAdvice {
    /// Whether the side on roll should double.
    pub should_double: bool,
    /// Whether the other side should take, if doubled.
    pub should_take: bool,
    /// Whether it should beaver, where the rules allow that.
    pub should_beaver: bool,
    /// The equity of rolling without doubling.
    pub no_double: f32,
    /// The equity of a double that is taken.
    pub double_take: f32,
    /// The equity of a double that is dropped, which is 1.
    pub double_drop: f32,
    /// The chances of the side on roll, without the cube.
    pub chances: Chances,
}

impl CubeAdvice {
    /// Whether the side on roll is "too good" to double: playing on for a bigger win is worth more than the drop.
    pub fn is_too_good(&self) -> bool {
        !self.should_double && self.no_double > self.double_drop
    }

    /// The right answer to a double.
    pub(crate) fn answer(&self) -> Action {
        match self {
            Self { should_beaver: true, .. } => Action::Beaver,
            Self { should_take: true, .. } => Action::Take,
            _ => Action::Drop,
        }
    }

    /// What a double gains, if it is rightly answered.
    pub(crate) fn gain(&self) -> f32 {
        self.double_take.min(self.double_drop) - self.no_double
    }
}

/// A double that loses this much at a glance, in ordinary wins, is not looked into.
const FAR: f32 = 0.35;
/// Equities that differ by less than this are equal but for rounding.
const ROUNDING: f32 = 1e-4;
/// A smaller gain from putting off a double that costs nothing is within the cube model's error.
const DOUBT: f32 = 0.03;

/// Whether the rules let the side on roll double is for the caller to check.
pub(crate) fn advise(
    search: &mut Search,
    position: &Position,
    plies: u32,
    terms: &Terms,
    cube: Cube,
) -> CubeAdvice {
    let (side, stakes) = (position.to_move(), Stakes::new(terms, cube));
    let outlook = search.deepest_outlook(position, plies, &stakes);
    match stakes.ladder().filter(|ladder| ladder.may_double(side.index(), 0)) {
        Some(ladder) => verdict(ladder, side, &outlook),
        None => {
            // The cube is dead, and yet may be turned.
            let answers = [worth_if_taken(search, position, plies, terms, cube), f32::MAX, 1.0];
            weigh(None, side, outlook.holding[0], answers, outlook.chances)
        }
    }
}

/// Whether a glance is enough to see that the side on roll should not double.
pub(crate) fn is_far_from_double(
    search: &mut Search,
    position: &Position,
    terms: &Terms,
    cube: Cube,
) -> bool {
    advise(search, position, 0, terms, cube).gain() < -FAR * Stakes::new(terms, cube).unit().max(1.0)
}

/// The advice that an outlook gives to `side`, which has the cube to use.
pub(crate) fn verdict(ladder: &Ladder, side: Side, outlook: &Outlook) -> CubeAdvice {
    let answers = ladder.answers(side.index(), 0, &outlook.holding);
    weigh(Some(ladder), side, outlook.holding[0], answers, outlook.chances)
}

/// An advice, with better figures for no double and for a double that is taken.
pub(crate) fn revised(
    stakes: &Stakes,
    side: Side,
    advice: CubeAdvice,
    [no_double, taken]: [f32; 2],
    chances: Chances,
) -> CubeAdvice {
    let ladder = stakes.ladder().filter(|ladder| ladder.may_double(side.index(), 0));
    // Beavers are only for money, where one doubles the worth of a take.
    let beavered = if ladder.is_some_and(|ladder| ladder.beavers[0]) { 2.0 * taken } else { f32::MAX };
    weigh(ladder, side, no_double, [taken, beavered, advice.double_drop], chances)
}

/// There is no `ladder` if `side` can gain nothing by the cube.
fn weigh(
    ladder: Option<&Ladder>,
    side: Side,
    mut no_double: f32,
    [taken, beavered, dropped]: [f32; 3],
    chances: Chances,
) -> CubeAdvice {
    let best_answer = taken.min(beavered).min(dropped);
    let is_free = ladder.is_some_and(|ladder| ladder.is_double_free(side.index(), 0));
    if is_free && no_double < best_answer + DOUBT {
        no_double = no_double.min(best_answer);
    }
    // Where it makes no difference, a side doubles if it is sure to win or has nothing to lose, and otherwise waits.
    let margin = if is_free || best_answer >= 1.0 { -ROUNDING } else { ROUNDING };
    CubeAdvice {
        should_double: ladder.is_some() && best_answer > no_double + margin,
        should_take: taken <= dropped,
        should_beaver: beavered < taken.min(dropped),
        no_double,
        double_take: taken,
        double_drop: dropped,
        chances,
    }
}

fn worth_if_taken(search: &mut Search, position: &Position, plies: u32, terms: &Terms, cube: Cube) -> f32 {
    let side = position.to_move();
    let turned = turned(cube, side);
    let worth = search.deepest_outlook(position, plies, &Stakes::new(terms, turned)).holding[0];
    rescaled(terms, side, worth, turned.value, cube.value)
}

/// The cube after a double by `side` is taken.
pub(crate) fn turned(cube: Cube, side: Side) -> Cube {
    Cube { value: cube.value.saturating_mul(2), owner: Some(side.opponent()) }
}

/// A worth to `side` on the scale of the cube's value `from`, put on the scale of the value `to`.
pub(crate) fn rescaled(terms: &Terms, side: Side, worth: f32, from: u32, to: u32) -> f32 {
    let [won, lost] = [i64::from(from), -i64::from(from)].map(terms.in_points(side, to));
    (won + lost + worth * (won - lost)) / 2.0
}

/// Whether `side` does as well by accepting a resignation of `points` as by playing on, which is worth `playing_on`.
pub(crate) fn accepts(terms: &Terms, side: Side, cube: Cube, points: u32, playing_on: f32) -> bool {
    let is_capped = terms.is_capped(cube);
    let offered = if is_capped { 1 } else { i64::from(points) * i64::from(cube.value) };
    // The margin covers the net's doubt about what is in fact certain.
    terms.in_points(side, cube.value)(offered) >= playing_on - 0.01 * Stakes::new(terms, cube).unit()
}
