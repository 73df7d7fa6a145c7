//! OpenGammon's identifier: `white:black:cube:dice:colour:state:score:score:length:move:men`.

use super::{MOST_CUBE_DOUBLINGS, Situation, check_has_ids};
use crate::{
    base::{Result, refuse, text::quoted},
    board::Position,
    game::{Cube, Score},
    pieces::{BAR, Men, Side},
    presets::{Preset, Rules},
};

/// The OGID in a word, without any label, quotes or link around it. Only an OGID has a field such as `N0N`.
pub(super) fn within(word: &str) -> Option<&str> {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || ":?".contains(letter);
    word.split(|letter| !is_part(letter)).find_map(|run| {
        let run = run.strip_prefix("OGID:").unwrap_or(run).trim_end_matches([':', '?']);
        let cube = run.split(':').nth(2)?.as_bytes();
        let is_cube = matches!(cube, [b'N' | b'W' | b'B' | b'D' | b'?', b'0'..=b'9', .., b'A'..=b'Z']);
        is_cube.then_some(run)
    })
}

pub(super) fn read(id: &str, rules: Option<&Rules>) -> Result<Situation> {
    let fields: Vec<_> = id.split(':').collect();
    let (&[white, black, cube, dice, colour, ..], ..=11) = (&fields[..], fields.len()) else {
        refuse!(BadPosition, "an OGID has from 5 to 11 fields parted by colons, not {}", fields.len());
    };
    let field =
        |index: usize, default| fields.get(index).copied().filter(|it| !it.is_empty()).unwrap_or(default);
    let men = number("number of men", field(10, "15"))?;
    let rules =
        rules.copied().unwrap_or(if men == 3 { Preset::Hypergammon } else { Preset::Backgammon }.into());
    check_has_ids(rules.preset())?;
    if fields.len() == 11 && men != u32::from(rules.men()) {
        refuse!(BadPosition, "the OGID is of a game with {men} men a side, but {rules} has {}", rules.men());
    }

    let (owner, rest) = cube.split_at(1);
    let (doublings, action) = rest.split_at(rest.len() - 1);
    let doublings = number("cube", doublings)?;
    if doublings > MOST_CUBE_DOUBLINGS || !"NOTP".contains(action) {
        refuse!(BadPosition, "an OGID's cube is like N0N or W1O, not {}", quoted(cube));
    }
    let Some(acted_last) = side(colour) else {
        refuse!(BadPosition, "an OGID's colour is W or B, not {}", quoted(colour));
    };
    let to_move = match (action, field(5, ""), dice) {
        ("O", ..) => acted_last,
        (_, "IW", "") => Side::White,
        _ => acted_last.opponent(),
    };
    // The length may end in C for the Crawford game, L for a game after it, or G and a number of games.
    let length = field(8, "0");
    let (digits, mark) = length.split_at(length.find(['C', 'L', 'G']).unwrap_or(length.len()));
    Situation {
        rules,
        position: Position::new(
            &rules,
            read_men(white, Side::White)?,
            read_men(black, Side::Black)?,
            to_move,
        )?,
        dice: (!matches!(dice, "" | "00")).then(|| dice.parse()).transpose()?,
        cube: Cube { value: 1 << doublings, owner: side(owner) },
        score: Score {
            length: number("match length", digits)?,
            white: number("score", field(6, "0"))?,
            black: number("score", field(7, "0"))?,
            crawford: mark == "C",
        },
        // A double that was passed leaves nothing else to ask about.
        doubled: matches!(action, "O" | "P"),
        resignation: None,
    }
    .settled()
}

/// Each man is a digit in base 26. Black's points are his own, and White's run the other way.
fn read_men(letters: &str, side: Side) -> Result<Men> {
    let mut counts = [0u8; 26];
    for letter in letters.chars() {
        let place = letter.to_digit(26).filter(|_| !letter.is_ascii_uppercase()).map(|place| place as u8);
        match place.map(|place| if side == Side::White { BAR - place } else { place }) {
            Some(point @ 1..) => counts[usize::from(point)] = counts[usize::from(point)].saturating_add(1),
            _ => refuse!(BadPosition, "an OGID cannot have {letter:?} among {side}'s men"),
        }
    }
    Men::from_counts(&counts)
}

fn side(letter: &str) -> Option<Side> {
    match letter {
        "W" => Some(Side::White),
        "B" => Some(Side::Black),
        _ => None,
    }
}

fn number(noun: &str, field: &str) -> Result<u32> {
    field.parse().or_else(|_| refuse!(BadPosition, "an OGID's {noun} is a number, not {}", quoted(field)))
}
