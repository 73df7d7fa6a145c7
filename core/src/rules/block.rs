//! Long Nardy's rule against shutting in every enemy man.

use crate::{
    pieces::{BOARD, Men},
    rules::{BlockRule, Contact},
};

/// The points that every enemy man has yet to pass, in the enemy's numbering; empty if no block is forbidden.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BlockZone(u32);

impl BlockZone {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn before(enemy: Men, rule: BlockRule) -> Self {
        // A man borne off is on nibble 0, which leaves no zone.
        let leader = enemy.0.trailing_zeros() / 4;
        if rule == BlockRule::Off || leader <= 6 { Self::NONE } else { Self(((1 << leader) - 1) & BOARD) }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether these points of the mover's hold six in a row within the zone.
    #[inline(always)]
    pub fn is_blocked_by(self, occupied: u32) -> bool {
        let held = Contact::Block.opposite_mask(occupied) & self.0;
        let twos = held & held >> 1;
        twos & twos >> 2 & twos >> 4 != 0
    }
}
