//! The values that an error keeps, and that a line of words is filled with.

use std::{borrow::Cow, fmt};

/// A number or a text that a sentence is about. A number chooses a plural form, and a text is never interpreted.
///
/// ```
/// use nard::{Dice, Fact, Rules, Turn};
///
/// let error = Turn::new(&Rules::default().start(), Dice::new(6, 5)?)?.step(13, 6).unwrap_err();
/// assert_eq!(error.fact("point"), Some(&Fact::Number(13)));
/// assert_eq!(error.fact("side"), Some(&"white".into()));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(untagged)]
pub enum Fact {
    /// A point, a die or a count.
    Number(i64),
    /// A player's name, or the stable name of a value such as a side.
    Text(Cow<'static, str>),
}

macro_rules! from_integers {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Fact {
            fn from(number: $integer) -> Self {
                Self::Number(number.into())
            }
        }
    )+};
}

from_integers!(u8, u32, i32, i64);

impl From<usize> for Fact {
    fn from(count: usize) -> Self {
        Self::Number(count.try_into().unwrap_or(i64::MAX))
    }
}

impl From<&'static str> for Fact {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Fact {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
