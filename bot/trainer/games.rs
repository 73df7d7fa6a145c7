//! `nard_bot::deep` as a library that `games.py` loads. That script is its only caller, and owns every buffer.
//!
//! Safety: each pointer must be to as many items as the call says, and each text must end in a zero.

#![allow(clippy::missing_safety_doc)]

use std::ffi::{CStr, c_char};
use std::slice::{from_raw_parts, from_raw_parts_mut};

use nard::{Error, Rules};
use nard_bot::Net;
use nard_bot::deep::{self, Answer, Batch, FloatBlock, Floats, Games, Lesson, PickerLesson, Question};

/// What `games.py` needs to know of a game and of the buffers.
#[repr(C)]
pub struct Facts {
    meanings: [[f32; 4]; 32],
    points: Answer,
    most_per_game: [usize; 4],
    bytes: [usize; 4],
    picker_weights: usize,
    has_pins: usize,
}

unsafe fn text<'a>(text: *const c_char) -> &'a str {
    unsafe { CStr::from_ptr(text) }.to_str().unwrap_or_default()
}

fn reported<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(|error| eprintln!("{error}")).ok()
}

/// Begins `count` games and sets the `facts`, or says why not and gives null. An empty `small` means the built-in net.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn games_new(
    rules: *const c_char,
    small: *const c_char,
    count: usize,
    seed: u64,
    facts: &mut Facts,
) -> Option<Box<Games>> {
    let (rules, small) = unsafe { (reported(text(rules).parse::<Rules>())?, text(small)) };
    let small = reported(if small.is_empty() { Net::try_built_in(rules) } else { Net::load(small) })?;
    *facts = Facts {
        meanings: deep::meanings(),
        points: deep::points(rules),
        most_per_game: deep::MOST_PER_GAME,
        bytes: [size_of::<Question>(), size_of::<[u32; 2]>(), size_of::<Lesson>(), size_of::<PickerLesson>()],
        picker_weights: deep::PICKER_WEIGHTS,
        has_pins: rules.contact().has_pins().into(),
    };
    Some(Box::new(Games::new(rules, small, count, seed)))
}

/// Plays a turn. `lengths` holds the room in each of the `buffers`, and is set to what was written. The answers have as
/// much room as the questions, and `small_answers` may be null. It gives the number of games that have ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn games_turn(
    games: &mut Games,
    answers: *const Answer,
    picker: &[f32; deep::PICKER_WEIGHTS],
    trace: f32,
    buffers: &[*mut u8; 4],
    lengths: &mut [usize; 4],
    small_answers: *mut Answer,
) -> u64 {
    *lengths = unsafe {
        let batch = Batch {
            questions: from_raw_parts_mut(buffers[0].cast(), lengths[0]),
            rivals: from_raw_parts_mut(buffers[1].cast(), lengths[1]),
            lessons: from_raw_parts_mut(buffers[2].cast(), lengths[2]),
            picker_lessons: from_raw_parts_mut(buffers[3].cast(), lengths[3]),
        };
        let small_answers = (!small_answers.is_null()).then(|| from_raw_parts_mut(small_answers, lengths[0]));
        games.turn(from_raw_parts(answers, lengths[0]), picker, trace, batch, small_answers)
    };
    games.finished()
}

/// Writes a net file from `count` matrices, which are each block's three and then the last layer. It says whether it did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn net_write(
    path: *const c_char,
    rules: *const c_char,
    games: u64,
    matrices: *const *const f32,
    lengths: *const usize,
    count: usize,
) -> bool {
    let matrix = |index: usize| unsafe { from_raw_parts(*matrices.add(index), *lengths.add(index)) };
    let block =
        |first| FloatBlock { gates: matrix(first), values: matrix(first + 1), sums: matrix(first + 2) };
    let floats = Floats { blocks: (0..count - 1).step_by(3).map(block).collect(), last: matrix(count - 1) };
    let (path, rules) = unsafe { (text(path), text(rules)) };
    let bytes = reported(rules.parse().and_then(|rules| deep::net_file(rules, games, &floats)));
    bytes.is_some_and(|bytes| {
        std::fs::write(path, bytes).inspect_err(|error| eprintln!("{path}: {error}")).is_ok()
    })
}

/// Answers `count` questions by a net file, and says whether it did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn net_answer(
    path: *const c_char,
    questions: *const Question,
    answers: *mut Answer,
    count: usize,
) -> bool {
    let (path, questions, answers) =
        unsafe { (text(path), from_raw_parts(questions, count), from_raw_parts_mut(answers, count)) };
    let found = reported(Net::load(path)).and_then(|net| deep::answers(&net, questions));
    found.map(|found| answers.copy_from_slice(&found)).is_some()
}
