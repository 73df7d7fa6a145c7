//! A match.

use nard::Match;
use nard_web_values::{Result, ToJson};
use wasm_bindgen::prelude::*;

use crate::game::{RawDice, RawGame};

#[wasm_bindgen]
pub struct RawMatch(pub(crate) Match);

#[wasm_bindgen]
impl RawMatch {
    pub fn create(rotation: &str, length: u32, dice: RawDice) -> Result<Self> {
        Ok(Self(Match::from_rotation(rotation.parse()?, length, dice.0)?))
    }

    pub fn load(save: &str) -> Result<Self> {
        Ok(Self(Match::load(save)?))
    }

    pub fn save(&self, in_progress: Option<RawGame>) -> Result<String> {
        Ok(self.0.save(in_progress.as_ref().map(|game| &game.0))?)
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    pub fn rotation(&self) -> String {
        self.0.rotation().to_string()
    }

    pub fn rules_in_turn(&self) -> Vec<String> {
        self.0.rotation().games().iter().map(ToString::to_string).collect()
    }

    pub fn score(&self) -> JsValue {
        self.0.score().js()
    }

    pub fn winner(&self) -> JsValue {
        self.0.winner().js()
    }

    pub fn games(&self) -> Vec<RawGame> {
        self.0.games().iter().cloned().map(RawGame).collect()
    }

    pub fn next_game(&mut self) -> Result<RawGame> {
        Ok(RawGame(self.0.game_mut()?.clone()))
    }

    pub fn record(&mut self, game: &RawGame) -> Result<()> {
        Ok(self.0.record(&game.0)?)
    }

    pub fn abandon(&mut self, side: &str, in_progress: Option<RawGame>) -> Result<()> {
        Ok(self.0.abandon(side.parse()?, in_progress.as_ref().map(|game| &game.0))?)
    }

    pub fn view(&self) -> Self {
        Self(self.0.view())
    }

    pub fn branch(&self, in_progress: Option<RawGame>, dice: RawDice) -> Result<Self> {
        Ok(Self(self.0.branch(in_progress.as_ref().map(|game| &game.0), dice.0)?))
    }
}
