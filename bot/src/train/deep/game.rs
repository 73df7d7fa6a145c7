//! One game of a deep net against itself.
//!
//! A position's target is the mean of its best play with each of the 21 rolls, so it has no dice in it. To that is added
//! most of what the rest of the game showed, which carries news back over the many rolls that a prime or a backgame takes
//! to pay off. The result of one other play, the rival, is looked into too, so that the net learns to tell plays apart.

use std::ops::Range;

use nard::{Dice, Play, Position, Rules};

use super::picker::MOST_PICKS;
use super::{Answer, CANDIDATES, Lesson, Part, PickerLesson, Question, Turn};
use crate::base::chances::Chances;
use crate::base::odds::likelihood;
use crate::base::random::Random;
use crate::exact::bear_off;
use crate::net::deep::{CODES, Sight};
use crate::net::inputs::has_contact;
use crate::search::evaluator::Evaluator;
use crate::train::starts;

/// The most plays asked about for an ordinary roll and for a double.
const WIDTHS: [usize; 2] = [4, MOST_PICKS];
/// A play that the picker scores this far below its favourite is not asked about.
const MARGIN: f32 = 3.2;
pub const MOST_QUESTIONS: usize = 2 * (15 * WIDTHS[0] + 6 * WIDTHS[1]) + CANDIDATES;
/// The pairs of rivals that are taken from the roll that is thrown. Another roll gives one at most.
const THROWN_RIVALS: usize = 3;
const RIVALS_SHARE: f32 = 0.35;
pub const MOST_RIVALS: usize = 2 * 21 + THROWN_RIVALS;
/// When so many turns are held, the older half become lessons.
pub const HELD: usize = 32;
/// How often the rival is played, so that the net also knows the positions that it avoids.
const EXPLORE: f32 = 0.03;
/// The loss, in ordinary wins, that makes a play e times less likely to be the rival.
const RIVAL_TEMPERATURE: f32 = 0.04;
/// How often the rival is any play, however bad.
const WILD_RIVALS: f32 = 0.1;
/// Races are easy to learn, so only this share of them is played out.
const RACE_SHARE: f32 = 0.3;
const MOST_TURNS: u32 = 400;

/// A turn that is not a lesson yet.
struct Held {
    positions: [Position; 2],
    ahead: [Chances; 2],
    /// The mover's chances after the play made, unless that was an experiment.
    played: Option<Chances>,
}

pub struct Game {
    /// The game's position and its rival, which may be the same.
    positions: [Position; 2],
    turns: u32,
    random: Random,
    held: Vec<Held>,
    pub finished: u64,
    /// Where its questions begin among those of all the games.
    pub first_question: usize,
    /// For each question, the exact answer if there is one.
    exact: Vec<Option<Chances>>,
    /// For each roll of each position, its questions.
    rolls: Vec<Range<usize>>,
    /// The index of the roll that is thrown, and the results that were asked about for it.
    thrown: usize,
    results: Vec<Position>,
}

fn exact(position: &Position) -> Option<Chances> {
    Chances::if_over(position)
        .or_else(|| bear_off::is_bear_off(position).then(|| bear_off::chances(position))?)
}

fn needs_a_net(position: &Position) -> bool {
    position.outcome().is_none() && !bear_off::is_bear_off(position)
}

impl Game {
    pub fn new(rules: Rules, evaluator: &mut Evaluator, mut random: Random) -> Self {
        let start = starts::choose_for_deep_net(rules, evaluator, &mut random);
        let mut game = starts::quick_game(start, evaluator, &mut random);
        game.retain(|position| position.outcome().is_none());
        Self {
            positions: [game[random.below(game.len())]; 2],
            turns: 0,
            random,
            held: Vec::new(),
            finished: 0,
            first_question: 0,
            exact: Vec::new(),
            rolls: Vec::new(),
            thrown: 0,
            results: Vec::new(),
        }
    }

    /// Throws the dice, and asks about the likeliest plays of every roll. `asked` is told each result.
    pub fn ask(&mut self, turn: &Turn, part: &mut Part, mut asked: impl FnMut(&Position)) {
        let thrown = self.random.dice();
        let is_thrown = |dice: &Dice| (dice.high(), dice.low()) == (thrown.high(), thrown.low());
        self.thrown = Dice::ALL.iter().position(is_thrown).expect("every roll is listed");
        self.first_question = part.questions.len();
        self.exact.clear();
        self.rolls.clear();
        let (mut plays, mut picks) = (Vec::<Play>::with_capacity(256), Vec::new());
        let positions = self.positions;
        for position in &positions[..1 + usize::from(positions[0] != positions[1])] {
            let picking = turn.picker.about(position);
            for dice in Dice::ALL {
                plays.clear();
                position.legal_plays_into(dice, &mut plays);
                let is_thrown = self.rolls.len() == self.thrown;
                if is_thrown {
                    picking.pick(&plays, MOST_PICKS, f32::MAX, &mut picks);
                    // The net and the picker must also learn what is bad.
                    for _ in MOST_PICKS..CANDIDATES {
                        let any = self.random.below(plays.len());
                        picks.extend((!picks.contains(&any)).then_some(any));
                    }
                    self.results.clear();
                    self.results.extend(picks.iter().map(|&pick| plays[pick].result()));
                } else {
                    picking.pick(&plays, WIDTHS[usize::from(dice.is_double())], MARGIN, &mut picks);
                }
                let first = self.exact.len();
                for &pick in &picks {
                    let result = plays[pick].result();
                    part.questions.push(Question(Sight::of(&result)));
                    self.exact.push(exact(&result));
                    asked(&result);
                }
                self.rolls.push(first..self.exact.len());
                let pairs =
                    if is_thrown { THROWN_RIVALS } else { (self.random.fraction() < RIVALS_SHARE).into() };
                for _ in 0..pairs {
                    let other = first + (1 + self.random.below(picks.len() - 1)) % picks.len();
                    if self.exact[first].is_none() && self.exact[other].is_none() {
                        part.rivals.push([first, other].map(|index| (self.first_question + index) as u32));
                    }
                }
            }
        }
    }

