//! A net's integer weights, laid out as inference reads them and as the file holds them.
//!
//! The first layer has 256 sums, which gate each other in pairs to give 128 values. Two layers of 32
//! follow, and then the eight chances. Beside it is the picker, a tiny net that only ranks plays.

use bytemuck::{Pod, Zeroable};

use crate::inputs::{FEATURES, LAYERS, PLACES};
use crate::simd::{Block, LANES};

pub const SUMS: usize = 256;
/// Sum `i` gates sum `GATES + i`.
pub const GATES: usize = SUMS / 2;
pub const HIDDEN: usize = 32;
pub const OUTPUTS: usize = 8;
pub const PICKER_SUMS: usize = 32;

/// What stands for 1 in a first layer's sums.
pub const SUM_ONE: i16 = 1024;
/// Each half of a gated pair is cut off here.
pub const SUM_LIMIT: i16 = 4 * SUM_ONE - 1;
/// What stands for 1 in the values that pass between layers.
pub const VALUE_ONE: i32 = 2048;
/// What stands for 1 in the weights that are multiplied: those of features and of later layers.
pub const WEIGHT_ONE: i32 = 4096;

pub type Row = [Block; SUMS / LANES];
pub type PickerRow = [Block; PICKER_SUMS / LANES];

/// A layer that takes its inputs in `PAIRS` pairs, and gives eight outputs for each of `GROUPS`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Dense<const PAIRS: usize, const GROUPS: usize> {
    pub biases: [[i32; 8]; GROUPS],
    pub weights: [[Block; GROUPS]; PAIRS],
}

// Safety: both fields are plain integers in multiples of 32 bytes, so there is no padding.
unsafe impl<const PAIRS: usize, const GROUPS: usize> Zeroable for Dense<PAIRS, GROUPS> {}
unsafe impl<const PAIRS: usize, const GROUPS: usize> Pod for Dense<PAIRS, GROUPS> {}

/// Tables by side hold the side to move first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Weights {
    pub biases: Row,
    /// What a place's first, second, third and each later man adds.
    pub men: [[[Row; LAYERS]; PLACES]; 2],
    pub pins: [[Row; PLACES]; 2],
    pub features: [Row; FEATURES],
    pub picker_biases: PickerRow,
    /// What each number of men on a place adds.
    pub picker_men: [[[PickerRow; 16]; PLACES]; 2],
    pub picker_pins: [[PickerRow; PLACES]; 2],
    pub picker_output: PickerRow,
    pub second: Dense<{ GATES / 2 }, { HIDDEN / 8 }>,
    pub third: Dense<{ HIDDEN / 2 }, { HIDDEN / 8 }>,
    pub output: Dense<{ HIDDEN / 2 }, { OUTPUTS / 8 }>,
    pub padding: [u8; 32],
}
