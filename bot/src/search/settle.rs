//! Settling a close decision by short rollouts: each choice is played on for a few rolls many times, on the same dice.
//!
//! With the luck taken out, that looks as far ahead as a search that would cost thousands of times as much.

use nard::{Cube, Dice, Error, Position, Side};

use super::cube::{self, CubeAdvice};
use super::look_ahead::Search;
use super::ranking::Ranking;
use super::stakes::Stakes;
use super::terms::Terms;
use super::trial::{Policy, Start, Trial};
use crate::base::chances::Chances;
use crate::base::odds::interval;
use crate::base::random::Random;
use crate::net::inputs::has_contact;

/// The rolls of a trial.
pub(crate) const ROLLS: u32 = 7;
/// The trials between looks at the results. Fewer than two rounds settle nothing.
const ROUND: usize = 12;
const MOST_TRIALS: usize = 1296;
/// A difference is clear at this many 95% intervals, which is more than one since it is looked at again and again.
const CLEAR: f64 = 1.4;
/// Two choices that are known to within this, in ordinary wins, are as good as equal.
const EQUAL: f64 = 0.001;
/// The most plays that are rolled out, and how far behind the best they may be.
const RIVALS: (usize, f32) = (4, 0.025);
/// A double or a take that a search finds to be right or wrong by more than this is not rolled out.
const CLOSE_CUBE: f32 = 0.08;
/// The trials between looks at whether a mistake is one, and the most that are played for that.
const CHECKS: (usize, usize) = (6, 72);

/// Plays as the net likes best, and uses the cube by looking one roll ahead.
struct Quick;

impl Policy for Quick {
    fn play(
        &self,
        search: &mut Search,
        position: &Position,
        dice: Dice,
        _: &Terms,
        stakes: &Stakes,
    ) -> Result<Position, Error> {
        search.evaluator.finalists = 3;
        Ok(search.after_roll(position, dice, stakes).0)
    }

    fn cube(
        &self,
        _: &mut Search,
        _: &Position,
        _: &Terms,
        _: Cube,
        ahead: CubeAdvice,
    ) -> Option<CubeAdvice> {
        Some(ahead)
    }
}

/// The trials of some choices. The dice are always the same, so that every bot gives the same answer.
struct Contest<'a> {
    trial: Trial<'a>,
    starts: Vec<Start>,
    /// For each choice, the worth and the chances of each trial.
    results: Vec<Vec<(f64, Chances)>>,
}

/// A mean, and how far its 95% interval reaches.
type Estimate = (f64, f64);

fn estimate(values: impl Iterator<Item = f64>) -> Estimate {
    let (count, sum, squares) =
        values.fold((0.0, 0.0, 0.0), |(n, sum, squares), x| (n + 1.0, sum + x, squares + x * x));
    (sum / f64::max(count, 1.0), interval(count, sum, squares))
}

fn is_clear((mean, interval): Estimate, unit: f32) -> bool {
    mean.abs() > CLEAR * interval || interval < EQUAL * f64::from(unit)
}

impl<'a> Contest<'a> {
    fn new(terms: &'a Terms, side: Side, cube: Cube, starts: Vec<Start>) -> Self {
        let trial = Trial { terms, side, scale: cube.value, truncation: Some(ROLLS) };
        Self { trial, results: vec![Vec::new(); starts.len()], starts }
    }

    /// Plays more `trials` of these choices, and says whether the limits allowed them all.
    fn play(&mut self, search: &mut Search, choices: &[usize], trials: usize) -> bool {
        (0..trials).all(|_| {
            let number = self.results[choices[0]].len();
            let is_allowed =
                number < MOST_TRIALS && search.can_afford(choices.len() as u64 * u64::from(ROLLS + 1), 1);
            for &choice in choices.iter().filter(|_| is_allowed) {
                let ending =
                    self.trial.play(search, &Quick, self.starts[choice], &mut Random::new(0, number as u64));
                self.results[choice].extend(ending.map(|ending| (ending.worths[0], ending.chances)));
            }
            is_allowed
        })
    }

    fn worth(&self, choice: usize) -> Estimate {
        estimate(self.results[choice].iter().map(|result| result.0))
    }

    /// How much more one choice is worth than another, over the trials that both had.
    fn lead(&self, choice: usize, other: usize) -> Estimate {
        estimate(self.results[choice].iter().zip(&self.results[other]).map(|(own, other)| own.0 - other.0))
    }

    fn chances(&self, choice: usize) -> Chances {
        let (results, share) = (&self.results[choice], 1.0 / self.results[choice].len() as f32);
        results.iter().fold(Chances::default(), |sum, result| sum.plus(share, &result.1)).consistent()
    }

    /// The advice that the trials of [`Start::after_cube`] give.
    fn advice(&self, stakes: &Stakes, searched: CubeAdvice) -> CubeAdvice {
        let worths = [0, 1].map(|choice| self.worth(choice).0 as f32);
        cube::revised(stakes, self.trial.side, searched, worths, self.chances(0))
    }
}

