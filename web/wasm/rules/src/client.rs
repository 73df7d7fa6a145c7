//! The client of an online table.

use nard::{Client, Error, Notice, Secret, Terms};
use nard_web_values::{Result, ToJson};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{game::RawGame, series::RawMatch};

fn notice(notice: &Notice) -> Value {
    json!({
        "type": notice.name(), "side": notice.side().json(), "step": notice.step().json(), "entry": notice.entry().json(),
        "outcome": notice.outcome().json(), "error": notice.error().map(Error::json),
    })
}

#[wasm_bindgen]
pub struct RawClient(pub(crate) Client);

#[wasm_bindgen]
impl RawClient {
    pub fn create(key: Option<String>) -> Result<Self> {
        Ok(Self(Client::new(key.map_or_else(Secret::random, |key| key.parse())?)))
    }

    pub fn load(save: &str) -> Result<Self> {
        Ok(Self(Client::load(save)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn connect(&mut self) {
        self.0.connect();
    }

    pub fn outgoing(&mut self) -> Vec<String> {
        self.0.outgoing()
    }

    pub fn receive(&mut self, text: &str, now: u64) -> Result<JsValue> {
        Ok(Value::from_iter(self.0.receive(text, now)?.iter().map(notice)).js())
    }

    pub fn seat(&self) -> JsValue {
        self.0.seat().js()
    }

    pub fn terms(&self) -> JsValue {
        self.0.terms().map(Terms::json).js()
    }

    pub fn game(&self) -> Option<RawGame> {
        self.0.game().cloned().map(RawGame)
    }

    pub fn series(&self) -> Option<RawMatch> {
        self.0.series().cloned().map(RawMatch)
    }

    pub fn outcome(&self) -> JsValue {
        self.0.outcome().js()
    }

    pub fn can_act(&self) -> bool {
        self.0.can_act()
    }

    pub fn has_joined(&self, side: &str) -> Result<bool> {
        Ok(self.0.has_joined(side.parse()?))
    }

    pub fn is_waiting_for(&self, side: &str) -> Result<bool> {
        Ok(self.0.is_waiting_for(side.parse()?))
    }

    pub fn time_left(&self, side: &str, now: u64) -> Result<JsValue> {
        Ok(self.0.time_left(side.parse()?, now).js())
    }

    pub fn fault(&self) -> JsValue {
        self.0.fault().map(Error::json).js()
    }

    pub fn act(&mut self, action: &str) -> Result<()> {
        Ok(self.0.act(&action.parse()?)?)
    }

    pub fn step(&mut self, origin: i32, die: i32) -> Result<JsValue> {
        Ok(self.0.step(origin, die)?.js())
    }

    pub fn move_man(&mut self, origin: i32, target: i32) -> Result<JsValue> {
        Ok(self.0.move_man(origin, target)?.js())
    }

    pub fn undo(&mut self) -> Result<JsValue> {
        Ok(self.0.undo()?.js())
    }

    pub fn end_turn(&mut self) -> Result<JsValue> {
        Ok(self.0.end_turn()?.js())
    }
}
