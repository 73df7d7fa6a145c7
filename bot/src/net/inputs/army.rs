//! One side's men as bit masks, and the arithmetic on them that every game's features share.

use nard::Men;
use wide::u8x16;

/// Bits 1 to 24.
pub const POINTS: u32 = 0x01ff_fffe;
pub const BAR: u32 = 1 << 25;

/// Bit `p` of each mask is the side's own point `p`. Men borne off are in none of them.
#[derive(Clone, Copy)]
pub struct Army {
    pub men: Men,
    pub one: u32,
    /// The points with two men or more.
    pub two: u32,
    pub three: u32,
    /// The point of the rearmost man.
    pub rear: u32,
    pub pips: u32,
}

impl Army {
    #[inline(always)]
    pub fn new(men: Men) -> Self {
        let one = men.occupied();
        Self { men, one, two: men.over(1), three: men.over(2), rear: highest(one), pips: pips(men.bits()) }
    }

    #[inline(always)]
    pub fn count(&self, point: u32) -> u32 {
        count(self.men.bits(), point)
    }

    /// The pips that bring every man behind `point` up to it.
    #[inline(always)]
    pub fn pips_to(&self, point: u32) -> u32 {
        pips(self.men.bits() >> (4 * point))
    }

    /// The men on `point` or behind it.
    #[inline(always)]
    pub fn men_from(&self, point: u32) -> u32 {
        let bits = self.men.bits() >> (4 * point);
        // Multiplying by a 1 in every nibble adds them all into the top one, and 15 men never carry.
        ((bits as u64 + (bits >> 64) as u64).wrapping_mul(0x1111_1111_1111_1111) >> 60) as u32
    }
}

#[inline(always)]
pub fn count(bits: u128, point: u32) -> u32 {
    (bits >> (4 * point)) as u32 & 15
}

/// The points from 1 up to, but not including, `point`.
#[inline(always)]
pub fn below(point: u32) -> u32 {
    ((1 << point) - 1) & POINTS
}

/// The highest point of a mask, or 0.
#[inline(always)]
pub fn highest(mask: u32) -> u32 {
    (mask | 1).ilog2()
}

/// The points of a mask, lowest first.
#[inline(always)]
pub fn points(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let point = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        point
    })
}

/// The number of men on each place, padded to whole vectors.
pub type Counts = [u8; 32];

/// The places at which two sets of men differ.
#[inline(always)]
pub fn changed(before: &Counts, after: &Counts) -> u32 {
    let [before, after]: [[u8x16; 2]; 2] = bytemuck::cast([*before, *after]);
    !(before[0].simd_eq(after[0]).to_bitmask() | (before[1].simd_eq(after[1]).to_bitmask() << 16))
}

/// The pip count of packed men. Each multiplication adds up eight bytes, with a weight for each.
#[inline(always)]
pub fn pips(bits: u128) -> u32 {
    const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let sum = |bytes: u64, weights: u64| (bytes.wrapping_mul(weights) >> 56) as u32;
    let (low, high) = (bits as u64, (bits >> 64) as u64);
    // Points 16 and up are folded onto points 0 and up, and their 16 extra pips are added at the end.
    let both = low + high;
    let odd = (both >> 4) & NIBBLES;
    2 * sum((both & NIBBLES) + odd, 0x0001_0203_0405_0607)
        + sum(odd, 0x0101_0101_0101_0101)
        + 16 * (high.wrapping_mul(0x1111_1111_1111_1111) >> 60) as u32
}

/// The length of the longest run of points, and its lowest point (of the lowest such run).
#[inline(always)]
pub fn longest_run(mask: u32) -> (u32, u32) {
    let (mut length, mut starts, mut longer) = (0, mask, mask);
    for _ in 0..7 {
        starts = if longer == 0 { starts } else { longer };
        length += u32::from(longer != 0);
        longer &= longer >> 1;
    }
    (length, starts.trailing_zeros() % 32)
}

/// How many of the 36 rolls a man on `point` cannot play by himself.
#[inline(always)]
pub fn blocked_rolls(closed: u32, point: u32) -> u32 {
    BLOCKED_ROLLS[((u64::from(closed) << 12) >> point) as usize & 0xfff].into()
}

/// Indexed by the twelve points ahead: bit `12 - d` is set if the point `d` pips on is closed.
static BLOCKED_ROLLS: [u8; 4096] = {
    let mut table = [0; 4096];
    let mut case = 0;
    while case < 4096 * 36 {
        let (closed, first, second) = (case / 36, case % 6 + 1, case / 6 % 6 + 1);
        let both = (closed >> (12 - first)) & (closed >> (12 - second));
        table[closed] += ((both | (closed >> (12 - first - second))) & 1) as u8;
        case += 1;
    }
    table
};
