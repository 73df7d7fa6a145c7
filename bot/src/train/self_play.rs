//! One game of the net against itself, turned into samples.
//!
//! A position's target is a λ-return. With `look_ahead`, the luck of each roll is taken out of it by
//! averaging over all 21, which costs six times as much and removes far more noise than that.
//! The few next best plays of the roll, its rivals, are then looked into too, to teach the net how they differ.

use nard::{Position, Rules};

use super::model::softmax;
use super::sample::{MOST_RIVALS, Sample};
use super::starts;
use crate::base::chances::{Chances, Values};
use crate::base::random::Random;
use crate::exact::bear_off::is_bear_off;
use crate::net::inputs::has_contact;
use crate::search::evaluator::{Evaluator, Width};

/// λ without and with looking ahead. At first it is high, because the net changes only between rounds of games, and
/// news of the end must travel back through a hundred turns. Later it is the noise in the targets that matters most.
const LAMBDAS: [f32; 2] = [0.92, 0.4];
const WIDTH: Width = Width(2, 3);
/// How often a worse play is tried, so that the net also knows the positions that it avoids. Rivals do some of that.
const EXPLORE: [f32; 2] = [0.08, 0.04];
/// The loss, in ordinary wins, that makes a play e times less likely to be taken as a rival.
const RIVAL_TEMPERATURE: f32 = 0.04;
/// The place among the plays of a roll from which none is a rival.
pub const RIVAL_PLACES: usize = 12;
/// The share of rolls that the picker learns from.
const PICKER_SHARE: f32 = 0.1;
/// The loss of equity that makes a play e times less deserving in the picker's lessons.
const PICKER_TEMPERATURE: f32 = 0.03;
/// An untrained net can shuffle for ever; such a game is cut off, and judged by the net.
pub const MOST_TURNS: usize = 400;
/// Races are easy to learn, so only this share of them is played out.
const RACE_SHARE: f32 = 0.35;
/// After a game, the position where looking ahead disagreed most with the net is played again, for so many turns.
const REPLAYED_TURNS: usize = 8;

#[derive(Default)]
pub struct Lessons {
    pub positions: Vec<Sample>,
    pub rolls: Vec<Sample>,
}

struct Turn {
    position: Position,
    /// The mover's chances by the best play: with the roll thrown, or averaged over all rolls.
    expected: Chances,
    /// What looking ahead lost with the roll thrown, by trying only the picker's plays. Without this in the targets, the
    /// net would learn the values of a weaker player than itself.
    missed: Chances,
    /// The mover's chances after the play made, unless that was an experiment.
    played: Option<Chances>,
    /// Where other plays of the last roll would have led, each with its own `expected`.
    rivals: Vec<(Position, Chances)>,
}

pub fn play(rules: Rules, evaluator: &mut Evaluator, look_ahead: bool, random: &mut Random) -> Lessons {
    let mut lessons = Lessons::default();
    if !look_ahead {
        play_from(rules.start(), MOST_TURNS, evaluator, false, random, &mut lessons);
        return lessons;
    }
    let start = starts::choose(rules, evaluator, random);
    if let Some(hardest) = play_from(start, MOST_TURNS, evaluator, true, random, &mut lessons) {
        play_from(hardest, REPLAYED_TURNS, evaluator, true, random, &mut lessons);
    }
    lessons
}

