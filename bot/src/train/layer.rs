//! A layer of float weights, and the rule by which it learns.
//!
//! A board's inputs are strongly correlated, which makes plain gradient descent crawl. Each gradient is
//! therefore multiplied by the inverse of the inputs' covariance, and then scaled output by output as
//! in Adam.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array1, Array2, ArrayView2, Axis, Zip, concatenate, s};

use super::sparse::Sparse;
use crate::base::random::Random;
use crate::net::weights::VALUE_ONE;

/// Added to the inputs' variances, so that a rare input takes no wild steps.
const DAMPING: f32 = 0.02;
const MOMENTUM: f32 = 0.9;
const DECAY: f32 = 0.03;
/// The integer net cannot hold a weight of 8.
const LIMIT: f32 = 7.9;
/// The integer net holds no more. Were this net to pass it, the games would teach it false values.
const MOST_VALUE: f32 = i16::MAX as f32 / VALUE_ONE as f32;

#[derive(Clone)]
pub struct Layer {
    /// A row for each input, of which the first is always 1, and a column for each output.
    pub weights: Array2<f32>,
    /// The weights over the last rounds. They are less noisy than the newest, so it is these that play.
    pub average: Array2<f32>,
    velocity: Array2<f32>,
    /// One row: each output's mean squared gradient.
    squares: Array2<f32>,
    covariance: Array2<f32>,
    inverse: Array2<f32>,
}

impl Layer {
    pub fn new(inputs: usize, outputs: usize, spread: f32, random: &mut Random) -> Self {
        Self::with_weights(Array2::from_shape_simple_fn((inputs, outputs), || {
            spread * (2.0 * random.fraction() - 1.0)
        }))
    }

    pub fn with_weights(weights: Array2<f32>) -> Self {
        let (inputs, outputs) = weights.dim();
        Self {
            average: weights.clone(),
            weights,
            velocity: Array2::zeros((inputs, outputs)),
            squares: Array2::zeros((1, outputs)),
            covariance: Array2::zeros((inputs, inputs)),
            inverse: Array2::zeros((inputs, inputs)),
        }
    }

    /// What every version of a checkpoint holds, which is all but the average.
    pub fn state(&mut self) -> [&mut Array2<f32>; 5] {
        [&mut self.weights, &mut self.velocity, &mut self.squares, &mut self.covariance, &mut self.inverse]
    }

    /// The layer's outputs cut off at 0 and at the most, after a column of ones.
    pub fn rectified(&self, inputs: ArrayView2<f32>) -> Array2<f32> {
        let mut outputs = Array2::ones((inputs.nrows(), self.weights.ncols() + 1));
        general_mat_mul(1.0, &inputs, &self.weights, 0.0, &mut outputs.slice_mut(s![.., 1..]));
        outputs.mapv_inplace(rectify);
        outputs
    }

    /// Takes the weights into their average, with the given share.
    pub fn settle(&mut self, share: f32) {
        self.average
            .zip_mut_with(&self.weights, |mean, weight| *mean = flush(*mean + share * (weight - *mean)));
    }

    /// Takes a batch of inputs into the covariance.
    fn observe(&mut self, inputs: ArrayView2<f32>) {
        let share = if self.covariance[[0, 0]] == 0.0 { 1.0 } else { 0.25 };
        let scale = share / inputs.nrows() as f32;
        general_mat_mul(scale, &inputs.t(), &inputs, 1.0 - share, &mut self.covariance);
        self.covariance.mapv_inplace(flush);
        self.inverse.assign(&self.covariance);
        self.inverse.diag_mut().mapv_inplace(|variance| variance + DAMPING);
        invert(&mut self.inverse);
    }

    /// Takes the layer's `step`th step, counting from 0.
    fn learn(&mut self, gradient: &Array2<f32>, rate: f32, step: u64) {
        let direction = self.inverse.dot(gradient);
        let mut squares = Array1::<f32>::zeros(gradient.ncols());
        Zip::from(direction.rows()).and(gradient.rows()).for_each(|direction, gradient| {
            Zip::from(&mut squares).and(direction).and(gradient).for_each(|sum, a, b| *sum += a * b);
        });
        squares /= gradient.nrows() as f32;
        let share = (1.0 / (step + 1) as f32).max(0.01);
        Zip::from(self.squares.row_mut(0)).and(&squares).for_each(|mean, &square| {
            *mean = flush(*mean + share * (square.max(0.0) - *mean));
        });
        let scales = self.squares.row(0).mapv(|mean| 1.0 / (mean.sqrt() + 1e-6));
        Zip::from(&mut self.weights).and(&mut self.velocity).and(&direction).and_broadcast(&scales).for_each(
            |weight, velocity, &direction, &scale| {
                *velocity = flush(MOMENTUM * *velocity + (1.0 - MOMENTUM) * direction * scale);
                *weight = flush(*weight - rate * (*velocity + DECAY * *weight)).clamp(-LIMIT, LIMIT);
            },
        );
    }
}

