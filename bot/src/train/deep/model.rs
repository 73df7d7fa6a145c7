//! The layers that a deep net adds, in floats: their forward and backward passes, and their integers.

use bytemuck::zeroed_box;
use nard::{Position, Rules};
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, Zip, aview1, s};
use rayon::prelude::*;

use crate::base::chances::Chances;
use crate::base::random::Random;
use crate::net::Net;
use crate::net::clues::{CLUES, Clues};
use crate::net::deep::{self, CLUE_ONE, DeepWeights, HANDED, JOINED, UNITS};
use crate::net::inference::sigmoid;
use crate::net::weights::{GATES, HIDDEN, OUTPUTS, SUMS, VALUE_ONE, WEIGHT_ONE};
use crate::search::evaluator::Evaluator;
use crate::train::layer::{Layer, Lesson, back_through_gate, back_through_rectifier, gated_unit, teach};
use crate::train::loss::Loss;
use crate::train::model::SHARDS;
use crate::train::quantise::Towards;
use crate::train::sparse::Sparse;

/// The steps between updates of the covariances, which are slow for so many clues.
const OBSERVE_EVERY: u64 = 128;
const LIMIT: f32 = deep::LIMIT as f32;
/// Eight bits hold no larger weight for a clue.
const MOST_CLUE_WEIGHT: f32 = i8::MAX as f32 / CLUE_ONE as f32;

/// A position as the added layers see it, and the chances to learn.
pub struct DeepSample {
    clues: [Clues; 2],
    handed: [i16; HANDED],
    logits: [i32; OUTPUTS],
    pub target: Chances,
    /// Whether another play of the same roll led to the sample before it.
    pub is_rival: bool,
}

impl DeepSample {
    pub fn new(position: &Position, small: &mut Evaluator, target: Chances, is_rival: bool) -> Self {
        let opinion = small.opinion(position);
        Self {
            clues: Clues::of(position),
            handed: deep::handed(opinion),
            logits: opinion.logits,
            target,
            is_rival,
        }
    }
}

#[derive(Clone)]
pub struct DeepModel {
    pub small: Net,
    /// Those of the clues, of the gated units, of the hidden values and of the corrections.
    pub layers: [Layer; 4],
    loss: Loss,
}

impl DeepModel {
    /// A model that judges as `net` does, whether that is small or deep.
    pub fn new(rules: Rules, net: &Net, random: &mut Random) -> Self {
        let mut layer = |inputs, outputs, spread| Layer::new(inputs, outputs, spread, random).weights;
        let mut floats = [
            layer(CLUES, SUMS, 0.05),
            layer(JOINED + 1, 2 * UNITS, 0.08),
            layer(UNITS + 1, HIDDEN, 0.25),
            layer(HIDDEN + 1, OUTPUTS, 0.0),
        ];
        // With values near 1, the gated layer begins as a plain one, which is the easier to train.
        floats[1].slice_mut(s![0, UNITS..]).fill(1.0);
        if let Some(weights) = net.deep_weights() {
            let mut integers: Box<DeepWeights> = zeroed_box();
            bytemuck::bytes_of_mut(&mut *integers).copy_from_slice(bytemuck::bytes_of(weights));
            copy(Towards::Floats, &mut integers, &mut floats);
        }
        Self {
            small: net.small_part(),
            layers: floats.map(Layer::with_weights),
            loss: Loss::new(rules.scoring()),
        }
    }

    /// The integer net of the averaged weights.
    pub fn net(&self, rules: Rules, games: u64) -> Net {
        let mut integers = zeroed_box();
        copy(
            Towards::Integers,
            &mut integers,
            &mut self.layers.each_ref().map(|layer| layer.average.clone()),
        );
        self.small.deepened(rules, games, &integers)
    }

