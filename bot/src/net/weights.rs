//! A net's integer weights, laid out as inference reads them and as the file holds them.
//!
//! The first layer is one trunk, or two in a wide net. A trunk has 256 sums, which gate each other in pairs to give 128
//! values. A head follows, with two layers of 32 and then the eight chances. A net has one head, or one for each phase of
//! the game. Beside it is the picker, a tiny net that only ranks plays.

use bytemuck::{Pod, Zeroable, bytes_of, cast_slice, from_bytes, zeroed_box, zeroed_vec};

pub(crate) use crate::base::chances::OUTPUTS;
use crate::net::inputs::phase::PHASES;
use crate::net::inputs::{FEATURES, LAYERS, PLACES};
use crate::net::simd::{Block, LANES};

pub const SUMS: usize = 256;
/// Sum `i` gates sum `GATES + i`.
pub const GATES: usize = SUMS / 2;
pub const HIDDEN: usize = 32;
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
pub struct Trunk {
    pub biases: Row,
    /// What a place's first, second, third and each later man adds.
    pub men: [[[Row; LAYERS]; PLACES]; 2],
    pub pins: [[Row; PLACES]; 2],
    pub features: [Row; FEATURES],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Picker {
    pub biases: PickerRow,
    /// What each number of men on a place adds.
    pub men: [[[PickerRow; 16]; PLACES]; 2],
    pub pins: [[PickerRow; PLACES]; 2],
    pub output: PickerRow,
}

/// The part of a head's first layer that reads one trunk.
pub type Joint = Dense<{ GATES / 2 }, { HIDDEN / 8 }>;

/// The rest of a head.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Top {
    pub hidden: Dense<{ HIDDEN / 2 }, { HIDDEN / 8 }>,
    pub output: Dense<{ HIDDEN / 2 }, { OUTPUTS / 8 }>,
    pub padding: [u8; 32],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub trunks: usize,
    pub heads: usize,
}

impl Shape {
    pub const PLAIN: Self = Self { trunks: 1, heads: 1 };
    pub const LARGEST: Self = Self { trunks: 2, heads: PHASES };

    pub fn is_possible(self) -> bool {
        (1..=Self::LARGEST.trunks).contains(&self.trunks) && matches!(self.heads, 1 | PHASES)
    }

    /// The bytes of each field of [`Weights`].
    const fn sizes(self) -> [usize; 4] {
        let Self { trunks, heads } = self;
        [
            trunks * size_of::<Trunk>(),
            size_of::<Picker>(),
            heads * trunks * size_of::<Joint>(),
            heads * size_of::<Top>(),
        ]
    }

    pub const fn bytes(self) -> usize {
        let [trunks, picker, joints, tops] = self.sizes();
        trunks + picker + joints + tops
    }
}

/// The parts of a net, in the order of its file.
#[derive(Clone, Copy)]
pub struct Weights<'a> {
    pub trunks: &'a [Trunk],
    pub picker: &'a Picker,
    /// By head, and then by trunk.
    pub joints: &'a [Joint],
    pub tops: &'a [Top],
}

impl<'a> Weights<'a> {
    /// The weights at the start of `bytes`, which lie on a cache line.
    pub fn over(mut bytes: &'a [u8], shape: Shape) -> Self {
        let [trunks, picker, joints, tops] =
            shape.sizes().map(|size| bytes.split_off(..size).expect("the size was checked"));
        Self {
            trunks: cast_slice(trunks),
            picker: from_bytes(picker),
            joints: cast_slice(joints),
            tops: cast_slice(tops),
        }
    }

    pub fn to_bytes(self) -> Vec<u8> {
        [cast_slice(self.trunks), bytes_of(self.picker), cast_slice(self.joints), cast_slice(self.tops)]
            .concat()
    }

    pub fn shape(self) -> Shape {
        Shape { trunks: self.trunks.len(), heads: self.tops.len() }
    }
}

/// Weights that can be changed.
pub struct OwnedWeights {
    pub trunks: Vec<Trunk>,
    pub picker: Box<Picker>,
    pub joints: Vec<Joint>,
    pub tops: Vec<Top>,
}

impl OwnedWeights {
    pub fn zeroed(Shape { trunks, heads }: Shape) -> Self {
        Self {
            trunks: zeroed_vec(trunks),
            picker: zeroed_box(),
            joints: zeroed_vec(heads * trunks),
            tops: zeroed_vec(heads),
        }
    }

    pub fn borrow(&self) -> Weights<'_> {
        Weights { trunks: &self.trunks, picker: &self.picker, joints: &self.joints, tops: &self.tops }
    }
}
