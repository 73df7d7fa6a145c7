//! What the readers and writers of users' text share.

use crate::base::{Error, Reason, Result, letters};

/// The most bytes in the text of rules, a position, dice, a play or an action.
pub const MAX_TEXT_BYTES: usize = 4096;

pub(crate) fn check_length(noun: &str, length: usize, limit: usize) -> Result<()> {
    if length > limit {
        return Err(Error::new(
            Reason::TooLong,
            format!("{noun} is {length} bytes long; the limit is {limit}"),
        ));
    }
    Ok(())
}

/// Refuses to write a file of `games` games that is too long to be read, and says how many such games would fit.
pub(crate) fn check_written(noun: &str, text: String, games: usize, limit: usize) -> Result<String> {
    if text.len() <= limit {
        return Ok(text);
    }
    let (length, mebibytes) = (text.len(), limit >> 20);
    let fitting = games as u64 * limit as u64 / length as u64;
    let message = format!(
        "{noun} would be {length} bytes long, too long to be read back; the limit is {mebibytes} MiB, \
         or about {fitting} games like its {games}"
    );
    Err(Error::new(Reason::TooLong, message))
}

/// Checks the length, then gives the text plain and in lower case, with single spaces and none beside any of `glue`.
pub(crate) fn tidy(noun: &str, text: &str, glue: &[char]) -> Result<String> {
    check_length(noun, text.len(), MAX_TEXT_BYTES)?;
    let mut tidied = String::with_capacity(text.len());
    for word in letters::plain(text).split_whitespace() {
        if !(tidied.is_empty() || tidied.ends_with(glue) || word.starts_with(glue)) {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied.make_ascii_lowercase();
    Ok(tidied)
}

/// A user's text as a message may hold it: quoted, short, and with control characters escaped.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}…", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// An [`excerpt`] of text that could not be read. It names a look-alike or invisible character, which the writer cannot see.
pub(crate) fn quoted(text: &str) -> String {
    let short = excerpt(text);
    match letters::deceiver(text) {
        Some(name) => format!("{short} (it holds {name})"),
        None => short,
    }
}

pub(crate) fn unknown(reason: Reason, noun: &str, text: &str, accepted: &[&str]) -> Error {
    Error::new(reason, format!("unknown {noun} {}; accepted: {}", quoted(text), accepted.join(", ")))
}

/// Spells out whatever could break a line, steer a terminal, reorder the text around it or spoil XML.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control()
            || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
        {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}
