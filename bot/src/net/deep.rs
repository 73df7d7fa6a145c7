//! What a deep net adds to its small net: the integer weights as the file holds them, and the forward pass.
//!
//! One table of weights turns each side's clues into 256 sums, which gate each other in pairs. A second gated layer reads
//! those of both sides, together with the small net's features and hidden layers. After one more layer come eight
//! corrections, which are added to the small net's logits.

use bytemuck::{Pod, Zeroable, cast};
use nard::Position;

use super::clues::{CLUES, Clues};
use super::inference::{Opinion, dense, outputs, rectify};
use super::inputs::{self, FEATURES};
use super::simd::{Job, Simd};
use super::weights::{Dense, GATES, HIDDEN, OUTPUTS, SUMS, VALUE_ONE, WEIGHT_ONE};

/// What stands for 1 in the weights of clues, which have only eight bits, and in their sums.
pub const CLUE_ONE: i32 = 256;
/// The values that the small net hands on: its two hidden layers, and its features.
pub const HANDED: usize = 2 * HIDDEN + FEATURES;
/// The inputs of the second layer, and its units.
pub const JOINED: usize = 2 * GATES + HANDED;
pub const UNITS: usize = 64;
/// Each half of a gated pair is cut off just below this.
pub const LIMIT: i32 = 4;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct DeepWeights {
    /// What each clue adds to a side's sums.
    pub clues: [[i8; SUMS]; CLUES],
    pub gates: Dense<{ JOINED / 2 }, { UNITS / 8 }>,
    pub values: Dense<{ JOINED / 2 }, { UNITS / 8 }>,
    pub hidden: Dense<{ UNITS / 2 }, { HIDDEN / 8 }>,
    pub output: Dense<{ HIDDEN / 2 }, { OUTPUTS / 8 }>,
    pub padding: [u8; 32],
}

/// One side's sums, for the clues that it had last. The next position changes only some of those.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub struct ClueSums {
    sums: [[i16; GATES]; 2],
    clues: Clues,
}

/// The small net's part of the second layer's inputs.
#[inline(always)]
pub fn handed(opinion: &Opinion) -> [i16; HANDED] {
    let mut values = [0; HANDED];
    values[..2 * HIDDEN].copy_from_slice(opinion.hidden.as_flattened().as_flattened());
    for i in 0..FEATURES {
        values[2 * HIDDEN + i] = opinion.features[i] / (inputs::ONE / VALUE_ONE as i16);
    }
    values
}

/// Gives the net's eight outputs, each between 0 and 1.
pub struct DeepForward<'a> {
    pub weights: &'a DeepWeights,
    /// White's and Black's.
    pub sums: &'a mut [ClueSums; 2],
    pub position: &'a Position,
    /// What the small net made of the position.
    pub opinion: &'a Opinion,
}

impl Job for DeepForward<'_> {
    type Output = [f32; OUTPUTS];

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> [f32; OUTPUTS] {
        let Self { weights, sums, position, opinion } = self;
        let mut joined = [0i16; JOINED];
        for (side, clues) in Clues::of(position).iter().enumerate() {
            let sums = &mut sums[side ^ position.to_move().index()];
            sums.update(weights, clues);
            let ([gates, values], most) = (&sums.sums, (LIMIT * CLUE_ONE - 1) as i16);
            for i in 0..GATES {
                let product = i32::from(gates[i].clamp(0, most)) * i32::from(values[i].clamp(-most, most));
                joined[side * GATES + i] = rounded(product, CLUE_ONE * CLUE_ONE / VALUE_ONE) as i16;
            }
        }
        joined[2 * GATES..].copy_from_slice(&handed(opinion));
        let joined: [[i16; 2]; JOINED / 2] = cast(joined);
        let gates: [i32; UNITS] = cast(dense(simd, &weights.gates, &joined));
        let values: [i32; UNITS] = cast(dense(simd, &weights.values, &joined));
        let (mut units, most) = ([0i16; UNITS], LIMIT * VALUE_ONE - 1);
        for i in 0..UNITS {
            let gate = rounded(gates[i], WEIGHT_ONE).clamp(0, most);
            units[i] = rounded(gate * rounded(values[i], WEIGHT_ONE).clamp(-most, most), VALUE_ONE) as i16;
        }
        let hidden = rectify(dense(simd, &weights.hidden, &cast(units)));
        let [mut logits] = dense(simd, &weights.output, &hidden);
        for i in 0..OUTPUTS {
            logits[i] = logits[i].wrapping_add(opinion.logits[i]);
        }
        outputs(logits)
    }
}

impl ClueSums {
    #[inline(always)]
    fn update(&mut self, weights: &DeepWeights, clues: &Clues) {
        let (mut rows, mut count) = ([0u16; CLUES], 0);
        let mut list = |clues: Clues| {
            clues.for_each(|clue| {
                rows[count] = clue as u16;
                count += 1;
            });
            count
        };
        let (lost, changed) = (list(self.clues.without(clues)), list(clues.without(&self.clues)));
        for (half, sums) in self.sums.iter_mut().enumerate() {
            // A copy stays in the registers.
            let mut tile = *sums;
            for &row in &rows[..lost] {
                let row = &weights.clues[usize::from(row)].as_chunks::<GATES>().0[half];
                for i in 0..GATES {
                    tile[i] = tile[i].wrapping_sub(row[i].into());
                }
            }
            for &row in &rows[lost..changed] {
                let row = &weights.clues[usize::from(row)].as_chunks::<GATES>().0[half];
                for i in 0..GATES {
                    tile[i] = tile[i].wrapping_add(row[i].into());
                }
            }
            *sums = tile;
        }
        self.clues = *clues;
    }
}

/// `amount / one`, where `one` is a power of two.
#[inline(always)]
fn rounded(amount: i32, one: i32) -> i32 {
    amount.wrapping_add(one / 2) >> one.ilog2()
}
