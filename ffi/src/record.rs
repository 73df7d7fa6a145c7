//! Match files.

use nard::{Problem, Record, RecordedGame};

use crate::{
    game::{nard_game, read_game},
    pointer::{bytes, optional_text},
    prelude::*,
    series::nard_match,
};

/// A match as a `.mat` file has it: the players, the games, and any problems met in reading it.
#[derive(Clone)]
pub struct nard_record(Record);

/// The extent of a record.
#[repr(C)]
pub struct nard_record_info {
    /// The length of the match, and the score after the last game.
    pub score: nard_score,
    /// The number of games.
    pub game_count: u32,
    /// The number of problems.
    pub problem_count: u32,
    /// The number of other tags, such as Site and EventDate.
    pub tag_count: u32,
    /// Zero.
    pub reserved: [u32; 9],
}

/// What a record says of one of its games.
#[repr(C)]
pub struct nard_recorded_game {
    /// The result. Prefer it to the game's own, which has none after a fault or a resignation out of turn.
    pub outcome: nard_outcome,
    /// The line of the file at which the game begins, from 1; 0 if it came from no file.
    pub line: u32,
    /// Whether every move was read: 0 if a fault broke the game off.
    pub is_whole: i32,
    /// Zero.
    pub reserved: [u32; 2],
}

/// A fault in a match file, which did not stop the rest being read.
#[repr(C)]
pub struct nard_problem {
    /// The line of the file, from 1.
    pub line: u32,
    /// The rule that was broken, or NARD_REASON_BAD_RECORD for a fault of the file itself.
    pub reason: i32,
    /// Zero.
    pub reserved: [u32; 2],
}

impl From<&RecordedGame> for nard_recorded_game {
    fn from(game: &RecordedGame) -> Self {
        Self {
            outcome: game.outcome().into(),
            line: game.line() as u32,
            is_whole: game.is_whole().into(),
            reserved: [0; 2],
        }
    }
}

impl From<&Problem> for nard_problem {
    fn from(problem: &Problem) -> Self {
        Self { line: problem.line() as u32, reason: problem.reason() as i32, reserved: [0; 2] }
    }
}

/// Reads the `length` bytes of a match file. Faults in its games become problems; only what is no match file fails.
///
/// A byte-order mark decides the encoding, then `encoding` (such as "windows-1251", or NULL), then UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_read(
    data: *const u8,
    length: usize,
    encoding: *const c_char,
    record: *mut *mut nard_record,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let file = bytes(data, length, NARD_MAX_RECORD_BYTES, "data")?;
        Out::new(record, "record")?
            .give(nard_record(Record::read(file, optional_text(encoding, "encoding")?)?))
    })
}

/// The record of a match, with the game in progress. `in_progress` is as in nard_match_save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_from_match(
    series: *const nard_match,
    in_progress: *const nard_game,
    record: *mut *mut nard_record,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let series = read(series, "series")?;
        let made = Record::from_match(&series.state, series.in_progress(in_progress).as_deref())?;
        Out::new(record, "record")?.give(nard_record(made))
    })
}

/// The record of one game, finished or not, at the score that it began at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_from_game(
    game: *const nard_game,
    record: *mut *mut nard_record,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(record, "record")?.give(nard_record(Record::from_game(read_game(game)?))))
}

/// Copies a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_clone(
    record: *const nard_record,
    copy: *mut *mut nard_record,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(record, "record")?.clone()))
}

/// Releases a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_free(record: *mut nard_record) {
    free(record);
}

/// The text of a match file, which reads back as the same match. One too long to be read is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_to_mat(
    record: *const nard_record,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(record, "record")?.0.to_mat()?))
}

/// The match, to play on or to save. Refused unless every game was played out as a nard_game allows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_to_match(
    record: *const nard_record,
    series: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(series, "series")?.give(nard_match::from(read(record, "record")?.0.to_match()?)))
}

/// The score, and the numbers of games, problems and tags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_inspect(
    record: *const nard_record,
    info: *mut nard_record_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let record = &read(record, "record")?.0;
        Out::new(info, "info")?.put(nard_record_info {
            score: record.score().into(),
            game_count: record.games().len() as u32,
            problem_count: record.problems().len() as u32,
            tag_count: record.tags().len() as u32,
            reserved: [0; 9],
        })
    })
}

/// The rules of the first game: backgammon, unless a tag says otherwise. Outside a rotation all games have them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_rules(
    record: *const nard_record,
    rules: *mut *mut nard_rules,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(rules, "rules")?.give(nard_rules(read(record, "record")?.0.rules())))
}

/// The games that the match plays in turn, as the text that nard_match_from_rotation takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_rotation(
    record: *const nard_record,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(record, "record")?.0.rotation()))
}

/// The name of a player. Any control character in it is spelled out, so it is safe to print.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_player(
    record: *const nard_record,
    side: i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?.write(read(record, "record")?.0.player(decode_side(side)?))
    })
}

/// Names a player, in 256 bytes at most.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_set_player(
    record: *mut nard_record,
    side: i32,
    name: *const c_char,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Ok(read_mut(record, "record")?.0.set_player(decode_side(side)?, short_text(name, "name")?)?)
    })
}

/// The name of a tag, counted from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_tag_name(
    record: *const nard_record,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?
            .write(&item(read(record, "record")?.0.tags(), index, "tags")?.0)
    })
}

/// The value of a tag, counted from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_tag_value(
    record: *const nard_record,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?
            .write(&item(read(record, "record")?.0.tags(), index, "tags")?.1)
    })
}

/// The result and the line of each game, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_games(
    record: *const nard_record,
    games: *mut nard_recorded_game,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(games, capacity, needed)?.fill(read(record, "record")?.0.games()))
}

/// A copy of a game, counted from 0, up to its first fault if it has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_game(
    record: *const nard_record,
    index: usize,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(game, "game")?
            .give(item(read(record, "record")?.0.games(), index, "games")?.game().clone().into())
    })
}

/// The faults that reading found, in order of line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_problems(
    record: *const nard_record,
    problems: *mut nard_problem,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(problems, capacity, needed)?.fill(read(record, "record")?.0.problems()))
}

/// What is wrong in a problem, counted from 0, and what was done about it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_record_problem_message(
    record: *const nard_record,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?
            .write(item(read(record, "record")?.0.problems(), index, "problems")?.message())
    })
}
