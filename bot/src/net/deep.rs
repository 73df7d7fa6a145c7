//! A deep net: its inputs, its integer weights as the file holds them, and its forward pass.
//!
//! It is a chain of blocks around a *stream* of values. A block makes hidden units from what it reads, each the product
//! of a gate, cut off at zero, and a value. It then adds a weighted sum of them to the stream. The first block reads the
//! inputs and the others read the stream, as does the last layer, which gives the eight chances.

use bytemuck::{Pod, Zeroable, cast, cast_slice, cast_slice_mut};
use nard::{Men, Position};

use super::inference::sigmoid;
use super::inputs::army::Counts;
use super::inputs::{self, FEATURES, PLACES};
use super::simd::{Block, Job, Simd};
use super::weights::{OUTPUTS, VALUE_ONE, WEIGHT_ONE};

/// The codes for one side's pins, each of which covers four points.
const PIN_CODES: usize = 6;
pub const CODES: usize = 2 * (PLACES + PIN_CODES);
/// The inputs that one code stands for.
pub const PER_CODE: usize = 4;
pub const INPUTS: usize = FEATURES + PER_CODE * CODES;
/// The pins come last, so the net of a game without them can leave their weights out.
pub const INPUTS_WITHOUT_PINS: usize = INPUTS - PER_CODE * 2 * PIN_CODES;
/// The outputs that are worked on at once. In a gated layer, the first half are gates and the second their values.
pub const TILE: usize = 32;
const GROUPS: usize = TILE / 8;
const MOST_UNITS: usize = 512;
const MOST_BLOCKS: usize = 8;

/// The inputs for each code. Codes up to 15 are a number of men: whether there is a first, a second and a third, and a
/// quarter of the others. A later code is 16 more than a mask of four pins, and with no pins the code is 0.
pub static MEANINGS: [[i16; PER_CODE]; 32] = {
    const ONE: i16 = VALUE_ONE as i16;
    let mut meanings = [[0; PER_CODE]; 32];
    let mut case = 0;
    while case < 16 * PER_CODE {
        let (number, input) = (case / PER_CODE, case % PER_CODE);
        meanings[number][input] = match input {
            3 => number.saturating_sub(3) as i16 * (ONE / 4),
            _ => (number > input) as i16 * ONE,
        };
        meanings[16 + number][input] = (number >> input & 1) as i16 * ONE;
        case += 1;
    }
    meanings
};

/// What a deep net sees of a position, in a short form.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sight {
    pub features: [i16; FEATURES],
    /// The mover's men, the other side's, and then the pins of each. See [`MEANINGS`].
    pub codes: [u8; CODES],
}

/// One side's codes: its men on each place, and then its pins.
#[inline(always)]
pub fn codes_of(men: Men) -> Counts {
    let mut codes = men.padded_counts();
    if men.pinned() != 0 {
        for i in 0..PIN_CODES {
            let pins = (men.pinned() >> (1 + 4 * i)) as u8 & 15;
            codes[PLACES + i] = if pins == 0 { 0 } else { 16 + pins };
        }
    }
    codes
}

/// Where a side's code with this index goes in a [`Sight`].
#[inline(always)]
pub const fn slot(side: usize, index: usize) -> usize {
    if index < PLACES { PLACES * side + index } else { PLACES + PIN_CODES * side + index }
}

