//! What a board says, in a player's language. Only English is compiled in, and JavaScript fetches the rest.

use nard::{Error, Fact, Words};
use nard_web_values::{Result, ToJson, read};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::game::RawGame;

#[wasm_bindgen]
pub fn languages() -> JsValue {
    json!(Words::LANGUAGES).js()
}

#[wasm_bindgen]
pub struct RawWords(pub(crate) Words);

#[wasm_bindgen]
impl RawWords {
    pub fn create(language: &str) -> Self {
        Self(Words::without_translations(language))
    }

    pub fn add(&mut self, catalogue: &str) -> Result<()> {
        Ok(self.0.add(catalogue)?)
    }

    pub fn language(&self) -> String {
        self.0.language().into()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.is_right_to_left()
    }

    pub fn text(&self, key: &str, facts: &str) -> Result<String> {
        let facts: Map<String, Value> = read("a fact", facts)?;
        let fact = |value: &Value| {
            value.as_i64().map_or_else(|| value.as_str().unwrap_or_default().to_owned().into(), Fact::from)
        };
        Ok(self
            .0
            .text(key, &Vec::from_iter(facts.iter().map(|(name, value)| (name.as_str(), fact(value)))))?)
    }

    pub fn set_name(&mut self, side: &str, name: &str) -> Result<()> {
        self.0.set_name(side.parse()?, name);
        Ok(())
    }

    pub fn name(&self, side: &str) -> Result<String> {
        Ok(self.0.name(side.parse()?))
    }

    pub fn play(&self, play: &str) -> String {
        self.0.play(play)
    }

    pub fn entry(&self, entry: &str) -> Result<String> {
        Ok(self.0.entry(&entry.parse()?))
    }

    pub fn refusal(&self, reason: &str, message: &str, facts: &str) -> Result<String> {
        // An error's facts cannot be put back into it, as their names must be static. The core has the fallbacks.
        let bare = Error::new(reason.parse()?, message);
        Ok(self.text(&format!("refusal-{reason}"), facts).unwrap_or_else(|_| self.0.refusal(&bare)))
    }

    pub fn result(&self, game: &RawGame, viewer: Option<String>) -> Result<Option<String>> {
        Ok(self.0.result(&game.0, viewer.map(|side| side.parse()).transpose()?))
    }

    pub fn how_to_play(&self, rules: &str) -> Result<String> {
        Ok(self.0.how_to_play(&rules.parse()?))
    }
}
