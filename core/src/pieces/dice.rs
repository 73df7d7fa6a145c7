//! A throw of two dice.

use std::{fmt, str::FromStr};

use crate::base::{Error, Result, refuse, text};

/// Two dice, in the order thrown. Reads `65`, `6-5`, `6,5` or `6 5`, and is written `65`.
///
/// ```
/// let dice: nard::Dice = "36".parse()?;
/// assert_eq!((dice.high(), dice.low(), dice.is_double()), (6, 3, false));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice(u8, u8);

impl Dice {
    /// The 21 distinct rolls, higher die first. A double comes once in 36 throws, the others twice.
    pub const ALL: [Self; 21] = {
        let mut all = [Self(1, 1); 21];
        let mut index = 1;
        while index < all.len() {
            let Self(high, low) = all[index - 1];
            all[index] = if low < high { Self(high, low + 1) } else { Self(high + 1, 1) };
            index += 1;
        }
        all
    };

    /// Checks that both dice are from 1 to 6. Takes any integer, so that none is cut short on its way in.
    #[inline]
    pub fn new(first: impl Into<i64>, second: impl Into<i64>) -> Result<Self> {
        Ok(Self(check_die(first.into())?, check_die(second.into())?))
    }

    /// The first die: White's, in an opening throw.
    #[inline]
    pub const fn first(self) -> u8 {
        self.0
    }

    /// The second die: Black's, in an opening throw.
    #[inline]
    pub const fn second(self) -> u8 {
        self.1
    }

    /// The higher die.
    #[inline]
    pub fn high(self) -> u8 {
        self.0.max(self.1)
    }

    /// The lower die.
    #[inline]
    pub fn low(self) -> u8 {
        self.0.min(self.1)
    }

    /// Whether both dice show the same number.
    #[inline]
    pub const fn is_double(self) -> bool {
        self.0 == self.1
    }
}

#[inline]
pub(crate) fn check_die(die: i64) -> Result<u8> {
    if !(1..=6).contains(&die) {
        refuse!(BadDie, "a die shows 1 to 6, not {die}");
    }
    Ok(die as u8)
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, self.1)
    }
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let tidied = text::tidy("the dice text", source, &['-', ',', ':'])?;
        match *tidied.as_bytes() {
            [first @ b'0'..=b'9', second @ b'0'..=b'9']
            | [first @ b'0'..=b'9', b'-' | b',' | b':' | b' ', second @ b'0'..=b'9'] => {
                Self::new(first - b'0', second - b'0')
            }
            _ => refuse!(BadDie, "{} is not two dice from 1 to 6, such as 65 or 6-5", text::quoted(source)),
        }
    }
}
