//! One side's men, packed so that a step is one addition.

use std::fmt;

use wide::{i8x16, u8x16};

/// The number of men that each side starts with, except where the `start` of a hit game gives it fewer.
pub const MEN: u8 = 15;
/// The point number that stands for borne off.
pub const OFF: u8 = 0;
/// The point number that stands for the bar.
pub const BAR: u8 = 25;

/// Bits 1 to 24.
pub(crate) const BOARD: u32 = 0x01ff_fffe;

/// One side's men, in that side's own numbering, from [`OFF`] to [`BAR`].
///
/// ```
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let men = start.mover();
/// assert_eq!((men.count(6), men.off(), men.pips()), (5, 0, 167));
/// ```
// Nibble `p` counts the men on `p`. Above the 26 nibbles, bit `PIN_SHIFT + p` marks a pinned man.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Men(pub(crate) u128);

const PIN_SHIFT: u32 = 103;
const COUNTS: u128 = (1 << 104) - 1;

impl Men {
    pub(crate) const ALL_OFF: Self = Self(MEN as u128);

    /// One man on `point`.
    pub(crate) const fn unit(point: u8) -> u128 {
        1 << (4 * point)
    }

    /// The mark of a pinned man on `point`.
    pub(crate) const fn pin(point: u8) -> u128 {
        1 << (PIN_SHIFT + point as u32)
    }

    /// From `(point, count)` items that add up to no more than 15; the rest are off.
    pub(crate) const fn from_items(mut items: &[(u8, u8)]) -> Self {
        let mut bits = Self::ALL_OFF.0;
        while let [(point, count), rest @ ..] = items {
            bits += (Self::unit(*point) - 1) * *count as u128;
            items = rest;
        }
        Self(bits)
    }

    /// A side that has only the men of these items, and so has borne off none.
    pub(crate) const fn starting(items: &[(u8, u8)]) -> Self {
        Self::from_items(items).with_off(0)
    }

    /// The same men on the board, and `count` borne off.
    pub(crate) const fn with_off(self, count: u8) -> Self {
        Self(self.0 & !15 | count as u128)
    }

    /// The same men on the board, with `count` more borne off. They must not come to over 15. For our own crates.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn with_more_off(self, count: u8) -> Self {
        Self(self.0 + count as u128)
    }

    /// The number of men on `point`; none past the bar.
    #[inline]
    pub const fn count(self, point: u8) -> u8 {
        if point > BAR { 0 } else { (self.0 >> (4 * point)) as u8 & 15 }
    }

    /// The number of men on every point.
    #[inline]
    pub fn counts(self) -> [u8; 26] {
        let counts = self.padded_counts();
        std::array::from_fn(|point| counts[point])
    }

    /// The number of men borne off.
    #[inline]
    pub const fn off(self) -> u8 {
        self.count(OFF)
    }

    /// Whether no man is left on the board or the bar.
    #[inline]
    pub(crate) const fn is_all_off(self) -> bool {
        self.0 < Self::unit(1)
    }

    /// The point of the man who is nearest to being borne off, or [`OFF`] once one has been.
    #[inline(always)]
    pub(crate) const fn foremost(self) -> u8 {
        (self.0.trailing_zeros() / 4) as u8
    }

    /// The number of men on the bar.
    #[inline]
    pub const fn bar(self) -> u8 {
        self.count(BAR)
    }

    /// A mask with bit `p` set where `p`, from 1 to the bar, holds a man.
    #[inline]
    pub fn occupied(self) -> u32 {
        self.over(0)
    }

    /// A mask with bit `p` set where the man on `p` is pinned.
    #[inline]
    pub const fn pinned(self) -> u32 {
        (self.0 >> PIN_SHIFT) as u32 & BOARD
    }

    /// Whether the man on `point` is pinned.
    #[inline]
    pub const fn is_pinned(self, point: u8) -> bool {
        point < BAR && self.pinned() >> point & 1 == 1
    }

    /// The pip count: the sum of the points that the men stand on.
    #[inline]
    pub fn pips(self) -> u32 {
        self.counts().iter().zip(0..).map(|(&count, point)| u32::from(count) * point).sum()
    }

    /// The counts as one number, four bits a point from [`OFF`] upwards. For our own crates.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u128 {
        self.0 & COUNTS
    }

    /// The number of men, those borne off included.
    #[inline]
    pub(crate) const fn total(self) -> u8 {
        // Multiplying by a 1 in every nibble adds them all into the top one, and 15 men never carry.
        let folded = (self.bits() as u64).wrapping_add((self.bits() >> 64) as u64);
        (folded.wrapping_mul(u64::MAX / 15) >> 60) as u8
    }

    /// As [`total`](Self::total), for bytes from outside, whose counts may add up to more than 15.
    #[inline]
    pub(crate) fn sum_of_counts(self) -> u64 {
        let [low, high]: [u8x16; 2] = bytemuck::cast(self.padded_counts());
        // Each byte is 30 at most, so eight of them add up without a carry.
        let sum = |bytes: u64| bytes.wrapping_mul(u64::MAX / 255) >> 56;
        let [first, second]: [u64; 2] = bytemuck::cast(low + high);
        sum(first) + sum(second)
    }

    /// The number of men on every point, and zeros after the bar. For our own crates.
    #[doc(hidden)]
    #[inline(always)]
    pub fn padded_counts(self) -> [u8; 32] {
        let counts_only = Self::from_bytes(self.bytes() & Self(COUNTS).bytes());
        bytemuck::cast(counts_only.spread())
    }

    /// A mask of the points, from 1 to the bar, that hold more than `count` men. For our own crates.
    #[doc(hidden)]
    #[inline(always)]
    pub fn over(self, count: i8) -> u32 {
        let [low, high] =
            self.spread().map(|counts| counts.cast_signed().simd_gt(i8x16::splat(count)).to_bitmask());
        (low | high << 16) & (BOARD | 1 << BAR)
    }

    #[inline(always)]
    pub(crate) fn bytes(self) -> u8x16 {
        u8x16::from_array(self.0.to_le_bytes())
    }

    #[inline(always)]
    pub(crate) fn from_bytes(bytes: u8x16) -> Self {
        Self(u128::from_le_bytes(bytes.to_array()))
    }

    /// Each nibble in a byte of its own.
    #[inline(always)]
    fn spread(self) -> [u8x16; 2] {
        let (even, odd) = (self.bytes() & u8x16::splat(15), self.bytes() >> 4u32);
        [even.interleave_low(odd), even.interleave_high(odd)]
    }
}

impl fmt::Debug for Men {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Men({self})")
    }
}

/// The points of a mask, highest first.
#[inline(always)]
pub(crate) fn descending(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let point = mask.checked_ilog2()?;
        mask ^= 1 << point;
        Some(point as u8)
    })
}

/// The points of a mask, lowest first: the faster order.
#[inline(always)]
pub(crate) fn ascending(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let point = std::num::NonZeroU32::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(point as u8)
    })
}
