//! In a block game a side may not hold six points in a row in certain places.
//!
//! Long Nardy forbids such a row where every enemy man has yet to pass it. Fevga forbids it on the mover's own 24
//! to 19, and has a second rule in `shut_in`.

use super::Movement;
use crate::{
    base::named_enum,
    pieces::{BOARD, Men},
};

named_enum! {
    /// The `block` option of the block games: which rows of six points are forbidden, and when.
    ///
    /// ```
    /// let rules: nard::Rules = "long-nardy block=end-of-turn".parse()?;
    /// assert_eq!(rules.block(), nard::BlockRule::EndOfTurn);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    BlockRule as "block rule" {
        /// A row before every enemy man, after any step, even in passing.
        EveryStep = 0 "every-step",
        /// A row before every enemy man, at the end of the play.
        EndOfTurn = 1 "end-of-turn",
        /// None.
        Off = 2 "off",
        /// At the end of the play, the mover's own 24 to 19, and a row that shuts in an enemy whose men are all on
        /// one point.
        Fevga = 3 "fevga",
    }
}

impl BlockRule {
    /// What a message calls the row that this rule forbids.
    pub(crate) fn forbidden_row(self) -> &'static str {
        match self {
            Self::Fevga => "all six points of its starting quarter, 24 to 19",
            Self::EveryStep | Self::EndOfTurn | Self::Off => {
                "a forbidden block: six points in a row before every enemy man"
            }
        }
    }
}

/// Whether `men` hold a row that `rule` forbids.
pub fn is_held(rule: BlockRule, men: Men, enemy: Men) -> bool {
    BlockZone::new(rule, enemy).is_blocked_by(men.occupied())
}

/// The number of points in a row that no die can pass.
pub const ROW: u8 = 6;

/// The points within which a row of six is forbidden.
///
/// They are in the enemy's numbering, since "in a row" means along his way round the board.
#[derive(Clone, Copy, Debug)]
pub struct BlockZone(u32);

impl BlockZone {
    pub const NONE: Self = Self(0);
    /// The mover's 24 to 19, which are the enemy's 12 to 7.
    const STARTING_QUARTER: Self = Self::row_before(13);

    /// Where `rule` forbids a row against these `enemy` men.
    #[inline(always)]
    pub fn new(rule: BlockRule, enemy: Men) -> Self {
        // A man borne off counts as the foremost, on point 0, which leaves no zone.
        let leader = enemy.foremost();
        match rule {
            BlockRule::EveryStep | BlockRule::EndOfTurn if leader > ROW => Self(((1 << leader) - 1) & BOARD),
            BlockRule::EveryStep | BlockRule::EndOfTurn | BlockRule::Off => Self::NONE,
            BlockRule::Fevga => Self::STARTING_QUARTER,
        }
    }

    /// The six points that an enemy man on his `point` comes to next.
    pub const fn row_before(point: u8) -> Self {
        Self(((1 << ROW) - 1) << (point - ROW))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the mover's `occupied` points hold six in a row within the zone.
    #[inline(always)]
    pub fn is_blocked_by(self, occupied: u32) -> bool {
        let held = Movement::Parallel.opposite_mask(occupied) & self.0;
        // A bit of `pairs` begins two points in a row, and three pairs side by side make six.
        let pairs = held & held >> 1;
        pairs & pairs >> 2 & pairs >> 4 != 0
    }
}

#[test]
fn a_row_runs_along_the_enemys_way() {
    use super::{mask, men};
    let is_forbidden =
        |rule, points: &[u8]| BlockZone::new(rule, men(&[(24, 15)])).is_blocked_by(mask(points));
    assert!(is_forbidden(BlockRule::EveryStep, &[3, 2, 1, 24, 23, 22]));
    assert!(!is_forbidden(BlockRule::EveryStep, &[16, 15, 14, 13, 11, 10]));
    assert!(!is_forbidden(BlockRule::Fevga, &[3, 2, 1, 24, 23, 22]));
    assert!(is_forbidden(BlockRule::Fevga, &[24, 23, 22, 21, 20, 19]));
}
