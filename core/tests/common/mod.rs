//! The runner of the property tests in every test program.

use std::cell::RefCell;

use proptest::{
    prelude::{ProptestConfig, Strategy, any},
    test_runner::{RngSeed, TestRunner},
};
use rand::SeedableRng;
pub use rand_chacha::ChaCha8Rng as Rng;

/// Runs `test` on so many `cases`, which are the same in every run. `NARD_EFFORT` multiplies their number.
///
/// Each case also gets a seeded generator, for the choices that depend on how its game goes.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, inputs: S, test: impl FnMut(S::Value, Rng)) {
    let effort = std::env::var("NARD_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let mut runner = TestRunner::new(ProptestConfig {
        cases: cases * effort,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_local_rejects: u32::MAX,
        ..ProptestConfig::default()
    });
    let test = RefCell::new(test);
    let result = runner.run(&(inputs, any::<u64>().no_shrink()), |(input, seed)| {
        test.borrow_mut()(input, Rng::seed_from_u64(seed));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}
