//! The ways in which people number the points, besides each side counting its own from 24 down to 1.

use std::{borrow::Cow, fmt};

use crate::{board::Position, pieces::Side};

const SEPARATORS: [char; 5] = ['/', '-', '>', '→', '\\'];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Numbering {
    /// The side whose numbers both use, if they count on one fixed board.
    board: Option<Side>,
    /// Whether the count runs from 1 up to 24.
    is_rising: bool,
}

impl Numbering {
    pub fn others() -> impl Iterator<Item = Self> {
        let boards = [None, Some(Side::White), Some(Side::Black)].into_iter();
        boards.flat_map(|board| [false, true].map(|is_rising| Self { board, is_rising })).skip(1)
    }

    /// The play with the mover's own numbers. A number that counts men, as in `(2)`, stays.
    pub fn renumber<'a>(self, play: &'a str, position: &Position) -> Cow<'a, str> {
        if self == Self::default() {
            return play.into();
        }
        let (mut own, mut rest) = (String::new(), play);
        while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
            let length = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
            let (before, digits, after) = (&rest[..start], &rest[start..][..length], &rest[start + length..]);
            let is_target = before.trim_end().ends_with(SEPARATORS);
            let is_count = before.ends_with(['(', 'x', 'х', '×', '*']) || after.starts_with(['x', 'х', '×']);
            own += before;
            match digits.parse() {
                Ok(0 | 25) => own += if is_target { "0" } else { "25" },
                Ok(point @ 1..=24) if is_target || !is_count => {
                    own += &self.own_point(point, position).to_string()
                }
                _ => own += digits,
            }
            rest = after;
        }
        (own + rest).into()
    }

    fn own_point(self, written: u8, position: &Position) -> u8 {
        let point = if self.is_rising { 25 - written } else { written };
        let is_enemys = self.board == Some(position.to_move().opponent());
        if is_enemys { position.contact().opposite(point) } else { point }
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = if self.is_rising { "from 1 up to 24" } else { "from 24 down to 1" };
        match self.board {
            Some(side) => write!(f, "on one fixed board, where {side} runs {direction}"),
            None => write!(f, "for each side {direction}"),
        }
    }
}
