//! What a position is worth with the cube, from its chances without it.
//!
//! With a dead cube the value is a straight line in the chance of winning. With a perfectly live one it
//! bends where each side can cash. A real game lies between the two (Janowski's model), and the same
//! model serves money games and matches, which differ only in what a result is worth.

use nard::Scoring;

use crate::chances::{Chances, MOST_QUADRANTS};

/// The sizes of one side's wins: three of `(share of its wins, points)`.
#[derive(Clone, Copy, Debug)]
pub struct Wins(pub [(f32, f32); 3]);

impl Wins {
    pub fn of(chances: &Chances, scoring: Scoring) -> Self {
        let share = |output: usize| (chances.0[output] / chances.win().max(1e-9)).clamp(0.0, 1.0);
        let rates = scoring.rates();
        if rates.quadrants > 0 {
            // The net gives only the mean; wins spread about it roughly so.
            let mean = (share(3) * MOST_QUADRANTS).max(1.0);
            return Self([(0.35, 0.25 * mean), (0.4, 0.85 * mean), (0.25, 2.29 * mean)]);
        }
        let if_scored = |rate: u32, output: usize| if rate > 0 { share(output) } else { 0.0 };
        let (gammons, backgammons) = (if_scored(rates.gammon, 1), if_scored(rates.backgammon, 2));
        Self([(1.0 - gammons, 1.0), (gammons - backgammons, 2.0), (backgammons, 3.0)])
    }

    pub fn mean(&self, worth: impl Fn(f32) -> f32) -> f32 {
        self.0.iter().map(|&(share, points)| share * worth(points)).sum()
    }
}

/// What is being played for, seen from one side: "we".
pub trait Stakes {
    /// The worth of winning `points`, or of losing them if they are negative.
    fn worth(&self, points: f32) -> f32;
    /// Whether we (or they) may double from `cube`, given access to it, and could gain by doing so.
    fn can_use(&self, we: bool, cube: u32) -> bool;
}

/// The cube's value, and whether we and they have access to it.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub value: u32,
    pub we: bool,
    pub they: bool,
}

impl Access {
    pub const CENTRE: Self = Self { value: 1, we: true, they: true };

    /// After our double (or theirs) is taken.
    pub fn doubled(self, by_us: bool) -> Self {
        Self { value: self.value * 2, we: !by_us, they: by_us }
    }
}

pub struct Model<'a, S> {
    pub stakes: &'a S,
    pub wins: Wins,
    pub losses: Wins,
    /// Whether any win scores 1 until the cube is turned.
    pub capped: bool,
}

/// A chance of winning, and the value there.
type Point = (f32, f32);

fn along((x0, y0): Point, (x1, y1): Point, x: f32) -> f32 {
    if x1 == x0 { y0 } else { y0 + (y1 - y0) * (x - x0) / (x1 - x0) }
}

impl<S: Stakes> Model<'_, S> {
    /// Our certain win, or our certain loss.
    fn end(&self, we: bool, cube: u32) -> Point {
        let (wins, sign) = if we { (&self.wins, 1.0) } else { (&self.losses, -1.0) };
        (we.into(), wins.mean(|points| self.stakes.worth(sign * points * cube as f32)))
    }

    /// Where we (or they), holding a live cube, can cash. Without a use for it, the end of the game.
    fn cash(&self, we: bool, cube: u32) -> Point {
        if !self.stakes.can_use(we, cube) {
            return self.end(we, cube);
        }
        let dropped = self.stakes.worth(if we { cube as f32 } else { -(cube as f32) });
        let (near, far) = (self.end(we, 2 * cube), self.cash(!we, 2 * cube));
        (along((near.1, near.0), (far.1, far.0), dropped).clamp(0.0, 1.0), dropped)
    }

    /// Our value at a chance `win`, where `life` is 0 for a dead cube and 1 for a perfectly live one.
    pub fn value(&self, win: f32, cube: Access, life: f32) -> f32 {
        let (lost, won) = match self.capped {
            true => ((0.0, -1.0), (1.0, 1.0)),
            false => (self.end(false, cube.value), self.end(true, cube.value)),
        };
        let dead = along(lost, won, win);
        if life == 0.0 {
            return dead;
        }
        let usable = |we, access| access && self.stakes.can_use(we, cube.value);
        let theirs = if usable(false, cube.they) { self.cash(false, cube.value) } else { lost };
        let ours = if usable(true, cube.we) { self.cash(true, cube.value) } else { won };
        let live = match win {
            _ if win < theirs.0 => along(lost, theirs, win),
            _ if win > ours.0 => along(ours, won, win),
            _ => along(theirs, ours, win),
        };
        dead + life * (live - dead)
    }
}
