//! The core's errors, thrown as `NardError`.

use nard::{Error, Fact, Reason};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::ToJson;

pub type Result<T> = std::result::Result<T, Refusal>;

pub struct Refusal(Error);

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    fn refusal(fields: JsValue) -> JsValue;
}

impl Refusal {
    pub fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self(Error::new(reason, message))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        refusal(error.js())
    }
}

impl ToJson for Error {
    fn json(&self) -> Value {
        let fact = |fact: &Fact| match fact {
            Fact::Number(number) => Value::from(*number),
            Fact::Text(text) => text.as_ref().into(),
        };
        let facts: Map<_, _> =
            self.facts().iter().map(|(name, value)| (name.to_string(), fact(value))).collect();
        json!({ "reason": self.reason().name(), "kind": self.kind().name(), "message": self.message(), "facts": facts })
    }
}
