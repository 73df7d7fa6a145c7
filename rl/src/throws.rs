//! Each game's own dice.

use nard::{Dice, Rules, Turn};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const HELD: usize = 32;

/// One of a seed's independent ChaCha8 streams, from its `word`th word.
pub(crate) fn stream(seed: u64, number: u64, word: u128) -> ChaCha8Rng {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    generator.set_stream(number);
    generator.set_word_pos(word);
    generator
}

/// Dice from the bytes of one stream. It keeps a few bytes at hand, since a whole generator outweighs a game.
#[derive(Clone)]
pub(crate) struct Throws {
    seed: u64,
    number: u64,
    used: u64,
    held: [u8; HELD],
}

impl Throws {
    pub fn new(seed: u64, number: u64, used: u64) -> Self {
        let mut throws = Self { seed, number, used, held: [0; HELD] };
        throws.refill();
        throws
    }

    /// How many bytes of the stream are spent.
    pub fn used(&self) -> u64 {
        self.used
    }

    /// A number that differs from one game and one roll to the next, to seed an opponent's mistakes.
    pub fn mark(&self) -> u64 {
        self.seed ^ self.number.rotate_left(40) ^ self.used.rotate_left(8)
    }

    #[cold]
    fn refill(&mut self) {
        let first_byte = self.used - self.used % HELD as u64;
        stream(self.seed, self.number, (first_byte / 4).into()).fill_bytes(&mut self.held);
    }

    #[inline]
    pub fn roll(&mut self) -> Dice {
        loop {
            let byte = self.held[(self.used % HELD as u64) as usize];
            self.used = self.used.wrapping_add(1);
            if self.used.is_multiple_of(HELD as u64) {
                self.refill();
            }
            // The bytes past the last whole 36 would favour some throws.
            if byte < 7 * 36 {
                return Dice::new(byte % 36 / 6 + 1, byte % 6 + 1).expect("both are from 1 to 6");
            }
        }
    }

    /// Makes the opening throw, and returns the leader's first turn.
    pub fn open(&mut self, rules: &Rules) -> Turn {
        Turn::opening(rules, || self.roll())
    }
}
