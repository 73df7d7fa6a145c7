//! What stands above the first game, and the two lines that begin each game.

use std::collections::HashMap;

use super::{Problems, date::Date, names, printable};
use crate::{
    base::{Error, Reason, Result, letters, refuse, text},
    game::MAX_MATCH_LENGTH,
    presets::{Preset, Rotation, Rules},
};

/// The version of the tags that we add to the format.
pub(super) const VERSION: u32 = 1;

/// A file of prose must not have every line searched for the name of a game.
const MOST_TITLES: usize = 50;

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

/// A tag that says what happened between two cells of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Note {
    Setup,
    SetupCube,
    /// An action that the format has no cell for.
    Action,
}

impl Note {
    pub fn name(self) -> &'static str {
        ["Setup", "SetupCube", "Action"][self as usize]
    }
}

/// What one game's tags add to its rows.
#[derive(Default)]
pub(super) struct Notes<'a> {
    pub setup: Option<Tag<'a>>,
    pub cube: Option<Tag<'a>>,
    pub crawford: Option<bool>,
    /// What happened once the game had begun, each with the number of cells before it.
    pub later: Vec<(Note, usize, Tag<'a>)>,
}

impl<'a> Notes<'a> {
    pub fn add(&mut self, note: Note, cells: usize, tag: Tag<'a>) {
        match (note, cells) {
            (Note::Setup, 0) => self.setup = Some(tag),
            (Note::SetupCube, 0) => self.cube = Some(tag),
            _ => self.later.push((note, cells, tag)),
        }
    }
}

#[derive(Default)]
pub(super) struct Header<'a> {
    pub length: Option<u32>,
    pub tags: Vec<Tag<'a>>,
    /// The first lines above the moves that are no tags, with their numbers.
    pub titles: Vec<(usize, &'a str)>,
    /// Kept apart from the tags, which would otherwise be searched once for every game.
    pub waives_crawford: bool,
    /// By the number of the game.
    pub notes: HashMap<u32, Notes<'a>>,
}

impl<'a> Header<'a> {
    /// Takes in a line above the moves: a tag such as `[Site "Club"]`, a player as in `White: Ani`, or a title.
    pub fn read_comment(&mut self, comment: &'a str, line: usize) {
        let Some(inside) = comment.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
            return self.read_title(comment.trim(), line);
        };
        let quoted = inside.split_once('"').or_else(|| inside.split_once(['“', '«', '„']));
        let Some((name, value)) = quoted.or_else(|| inside.split_once(char::is_whitespace)) else { return };
        let value = value.trim_end().strip_suffix(['"', '”', '»', '“']).unwrap_or(value);
        let tag = Tag { line, name: name.trim().trim_end_matches(':'), value };
        if self.read_note(tag).is_none() {
            self.waives_crawford |= tag.name.eq_ignore_ascii_case("Crawford") && !is_on(tag.value);
            self.tags.push(tag);
        }
    }

    fn read_title(&mut self, title: &'a str, line: usize) {
        match super::cell::colour(title) {
            Some((side, value))
                if title.matches(':').count() == 1 && !value.contains(':') && !value.is_empty() =>
            {
                self.tags.push(Tag { line, name: ["Player 1", "Player 2"][side.index()], value });
            }
            _ if self.titles.len() < MOST_TITLES && title.len() <= text::MAX_TEXT_BYTES => {
                self.titles.push((line, title))
            }
            _ => {}
        }
    }

    fn read_note(&mut self, tag: Tag<'a>) -> Option<()> {
        let (kind, place) = tag.name.split_once(char::is_whitespace)?;
        let (game, cells) = place.trim().split_once('.').unwrap_or((place.trim(), "0"));
        let (game, cells) = (game.parse().ok()?, cells.parse().ok()?);
        let notes = [Note::Setup, Note::SetupCube, Note::Action];
        match notes.into_iter().find(|note| note.name().eq_ignore_ascii_case(kind)) {
            Some(note) => self.notes.entry(game).or_default().add(note, cells, tag),
            None if kind.eq_ignore_ascii_case("CrawfordGame") => {
                self.notes.entry(game).or_default().crawford = Some(is_on(tag.value))
            }
            None => return None,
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
        let mut tags: Vec<_> = others.map(|tag| (printable(tag.name), printable(tag.value))).collect();
        // A typed game has its date in a title, and only tags are kept.
        let mut titles = self.titles.iter().filter(|_| Date::among(&tags).is_none());
        let date = titles.find_map(|(_, title)| Date::within(&letters::plain(title)));
        tags.extend(date.map(|date| (Date::TAG.to_owned(), date.as_tag())));
        tags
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

    /// The rules, if a tag names them. Our own tag says it all; other programs' tags each say a part.
    ///
    /// A tag that names no known game is refused, unless the reader has rules of his own `to_give`.
    pub fn tagged_rotation(&self, to_give: bool, problems: &mut Problems) -> Result<Option<Rotation>> {
        self.report_repeats(problems);
        self.named_rotation(problems).or_else(|unknown| if to_give { Ok(None) } else { Err(unknown) })
    }

    fn named_rotation(&self, problems: &mut Problems) -> Result<Option<Rotation>> {
        let advice = "or name the game with the rules argument";
        let at = |tag: Tag| {
            move |error: Error| Error::new(error.reason(), format!("line {}: {error}; {advice}", tag.line))
        };
        let named = self.tag("Variation").filter(|tag| !tag.value.trim().is_empty());
        let Some(tag) = self.tag("Rules") else {
            let rotation = named.map(|tag| variation(tag.value).map_err(at(tag))).transpose()?;
            return Ok(rotation.map(|rotation| self.with_cube_tags(rotation, problems)));
        };
        let rotation = tag.value.parse().or_else(|error| by_name(tag.value).ok_or(error)).map_err(at(tag))?;
        // Programs that pass our tag on add "Backgammon" to every file, which so says nothing.
        let board = |rotation: &Rotation| (rotation.rules(0).contact(), rotation.rules(0).start);
        if let Some(tag) = named.filter(|tag| !tag.value.trim().eq_ignore_ascii_case("Backgammon"))
            && let Ok(other) = variation(tag.value)
            && board(&other) != board(&rotation)
        {
            let message =
                format_args!("this tag says {other}, but the Rules tag says {rotation}, which is used");
            problems.add(tag.line, Reason::BadRecord, message);
        }
        Ok(Some(rotation))
    }

    fn report_repeats(&self, problems: &mut Problems) {
        for name in OWN_TAGS.iter().chain(&["crawford"]) {
            let mut tags = self.tags.iter().filter(|tag| tag.name.eq_ignore_ascii_case(name));
            if let Some(first) = tags.next()
                && let Some(other) = tags.find(|tag| !tag.value.eq_ignore_ascii_case(first.value))
            {
                let message = format_args!(
                    "this {} tag differs from that of line {}, which is used",
                    other.name, first.line
                );
                problems.add(other.line, Reason::BadRecord, message);
            }
        }
    }

    /// One game's rules with what the tags say of the cube. A rotation stays as it is.
    pub fn with_cube_tags(&self, rotation: Rotation, problems: &mut Problems) -> Rotation {
        let &[mut rules] = rotation.games() else { return rotation };
        rules.jacoby = rules.cube && self.switch("Jacoby") == Some(true);
        rules.beavers = rules.cube && self.switch("Beaver") == Some(true);
        rules.raccoons &= rules.beavers;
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
        rules.into()
    }
}

/// The one game that a tag's value names in people's words.
fn by_name(value: &str) -> Option<Rotation> {
    let whole = |text: &str| names::mentions(text).into_iter().find(|it| it.is_whole).map(|it| it.rotation);
    whole(value).or_else(|| whole(&names::parted(value)))
}

pub(super) fn variation(name: &str) -> Result<Rotation> {
    match VARIATIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())) {
        Some((_, rules)) => rules.parse(),
        None => name.parse().ok().or_else(|| by_name(name)).ok_or_else(|| {
            let accepted = [&VARIATIONS.map(|(name, _)| name)[1..], Preset::NAMES].concat();
            text::unknown(Reason::BadRecord, "variation", name, &accepted)
        }),
    }
}

