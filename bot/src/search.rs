//! Looking ahead: every play is judged by the net, and the few best are judged again a roll deeper.

use std::time::Instant;

use nard::{Dice, Play, Position};

use crate::chances::{Chances, Values};
use crate::evaluator::{Evaluator, Width, likelihood};
use crate::inputs::army::Army;
use crate::inputs::{is_race, race};
use crate::limits::Limits;
use crate::net::Net;

/// A play, and what it is worth to the side that makes it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ranked {
    /// The play.
    pub play: Play,
    /// The points to expect, without the cube. In a match they are scaled so that winning the cube's
    /// value is 1 and losing it is −1.
    pub equity: f32,
    /// The chance of winning the game.
    pub win: f32,
    /// The chance of each ending.
    pub chances: Chances,
    /// How many rolls ahead the search looked for this play.
    pub plies: u32,
}

pub(crate) const WIDTH: Width = Width(4, 6);
/// For each further ply: how many plays go on at most, and how far behind the best they may be.
const FILTERS: [(usize, f32); 4] = [(8, 0.14), (5, 0.06), (3, 0.03), (2, 0.015)];
/// The most evaluations that looking one roll ahead can take.
const ONE_PLY: u64 = (15 * WIDTH.0 + 6 * WIDTH.1) as u64;
/// A chance that is as good as none, and a difference in equity that is then only the net's noise.
const NEGLIGIBLE: f32 = 0.002;

pub(crate) struct Search<'a> {
    pub evaluator: Evaluator<'a>,
    limits: &'a Limits,
    end: Option<Instant>,
}

impl<'a> Search<'a> {
    pub fn new(net: &'a Net, limits: &'a Limits) -> Self {
        Self { evaluator: Evaluator::new(net.weights()), limits, end: limits.end() }
    }

    /// Whether there is the budget and the time to look `plies` ahead from `positions` more positions.
    pub fn can_afford(&self, positions: u64, plies: u32) -> bool {
        let cost = (0..plies).fold(0, |cost, _| ONE_PLY + 21 * cost);
        self.evaluator.evaluations + positions * cost <= self.limits.budget
            && !self.limits.is_cancelled()
            && self.end.is_none_or(|end| Instant::now() < end)
    }

    /// The chances of the side to move, `plies` rolls ahead, or `None` if a limit is met first.
    pub fn chances(&mut self, position: &Position, plies: u32, values: &Values) -> Option<Chances> {
        let chances = match plies {
            0 => Some(self.evaluator.evaluate(position)),
            _ if !self.can_afford(1, plies) => None,
            1 => Some(self.evaluator.one_roll_ahead(position, values, WIDTH)),
            _ => Chances::if_over(position).or_else(|| self.over_rolls(position, plies, values)),
        };
        chances.as_ref().map(Chances::bounded)
    }

    /// The mean of the chances after each roll's best play. Rolls often share a result, which is searched once.
    fn over_rolls(&mut self, position: &Position, plies: u32, values: &Values) -> Option<Chances> {
        let mut searched: Vec<(Position, Chances)> = Vec::with_capacity(Dice::ALL.len());
        Dice::ALL.into_iter().try_fold(Chances::default(), |sum, dice| {
            let (result, _) = self.evaluator.best(position, dice, values, WIDTH);
            let reply = match searched.iter().find(|(known, _)| *known == result) {
                Some(&(_, reply)) => reply,
                None => self.chances(&result, plies - 1, &values.flipped())?,
            };
            searched.push((result, reply));
            Some(sum.plus(likelihood(dice), &reply.flipped()))
        })
    }

    /// One play judged `plies` rolls ahead, or `None` if a limit is met first.
    pub fn rate(&mut self, play: Play, plies: u32, values: &Values) -> Option<Ranked> {
        let chances = self.chances(&play.result(), plies, &values.flipped())?.flipped();
        Some(Ranked { play, equity: values.of(&chances), win: chances.win(), chances, plies })
    }