impl Sight {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut codes = [0; CODES];
        for (side, men) in inputs::men_shown(position).into_iter().enumerate() {
            let own = codes_of(men);
            codes[slot(side, 0)..][..PLACES].copy_from_slice(&own[..PLACES]);
            codes[slot(side, PLACES)..][..PIN_CODES].copy_from_slice(&own[PLACES..]);
        }
        let mut features = inputs::features(position);
        for feature in &mut features {
            *feature /= inputs::ONE / VALUE_ONE as i16;
        }
        Self { features, codes }
    }

    #[inline(always)]
    pub fn inputs(&self) -> [i16; INPUTS] {
        let mut inputs = [0; INPUTS];
        inputs[..FEATURES].copy_from_slice(&self.features);
        for (inputs, &code) in inputs[FEATURES..].as_chunks_mut().0.iter_mut().zip(&self.codes) {
            *inputs = MEANINGS[usize::from(code % 32)];
        }
        inputs
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct DeepShape {
    pub inputs: u16,
    pub hidden: u16,
    pub stream: u16,
    pub blocks: u16,
}

/// One tile's biases, and its weights for one pair of inputs. They are of one size.
type Biases = [[i32; 8]; GROUPS];
type Line = [Block; GROUPS];

impl DeepShape {
    pub const LARGEST: Self = Self {
        inputs: INPUTS as u16,
        hidden: MOST_UNITS as u16,
        stream: MOST_UNITS as u16,
        blocks: MOST_BLOCKS as u16,
    };

    pub fn is_possible(self) -> bool {
        let is_width =
            |units: u16| (1..=MOST_UNITS).contains(&units.into()) && units.is_multiple_of(TILE as u16);
        matches!(self.inputs.into(), INPUTS | INPUTS_WITHOUT_PINS)
            && is_width(self.hidden)
            && is_width(self.stream)
            && (1..=MOST_BLOCKS).contains(&self.blocks.into())
    }

    /// A layer is a row of tiles, and a tile is its biases and then a line for each pair of inputs.
    pub const fn bytes(self) -> usize {
        const fn layer(inputs: usize, outputs: usize) -> usize {
            outputs / TILE * (1 + inputs / 2) * size_of::<Line>()
        }
        let (hidden, stream, blocks) = (self.hidden as usize, self.stream as usize, self.blocks as usize);
        layer(self.inputs as usize, 2 * hidden)
            + (blocks - 1) * layer(stream, 2 * hidden)
            + blocks * layer(hidden, stream)
            + layer(stream, TILE)
    }
}

/// The weights of a deep net: each block's two layers, and then the last layer.
#[derive(Clone, Copy)]
pub struct DeepWeights<'a> {
    shape: DeepShape,
    lines: &'a [Line],
}

impl<'a> DeepWeights<'a> {
    /// The weights at the start of `bytes`, which lie on a cache line.
    pub fn over(bytes: &'a [u8], shape: DeepShape) -> Self {
        Self { shape, lines: cast_slice(&bytes[..shape.bytes()]) }
    }
}

/// Gives the net's eight outputs, each between 0 and 1.
pub struct DeepForward<'a> {
    pub weights: DeepWeights<'a>,
    pub sight: &'a Sight,
}

impl Job for DeepForward<'_> {
    type Output = [f32; OUTPUTS];

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> [f32; OUTPUTS] {
        let DeepWeights { shape, mut lines } = self.weights;
        let [inputs, units, width] = [shape.inputs, shape.hidden, shape.stream].map(usize::from);
        let (mut sums, mut live) = ([0i32; MOST_UNITS], [0; MOST_UNITS / 2]);
        let (mut stream, mut hidden) = ([[0i16; 2]; MOST_UNITS / 2], [[0i16; 2]; MOST_UNITS / 2]);
        let seen: [[i16; 2]; INPUTS / 2] = cast(self.sight.inputs());
        for block in 0..shape.blocks {
            let outputs = cast_slice_mut::<_, [i16; TILE / 2]>(&mut hidden[..units / 2]);
            if block == 0 {
                let seen = &seen[..inputs / 2];
                let live = live_pairs(seen, &mut live);
                for output in outputs {
                    *output = gated(sparse_tile(simd, &mut lines, seen, live));
                }
            } else {
                for output in outputs {
                    *output = gated(full_tile(simd, &mut lines, &stream[..width / 2]));
                }
            }
            let hidden = &hidden[..units / 2];
            let live = live_pairs(hidden, &mut live);
            let values = cast_slice_mut::<_, [i16; TILE]>(&mut stream);
            for (sums, values) in sums[..width].as_chunks_mut::<TILE>().0.iter_mut().zip(values) {
                let more = sparse_tile(simd, &mut lines, hidden, live);
                for i in 0..TILE {
                    sums[i] = sums[i].wrapping_add(more[i]);
                    values[i] = value(sums[i]) as i16;
                }
            }
        }
        let logits = full_tile(simd, &mut lines, &stream[..width / 2]);
        let mut outputs = [0.0; OUTPUTS];
        for i in 0..OUTPUTS {
            outputs[i] = sigmoid(logits[i] as f32 / (VALUE_ONE * WEIGHT_ONE) as f32);
        }
        outputs
    }
}