/// Rolls out the plays that the search left close, until one is clearly best or a limit is met.
pub(crate) fn settle_plays(
    search: &mut Search,
    ranking: &mut Ranking,
    position: &Position,
    terms: &Terms,
    stakes: &Stakes,
) {
    let unit = stakes.unit();
    let close = ranking.plays().take(RIVALS.0).take_while(|ranked| ranked.loss <= RIVALS.1 * unit);
    let starts: Vec<_> = close.map(|ranked| Start::after_play(ranked.play.result(), stakes.cube)).collect();
    // In a race the search errs by less than a rollout's noise.
    if starts.len() < 2 || !has_contact(position) {
        return;
    }
    let mut left: Vec<usize> = (0..starts.len()).collect();
    let mut contest = Contest::new(terms, position.to_move(), stakes.cube, starts);
    if !contest.play(search, &left, 2 * ROUND) {
        return;
    }
    let mut goes_on = true;
    loop {
        left.sort_by(|&a, &b| contest.worth(b).0.total_cmp(&contest.worth(a).0));
        let best = left[0];
        left.retain(|&other| other == best || !is_clear(contest.lead(best, other), unit));
        if left.len() == 1 || !goes_on {
            break;
        }
        goes_on = contest.play(search, &left, ROUND);
    }
    let worth = |choice| contest.worth(left[0]).0 - contest.lead(left[0], choice).0.max(0.0);
    let found = (0..contest.starts.len()).map(|choice| (worth(choice) as f32, contest.chances(choice)));
    ranking.take_rollouts(found, left[0]);
}

/// Rolls out a cube decision that the search left close, until it is clear or a limit is met.
pub(crate) fn settle_cube(
    search: &mut Search,
    position: &Position,
    terms: &Terms,
    cube: Cube,
    searched: CubeAdvice,
) -> CubeAdvice {
    let stakes = Stakes::new(terms, cube);
    let [double_is_close, take_is_close] = [searched.gain(), searched.double_take - searched.double_drop]
        .map(|by| by.abs() < CLOSE_CUBE * stakes.unit());
    let mut contest =
        Contest::new(terms, position.to_move(), cube, Start::after_cube(*position, cube).into());
    if !(double_is_close || take_is_close) || !contest.play(search, &[0, 1], 4 * ROUND) {
        return searched;
    }
    let is_settled = |contest: &Contest| {
        let [holding, taken] =
            [0, 1].map(|choice| contest.worth(choice)).map(|(mean, interval)| (mean - 1.0, interval));
        let double = if taken.0 < 0.0 { contest.lead(1, 0) } else { holding };
        is_clear(double, stakes.unit()) && is_clear(taken, stakes.unit())
    };
    while !is_settled(&contest) && contest.play(search, &[0, 1], ROUND) {}
    contest.advice(&stakes, searched)
}

/// Plays rounds of two choices until it is sure that a mistake cost at least half of what was `claimed`. If that never
/// comes, it says whether the mistake surely cost less than claimed. `cost` is what the trials so far make it.
fn refutes(
    search: &mut Search,
    contest: &mut Contest,
    claimed: f32,
    cost: impl Fn(&Contest) -> Estimate,
) -> bool {
    for _ in 0..CHECKS.1 / CHECKS.0 {
        if !contest.play(search, &[0, 1], CHECKS.0) {
            break;
        }
        let (mean, interval) = cost(contest);
        if mean - interval > f64::from(claimed) / 2.0 {
            return false;
        }
    }
    let (mean, interval) = cost(contest);
    contest.results[0].len() > CHECKS.0 && mean + interval < claimed.into()
}

/// What the second of two `results` loses, if short rollouts show that to be less than the search `claimed`.
pub(crate) fn smaller_loss(
    search: &mut Search,
    results: [Position; 2],
    terms: &Terms,
    cube: Cube,
    claimed: f32,
) -> Option<f32> {
    let starts = results.map(|result| Start::after_play(result, cube));
    let mut contest = Contest::new(terms, results[0].to_move().opponent(), cube, starts.into());
    refutes(search, &mut contest, claimed, |contest| contest.lead(0, 1))
        .then(|| contest.lead(0, 1).0.max(0.0) as f32)
}

/// The advice of short rollouts, if they show that a cube decision cost less than the search found. `cost` is what an
/// advice says that it cost.
pub(crate) fn kinder_advice(
    search: &mut Search,
    position: &Position,
    terms: &Terms,
    cube: Cube,
    searched: CubeAdvice,
    cost: impl Fn(&CubeAdvice) -> f32,
) -> Option<CubeAdvice> {
    let stakes = Stakes::new(terms, cube);
    let mut contest =
        Contest::new(terms, position.to_move(), cube, Start::after_cube(*position, cube).into());
    let estimated = |contest: &Contest| (cost(&contest.advice(&stakes, searched)).into(), contest.worth(1).1);
    refutes(search, &mut contest, cost(&searched), estimated).then(|| contest.advice(&stakes, searched))
}
