//! What stands above the first game, and the two lines that begin each game.

use std::collections::HashMap;

use super::{Problems, printable};
use crate::{
    base::{Error, Reason, Result, refuse, text},
    game::MAX_MATCH_LENGTH,
    presets::{Preset, Rotation, Rules},
    rules::Contact,
};

/// The version of the tags that we add to the format.
pub(super) const VERSION: u32 = 1;

/// The tags that writing makes afresh, in lower case.
const OWN_TAGS: [&str; 8] =
    ["nardrecord", "rules", "variation", "jacoby", "beaver", "cubelimit", "player 1", "player 2"];

/// The values of the `Variation` tag, spelled as GNU Backgammon needs them, each with its rules.
const VARIATIONS: [(&str, &str); 6] = [
    ("Backgammon", "backgammon"),
    ("NackGammon", "backgammon start=24:2,23:2,13:4,8:3,6:4"),
    ("LongGammon", "backgammon start=24:15"),
    ("HyperGammon (1)", "hypergammon start=24:1"),
    ("HyperGammon (2)", "hypergammon start=24:1,23:1"),
    ("HyperGammon (3)", "hypergammon"),
];

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub line: usize,
    pub name: &'a str,
    pub value: &'a str,
}

/// What one game's tags add to its rows.
#[derive(Default)]
pub(super) struct Notes<'a> {
    pub setup: Option<Tag<'a>>,
    pub crawford: Option<bool>,
    /// Actions that the format has no cell for, each with the number of cells before it.
    pub actions: Vec<(usize, Tag<'a>)>,
}

#[derive(Default)]
pub(super) struct Header<'a> {
    pub length: Option<u32>,
    tags: Vec<Tag<'a>>,
    /// Kept apart from the tags, which would otherwise be searched once for every game.
    pub waives_crawford: bool,
    /// By the number of the game.
    pub notes: HashMap<u32, Notes<'a>>,
}

impl<'a> Header<'a> {
    /// Takes in a comment, which may be a tag such as `[Site "Club"]`.
    pub fn read_comment(&mut self, comment: &'a str, line: usize) {
        let Some(inside) = comment.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
            return;
        };
        let Some((name, value)) = inside.split_once('"').or_else(|| inside.split_once(' ')) else { return };
        let tag = Tag { line, name: name.trim(), value: value.trim_end().strip_suffix('"').unwrap_or(value) };
        if self.read_note(tag).is_none() {
            self.waives_crawford |= tag.name.eq_ignore_ascii_case("Crawford") && !is_on(tag.value);
            self.tags.push(tag);
        }
    }

    fn read_note(&mut self, tag: Tag<'a>) -> Option<()> {
        let (kind, place) = tag.name.split_once(char::is_whitespace)?;
        let (game, cells) = place.trim().split_once('.').unwrap_or((place.trim(), "0"));
        let (game, cells) = (game.parse().ok()?, cells.parse().ok()?);
        match kind.to_ascii_lowercase().as_str() {
            "action" => self.notes.entry(game).or_default().actions.push((cells, tag)),
            "setup" => self.notes.entry(game).or_default().setup = Some(tag),
            "crawfordgame" => self.notes.entry(game).or_default().crawford = Some(is_on(tag.value)),
            _ => return None,
        }
        Some(())
    }

    pub fn tag(&self, name: &str) -> Option<Tag<'a>> {
        self.tags.iter().copied().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn switch(&self, name: &str) -> Option<bool> {
        self.tag(name).map(|tag| is_on(tag.value))
    }

    /// The tags that are only passed on.
    pub fn other_tags(&self) -> Vec<(String, String)> {
        let others =
            self.tags.iter().filter(|tag| !OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(tag.name)));
        others.map(|tag| (printable(tag.name), printable(tag.value))).collect()
    }

    pub fn check(&self) -> Result<()> {
        if let Some(version) = self.tag("NardRecord").and_then(|tag| tag.value.trim().parse::<u64>().ok())
            && version > u64::from(VERSION)
        {
            refuse!(
                NewerVersion,
                "the match file is of version {version}, from a newer nard; this one reads up to {VERSION}"
            );
        }
        if self.length > Some(MAX_MATCH_LENGTH) {
            refuse!(BadRecord, "the match is longer than {MAX_MATCH_LENGTH} points, which is the limit");
        }
        Ok(())
    }

    /// Our own tag says it all; other programs' tags each say a part.
    pub fn rotation(&self, problems: &mut Problems) -> Result<Rotation> {
        let at =
            |tag: Tag| move |error: Error| Error::new(error.reason(), format!("line {}: {error}", tag.line));
        if let Some(tag) = self.tag("Rules") {
            return tag.value.parse().map_err(at(tag));
        }
        let mut rules = match self.tag("Variation").filter(|tag| !tag.value.trim().is_empty()) {
            Some(tag) => variation(tag.value).map_err(at(tag))?,
            None => Preset::Backgammon.into(),
        };
        rules.jacoby = rules.cube && self.switch("Jacoby") == Some(true);
        rules.beavers = rules.cube && self.switch("Beaver") == Some(true);
        if let Some(tag) = self.tag("CubeLimit") {
            match tag.value.trim().parse::<u32>() {
                Ok(0) => {}
                Ok(limit) if limit.is_power_of_two() => rules.max_cube = limit.min(1 << 15),
                _ => problems.add(
                    tag.line,
                    Reason::BadRecord,
                    "the cube limit is not a power of two; it is ignored",
                ),
            }
        }
        Ok(rules.into())
    }
}