    /// One step towards the targets of some groups of rivals. Returns their mean squared distance from the outputs.
    pub fn learn(&mut self, groups: &[&[DeepSample]], rate: f32, step: u64) -> f32 {
        let is_observed = matches!(step, 0 | 4 | 16 | 48) || step.is_multiple_of(OBSERVE_EVERY);
        let shards = groups.par_chunks(groups.len().div_ceil(SHARDS));
        let (lessons, errors): (Vec<_>, Vec<_>) = shards.map(|shard| self.pass(shard, is_observed)).unzip();
        teach(&mut self.layers, lessons.into_iter().flatten().collect(), rate, step);
        self.layers[0].weights.mapv_inplace(|weight| weight.clamp(-MOST_CLUE_WEIGHT, MOST_CLUE_WEIGHT));
        errors.iter().sum::<f32>() / groups.iter().map(|group| group.len()).sum::<usize>() as f32
    }

    /// The lessons of some groups, and their squared error.
    fn pass(&self, groups: &[&[DeepSample]], observed: bool) -> ([Lesson; 4], f32) {
        let samples: Vec<&DeepSample> = groups.iter().copied().flatten().collect();
        let [first, second, third, last] = &self.layers;
        let mut clues = Sparse::new(CLUES, samples.len() * 256);
        for side in samples.iter().flat_map(|sample| &sample.clues) {
            side.for_each(|clue| clues.push(clue, 1.0));
            clues.end_row();
        }
        let mut sums = clues.dot(&first.weights);
        let mut joined = Array2::ones((samples.len(), JOINED + 1));
        let places = |side: usize| s![.., 1 + side * GATES..1 + (side + 1) * GATES];
        for side in 0..2 {
            gate(sums.slice(s![side..;2, ..]), joined.slice_mut(places(side)));
        }
        for (mut row, sample) in
            joined.slice_mut(s![.., 1 + 2 * GATES..]).rows_mut().into_iter().zip(&samples)
        {
            row.zip_mut_with(&aview1(&sample.handed), |float, &value| {
                *float = f32::from(value) / VALUE_ONE as f32
            });
        }
        let mut pairs = joined.dot(&second.weights);
        let mut units = Array2::ones((samples.len(), UNITS + 1));
        gate(pairs.view(), units.slice_mut(s![.., 1..]));
        let hidden = third.rectified(units.view());
        let mut slopes = hidden.dot(&last.weights);

        let (mut rows, mut error) = (slopes.rows_mut().into_iter(), 0.0);
        for group in groups {
            let rows: Vec<_> = rows.by_ref().take(group.len()).collect();
            let miss = |sample: &DeepSample, corrections: &ndarray::ArrayViewMut1<f32>| {
                let logit =
                    |i: usize| sample.logits[i] as f32 / (VALUE_ONE * WEIGHT_ONE) as f32 + corrections[i];
                Chances(std::array::from_fn(|i| sigmoid(logit(i).max(-25.0)) - sample.target.0[i]))
            };
            let misses: Vec<_> = group.iter().zip(&rows).map(|(sample, row)| miss(sample, row)).collect();
            let shared =
                misses.iter().fold(Chances::default(), |sum, miss| sum.plus(1.0 / group.len() as f32, miss));
            for (mut row, miss) in rows.into_iter().zip(&misses) {
                row.assign(&aview1(&self.loss.slopes(miss, &shared)));
                error += self.loss.squared(miss);
            }
        }

        let hidden_slopes = back_through_rectifier(&slopes, last, &hidden);
        ungate(pairs.view_mut(), hidden_slopes.dot(&third.weights.slice(s![1.., ..]).t()).view());
        let gated_slopes = pairs.dot(&second.weights.slice(s![1..=2 * GATES, ..]).t());
        for (side, slopes) in gated_slopes.axis_chunks_iter(Axis(1), GATES).enumerate() {
            ungate(sums.slice_mut(s![side..;2, ..]), slopes);
        }
        let lessons = [
            Lesson::of_sparse(0, &clues, &sums, observed),
            Lesson::new(1, joined.view(), &pairs, observed),
            Lesson::new(2, units.view(), &hidden_slopes, observed),
            Lesson::new(3, hidden.view(), &slopes, observed),
        ];
        (lessons, error)
    }
}

