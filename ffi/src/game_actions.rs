//! Playing a game.

use crate::{
    action::nard_event,
    game::{change_game, nard_game, read_game},
    play::read_play,
    pointer::report,
    prelude::*,
};

/// Rolls, making the opening throw first if it is due, and reports the dice to play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_roll(
    game: *mut nard_game,
    dice: *mut nard_dice,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(dice, change_game(game)?.roll()?))
}

/// Rolls the caller's own dice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_roll_with(
    game: *mut nard_game,
    dice: nard_dice,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(change_game(game)?.roll_with(dice.checked()?)?))
}

/// Makes the opening throw, again after each tie, and reports the deciding one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_throw_opening(
    game: *mut nard_game,
    dice: *mut nard_dice,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(dice, change_game(game)?.throw_opening()?))
}

/// Makes the opening throw with the caller's own dice, White's first. After a tie it is still due.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_throw_opening_with(
    game: *mut nard_game,
    dice: nard_dice,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(change_game(game)?.throw_opening_with(dice.checked()?)?))
}

/// Every legal play of the dice, from the start of the turn. NARD_MAX_PLAYS always suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_legal_plays(
    game: *const nard_game,
    plays: *mut nard_play,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(plays, capacity, needed)?.fill(read_game(game)?.legal_plays()?))
}

/// Makes a whole play, in place of any steps made so far, and ends the turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_play(
    game: *mut nard_game,
    play: *const nard_play,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(change_game(game)?.play(&read_play(play)?)?))
}

/// Makes the play that `text` means, such as "24/18 13/8" or "pass", as nard_game_play does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_play_text(
    game: *mut nard_game,
    text: *const c_char,
    play: *mut nard_play,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(play, change_game(game)?.play_text(short_text(text, "text")?)?))
}

/// The steps that can be made now; none outside the move phase. NARD_MAX_STEPS always suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_legal_steps(
    game: *const nard_game,
    steps: *mut nard_step,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(steps, capacity, needed)?.fill(read_game(game)?.legal_steps()))
}

/// Everywhere that the man on `origin` can go now: see nard_turn_routes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_routes(
    game: *const nard_game,
    origin: i32,
    routes: *mut nard_route,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(routes, capacity, needed)?.fill(read_game(game)?.routes(origin)?))
}

/// Moves the man on `origin` by `die`. A step never ends the turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_step(
    game: *mut nard_game,
    origin: i32,
    die: i32,
    step: *mut nard_step,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(step, change_game(game)?.step(origin, die)?))
}

/// Takes the man on `origin` to `target` in the fewest steps, as a drag or a second click does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_move_man(
    game: *mut nard_game,
    origin: i32,
    target: i32,
    route: *mut nard_route,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(route, change_game(game)?.move_man(origin, target)?))
}

/// Takes back the last step of this turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_undo(
    game: *mut nard_game,
    step: *mut nard_step,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(step, change_game(game)?.undo()?))
}

/// Ends the turn with the steps made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_end_turn(
    game: *mut nard_game,
    play: *mut nard_play,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || report(play, change_game(game)?.end_turn()?))
}

/// Takes back the last play and everything after it. Its side has the same dice to play, and the same follow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_take_back(game: *mut nard_game, error: *mut nard_error) -> nard_status {
    guard(error, || Ok(change_game(game)?.take_back()?))
}

/// Offers to double the stakes, before rolling.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_offer_double(game: *mut nard_game, error: *mut nard_error) -> nard_status {
    guard(error, || Ok(change_game(game)?.offer_double()?))
}

/// Takes the double, and with it the cube.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_take(game: *mut nard_game, error: *mut nard_error) -> nard_status {
    guard(error, || Ok(change_game(game)?.take()?))
}

/// Drops the double, losing the cube's value before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_drop(game: *mut nard_game, error: *mut nard_error) -> nard_status {
    guard(error, || Ok(nard::Game::drop(&mut *change_game(game)?)?))
}

/// Takes the double and redoubles at once, keeping the cube.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_beaver(game: *mut nard_game, error: *mut nard_error) -> nard_status {
    guard(error, || Ok(change_game(game)?.beaver()?))
}

/// Offers, for the side to act, to resign for `points` times the cube. Any steps of this turn are taken back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_resign(
    game: *mut nard_game,
    points: i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let side = read_game(game)?.to_act().unwrap_or(nard::Side::White);
        Ok(change_game(game)?.resign(side, points)?)
    })
}

/// Accepts the resignation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_accept(game: *mut nard_game, error: *mut nard_error) -> nard_status {
    guard(error, || Ok(change_game(game)?.accept()?))
}

/// Declines the resignation. The game goes on where it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_decline(game: *mut nard_game, error: *mut nard_error) -> nard_status {
    guard(error, || Ok(change_game(game)?.decline()?))
}

/// Gives up the game for `side`, whoever is to act, for the most that the position can still lose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_forfeit(
    game: *mut nard_game,
    side: i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(change_game(game)?.forfeit(decode_side(side)?)?))
}

/// Offers to resign for `side`, whoever is to act. More than the position can still lose is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_concede(
    game: *mut nard_game,
    side: i32,
    points: i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(change_game(game)?.resign(decode_side(side)?, points)?))
}

/// Leaves for `side`, which loses the match. For money it costs the most that the position could still lose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_abandon(
    game: *mut nard_game,
    side: i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(change_game(game)?.abandon(decode_side(side)?)?))
}

/// Ends the game because `side` has run out of time. It costs the same as leaving.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_time_out(
    game: *mut nard_game,
    side: i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(change_game(game)?.time_out(decode_side(side)?)?))
}

/// Does `action`, such as "roll" or "play 24/13", for `side`, if that side may. nard_game_events says what happened.
///
/// This is the call for actions from a client. While the game holds its secret, one that names dice is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_apply(
    game: *mut nard_game,
    side: i32,
    action: *const c_char,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let events = change_game(game)?.apply(decode_side(side)?, &short_text(action, "action")?.parse()?)?;
        read_mut(game, "game")?.events = events;
        Ok(())
    })
}

/// What the last successful nard_game_apply or nard_bot_act on this handle brought about, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_events(
    game: *const nard_game,
    events: *mut nard_event,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(events, capacity, needed)?.fill(read(game, "game")?.events.iter().copied()))
}
