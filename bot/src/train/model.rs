//! The float nets that are trained: their forward and backward passes.

use std::ops::Range;

use nard::{Contact, Rules};
use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, aview1, concatenate, s};
use rayon::prelude::*;

use super::layer::{Layer, Lesson, back_through_gate, back_through_rectifier, gated_unit, rectify, teach};
use super::loss::Loss;
use super::sample::{Sample, encode, groups, input_count};
use crate::base::chances::Chances;
use crate::base::random::Random;
use crate::net::inference::sigmoid;
use crate::net::inputs::phase::PHASES;
use crate::net::weights::{GATES, HIDDEN, OUTPUTS, PICKER_SUMS, SUM_LIMIT, SUM_ONE, SUMS, Shape};

/// The parts of a batch, each of which one thread takes. Their number is fixed so that the result does not depend on
/// the number of threads.
pub const SHARDS: usize = 4;
/// The steps between updates of the covariances.
const OBSERVE_EVERY: u64 = 64;
const LIMIT: f32 = SUM_LIMIT as f32 / SUM_ONE as f32;
const FIRST_SPREAD: f32 = 0.15;
const HEAD_LAYERS: usize = 3;

/// What one head worked out for some rows of a shard.
struct HeadPass {
    first_layer: usize,
    rows: Range<usize>,
    hidden: Array2<f32>,
    deeper: Array2<f32>,
    logits: Array2<f32>,
}

#[derive(Clone)]
pub struct Model {
    /// The first layer, three for each head, and the picker's two.
    pub layers: Vec<Layer>,
    contact: Contact,
    loss: Loss,
}

impl Model {
    pub fn new(rules: Rules, shape: Shape, random: &mut Random) -> Self {
        let inputs = input_count(rules.contact());
        let mut layer = |inputs, outputs, spread| Layer::new(inputs, outputs, spread, random);
        let mut model = Self {
            layers: vec![
                layer(inputs, SUMS, FIRST_SPREAD),
                layer(GATES + 1, HIDDEN, 0.2),
                layer(HIDDEN + 1, HIDDEN, 0.3),
                layer(HIDDEN + 1, OUTPUTS, 0.1),
                layer(inputs, PICKER_SUMS, FIRST_SPREAD),
                layer(PICKER_SUMS + 1, 1, 0.3),
            ],
            contact: rules.contact(),
            loss: Loss::new(rules.scoring()),
        };
        model.grow_to(shape, random);
        model
    }

    pub fn shape(&self) -> Shape {
        Shape { trunks: self.layers[0].weights.ncols() / SUMS, heads: (self.layers.len() - 3) / HEAD_LAYERS }
    }

    /// Adds the trunks and heads that are missing, in such a way that the outputs stay as they are.
    pub fn grow_to(&mut self, shape: Shape, random: &mut Random) {
        let join = |axis, old: &Layer, new: &Array2<f32>| {
            let joined = concatenate(Axis(axis), &[old.weights.view(), new.view()]).expect("the sizes agree");
            Layer::with_weights(joined.as_standard_layout().into_owned())
        };
        for _ in self.shape().trunks..shape.trunks {
            let fresh = Layer::new(self.layers[0].weights.nrows(), SUMS, FIRST_SPREAD, random);
            self.layers[0] = join(1, &self.layers[0], &fresh.weights);
            for layer in (0..self.shape().heads).map(|head| 1 + head * HEAD_LAYERS) {
                self.layers[layer] = join(0, &self.layers[layer], &Array2::zeros((GATES, HIDDEN)));
            }
        }
        for _ in self.shape().heads..shape.heads {
            let head = self.layers[1..=HEAD_LAYERS].to_vec();
            self.layers.splice(1..1, head);
        }
    }

    /// One step towards the batch's targets. Returns their mean squared distance from the outputs.
    pub fn learn(&mut self, batch: &[Sample], rate: f32, step: u64) -> f32 {
        let mut groups: Vec<_> = groups(batch).collect();
        // A shard with few heads makes few, large products.
        groups.sort_by_cached_key(|group| self.head_for(&group[0]));
        let shards = groups.par_chunks(groups.len().div_ceil(SHARDS));
        let (lessons, errors): (Vec<_>, Vec<_>) =
            shards.map(|shard| self.pass(shard, is_observed(step))).unzip();
        teach(&mut self.layers, lessons.into_iter().flatten().collect(), rate, step);
        errors.iter().sum::<f32>() / batch.len() as f32
    }

