//! Sessions. Their set-ups, commands, events and views cross as JSON, so a new button or field changes nothing here.

use nard::{
    MAX_SAVE_BYTES, MAX_UPDATE_BYTES,
    session::{Event, Session, Setup},
};

use crate::{
    bot::nard_bot,
    cancel::nard_cancel,
    game::nard_game,
    json::nard_json,
    pointer::{long_text, optional},
    prelude::*,
    series::nard_match,
    words::nard_words,
};

/// One device's part in a match: a board sends it commands, draws its view, and decides nothing.
///
/// docs/session.md lists the set-up, the commands, the events and the view. Every `events` may be NULL; if it is not,
/// free what it receives.
#[derive(Clone)]
pub struct nard_session(Session);

unsafe fn tell(place: *mut *mut nard_json, events: Vec<Event>) -> Fallible {
    if place.is_null() { Ok(()) } else { Out::new(place, "events")?.give(nard_json::of(&events)?) }
}

/// Begins a session from a JSON object, such as {"rules": "tavli", "black": "casual"}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_new(
    setup: *const c_char,
    length: usize,
    session: *mut *mut nard_session,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let setup = Setup::from_json(long_text(setup, length, 2 * MAX_SAVE_BYTES, "setup")?)?;
        Out::new(session, "session")?.give(nard_session(Session::new(setup)?))
    })
}

/// Opens the save of a session as it was, or that of a game, a match or a client.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_load(
    save: *const c_char,
    length: usize,
    session: *mut *mut nard_session,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let save = long_text(save, length, MAX_SAVE_BYTES, "save")?;
        Out::new(session, "session")?.give(nard_session(Session::load(save)?))
    })
}

/// Copies a session. The copy rolls the same dice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_clone(
    session: *const nard_session,
    copy: *mut *mut nard_session,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(session, "session")?.clone()))
}

/// Releases a session.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_free(session: *mut nard_session) {
    free(session);
}

/// The whole session as JSON, with the secret of its dice. nard_match_load opens it too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_save(
    session: *const nard_session,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(session, "session")?.0.save()?))
}

/// Makes the session speak in a copy of `words`. It speaks English until then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_set_words(
    session: *mut nard_session,
    words: *const nard_words,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        read_mut(session, "session")?.0.set_words(read(words, "words")?.0.clone());
        Ok(())
    })
}

/// A copy of the words in which the session speaks, which know the players' names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_words(
    session: *const nard_session,
    words: *mut *mut nard_words,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(words, "words")?.give(nard_words(read(session, "session")?.0.words().clone())))
}

/// Obeys a command, such as "tap 13" or "press done", and gives the list of events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_send(
    session: *mut nard_session,
    command: *const c_char,
    length: usize,
    events: *mut *mut nard_json,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let command = long_text(command, length, 2 * MAX_UPDATE_BYTES, "command")?;
        tell(events, read_mut(session, "session")?.0.send(command)?)
    })
}

/// Answers for the built-in bots and skips the pauses, until something else is wanted or `cancel` is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_settle(
    session: *mut nard_session,
    cancel: *const nard_cancel,
    events: *mut *mut nard_json,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let goes_on = || !optional(cancel).is_some_and(|cancel| cancel.searches.is_cancelled());
            tell(events, ::nard_bot::settle_while(&mut read_mut(session, "session")?.0, goes_on)?)
        }
    })
}

/// What to draw now. "/wanted/type" says what the session is waiting for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_view(
    session: *const nard_session,
    view: *mut *mut nard_json,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(view, "view")?.give(nard_json::of(&read(session, "session")?.0.view())?))
}

/// Where the points lie in the box that the command "resize" gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_layout(
    session: *const nard_session,
    layout: *mut *mut nard_json,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(layout, "layout")?.give(nard_json::of(&read(session, "session")?.0.layout())?))
}

/// What the session asks of a bot now, for nard_bot_respond; empty if nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_question(
    session: *const nard_session,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let question = read(session, "session")?.0.question();
        Buffer::new(buffer, capacity, needed)?.write(question.map(|it| it.to_string()).unwrap_or_default())
    })
}

/// A copy of the game on the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_game(
    session: *const nard_session,
    game: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(game, "game")?.give(read(session, "session")?.0.game().clone().into()))
}

/// A copy of the match with its game in progress, or NULL for a single game or a replay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_session_match(
    session: *const nard_session,
    series: *mut *mut nard_match,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let out = Out::new(series, "series")?;
        match read(session, "session")?.0.series() {
            Some(own) => out.give(own.clone().into()),
            None => out.put(std::ptr::null_mut()),
        }
    })
}

/// Answers a session's question, on any thread. The whole of `answer`, as text, is the command for nard_session_send.
/// If `bot` is NULL, the built-in bot that the question names answers it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_respond(
    bot: *const nard_bot,
    question: *const c_char,
    length: usize,
    cancel: *const nard_cancel,
    answer: *mut *mut nard_json,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let out = Out::new(answer, "answer")?;
            let question = long_text(question, length, 2 * MAX_SAVE_BYTES, "question")?.parse()?;
            let built_in;
            let bot = match optional(bot) {
                Some(own) => own,
                None => {
                    built_in = nard_bot { player: ::nard_bot::Bot::for_question(&question)? };
                    &built_in
                }
            };
            let command = crate::bot::read_bot(bot, cancel)?.respond(&question)?;
            out.give(nard_json::of(&command.to_string())?)
        }
    })
}
