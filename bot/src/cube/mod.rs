//! When to double, take, beaver and accept a resignation.

mod model;
mod table;
pub(crate) mod terms;

use model::{Access, Stakes};
use nard::{Cube, Dice, Position};
use terms::{Terms, View};

use crate::chances::Chances;
use crate::evaluator::likelihood;
use crate::inputs::army::Army;
use crate::inputs::is_race;
use crate::search::{Search, WIDTH};

/// What to do with the cube before a roll.
///
/// The equities are those of the side on roll, and count the cube's later use. They are scaled so that
/// winning the cube's present value is 1 and losing it is −1.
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

/// A position before its roll, and what follows the best play of each of the 21 rolls.
struct Node {
    chances: Chances,
    /// `None` once the game is over.
    life: Option<f32>,
    replies: Vec<Node>,
}

/// How near to perfectly a cube can be used: the less so, the more one roll can change.
pub(crate) fn life(position: &Position) -> f32 {
    let (mover, waiter) = (Army::new(position.mover()), Army::new(position.waiter()));
    if is_race(position.contact(), &mover, &waiter) {
        (0.55 + mover.pips as f32 / 800.0).min(0.7)
    } else {
        0.68
    }
}

impl Node {
    fn leaf(position: &Position, mut chances: Chances) -> Self {
        // In a race no man goes back, so only one still in the last quarter can lose a backgammon.
        let (mover, waiter) = (Army::new(position.mover()), Army::new(position.waiter()));
        for (output, loser) in [(2, &waiter), (6, &mover)] {
            if loser.rear <= 18 && is_race(position.contact(), &mover, &waiter) {
                chances.0[output] = 0.0;
            }
        }
        Self {
            chances,
            life: Chances::if_over(position).is_none().then(|| life(position)),
            replies: Vec::new(),
        }
    }

    /// Looks `plies` rolls ahead, or as far as the search's limits allow.
    fn grow(search: &mut Search, position: &Position, plies: u32, view: View, cube: u32) -> Self {
        let leaf = Self::leaf(position, search.evaluator.evaluate(position));
        (1..=plies).rev().find_map(|plies| leaf.expand(search, position, plies, view, cube)).unwrap_or(leaf)
    }

    fn expand(
        &self,
        search: &mut Search,
        position: &Position,
        plies: u32,
        view: View,
        cube: u32,
    ) -> Option<Self> {
        if self.life.is_none() || !search.can_afford(1, plies) {
            return None;
        }
        let values = view.values(cube);
        let mut node = Self { chances: Chances::default(), life: self.life, replies: Vec::with_capacity(21) };
        for dice in Dice::ALL {
            let (result, chances) = search.evaluator.best(position, dice, &values, WIDTH);
            let mut reply = Self::leaf(&result, chances.flipped());
            if plies > 1 && reply.life.is_some() {
                reply = reply.expand(search, &result, plies - 1, view.opponent(), cube)?;
            }
            node.chances = node.chances.plus(likelihood(dice), &reply.chances.flipped());
            node.replies.push(reply);
        }
        Some(node)
    }

    /// The worth to the side on roll if it does not double now.
    fn hold(&self, view: View, cube: Access) -> f32 {
        if self.replies.is_empty() {
            return view.value(&self.chances, cube, self.life.unwrap_or(0.0));
        }
        let theirs = Access { we: cube.they, they: cube.we, ..cube };
        let rolls = Dice::ALL.into_iter().zip(&self.replies);
        rolls.map(|(dice, reply)| -likelihood(dice) * reply.worth(view.opponent(), theirs)).sum()
    }

    /// The worth of a double that is taken, of one that is beavered, and of one that is dropped.
    fn answers(&self, view: View, cube: Access) -> [f32; 3] {
        let taken = cube.doubled(true);
        let beavered = if view.allows_beaver(cube) { self.hold(view, taken.doubled(true)) } else { f32::MAX };
        [self.hold(view, taken), beavered, view.worth(cube.value as f32)]
    }

    /// The worth to the side on roll, if both sides use the cube well.
    fn worth(&self, view: View, cube: Access) -> f32 {
        let hold = self.hold(view, cube);
        if self.life.is_some() && cube.we && view.can_use(true, cube.value) {
            hold.max(self.answers(view, cube).into_iter().fold(f32::MAX, f32::min))
        } else {
            hold
        }
    }
}

/// The most plies for a cube decision, beyond which it gains little.
const MOST_PLIES: u32 = 2;

/// Whether the side on roll may double is for the caller to check.
pub(crate) fn advise(
    search: &mut Search,
    position: &Position,
    plies: u32,
    terms: &Terms,
    cube: Cube,
) -> CubeAdvice {
    let view = terms.view(position.to_move());
    let access = view.access(cube);
    let node = Node::grow(search, position, plies.min(MOST_PLIES), view, cube.value);
    let (hold, [taken, beavered, dropped]) = (node.hold(view, access), node.answers(view, access));
    let [no_double, double_take, best_answer] =
        [hold, taken, taken.min(beavered).min(dropped)].map(|worth| view.in_points(worth, cube.value));
    // Where it makes no difference, a sure winner cashes, and anyone else waits.
    let margin = if best_answer >= 1.0 { -1e-4 } else { 1e-4 };
    CubeAdvice {
        should_double: view.can_use(true, cube.value) && best_answer > no_double + margin,
        should_take: taken <= dropped,
        should_beaver: beavered < taken.min(dropped),
        no_double,
        double_take,
        double_drop: 1.0,
        chances: node.chances.bounded(),
    }
}

/// Where a game stands while a resignation waits for its answer.
pub(crate) enum Standing {
    /// The side to move is about to roll, and may double first.
    BeforeRoll(Position),
    /// The side to move has doubled.
    Doubled(Position),
}

/// Whether `view`'s side does as well by accepting `points` as by playing on.
pub(crate) fn accepts(
    search: &mut Search,
    standing: Standing,
    plies: u32,
    view: View,
    cube: Cube,
    points: u32,
) -> bool {
    let (Standing::BeforeRoll(position) | Standing::Doubled(position)) = standing;
    let on_roll = if view.side == position.to_move() { view } else { view.opponent() };
    let access = on_roll.access(cube);
    let node = Node::grow(search, &position, plies.min(1), on_roll, cube.value);
    let worth = match standing {
        Standing::BeforeRoll(_) => node.worth(on_roll, access),
        Standing::Doubled(_) => node.answers(on_roll, access).into_iter().fold(f32::MAX, f32::min),
    };
    let playing_on = if view.side == position.to_move() { worth } else { -worth };
    let offered = view.worth((if view.is_capped(access) { 1 } else { points * cube.value }) as f32);
    // The margin covers the net's doubt about what is in fact certain.
    view.in_points(offered, cube.value)
        >= view.in_points(playing_on, cube.value) - 0.01 * view.values(cube.value).unit()
}
