//! The forward pass, in integers.

use bytemuck::cast;
use nard::{Men, Position};
use wide::i16x8;

use super::weights::{
    Dense, GATES, HIDDEN, OUTPUTS, Row, SUM_LIMIT, Shape, Trunk, VALUE_ONE, WEIGHT_ONE, Weights,
};
use crate::net::inputs::army::{Counts, changed, points};
use crate::net::inputs::phase::phase;
use crate::net::inputs::{self, FEATURES, LAYERS};
use crate::net::simd::{Block, Job, LANES, Simd};

/// The first layer's sums for the position last evaluated. The next position differs by a few men and
/// some features, and only their rows are added and taken away.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Accumulator {
    sums: [Row; Shape::LARGEST.trunks],
    men: [Counts; 2],
    pinned: [u32; 2],
    pub opinion: Opinion,
}

/// What a small net made of a position on the way to its outputs. A deep net goes on from there.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Opinion {
    pub features: [i16; FEATURES],
    pub hidden: [[[i16; 2]; HIDDEN / 2]; 2],
    pub logits: [i32; OUTPUTS],
}

impl Accumulator {
    pub fn new(weights: Weights) -> Self {
        let sums = std::array::from_fn(|trunk| weights.trunks[trunk % weights.trunks.len()].biases);
        Self { sums, men: [[0; 32]; 2], pinned: [0; 2], opinion: bytemuck::Zeroable::zeroed() }
    }
}

/// Gives the net's eight outputs, each between 0 and 1.
pub struct Forward<'a> {
    pub weights: &'a Weights<'a>,
    pub accumulator: &'a mut Accumulator,
    pub position: &'a Position,
}

/// The vectors worked on at once: as many as leave AVX2 some registers to spare.
const TILE: usize = GATES / LANES;
/// The most rows that can be added, or taken away: 15 men a side.
const MOST_ROWS: usize = 32;

impl Job for Forward<'_> {
    type Output = [f32; OUTPUTS];

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> [f32; OUTPUTS] {
        let Self { weights, accumulator, position } = self;
        // Rows to take away, and rows to add.
        let mut rows = [[0u8; MOST_ROWS]; 2];
        let mut lengths = [0; 2];
        let shown = inputs::men_shown(position);
        for (side, men) in shown.into_iter().enumerate() {
            let (before, after) = (&accumulator.men[side], men.padded_counts());
            for place in points(changed(before, &after)) {
                let [old, new] = [before, &after].map(|counts| usize::from(counts[place as usize]));
                let list = usize::from(new > old);
                let first = (side * inputs::PLACES + place as usize) * LAYERS;
                for man in old.min(new)..old.max(new) {
                    rows[list][lengths[list] % MOST_ROWS] = (first + man.min(LAYERS - 1)) as u8;
                    lengths[list] += 1;
                }
            }
            accumulator.men[side] = after;
            for place in points(accumulator.pinned[side] ^ men.pinned()) {
                let pinning = men.pinned() >> place & 1 == 1;
                for (sums, trunk) in accumulator.sums.iter_mut().zip(weights.trunks) {
                    for (sum, block) in sums.iter_mut().zip(&trunk.pins[side][place as usize]) {
                        let (a, b) = (simd.load(sum), simd.load(block));
                        *sum = simd.store(if pinning { simd.add(a, b) } else { simd.sub(a, b) });
                    }
                }
            }
            accumulator.pinned[side] = men.pinned();
        }

        let features = inputs::features(position);
        let change = Change {
            lifted: &rows[0][..lengths[0]],
            placed: &rows[1][..lengths[1]],
            altered: differing(&accumulator.opinion.features, &features),
            features: [&accumulator.opinion.features, &features],
        };
        let head = if weights.tops.len() == 1 {
            0
        } else {
            phase(position.contact(), shown.map(Men::bits)) as usize
        };
        let joints = &weights.joints[head * weights.trunks.len()..];
        let mut joined = [0i32; HIDDEN];
        for ((sums, trunk), joint) in accumulator.sums.iter_mut().zip(weights.trunks).zip(joints) {
            let gated = change.apply(simd, trunk, sums);
            let part: [i32; HIDDEN] = cast(dense(simd, joint, &cast::<[Block; TILE], _>(gated)));
            for i in 0..HIDDEN {
                joined[i] = joined[i].wrapping_add(part[i]);
            }
        }

        let (top, first) = (&weights.tops[head], rectify(cast(joined)));
        let second = rectify(dense(simd, &top.hidden, &first));
        let [logits] = dense(simd, &top.output, &second);
        accumulator.opinion = Opinion { features, hidden: [first, second], logits };
        outputs(logits)
    }
}

#[inline(always)]
pub fn outputs(logits: [i32; OUTPUTS]) -> [f32; OUTPUTS] {
    let mut outputs = [0.0; OUTPUTS];
    for i in 0..OUTPUTS {
        outputs[i] = sigmoid(logits[i] as f32 / (VALUE_ONE * WEIGHT_ONE) as f32);
    }
    outputs
}

