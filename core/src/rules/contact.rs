//! The three kinds of game, and the traits that set them apart.
//!
//! Code that depends on the kind of game asks for the trait that it needs, and not for the kind.

use super::Movement;
use crate::base::named_enum;

named_enum! {
    /// What happens where the two sides meet. It comes with the preset, and is not an option.
    ///
    /// ```
    /// assert_eq!(nard::Rules::new(nard::Preset::Plakoto).contact(), nard::Contact::Pin);
    /// ```
    #[non_exhaustive]
    Contact as "contact" {
        /// Contrary movement; a single man can be hit and sent to the bar.
        Hit = 0 "hit",
        /// Contrary movement; a single man can be pinned.
        Pin = 1 "pin",
        /// Parallel movement; any man closes his point.
        Block = 2 "block",
    }
}

/// What can be done to a single enemy man.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// He is sent to the bar.
    Hit,
    /// He is held where he stands.
    Pin,
    /// Nothing: he closes his point.
    Never,
}

struct Traits {
    movement: Movement,
    capture: Capture,
    /// Whether the rules of the head and of blocks can apply.
    has_head: bool,
}

impl Contact {
    #[inline(always)]
    const fn traits(self) -> Traits {
        match self {
            Self::Hit => Traits { movement: Movement::Contrary, capture: Capture::Hit, has_head: false },
            Self::Pin => Traits { movement: Movement::Contrary, capture: Capture::Pin, has_head: false },
            Self::Block => Traits { movement: Movement::Parallel, capture: Capture::Never, has_head: true },
        }
    }

    /// The other side's number for a point from 1 to 24. Anything else comes back as it is.
    #[inline]
    pub const fn opposite(self, point: u8) -> u8 {
        self.movement().opposite(point)
    }
}

/// For our own crates.
#[doc(hidden)]
impl Contact {
    #[inline(always)]
    pub const fn movement(self) -> Movement {
        self.traits().movement
    }

    #[inline(always)]
    pub const fn capture(self) -> Capture {
        self.traits().capture
    }

    #[inline(always)]
    pub const fn has_bar(self) -> bool {
        matches!(self.capture(), Capture::Hit)
    }

    #[inline(always)]
    pub const fn has_pins(self) -> bool {
        matches!(self.capture(), Capture::Pin)
    }

    #[inline(always)]
    pub const fn has_head(self) -> bool {
        self.traits().has_head
    }

    /// A mask of board points, in the other side's numbering.
    #[inline(always)]
    pub const fn opposite_mask(self, points: u32) -> u32 {
        self.movement().opposite_mask(points)
    }
}
