//! The few integer vector operations that inference needs. Every implementation gives the same bits.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "aarch64")]
pub mod neon;
pub mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub mod wasm;

pub const LANES: usize = 16;
pub type Block = [i16; LANES];

/// Sixteen `i16`. Holding a `Simd` value proves that the processor has its instructions.
pub trait Simd: Copy {
    type Vector: Copy;
    /// Eight `i32`.
    type Sums: Copy;

    fn load(self, block: &Block) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Block;
    fn splat(self, value: i16) -> Self::Vector;
    fn splat_pair(self, pair: [i16; 2]) -> Self::Vector;
    /// Wraps on overflow, as does `sub`.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn clamp(self, a: Self::Vector, least: i16, most: i16) -> Self::Vector;
    fn times_eight(self, a: Self::Vector) -> Self::Vector;
    /// `a * b / 32768`, rounded. `b` is never `i16::MIN`, where processors differ.
    fn scale(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn load_sums(self, sums: &[i32; 8]) -> Self::Sums;
    fn store_sums(self, sums: Self::Sums) -> [i32; 8];
    /// Adds `a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1]` to sum `i`, wrapping.
    fn add_products(self, sums: Self::Sums, a: Self::Vector, b: Self::Vector) -> Self::Sums;
}

/// The instructions that a net is evaluated with.
#[derive(Clone, Copy, Debug)]
pub enum Path {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

/// Work that can be compiled for each path. Implementations of `run` are `#[inline(always)]`.
pub trait Job {
    type Output;
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

impl Path {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = neon::Neon::detect() {
            return Self::Neon(neon);
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if cfg!(target_feature = "simd128") {
            return Self::Simd128;
        }
        Self::Portable
    }

    #[inline]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Self::Portable => portable::Portable.run(job),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.run(job),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(neon) => neon.run(job),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => wasm::Simd128.run(job),
        }
    }
}