/// How the inputs differ from those of the position last evaluated.
struct Change<'a> {
    /// The rows of the men who are gone, and of those who are new.
    lifted: &'a [u8],
    placed: &'a [u8],
    /// A mask of the features that differ.
    altered: u64,
    /// The features before and after.
    features: [&'a [i16; FEATURES]; 2],
}

impl Change<'_> {
    /// Brings a trunk's sums up to date, and gives its gated values.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, trunk: &Trunk, sums: &mut Row) -> [Block; TILE] {
        let table = trunk.men.as_flattened().as_flattened();
        let mut halves = [[simd.splat(0); TILE]; 2];
        for (half, out) in halves.iter_mut().enumerate() {
            let first = half * TILE;
            let mut tile = [simd.splat(0); TILE];
            for i in 0..TILE {
                tile[i] = simd.load(&sums[first + i]);
            }
            for &row in self.lifted {
                let row = &table[usize::from(row)];
                for i in 0..TILE {
                    tile[i] = simd.sub(tile[i], simd.load(&row[first + i]));
                }
            }
            for &row in self.placed {
                let row = &table[usize::from(row)];
                for i in 0..TILE {
                    tile[i] = simd.add(tile[i], simd.load(&row[first + i]));
                }
            }
            // The old product is taken away whole, since that of the difference would round otherwise.
            let mut left = self.altered;
            while left != 0 {
                let index = (left.trailing_zeros() as usize).min(FEATURES - 1);
                left &= left - 1;
                let (old, new) = (simd.splat(self.features[0][index]), simd.splat(self.features[1][index]));
                for i in 0..TILE {
                    let weight = simd.load(&trunk.features[index][first + i]);
                    tile[i] = simd.add(tile[i], simd.sub(simd.scale(weight, new), simd.scale(weight, old)));
                }
            }
            for i in 0..TILE {
                sums[first + i] = simd.store(tile[i]);
            }
            *out = tile;
        }
        let mut gated = [[0; LANES]; TILE];
        for i in 0..TILE {
            let gate = simd.times_eight(simd.clamp(halves[0][i], 0, SUM_LIMIT));
            let value = simd.times_eight(simd.clamp(halves[1][i], -SUM_LIMIT, SUM_LIMIT));
            gated[i] = simd.store(simd.scale(gate, value));
        }
        gated
    }
}

/// A mask of the features that differ.
#[inline(always)]
fn differing(before: &[i16; FEATURES], after: &[i16; FEATURES]) -> u64 {
    let [before, after]: [[i16x8; FEATURES / 8]; 2] = cast([*before, *after]);
    let mut mask = 0;
    for i in 0..FEATURES / 8 {
        mask |= u64::from(!before[i].simd_eq(after[i]).to_bitmask() as u8) << (8 * i);
    }
    mask
}

#[inline(always)]
pub fn dense<S: Simd, const PAIRS: usize, const GROUPS: usize>(
    simd: S,
    layer: &Dense<PAIRS, GROUPS>,
    inputs: &[[i16; 2]; PAIRS],
) -> [[i32; 8]; GROUPS] {
    let mut sums = [simd.load_sums(&[0; 8]); GROUPS];
    for group in 0..GROUPS {
        sums[group] = simd.load_sums(&layer.biases[group]);
    }
    for (weights, &pair) in layer.weights.iter().zip(inputs) {
        let pair = simd.splat_pair(pair);
        for group in 0..GROUPS {
            sums[group] = simd.add_products(sums[group], simd.load(&weights[group]), pair);
        }
    }
    let mut outputs = [[0; 8]; GROUPS];
    for group in 0..GROUPS {
        outputs[group] = simd.store_sums(sums[group]);
    }
    outputs
}

#[inline(always)]
pub fn rectify(sums: [[i32; 8]; HIDDEN / 8]) -> [[i16; 2]; HIDDEN / 2] {
    let sums: [i32; HIDDEN] = cast(sums);
    let mut values = [0i16; HIDDEN];
    for i in 0..HIDDEN {
        let rounded = sums[i].wrapping_add(WEIGHT_ONE / 2) >> WEIGHT_ONE.ilog2();
        values[i] = rounded.clamp(0, i16::MAX.into()) as i16;
    }
    cast(values)
}

/// The logistic function by arithmetic alone: unlike `exp`, that rounds alike on every machine.
#[inline(always)]
pub fn sigmoid(logit: f32) -> f32 {
    // Adding this leaves a float's nearest integer in its lowest bits.
    const ROUND: f32 = 12_582_912.0;
    let power = (-logit * std::f32::consts::LOG2_E).clamp(-60.0, 60.0);
    let whole = power + ROUND;
    let x = (power - (whole - ROUND)) * std::f32::consts::LN_2;
    let series = 1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0))));
    1.0 / (1.0 + series * f32::from_bits(whole.to_bits().wrapping_add(127) << 23))
}