    /// `plays` of `position`, best first. With `hasty`, a play that has no rival is not looked into.
    pub fn rank(
        &mut self,
        position: &Position,
        plays: &[Play],
        plies: u32,
        values: &Values,
        hasty: bool,
    ) -> Vec<Ranked> {
        let unit = values.unit();
        let mut ranked = Vec::with_capacity(plays.len());
        ranked.extend(plays.iter().filter_map(|&play| self.rate(play, 0, values)));
        sort(&mut ranked);
        for (depth, (most, margin)) in (1..=plies).zip(FILTERS) {
            let close =
                ranked.iter().take(most).take_while(|r| r.equity >= ranked[0].equity - margin * unit).count();
            if (close == 1 && (hasty || depth > 2)) || !self.can_afford(2, depth) {
                break;
            }
            self.deepen(&mut ranked, close, depth, values);
        }
        prefer_tidy_finish(position, &mut ranked, unit);
        ranked
    }

    /// Judges the first `count` plays at `depth`, and then any other that comes out on top.
    fn deepen(&mut self, ranked: &mut [Ranked], count: usize, depth: u32, values: &Values) {
        let mut pending = 0..count;
        while pending
            .all(|i| self.rate(ranked[i].play, depth, values).map(|deeper| ranked[i] = deeper).is_some())
        {
            sort(ranked);
            if ranked[0].plies == depth {
                return;
            }
            pending = 0..1;
        }
        // Stopped early: trust the deepest look.
        let deepest = ranked.iter().filter(|r| r.plies == depth).map(|r| r.equity).reduce(f32::max);
        ranked.iter_mut().for_each(|r| r.equity = r.equity.min(deepest.unwrap_or(f32::MAX)));
        sort(ranked);
    }
}

fn sort(ranked: &mut [Ranked]) {
    ranked.sort_by(|a, b| b.equity.total_cmp(&a.equity).then(b.plies.cmp(&a.plies)));
}

/// Whether the winner of a race is beyond doubt.
pub(crate) fn is_settled(position: &Position, best: &Ranked) -> bool {
    best.win.min(1.0 - best.win) < NEGLIGIBLE
        && is_race(position.contact(), &Army::new(position.mover()), &Army::new(position.waiter()))
}

/// Puts a winning play first. In a settled race, where the net cannot tell the best plays apart, calls
/// them equal and orders them by how directly they bring the men home and bear them off.
fn prefer_tidy_finish(position: &Position, ranked: &mut [Ranked], unit: f32) {
    let equity = ranked[0].equity;
    if let Some(index) = ranked.iter().position(|r| r.play.result().winner().is_some()) {
        let won = ranked[index].equity;
        ranked[..=index].rotate_right(1);
        ranked.iter_mut().for_each(|r| r.equity = r.equity.min(won));
    } else if is_settled(position, &ranked[0]) {
        let equal = ranked.iter().take_while(|r| r.equity > equity - NEGLIGIBLE * unit).count();
        ranked[..equal].iter_mut().for_each(|r| r.equity = equity);
        ranked[..equal].sort_by_cached_key(|r| {
            let army = Army::new(r.play.result().waiter());
            (race::pips_to_first_off(&army), army.men_from(1), race::effective_pips(&army))
        });
    }
}

#[cfg(test)]
mod tests {
    use nard::Preset;

    use super::*;
    use crate::fixtures::positions;

    #[test]
    fn the_budget_is_kept() {
        let net = Net::built_in(Preset::Backgammon.into());
        for (position, budget) in positions(Preset::Backgammon, 1).iter().zip([0, 300, 1000, 5000].repeat(8))
        {
            let limits = Limits { budget, deadline: None, cancel: None };
            let (mut search, plays) = (Search::new(&net, &limits), position.legal_plays(Dice::ALL[4]));
            search.rank(position, &plays, 4, &Values::points(position.scoring()), false);
            assert!(search.evaluator.evaluations <= budget.max(plays.len() as u64));
        }
    }
}
