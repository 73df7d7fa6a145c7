//! An online table's host and clients, as a WebAssembly module of their own.
//!
//! Games and matches cross to the rules' module as saves.

use nard::{Client, Clock, Error, Game, Host, Message, Notice, Recipient, Secret, Terms};
use nard_web_values::{Result, ToJson, dice_source};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn clock(clock: Clock) -> Value {
    json!({ "delay": clock.delay_ms, "reserve": clock.reserve_ms })
}

fn terms(terms: &Terms) -> Value {
    json!({ "rules": terms.rotation().to_string(), "length": terms.length(), "clock": terms.clock().map(clock) })
}

fn message(message: &Message) -> Value {
    let to = if message.to == Recipient::Sender { "sender" } else { "everyone" };
    json!({ "to": to, "text": message.text })
}

fn messages(messages: Vec<Message>) -> JsValue {
    Value::from_iter(messages.iter().map(message)).js()
}

fn notice(notice: &Notice) -> Value {
    json!({
        "type": notice.name(), "side": notice.side().json(), "step": notice.step().json(), "entry": notice.entry().json(),
        "outcome": notice.outcome().json(), "error": notice.error().map(Error::json),
    })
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
        terms(self.0.terms()).js()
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

#[wasm_bindgen]
pub struct RawClient(Client);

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
        self.0.terms().map(terms).js()
    }

    pub fn game(&self) -> Option<String> {
        self.0.game().map(Game::save)
    }

    pub fn series(&self) -> Result<Option<String>> {
        Ok(self.0.series().map(|series| series.save(None)).transpose()?)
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
        Ok(self.0.time_left(side.parse()?, now).map(clock).js())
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
