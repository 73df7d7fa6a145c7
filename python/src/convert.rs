//! Plain arguments, read so that a bad value raises a `nard.Error` and only a wrong type a `TypeError`.

use std::ops::Deref;

use nard::{Dice, DiceSource, MAX_SAVE_BYTES, MAX_TEXT_BYTES, Reason};
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
    types::{PyBytes, PyDict, PyString, PyTuple},
};

use crate::error::{Raised, Result, refusal};

/// A `str`. Python stores a byte that is not UTF-8 as a lone surrogate. That becomes a replacement character,
/// so the core reports bad text as it would any other.
pub(crate) struct Text(pub String);

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl FromPyObject<'_, '_> for Text {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        Ok(Self(text_of(object, "a str")?))
    }
}

/// The text of a short `str`, or a `TypeError` that says what was `expected`.
pub(crate) fn text_of(object: Borrowed<'_, '_, PyAny>, expected: &str) -> Result<String> {
    text_within(object, expected, MAX_TEXT_BYTES)
}

pub(crate) fn text_within(object: Borrowed<'_, '_, PyAny>, expected: &str, limit: usize) -> Result<String> {
    let text = object.cast::<PyString>().map_err(|_| wrong_type(object, expected))?;
    check_length(object, limit)?;
    Ok(text.to_string_lossy().into_owned())
}

/// Checks the length before the text is copied for the core, since there may be no memory for a copy.
fn check_length(object: Borrowed<'_, '_, PyAny>, limit: usize) -> Result<()> {
    if object.len()? > limit {
        return Err(refusal(Reason::TooLong, format!("the text is longer than the limit of {limit} bytes")));
    }
    Ok(())
}

pub(crate) fn wrong_type(object: Borrowed<'_, '_, PyAny>, expected: &str) -> PyErr {
    match object.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("expected {expected}, not {found}")),
        Err(error) => error,
    }
}

/// A save, as a `str` or the bytes of its file.
pub(crate) struct Save<const LIMIT: usize = MAX_SAVE_BYTES>(pub String);

impl<const LIMIT: usize> FromPyObject<'_, '_> for Save<LIMIT> {
    type Error = Raised;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        let Ok(bytes) = object.cast::<PyBytes>() else {
            return Ok(Self(text_within(object, "a save as str or bytes", LIMIT)?));
        };
        check_length(object, LIMIT)?;
        String::from_utf8(bytes.as_bytes().to_vec()).map(Self).map_err(|error| {
            refusal(Reason::BadSave, format!("a save is UTF-8 text, and this is not: {error}"))
        })
    }
}

/// Reads an integer; one that `T` cannot hold is refused for `reason`, with the `rule` that it breaks.
#[inline]
pub(crate) fn integer<T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr>>(
    object: Borrowed<'_, '_, PyAny>,
    reason: Reason,
    rule: &str,
) -> Result<T> {
    object.extract().map_err(|error: PyErr| {
        if !error.is_instance_of::<PyOverflowError>(object.py()) {
            return error.into();
        }
        let number = object.extract::<i128>().map_or("a number so large".to_owned(), |n| n.to_string());
        refusal(reason, format!("{rule}, not {number}"))
    })
}

/// Declares an integer argument, with the reason and the rule for a value that its type cannot hold.
macro_rules! integer_argument {
    ($(#[$doc:meta])* $name:ident($type:ty), $reason:ident, $rule:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(crate) struct $name(pub $type);

        impl pyo3::FromPyObject<'_, '_> for $name {
            type Error = $crate::error::Raised;

            #[inline]
            fn extract(object: pyo3::Borrowed<'_, '_, pyo3::PyAny>) -> $crate::error::Result<Self> {
                $crate::convert::integer(object, nard::Reason::$reason, $rule).map(Self)
            }
        }
    };
}

pub(crate) use integer_argument;

integer_argument!(Die(i64), BadDie, "a die shows 1 to 6");
integer_argument!(Point(i64), BadArgument, "a point is from 1 to 24, 25 for the bar or 0 for off");
integer_argument!(Seed(u64), BadArgument, "a seed is from 0 to 2**64 - 1");
integer_argument!(Count(u32), BadArgument, "a count is from 0 to 2**32 - 1");

/// Two dice. They come as any pair of integers or as text, and go back as a tuple.
#[derive(Clone, Copy)]
pub(crate) struct Roll(pub Dice);

impl FromPyObject<'_, '_> for Roll {
    type Error = Raised;

    #[inline]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        let pair = |first, second| Ok(Self(Dice::new(Die::extract(first)?.0, Die::extract(second)?.0)?));
        if let Ok(tuple) = object.cast_exact::<PyTuple>()
            && tuple.len() == 2
        {
            return pair(tuple.get_borrowed_item(0)?, tuple.get_borrowed_item(1)?);
        }
        if object.is_instance_of::<PyString>() {
            return Ok(Self(Text::extract(object)?.parse()?));
        }
        // A NumPy array is not a `Sequence`, so look for indexing instead of casting.
        let is_ordered = object.hasattr("__getitem__")? && !object.is_instance_of::<PyDict>();
        let count = object.len().ok().filter(|_| is_ordered);
        match count.ok_or_else(|| wrong_type(object, "two dice, such as (6, 5)"))? {
            2 => pair(object.get_item(0)?.as_borrowed(), object.get_item(1)?.as_borrowed()),
            count => Err(refusal(Reason::BadDie, format!("a roll is two dice, not {count}"))),
        }
    }
}

impl<'py> IntoPyObject<'py> for Roll {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        (self.0.first(), self.0.second()).into_pyobject(py)
    }
}

/// Where dice come from, given the three arguments that can say so.
pub(crate) fn dice_source(seed: Option<Seed>, secret: Option<Text>, supplied: bool) -> Result<DiceSource> {
    Ok(match (seed, secret, supplied) {
        (None, None, false) => DiceSource::random()?,
        (Some(seed), None, false) => DiceSource::Seed(seed.0),
        (None, Some(secret), false) => DiceSource::Secret(secret.parse()?),
        (None, None, true) => DiceSource::Supplied,
        _ => return Err(refusal(Reason::BadArgument, "give only one of seed, secret and supplied_dice")),
    })
}

/// A value as a `repr` shows it: its text in quotes, or `None`.
pub(crate) fn shown(value: Option<impl std::fmt::Display>) -> String {
    value.map_or_else(|| "None".to_owned(), |value| format!("'{value}'"))
}
