//! What a side could do with each roll in the games where men are hit or pinned.

use nard::internal::HOME;

use super::army::{BAR, POINTS};

/// The 21 rolls, padded to three vectors, so that the loop over them compiles to SIMD.
const HIGH: [u32; 24] = [1, 2, 3, 4, 5, 6, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 2, 2, 2];
const LOW: [u32; 24] = [1, 2, 3, 4, 5, 6, 1, 1, 2, 1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5, 1, 1, 1];
const WAYS: [u32; 24] = [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0, 0];

/// Points 3 to 9, which are the ones worth making.
const ZONE: u32 = 0b11_1111_1000;

/// Masks in the attacker's numbering.
pub struct Attack {
    /// The points with a man who can move.
    pub men: u32,
    pub two: u32,
    pub three: u32,
    pub on_bar: u32,
    pub closed: u32,
    /// The enemy's single men.
    pub targets: u32,
    pub four_steps: bool,
}

/// Each figure counts rolls out of 36, or sums points over them.
pub struct Threats {
    pub shots: u32,
    pub double_shots: u32,
    /// Rolls that land two men on a target.
    pub pointing: u32,
    /// Rolls that make a new point in the zone.
    pub making: u32,
    /// Rolls that cover a single man at home.
    pub covering: u32,
    /// Rolls of which a die cannot be played.
    pub stuck: u32,
    /// The sum of the highest target that each roll reaches.
    pub highest: u32,
    /// The sum of 25 less the lowest.
    pub lowest: u32,
}

#[inline(always)]
fn all_if(condition: bool) -> u32 {
    u32::from(condition).wrapping_neg()
}

/// The highest set bit, or 0, read from a float's exponent because SIMD cannot count zeros.
#[inline(always)]
fn top(mask: u32) -> u32 {
    (((mask | 1) as i32 as f32).to_bits() >> 23) - 127
}

impl Attack {
    #[inline(always)]
    pub fn threats(&self) -> Threats {
        let open = !self.closed & POINTS;
        let board = self.men & POINTS;
        let origins = if self.on_bar > 0 { BAR } else { board };
        let both_dice_free = all_if(self.on_bar < 2);
        let third_step_free = all_if(self.four_steps && self.on_bar < 3);
        let builders = board & !(self.two & !self.three & (ZONE | HOME)) & all_if(self.on_bar == 0);
        let home_blots = board & !self.two & HOME;
        // Each sum holds several small counts side by side.
        let (mut counts, mut sums) = (0u32, 0u32);
        for roll in 0..24 {
            let (high, low) = (HIGH[roll] & 7, LOW[roll] & 7);
            let double = all_if(high == low);
            let (by_high, by_low) = ((origins >> high) & open, (origins >> low) & open);
            let after_high = (by_high | board) & all_if(by_high != 0);
            let after_low = (by_low | board) & all_if(by_low != 0);
            let second = ((after_high >> low) | (after_low >> high)) & open & both_dice_free;
            let third = ((second | after_high) >> high) & open & double & third_step_free;
            let reach = by_high | by_low | second | third | ((third >> high) & open);
            let hits = reach & self.targets;
            let pairs = (builders >> high) & (builders >> low) & !double;
            let pairs = (pairs | ((self.two >> high) & double & both_dice_free)) & open;
            let rest = hits & hits.wrapping_sub(1);
            let flags = u32::from(hits != 0)
                | (u32::from(rest != 0) << 6)
                | (u32::from(pairs & self.targets != 0) << 12)
                | (u32::from(pairs & !self.two & ZONE != 0) << 18)
                | (u32::from(reach & home_blots != 0) << 24);
            let lowest = 25u32.wrapping_sub(top(hits ^ rest)) & all_if(hits != 0);
            let amounts = top(hits) | (lowest << 10) | (u32::from(second == 0) << 20);
            counts = counts.wrapping_add(flags.wrapping_mul(WAYS[roll]));
            sums = sums.wrapping_add(amounts.wrapping_mul(WAYS[roll]));
        }
        Threats {
            shots: counts & 63,
            double_shots: (counts >> 6) & 63,
            pointing: (counts >> 12) & 63,
            making: (counts >> 18) & 63,
            covering: counts >> 24,
            highest: sums & 1023,
            lowest: (sums >> 10) & 1023,
            stuck: sums >> 20,
        }
    }
}