/// The indexes of the pairs that are not both zero. Most places are empty and most gates shut, and they cost nothing.
#[inline(always)]
fn live_pairs<'a>(pairs: &[[i16; 2]], live: &'a mut [u8; MOST_UNITS / 2]) -> &'a [u8] {
    let mut count = 0;
    for (index, &pair) in pairs.iter().enumerate() {
        live[count % (MOST_UNITS / 2)] = index as u8;
        count += usize::from(cast::<_, u32>(pair) != 0);
    }
    &live[..count]
}

/// Takes the next tile from `lines`, and gives its sums so far and its weights.
#[inline(always)]
fn next_tile<'a, S: Simd>(simd: S, lines: &mut &'a [Line], pairs: usize) -> ([S::Sums; GROUPS], &'a [Line]) {
    let (biases, weights): (Biases, _) = (cast(lines[0]), &lines[1..][..pairs]);
    *lines = &lines[1 + pairs..];
    let mut sums = [simd.load_sums(&[0; 8]); GROUPS];
    for group in 0..GROUPS {
        sums[group] = simd.load_sums(&biases[group]);
    }
    (sums, weights)
}

#[inline(always)]
fn add_line<S: Simd>(simd: S, sums: &mut [S::Sums; GROUPS], line: &Line, pair: [i16; 2]) {
    let pair = simd.splat_pair(pair);
    for group in 0..GROUPS {
        sums[group] = simd.add_products(sums[group], simd.load(&line[group]), pair);
    }
}

#[inline(always)]
fn stored<S: Simd>(simd: S, sums: [S::Sums; GROUPS]) -> [i32; TILE] {
    let mut outputs = [[0; 8]; GROUPS];
    for group in 0..GROUPS {
        outputs[group] = simd.store_sums(sums[group]);
    }
    cast(outputs)
}

#[inline(always)]
fn full_tile<S: Simd>(simd: S, lines: &mut &[Line], pairs: &[[i16; 2]]) -> [i32; TILE] {
    let (mut sums, weights) = next_tile(simd, lines, pairs.len());
    for (line, &pair) in weights.iter().zip(pairs) {
        add_line(simd, &mut sums, line, pair);
    }
    stored(simd, sums)
}

#[inline(always)]
fn sparse_tile<S: Simd>(simd: S, lines: &mut &[Line], pairs: &[[i16; 2]], live: &[u8]) -> [i32; TILE] {
    let (mut sums, weights) = next_tile(simd, lines, pairs.len());
    for &index in live {
        add_line(simd, &mut sums, &weights[usize::from(index)], pairs[usize::from(index)]);
    }
    stored(simd, sums)
}

/// A sum of products, as a value that fits 16 bits.
#[inline(always)]
fn value(sum: i32) -> i32 {
    (sum.wrapping_add(WEIGHT_ONE / 2) >> WEIGHT_ONE.ilog2()).clamp(-i32::from(i16::MAX), i16::MAX.into())
}

#[inline(always)]
fn gated(sums: [i32; TILE]) -> [i16; TILE / 2] {
    let mut units = [0; TILE / 2];
    for i in 0..TILE / 2 {
        let product = value(sums[i]).max(0) * value(sums[TILE / 2 + i]);
        let unit = (product + VALUE_ONE / 2) >> VALUE_ONE.ilog2();
        units[i] = unit.clamp(-i32::from(i16::MAX), i16::MAX.into()) as i16;
    }
    units
}