/// What some samples teach one layer.
pub struct Lesson {
    layer: usize,
    pub gradient: Array2<f32>,
    /// The layer's inputs, on the steps that update the covariances.
    inputs: Option<Array2<f32>>,
}

impl Lesson {
    pub fn new(layer: usize, inputs: ArrayView2<f32>, slopes: &Array2<f32>, observed: bool) -> Self {
        let mut gradient = Array2::zeros((inputs.ncols(), slopes.ncols()));
        general_mat_mul(1.0, &inputs.t(), slopes, 0.0, &mut gradient);
        Self { layer, gradient, inputs: observed.then(|| inputs.to_owned()) }
    }

    pub fn of_sparse(layer: usize, inputs: &Sparse, slopes: &Array2<f32>, observed: bool) -> Self {
        Self { layer, gradient: inputs.transposed().dot(slopes), inputs: observed.then(|| inputs.to_dense()) }
    }
}

/// Takes the `step`th step of each layer that has lessons.
pub fn teach(layers: &mut [Layer], mut lessons: Vec<Lesson>, rate: f32, step: u64) {
    lessons.sort_by_key(|lesson| lesson.layer);
    for lessons in lessons.chunk_by_mut(|a, b| a.layer == b.layer) {
        let layer = &mut layers[lessons[0].layer];
        let inputs: Vec<_> =
            lessons.iter().filter_map(|lesson| Some(lesson.inputs.as_ref()?.view())).collect();
        if let Ok(inputs) = concatenate(Axis(0), &inputs) {
            layer.observe(inputs.view());
        }
        let mut total = std::mem::take(&mut lessons[0].gradient);
        lessons[1..].iter().for_each(|lesson| total += &lesson.gradient);
        // Early steps are short, while the running means settle.
        layer.learn(&total, rate * ((step + 1) as f32 / 50.0).min(1.0), step);
    }
}

/// A gated unit. Both of its sums are cut off at `limit`.
#[inline(always)]
pub fn gated_unit(gate: f32, value: f32, limit: f32) -> f32 {
    gate.clamp(0.0, limit) * value.clamp(-limit, limit)
}

/// Replaces the sums of a gated unit by their slopes, given the unit's.
#[inline(always)]
pub fn back_through_gate(gate: &mut f32, value: &mut f32, slope: f32, limit: f32) {
    let gate_slope = if (*gate > 0.0) & (*gate < limit) { slope } else { 0.0 };
    let value_slope = if value.abs() < limit { slope } else { 0.0 };
    (*gate, *value) = (gate_slope * value.clamp(-limit, limit), value_slope * gate.clamp(0.0, limit));
}

pub fn rectify(sum: f32) -> f32 {
    sum.clamp(0.0, MOST_VALUE)
}

/// From the slopes of a layer's sums to those of the sums that were rectified into its `inputs`.
pub fn back_through_rectifier(slopes: &Array2<f32>, layer: &Layer, inputs: &Array2<f32>) -> Array2<f32> {
    let mut earlier = Array2::zeros((slopes.nrows(), inputs.ncols() - 1));
    general_mat_mul(1.0, slopes, &layer.weights.slice(s![1.., ..]).t(), 0.0, &mut earlier);
    Zip::from(&mut earlier).and(inputs.slice(s![.., 1..])).for_each(|slope, &input| {
        *slope = if (input > 0.0) & (input < MOST_VALUE) { *slope } else { 0.0 };
    });
    earlier
}

/// Rounds what has decayed to zero, since subnormal floats are very slow.
fn flush(value: f32) -> f32 {
    if value.abs() < 1e-15 { 0.0 } else { value }
}

/// Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
fn invert(matrix: &mut Array2<f32>) {
    for k in 0..matrix.nrows() {
        let pivot = std::mem::replace(&mut matrix[[k, k]], 1.0);
        let pivot_row = matrix.row(k).mapv(|value| flush(value / pivot));
        for mut row in matrix.rows_mut() {
            let factor = flush(std::mem::take(&mut row[k]));
            if factor != 0.0 {
                row.scaled_add(-factor, &pivot_row);
            }
        }
        matrix.row_mut(k).assign(&pivot_row);
    }
    matrix.mapv_inplace(flush);
}
