//! The dice that begin a cell, as programs write them (`65:`) and as people do (`6:5`, `6-5`, `65`, `(6,5)`).

/// How surely some text is a roll, and not a part of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    /// With a colon or in brackets.
    Sure,
    /// `65`, which could be a point or a number of points.
    Bare,
    /// `6-5`, which could be a move.
    LikeMove,
}

pub(super) struct Roll<'a> {
    pub faces: [u8; 2],
    pub spelling: Spelling,
    /// What follows the dice.
    pub play: &'a str,
}

/// The roll that `text` begins with.
pub(super) fn read(text: &str) -> Option<Roll<'_>> {
    let inside = text.strip_prefix(['(', '[']);
    let (first, rest) = digit(inside.unwrap_or(text))?;
    if let Some(roll) = spaced(first, rest).filter(|_| inside.is_none()) {
        return Some(roll);
    }
    let joint = rest.chars().next().filter(|letter| ":-/,xх×*".contains(*letter));
    let rest = &rest[joint.map_or(0, char::len_utf8)..];
    let (second, rest) = digit(if inside.is_some() { rest.trim_start() } else { rest })?;
    let faces = [first, second];
    let are_dice = faces.iter().all(|face| (1..=6).contains(face));
    let ends_word = rest.chars().next().is_none_or(|letter| letter.is_whitespace() || ",;".contains(letter));
    let (spelling, rest) = match (joint, rest.strip_prefix(':')) {
        _ if inside.is_some() => {
            (Spelling::Sure, rest.strip_prefix([')', ']']).filter(|_| are_dice && joint != Some('x'))?)
        }
        (None, Some(minutes)) if is_minutes(minutes) => return None,
        (_, Some(rest)) => (Spelling::Sure, rest),
        _ if !ends_word => return None,
        (Some(':'), _) if !faces.contains(&0) => (Spelling::Sure, rest),
        _ if !are_dice => return None,
        (None, _) => (Spelling::Bare, rest),
        (Some(_), _) => (Spelling::LikeMove, rest),
    };
    Some(Roll { faces, spelling, play: without_lead(rest) })
}

/// The play, without the signs that may stand between it and its dice.
fn without_lead(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_whitespace() || ":,;-=>→".contains(letter))
}

/// `6 5`, `6 - 5` or `6 : 5`, of which `rest` follows the first die.
fn spaced(first: u8, rest: &str) -> Option<Roll<'_>> {
    let (second, rest) = digit([" - ", " : ", ", ", " "].iter().find_map(|joint| rest.strip_prefix(joint))?)?;
    let rest = rest.strip_prefix(':').unwrap_or(rest);
    let (faces, play) = ([first, second], rest.trim_start());
    let is_roll =
        faces.iter().all(|face| (1..=6).contains(face)) && (rest.is_empty() || play.len() < rest.len());
    is_roll.then(|| Roll { faces, spelling: Spelling::LikeMove, play: without_lead(play) })
}

fn digit(text: &str) -> Option<(u8, &str)> {
    text.bytes().next().filter(u8::is_ascii_digit).map(|digit| (digit - b'0', &text[1..]))
}

/// Whether the text after `16:` makes that a time of day.
fn is_minutes(text: &str) -> bool {
    let after = digit(text).and_then(|(_, rest)| digit(rest));
    after.is_some_and(|(_, rest)| !rest.trim_start().starts_with(['/', '-', '→']))
}
