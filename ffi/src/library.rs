//! The library's version and limits.

use crate::{prelude::*, status::NARD_UNSUPPORTED};

/// Changes only if a program built against an older header could break. It is the number in the soname.
pub const NARD_ABI_VERSION: u32 = 1;

/// The number of men that each side starts with.
pub const NARD_MEN: i32 = 15;
/// The point number that stands for borne off.
pub const NARD_OFF: i32 = 0;
/// The point number that stands for the bar.
pub const NARD_BAR: i32 = 25;
/// No position and roll have more legal plays.
pub const NARD_MAX_PLAYS: usize = 3060;
/// No moment of a turn has more legal steps.
pub const NARD_MAX_STEPS: usize = 30;
/// No man has more routes.
pub const NARD_MAX_ROUTES: usize = 4;
/// The most bytes in the text of rules, a position, dice, a play or an action.
pub const NARD_MAX_TEXT_BYTES: usize = 4096;
/// The most bytes in the save of a game or a match.
pub const NARD_MAX_SAVE_BYTES: usize = 67108864;
/// The most bytes in a match file.
pub const NARD_MAX_RECORD_BYTES: usize = 16777216;
/// The most bytes of entropy that one side can add.
pub const NARD_MAX_ENTROPY_BYTES: usize = 1024;
/// The longest match.
pub const NARD_MAX_MATCH_LENGTH: u32 = 32767;
/// The most actions in a game, after which it can only be given up.
pub const NARD_MAX_ACTIONS: usize = 1000000;
/// The most games in a match's rotation.
pub const NARD_MAX_ROTATION_GAMES: usize = 16;
/// The greatest depth of a perft.
pub const NARD_MAX_PERFT_DEPTH: u32 = 32;

// cbindgen needs literal values, so these assertions check that they equal the core's constants.
const _: () = assert!(
    NARD_MEN == nard::MEN as i32
        && NARD_OFF == nard::OFF as i32
        && NARD_BAR == nard::BAR as i32
        && NARD_MAX_PLAYS == nard::MAX_PLAYS
        && NARD_MAX_STEPS == 2 * nard::MEN as usize
        && NARD_MAX_TEXT_BYTES == nard::MAX_TEXT_BYTES
        && NARD_MAX_SAVE_BYTES == nard::MAX_SAVE_BYTES
        && NARD_MAX_RECORD_BYTES == nard::MAX_RECORD_BYTES
        && NARD_MAX_ENTROPY_BYTES == nard::MAX_ENTROPY_BYTES
        && NARD_MAX_MATCH_LENGTH == nard::MAX_MATCH_LENGTH
        && NARD_MAX_ACTIONS == nard::MAX_ACTIONS
        && NARD_MAX_ROTATION_GAMES == nard::MAX_ROTATION_GAMES
        && NARD_MAX_PERFT_DEPTH == nard::MAX_PERFT_DEPTH
);

/// The library's release, such as "0.2.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn nard_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The NARD_ABI_VERSION that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn nard_abi_version() -> u32 {
    NARD_ABI_VERSION
}

/// Gives NARD_UNSUPPORTED unless the library has this ABI version. This call and nard_error never change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_abi_check(version: u32, error: *mut nard_error) -> nard_status {
    guard(error, || {
        if version == NARD_ABI_VERSION {
            return Ok(());
        }
        let message =
            format!("the program needs ABI version {version}, but this libnard has {NARD_ABI_VERSION}");
        Err(Failure::new(NARD_UNSUPPORTED, Reason::Unsupported, message))
    })
}
