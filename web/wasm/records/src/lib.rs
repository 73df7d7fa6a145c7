//! Match files, as a WebAssembly module of their own, since the tables of text encodings are large.
//!
//! Games and matches cross from the rules' module as saves.

use nard::{Game, Match, Problem, ReadOptions, Record, RecordedGame};
use nard_web_values::{Result, ToJson};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RawRecord(Record);

#[wasm_bindgen]
impl RawRecord {
    pub fn read(bytes: &[u8], encoding: Option<String>, rules: Option<String>, money: bool) -> Result<Self> {
        let rules = rules.map(|rules| rules.parse()).transpose()?;
        Ok(Self(Record::read(
            bytes,
            ReadOptions { encoding: encoding.as_deref(), rules: rules.as_ref(), money },
        )?))
    }

    pub fn from_game(game: &str) -> Result<Self> {
        Ok(Self(Record::from_game(&Game::load(game)?)))
    }

    pub fn from_match(series: &str) -> Result<Self> {
        Ok(Self(Record::from_match(&Match::load(series)?, None)?))
    }

    pub fn to_mat(&self) -> Result<String> {
        Ok(self.0.to_mat()?)
    }

    pub fn to_match(&self) -> Result<String> {
        Ok(self.0.to_match()?.save(None)?)
    }

    pub fn player(&self, side: &str) -> Result<String> {
        Ok(self.0.player(side.parse()?).into())
    }

    pub fn set_player(&mut self, side: &str, name: &str) -> Result<()> {
        Ok(self.0.set_player(side.parse()?, name)?)
    }

    /// The saves of one game's parts.
    pub fn parts(&self, game: usize) -> Vec<String> {
        self.0.games().get(game).into_iter().flat_map(RecordedGame::parts).map(Game::save).collect()
    }

    pub fn facts(&self) -> JsValue {
        let record = &self.0;
        let game = |game: &RecordedGame| json!({ "outcome": game.outcome().json(), "line": game.line(), "isWhole": game.is_whole(), "isBrokenOff": game.is_broken_off() });
        let problem = |problem: &Problem| json!({ "line": problem.line(), "reason": problem.reason().name(), "message": problem.message() });
        let facts = json!({
            "rules": record.rules().to_string(), "rotation": record.rotation().to_string(), "score": record.score().json(),
            "date": record.date(), "tags": record.tags(), "games": Value::from_iter(record.games().iter().map(game)),
            "problems": Value::from_iter(record.problems().iter().map(problem)),
        });
        facts.js()
    }
}

#[wasm_bindgen]
pub fn most_record_bytes() -> usize {
    nard::MAX_RECORD_BYTES
}