/// The `Variation` that tells other programs where the men begin, unless that is backgammon's start or has no name.
pub(super) fn variation_of(rules: &Rules) -> Option<&'static str> {
    let has_start = |known: &str| known.parse().is_ok_and(|known: Rules| known.start == rules.start);
    let found = VARIATIONS[1..].iter().find(|(_, known)| rules.contact().has_bar() && has_start(known));
    found.map(|&(name, _)| name)
}

fn is_on(value: &str) -> bool {
    ["on", "yes", "true", "1"].iter().any(|word| word.eq_ignore_ascii_case(value.trim()))
}

/// The length in `7 point match`, `Match to 7` or `Матч до 7`.
pub(super) fn match_length(line: &str) -> Option<u32> {
    if let Some(rest) = ["match to ", "матч до "].iter().find_map(|words| letters::after(line, words)) {
        return leading_number(rest).map(|(length, _)| length);
    }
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

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start();
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// The number in `Game 3` or `Партия №3`, and any title after a stop, as in `Game 3: Long Nardy`.
pub(super) fn game_number(line: &str) -> Option<(u32, &str)> {
    let rest = ["game", "партия", "игра"].iter().find_map(|word| letters::after(line, word))?;
    let (number, rest) = leading_number(rest.trim_start().trim_start_matches(['#', '№']))?;
    let title =
        rest.trim_start().strip_prefix(['.', ':', ',', '-', '(']).or(rest.is_empty().then_some(""))?;
    players(line).is_none().then_some((number, title.trim()))
}

/// A name without the rating that some sites add, as in `Ani,1747.5` or `Ani (1747)`.
pub(super) fn without_rating(name: &str) -> &str {
    let is_rating = |text: &str| {
        leading_number(text).is_some_and(|(whole, rest)| {
            (whole >= 100 || whole == 0 || !rest.is_empty())
                && rest.chars().all(|it| it.is_ascii_digit() || ".,/ ".contains(it))
        })
    };
    let bracketed = name.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    // A rating is short, so only the name's last few commas can begin one.
    let commas = name.rmatch_indices(',').take(3).map(|(at, _)| (&name[..at], &name[at + 1..]));
    let cut = bracketed
        .into_iter()
        .chain(commas)
        .filter(|(bare, rating)| !bare.trim().is_empty() && is_rating(rating));
    cut.last().map_or(name, |(bare, _)| bare.trim_end())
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
