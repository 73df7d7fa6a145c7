//! The sums of a rollout's figures, from which the mean and the interval of any one, or of any difference, follow.

use crate::base::odds::interval;

/// What rounding can add to a mean. It is the whole interval where every evaluation is exact.
const ROUNDING: f64 = 1e-5;

#[derive(Clone, Debug)]
pub(super) struct Figures {
    pub trials: u64,
    sums: Vec<f64>,
    /// The sum of each figure times each one up to it, row by row.
    products: Vec<f64>,
}

fn place(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

impl Figures {
    pub fn new(count: usize) -> Self {
        Self { trials: 0, sums: vec![0.0; count], products: vec![0.0; place(count, 0)] }
    }

    pub fn add_trial(&mut self, figures: &[f64]) {
        self.trials += 1;
        for (index, figure) in figures.iter().enumerate() {
            self.sums[index] += figure;
            for (sum, other) in self.products[place(index, 0)..].iter_mut().zip(&figures[..=index]) {
                *sum += figure * other;
            }
        }
    }

    pub fn mean(&self, index: usize) -> f64 {
        self.sums[index] / self.trials.max(1) as f64
    }

    /// How far the 95% interval reaches on each side of a mean.
    pub fn interval(&self, index: usize) -> f64 {
        interval(self.trials as f64, self.sums[index], self.products[place(index, index)]) + ROUNDING
    }

    /// How much greater the first figure is than the second, and the 95% interval of that.
    pub fn lead(&self, first: usize, second: usize) -> (f64, f64) {
        let product = |a, b| self.products[place(a, b)];
        let squares = product(first, first) - 2.0 * product(first, second) + product(second, second);
        let sum = self.sums[first] - self.sums[second];
        (sum / self.trials.max(1) as f64, interval(self.trials as f64, sum, squares) + ROUNDING)
    }

    /// Every sum, to be saved or restored.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f64> {
        self.sums.iter_mut().chain(&mut self.products)
    }
}
