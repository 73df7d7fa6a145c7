//! Dictionaries and arrays as JSON, and back. Godot's own JSON would turn every integer into a float.

use godot::prelude::*;
use nard::Result;
use serde::Serialize;
use serde_json::Value;

use crate::arguments::{text, wrong_type};

/// Deeper than any set-up or command goes. It stops a dictionary that holds itself.
const MOST_DEPTH: usize = 8;

pub fn variant(value: &impl Serialize) -> Variant {
    convert(&serde_json::to_value(value).unwrap_or_default())
}

fn convert(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(convert).collect::<VarArray>().to_variant(),
        Value::Object(fields) => {
            let fields = fields.iter().map(|(name, field)| (name.to_variant(), convert(field)));
            fields.collect::<VarDictionary>().to_variant()
        }
    }
}

/// A text as it is, or a dictionary as JSON.
pub fn written(value: &Variant) -> Result<String> {
    match (text(value), value.get_type()) {
        (Some(text), _) => Ok(text),
        (_, VariantType::DICTIONARY) => Ok(read(value, 0)?.to_string()),
        _ => Err(wrong_type("a String or a Dictionary", value)),
    }
}

fn read(value: &Variant, depth: usize) -> Result<Value> {
    let inner = |value| read(&value, depth + 1);
    Ok(match value.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => value.to::<bool>().into(),
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT => value.to::<f64>().into(),
        VariantType::STRING | VariantType::STRING_NAME => value.to_string().into(),
        VariantType::ARRAY if depth < MOST_DEPTH => {
            value.to::<AnyArray>().iter_shared().map(inner).collect::<Result<_>>()?
        }
        VariantType::DICTIONARY if depth < MOST_DEPTH => {
            let field = |(name, field): (Variant, Variant)| Ok((name.to_string(), inner(field)?));
            Value::Object(value.to::<AnyDictionary>().iter_shared().map(field).collect::<Result<_>>()?)
        }
        _ => return Err(wrong_type("a number, a String, or a shallow Array or Dictionary of those", value)),
    })
}