    /// One step towards ranking whole rolls as the main net did.
    pub fn learn_to_pick(&mut self, rolls: &[Sample], rate: f32, step: u64) {
        let (first, last) = (self.layers.len() - 2, self.layers.len() - 1);
        let inputs = encode(rolls, self.layers[first].weights.nrows());
        let mut hidden = Array2::ones((rolls.len(), PICKER_SUMS + 1));
        hidden.slice_mut(s![.., 1..]).assign(&inputs.dot(&self.layers[first].weights));
        hidden.mapv_inplace(rectify);
        let mut slopes = hidden.dot(&self.layers[last].weights);
        let mut rest = slopes.as_slice_mut().expect("a column is contiguous");
        for roll in rolls.split_inclusive(Sample::ends_roll) {
            let scores = rest.split_off_mut(..roll.len()).expect("a score for each play");
            softmax(scores);
            scores.iter_mut().zip(roll).for_each(|(score, sample)| *score -= sample.target[0]);
        }
        let hidden_slopes = back_through_rectifier(&slopes, &self.layers[last], &hidden);
        let observed = is_observed(step);
        let lessons = vec![
            Lesson::of_sparse(first, &inputs, &hidden_slopes, observed),
            Lesson::new(last, hidden.view(), &slopes, observed),
        ];
        teach(&mut self.layers, lessons, rate, step);
    }

    fn head_for(&self, sample: &Sample) -> usize {
        if self.shape().heads == PHASES { sample.phase(self.contact) as usize } else { 0 }
    }

    /// The lessons of some groups of samples, and their squared error.
    fn pass(&self, groups: &[&[Sample]], observed: bool) -> (Vec<Lesson>, f32) {
        // Rivals can have different heads, so each sample keeps the number of its group.
        let mut numbered: Vec<(usize, &Sample)> = (0..groups.len())
            .flat_map(|group| groups[group].iter().map(move |sample| (group, sample)))
            .collect();
        numbered.sort_by_cached_key(|(_, sample)| self.head_for(sample));
        let (group_of, samples): (Vec<usize>, Vec<Sample>) =
            numbered.into_iter().map(|(group, sample)| (group, *sample)).unzip();

        let inputs = encode(&samples, self.layers[0].weights.nrows());
        let mut sums = inputs.dot(&self.layers[0].weights);
        let mut gated = Array2::ones((samples.len(), sums.ncols() / 2 + 1));
        for_each_gate(&mut sums, &mut gated, |gate, value, out| {
            *out = gated_unit(*gate, *value, LIMIT);
        });

        let heads = self.heads_forward(&samples, gated.view());
        let logits = heads.iter().flat_map(|head| head.logits.rows());
        let misses: Vec<Chances> = logits
            .zip(&samples)
            .map(|(logits, sample)| {
                Chances(std::array::from_fn(|i| sigmoid(logits[i].max(-25.0)) - sample.target[i]))
            })
            .collect();
        let mut shared = vec![Chances::default(); groups.len()];
        for (&group, miss) in group_of.iter().zip(&misses) {
            shared[group] = shared[group].plus(1.0 / groups[group].len() as f32, miss);
        }
        let mut lessons = Vec::new();
        for mut head in heads {
            for (mut slopes, row) in head.logits.rows_mut().into_iter().zip(head.rows.clone()) {
                slopes.assign(&aview1(&self.loss.slopes(&misses[row], &shared[group_of[row]])));
            }
            lessons.extend(self.head_backward(&head, gated.slice_mut(s![head.rows.clone(), ..]), observed));
        }

        for_each_gate(&mut sums, &mut gated, |gate, value, &mut slope| {
            back_through_gate(gate, value, slope, LIMIT);
        });
        lessons.push(Lesson::of_sparse(0, &inputs, &sums, observed));
        (lessons, misses.iter().map(|miss| self.loss.squared(miss)).sum())
    }

    /// Takes the `gated` values of samples, which are in the order of their heads, through those heads.
    fn heads_forward(&self, samples: &[Sample], gated: ArrayView2<f32>) -> Vec<HeadPass> {
        let mut done = 0;
        let forward = |run: &[Sample]| {
            let (first_layer, rows) = (1 + HEAD_LAYERS * self.head_for(&run[0]), done..done + run.len());
            done = rows.end;
            let hidden = self.layers[first_layer].rectified(gated.slice(s![rows.clone(), ..]));
            let deeper = self.layers[first_layer + 1].rectified(hidden.view());
            let logits = deeper.dot(&self.layers[first_layer + 2].weights);
            HeadPass { first_layer, rows, hidden, deeper, logits }
        };
        samples.chunk_by(|a, b| self.head_for(a) == self.head_for(b)).map(forward).collect()
    }

