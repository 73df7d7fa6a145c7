//! From the float nets to the integer weights, and back.

use ndarray::{Array2, ArrayViewMut1, ArrayViewMut2, s};

use super::model::Model;
use super::sample::{FIRST_FEATURE, FIRST_MAN, FIRST_PIN, SPARE_MAN};
use crate::net::inputs::{LAYERS, PLACES};
use crate::net::simd::Block;
use crate::net::weights::{Dense, GATES, OwnedWeights, SUM_ONE, SUMS, VALUE_ONE, WEIGHT_ONE, Weights};

/// What stands for 1 in the picker's sums, which can be far larger than the main net's.
const PICKER_ONE: f32 = 256.0;
const BIAS_ONE: f32 = (WEIGHT_ONE * VALUE_ONE) as f32;

/// Which way the weights are copied. One walk over them serves both, so that the two cannot differ.
#[derive(Clone, Copy, PartialEq)]
pub enum Towards {
    Integers,
    Floats,
}

impl Towards {
    pub fn weight(self, integer: &mut i16, float: &mut f32, one: f32) {
        match self {
            Self::Integers => *integer = (*float * one + 0.5f32.copysign(*float)) as i16,
            Self::Floats => *float = f32::from(*integer) / one,
        }
    }

    fn row(self, blocks: &mut [Block], row: ArrayViewMut1<f32>, one: f32) {
        for (integer, float) in blocks.as_flattened_mut().iter_mut().zip(row) {
            self.weight(integer, float, one);
        }
    }

    /// A layer's weights from the row `first` on. The biases are row 0, and go with the rows that follow it.
    pub fn dense<const PAIRS: usize, const GROUPS: usize>(
        self,
        layer: &mut Dense<PAIRS, GROUPS>,
        mut floats: ArrayViewMut2<f32>,
        first: usize,
    ) {
        for ((input, output), float) in floats.slice_mut(s![first..first + 2 * PAIRS, ..]).indexed_iter_mut()
        {
            let integer = &mut layer.weights[input / 2][output / 8][output % 8 * 2 + input % 2];
            self.weight(integer, float, WEIGHT_ONE as f32);
        }
        for (integer, float) in layer.biases.as_flattened_mut().iter_mut().zip(floats.row_mut(0)) {
            match self {
                Self::Integers if first == 1 => *integer = (*float * BIAS_ONE) as i32,
                Self::Integers => {}
                Self::Floats => *float = *integer as f32 / BIAS_ONE + if first == 1 { 0.0 } else { *float },
            }
        }
    }

    fn all(self, integers: &mut OwnedWeights, floats: &mut [Array2<f32>]) {
        let [first, heads @ .., picker, picker_output] = floats else {
            unreachable!("a model has more layers")
        };
        for (index, trunk) in integers.trunks.iter_mut().enumerate() {
            let mut floats = first.slice_mut(s![.., index * SUMS..(index + 1) * SUMS]);
            let one = f32::from(SUM_ONE);
            self.row(&mut trunk.biases, floats.row_mut(0), one);
            for (feature, row) in trunk.features.iter_mut().enumerate() {
                self.row(row, floats.row_mut(FIRST_FEATURE + feature), WEIGHT_ONE as f32);
            }
            for (man, row) in trunk.men.as_flattened_mut().as_flattened_mut().iter_mut().enumerate() {
                self.row(row, floats.row_mut(FIRST_MAN + man), one * input_of_man(man % LAYERS));
            }
            self.pins(trunk.pins.as_flattened_mut(), floats, one);
        }
        let joints = integers.joints.chunks_mut(integers.trunks.len());
        for (([joined, hidden, output], joints), top) in
            heads.as_chunks_mut().0.iter_mut().zip(joints).zip(&mut integers.tops)
        {
            for (trunk, joint) in joints.iter_mut().enumerate() {
                self.dense(joint, joined.view_mut(), 1 + trunk * GATES);
            }
            self.dense(&mut top.hidden, hidden.view_mut(), 1);
            self.dense(&mut top.output, output.view_mut(), 1);
        }

        let out = &mut integers.picker;
        self.row(&mut out.biases, picker.row_mut(0), PICKER_ONE);
        self.row(&mut out.output, picker_output.slice_mut(s![1.., 0]), SUM_ONE.into());
        self.pins(out.pins.as_flattened_mut(), picker.view_mut(), PICKER_ONE);
        for (place, rows) in out.men.as_flattened_mut().iter_mut().enumerate() {
            // The picker's rows are running totals, for one man, two men and so on.
            let mut total = ndarray::Array1::zeros(picker.ncols());
            for (man, row) in rows[1..].iter_mut().enumerate() {
                let mut floats = picker.row_mut(FIRST_MAN + place * LAYERS + man.min(LAYERS - 1));
                let before = total.clone();
                total.scaled_add(input_of_man(man), &floats);
                self.row(row, total.view_mut(), PICKER_ONE);
                if self == Self::Floats && man < LAYERS {
                    floats.assign(&((&total - &before) / input_of_man(man)));
                }
            }
        }
    }

    fn pins<const BLOCKS: usize>(
        self,
        rows: &mut [[Block; BLOCKS]],
        mut floats: ArrayViewMut2<f32>,
        one: f32,
    ) {
        // Only the nets of pin games have these inputs.
        for (row, input) in rows.iter_mut().zip(FIRST_PIN..floats.nrows().min(FIRST_PIN + 2 * PLACES)) {
            self.row(row, floats.row_mut(input), one);
        }
    }
}

/// What a place's first man, second man and so on adds to his input, counting from 0.
fn input_of_man(man: usize) -> f32 {
    if man >= LAYERS - 1 { SPARE_MAN } else { 1.0 }
}

/// The integer net of the model's averaged weights.
pub fn quantise(model: &Model) -> OwnedWeights {
    let mut integers = OwnedWeights::zeroed(model.shape());
    let mut floats: Vec<_> = model.layers.iter().map(|layer| layer.average.clone()).collect();
    Towards::Integers.all(&mut integers, &mut floats);
    integers
}

/// Gives a model the weights of a net of its shape.
pub fn restore(model: &mut Model, weights: Weights) {
    let Weights { trunks, picker, joints, tops } = weights;
    let mut integers = OwnedWeights {
        trunks: trunks.to_vec(),
        picker: Box::new(*picker),
        joints: joints.to_vec(),
        tops: tops.to_vec(),
    };
    let mut floats: Vec<_> = model.layers.iter().map(|layer| Array2::zeros(layer.weights.dim())).collect();
    Towards::Floats.all(&mut integers, &mut floats);
    for (layer, weights) in model.layers.iter_mut().zip(floats) {
        *layer = super::layer::Layer::with_weights(weights);
    }
}
