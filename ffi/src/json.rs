//! JSON that a program can read without a parser of its own.

use std::sync::Arc;

use serde_json::Value;

use crate::prelude::*;

/// A JSON value, such as a session's view or its events. It never changes, so threads may share it.
///
/// A `path` names a part of it, as in "/line/text" or "/buttons/0", and "" is the whole. One that leads nowhere is refused.
#[derive(Clone)]
pub struct nard_json(Arc<Value>);

impl nard_json {
    pub(crate) fn of(value: &impl serde::Serialize) -> Fallible<Self> {
        let value = serde_json::to_value(value)
            .map_err(|error| nard::Error::new(Reason::System, error.to_string()))?;
        Ok(Self(value.into()))
    }
}

unsafe fn part<'a>(json: *const nard_json, path: *const c_char) -> Fallible<(&'a Value, &'a str)> {
    let (json, path) = (read(json, "json")?, short_text(path, "path")?);
    let found = json.0.pointer(path).map(|part| (part, path));
    found.ok_or_else(|| Failure::bad_argument(format!("the JSON has nothing at {path:.200?}")))
}

/// Copies a value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_json_clone(
    json: *const nard_json,
    copy: *mut *mut nard_json,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(json, "json")?.clone()))
}

/// Releases a value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_json_free(json: *mut nard_json) {
    free(json);
}

/// The text at `path`. A null gives an empty text, and anything else gives its JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_json_text(
    json: *const nard_json,
    path: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let buffer = Buffer::new(buffer, capacity, needed)?;
        match part(json, path)?.0 {
            Value::Null => buffer.write(""),
            Value::String(text) => buffer.write(text),
            other => buffer.write(other),
        }
    })
}

/// The number at `path`. True gives 1, and false gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_json_number(
    json: *const nard_json,
    path: *const c_char,
    number: *mut f64,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (value, path) = part(json, path)?;
        let found = value.as_f64().or(value.as_bool().map(f64::from));
        let found =
            found.ok_or_else(|| Failure::bad_argument(format!("the JSON has no number at {path:.200?}")))?;
        Out::new(number, "number")?.put(found)
    })
}

/// How many items the list at `path` has. A null or false has none, and any other value counts as one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_json_count(
    json: *const nard_json,
    path: *const c_char,
    count: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(count, "count")?.put(match part(json, path)?.0 {
            Value::Array(items) => items.len(),
            Value::Null | Value::Bool(false) => 0,
            _ => 1,
        })
    })
}
