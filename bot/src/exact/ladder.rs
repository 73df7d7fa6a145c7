//! What a position is worth with the cube, from its chances without it.
//!
//! With a dead cube the value is a straight line in the chance of winning. With a perfectly live one it
//! bends where each side can cash. A real game lies between the two (Janowski's model), and the same
//! model serves money games and matches, which differ only in what a result is worth.

use nard::Scoring;

use crate::base::chances::{Chances, MOST_QUADRANTS};

/// The most values of the cube that are reckoned with: the present one, and seven doublings.
const MOST_RUNGS: usize = 8;
/// The doublings that a search plays through. Later ones are left to the model.
const SEARCHED_DOUBLINGS: usize = 3;
const STATES: usize = 1 + 2 * SEARCHED_DOUBLINGS;

/// A worth for each state of the cube: as it is now, and then after each doubling with either side owning it.
pub type ByState = [f32; STATES];

/// The state after `doublings` doublings, the last of which left the cube with `owner`.
pub const fn state(doublings: usize, owner: usize) -> usize {
    2 * doublings - 1 + owner
}

/// The points of a small, a middling and a large win.
pub fn sizes(scoring: Scoring) -> [i64; 3] {
    let rates = scoring.rates();
    if rates.quadrants > 0 {
        return [1, 12, scoring.most().into()];
    }
    [1, 1 + i64::from(rates.gammon), 1 + i64::from(rates.gammon + rates.backgammon)]
}

/// The shares of a side's wins that are of each of the [`sizes`].
pub fn shares(chances: &Chances, scoring: Scoring) -> [f32; 3] {
    let per_win = 1.0 / chances.win().max(1e-9);
    let (middling, large) = if scoring.rates().quadrants > 0 {
        // The net gives only the mean points, which are shared between the two nearest sizes.
        let (mean, [small, middling, large]) =
            (chances.0[3] * per_win * MOST_QUADRANTS, sizes(scoring).map(|size| size as f32));
        ((mean - small) / (middling - small), (mean - middling) / (large - middling))
    } else {
        (chances.win_gammon() * per_win, chances.win_backgammon() * per_win)
    };
    let (middling, large) = (middling.clamp(0.0, 1.0), large.clamp(0.0, 1.0));
    [1.0 - middling, middling - large, large]
}

/// One value of the cube.
#[derive(Clone, Copy, Default)]
struct Rung {
    /// What a win of each size is worth to each side.
    won: [[f32; 3]; 2],
    /// Whether each side, given access to the cube, may double from here and could gain by it.
    usable: [bool; 2],
}

/// What is at stake as the cube goes up. The two sides are numbered 0 and 1.
#[derive(Default)]
pub struct Ladder {
    rungs: [Rung; MOST_RUNGS],
    height: usize,
    owner: Option<usize>,
    /// For each side, a mask of the states in which it has the cube to use.
    access: [u8; 2],
    /// The same, for the states in which a double can cost it nothing.
    free: [u8; 2],
    /// Whether any win scores 1 until the cube is turned, by the Jacoby rule.
    pub is_capped: bool,
    /// Whether a double from each of the first rungs may be beavered.
    pub beavers: [bool; SEARCHED_DOUBLINGS - 1],
}

/// How a game will end, for the side on roll.
pub struct Prospects {
    pub side: usize,
    /// Its chance of winning, if the game is not drawn.
    pub win: f32,
    /// The [`shares`] of its wins, and those of its losses.
    pub shares: [[f32; 3]; 2],
    /// 0 for a dead cube, and 1 for a perfectly live one.
    pub life: f32,
}

/// A chance of winning, and the value there.
type Point = (f32, f32);

fn along((x0, y0): Point, (x1, y1): Point, x: f32) -> f32 {
    if x1 == x0 { y0 } else { y0 + (y1 - y0) * (x - x0) / (x1 - x0) }
}

impl Ladder {
    /// `worth` is what winning so many points is worth to side 0, or losing them if they are negative. `can_use` says
    /// whether a side may double from a value of the cube, and could gain by it.
    pub fn new(
        scoring: Scoring,
        cube: u32,
        owner: Option<usize>,
        worth: impl Fn(i64) -> f32,
        can_use: impl Fn(usize, u32) -> bool,
    ) -> Self {
        let mut ladder = Self { owner, ..Self::default() };
        let mut value = cube;
        loop {
            let points = sizes(scoring).map(|size| size * i64::from(value));
            let won = [points.map(&worth), points.map(|points| -worth(-points))];
            let usable = [0, 1].map(|side| ladder.height + 1 < MOST_RUNGS && can_use(side, value));
            ladder.rungs[ladder.height] = Rung { won, usable };
            ladder.height += 1;
            if usable == [false; 2] {
                break;
            }
            value = value.saturating_mul(2);
        }
        for (state, side) in ladder.states().flat_map(|state| [(state, 0), (state, 1)]) {
            let (doublings, owner) = ladder.describe(state);
            if ladder.rungs[doublings].usable[side] && owner != Some(1 - side) {
                let [now, doubled] = [0, 1].map(|more| ladder.rungs[doublings + more].won[1 - side][0]);
                ladder.access[side] |= 1 << state;
                ladder.free[side] |= u8::from(now == doubled) << state;
            }
        }
        ladder
    }

