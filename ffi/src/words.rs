//! What a board says to a player, in that player's language.

use nard::{Fact, Words};

use crate::{
    facts::unpack,
    game::{nard_game, read_game},
    pointer::{long_text, optional_text},
    prelude::*,
};

/// The most bytes in a catalogue of words.
pub const NARD_MAX_CATALOGUE_BYTES: usize = 1048576;
/// The most facts that fill one line.
pub const NARD_MAX_FACTS: usize = 64;

const _: () = assert!(NARD_MAX_CATALOGUE_BYTES == nard::MAX_CATALOGUE_BYTES);

/// The lines of one language, each under a key such as "action-roll" or "title-fevga".
#[derive(Clone)]
pub struct nard_words(pub(crate) Words);

/// A value to fill a line with.
#[repr(C)]
pub struct nard_fact {
    /// The variable's name in the catalogue, without its $.
    pub name: *const c_char,
    /// A text, which is never interpreted; or NULL for a number.
    pub text: *const c_char,
    /// The number, if there is no text.
    pub number: i64,
}

/// The number of built-in languages.
#[unsafe(no_mangle)]
pub extern "C" fn nard_language_count() -> usize {
    Words::LANGUAGES.len()
}

/// The code of a built-in language, such as "ru".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_language_code(
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?.write(item(Words::LANGUAGES, index, "languages")?.0)
    })
}

/// The name of a built-in language, in that language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_language_name(
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?.write(item(Words::LANGUAGES, index, "languages")?.1)
    })
}

/// The words for a code or a locale, such as "fa" or "tr_TR.UTF-8". An unknown one gives English.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_new(
    language: *const c_char,
    words: *mut *mut nard_words,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(words, "words")?.give(nard_words(Words::new(short_text(language, "language")?))))
}

/// Copies the words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_clone(
    words: *const nard_words,
    copy: *mut *mut nard_words,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(words, "words")?.clone()))
}

/// Releases the words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_free(words: *mut nard_words) {
    free(words);
}

/// Adds the lines of a Fluent catalogue, in place of any with the same keys. A damaged one is refused whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_add(
    words: *mut nard_words,
    catalogue: *const c_char,
    length: usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Ok(read_mut(words, "words")?.0.add(long_text(
            catalogue,
            length,
            NARD_MAX_CATALOGUE_BYTES,
            "catalogue",
        )?)?)
    })
}

/// Calls `side` by its player's name in every sentence, or by its colour again if the name is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_set_name(
    words: *mut nard_words,
    side: i32,
    name: *const c_char,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (side, name) = (decode_side(side)?, short_text(name, "name")?);
        read_mut(words, "words")?.0.set_name(side, name);
        Ok(())
    })
}

/// The code of the language spoken: "en" if the one asked for has no lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_language(
    words: *const nard_words,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(words, "words")?.0.language()))
}

/// Whether the language spoken is written from right to left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_is_right_to_left(
    words: *const nard_words,
    answer: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(answer, "answer")?.put(read(words, "words")?.0.is_right_to_left()))
}

/// The line under `key`, filled with `count` facts. `facts` may be NULL if there are none.
/// The facts "side" and "winner" take a NARD_SIDE_ code or a side's name, and "winner" also "you" or "opponent".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_text(
    words: *const nard_words,
    key: *const c_char,
    facts: *const nard_fact,
    count: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        if count > NARD_MAX_FACTS {
            return Err(Failure::bad_argument(format!(
                "a line takes {NARD_MAX_FACTS} facts at most, not {count}"
            )));
        }
        let read_fact = |index| {
            let fact = read(facts.wrapping_add(index), "facts")?;
            let text = optional_text(fact.text, "a fact's text")?;
            let value = text.map_or(Fact::Number(fact.number), |text| text.to_owned().into());
            Ok((short_text(fact.name, "a fact's name")?, value))
        };
        let facts = (0..count).map(read_fact).collect::<Fallible<Vec<_>>>()?;
        let line = read(words, "words")?.0.text(short_text(key, "key")?, &facts)?;
        Buffer::new(buffer, capacity, needed)?.write(line)
    })
}

/// An entry of a game's history as a sentence, such as "White rolls 6-5". Give it the entry's side and its action's text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_entry(
    words: *const nard_words,
    side: i32,
    action: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let entry = format!("{} {}", decode_side(side)?, short_text(action, "action")?).parse()?;
        Buffer::new(buffer, capacity, needed)?.write(read(words, "words")?.0.entry(&entry))
    })
}

/// Why a call was refused, as a sentence for a player. `refusal` is the error that the call filled in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_refusal(
    words: *const nard_words,
    refusal: *const nard_error,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (cause, facts) = unpack(read(refusal, "refusal")?)?;
        Buffer::new(buffer, capacity, needed)?.write(read(words, "words")?.0.refusal_with(&cause, &facts))
    })
}

/// How the game ended, told to `viewer` or to NARD_SIDE_NONE; empty until it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_result(
    words: *const nard_words,
    game: *const nard_game,
    viewer: i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let viewer = (viewer != NARD_SIDE_NONE).then(|| decode_side(viewer)).transpose()?;
        let result = read(words, "words")?.0.result(read_game(game)?, viewer);
        Buffer::new(buffer, capacity, needed)?.write(result.unwrap_or_default())
    })
}

/// How to play under `rules`: a few short paragraphs, one to a line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_words_how_to_play(
    words: *const nard_words,
    rules: *const nard_rules,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?
            .write(read(words, "words")?.0.how_to_play(&read(rules, "rules")?.0))
    })
}
