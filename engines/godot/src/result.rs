//! Errors as values.

use godot::prelude::*;
use nard::{Error, ErrorKind, Fact, Reason, Result};

use crate::{class::class, enums::Code, json};

class! {
    /// What a call that can be refused returns: its value, or why it was refused. A refused call changes nothing.
    ///
    /// ```gdscript
    /// var result := game.step(24, 6)
    /// if not result.ok:
    ///     print(result.message)
    /// ```
    NardResult(result: Result<Variant>) prints match result {
        Ok(value) => format!("ok: {value}"),
        Err(error) => format!("{}: {error}", error.reason()),
    };
    properties {
        /// Whether the call succeeded.
        ok: bool = result.is_ok(),
        /// What the call gave, as its help says; `null` if it was refused.
        value: Variant = result.clone().unwrap_or_default(),
        /// The cause of the refusal, for a program to test or translate; `Nard.REASON_NONE` on success.
        reason: Code<Reason> = result.as_ref().err().map(Error::reason).into(),
        /// The reason's stable name, such as `head-rule`, which suits a translation key; empty on success.
        reason_name: GString = result.as_ref().err().map_or("", |error| error.reason().name()).into(),
        /// The broad class of the reason; `Nard.KIND_NONE` on success.
        kind: Code<ErrorKind> = result.as_ref().err().map(Error::kind).into(),
        /// The refusal as an English sentence; empty on success.
        message: GString = result.as_ref().err().map_or("", Error::message).into(),
        /// What the refusal is about, such as its `point`, `die` and `side`. `NardWords.refusal` makes a sentence of them.
        facts: VarDictionary = result.as_ref().err().map_or(&[][..], Error::facts).iter().map(fact).collect(),
    }
}

#[godot_api(secondary)]
impl NardResult {
    /// A refusal of your own. `reason_name` is one such as `no-table`.
    #[func]
    fn refusal(reason_name: String, message: String) -> Answer {
        Self::wrap(reason_name.parse().and_then(|reason| Err(Error::new(reason, message))))
    }
}

/// What every fallible method returns.
pub type Answer = Gd<NardResult>;

pub fn answer<T: ToGodot>(call: impl FnOnce() -> Result<T>) -> Answer {
    NardResult::wrap(call().map(|value| value.to_variant()))
}

fn fact((name, fact): &(&str, Fact)) -> (Variant, Variant) {
    (name.to_variant(), json::variant(fact))
}
