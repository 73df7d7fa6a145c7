//! The float nets that are trained: their forward and backward passes.

use nard::Rules;
use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, Zip, s};
use rayon::prelude::*;

use super::layer::Layer;
use super::sample::{Sample, encode, input_count};
use crate::net::inference::sigmoid;
use crate::net::weights::{GATES, HIDDEN, OUTPUTS, PICKER_SUMS, SUM_LIMIT, SUM_ONE, SUMS, VALUE_ONE};
use crate::random::Random;

/// The samples that one thread takes from a batch. It is fixed so that the result does not depend on
/// the number of threads.
const SHARD: usize = 256;
/// The steps between updates of the covariances.
const OBSERVE_EVERY: u64 = 64;
const LIMIT: f32 = SUM_LIMIT as f32 / SUM_ONE as f32;
/// The integer net holds no more. Were this net to pass it, the games would teach it false values.
const MOST_VALUE: f32 = i16::MAX as f32 / VALUE_ONE as f32;

/// The inputs that each layer saw, and the gradient of its weights.
type Pass<const N: usize> = [(Array2<f32>, Array2<f32>); N];

#[derive(Clone)]
pub struct Model {
    pub layers: [Layer; 4],
    pub picker: [Layer; 2],
    /// How much each output counts in the loss: most for those that the rules score.
    emphasis: [f32; 4],
}

impl Model {
    pub fn new(rules: Rules, random: &mut Random) -> Self {
        let inputs = input_count(rules.start().contact());
        let rates = rules.scoring().rates();
        let weight = |rate: u32, scored: f32, unscored: f32| if rate > 0 { scored } else { unscored };
        let mut layer = |inputs, outputs, spread| Layer::new(inputs, outputs, spread, random);
        Self {
            layers: [
                layer(inputs, SUMS, 0.15),
                layer(GATES + 1, HIDDEN, 0.2),
                layer(HIDDEN + 1, HIDDEN, 0.3),
                layer(HIDDEN + 1, OUTPUTS, 0.1),
            ],
            picker: [layer(inputs, PICKER_SUMS, 0.15), layer(PICKER_SUMS + 1, 1, 0.3)],
            emphasis: [
                weight(rates.win, 1.0, 0.5),
                weight(rates.gammon, 0.7, 0.1),
                weight(rates.backgammon, 0.5, 0.05),
                weight(rates.quadrants, 4.0, 0.1),
            ],
        }
    }

    /// One step towards the batch's targets. Returns their mean squared distance from the outputs.
    pub fn learn(&mut self, batch: &[Sample], rate: f32, step: u64) -> f32 {
        let (passes, errors): (Vec<_>, Vec<_>) =
            batch.par_chunks(SHARD).map(|shard| self.pass(shard)).unzip();
        apply(&mut self.layers, passes, rate, step);
        errors.iter().sum::<f32>() / batch.len() as f32
    }

    /// One step towards ranking whole rolls as the main net did.
    pub fn learn_to_pick(&mut self, rolls: &[Sample], rate: f32, step: u64) {
        let [first, last] = &self.picker;
        let inputs = encode(rolls, first.weights.nrows());
        let hidden = rectified(&inputs, first);
        let mut slopes = hidden.dot(&last.weights);
        let mut rest = slopes.as_slice_mut().expect("a column is contiguous");
        for roll in rolls.split_inclusive(Sample::ends_roll) {
            let scores = rest.split_off_mut(..roll.len()).expect("a score for each play");
            softmax(scores);
            scores.iter_mut().zip(roll).for_each(|(score, sample)| *score -= sample.target[0]);
        }
        let hidden_slopes = back_through_rectifier(&slopes, last, &hidden);
        let pass = [gradient(inputs, &hidden_slopes), gradient(hidden, &slopes)];
        apply(&mut self.picker, vec![pass], rate, step);
    }

