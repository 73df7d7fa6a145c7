//! One game of a deep net against itself, turned into samples.
//!
//! As for a small net, a target is a λ-return with the luck taken out, and the rivals of each play are looked into too.
//! Looking ahead is nearly all of the cost, so the small net does it, and the deep net corrects only a few of the rolls.

use nard::{Dice, Position, Rules};

use super::model::DeepSample;
use crate::base::chances::{Chances, Values};
use crate::base::odds::{is_same_roll, likelihood};
use crate::base::random::Random;
use crate::search::evaluator::Evaluator;
use crate::search::look_ahead::WIDTH;
use crate::train::self_play::{MOST_TURNS, RIVAL_PLACES, choose_rivals, is_worth_learning};
use crate::train::starts;

/// λ in most games, and in the slow ones where news must travel far.
const LAMBDAS: [f32; 2] = [0.75, 0.93];
/// The rolls whose corrections stand for those of all 21.
const CORRECTED_ROLLS: usize = 3;
/// Where the deep net corrects the small one by more than this many ordinary wins, it judges more plays and rolls.
const DOUBT: f32 = 0.06;
/// The plays of the roll thrown that the deep net judges, where there is no such doubt.
const FINALISTS: usize = 4;
/// How often a rival is played, so that the net also knows the positions that it avoids.
const EXPLORE: f32 = 0.02;
/// Races leave little to correct, so only this share of them is played out.
const RACE_SHARE: f32 = 0.15;

struct Turn {
    /// The position and its rivals. Their targets are as yet what one roll ahead shows.
    samples: Vec<DeepSample>,
    /// The mover's chances after the play that looking ahead chose for the roll thrown, and after the best play.
    foreseen: Chances,
    best: Chances,
    is_best_played: bool,
}

struct Game<'a, 'b> {
    evaluator: &'a mut Evaluator<'b>,
    values: Values,
    random: &'a mut Random,
}

pub fn play(rules: Rules, evaluator: &mut Evaluator, random: &mut Random) -> Vec<DeepSample> {
    let mut small = evaluator.small_alone();
    let slow = starts::choose_slow(rules, &mut small, random);
    let lambda = LAMBDAS[usize::from(slow.is_some())];
    let mut position = slow.unwrap_or_else(|| starts::choose(rules, &mut small, random));
    let plays_races = random.fraction() < RACE_SHARE;
    let goes_on = |position: &Position| is_worth_learning(position, plays_races);
    let mut game = Game { evaluator, values: Values::points(rules.scoring()), random };
    let (mut turns, mut rivals) = (Vec::new(), Vec::new());
    while goes_on(&position) && turns.len() < MOST_TURNS {
        let (mut turn, ranked) = game.turn(&position, &rivals, &mut small);
        let others = ranked[1..].iter().copied().filter(|(_, result)| goes_on(result));
        rivals = choose_rivals(others, game.random).collect();
        position = ranked[0].1;
        if !rivals.is_empty() && goes_on(&position) && game.random.fraction() < EXPLORE {
            std::mem::swap(&mut position, &mut rivals[0]);
            turn.is_best_played = false;
        }
        turns.push(turn);
    }

    let mut next = game.evaluator.evaluate(&position);
    for Turn { samples, foreseen, best, is_best_played } in turns.iter_mut().rev() {
        // Looking ahead tries few plays, and what it thus misses is put back here.
        let outcome =
            if *is_best_played { best.plus(lambda, &next.flipped().plus(-1.0, best)) } else { *best };
        let shown = outcome.plus(-1.0, foreseen);
        // That is taken to hold for the rivals too, so it adds no noise to their differences.
        samples.iter_mut().for_each(|sample| sample.target = sample.target.plus(1.0, &shown));
        next = samples[0].target;
    }
    turns.into_iter().flat_map(|turn| turn.samples).collect()
}

impl Game<'_, '_> {
    /// Looks ahead from a position and its rivals, and throws the dice. It also gives the results of the best plays, each
    /// with its loss.
    fn turn(
        &mut self,
        position: &Position,
        rivals: &[Position],
        small: &mut Evaluator,
    ) -> (Turn, Vec<(f32, Position)>) {
        let correction = self.evaluator.evaluate(position).plus(-1.0, &small.evaluate(position));
        let is_doubtful = self.values.of(&correction).abs() > DOUBT * self.values.unit();
        let mut shares = if is_doubtful { Dice::ALL.map(likelihood) } else { [0.0; 21] };
        for _ in 0..if is_doubtful { 0 } else { CORRECTED_ROLLS } {
            shares[index_of(self.random.dice())] += 1.0 / CORRECTED_ROLLS as f32;
        }
        let sample = |(index, position)| {
            let target = self.one_roll_ahead(position, &shares, small);
            DeepSample::new(position, small, target, index > 0)
        };
        let samples = std::iter::once(position).chain(rivals).enumerate().map(sample).collect();

        let dice = self.random.dice();
        let foreseen = self.evaluator.evaluate(&small.best(position, dice, &self.values, WIDTH).0).flipped();
        let judged = |evaluator: &mut Evaluator, result: Position| {
            let chances = evaluator.evaluate(&result).flipped();
            (self.values.of(&chances) / self.values.unit(), result, chances)
        };
        let mut ranked: Vec<_> =
            position.legal_plays(dice).iter().map(|play| judged(small, play.result())).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.truncate(RIVAL_PLACES);
        let (finalists, top) =
            (ranked.len().min(if is_doubtful { RIVAL_PLACES } else { FINALISTS }), ranked[0].0);
        let mut losses: Vec<_> = ranked.drain(finalists..).map(|play| (top - play.0, play.1)).collect();
        ranked.iter_mut().for_each(|play| *play = judged(self.evaluator, play.1));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        losses.splice(..0, ranked.iter().map(|play| (ranked[0].0 - play.0, play.1)));
        (Turn { samples, foreseen, best: ranked[0].2, is_best_played: true }, losses)
    }

    /// The mover's chances by the small net's best play with each roll, and that share of the deep net's correction to it.
    fn one_roll_ahead(&mut self, position: &Position, shares: &[f32; 21], small: &mut Evaluator) -> Chances {
        Dice::ALL.into_iter().zip(shares).fold(Chances::default(), |sum, (dice, &share)| {
            let (result, chances) = small.best(position, dice, &self.values, WIDTH);
            let sum = sum.plus(likelihood(dice) - share, &chances);
            if share > 0.0 { sum.plus(share, &self.evaluator.evaluate(&result).flipped()) } else { sum }
        })
    }
}

fn index_of(thrown: Dice) -> usize {
    Dice::ALL.iter().position(|&dice| is_same_roll(dice, thrown)).expect("every roll is listed")
}
