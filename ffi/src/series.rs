//! Matches. The argument is `series` since `match` is a keyword in Rust.

use nard::Match;

use crate::{
    game::{nard_game, read_game},
    pointer::{long_text, optional},
    prelude::*,
};

/// A series of games to a number of points, or for money. It hands out each game and takes it back finished.
#[derive(Clone)]
pub struct nard_match(pub(crate) Match);

/// The state of a match.
#[repr(C)]
pub struct nard_match_info {
    /// The length, the points so far, and whether the next game is the Crawford game.
    pub score: nard_score,
    /// The side that has won the match, or NARD_SIDE_NONE.
    pub winner: i32,
    /// The number of finished games.
    pub game_count: u32,
    /// Zero.
    pub reserved: [u32; 10],
}

/// A match to `length` points, or for money, with no end, if that is 0. `source` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_new(
    rules: *const nard_rules,
    length: u32,
    source: *const nard_dice_source,
    series: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(series, "series")?.give(nard_match(Match::new(
            read(rules, "rules")?.0,
            length,
            read_dice_source(source)?,
        )?))
    })
}

/// As nard_match_new, for games played in turn: `rotation` is "tavli", or rules texts joined by "+".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_from_rotation(
    rotation: *const c_char,
    length: u32,
    source: *const nard_dice_source,
    series: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (rotation, dice) = (short_text(rotation, "rotation")?.parse()?, read_dice_source(source)?);
        Out::new(series, "series")?.give(nard_match(Match::from_rotation(rotation, length, dice)?))
    })
}

/// Copies a match. The copy rolls the very dice that the match will; nard_match_branch gives it others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_clone(
    series: *const nard_match,
    copy: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(series, "series")?.clone()))
}

/// A copy whose coming throws are from `source`. Its next game is a branch of `in_progress`. Either may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_branch(
    series: *const nard_match,
    in_progress: *const nard_game,
    source: *const nard_dice_source,
    branch: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (in_progress, dice) = (optional(in_progress).map(|game| &game.state), read_dice_source(source)?);
        Out::new(branch, "branch")?.give(nard_match(read(series, "series")?.0.branch(in_progress, dice)?))
    })
}

/// Releases a match.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_free(series: *mut nard_match) {
    free(series);
}

/// The score and the winner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_inspect(
    series: *const nard_match,
    info: *mut nard_match_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let series = &read(series, "series")?.0;
        Out::new(info, "info")?.put(nard_match_info {
            score: series.score().into(),
            winner: side_code(series.winner()),
            game_count: series.games().len() as u32,
            reserved: [0; 10],
        })
    })
}

/// The rules of the game to play now, or of the last one once the match is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_rules(
    series: *const nard_match,
    rules: *mut *mut nard_rules,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(rules, "rules")?.give(nard_rules(read(series, "series")?.0.rules())))
}

/// The games that the match plays in turn, as the text that nard_match_from_rotation takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_rotation(
    series: *const nard_match,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(series, "series")?.0.rotation()))
}

/// A copy of a finished game, counted from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_game(
    series: *const nard_match,
    index: usize,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(game, "game")?.give(item(read(series, "series")?.0.games(), index, "games")?.clone().into())
    })
}

/// The game to play now: the one in progress if the match was saved with one, or else a new one.
///
/// Until a game is recorded, asking again gives the same one with the same dice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_next_game(
    series: *const nard_match,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(game, "game")?.give(read(series, "series")?.0.next_game()?.into()))
}

/// Checks that `game` is the one handed out and is over, and scores it. The caller still frees the game.
///
/// A match that holds the secret takes a view only if the secret gives every throw in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_record(
    series: *mut nard_match,
    game: *const nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(read_mut(series, "series")?.0.record(read_game(game)?)?))
}

/// Gives up the match for `side`: abandons the game `in_progress`, or the next if that is NULL, and records it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_abandon(
    series: *mut nard_match,
    side: i32,
    in_progress: *const nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let in_progress = optional(in_progress).map(|game| &game.state);
        Ok(read_mut(series, "series")?.0.abandon(decode_side(side)?, in_progress)?)
    })
}

/// A copy that is safe to send to a client: it holds no secret of any game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_view(
    series: *const nard_match,
    view: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(view, "view")?.give(nard_match(read(series, "series")?.0.view())))
}

/// The whole match as JSON, with the game `in_progress`, which may be NULL. A save too long to load is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_save(
    series: *const nard_match,
    in_progress: *const nard_game,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let in_progress = optional(in_progress).map(|game| &game.state);
        Buffer::new(buffer, capacity, needed)?.write(read(series, "series")?.0.save(in_progress)?)
    })
}

/// Opens a save of `length` bytes, not counting a NUL. nard_match_next_game then gives the game in progress.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_load(
    save: *const c_char,
    length: usize,
    series: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(series, "series")?.give(nard_match(Match::load(long_text(
            save,
            length,
            NARD_MAX_SAVE_BYTES,
            "save",
        )?)?))
    })
}
