//! Seeded randomness that is the same on every machine and in every version.

use nard::{Dice, Position};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// One of a seed's independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// The stream for one question, so that the same question always has the same answer.
    pub fn about(seed: u64, position: &Position, dice: Dice) -> Self {
        let mut hash = Sha256::new().chain_update(seed.to_le_bytes());
        for men in [position.mover(), position.waiter()] {
            hash.update(men.bits().to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(hash.chain_update([dice.high(), dice.low()]).finalize().into()))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `limit`. The bias is under `limit` in 2⁶⁴.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.bits()) * limit as u128) >> 64) as usize
    }

    /// A number from 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn dice(&mut self) -> Dice {
        let throw = self.below(36) as u8;
        Dice::new(throw / 6 + 1, throw % 6 + 1).expect("both are from 1 to 6")
    }
}
