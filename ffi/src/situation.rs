//! Position identifiers and pictures.

use nard::{Position, Situation, SvgOptions};

use crate::{
    game::{nard_game, read_game},
    play::read_play,
    pointer::{self, optional, optional_text},
    prelude::*,
};

/// A position with its dice, cube and score: what an identifier holds and a picture shows.
#[derive(Clone)]
pub struct nard_situation(pub(crate) Situation);

/// What a situation adds to its position.
#[repr(C)]
pub struct nard_situation_info {
    /// The roll to be played, or zeros before it is thrown.
    pub dice: nard_dice,
    /// The cube, before any double that is on offer.
    pub cube: nard_cube,
    /// The score as the game began.
    pub score: nard_score,
    /// Whether the side to move has doubled, and waits for the answer.
    pub doubled: i32,
    /// The points of a resignation that waits for its answer; otherwise 0.
    pub resignation: u32,
    /// Zero.
    pub reserved: [u32; 6],
}

/// How to draw a situation.
#[repr(C)]
pub struct nard_svg_options {
    /// sizeof(nard_svg_options).
    pub size: u32,
    /// The side that sits at the bottom, and whose numbers the points bear.
    pub viewer: i32,
    /// A play of the position, to be shown by arrows, or NULL.
    pub play: *const nard_play,
    /// White's name, or NULL.
    pub white: *const c_char,
    /// Black's name, or NULL.
    pub black: *const c_char,
}

unsafe impl pointer::Options for nard_svg_options {
    const FIRST_SIZE: usize = 8 + 3 * size_of::<*const c_char>();
}

unsafe fn read_svg_options(options: *const nard_svg_options) -> Fallible<SvgOptions> {
    let mut settings = SvgOptions::default();
    if options.is_null() {
        return Ok(settings);
    }
    let options = pointer::options(options, "options")?;
    settings.viewer = decode_side(options.viewer)?;
    settings.play = optional(options.play).map(|play| read_play(play)).transpose()?;
    settings.white = optional_text(options.white, "options.white")?.map_or(settings.white, str::to_owned);
    settings.black = optional_text(options.black, "options.black")?.map_or(settings.black, str::to_owned);
    Ok(settings)
}

/// Reads a GNU Backgammon Position ID under the rules of a hit game. White is to move, unless a Match ID follows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_from_gnubg_id(
    id: *const c_char,
    rules: *const nard_rules,
    position: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(position, "position")?
            .put(Position::from_gnubg_id(short_text(id, "id")?, &read(rules, "rules")?.0)?)
    })
}

/// The GNU Backgammon Position ID, which only the hit games have. It does not say which colour is to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_gnubg_id(
    position: *const nard_position,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read_position(position)?.gnubg_id()?))
}

/// An SVG picture from White's side. nard_situation_svg adds dice, arrows and names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_svg(
    position: *const nard_position,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read_position(position)?.svg()))
}

/// An SVG picture from White's side of the board as it looks now, with the dice and the cube.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_svg(
    game: *const nard_game,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read_game(game)?.svg()))
}

/// The game as it stands, with the position as the turn began.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_situation(
    game: *const nard_game,
    situation: *mut *mut nard_situation,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(situation, "situation")?.give(nard_situation(read_game(game)?.situation())))
}

/// The position before its roll, for money, with the cube in the middle. If `rules` is NULL they are its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_new(
    position: *const nard_position,
    rules: *const nard_rules,
    situation: *mut *mut nard_situation,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let mut made = Situation::new(read_position(position)?);
        if let Some(nard_rules(rules)) = optional(rules) {
            made = made.with_rules(rules)?;
        }
        Out::new(situation, "situation")?.give(nard_situation(made))
    })
}

/// Reads our own position text, an XGID, or a GNU Backgammon Position ID with or without ":" and a Match ID.
///
/// If `rules` is NULL, our text is of Long Nardy and an identifier is of backgammon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_parse(
    text: *const c_char,
    rules: *const nard_rules,
    situation: *mut *mut nard_situation,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let parsed = Situation::parse(short_text(text, "text")?, optional(rules).map(|rules| &rules.0))?;
        Out::new(situation, "situation")?.give(nard_situation(parsed))
    })
}

/// Copies a situation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_clone(
    situation: *const nard_situation,
    copy: *mut *mut nard_situation,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(situation, "situation")?.clone()))
}

/// Releases a situation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_free(situation: *mut nard_situation) {
    free(situation);
}

/// The rules, of which identifiers hold `jacoby`, and an XGID also `beavers` and `max-cube`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_rules(
    situation: *const nard_situation,
    rules: *mut *mut nard_rules,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(rules, "rules")?.give(nard_rules(read(situation, "situation")?.0.rules)))
}

/// The men, and the side whose turn it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_position(
    situation: *const nard_situation,
    position: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(position, "position")?.put(read(situation, "situation")?.0.position))
}

/// The dice, the cube, the score and any offer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_inspect(
    situation: *const nard_situation,
    info: *mut nard_situation_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let situation = &read(situation, "situation")?.0;
        Out::new(info, "info")?.put(nard_situation_info {
            dice: situation.dice.map(Into::into).unwrap_or_default(),
            cube: situation.cube.into(),
            score: situation.score.into(),
            doubled: situation.doubled.into(),
            resignation: situation.resignation.unwrap_or(0),
            reserved: [0; 6],
        })
    })
}

/// Replaces all that nard_situation_inspect gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_update(
    situation: *mut nard_situation,
    info: *const nard_situation_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (situation, info) = (&mut read_mut(situation, "situation")?.0, read(info, "info")?);
        let is_thrown = (info.dice.first, info.dice.second) != (0, 0);
        (situation.dice, situation.cube) =
            (is_thrown.then(|| info.dice.checked()).transpose()?, info.cube.checked()?);
        situation.score = info.score.into();
        situation.doubled = info.doubled != 0;
        situation.resignation = (info.resignation != 0).then_some(info.resignation);
        Ok(())
    })
}

/// The GNU Backgammon Position ID and Match ID, joined by a colon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_gnubg_id(
    situation: *const nard_situation,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(situation, "situation")?.0.gnubg_id()?))
}

/// The GNU Backgammon Match ID: the cube, the turn, the dice and the score.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_match_id(
    situation: *const nard_situation,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(situation, "situation")?.0.match_id()?))
}

/// The XGID, with "XGID=" before it. It has no place for a resignation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_xgid(
    situation: *const nard_situation,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(situation, "situation")?.0.xgid()?))
}

/// An SVG picture. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_situation_svg(
    situation: *const nard_situation,
    options: *const nard_svg_options,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let svg = read(situation, "situation")?.0.svg(&read_svg_options(options)?)?;
        Buffer::new(buffer, capacity, needed)?.write(svg)
    })
}
