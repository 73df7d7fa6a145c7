//! From the float nets to the integer weights.

use ndarray::{Array2, ArrayView1};

use super::model::Model;
use super::sample::{FIRST_FEATURE, FIRST_MAN, FIRST_PIN, SPARE_MAN};
use crate::inputs::{LAYERS, PLACES};
use crate::net::weights::{Dense, SUM_ONE, VALUE_ONE, WEIGHT_ONE, Weights};
use crate::simd::Block;

/// What stands for 1 in the picker's sums, which can be far larger than the main net's.
const PICKER_ONE: f32 = 256.0;

fn fill(blocks: &mut [Block], row: ArrayView1<f32>, one: f32) {
    for (out, weight) in blocks.as_flattened_mut().iter_mut().zip(row) {
        *out = (weight * one + 0.5f32.copysign(*weight)) as i16;
    }
}

fn fill_dense<const PAIRS: usize, const GROUPS: usize>(
    layer: &mut Dense<PAIRS, GROUPS>,
    weights: &Array2<f32>,
) {
    for ((input, output), weight) in weights.indexed_iter() {
        let scaled = weight * WEIGHT_ONE as f32;
        match input.checked_sub(1) {
            None => layer.biases[output / 8][output % 8] = (scaled * VALUE_ONE as f32) as i32,
            Some(input) => {
                layer.weights[input / 2][output / 8][output % 8 * 2 + input % 2] = scaled.round() as i16
            }
        }
    }
}

pub fn quantise(model: &Model) -> Box<Weights> {
    let mut out = bytemuck::zeroed_box::<Weights>();
    let (first, picker) = (&model.layers[0].weights, &model.picker[0].weights);
    let one = f32::from(SUM_ONE);
    fill(&mut out.biases, first.row(0), one);
    fill(&mut out.picker_biases, picker.row(0), PICKER_ONE);
    for (index, row) in out.features.iter_mut().enumerate() {
        fill(row, first.row(FIRST_FEATURE + index), WEIGHT_ONE as f32);
    }
    for (side, place) in (0..2 * PLACES).map(|index| (index / PLACES, index % PLACES)) {
        let index = side * PLACES + place;
        let input = |man: usize| {
            let layer = man.min(LAYERS - 1);
            (FIRST_MAN + index * LAYERS + layer, if layer == LAYERS - 1 { SPARE_MAN } else { 1.0 })
        };
        for (man, row) in out.men[side][place].iter_mut().enumerate() {
            fill(row, first.row(input(man).0), one * input(man).1);
        }
        let mut total = ndarray::Array1::zeros(picker.ncols());
        for (man, row) in out.picker_men[side][place][1..].iter_mut().enumerate() {
            total.scaled_add(input(man).1, &picker.row(input(man).0));
            fill(row, total.view(), PICKER_ONE);
        }
        if first.nrows() > FIRST_PIN {
            fill(&mut out.pins[side][place], first.row(FIRST_PIN + index), one);
            fill(&mut out.picker_pins[side][place], picker.row(FIRST_PIN + index), PICKER_ONE);
        }
    }
    fill(&mut out.picker_output, model.picker[1].weights.slice(ndarray::s![1.., 0]), one);
    fill_dense(&mut out.second, &model.layers[1].weights);
    fill_dense(&mut out.third, &model.layers[2].weights);
    fill_dense(&mut out.output, &model.layers[3].weights);
    out
}
