//! One fixed board for drawing, and each side's numbering on it.
//!
//! ```text
//! 13 14 15 16 17 18 | 19 20 21 22 23 24
//! 12 11 10  9  8  7 |  6  5  4  3  2  1
//! ```

use crate::{
    base::{Result, refuse},
    board::Position,
    pieces::Side,
    presets::Preset,
};

/// What stands on one of the 24 places of the fixed board.
///
/// Cells are numbered as White, sitting at the bottom, sees them: 1 at the bottom right, 12 at the bottom left,
/// 13 at the top left and 24 at the top right.
///
/// ```
/// let rules = nard::Rules::new(nard::Preset::LongNardy);
/// let head = rules.preset().cell(nard::Side::White, 24)?;
/// assert_eq!(rules.start().cells()[usize::from(head) - 1].white, 15);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// The number of white men.
    pub white: u8,
    /// The number of black men. Only in a pin game can a cell hold both colours.
    pub black: u8,
    /// The side whose man is pinned here. He is drawn against the rail, with his captors inside him.
    pub pinned: Option<Side>,
}

impl Preset {
    /// The [cell](Cell) in which to draw `side`'s `point`, both from 1 to 24.
    pub fn cell(self, side: Side, point: impl Into<i64>) -> Result<u8> {
        Ok(self.mirrored(self.for_white(side, on_board("point", point.into())?)))
    }

    /// `side`'s number for the point drawn in `cell`: the inverse of [`cell`](Self::cell).
    pub fn point(self, side: Side, cell: impl Into<i64>) -> Result<u8> {
        Ok(self.point_in(side, on_board("cell", cell.into())?))
    }

    pub(crate) fn point_in(self, side: Side, cell: u8) -> u8 {
        self.for_white(side, self.mirrored(cell))
    }

    fn for_white(self, side: Side, point: u8) -> u8 {
        if side == Side::White { point } else { self.contact().opposite(point) }
    }

    fn mirrored(self, cell: u8) -> u8 {
        match cell {
            _ if !self.is_clockwise() => cell,
            ..=12 => 13 - cell,
            _ => 37 - cell,
        }
    }
}

fn on_board(noun: &str, number: i64) -> Result<u8> {
    if !(1..=24).contains(&number) {
        refuse!(BadArgument, "a {noun} of the board is from 1 to 24, not {number}");
    }
    Ok(number as u8)
}

impl Position {
    /// What stands in each [cell](Cell), from cell 1 at index 0.
    pub fn cells(&self) -> [Cell; 24] {
        std::array::from_fn(|index| {
            let point = |side| self.preset().point_in(side, index as u8 + 1);
            let count = |side| self.men(side).count(point(side));
            let pinned = Side::ALL.iter().copied().find(|&side| self.men(side).is_pinned(point(side)));
            Cell { white: count(Side::White), black: count(Side::Black), pinned }
        })
    }
}
