//! `NardWords`.

use godot::prelude::*;
use nard::{Fact, Result, Side, Words};

use crate::{
    arguments::{self, Optional, required, wrong_type},
    class::{class, logged},
    enums::Code,
    game::NardGame,
    result::{Answer, NardResult, answer},
    rules::rules_of,
    values::NardEntry,
};

class! {
    /// What a board says to a player, in one language: refusals, results, buttons, and how to play.
    ///
    /// ```gdscript
    /// var words := NardWords.create(OS.get_locale())
    /// print(words.text("points", {"points": 2}))
    /// ```
    NardWords(words: Words) prints words.language();
    properties {
        /// The code of the language spoken: `en` if the one asked for has no lines.
        language: GString = words.language().into(),
        /// Whether that language is written from right to left.
        is_right_to_left: bool = words.is_right_to_left(),
    }
}

#[godot_api(secondary)]
impl NardWords {
    /// The words for a code or a locale, such as `fa` or `tr_TR`. An unknown one gives English.
    #[func]
    fn create(language: String) -> Gd<Self> {
        Self::wrap(Words::new(&language))
    }

    /// The code of each built-in language, with its name in that language.
    #[func]
    fn languages() -> VarDictionary {
        let mut names = VarDictionary::new();
        Words::LANGUAGES.iter().for_each(|&(code, name)| names.set(code, name));
        names
    }

    /// Adds the lines of a Fluent catalogue, in place of any with the same keys. A damaged one is refused whole.
    #[func]
    fn add(&mut self, catalogue: String) -> Answer {
        answer(|| self.inner.add(&catalogue).map(|()| Variant::nil()))
    }

    /// The line under `key`, filled with a dictionary of integers and strings. An unknown key reports an error.
    #[func]
    fn text(&self, key: String, #[opt(default = &Optional::default())] facts: Optional) -> String {
        logged(read_facts(&facts.0).and_then(|facts| {
            let facts: Vec<_> = facts.iter().map(|(name, fact)| (name.as_str(), fact.clone())).collect();
            self.inner.text(&key, &facts)
        }))
    }

    /// An entry of a game's history as a sentence, such as "White rolls 6-5".
    #[func]
    fn entry(&self, entry: Option<Gd<NardEntry>>) -> String {
        logged(required(entry).map(|entry| self.inner.entry(&entry.bind().inner)))
    }

    /// Why a call was refused, as a sentence for a player; empty if it succeeded.
    #[func]
    fn refusal(&self, result: Option<Gd<NardResult>>) -> String {
        let told = |result: Answer| result.bind().inner.as_ref().err().map(|error| self.inner.refusal(error));
        logged(required(result).map(told)).unwrap_or_default()
    }

    /// How the game ended, told to `viewer` or to `Nard.NOBODY`; empty until it has.
    #[func]
    fn result(&self, game: Option<Gd<NardGame>>, viewer: Code<Side>) -> String {
        let told = |game: Gd<NardGame>| self.inner.result(&game.bind().inner, viewer.get().ok());
        logged(required(game).map(told)).unwrap_or_default()
    }

    /// How to play under a `NardRules` or its text: a few short paragraphs, one to a line.
    #[func]
    fn how_to_play(&self, rules: Variant) -> String {
        logged(rules_of(&rules).map(|rules| self.inner.how_to_play(&rules)))
    }
}

fn read_facts(facts: &Variant) -> Result<Vec<(String, Fact)>> {
    if facts.is_nil() {
        return Ok(Vec::new());
    }
    let facts: AnyDictionary = facts.try_to().map_err(|_| wrong_type("a Dictionary of facts", facts))?;
    let read = |(name, value): (Variant, Variant)| {
        let fact = value.try_to().map(Fact::Number).ok().or_else(|| arguments::text(&value).map(Fact::from));
        Ok((name.to_string(), fact.ok_or_else(|| wrong_type("an int or a String as a fact", &value))?))
    };
    facts.iter_shared().map(read).collect()
}
