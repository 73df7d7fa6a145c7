//! The rules' side of training a deep net. The net itself learns on a GPU, by the scripts in `bot/trainer`.
//!
//! Thousands of [`Games`] are played side by side. At each turn they ask about the likeliest plays of all 21 rolls, and
//! from the answers they choose their plays and write lessons.

mod game;
mod picker;
mod quantise;
#[cfg(test)]
mod tests;

use std::sync::Mutex;

use bytemuck::{Pod, Zeroable};
use game::Game;
use nard::Rules;
pub use picker::PICKER_WEIGHTS;
use picker::Picker;
pub use quantise::{FloatBlock, Floats, net_file};
use rayon::prelude::*;

use crate::base::chances::{OUTPUTS, Values};
use crate::base::random::Random;
use crate::net::Net;
use crate::net::deep::{CODES, DeepForward, MEANINGS, PER_CODE, Sight};
use crate::net::simd::Path;
use crate::net::weights::VALUE_ONE;
use crate::search::evaluator::Evaluator;

/// The plays of the roll that is thrown that are asked about.
pub const CANDIDATES: usize = 8;
/// The most of each part of a [`Batch`] that one game adds in a turn, in the order of its fields.
pub const MOST_PER_GAME: [usize; 4] = [game::MOST_QUESTIONS, game::MOST_RIVALS, game::HELD, 1];
/// The games that one thread takes at a time.
const CHUNK: usize = 16;

/// A position as a deep net sees it: 56 features of two bytes, in which 2048 stands for 1, and then 64 codes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Question(Sight);

/// For the side to move and then the other: a win, a gammon, a backgammon, and quadrant points over 60.
pub type Answer = [f32; OUTPUTS];

/// The results of two plays of one roll, and what the net should say of them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Lesson {
    positions: [Question; 2],
    targets: [Answer; 2],
}

/// The codes of the results of some plays of one roll, and their equities. Unused places are worth far less.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct PickerLesson {
    codes: [[u8; CODES]; CANDIDATES],
    equities: [f32; CANDIDATES],
}

/// The buffers that a turn fills from their starts.
pub struct Batch<'a> {
    /// The positions that the next turn needs judged.
    pub questions: &'a mut [Question],
    /// Pairs of questions about the same roll, for a net that learns another's answers.
    pub rivals: &'a mut [[u32; 2]],
    /// What the games have shown.
    pub lessons: &'a mut [Lesson],
    /// What the last answers showed of the picker's choices.
    pub picker_lessons: &'a mut [PickerLesson],
}

/// What a few games add to a [`Batch`].
#[derive(Default)]
struct Part {
    questions: Vec<Question>,
    rivals: Vec<[u32; 2]>,
    lessons: Vec<Lesson>,
    picker_lessons: Vec<PickerLesson>,
}

/// What the games of a turn share.
struct Turn<'a> {
    rules: Rules,
    values: Values,
    picker: &'a Picker,
    /// How much of what the next position showed goes into a position's target.
    trace: f32,
}

/// The inputs for each of a [`Question`]'s codes.
pub fn meanings() -> [[f32; PER_CODE]; 32] {
    MEANINGS.map(|inputs| inputs.map(|input| f32::from(input) / VALUE_ONE as f32))
}

/// The points that each figure of an [`Answer`] adds to the equity.
pub fn points(rules: Rules) -> Answer {
    Values::points(rules.scoring()).0
}

/// What a finished net says of each question, in the integers that the bot plays by.
pub fn answers(net: &Net, questions: &[Question]) -> Option<Vec<Answer>> {
    let (weights, path) = (net.deep_weights()?, Path::fastest());
    let answer = |question: &Question| path.run(DeepForward { weights, sight: &question.0 });
    Some(questions.iter().map(answer).collect())
}

/// Games of a deep net against itself.
pub struct Games {
    rules: Rules,
    /// A small net, which plays up to unusual starts, and which a new deep net first learns to copy.
    small: Net,
    games: Vec<Game>,
}

impl Games {
    /// `count` games, each somewhere on its way.
    pub fn new(rules: Rules, small: Net, count: usize, seed: u64) -> Self {
        let begin =
            |number| Game::new(rules, &mut Evaluator::new(small.weights()), Random::new(seed, number));
        Self { rules, games: (0..count as u64).into_par_iter().map(begin).collect(), small }
    }

    /// How many games have ended.
    pub fn finished(&self) -> u64 {
        self.games.iter().map(|game| game.finished).sum()
    }

    /// Plays a turn of each game by the `answers` to the last turn's questions, and fills the `batch`. It gives the length
    /// of each part. With `small_answers`, the small net's answers to the new questions are written there.
    ///
    /// # Panics
    /// If a buffer has less room than [`MOST_PER_GAME`] asks for, or an answer is missing.
    pub fn turn(
        &mut self,
        answers: &[Answer],
        picker: &[f32; PICKER_WEIGHTS],
        trace: f32,
        batch: Batch,
        small_answers: Option<&mut [Answer]>,
    ) -> [usize; 4] {
        let (rules, picker, small) = (self.rules, &Picker::new(picker), self.small.weights());
        let turn = Turn { rules, values: Values::points(rules.scoring()), picker, trace };
        let is_copying = small_answers.is_some();
        let room = Mutex::new((batch, small_answers, [0; 4]));
        self.games.par_chunks_mut(CHUNK).for_each_init(Part::default, |part, games| {
            let (mut evaluator, mut labels) = (Evaluator::new(small), Vec::new());
            for game in &mut *games {
                game.play(&turn, answers, &mut evaluator, part);
                game.ask(&turn, part, |result| {
                    labels.extend(is_copying.then(|| evaluator.evaluate(result).0))
                });
            }
            // Only the claim is made under the lock. The copying is not.
            let mut guard = room.lock().expect("no claim panics");
            let (batch, small_answers, lengths) = &mut *guard;
            let first = lengths[0];
            let questions = claim(&mut batch.questions, &part.questions, &mut lengths[0]);
            let rivals = claim(&mut batch.rivals, &part.rivals, &mut lengths[1]);
            let lessons = claim(&mut batch.lessons, &part.lessons, &mut lengths[2]);
            let picker_lessons = claim(&mut batch.picker_lessons, &part.picker_lessons, &mut lengths[3]);
            let small_answers = small_answers.as_mut().map(|room| claim(room, &labels, &mut 0));
            drop(guard);
            games.iter_mut().for_each(|game| game.first_question += first);
            part.rivals.iter_mut().flatten().for_each(|index| *index += first as u32);
            hand_over(&mut part.questions, questions);
            hand_over(&mut part.rivals, rivals);
            hand_over(&mut part.lessons, lessons);
            hand_over(&mut part.picker_lessons, picker_lessons);
            hand_over(&mut labels, small_answers.unwrap_or_default());
        });
        room.into_inner().expect("no claim panics").2
    }
}

fn claim<'a, T>(room: &mut &'a mut [T], items: &[T], length: &mut usize) -> &'a mut [T] {
    *length += items.len();
    room.split_off_mut(..items.len()).expect("the buffers have room for the most that games can add")
}

fn hand_over<T: Copy>(items: &mut Vec<T>, place: &mut [T]) {
    place.copy_from_slice(items);
    items.clear();
}
