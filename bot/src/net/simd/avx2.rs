//! x86-64 with AVX2 and the bit instructions that came with it.
//!
//! Safety: every `unsafe` block here needs only those instructions, and an `Avx2` exists only where
//! they were detected.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Block, Job, Simd};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<J: Job>(simd: Avx2, job: J) -> J::Output {
            job.run(simd)
        }
        unsafe { enabled(self, job) }
    }
}

impl Simd for Avx2 {
    type Vector = __m256i;
    type Sums = __m256i;

    #[inline(always)]
    fn load(self, block: &Block) -> __m256i {
        cast(*block)
    }

    #[inline(always)]
    fn store(self, vector: __m256i) -> Block {
        cast(vector)
    }

    #[inline(always)]
    fn splat(self, value: i16) -> __m256i {
        unsafe { _mm256_set1_epi16(value) }
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> __m256i {
        unsafe { _mm256_set1_epi32(cast(pair)) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn clamp(self, a: __m256i, least: i16, most: i16) -> __m256i {
        unsafe { _mm256_min_epi16(_mm256_max_epi16(a, self.splat(least)), self.splat(most)) }
    }

    #[inline(always)]
    fn times_eight(self, a: __m256i) -> __m256i {
        unsafe { _mm256_slli_epi16::<3>(a) }
    }

    #[inline(always)]
    fn scale(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_mulhrs_epi16(a, b) }
    }

    #[inline(always)]
    fn load_sums(self, sums: &[i32; 8]) -> __m256i {
        cast(*sums)
    }

    #[inline(always)]
    fn store_sums(self, sums: __m256i) -> [i32; 8] {
        cast(sums)
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
    }
}
