//! The men point by point, and the fixed board for drawing.

use nard::{Cell, Men, Position};

use crate::{prelude::*, rules::decode_preset};

/// One side's men, in that side's own numbering.
#[repr(C)]
pub struct nard_men {
    /// The number of men on each point, from NARD_OFF to NARD_BAR. A pinned man is counted.
    pub counts: [u8; 26],
    /// Zero.
    pub reserved: [u8; 2],
    /// Bit `p` is set where the man on point `p` is pinned.
    pub pinned: u32,
}

/// What stands on one of the 24 places of the fixed board, which are numbered so:
///
///     13 14 15 16 17 18 | 19 20 21 22 23 24
///     12 11 10  9  8  7 |  6  5  4  3  2  1
#[repr(C)]
pub struct nard_cell {
    /// The number of white men.
    pub white: u8,
    /// The number of black men. Only in Nard can a cell hold both colours.
    pub black: u8,
    /// The side whose man is pinned here, or NARD_SIDE_NONE.
    pub pinned: i8,
    /// Zero.
    pub reserved: u8,
}

impl nard_men {
    fn checked(&self) -> nard::Result<Men> {
        let mut pins = (0..32).filter(|point| self.pinned >> point & 1 != 0);
        pins.try_fold(Men::from_counts(&self.counts)?, Men::with_pinned)
    }
}

impl From<Cell> for nard_cell {
    fn from(cell: Cell) -> Self {
        Self { white: cell.white, black: cell.black, pinned: side_code(cell.pinned) as i8, reserved: 0 }
    }
}

/// Puts two sides on one board. The men not on a point or the bar are off, whatever counts[NARD_OFF] holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_from_men(
    rules: *const nard_rules,
    white: *const nard_men,
    black: *const nard_men,
    to_move: i32,
    position: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let (white, black) = (read(white, "white")?.checked()?, read(black, "black")?.checked()?);
        Out::new(position, "position")?.put(Position::new(
            &read(rules, "rules")?.0,
            white,
            black,
            decode_side(to_move)?,
        )?)
    })
}

/// The men of `side`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_men(
    position: *const nard_position,
    side: i32,
    men: *mut nard_men,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let found = read_position(position)?.men(decode_side(side)?);
        Out::new(men, "men")?.put(nard_men {
            counts: found.counts(),
            reserved: [0; 2],
            pinned: found.pinned(),
        })
    })
}

/// What stands in each of the 24 cells, from cell 1 at index 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_cells(
    position: *const nard_position,
    cells: *mut nard_cell,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(cells, capacity, needed)?.fill(read_position(position)?.cells()))
}

/// A drawing in ASCII, with the points numbered for the side `viewer`. White is O and Black X.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_position_diagram(
    position: *const nard_position,
    viewer: i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?.write(read_position(position)?.diagram(decode_side(viewer)?))
    })
}

/// The cell in which to draw `side`'s `point`, both from 1 to 24.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_preset_cell(
    preset: i32,
    side: i32,
    point: i32,
    cell: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(cell, "cell")?.put(decode_preset(preset)?.cell(decode_side(side)?, point)?))
}

/// `side`'s number for the point drawn in `cell`: the inverse of nard_preset_cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_preset_point(
    preset: i32,
    side: i32,
    cell: i32,
    point: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(point, "point")?.put(decode_preset(preset)?.point(decode_side(side)?, cell)?))
}
