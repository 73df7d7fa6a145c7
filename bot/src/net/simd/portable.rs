//! Plain Rust, which defines what the other paths must compute.

use std::array::from_fn;

use super::{Block, Job, LANES, Simd};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Portable {
    #[inline(never)]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        job.run(self)
    }
}

impl Simd for Portable {
    type Vector = Block;
    type Sums = [i32; 8];

    #[inline(always)]
    fn load(self, block: &Block) -> Block {
        *block
    }

    #[inline(always)]
    fn store(self, vector: Block) -> Block {
        vector
    }

    #[inline(always)]
    fn splat(self, value: i16) -> Block {
        [value; LANES]
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> Block {
        from_fn(|i| pair[i % 2])
    }

    #[inline(always)]
    fn add(self, a: Block, b: Block) -> Block {
        from_fn(|i| a[i].wrapping_add(b[i]))
    }

    #[inline(always)]
    fn sub(self, a: Block, b: Block) -> Block {
        from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    #[inline(always)]
    fn clamp(self, a: Block, least: i16, most: i16) -> Block {
        from_fn(|i| a[i].max(least).min(most))
    }

    #[inline(always)]
    fn times_eight(self, a: Block) -> Block {
        from_fn(|i| a[i] << 3)
    }

    #[inline(always)]
    fn scale(self, a: Block, b: Block) -> Block {
        from_fn(|i| ((i32::from(a[i]) * i32::from(b[i]) + (1 << 14)) >> 15) as i16)
    }

    #[inline(always)]
    fn load_sums(self, sums: &[i32; 8]) -> [i32; 8] {
        *sums
    }

    #[inline(always)]
    fn store_sums(self, sums: [i32; 8]) -> [i32; 8] {
        sums
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 8], a: Block, b: Block) -> [i32; 8] {
        let product = |i: usize| i32::from(a[i]) * i32::from(b[i]);
        from_fn(|i| sums[i].wrapping_add(product(2 * i)).wrapping_add(product(2 * i + 1)))
    }
}
