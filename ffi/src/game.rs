//! Making, reading and saving a game.

use std::sync::Arc;

use nard::{Event, Game};

use crate::{
    action::nard_entry,
    loan::{Change, Loan},
    pointer::long_text,
    prelude::*,
    turn::nard_turn_info,
};

/// A game with its dice, cube and history.
pub struct nard_game {
    pub(crate) state: Arc<Game>,
    /// Where the match that handed this game out sees it.
    pub(crate) loan: Option<Loan>,
    /// Kept here so that no action is refused, or repeated, for want of a buffer.
    pub(crate) events: Vec<Event>,
}

/// The state of a game, but for its men.
#[repr(C)]
pub struct nard_game_info {
    /// A NARD_PHASE_ code.
    pub phase: i32,
    /// The side that must act: White for the opening throw, and NARD_SIDE_NONE once the game is over.
    pub to_act: i32,
    /// The dice being played and the steps made; all zeros while there are none.
    pub turn: nard_turn_info,
    /// The cube. A double changes it only once taken.
    pub cube: nard_cube,
    /// The score of the match as this game began.
    pub score: nard_score,
    /// The result, with the cube and the Jacoby rule counted in.
    pub outcome: nard_outcome,
    /// The points offered, before the cube, while a resignation waits for its answer; otherwise 0.
    pub resignation: u32,
    /// Whether the side to act may double now.
    pub can_double: i32,
    /// Whether the side to act may beaver now.
    pub can_beaver: i32,
    /// Whether nard_game_end_turn would succeed.
    pub can_end_turn: i32,
    /// Whether the game began from a set-up.
    pub has_setup: i32,
    /// Whether the game holds the secret of its dice, and so can roll them.
    pub has_secret: i32,
    /// Whether it has a commitment to its dice: it has unless they are supplied.
    pub has_commitment: i32,
    /// The number of entries in the history.
    pub history_length: u32,
    /// Whether any win already gives the side on roll the match, so that tournaments forbid it to double.
    pub is_cube_dead: i32,
    /// Zero.
    pub reserved: [u32; 11],
}

impl From<Game> for nard_game {
    fn from(state: Game) -> Self {
        Self { state: Arc::new(state), loan: None, events: Vec::new() }
    }
}

impl Clone for nard_game {
    /// Play in a copy does not reach the match.
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), loan: None, events: self.events.clone() }
    }
}

pub(crate) unsafe fn read_game<'a>(game: *const nard_game) -> Fallible<&'a Game> {
    Ok(&read(game, "game")?.state)
}

pub(crate) unsafe fn change_game<'a>(game: *mut nard_game) -> Fallible<Change<'a>> {
    let game = read_mut(game, "game")?;
    Ok(Change::begin(&mut game.state, game.loan.as_ref()))
}

/// A game for money, before its opening throw. `source` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_new(
    rules: *const nard_rules,
    source: *const nard_dice_source,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(game, "game")?.give(Game::new(read(rules, "rules")?.0, read_dice_source(source)?).into())
    })
}

/// A game that starts from a set-up, with no opening throw: the position's side to move rolls. `source` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_from_position(
    rules: *const nard_rules,
    position: *const nard_position,
    source: *const nard_dice_source,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (rules, position) = (read(rules, "rules")?.0, read_position(position)?);
        Out::new(game, "game")?.give(Game::from_position(rules, &position, read_dice_source(source)?)?.into())
    })
}

/// Copies a game. The copy rolls the very dice that the game will; nard_game_branch gives it others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_clone(
    game: *const nard_game,
    copy: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(game, "game")?.clone()))
}

/// A copy whose coming throws are from `source`, which may be NULL. Dice already thrown stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_branch(
    game: *const nard_game,
    source: *const nard_dice_source,
    branch: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(branch, "branch")?.give(read_game(game)?.branch(read_dice_source(source)?).into())
    })
}

/// Releases a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_free(game: *mut nard_game) {
    free(game);
}

/// The phase, the dice, the cube, the outcome and what may be done now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_inspect(
    game: *const nard_game,
    info: *mut nard_game_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let game = read_game(game)?;
        Out::new(info, "info")?.put(nard_game_info {
            phase: game.phase() as i32,
            to_act: side_code(game.to_act()),
            turn: game.turn().map(Into::into).unwrap_or_default(),
            cube: game.cube().into(),
            score: game.score().into(),
            outcome: game.outcome().into(),
            resignation: game.resignation().unwrap_or(0),
            can_double: game.can_double().into(),
            can_beaver: game.can_beaver().into(),
            can_end_turn: game.can_end_turn().into(),
            has_setup: game.setup().is_some().into(),
            has_secret: game.secret().is_some().into(),
            has_commitment: game.commitment().is_some().into(),
            history_length: game.history().len() as u32,
            is_cube_dead: game.is_cube_dead().into(),
            reserved: [0; 11],
        })
    })
}

/// The rules in force.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_rules(
    game: *const nard_game,
    rules: *mut *mut nard_rules,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(rules, "rules")?.give(nard_rules(read_game(game)?.rules())))
}

/// The position as the turn began.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_position(
    game: *const nard_game,
    position: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(position, "position")?.put(read_game(game)?.position()))
}

/// The men as they stand now, after any steps of this turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_board(
    game: *const nard_game,
    board: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(board, "board")?.put(read_game(game)?.board()))
}

/// The position that the game was set up from. It fails if there was none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_setup(
    game: *const nard_game,
    position: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let missing = || Failure::bad_argument("this game did not begin from a set-up".to_owned());
        Out::new(position, "position")?.put(read_game(game)?.setup().ok_or_else(missing)?)
    })
}

/// Every action so far. Steps are not actions: a turn by clicks is entered when it ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_history(
    game: *const nard_game,
    entries: *mut nard_entry,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(entries, capacity, needed)?.fill(read_game(game)?.history().iter().copied()))
}

/// The actions after the first `count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_history_since(
    game: *const nard_game,
    count: usize,
    entries: *mut nard_entry,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(entries, capacity, needed)?.fill(read_game(game)?.history_since(count)?.iter().copied())
    })
}

/// A copy of the game as it was after its first `count` actions. The same dice follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_replay(
    game: *const nard_game,
    count: usize,
    copy: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read_game(game)?.replay(count)?.into()))
}

/// The whole game as JSON, mid-turn too. It holds the secret of the dice: send a client the save of a view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_save(
    game: *const nard_game,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read_game(game)?.save()))
}

/// Opens a save of `length` bytes, not counting a NUL. One that was cut off or altered is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_load(
    save: *const c_char,
    length: usize,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(game, "game")?
            .give(Game::load(long_text(save, length, NARD_MAX_SAVE_BYTES, "save")?)?.into())
    })
}