    /// The lessons of a head whose logits have been replaced by their slopes. Its gated `values` are replaced by theirs.
    fn head_backward(
        &self,
        head: &HeadPass,
        mut values: ArrayViewMut2<f32>,
        observed: bool,
    ) -> [Lesson; HEAD_LAYERS] {
        let HeadPass { first_layer: first, hidden, deeper, logits: slopes, .. } = head;
        let [second, third, last] = [0, 1, 2].map(|layer| &self.layers[first + layer]);
        let deeper_slopes = back_through_rectifier(slopes, last, deeper);
        let hidden_slopes = back_through_rectifier(&deeper_slopes, third, hidden);
        let lessons = [
            Lesson::new(*first, values.view(), &hidden_slopes, observed),
            Lesson::new(first + 1, hidden.view(), &deeper_slopes, observed),
            Lesson::new(first + 2, deeper.view(), slopes, observed),
        ];
        general_mat_mul(1.0, &hidden_slopes, &second.weights.t(), 0.0, &mut values);
        lessons
    }
}

fn is_observed(step: u64) -> bool {
    step < 8 || step.is_multiple_of(OBSERVE_EVERY)
}

/// Visits each gate, the sum that it gates, and their place in `gated`, whose first column is the constant input.
#[inline(always)]
fn for_each_gate(
    sums: &mut Array2<f32>,
    gated: &mut Array2<f32>,
    visit: impl Fn(&mut f32, &mut f32, &mut f32),
) {
    for (sums, gated) in sums.rows_mut().into_iter().zip(gated.rows_mut()) {
        let [sums, gated] = [sums, gated].map(|row| row.into_slice().expect("the rows are contiguous"));
        let trunks = sums.as_chunks_mut::<GATES>().0.as_chunks_mut().0;
        for ([gates, values], outs) in trunks.iter_mut().zip(gated[1..].as_chunks_mut::<GATES>().0) {
            (0..GATES).for_each(|i| visit(&mut gates[i], &mut values[i], &mut outs[i]));
        }
    }
}

/// Turns scores into shares that add up to 1.
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).max(-20.0).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

#[cfg(test)]
mod tests {
    use nard::Preset;

    use super::*;
    use crate::base::fixtures::positions;
    use crate::net::inference::{Accumulator, Forward};
    use crate::net::simd::Path;
    use crate::train::quantise::{quantise, restore};

    #[test]
    fn the_integer_net_is_the_float_net_even_where_values_are_cut_off() {
        for shape in [Shape::PLAIN, Shape::LARGEST] {
            let random = &mut Random::new(1, 0);
            let mut model = Model::new(Preset::Nard.into(), shape, random);
            for head in 0..shape.heads {
                model.layers[1 + HEAD_LAYERS * head] =
                    Layer::new(shape.trunks * GATES + 1, HIDDEN, 3.0, random);
            }
            let weights = quantise(&model);
            let (weights, accumulator) = (&weights.borrow(), &mut Accumulator::new(weights.borrow()));
            for position in &positions(Preset::Nard, 1) {
                let outputs = Path::fastest().run(Forward { weights, accumulator, position });
                let (_, squared_error) = model.pass(&[&[Sample::new(position, outputs)]], false);
                assert!(squared_error < 0.002, "{position}: {squared_error}");
            }
        }
    }

    #[test]
    fn a_restored_model_gives_the_net_that_it_came_from() {
        let net = crate::net::Net::built_in(Preset::Plakoto.into());
        let mut model = Model::new(net.rules(), net.weights().shape(), &mut Random::new(1, 0));
        restore(&mut model, net.weights());
        let (before, after) = (net.weights(), quantise(&model));
        assert!(bytemuck::cast_slice::<_, u8>(before.trunks) == bytemuck::cast_slice::<_, u8>(&after.trunks));
        assert!(before.joints.iter().zip(&after.joints).all(|(a, b)| a.weights == b.weights));
        assert!(before.tops.iter().zip(&after.tops).all(|(a, b)| a.output.weights == b.output.weights));
        assert_eq!(before.picker.men[1][6][..5], after.picker.men[1][6][..5]);
    }
}