fn variation(name: &str) -> Result<Rules> {
    match VARIATIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())) {
        Some((_, rules)) => rules.parse(),
        None => name.parse().map_err(|_| {
            let accepted = [&VARIATIONS.map(|(name, _)| name)[1..], Preset::NAMES].concat();
            text::unknown(Reason::BadRecord, "variation", name, &accepted)
        }),
    }
}

/// The `Variation` that tells other programs where the men begin, unless that is backgammon's start or has no name.
pub(super) fn variation_of(rules: &Rules) -> Option<&'static str> {
    let has_start = |known: &str| known.parse().is_ok_and(|known: Rules| known.start == rules.start);
    let found = VARIATIONS[1..].iter().find(|(_, known)| rules.contact() == Contact::Hit && has_start(known));
    found.map(|&(name, _)| name)
}

fn is_on(value: &str) -> bool {
    ["on", "yes", "true", "1"].iter().any(|word| word.eq_ignore_ascii_case(value.trim()))
}

/// The length in `7 point match`.
pub(super) fn match_length(line: &str) -> Option<u32> {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let mut words = line[digits..]
        .split(|letter: char| letter.is_whitespace() || letter == '-')
        .filter(|word| !word.is_empty());
    let mut next_is = |known: &[&str]| {
        words.next().is_some_and(|word| known.iter().any(|known| known.eq_ignore_ascii_case(word)))
    };
    (digits > 0 && next_is(&["point", "points"]) && next_is(&["match"]))
        .then(|| line[..digits].parse().unwrap_or(u32::MAX))
}

/// The number in `Game 3`.
pub(super) fn game_number(line: &str) -> Option<u32> {
    let (word, number) = line.split_at_checked("game".len())?;
    word.eq_ignore_ascii_case("game").then(|| number.trim().parse().ok())?
}

/// The names and points in `Ani : 0    Boris : 2`. As a name may hold a colon too, the widest gap parts them.
pub(super) fn players(line: &str) -> Option<[(&str, u32); 2]> {
    let (rest, right_points) = line.rsplit_once(':')?;
    let right_points = right_points.trim().parse().ok()?;
    let partings = rest.match_indices(':').filter_map(|(colon, _)| {
        let after = rest[colon + 1..].trim_start();
        let (digits, right) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        let gap = super::cell::indentation(right);
        Some((gap, colon, digits.parse().ok().filter(|_| gap > 0)?, right))
    });
    let (_, colon, left_points, right) = partings.min_by_key(|&(gap, ..)| std::cmp::Reverse(gap))?;
    Some([(rest[..colon].trim(), left_points), (right.trim(), right_points)])
}

/// A name as it can stand above a column without any reader taking it for something else.
pub(super) fn column_name(name: &str) -> String {
    let plain = |(index, letter): (usize, char)| match letter {
        ':' | ',' => '_',
        ';' | '#' if index == 0 => '_',
        _ => letter,
    };
    name.chars().take(30).enumerate().map(plain).collect::<String>().trim().to_owned()
}
