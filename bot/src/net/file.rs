//! A net's file: a header, the weights, SHA-256 of both, and 32 zeros.
//!
//! Version 1 has one trunk and one head. Version 2 gives their numbers in the header, where version 1 has zeros.
//! Version 3 is a deep net, and has its shape in the same place.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use nard::{Error, Reason, Rules};
use sha2::{Digest, Sha256};

use super::deep::{DeepShape, DeepWeights};
use super::weights::{Shape, Weights};

#[cfg(target_endian = "big")]
compile_error!("net files are little-endian, and are used in place");

const MAGIC: [u8; 8] = *b"NARD-NET";
const DEEP_VERSION: u32 = 3;
const NEWEST_VERSION: u32 = 3;
const TRAILER: usize = 64;
pub const MOST_BYTES: usize = size(DeepShape::LARGEST.bytes());

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    rules_length: u32,
    games: u64,
    rules: [u8; 288],
    shape: [u32; 2],
}

impl Header {
    fn new(version: u32, rules: Rules, games: u64, shape: [u32; 2]) -> Self {
        let text = rules.to_string();
        let mut header =
            Self { magic: MAGIC, version, rules_length: text.len() as u32, games, shape, ..Self::zeroed() };
        header.rules[..text.len()].copy_from_slice(text.as_bytes());
        header
    }

    fn deep_shape(&self) -> Option<DeepShape> {
        (self.version == DEEP_VERSION).then(|| bytemuck::cast(self.shape))
    }

    /// The bytes of the weights, if a net can have this shape.
    fn weight_bytes(&self) -> Option<usize> {
        match self.deep_shape() {
            Some(shape) => shape.is_possible().then(|| shape.bytes()),
            None => self.shape().is_possible().then(|| self.shape().bytes()),
        }
    }

    fn shape(&self) -> Shape {
        match self.version {
            1 => Shape::PLAIN,
            _ => Shape { trunks: self.shape[0] as usize, heads: self.shape[1] as usize },
        }
    }

    fn rules(&self) -> Option<Rules> {
        str::from_utf8(self.rules.get(..self.rules_length as usize)?).ok()?.parse().ok()
    }
}

const fn size(weight_bytes: usize) -> usize {
    size_of::<Header>() + weight_bytes + TRAILER
}

/// Bytes that start on a cache line, as the weights must.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Aligned<const LENGTH: usize>(pub [u8; LENGTH]);

// Safety: it is 64 bytes, and so has no padding.
unsafe impl Zeroable for Aligned<64> {}
unsafe impl Pod for Aligned<64> {}

/// The bytes of a sound net file. Clones share them.
#[derive(Clone)]
pub enum File {
    BuiltIn(&'static [u8]),
    Loaded(Arc<[Aligned<64>]>),
}

impl File {
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |cause: &str| Err(Error::new(Reason::BadNet, cause));
        if !bytes.starts_with(&MAGIC) {
            return refuse("this is not a net file: it does not begin with NARD-NET");
        }
        let Some(header) = bytes.get(..size_of::<Header>()).map(bytemuck::pod_read_unaligned::<Header>)
        else {
            return refuse("the net file is cut short");
        };
        if !(1..=NEWEST_VERSION).contains(&header.version) {
            let version = header.version;
            return refuse(&format!(
                "the net file has version {version}; this library reads up to version {NEWEST_VERSION}"
            ));
        }
        let Some(expected) = header.weight_bytes().map(size) else {
            return refuse("the net file is damaged: no net has its shape");
        };
        if bytes.len() != expected {
            let fault = if bytes.len() < expected { "cut short" } else { "too long" };
            return refuse(&format!("the net file is {fault}: such a net has {expected} bytes"));
        }
        let (body, trailer) = bytes.split_at(expected - TRAILER);
        if trailer != trailer_of(body) {
            return refuse("the net file is damaged: its checksum does not match");
        }
        if header.rules().is_none() {
            return refuse("the net file is for rules that this library does not know");
        }
        Ok(Self::Loaded(bytemuck::pod_collect_to_vec(bytes).into()))
    }

    /// Writes the oldest version that can hold the weights, so that older programs read it too.
    pub fn new(rules: Rules, games: u64, weights: Weights) -> Self {
        let header = match weights.shape() {
            Shape::PLAIN => Header::new(1, rules, games, [0; 2]),
            Shape { trunks, heads } => Header::new(2, rules, games, [trunks as u32, heads as u32]),
        };
        Self::sealed(&header, &weights.to_bytes())
    }

    #[cfg(feature = "train")]
    pub fn new_deep(rules: Rules, games: u64, shape: DeepShape, weights: &[u8]) -> Self {
        Self::sealed(&Header::new(DEEP_VERSION, rules, games, bytemuck::cast(shape)), weights)
    }

    fn sealed(header: &Header, weights: &[u8]) -> Self {
        let mut bytes = [bytemuck::bytes_of(header), weights].concat();
        bytes.extend(trailer_of(&bytes));
        Self::Loaded(bytemuck::pod_collect_to_vec(&bytes).into())
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::BuiltIn(bytes) => bytes,
            Self::Loaded(lines) => bytemuck::cast_slice(lines),
        }
    }

    pub fn checksum(&self) -> &[u8] {
        &self.bytes()[self.bytes().len() - TRAILER..]
    }

    pub fn rules(&self) -> Rules {
        self.header().rules().expect("checked when the net was read")
    }

    pub fn games(&self) -> u64 {
        self.header().games
    }

    pub fn deep_weights(&self) -> Option<DeepWeights<'_>> {
        Some(DeepWeights::over(&self.bytes()[size_of::<Header>()..], self.header().deep_shape()?))
    }

    /// The weights of a net that is not deep.
    pub fn weights(&self) -> Weights<'_> {
        Weights::over(&self.bytes()[size_of::<Header>()..], self.header().shape())
    }

    fn header(&self) -> &Header {
        bytemuck::from_bytes(&self.bytes()[..size_of::<Header>()])
    }
}

fn trailer_of(body: &[u8]) -> Vec<u8> {
    [&Sha256::digest(body)[..], &[0; 32]].concat()
}
