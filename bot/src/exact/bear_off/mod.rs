//! Bear-offs with no contact, which are worked out and not left to a net.
//!
//! Each table is computed when it is first needed, and kept until the program ends.

mod home;
mod once;
mod one_sided;
#[cfg(test)]
mod tests;
mod two_sided;

use home::{Home, Manner};
use nard::{Dice, Men, Position, Rules};
use once::Once;
use one_sided::{Course, TURNS};
pub(crate) use two_sided::Equities;
use two_sided::MOST_MEN;

use crate::base::chances::{Chances, MOST_QUADRANTS, Values};
use crate::base::odds::likelihood;

/// A side with all its men home bears one off within this many turns, whatever it throws.
const TURNS_TO_FIRST_OFF: usize = 3;

fn course(rules: &Rules, home: Home) -> &'static Course {
    static TABLES: [Once<Vec<Course>>; Manner::COUNT] = [const { Once::new() }; _];
    let manner = Manner::of(rules);
    &TABLES[manner.index()].get_or_make(|| one_sided::solve(manner))[home.number()]
}

fn two_sided_table(rules: &Rules) -> &'static two_sided::Table {
    const SCORINGS: usize = 3 * (MOST_MEN as usize + 1);
    static TABLES: [[Once<two_sided::Table>; SCORINGS]; Manner::COUNT] =
        [const { [const { Once::new() }; _] }; _];
    // A gammon is possible here only in a game of so few men that none need have been borne off.
    let few_men = if u32::from(rules.men()) <= MOST_MEN { usize::from(rules.men()) } else { 0 };
    let rates = rules.scoring().rates();
    let scoring = if rates.quadrants > 0 { 2 } else { usize::from(rates.gammon > 0 && few_men > 0) };
    TABLES[Manner::of(rules).index()][3 * few_men + scoring].get_or_make(|| two_sided::Table::solve(rules))
}

#[inline(always)]
fn homes(position: &Position) -> Option<[Home; 2]> {
    Some([Home::of(position.mover())?, Home::of(position.waiter())?])
}

/// Whether both sides have all their men home.
#[inline(always)]
pub(crate) fn is_bear_off(position: &Position) -> bool {
    homes(position).is_some()
}

/// The exact equities of rolling without a double, in an unfinished bear-off of up to six men a side.
pub(crate) fn equities(position: &Position) -> Option<Equities> {
    let [mover, waiter] = homes(position)?;
    let is_small = [mover, waiter].iter().all(|home| (1..=MOST_MEN).contains(&home.men_left()));
    is_small.then(|| two_sided_table(&position.rules()).without_doubling(mover.number(), waiter.number()))
}

/// The turns that a side needs on average to finish, if all its men are home.
pub(crate) fn mean_turns(rules: &Rules, men: Men) -> Option<f32> {
    Some(course(rules, Home::of(men)?).unfinished().iter().sum())
}

/// The most turns that a side can need to finish, if all its men are home.
pub(crate) fn most_turns(rules: &Rules, men: Men) -> Option<usize> {
    course(rules, Home::of(men)?).unfinished().iter().position(|&chance| chance == 0.0)
}

/// The chances of the side to move, in a bear-off that is not over.
#[inline(never)]
pub(crate) fn chances(position: &Position) -> Option<Chances> {
    let rules = position.rules();
    let [mover, waiter] = homes(position)?.map(|home| course(&rules, home));
    // When the mover finishes, the other side has had one turn fewer. When that side does, both have had as many.
    let won = wins(mover, waiter, &position.with_to_move(position.to_move().opponent()), 0);
    let lost = wins(waiter, mover, position, 1);
    let win = won[0] / (won[0] + lost[0]);
    let mut chances = Chances([win, won[1], 0.0, won[2], 1.0 - win, lost[1], 0.0, lost[2]]);
    if let Some(exact) = equities(position) {
        // The rest comes from playing to the position, and not only for speed.
        let values = Values::points(rules.scoring());
        let rest = exact.cubeless - values.of(&chances);
        if rules.scoring().rates().quadrants > 0 {
            chances.0[if rest > 0.0 { 3 } else { 7 }] += rest.abs() / MOST_QUADRANTS;
        } else if win > 0.0 && win < 1.0 {
            chances.0[0] += rest / 2.0;
            chances.0[4] -= rest / 2.0;
        }
    }
    Some(chances.consistent())
}

/// A side's chances of a win and of a gammon, and its mean quadrant points over the most. The loser is to move in
/// `loser_on_roll`, and has had `start` turns when the winner first rolls.
fn wins(winner: &Course, loser: &Course, loser_on_roll: &Position, start: usize) -> [f32; 3] {
    let (running, unfinished, men_left) = (winner.unfinished(), loser.unfinished(), loser.men_left());
    let [mut win, mut gammon, mut men] = [0.0; 3];
    for turn in 0..TURNS - 1 {
        let finishing = running[turn] - running[turn + 1];
        win += finishing * unfinished[start + turn];
        men += finishing * men_left[start + turn];
        if start + turn < TURNS_TO_FIRST_OFF && finishing > 0.0 && loser_on_roll.mover().off() == 0 {
            gammon += finishing * none_off(loser_on_roll, start + turn);
        }
    }
    [win, gammon, men / MOST_QUADRANTS]
}

/// The chance that the side to move, trying its best, bears off no man in so many turns.
fn none_off(position: &Position, turns: usize) -> f32 {
    if position.mover().off() > 0 || turns == 0 {
        return f32::from(position.mover().off() == 0);
    }
    let home = Home::of(position.mover()).expect("all the men are home");
    let bears_off = |die: u8| home.steps(die.into()).any(|(left, _)| left == 0);
    let misses = Dice::ALL.into_iter().filter(|dice| !bears_off(dice.high()) && !bears_off(dice.low()));
    misses
        .map(|dice| {
            let mut least = 1.0f32;
            position.for_each_play(dice, |play| {
                if least > 0.0 {
                    least = least.min(none_off(&play.result().with_to_move(position.to_move()), turns - 1));
                }
            });
            likelihood(dice) * least
        })
        .sum()
}
