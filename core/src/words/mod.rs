//! What a board says to a player, in that player's language. The lines are in `words/LANGUAGE/*.ftl`.

mod catalogue;
mod how_to_play;
mod sentences;

use std::{fmt, sync::Arc};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::{
    base::{
        Fact, Reason, Result, refuse,
        text::{printable, quoted, unknown},
    },
    pieces::Side,
};
pub use catalogue::MAX_CATALOGUE_BYTES;

const WINNERS: [&str; 4] = ["white", "black", "you", "opponent"];

/// The lines of one language, each under a key such as `action-roll`, `level-expert` or `title-fevga`.
///
/// Catalogues are in the [Fluent](https://projectfluent.org) format. A line that the language lacks, or that cannot
/// be filled in, comes from the built-in catalogue, and failing that from the English one.
///
/// ```
/// let mut words = nard::Words::new("ru_RU.UTF-8");
/// assert_eq!(words.text("points", &[("points", 2.into())])?, "2 очка");
/// words.add("action-roll = Кинуть зары")?;
/// assert_eq!(words.text("action-roll", &[])?, "Кинуть зары");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone)]
pub struct Words {
    /// The language that was asked for, whose plural rules added lines follow.
    wanted: LanguageIdentifier,
    /// The catalogues of that language, oldest first.
    catalogues: Vec<Arc<FluentResource>>,
    /// Where a line is looked for, in order. The last is English.
    bundles: Vec<Arc<Bundle>>,
    language: String,
    /// White's player and Black's, where they have names.
    names: [Option<String>; 2],
}

type Bundle = FluentBundle<Arc<FluentResource>>;

