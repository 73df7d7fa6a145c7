//! Finding an identifier in pasted text, such as a program's diagram or a letter.

use super::{gnubg, ogid, own, xgid::BOARD_LENGTH};
use crate::base::{Result, letters, refuse};

const POSITION_ID_LENGTH: usize = 14;
const XGID_FIELDS: usize = 10;

#[derive(PartialEq)]
pub(super) enum Found<'a> {
    Own(&'a str),
    Ogid(&'a str),
    Xgid(Vec<&'a str>),
    /// A Position ID, and any Match ID.
    Gnubg(&'a str, Option<&'a str>),
}

/// The identifier in `text`. If none is sound, it is what was meant as one, so that its fault can be told.
///
/// Among several, one that has a line to itself is meant, and the others are only spoken of.
pub(super) fn identifier(text: &str) -> Result<Option<Found<'_>>> {
    only_identifier(text).or_else(|several| {
        let lone_words = text.split(['\n', '\r']).filter(|line| line.split_whitespace().count() == 1);
        let alone = only("", lone_words.filter_map(|word| only_identifier(word.trim()).ok()?));
        alone.ok().flatten().map(Some).ok_or(several)
    })
}

fn only_identifier(text: &str) -> Result<Option<Found<'_>>> {
    let words = text.split_whitespace().map(|word| word.trim_matches(|it: char| !it.is_ascii_alphanumeric()));
    if let Some(word) = only("positions", words.filter(|word| own::names_game(word)))? {
        return Ok(Some(Found::Own(word)));
    }
    let is_board_letter = |letter: char| matches!(letter, '-' | 'A'..='P' | 'a'..='p');
    let starts = text.match_indices(':').filter_map(|(colon, _)| {
        let before = text[..colon].trim_end();
        let start = before.trim_end_matches(is_board_letter).len();
        let has_number = text[colon + 1..].trim_start().starts_with(|letter: char| letter.is_ascii_digit());
        (before.len() - start == BOARD_LENGTH && has_number).then_some(start)
    });
    if let Some(fields) = only("XGIDs", starts.map(|start| xgid_fields(&text[start..])))? {
        return Ok(Some(Found::Xgid(fields)));
    }
    if let Some(id) = only("OGIDs", text.split_whitespace().filter_map(ogid::within))? {
        return Ok(Some(Found::Ogid(id)));
    }
    let ids = gnubg_ids(text)?;
    let faulty_xgid = meant_as_xgid(text).filter(|_| !ids.is_some_and(|(id, _)| gnubg::is_position_id(id)));
    Ok(faulty_xgid
        .map(|rest| Found::Xgid(xgid_fields(rest)))
        .or(ids.map(|(id, rest)| Found::Gnubg(id, rest))))
}

/// The one thing found, however often it is repeated.
fn only<T: PartialEq>(nouns: &str, mut found: impl Iterator<Item = T>) -> Result<Option<T>> {
    let first = found.next();
    if found.any(|other| Some(other) != first) {
        refuse!(BadPosition, "the text holds different {nouns}; give only one");
    }
    Ok(first)
}

/// The text from the board on, after the label or with an XGID's many colons.
fn meant_as_xgid(text: &str) -> Option<&str> {
    let after_label = text.char_indices().filter_map(|(at, _)| letters::after(&text[at..], "xgid"));
    let is_labelled =
        |rest: &&str| rest.trim_start().starts_with(['=', ':', '-']) || rest.len() + 4 == text.len();
    let labelled = after_label.filter(|rest| !rest.starts_with(char::is_alphanumeric)).find(is_labelled);
    let is_like_one =
        |word: &&str| !word.contains('/') && word.find(':').is_some_and(|board| board + 4 > BOARD_LENGTH);
    labelled
        .map(|rest| rest.trim_start_matches(['=', ':', ' ']))
        .or_else(|| text.split_whitespace().find(is_like_one))
}

/// The fields of the XGID that `text` begins with, up to where other text follows it.
fn xgid_fields(text: &str) -> Vec<&str> {
    let mut fields = Vec::new();
    for field in text.split(':') {
        let field = if fields.len() < XGID_FIELDS { field.trim() } else { field };
        if fields.len() >= XGID_FIELDS - 1 && !field.starts_with(|letter: char| letter.is_ascii_digit()) {
            break;
        }
        let may_be_last = fields.len() >= XGID_FIELDS - 2;
        let is_part = |letter: char| letter.is_alphanumeric() || letters::is_invisible(letter);
        let end = field.find(|letter: char| letter.is_whitespace() || may_be_last && !is_part(letter));
        let end = end.filter(|&end| end > 0);
        fields.push(&field[..end.unwrap_or(field.len())]);
        if end.is_some() {
            break;
        }
    }
    fields
}

/// The Position ID and any Match ID.
pub(super) fn gnubg_ids(text: &str) -> Result<Option<(&str, Option<&str>)>> {
    let is_part =
        |letter: char| letter.is_alphanumeric() || "+/".contains(letter) || letters::is_invisible(letter);
    let words = text.split(|letter| !is_part(letter)).filter(|word| !word.is_empty());
    // In a link, the ID is the end of a path.
    let tails = words.clone().filter_map(|word| {
        let (path, tail) = word.split_at_checked(word.len().checked_sub(POSITION_ID_LENGTH)?)?;
        (path.is_empty() || path.ends_with('/')).then_some(tail)
    });
    let Some(id) = only("Position IDs", tails.filter(|word| gnubg::is_position_id(word)))? else {
        return Ok(meant_as_gnubg_ids(text));
    };
    let joined = text
        .split_once(id)
        .and_then(|(_, rest)| rest.strip_prefix(':')?.split(|letter| !is_part(letter)).next());
    // The high bits of a Match ID's scores are zeros, which Base64 writes as a run of As.
    let like_match_id =
        words.filter(|word| (10..POSITION_ID_LENGTH).contains(&word.chars().count()) && word.contains("AA"));
    let exact = meant_as_gnubg_ids(text)
        .and_then(|(_, match_id)| match_id)
        .filter(|word| word.len() == 12 && word.ends_with(['A', 'E']));
    let match_id = match joined.filter(|word| !word.is_empty()) {
        None => only("Match IDs", like_match_id)?.or(exact),
        joined => joined,
    };
    Ok(Some((id, match_id)))
}

/// The IDs of a text that holds nothing else but the labels that GNU Backgammon prints.
fn meant_as_gnubg_ids(text: &str) -> Option<(&str, Option<&str>)> {
    let labels = ["", "gnu", "backgammon", "gnubg", "gnubgid", "position", "match", "id"];
    let is_label = |word: &str| labels.iter().any(|label| label.eq_ignore_ascii_case(word));
    let mut words = text
        .split(|letter: char| letter.is_whitespace() || matches!(letter, ':' | '='))
        .filter(|word| !is_label(word));
    let is_position_id = |word: &str| word.chars().count() == POSITION_ID_LENGTH && !word.contains(',');
    match (words.next()?, words.next(), words.next()) {
        (id, match_id, None) if is_position_id(id) => Some((id, match_id)),
        (match_id, Some(id), None) if is_position_id(id) => Some((id, Some(match_id))),
        _ => None,
    }
}
