//! How much each of a net's misses counts.
//!
//! A miss that all the plays of a roll share changes no choice. So the part by which a sample's miss differs from its
//! rivals' counts many times over, and the net spends its weights on telling plays apart.

use nard::Scoring;

use crate::base::chances::{Chances, Values};
use crate::net::weights::OUTPUTS;

/// How many more times a difference between rivals counts.
const DIFFERENCE_WEIGHT: f32 = 10.0;
/// A greater difference, in ordinary wins, pulls no harder than this. A few wild targets would drown the rest.
const MOST_DIFFERENCE: f32 = 0.015;

#[derive(Clone)]
pub struct Loss {
    /// How much each of a side's outputs counts: most for those that the rules score.
    emphasis: [f32; 4],
    values: Values,
}

impl Loss {
    pub fn new(scoring: Scoring) -> Self {
        let rates = scoring.rates();
        let weight = |rate: u32, scored: f32, unscored: f32| if rate > 0 { scored } else { unscored };
        let emphasis = [
            weight(rates.win, 1.0, 0.5),
            weight(rates.gammon, 0.7, 0.1),
            weight(rates.backgammon, 0.5, 0.05),
            weight(rates.quadrants, 4.0, 0.1),
        ];
        Self { emphasis, values: Values::points(scoring) }
    }

    /// The size of a miss, which is the outputs less their targets.
    pub fn squared(&self, miss: &Chances) -> f32 {
        (0..OUTPUTS).map(|i| miss.0[i] * miss.0[i] * self.emphasis[i % 4]).sum()
    }

    /// The slopes of the last layer's sums, for a sample's `miss` and the mean miss of its group.
    pub fn slopes(&self, miss: &Chances, shared: &Chances) -> [f32; OUTPUTS] {
        let difference = miss.plus(-1.0, shared);
        let size = self.values.of(&difference).abs() / self.values.unit();
        let pull = miss.plus(DIFFERENCE_WEIGHT * MOST_DIFFERENCE / size.max(MOST_DIFFERENCE), &difference);
        std::array::from_fn(|i| pull.0[i] * self.emphasis[i % 4])
    }
}

#[test]
fn a_miss_counts_for_more_where_rivals_do_not_share_it() {
    let loss = Loss::new(Scoring::Single);
    let of_win = |miss: f32| Chances(std::array::from_fn(|i| if i == 0 { miss } else { 0.0 }));
    let slope = |miss, shared| loss.slopes(&of_win(miss), &of_win(shared))[0];
    for (miss, shared, expected) in [(0.01, 0.01, 0.01), (0.01, 0.0, 0.11), (-0.5, 0.0, -0.65)] {
        assert!((slope(miss, shared) - expected).abs() < 1e-6, "{miss} beside {shared}");
    }
}