impl Words {
    /// The code of each built-in language, with its name in that language.
    pub const LANGUAGES: &'static [(&'static str, &'static str)] = &[
        ("en", "English"),
        ("ru", "Русский"),
        ("fa", "فارسی"),
        ("tr", "Türkçe"),
        ("el", "Ελληνικά"),
        ("ar", "العربية"),
    ];

    /// The words for a code or a locale, such as `fa` or `tr_TR.UTF-8`. An unknown one gives English.
    pub fn new(language: &str) -> Self {
        let mut words = Self::without_translations(language);
        if let Some(text) = Self::catalogue(words.wanted.language.as_str()).filter(|_| !words.wants_english())
        {
            words.push(catalogue::built_in(text));
        }
        words
    }

    /// English, until you [`add`](Self::add) the language's catalogue.
    ///
    /// A program that calls neither [`new`](Self::new) nor [`catalogue`](Self::catalogue) is linked without the
    /// translations, and can fetch one when it is needed.
    pub fn without_translations(language: &str) -> Self {
        let english = bundle(&english(), &[catalogue::built_in(catalogue::ENGLISH)]);
        let tag = language.trim().split(['.', '@']).next().unwrap_or_default();
        let wanted = tag.parse().ok().filter(|tag: &LanguageIdentifier| !tag.language.is_empty());
        Self {
            wanted: wanted.unwrap_or_else(self::english),
            catalogues: Vec::new(),
            bundles: vec![english],
            language: "en".to_owned(),
            names: [None, None],
        }
    }

    /// The text of the built-in catalogue for one of the codes in [`LANGUAGES`](Self::LANGUAGES).
    pub fn catalogue(code: &str) -> Option<&'static str> {
        catalogue::text(code)
    }

    /// Adds the lines of a catalogue, in place of any with the same keys. A damaged one is refused whole.
    pub fn add(&mut self, catalogue: &str) -> Result<()> {
        let added = catalogue::parse(catalogue)?;
        if self.wants_english() && self.catalogues.is_empty() {
            self.catalogues.push(catalogue::built_in(catalogue::ENGLISH));
        }
        self.push(added);
        Ok(())
    }

    /// The code of the language spoken: `en` if the one asked for has no lines.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Whether the language spoken is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        !self.catalogues.is_empty() && is_right_to_left(&self.wanted)
    }

    /// Calls `side` by its player's name in every sentence, or by its colour again if the name is empty.
    ///
    /// ```
    /// let mut words = nard::Words::new("ru");
    /// words.set_name(nard::Side::White, "Анна");
    /// assert_eq!(words.entry(&"white double".parse()?), "Анна удваивает");
    /// assert_eq!(words.entry(&"black take".parse()?), "Чёрные принимают удвоение");
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn set_name(&mut self, side: Side, name: &str) {
        self.names[side.index()] = Some(printable(name.trim())).filter(|name| !name.is_empty());
    }

    /// The name of `side`'s player, or else its colour.
    pub fn name(&self, side: Side) -> String {
        self.names[side.index()].clone().unwrap_or_else(|| self.line(&format!("side-{side}"), &[]))
    }

    /// One of the built-in lines, which always exists in English.
    pub(crate) fn line(&self, key: &str, facts: &[(&str, Fact)]) -> String {
        self.text(key, facts).unwrap_or_else(|_| key.to_owned())
    }

    /// Every key of the English catalogue that begins with `prefix`, without it.
    pub(crate) fn keys_after(prefix: &str) -> impl Iterator<Item = &'static str> {
        catalogue::ENGLISH
            .lines()
            .filter_map(move |line| Some(line.strip_prefix(prefix)?.split_once(" =")?.0))
    }

    /// The line under `key`, filled with `facts`. Control characters in a fact are spelled out.
    ///
    /// The facts `side` and `winner` choose words, so each must be a side's name or number. A `winner` may also be
    /// `you` or `opponent`.
    pub fn text(&self, key: &str, facts: &[(&str, Fact)]) -> Result<String> {
        let (mut arguments, mut player) = (FluentArgs::new(), None);
        for (name, fact) in facts {
            let value = match fact {
                _ if matches!(*name, "side" | "winner") => {
                    let choice = one_of(if *name == "side" { Side::NAMES } else { &WINNERS }, name, fact)?;
                    let side = Side::NAMES.iter().position(|side| *side == choice);
                    player = side.and_then(|index| self.names[index].as_deref());
                    choice.into()
                }
                Fact::Number(number) => FluentValue::from(number),
                Fact::Text(text) => printable(text).into(),
            };
            arguments.set(*name, value);
        }
        arguments.set("named", if player.is_some() { "yes" } else { "no" });
        if let Some(name) = player {
            arguments.set("name", name);
        }
        let named = player.map(|_| format!("named-{key}"));
        let mut fault = None;
        for bundle in &self.bundles {
            let line =
                named.as_ref().and_then(|key| bundle.get_message(key)).or_else(|| bundle.get_message(key));
            let Some(pattern) = line.and_then(|line| line.value()) else { continue };
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            match errors.into_iter().next() {
                None => return Ok(text.into_owned()),
                error => fault = error,
            }
        }
        match fault {
            Some(fault) => refuse!(BadArgument, "the line {} cannot be filled in: {fault}", quoted(key)),
            None => refuse!(BadArgument, "the catalogue has no line {}", quoted(key)),
        }
    }

    fn wants_english(&self) -> bool {
        self.wanted.language == "en"
    }

    fn push(&mut self, catalogue: Arc<FluentResource>) {
        self.catalogues.push(catalogue);
        // The first catalogue and English stay as they are, to fall back on.
        if self.bundles.len() > 2 {
            self.bundles.remove(0);
        }
        self.bundles.insert(0, bundle(&self.wanted, &self.catalogues));
        self.language = self.wanted.language.as_str().to_owned();
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Words({})", self.language)
    }
}

/// The choice that a fact names. A catalogue would silently take any other value for its last choice, which is Black.
fn one_of(choices: &[&'static str], name: &str, fact: &Fact) -> Result<&'static str> {
    let found = match fact {
        Fact::Number(number) => usize::try_from(*number).ok().and_then(|index| Side::NAMES.get(index)),
        Fact::Text(text) => choices.iter().find(|choice| choice.eq_ignore_ascii_case(text)),
    };
    found.copied().ok_or_else(|| unknown(Reason::BadArgument, name, &fact.to_string(), choices))
}

fn english() -> LanguageIdentifier {
    "en".parse().unwrap_or_default()
}

fn is_right_to_left(language: &LanguageIdentifier) -> bool {
    language.character_direction() == CharacterDirection::RTL
}

fn bundle(language: &LanguageIdentifier, catalogues: &[Arc<FluentResource>]) -> Arc<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec![language.clone()]);
    // Invisible marks keep a play such as 24/18 13/8 in order inside a line that runs the other way.
    bundle.set_use_isolating(is_right_to_left(language));
    // Fluent's rule for Arabic forgets that 103 takes the same form as 3.
    _ = bundle.add_function("LAST_TWO_DIGITS", |values, _| match values {
        [FluentValue::Number(number)] => (number.value % 100.0).into(),
        _ => FluentValue::Error,
    });
    catalogues.iter().for_each(|catalogue| bundle.add_resource_overriding(catalogue.clone()));
    Arc::new(bundle)
}