    fn pass(&self, samples: &[Sample]) -> (Pass<4>, f32) {
        let [first, second, third, last] = &self.layers;
        let inputs = encode(samples, first.weights.nrows());
        let mut sums = inputs.dot(&first.weights);
        let mut gated = Array2::ones((samples.len(), GATES + 1));
        Zip::from(gated.slice_mut(s![.., 1..]))
            .and(sums.slice(s![.., ..GATES]))
            .and(sums.slice(s![.., GATES..]))
            .for_each(|out, &gate, &value| *out = gate.clamp(0.0, LIMIT) * value.clamp(-LIMIT, LIMIT));
        let hidden = rectified(&gated, second);
        let deeper = rectified(&hidden, third);
        let mut slopes = deeper.dot(&last.weights);
        let mut error = 0.0;
        for (mut row, sample) in slopes.rows_mut().into_iter().zip(samples) {
            for (output, slope) in row.iter_mut().enumerate() {
                let miss = sigmoid(slope.max(-25.0)) - sample.target[output];
                *slope = miss * self.emphasis[output % 4];
                error += miss * *slope;
            }
        }

        let deeper_slopes = back_through_rectifier(&slopes, last, &deeper);
        let hidden_slopes = back_through_rectifier(&deeper_slopes, third, &hidden);
        let gated_slopes = hidden_slopes.dot(&second.weights.slice(s![1.., ..]).t());
        let (gates, values) = sums.multi_slice_mut((s![.., ..GATES], s![.., GATES..]));
        Zip::from(gates).and(values).and(&gated_slopes).for_each(|gate, value, &slope| {
            let gate_slope = if (*gate > 0.0) & (*gate < LIMIT) { slope } else { 0.0 };
            let value_slope = if value.abs() < LIMIT { slope } else { 0.0 };
            (*gate, *value) = (gate_slope * value.clamp(-LIMIT, LIMIT), value_slope * gate.clamp(0.0, LIMIT));
        });
        let pass = [
            gradient(inputs, &sums),
            gradient(gated, &hidden_slopes),
            gradient(hidden, &deeper_slopes),
            gradient(deeper, &slopes),
        ];
        (pass, error)
    }
}

/// Turns scores into shares that add up to 1.
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).max(-20.0).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

/// A layer's outputs cut off at 0 and at the most, after a column of ones.
fn rectified(inputs: &Array2<f32>, layer: &Layer) -> Array2<f32> {
    let mut outputs = Array2::ones((inputs.nrows(), layer.weights.ncols() + 1));
    general_mat_mul(1.0, inputs, &layer.weights, 0.0, &mut outputs.slice_mut(s![.., 1..]));
    outputs.mapv_inplace(|sum| sum.clamp(0.0, MOST_VALUE));
    outputs
}

/// From the slopes of a layer's sums to those of the sums that were rectified into its `inputs`.
fn back_through_rectifier(slopes: &Array2<f32>, layer: &Layer, inputs: &Array2<f32>) -> Array2<f32> {
    let mut earlier = slopes.dot(&layer.weights.slice(s![1.., ..]).t());
    Zip::from(&mut earlier).and(inputs.slice(s![.., 1..])).for_each(|slope, &input| {
        *slope = if (input > 0.0) & (input < MOST_VALUE) { *slope } else { 0.0 };
    });
    earlier
}

fn gradient(inputs: Array2<f32>, slopes: &Array2<f32>) -> (Array2<f32>, Array2<f32>) {
    let mut gradient = Array2::zeros((inputs.ncols(), slopes.ncols()));
    general_mat_mul(1.0, &inputs.t(), slopes, 0.0, &mut gradient);
    (inputs, gradient)
}

fn apply<const N: usize>(layers: &mut [Layer; N], mut passes: Vec<Pass<N>>, rate: f32, step: u64) {
    for (index, layer) in layers.iter_mut().enumerate() {
        if step < 8 || step.is_multiple_of(OBSERVE_EVERY) {
            let inputs: Vec<_> = passes.iter().map(|pass| pass[index].0.view()).collect();
            let inputs = ndarray::concatenate(ndarray::Axis(0), &inputs).expect("the widths agree");
            layer.observe(inputs.view(), if step == 0 { 1.0 } else { 0.25 });
        }
        let mut total = std::mem::take(&mut passes[0][index].1);
        passes[1..].iter().for_each(|pass| total += &pass[index].1);
        // Early steps are short, while the running means settle.
        layer.learn(&total, rate * ((step + 1) as f32 / 50.0).min(1.0), step);
    }
}

#[cfg(test)]
mod tests {
    use nard::Preset;

    use super::*;
    use crate::fixtures::positions;
    use crate::net::inference::{Accumulator, Forward};
    use crate::simd::Path;
    use crate::train::quantise::quantise;

    #[test]
    fn the_integer_net_is_the_float_net_even_where_values_are_cut_off() {
        let mut model = Model::new(Preset::Nard.into(), &mut Random::new(1, 0));
        model.layers[1].weights *= 20.0;
        let weights = quantise(&model);
        let accumulator = &mut Accumulator::new(&weights);
        for position in &positions(Preset::Nard, 1) {
            let outputs = Path::fastest().run(Forward { weights: &weights, accumulator, position });
            let (_, squared_error) = model.pass(&[Sample::new(position, outputs)]);
            assert!(squared_error < 0.002, "{position}: {squared_error}");
        }
    }
}
