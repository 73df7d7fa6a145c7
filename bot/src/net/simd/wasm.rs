//! WebAssembly with its 128-bit vectors. A module cannot ask for them as it runs, so the build chooses this path.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{Block, Job, Simd};

#[derive(Clone, Copy, Debug)]
pub struct Simd128;

impl Simd128 {
    #[inline(never)]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        job.run(self)
    }
}

type Pair = [v128; 2];

/// The intrinsics are passed in closures, since a function that needs a target feature is no `Fn`.
#[inline(always)]
fn both(a: Pair, b: Pair, operation: impl Fn(v128, v128) -> v128) -> Pair {
    [operation(a[0], b[0]), operation(a[1], b[1])]
}

impl Simd for Simd128 {
    type Vector = Pair;
    type Sums = Pair;

    #[inline(always)]
    fn load(self, block: &Block) -> Pair {
        cast(*block)
    }

    #[inline(always)]
    fn store(self, vector: Pair) -> Block {
        cast(vector)
    }

    #[inline(always)]
    fn splat(self, value: i16) -> Pair {
        [i16x8_splat(value); 2]
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> Pair {
        [i32x4_splat(cast(pair)); 2]
    }

    #[inline(always)]
    fn add(self, a: Pair, b: Pair) -> Pair {
        both(a, b, |a, b| i16x8_add(a, b))
    }

    #[inline(always)]
    fn sub(self, a: Pair, b: Pair) -> Pair {
        both(a, b, |a, b| i16x8_sub(a, b))
    }

    #[inline(always)]
    fn clamp(self, a: Pair, least: i16, most: i16) -> Pair {
        both(both(a, self.splat(least), |a, b| i16x8_max(a, b)), self.splat(most), |a, b| i16x8_min(a, b))
    }

    #[inline(always)]
    fn times_eight(self, a: Pair) -> Pair {
        [i16x8_shl(a[0], 3), i16x8_shl(a[1], 3)]
    }

    #[inline(always)]
    fn scale(self, a: Pair, b: Pair) -> Pair {
        both(a, b, |a, b| i16x8_q15mulr_sat(a, b))
    }

    #[inline(always)]
    fn load_sums(self, sums: &[i32; 8]) -> Pair {
        cast(*sums)
    }

    #[inline(always)]
    fn store_sums(self, sums: Pair) -> [i32; 8] {
        cast(sums)
    }

    #[inline(always)]
    fn add_products(self, sums: Pair, a: Pair, b: Pair) -> Pair {
        both(sums, both(a, b, |a, b| i32x4_dot_i16x8(a, b)), |a, b| i32x4_add(a, b))
    }
}
