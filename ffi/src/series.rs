//! Matches. The argument is `series` since `match` is a keyword in Rust.

use std::sync::Arc;

use nard::{Game, Match};

use crate::{
    game::{nard_game, read_game},
    loan::Loan,
    pointer::{long_text, optional},
    prelude::*,
};

/// A series of games to a number of points, or for money. It sees what is played in the game that it hands out.
pub struct nard_match {
    pub(crate) state: Match,
    loan: Loan,
}

impl From<Match> for nard_match {
    fn from(state: Match) -> Self {
        Self { state, loan: Loan::default() }
    }
}

impl Clone for nard_match {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), loan: self.loan.separate() }
    }
}

impl nard_match {
    /// The game that the caller gave, or else the one that was handed out, as it stands now.
    pub(crate) unsafe fn in_progress(&self, given: *const nard_game) -> Option<Arc<Game>> {
        optional(given).map(|game| game.state.clone()).or_else(|| self.loan.lock().clone())
    }

    /// Does what ends the game in progress, after which its handles no longer reach the match.
    fn end_game(&mut self, end: impl FnOnce(&mut Match) -> nard::Result<()>) -> Fallible {
        end(&mut self.state)?;
        self.loan = Loan::default();
        Ok(())
    }
}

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
        Out::new(series, "series")?.give(nard_match::from(Match::new(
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
        Out::new(series, "series")?.give(nard_match::from(Match::from_rotation(rotation, length, dice)?))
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

/// A copy whose coming throws are from `source`. Its next game is a branch of the one in progress.
///
/// `in_progress` is as in nard_match_save, and `source` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_branch(
    series: *const nard_match,
    in_progress: *const nard_game,
    source: *const nard_dice_source,
    branch: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (series, dice) = (read(series, "series")?, read_dice_source(source)?);
        Out::new(branch, "branch")?
            .give(series.state.branch(series.in_progress(in_progress).as_deref(), dice)?.into())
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
        let series = &read(series, "series")?.state;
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
    guard(error, || Out::new(rules, "rules")?.give(nard_rules(read(series, "series")?.state.rules())))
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
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(series, "series")?.state.rotation()))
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
        Out::new(game, "game")?
            .give(item(read(series, "series")?.state.games(), index, "games")?.clone().into())
    })
}

/// The game to play now: the one in progress as it stands, or else a new one.
///
/// The match sees what is played in it, even after you free it. It does not see what is played in a clone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_next_game(
    series: *const nard_match,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (out, series) = (Out::new(game, "game")?, read(series, "series")?);
        let mut lent = series.loan.lock();
        let state = lent.take().map_or_else(|| series.state.next_game().map(Arc::new), Ok)?;
        *lent = Some(state.clone());
        out.give(nard_game { state, loan: Some(series.loan.clone()), events: Vec::new() })
    })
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
    guard(error, || {
        let (series, game) = (read_mut(series, "series")?, read_game(game)?);
        series.end_game(|series| series.record(game))
    })
}

/// Gives up the match for `side`: abandons the game in progress, and records it. `in_progress` is as in nard_match_save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_abandon(
    series: *mut nard_match,
    side: i32,
    in_progress: *const nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (series, side) = (read_mut(series, "series")?, decode_side(side)?);
        let game = series.in_progress(in_progress);
        series.end_game(|series| series.abandon(side, game.as_deref()))
    })
}

/// A copy that is safe to send to a client: it holds no secret of any game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_match_view(
    series: *const nard_match,
    view: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let series = read(series, "series")?;
        let seen = nard_match::from(series.state.view());
        *seen.loan.lock() = series.loan.lock().as_ref().map(|game| Arc::new(game.view()));
        Out::new(view, "view")?.give(seen)
    })
}

/// The whole match as JSON, with the game that nard_match_next_game handed out, as it stands now.
///
/// `in_progress` is NULL, unless play went on in a copy of that game. A save too long to load is refused.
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
        let series = read(series, "series")?;
        Buffer::new(buffer, capacity, needed)?
            .write(series.state.save(series.in_progress(in_progress).as_deref())?)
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
        Out::new(series, "series")?.give(nard_match::from(Match::load(long_text(
            save,
            length,
            NARD_MAX_SAVE_BYTES,
            "save",
        )?)?))
    })
}
