//! The positions that a search evaluated lately. Two plays followed by two rolls often lead to the same position.

use nard::{Men, Position};

use crate::base::chances::Chances;

const BITS: u32 = 12;

#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Entry {
    /// The packed men of the side to move and of the other, which are never all zeros.
    men: [u128; 2],
    chances: [f32; 8],
}

pub(crate) struct Cache(Box<[Entry; 1 << BITS]>);

#[inline(always)]
fn key(position: &Position) -> ([u128; 2], usize) {
    let men = [position.mover(), position.waiter()].map(Men::bits);
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = bytemuck::cast::<_, [u64; 4]>(men).into_iter().fold(0, mix);
    (men, (hash >> (64 - BITS)) as usize)
}

impl Cache {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline(always)]
    pub fn get(&self, position: &Position) -> Option<Chances> {
        let (men, index) = key(position);
        (self.0[index].men == men).then(|| Chances(self.0[index].chances))
    }

    #[inline(always)]
    pub fn put(&mut self, position: &Position, chances: Chances) {
        let (men, index) = key(position);
        self.0[index] = Entry { men, chances: chances.0 };
    }
}
