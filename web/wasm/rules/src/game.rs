//! A game.

use nard::{Dice, DiceSource, Game, Turn};
use nard_web_values::{Result, ToJson, dice_source, read_position};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::play_list;

#[wasm_bindgen]
pub struct RawGame(pub(crate) Game);

/// Where a new game's dice come from. A call that takes one frees it.
#[wasm_bindgen]
pub struct RawDice(pub(crate) DiceSource);

#[wasm_bindgen]
impl RawDice {
    pub fn choose(seed: Option<u64>, secret: Option<String>, is_supplied: bool) -> Result<Self> {
        Ok(Self(dice_source(seed, secret, is_supplied)?))
    }
}

/// Two dice as one number, such as 65.
fn digits(dice: Dice) -> u8 {
    10 * dice.first() + dice.second()
}

#[wasm_bindgen]
impl RawGame {
    pub fn create(rules: &str, position: Option<String>, dice: RawDice) -> Result<Self> {
        Ok(Self(match position {
            Some(code) => Game::from_position(rules.parse()?, &read_position(&code)?, dice.0)?,
            None => Game::new(rules.parse()?, dice.0),
        }))
    }

    pub fn load(save: &str) -> Result<Self> {
        Ok(Self(Game::load(save)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    pub fn setup(&self) -> JsValue {
        self.0.setup().js()
    }

    pub fn position(&self) -> JsValue {
        self.0.position().js()
    }

    pub fn board(&self) -> JsValue {
        self.0.board().js()
    }

    pub fn phase(&self) -> u32 {
        self.0.phase().code()
    }

    pub fn to_act(&self) -> Option<u8> {
        self.0.to_act().map(|side| side.index() as u8)
    }

    pub fn dice(&self) -> Option<u8> {
        self.0.dice().map(digits)
    }

    pub fn dice_left(&self) -> Vec<u8> {
        self.0.turn().map_or(&[][..], Turn::dice_left).to_vec()
    }

    pub fn steps(&self) -> JsValue {
        self.0.steps().js()
    }

    pub fn cube(&self) -> JsValue {
        self.0.cube().js()
    }

    pub fn score(&self) -> JsValue {
        self.0.score().js()
    }

    pub fn outcome(&self) -> JsValue {
        self.0.outcome().js()
    }

    pub fn resignation(&self) -> Option<u32> {
        self.0.resignation()
    }

    pub fn can_double(&self) -> bool {
        self.0.can_double()
    }

    pub fn can_beaver(&self) -> bool {
        self.0.can_beaver()
    }

    pub fn can_end_turn(&self) -> bool {
        self.0.can_end_turn()
    }

    pub fn is_cube_dead(&self) -> bool {
        self.0.is_cube_dead()
    }

    pub fn situation(&self) -> JsValue {
        self.0.situation().js()
    }

    pub fn svg(&self) -> String {
        self.0.svg()
    }
}

#[wasm_bindgen]
impl RawGame {
    pub fn roll(&mut self) -> Result<u8> {
        Ok(digits(self.0.roll()?))
    }

    pub fn roll_with(&mut self, first: i32, second: i32) -> Result<()> {
        Ok(self.0.roll_with(Dice::new(first, second)?)?)
    }

    pub fn throw_opening(&mut self) -> Result<u8> {
        Ok(digits(self.0.throw_opening()?))
    }

    pub fn throw_opening_with(&mut self, first: i32, second: i32) -> Result<()> {
        Ok(self.0.throw_opening_with(Dice::new(first, second)?)?)
    }

    pub fn legal_plays(&self) -> Result<Vec<i32>> {
        match self.0.dice().filter(|_| self.0.resignation().is_none()) {
            Some(dice) => Ok(play_list::list(&self.0.position(), dice)),
            // The core words the refusal.
            None => Ok(self.0.legal_plays().map(|_| Vec::new())?),
        }
    }

    pub fn play_listed(&mut self, list: &[i32], index: usize) -> Result<()> {
        Ok(self.0.play(&play_list::play(list, index)?)?)
    }

    pub fn play_parts(&mut self, result: &str, steps: &[u8]) -> Result<()> {
        Ok(self.0.play(&play_list::from_parts(result, steps)?)?)
    }

    pub fn play_text(&mut self, text: &str) -> Result<JsValue> {
        Ok(self.0.play_text(text)?.js())
    }

    pub fn legal_steps(&self) -> JsValue {
        Value::from_iter(self.0.legal_steps().map(|step| step.json())).js()
    }

    pub fn routes(&self, origin: i32) -> Result<JsValue> {
        Ok(self.0.routes(origin)?.js())
    }

    pub fn step(&mut self, origin: i32, die: i32) -> Result<JsValue> {
        Ok(self.0.step(origin, die)?.js())
    }

    pub fn move_man(&mut self, origin: i32, target: i32) -> Result<JsValue> {
        Ok(self.0.move_man(origin, target)?.js())
    }

    pub fn tap_route(&self, point: i32) -> Result<JsValue> {
        Ok(self.0.tap_route(point)?.js())
    }

    pub fn forced_steps(&self) -> JsValue {
        self.0.forced_steps().js()
    }

    pub fn is_forced(&self) -> bool {
        self.0.is_forced()
    }

    pub fn race_steps(&self) -> JsValue {
        self.0.race_steps().js()
    }

    pub fn undo(&mut self) -> Result<JsValue> {
        Ok(self.0.undo()?.js())
    }

    pub fn end_turn(&mut self) -> Result<JsValue> {
        Ok(self.0.end_turn()?.js())
    }

    pub fn offer_double(&mut self) -> Result<()> {
        Ok(self.0.offer_double()?)
    }

    pub fn take(&mut self) -> Result<()> {
        Ok(self.0.take()?)
    }

    pub fn drop_double(&mut self) -> Result<()> {
        Ok(Game::drop(&mut self.0)?)
    }

    pub fn beaver(&mut self) -> Result<()> {
        Ok(self.0.beaver()?)
    }

    pub fn resign(&mut self, side: &str, points: i32) -> Result<()> {
        Ok(self.0.resign(side.parse()?, points)?)
    }

    pub fn accept(&mut self) -> Result<()> {
        Ok(self.0.accept()?)
    }

    pub fn decline(&mut self) -> Result<()> {
        Ok(self.0.decline()?)
    }

    pub fn forfeit(&mut self, side: &str) -> Result<()> {
        Ok(self.0.forfeit(side.parse()?)?)
    }

    pub fn abandon(&mut self, side: &str) -> Result<()> {
        Ok(self.0.abandon(side.parse()?)?)
    }

    pub fn time_out(&mut self, side: &str) -> Result<()> {
        Ok(self.0.time_out(side.parse()?)?)
    }

    pub fn apply(&mut self, side: &str, action: &str) -> Result<JsValue> {
        Ok(self.0.apply(side.parse()?, &action.parse()?)?.js())
    }
}

#[wasm_bindgen]
impl RawGame {
    pub fn history_length(&self) -> usize {
        self.0.history().len()
    }

    pub fn history_since(&self, count: usize) -> Result<JsValue> {
        Ok(self.0.history_since(count)?.js())
    }

    pub fn replay(&self, count: usize) -> Result<Self> {
        Ok(Self(self.0.replay(count)?))
    }

    pub fn take_back(&mut self) -> Result<()> {
        Ok(self.0.take_back()?)
    }

    pub fn branch(&self, dice: RawDice) -> Self {
        Self(self.0.branch(dice.0))
    }

    pub fn view(&self) -> Self {
        Self(self.0.view())
    }

    pub fn state_hash(&self) -> String {
        format!("{:016x}", self.0.state_hash())
    }

    pub fn commitment(&self) -> Option<String> {
        self.0.commitment().map(|commitment| commitment.to_string())
    }

    pub fn secret(&self) -> Option<String> {
        self.0.secret().map(|secret| secret.to_string())
    }

    pub fn entropy(&self, side: &str) -> Result<Vec<u8>> {
        Ok(self.0.entropy(side.parse()?).to_vec())
    }

    pub fn add_entropy(&mut self, side: &str, entropy: &[u8]) -> Result<()> {
        Ok(self.0.add_entropy(side.parse()?, entropy)?)
    }

    pub fn verify_dice(&self, secret: &str) -> Result<()> {
        Ok(self.0.verify_dice(&secret.parse()?)?)
    }

    pub fn verify_follows(&self, earlier: RawGame) -> Result<()> {
        Ok(self.0.verify_follows(&earlier.0)?)
    }
}
