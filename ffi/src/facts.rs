//! An error's facts. `nard_error` can never grow, so they ride in the unused end of its message.
//!
//! After the message's NUL, each fact is `name=text` or `name#number`, and ends with a NUL of its own.

use nard::{Error, Fact};

use crate::{pointer::inline_text, prelude::*};

/// The message and, if there is room for them all, the facts.
pub(crate) fn pack<const N: usize>(error: &Error) -> [c_char; N] {
    let mut packed = error.message().to_owned();
    for (name, fact) in error.facts() {
        let sign = if matches!(fact, Fact::Number(_)) { '#' } else { '=' };
        packed += &format!("\0{name}{sign}{fact}");
    }
    inline_text(if packed.len() < N { &packed } else { error.message() })
}

/// The error that `pack` was given, and its facts.
pub(crate) fn unpack(error: &nard_error) -> Fallible<(Error, Vec<(String, Fact)>)> {
    let bytes = error.message.map(|byte| byte.to_ne_bytes()[0]);
    let mut parts = bytes.split(|&byte| byte == 0).map(String::from_utf8_lossy);
    let message = parts.next().unwrap_or_default();
    let facts = parts.map_while(|part| match part.split_once('=') {
        Some((name, text)) => Some((name.to_owned(), text.to_owned().into())),
        None => part
            .split_once('#')
            .and_then(|(name, number)| Some((name.to_owned(), Fact::Number(number.parse().ok()?)))),
    });
    Ok((Error::new(decode(error.reason, Reason::from_code, "reason")?, message), facts.collect()))
}

/// One thing that a refusal is about, as text; empty if it has no fact of that name.
///
/// A refused step has the "side", the man's "point", his "target" and any "die". A call out of turn has the "side" to
/// act and the "phase". A cube or a resignation that is too large has the "limit". Copy a nard_error whole to keep
/// its facts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_error_fact(
    refusal: *const nard_error,
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (name, (_, facts)) = (short_text(name, "name")?, unpack(read(refusal, "refusal")?)?);
        let fact = facts.iter().find(|(known, _)| known == name);
        Buffer::new(buffer, capacity, needed)?
            .write(fact.map(|(_, fact)| fact.to_string()).unwrap_or_default())
    })
}
