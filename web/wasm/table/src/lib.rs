//! An online table's host, as a WebAssembly module of its own, since a player's page has no need of it.
//!
//! Games and matches cross to the rules' module as saves.

use nard::{Error, Host, Message, Recipient, TableResult, Terms};
use nard_web_values::{Result, ToJson, dice_source};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn message(message: &Message) -> Value {
    let to = if message.to == Recipient::Sender { "sender" } else { "everyone" };
    json!({ "to": to, "text": message.text })
}

fn messages(messages: Vec<Message>) -> JsValue {
    Value::from_iter(messages.iter().map(message)).js()
}

#[wasm_bindgen]
pub struct RawHost(Host);

#[wasm_bindgen]
impl RawHost {
    pub fn create(terms: &str, seed: Option<u64>, secret: Option<String>) -> Result<Self> {
        Ok(Self(Host::new(Terms::from_json(terms)?, dice_source(seed, secret, false)?)?))
    }

    pub fn load(save: &str) -> Result<Self> {
        Ok(Self(Host::load(save)?))
    }

    pub fn refusal(reason: &str, text: &str) -> Result<JsValue> {
        Ok(message(&Message::refusal(&Error::new(reason.parse()?, text))).js())
    }

    pub fn link(link: &str) -> JsValue {
        message(&Message::link(link)).js()
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn terms(&self) -> JsValue {
        self.0.terms().js()
    }

    pub fn game(&self) -> String {
        self.0.game().save()
    }

    pub fn series(&self) -> Result<String> {
        Ok(self.0.series().save(None)?)
    }

    pub fn outcome(&self) -> JsValue {
        self.0.outcome().js()
    }

    pub fn is_waiting_for(&self, side: &str) -> Result<bool> {
        Ok(self.0.is_waiting_for(side.parse()?))
    }

    pub fn deadline(&self) -> Option<f64> {
        self.0.deadline().map(|time| time as f64)
    }

    pub fn receive(&mut self, seat: Option<String>, text: &str, now: u64) -> Result<JsValue> {
        Ok(messages(self.0.receive(seat.map(|seat| seat.parse()).transpose()?, text, now)))
    }

    pub fn tick(&mut self, now: u64) -> JsValue {
        messages(self.0.tick(now))
    }

    pub fn abandon(&mut self, side: &str, now: u64) -> Result<JsValue> {
        Ok(messages(self.0.abandon(side.parse()?, now)?))
    }

    pub fn resume(&mut self, now: u64, stopped: Option<u64>, seat: Option<String>) -> Result<JsValue> {
        Ok(messages(match stopped {
            None => self.0.resume(now),
            Some(stopped) => self.0.resume_after(stopped, seat.map(|seat| seat.parse()).transpose()?, now),
        }))
    }

    pub fn disconnect(&mut self, side: &str, now: u64) -> Result<JsValue> {
        Ok(messages(self.0.disconnect(side.parse()?, now)))
    }

    pub fn is_present(&self, side: &str) -> Result<bool> {
        Ok(self.0.is_present(side.parse()?))
    }

    pub fn set_name(&mut self, side: &str, name: Option<String>, now: u64) -> Result<JsValue> {
        Ok(messages(self.0.set_name(side.parse()?, name.as_deref(), now)))
    }

    pub fn hand_over(&mut self, side: &str, bot: Option<String>, now: u64) -> Result<JsValue> {
        Ok(messages(self.0.hand_over(side.parse()?, bot.as_deref(), now)))
    }

    pub fn wants_bot(&self) -> JsValue {
        self.0.wants_bot().js()
    }

    pub fn act_for(&mut self, side: &str, action: &str, now: u64) -> Result<JsValue> {
        Ok(messages(self.0.act_for(side.parse()?, &action.parse()?, now)?))
    }

    pub fn result(&self) -> JsValue {
        let fields = |result: TableResult| {
            json!({
                "winner": result.winner, "points": result.points, "score": result.score, "ending": result.ending,
                "actions": result.actions, "botActions": result.bot_actions,
            })
        };
        self.0.result().map(fields).js()
    }

    pub fn wants_rematch(&self) -> bool {
        self.0.wants_rematch()
    }

    pub fn number(&self) -> f64 {
        self.0.number() as f64
    }

    pub fn last_change(&self) -> String {
        self.0.last_change()
    }

    pub fn follow(&mut self, change: &str, now: u64) -> Result<JsValue> {
        Ok(messages(self.0.follow(change, now)?))
    }

    pub fn revert(&mut self) -> Result<()> {
        Ok(self.0.revert()?)
    }
}
