//! The built-in catalogues, and reading a game maker's own.

use std::sync::Arc;

use fluent_bundle::FluentResource;

use crate::base::{Result, refuse, text::check_length};

/// The most bytes in a catalogue of words.
pub const MAX_CATALOGUE_BYTES: usize = 1 << 20;
// Fluent's reader recurses into brackets, and its plural rules panic on a number that overflows.
const MAX_BRACKETS: usize = 100;
const MAX_DIGITS: usize = 15;

/// A language's files, joined into one catalogue.
macro_rules! language {
    ($code:literal) => {
        language!($code: "games" "play" "refusals" "board" "online" "menu" "terminal")
    };
    ($code:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../../words/", $code, "/", $file, ".ftl")), "\n"),+)
    };
}

pub(super) const ENGLISH: &str = language!("en");

pub(super) fn text(code: &str) -> Option<&'static str> {
    Some(match code {
        "en" => ENGLISH,
        "ru" => language!("ru"),
        "fa" => language!("fa"),
        "tr" => language!("tr"),
        "el" => language!("el"),
        "ar" => language!("ar"),
        _ => return None,
    })
}

/// One of our own catalogues, which the tests have shown to be sound.
pub(super) fn built_in(text: &str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(sound_part, _)| sound_part))
}

pub(super) fn parse(text: &str) -> Result<Arc<FluentResource>> {
    check_length("the catalogue", text.len(), MAX_CATALOGUE_BYTES)?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    check_limits(&text)?;
    match FluentResource::try_new(text.clone()) {
        Ok(resource) => Ok(Arc::new(resource)),
        Err((_, errors)) => {
            let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
            let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            let fault = crate::base::text::printable(&errors[0].to_string());
            refuse!(BadArgument, "the catalogue is damaged in the entry at line {line}: {fault}")
        }
    }
}

fn check_limits(text: &str) -> Result<()> {
    let mut brackets = 0;
    for (number, line) in (1..).zip(text.lines()) {
        if begins_an_entry(line) {
            brackets = 0;
        }
        if !line.starts_with('#') {
            brackets += line.matches(['{', '(']).count();
        }
        if brackets > MAX_BRACKETS {
            refuse!(
                TooLong,
                "line {number} of the catalogue: an entry may open {MAX_BRACKETS} brackets at most"
            );
        }
        if line.split(|letter: char| !letter.is_ascii_digit()).any(|digits| digits.len() > MAX_DIGITS) {
            refuse!(TooLong, "line {number} of the catalogue: a number may have {MAX_DIGITS} digits at most");
        }
    }
    Ok(())
}

fn begins_an_entry(line: &str) -> bool {
    let is_in_key = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    line.starts_with(is_in_key) && line.trim_start_matches(is_in_key).trim_start().starts_with('=')
}
