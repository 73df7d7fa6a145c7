//! What people call the games, in a title or in a `Variation` tag.

use crate::presets::{Preset, Rotation};

/// Besides the presets' own names and titles.
const OTHER_NAMES: [(&str, &str); 11] = [
    (
        "long-nardy",
        "длинные нарды,длинным нардам,длинных нард,длинных нардах,нарды длинные,длинные,longnardy,longnarde,long narde,long nardi,\
         long nard,long nards,long backgammon,dlinnye nardy",
    ),
    ("long-nardy-sport", "спортивные длинные нарды,длинные нарды спорт,длинные нарды спортивные"),
    (
        "backgammon",
        "короткие нарды,коротким нардам,коротких нард,нарды короткие,короткие,short nardy,бэкгаммон",
    ),
    ("takhteh", "تخته نرد,takhte nard,takhteh nard"),
    ("tavla", "тавла"),
    ("portes", "πόρτες"),
    ("plakoto", "πλακωτό,плакото"),
    ("mahbusa", "محبوسة"),
    ("fevga", "φεύγα,февга"),
    ("hypergammon", "гипергаммон"),
    ("tavli", "tavli,τάβλι,тавли"),
];

/// A game that a text names.
pub(super) struct Mention {
    pub rotation: Rotation,
    /// Whether the text says nothing else.
    pub is_whole: bool,
}

/// The words in lower case, each between spaces.
fn spaced(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |all, word| all + &word.to_lowercase() + " ")
}

/// The words of a name that a program ran together, as in `LongNarde`.
pub(super) fn parted(name: &str) -> String {
    name.chars().flat_map(|letter| letter.is_uppercase().then_some(' ').into_iter().chain([letter])).collect()
}

/// The games that `text` names. A name within a longer one, as in "long backgammon", does not count.
pub(super) fn mentions(text: &str) -> Vec<Mention> {
    let own = Preset::ALL.iter().flat_map(|it| [(it.name(), it.name()), (it.name(), it.title())]);
    let others =
        OTHER_NAMES.iter().flat_map(|&(rules, names)| names.split(',').map(move |name| (rules, name)));
    let text = spaced(text);
    let found: Vec<_> = own
        .chain(others)
        .map(|(rules, name)| (rules, spaced(name)))
        .filter(|(_, name)| text.contains(name))
        .collect();
    let is_longest = |name: &String| !found.iter().any(|(_, other)| other != name && other.contains(name));
    // In a sentence, "nard" is the whole family of games.
    let is_game = |name: &String| name != " nard " || *name == text;
    let named = found.iter().filter(|(_, name)| is_longest(name) && is_game(name));
    named
        .filter_map(|(rules, name)| Some(Mention { rotation: rules.parse().ok()?, is_whole: *name == text }))
        .collect()
}
