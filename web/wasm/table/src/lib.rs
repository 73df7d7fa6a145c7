//! An online table's host, as a WebAssembly module of its own, since a player's page has no need of it.
//!
//! Games and matches cross to the rules' module as saves.

use nard::{Clock, Error, Host, Message, Recipient, Terms};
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
    pub fn create(
        rules: &str,
        length: u32,
        delay: Option<u64>,
        reserve: Option<u64>,
        seed: Option<u64>,
        secret: Option<String>,
    ) -> Result<Self> {
        let mut terms = Terms::new(rules.parse()?, length)?;
        if let Some((delay, reserve)) = delay.zip(reserve) {
            terms = terms.with_clock(Clock::new(delay, reserve)?);
        }
        Ok(Self(Host::new(terms, dice_source(seed, secret, false)?)?))
    }

    pub fn load(save: &str) -> Result<Self> {
        Ok(Self(Host::load(save)?))
    }

    pub fn refusal(reason: &str, text: &str) -> Result<JsValue> {
        Ok(message(&Message::refusal(&Error::new(reason.parse()?, text))).js())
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

    pub fn resume(&mut self, now: u64) {
        self.0.resume(now);
    }
}