    /// How many times the cube has been doubled in a state, and who owns it.
    pub fn describe(&self, state: usize) -> (usize, Option<usize>) {
        if state == 0 { (0, self.owner) } else { (state.div_ceil(2), Some((state + 1) % 2)) }
    }

    /// The states that the cube can reach.
    pub fn states(&self) -> std::ops::Range<usize> {
        0..STATES.min(2 * self.height - 1)
    }

    /// Whether the cube's limit is further off than any search looks.
    pub fn is_tall(&self) -> bool {
        self.height > SEARCHED_DOUBLINGS
    }

    /// Whether `side` has the cube to use in a state.
    pub fn may_double(&self, side: usize, state: usize) -> bool {
        self.access[side] >> state & 1 == 1
    }

    /// Whether a double can cost `side` nothing, because any loss already loses it the match.
    pub fn is_double_free(&self, side: usize, state: usize) -> bool {
        self.free[side] >> state & 1 == 1
    }

    /// What a double by `side` is worth to it if taken, if beavered and if dropped.
    pub fn answers(&self, side: usize, from: usize, holding: &ByState) -> [f32; 3] {
        let doublings = self.describe(from).0;
        let after = |more: usize| holding[state((doublings + more).min(self.height - 1).max(1), 1 - side)];
        let beavered = if self.beavers.get(doublings) == Some(&true) { after(2) } else { f32::MAX };
        [after(1), beavered, self.rungs[doublings].won[side][0]]
    }

    fn best_answer(&self, side: usize, from: usize, holding: &ByState) -> f32 {
        self.answers(side, from, holding).into_iter().fold(f32::MAX, f32::min)
    }

    /// The worths to the side on roll if it doubles where it should, from its worths if it does not.
    #[inline]
    pub fn with_best_action(&self, side: usize, holding: &ByState) -> ByState {
        let mut worths = *holding;
        for from in
            self.states().take(state(SEARCHED_DOUBLINGS, 0)).filter(|&from| self.may_double(side, from))
        {
            worths[from] = worths[from].max(self.best_answer(side, from, holding));
        }
        worths
    }

    /// The worths to the side on roll if it does not double now.
    pub fn holding(&self, prospects: &Prospects) -> ByState {
        let &Prospects { side: us, win, shares, life } = prospects;
        let them = 1 - us;
        // For each rung, and for us and then them: the certain win, and where a live cube can be cashed.
        let (mut ends, mut cashes) = ([[(0.0, 0.0); 2]; MOST_RUNGS], [[(0.0, 0.0); 2]; MOST_RUNGS]);
        for (index, rung) in self.rungs[..self.height].iter().enumerate().rev() {
            for (who, side, sign) in [(0, us, 1.0), (1, them, -1.0)] {
                let ([a, b, c], [x, y, z]) = (shares[who], rung.won[side]);
                ends[index][who] = (1.0 - who as f32, sign * (a * x + b * y + c * z));
                cashes[index][who] = if rung.usable[side] {
                    let (near, far): (Point, Point) = (ends[index + 1][who], cashes[index + 1][1 - who]);
                    (along((near.1, near.0), (far.1, far.0), sign * x).clamp(0.0, 1.0), sign * x)
                } else {
                    ends[index][who]
                };
            }
        }

        let mut holding = ByState::default();
        for state in self.states().rev() {
            let rung = self.describe(state).0;
            let [won, lost] =
                if self.is_capped && state == 0 { [(1.0, 1.0), (0.0, -1.0)] } else { ends[rung] };
            let ours = if self.may_double(us, state) { cashes[rung][0] } else { won };
            let theirs = if self.may_double(them, state) { cashes[rung][1] } else { lost };
            let (from, to) = match win {
                _ if win < theirs.0 => (lost, theirs),
                _ if win > ours.0 => (ours, won),
                _ => (theirs, ours),
            };
            let dead = lost.1 + (won.1 - lost.1) * win;
            holding[state] = dead + life * (along(from, to, win) - dead);
            // A double that costs nothing will come at the next chance, however the cube lives.
            if life > 0.0 && rung < SEARCHED_DOUBLINGS {
                if self.is_double_free(us, state) {
                    holding[state] = holding[state].max(self.best_answer(us, state, &holding));
                } else if self.is_double_free(them, state) {
                    holding[state] =
                        holding[state].min(-self.best_answer(them, state, &holding.map(|worth| -worth)));
                }
            }
        }
        holding
    }
}