/// Adds the lessons of one stretch of play, and gives the position that the net misjudged most.
fn play_from(
    mut position: Position,
    most_turns: usize,
    evaluator: &mut Evaluator,
    look_ahead: bool,
    random: &mut Random,
    lessons: &mut Lessons,
) -> Option<Position> {
    let values = Values::points(position.scoring());
    let unit = values.unit();
    let (mut turns, mut plays, mut ranked) = (Vec::new(), Vec::new(), Vec::new());
    let plays_races = !look_ahead || random.fraction() < RACE_SHARE;
    let goes_on = |position: &Position| is_worth_learning(position, plays_races);
    let mut passed_over = Vec::new();
    while goes_on(&position) && turns.len() < most_turns {
        let dice = random.dice();
        plays.clear();
        position.legal_plays_into(dice, &mut plays);
        ranked.clear();
        ranked.extend(plays.iter().map(|play| {
            let chances = evaluator.evaluate(&play.result()).flipped();
            (values.of(&chances), play.result(), chances)
        }));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        if ranked.len() > WIDTH.0 && random.fraction() < PICKER_SHARE {
            let best = &ranked[..ranked.len().min(64)];
            let mut shares: Vec<f32> = best.iter().map(|play| play.0 / unit / PICKER_TEMPERATURE).collect();
            softmax(&mut shares);
            lessons.rolls.extend(
                (0..best.len()).map(|i| Sample::for_picker(&best[i].1, shares[i], i + 1 == best.len())),
            );
        }
        let choice = match random.fraction() / EXPLORE[usize::from(look_ahead)] {
            luck if luck < 0.15 => random.below(ranked.len()),
            luck if luck < 1.0 => (1 + random.below(3)).min(ranked.len() - 1),
            _ => 0,
        };
        let [expected, foreseen] = match look_ahead {
            true => [
                evaluator.one_roll_ahead(&position, &values, WIDTH),
                evaluator.best(&position, dice, &values, WIDTH).1,
            ],
            false => [ranked[0].2; 2],
        };
        let missed = ranked[0].2.plus(-1.0, &foreseen);
        let played = (choice == 0).then_some(ranked[0].2);
        let look_into = |rival| (rival, evaluator.one_roll_ahead(&rival, &values, WIDTH));
        let rivals = passed_over.drain(..).map(look_into).collect();
        turns.push(Turn { position, expected, missed, played, rivals });
        position = ranked[choice].1;
        if look_ahead && goes_on(&position) {
            let losses = ranked.iter().take(RIVAL_PLACES).map(|play| ((ranked[0].0 - play.0) / unit, play.1));
            let others = losses.filter(|(_, result)| *result != position && goes_on(result));
            passed_over.extend(choose_rivals(others, random));
        }
    }

    let mut target = evaluator.evaluate(&position);
    for &Turn { position, expected, missed, played, ref rivals } in turns.iter().rev() {
        target = match played {
            Some(played) => {
                expected.plus(LAMBDAS[usize::from(look_ahead)], &target.flipped().plus(-1.0, &played))
            }
            None => expected,
        }
        .plus(1.0, &missed);
        lessons.positions.push(Sample::new(&position, target.0));
        // What the rest of the game showed is taken to hold for the rivals too, so it adds no noise to their differences.
        let shown = target.plus(-1.0, &expected);
        lessons
            .positions
            .extend(rivals.iter().map(|(rival, own)| Sample::rival(rival, own.plus(1.0, &shown).0)));
    }
    let misses = turns.windows(2).filter_map(|pair| {
        let miss = values.of(&pair[0].played?) + values.of(&pair[1].expected);
        Some((miss.abs(), pair[1].position))
    });
    misses.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, position)| position)
}

/// Whether a training game goes on from a position. The tables know the bear-offs.
pub fn is_worth_learning(position: &Position, plays_races: bool) -> bool {
    position.outcome().is_none() && !is_bear_off(position) && (plays_races || has_contact(position))
}

/// A few of the results of other plays, each given with its loss. The less a play loses, the likelier it is to be among them.
pub fn choose_rivals(
    others: impl Iterator<Item = (f32, Position)>,
    random: &mut Random,
) -> impl Iterator<Item = Position> {
    // Each play waits a random time, which is longer for a worse one. The first to arrive in time are chosen.
    let mut wait =
        |loss: f32| -(1.0 - random.fraction()).ln() * (loss / RIVAL_TEMPERATURE - 1.0).min(20.0).exp();
    let mut arrivals: Vec<_> =
        others.map(|(loss, result)| (wait(loss), result)).filter(|(time, _)| *time < 1.0).collect();
    arrivals.sort_by(|a, b| a.0.total_cmp(&b.0));
    arrivals.into_iter().take(MOST_RIVALS).map(|(_, result)| result)
}
