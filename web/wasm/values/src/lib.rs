//! The core's values as JSON, in the shapes that `src/types.ts` declares. All the modules use them.

mod dice;
mod refusal;
mod situation;

use nard::{
    Action, Clock, Cube, Dice, Entry, Event, Outcome, Play, Position, Reason, Route, Score, Side, Step, Terms,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

pub use dice::dice_source;
pub use refusal::{Refusal, Result};
pub use situation::read_situation;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

/// A value that can cross to JavaScript.
pub trait ToJson {
    fn json(&self) -> Value;

    fn js(&self) -> JsValue {
        parse(&self.json().to_string())
    }
}

/// Gives JavaScript a value of the core's that has a JSON form of its own.
pub fn js(value: &impl Serialize) -> Result<JsValue> {
    let text =
        serde_json::to_string(value).map_err(|error| Refusal::new(Reason::System, error.to_string()))?;
    Ok(parse(&text))
}

/// Reads an argument that came as JSON.
pub fn read<T: DeserializeOwned>(what: &str, text: &str) -> Result<T> {
    serde_json::from_str(text)
        .map_err(|error| Refusal::new(Reason::BadArgument, format!("{what} is wrong: {error}")))
}

/// Reads the code that [`ToJson`] gave a position. Unlike its text, it holds the rules and any board of mid-turn.
pub fn read_position(code: &str) -> Result<Position> {
    let mut bytes = [0; 64];
    hex::decode_to_slice(code, &mut bytes)
        .map_err(|_| Refusal::new(Reason::BadPosition, "this is not a position"))?;
    Ok(Position::from_bytes(&bytes)?)
}

impl ToJson for Value {
    fn json(&self) -> Value {
        self.clone()
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::json)
    }
}

impl<T: ToJson> ToJson for [T] {
    fn json(&self) -> Value {
        self.iter().map(T::json).collect()
    }
}

impl ToJson for Side {
    fn json(&self) -> Value {
        self.name().into()
    }
}

impl ToJson for Dice {
    fn json(&self) -> Value {
        json!([self.first(), self.second()])
    }
}

impl ToJson for Position {
    fn json(&self) -> Value {
        hex::encode(self.to_bytes()).into()
    }
}

impl ToJson for Step {
    fn json(&self) -> Value {
        json!({
            "origin": self.origin(), "die": self.die(), "target": self.target(),
            "hits": self.hits(), "pins": self.pins(), "frees": self.frees(), "bearsOff": self.bears_off(),
        })
    }
}

impl ToJson for Route {
    fn json(&self) -> Value {
        json!({ "origin": self.origin(), "target": self.target(), "steps": self.steps().json() })
    }
}

impl ToJson for Play {
    fn json(&self) -> Value {
        json!({ "text": self.to_string(), "steps": self.steps().json(), "result": self.result().json() })
    }
}

impl ToJson for Outcome {
    fn json(&self) -> Value {
        json!({ "winner": self.winner.json(), "points": self.points, "ending": self.ending.name() })
    }
}

impl ToJson for Cube {
    fn json(&self) -> Value {
        json!(self)
    }
}

impl ToJson for Score {
    fn json(&self) -> Value {
        json!(self)
    }
}

impl ToJson for Clock {
    fn json(&self) -> Value {
        json!({ "delay": self.delay_ms, "reserve": self.reserve_ms })
    }
}

impl ToJson for Terms {
    fn json(&self) -> Value {
        json!({ "rules": self.rotation().to_string(), "length": self.length(), "clock": self.clock().json() })
    }
}

impl ToJson for Entry {
    fn json(&self) -> Value {
        let dice = match self.action {
            Action::Opening(dice) | Action::Roll(dice) => dice,
            _ => None,
        };
        json!({ "side": self.side.json(), "action": self.action.to_string(), "kind": self.action.name(), "dice": dice.json() })
    }
}

impl ToJson for Event {
    fn json(&self) -> Value {
        match self {
            Event::Stepped(side, step) => {
                json!({ "type": "stepped", "side": side.json(), "step": step.json() })
            }
            Event::Acted(entry) => json!({ "type": "acted", "entry": entry.json() }),
            Event::Ended(outcome) => json!({ "type": "ended", "outcome": outcome.json() }),
            _ => json!({ "type": "other" }),
        }
    }
}