    /// Makes the best play by the answers, if anything has been asked, and writes the lessons that are due.
    pub fn play(&mut self, turn: &Turn, answers: &[Answer], evaluator: &mut Evaluator, part: &mut Part) {
        if self.rolls.is_empty() {
            return;
        }
        let answers = &answers[self.first_question..];
        let after = |index: usize| self.exact[index].unwrap_or(Chances(answers[index])).flipped();
        let mean = |rolls: &[Range<usize>]| {
            Dice::ALL.into_iter().zip(rolls).fold(Chances::default(), |sum, (dice, plays)| {
                let judged = plays.clone().map(after).map(|chances| (turn.values.of(&chances), chances));
                let best = judged.max_by(|a, b| a.0.total_cmp(&b.0)).expect("every roll has a play");
                sum.plus(likelihood(dice), &best.1)
            })
        };
        let ahead = [mean(&self.rolls), mean(&self.rolls[self.rolls.len() - 21..])];
        let chances: Vec<Chances> = self.rolls[self.thrown].clone().map(after).collect();
        let equities: Vec<f32> =
            chances.iter().map(|chances| turn.values.of(chances) / turn.values.unit()).collect();
        part.picker_lessons.extend((equities.len() > 1).then(|| picker_lesson(&self.results, &equities)));

        let by_equity = |a: &usize, b: &usize| equities[*a].total_cmp(&equities[*b]);
        let best = (0..equities.len()).max_by(by_equity).expect("every roll has a play");
        let rival = self.choose_rival(&equities, best);
        let explores = rival != best && needs_a_net(&self.results[best]) && self.random.fraction() < EXPLORE;
        self.held.push(Held {
            positions: self.positions,
            ahead,
            played: (!explores).then_some(chances[best]),
        });
        let next = if explores { [rival, best] } else { [best, rival] }.map(|index| self.results[index]);
        let begins_race = has_contact(&self.positions[0]) && !has_contact(&next[0]);
        (self.positions, self.turns) = (next, self.turns + 1);
        if !needs_a_net(&next[0])
            || self.turns > MOST_TURNS
            || begins_race && self.random.fraction() > RACE_SHARE
        {
            self.write_lessons(self.held.len(), turn.trace, part);
            self.positions = [starts::choose_for_deep_net(turn.rules, evaluator, &mut self.random); 2];
            (self.turns, self.finished) = (0, self.finished + 1);
        } else if self.held.len() == HELD {
            self.write_lessons(HELD / 2, turn.trace, part);
        }
    }

    /// Another play, which is the likelier the less it loses. It is `best` if there is no other to learn from.
    fn choose_rival(&mut self, equities: &[f32], best: usize) -> usize {
        let temperature = if self.random.fraction() < WILD_RIVALS { 10.0 } else { RIVAL_TEMPERATURE };
        let others = (0..equities.len()).filter(|&index| index != best && needs_a_net(&self.results[index]));
        let mut gumbel = || -(-self.random.fraction().max(1e-9).ln()).ln();
        let drawn = others.map(|index| (equities[index] / temperature + gumbel(), index));
        drawn.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(best, |(_, index)| index)
    }

    /// Turns the oldest `count` of the held turns into lessons.
    fn write_lessons(&mut self, count: usize, trace: f32, part: &mut Part) {
        let mut next: Option<Chances> = None;
        for (index, held) in self.held.iter().enumerate().rev() {
            // What the game showed is taken to hold for the rival too, so it adds no noise to their difference.
            let shown = next.zip(held.played).map(|(next, played)| next.flipped().plus(-1.0, &played));
            let targets = held.ahead.map(|ahead| ahead.plus(trace, &shown.unwrap_or_default()));
            if index < count {
                let positions = held.positions.map(|position| Question(Sight::of(&position)));
                part.lessons.push(Lesson { positions, targets: targets.map(|target| target.0) });
            }
            next = Some(targets[0]);
        }
        self.held.drain(..count);
    }
}

fn picker_lesson(results: &[Position], equities: &[f32]) -> PickerLesson {
    let mut lesson = PickerLesson { codes: [[0; CODES]; CANDIDATES], equities: [-100.0; CANDIDATES] };
    for (index, (result, &equity)) in results.iter().zip(equities).enumerate() {
        (lesson.codes[index], lesson.equities[index]) = (Sight::of(result).codes, equity);
    }
    lesson
}
