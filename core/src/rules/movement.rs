//! Each side numbers the points along its own way round the board, from 24 down to 1.

use crate::pieces::BOARD;

/// Which way the two sides run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// Towards each other: my 24 is your 1.
    Contrary,
    /// The same way, half a board apart: my 24 is your 12.
    Parallel,
}

impl Movement {
    /// The other side's number for a point from 1 to 24. Anything else comes back as it is.
    #[inline]
    pub const fn opposite(self, point: u8) -> u8 {
        match (self, point) {
            (_, 0 | 25..) => point,
            (Self::Contrary, _) => 25 - point,
            (Self::Parallel, 13..) => point - 12,
            (Self::Parallel, _) => point + 12,
        }
    }

    /// The same for a whole mask of points.
    #[inline(always)]
    pub const fn opposite_mask(self, points: u32) -> u32 {
        let points = points & BOARD;
        match self {
            // Reversing moves bit `p` to `31 - p`, which is six places above `25 - p`.
            Self::Contrary => points.reverse_bits() >> 6,
            // The two halves of the board change places.
            Self::Parallel => (points << 12 | points >> 12) & BOARD,
        }
    }
}

#[test]
fn a_mask_is_renumbered_as_its_points_are() {
    for movement in [Movement::Contrary, Movement::Parallel] {
        for point in 1..=24 {
            assert_eq!(movement.opposite_mask(1 << point), 1 << movement.opposite(point));
        }
    }
}