/// The first half of each row of `pairs` gates the second.
fn gate(pairs: ArrayView2<f32>, gated: ArrayViewMut2<f32>) {
    let (gates, values) = pairs.split_at(Axis(1), gated.ncols());
    Zip::from(gated).and(gates).and(values).for_each(|out, gate, value| {
        *out = gated_unit(*gate, *value, LIMIT);
    });
}

/// Replaces `pairs` by their slopes, given those of what [`gate`] made of them.
fn ungate(pairs: ArrayViewMut2<f32>, slopes: ArrayView2<f32>) {
    let (gates, values) = pairs.split_at(Axis(1), slopes.ncols());
    Zip::from(gates).and(values).and(slopes).for_each(|gate, value, &slope| {
        back_through_gate(gate, value, slope, LIMIT);
    });
}

fn copy(towards: Towards, integers: &mut DeepWeights, [clues, pairs, hidden, output]: &mut [Array2<f32>; 4]) {
    for (integer, float) in integers.clues.as_flattened_mut().iter_mut().zip(clues) {
        let mut wide = i16::from(*integer);
        towards.weight(&mut wide, float, CLUE_ONE as f32);
        *integer = wide as i8;
    }
    towards.dense(&mut integers.gates, pairs.slice_mut(s![.., ..UNITS]), 1);
    towards.dense(&mut integers.values, pairs.slice_mut(s![.., UNITS..]), 1);
    towards.dense(&mut integers.hidden, hidden.view_mut(), 1);
    towards.dense(&mut integers.output, output.view_mut(), 1);
}

#[cfg(test)]
mod tests {
    use nard::Preset;

    use super::*;
    use crate::base::fixtures::positions;

    /// A model whose last layer, which begins at zero, makes large corrections.
    fn model(preset: Preset) -> DeepModel {
        let random = &mut Random::new(1, 0);
        let mut model = DeepModel::new(preset.into(), &Net::built_in(preset.into()), random);
        model.layers[3] = Layer::new(HIDDEN + 1, OUTPUTS, 0.3, random);
        DeepModel::new(preset.into(), &model.net(preset.into(), 0), random)
    }

    /// Samples whose targets are the integer net's outputs.
    fn samples(preset: Preset, net: &Net) -> Vec<DeepSample> {
        let (mut evaluator, mut small) = (Evaluator::of(net), Evaluator::new(net.weights()));
        let sample = |position: &Position| {
            let outputs = evaluator.deep_outputs(net.deep_weights().unwrap(), position);
            DeepSample::new(position, &mut small, Chances(outputs), false)
        };
        positions(preset, 1).iter().step_by(4).map(sample).collect()
    }

    fn error(model: &DeepModel, samples: &[DeepSample]) -> f32 {
        model.pass(&samples.chunks(1).collect::<Vec<_>>(), false).1 / samples.len() as f32
    }

    #[test]
    fn the_integer_net_is_the_float_net() {
        for preset in [Preset::Backgammon, Preset::Fevga] {
            let mut model = model(preset);
            let samples = samples(preset, &model.net(preset.into(), 0));
            assert!(error(&model, &samples) < 1e-6, "{}", error(&model, &samples));
            model.layers[3].weights.fill(0.0);
            assert!(error(&model, &samples) > 1e-4, "{}", error(&model, &samples));
        }
    }

    #[test]
    fn a_short_step_against_any_layers_gradient_lowers_the_error() {
        let (model, mut samples) = (model(Preset::Plakoto), Vec::new());
        for position in positions(Preset::Plakoto, 1).iter().step_by(8) {
            let small = &mut Evaluator::new(model.small.weights());
            let target = small.evaluate(position);
            samples.push(DeepSample::new(position, small, target, false));
        }
        let lessons = model.pass(&samples.chunks(1).collect::<Vec<_>>(), false).0;
        for (layer, Lesson { gradient, .. }) in lessons.iter().enumerate() {
            let mut moved = model.clone();
            moved.layers[layer].weights.scaled_add(-0.003 / gradient.pow2().sum().sqrt(), gradient);
            assert!(error(&moved, &samples) < error(&model, &samples), "layer {layer}");
        }
    }
}
