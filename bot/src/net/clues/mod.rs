//! What a deep net is told about a position: for each side, some twelve hundred facts that are true or false.
//!
//! Most say what the side could do with each die, which a small net must work out from the men alone.
//! Any change here changes what stored deep nets mean, and needs a new net file version.

mod block;
mod capture;
mod options;

use bytemuck::{Pod, Zeroable};
use nard::Position;
use nard::internal::Capture;
use options::Options;

use super::inputs::army::POINTS;
use super::inputs::men_shown;

const WORDS: usize = 19;
pub const CLUES: usize = 64 * WORDS;

/// One side's clues, a bit each. The first is always true. Points have the side's own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Clues(pub [u64; WORDS]);

impl Clues {
    /// Those of the side to move, and those of the other.
    #[inline(always)]
    pub fn of(position: &Position) -> [Self; 2] {
        let ([mover, waiter], rules) = (men_shown(position), position.rules());
        let mut sides = [Options::default(); 2];
        // Loops, so that the code for a side is compiled once.
        for (side, (own, enemy)) in sides.iter_mut().zip([(mover, waiter), (waiter, mover)]) {
            *side = Options::new(&rules, own, enemy);
        }
        let mut clues = [Self::zeroed(); 2];
        for side in 0..2 {
            let (own, enemy) = (&sides[side], &sides[1 - side]);
            let mut sheet = Sheet { words: [0; WORDS + 1], written: 0 };
            sheet.bits(if side == 0 { 0b11 } else { 0b01 }, 2);
            own.write(&mut sheet);
            match rules.contact().capture() {
                Capture::Never => block::write(&mut sheet, rules.contact(), own, enemy),
                _ => capture::write(&mut sheet, rules.contact(), own, enemy),
            }
            clues[side].0.copy_from_slice(&sheet.words[..WORDS]);
        }
        clues
    }

    /// Visits the index of each clue that is true.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// The clues that are true here and not in `other`.
    #[inline(always)]
    pub fn without(mut self, other: &Self) -> Self {
        for i in 0..WORDS {
            self.0[i] &= !other.0[i];
        }
        self
    }
}

/// Clues that are being written, one after another.
struct Sheet {
    words: [u64; WORDS + 1],
    written: usize,
}

impl Sheet {
    #[inline(always)]
    fn bits(&mut self, bits: u64, count: u32) {
        let (word, wide) = (self.written / 64, u128::from(bits) << (self.written % 64));
        self.words[word] |= wide as u64;
        self.words[word + 1] |= (wide >> 64) as u64;
        self.written += count as usize;
        assert!(self.written <= CLUES);
    }

    /// A clue for each of the 24 points.
    #[inline(always)]
    fn points(&mut self, mask: u32) {
        self.bits(u64::from((mask & POINTS) >> 1), 24);
    }

    /// A clue for each number below `count`. The last stands for any larger number too.
    #[inline(always)]
    fn number(&mut self, number: u32, count: u32) {
        self.bits(1 << number.min(count - 1), count);
    }

    /// Whether `amount` is at least 1, at least 2, and so on up to `most`.
    #[inline(always)]
    fn amount(&mut self, amount: u32, most: u32) {
        self.bits((1 << amount.min(most)) - 1, most);
    }

    /// A clue for each set of dice. The true one has the dice for which `points` gives any.
    #[inline(always)]
    fn dice(&mut self, points: impl Fn(usize) -> u32) {
        let mut set = 0;
        for die in 1..=6 {
            set |= u32::from(points(die) != 0) << (die - 1);
        }
        self.number(set, 64);
    }
}

/// The points that are in at least one of some masks, in at least two, and in at least three.
#[derive(Clone, Copy, Default)]
struct Overlap([u32; 3]);

impl Overlap {
    #[inline(always)]
    fn add(&mut self, mask: u32) {
        let [once, twice, thrice] = self.0;
        self.0 = [once | mask, twice | (once & mask), thrice | (twice & mask)];
    }
}

/// `mask` if the condition holds, and otherwise no points.
#[inline(always)]
fn only_if(condition: bool, mask: u32) -> u32 {
    u32::from(condition).wrapping_neg() & mask
}
