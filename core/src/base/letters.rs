//! Characters from other keyboards: those that are read as plain ones, and those that a refusal must name.

use std::borrow::Cow;

/// Cyrillic, Greek and Turkish letters and some signs, each above the character that it is mistaken for.
const LOOK_ALIKES: [&str; 2] = [
    "аеорсухіјѕԁАВЕКМНОРСТХУЗзбοανρΑΒΕΖΗΙΚΜΝΟΡΤΧΥıİ∕⁄∶꞉∗‚",
    "aeopcyxijsdABEKMHOPCTXY336oavpABEZHIKMNOPTXYiI//::*,",
];

/// The text with Persian and Arabic digits and commas, and every dash, in ASCII, and without direction marks.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain_letter = |letter: char| match letter {
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from_digit(u32::from(letter) % 16, 10),
        '\u{60c}' | '\u{66b}' | '\u{66c}' => Some(','),
        '\u{61b}' => Some(';'),
        '\u{61c}'
        | '\u{200e}'
        | '\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}' => None,
        _ if is_dash(letter) => Some('-'),
        _ => Some(letter),
    };
    text.chars().filter_map(plain_letter).collect()
}

/// Whether it is one of the dashes that editors put for a hyphen.
pub(crate) fn is_dash(letter: char) -> bool {
    matches!(letter, '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}')
}

/// What follows `word` at the start of `text`, in any letter case. `word` is in lower case.
pub(crate) fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut letters = text.chars();
    let is_same = |letter: char, known: char| match letter.is_ascii() {
        true => letter.to_ascii_lowercase() == known,
        false => letter.to_lowercase().eq([known]),
    };
    word.chars()
        .all(|known| letters.next().is_some_and(|letter| is_same(letter, known)))
        .then_some(letters.as_str())
}

fn mistaken_for(letter: char) -> Option<char> {
    match letter {
        _ if is_dash(letter) => Some('-'),
        // The full-width forms are in the order of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0),
        _ => LOOK_ALIKES[0]
            .chars()
            .zip(LOOK_ALIKES[1].chars())
            .find(|pair| pair.0 == letter)
            .map(|pair| pair.1),
    }
}

/// Names the first character that the writer of `text` may not see is wrong. Words of other alphabets have none.
pub(crate) fn deceiver(text: &str) -> Option<String> {
    let name = |letter: char, is_foreign_word: bool| {
        let code = format!("U+{:04X}", u32::from(letter));
        match mistaken_for(letter) {
            _ if is_invisible(letter) => Some(format!("the invisible character {code}")),
            _ if plain(letter.encode_utf8(&mut [0; 4])).is_ascii() && !is_dash(letter) => None,
            _ if letter.is_alphabetic() && is_foreign_word || "→×№«»".contains(letter) => None,
            Some(twin) => Some(format!("{letter:?}, {code}, which only looks like {twin:?}")),
            None => Some(format!("{letter:?}, {code}")),
        }
    };
    let in_word = |word: &str| {
        let is_foreign =
            |letter: char| letter.is_alphabetic() && !letter.is_ascii() && mistaken_for(letter).is_none();
        let is_foreign_word =
            word.contains(is_foreign) && !word.contains(|letter: char| letter.is_ascii_alphabetic());
        word.chars().find_map(|letter| name(letter, is_foreign_word))
    };

    let words = text.split_whitespace();
    words.filter(|word| !word.is_ascii()).find_map(in_word)
}
