//! AArch64 with NEON, two registers to a vector.
//!
//! Safety: every `unsafe` block here needs only NEON, and a `Neon` exists only where it was detected.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Block, Job, Simd};

#[derive(Clone, Copy, Debug)]
pub struct Neon(());

type Vector = [int16x8_t; 2];
type Sums = [int32x4_t; 2];

impl Neon {
    pub fn detect() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }

    #[inline]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "neon")]
        fn enabled<J: Job>(simd: Neon, job: J) -> J::Output {
            job.run(simd)
        }
        unsafe { enabled(self, job) }
    }
}

impl Simd for Neon {
    type Vector = Vector;
    type Sums = Sums;

    #[inline(always)]
    fn load(self, block: &Block) -> Vector {
        unsafe { transmute(*block) }
    }

    #[inline(always)]
    fn store(self, vector: Vector) -> Block {
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn splat(self, value: i16) -> Vector {
        unsafe { [vdupq_n_s16(value); 2] }
    }

    #[inline(always)]
    fn splat_pair(self, pair: [i16; 2]) -> Vector {
        unsafe { [vreinterpretq_s16_s32(vdupq_n_s32(bytemuck::cast(pair))); 2] }
    }

    #[inline(always)]
    fn add(self, a: Vector, b: Vector) -> Vector {
        unsafe { [vaddq_s16(a[0], b[0]), vaddq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn sub(self, a: Vector, b: Vector) -> Vector {
        unsafe { [vsubq_s16(a[0], b[0]), vsubq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn clamp(self, a: Vector, least: i16, most: i16) -> Vector {
        unsafe {
            let (least, most) = (vdupq_n_s16(least), vdupq_n_s16(most));
            [vminq_s16(vmaxq_s16(a[0], least), most), vminq_s16(vmaxq_s16(a[1], least), most)]
        }
    }

    #[inline(always)]
    fn times_eight(self, a: Vector) -> Vector {
        unsafe { [vshlq_n_s16::<3>(a[0]), vshlq_n_s16::<3>(a[1])] }
    }

    #[inline(always)]
    fn scale(self, a: Vector, b: Vector) -> Vector {
        unsafe { [vqrdmulhq_s16(a[0], b[0]), vqrdmulhq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn load_sums(self, sums: &[i32; 8]) -> Sums {
        unsafe { transmute(*sums) }
    }

    #[inline(always)]
    fn store_sums(self, sums: Sums) -> [i32; 8] {
        unsafe { transmute(sums) }
    }

    #[inline(always)]
    fn add_products(self, sums: Sums, a: Vector, b: Vector) -> Sums {
        let half = |i: usize| unsafe {
            let low = vmull_s16(vget_low_s16(a[i]), vget_low_s16(b[i]));
            vaddq_s32(sums[i], vpaddq_s32(low, vmull_high_s16(a[i], b[i])))
        };
        [half(0), half(1)]
    }
}
