//! A net's file: a header, the weights, SHA-256 of both, and 32 zeros.
//!
//! Version 1 has one trunk and one head. Version 2 gives their numbers in the header, where version 1 has zeros.
//!
//! Version 3 is a deep net. Its weights are the checksum of its small net and then the [`DeepWeights`]. After this *deep
//! part* comes the whole file of the small net. The deep parts of the built-in nets are also kept by themselves, so that a
//! program that downloads its nets does not fetch a small net twice.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use nard::{Error, Reason, Rules};
use sha2::{Digest, Sha256};

use super::clues::CLUES;
use super::deep::{DeepWeights, UNITS};
use super::weights::{Shape, Weights};

#[cfg(target_endian = "big")]
compile_error!("net files are little-endian, and are used in place");

const MAGIC: [u8; 8] = *b"NARD-NET";
const DEEP_VERSION: u32 = 3;
const DEEP_SHAPE: [u32; 2] = [CLUES as u32, UNITS as u32];
const NEWEST_VERSION: u32 = 3;
const TRAILER: usize = 64;
const DEEP_PART: usize = size(TRAILER + size_of::<DeepWeights>());
pub const MOST_BYTES: usize = DEEP_PART + size(Shape::LARGEST.bytes());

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

    fn is_deep(&self) -> bool {
        self.version == DEEP_VERSION
    }

    /// The bytes of the weights, if a net can have this shape.
    fn weight_bytes(&self) -> Option<usize> {
        match self.is_deep() {
            true => (self.shape == DEEP_SHAPE).then_some(TRAILER + size_of::<DeepWeights>()),
            false => self.shape().is_possible().then(|| self.shape().bytes()),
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
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct CacheLine([u8; 64]);

/// The bytes of a sound net file. Clones share them.
#[derive(Clone)]
pub enum File {
    BuiltIn(&'static [u8]),
    Loaded(Arc<[CacheLine]>),
}

impl File {
    /// `built_in` gives the small net for a deep part that comes by itself.
    pub fn read(bytes: &[u8], built_in: fn(Rules) -> Option<Self>) -> Result<Self, Error> {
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
        let (bytes, small) =
            bytes.split_at(if header.is_deep() { expected.min(bytes.len()) } else { bytes.len() });
        if bytes.len() != expected {
            let fault = if bytes.len() < expected { "cut short" } else { "too long" };
            return refuse(&format!("the net file is {fault}: such a net has {expected} bytes"));
        }
        let (body, trailer) = bytes.split_at(expected - TRAILER);
        if trailer != trailer_of(body) {
            return refuse("the net file is damaged: its checksum does not match");
        }
        let Some(rules) = header.rules() else {
            return refuse("the net file is for rules that this library does not know");
        };
        if !header.is_deep() {
            return Ok(Self::holding(bytes));
        }
        let (file, fault) = match small {
            [] => (built_in(rules), "cut short: this deep net lacks its small net"),
            _ => {
                // Reading a deep part here could go on without end.
                let is_deep = small.starts_with(&bytes[..MAGIC.len() + size_of::<u32>()]);
                let file = (!is_deep).then(|| Self::read(small, built_in)).transpose()?;
                (file, "damaged: this deep net has another's small net")
            }
        };
        match file.filter(|file| body[size_of::<Header>()..].starts_with(file.checksum())) {
            Some(file) => Ok(Self::holding(&[bytes, file.bytes()].concat())),
            None => refuse(&format!("the net file is {fault}")),
        }
    }

    fn holding(bytes: &[u8]) -> Self {
        Self::Loaded(bytemuck::pod_collect_to_vec(bytes).into())
    }

    /// Writes the oldest version that can hold the weights, so that older programs read it too.
    pub fn new(rules: Rules, games: u64, weights: Weights) -> Self {
        let header = match weights.shape() {
            Shape::PLAIN => Header::new(1, rules, games, [0; 2]),
            Shape { trunks, heads } => Header::new(2, rules, games, [trunks as u32, heads as u32]),
        };
        Self::sealed(&header, &weights.to_bytes())
    }

    /// A deep net on top of this small one.
    #[cfg(feature = "train")]
    pub fn deepened(&self, rules: Rules, games: u64, weights: &DeepWeights) -> Self {
        let header = Header::new(DEEP_VERSION, rules, games, DEEP_SHAPE);
        let part = Self::sealed(&header, &[self.checksum(), bytemuck::bytes_of(weights)].concat());
        Self::holding(&[part.bytes(), self.bytes()].concat())
    }

    fn sealed(header: &Header, weights: &[u8]) -> Self {
        let mut bytes = [bytemuck::bytes_of(header), weights].concat();
        bytes.extend(trailer_of(&bytes));
        Self::holding(&bytes)
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::BuiltIn(bytes) => bytes,
            Self::Loaded(lines) => bytemuck::cast_slice(lines),
        }
    }

    pub fn checksum(&self) -> &[u8] {
        let end = if self.is_deep() { DEEP_PART } else { self.bytes().len() };
        &self.bytes()[end - TRAILER..end]
    }

    pub fn rules(&self) -> Rules {
        self.header().rules().expect("checked when the net was read")
    }

    pub fn games(&self) -> u64 {
        self.header().games
    }

    pub fn is_deep(&self) -> bool {
        self.header().is_deep()
    }

    pub fn deep_weights(&self) -> Option<&DeepWeights> {
        let place = size_of::<Header>() + TRAILER..DEEP_PART - TRAILER;
        self.is_deep().then(|| bytemuck::from_bytes(&self.bytes()[place]))
    }

    /// The file of a deep net's small net. A small net is its own.
    pub fn small_part(&self) -> Self {
        match self {
            _ if !self.is_deep() => self.clone(),
            Self::BuiltIn(bytes) => Self::BuiltIn(&bytes[DEEP_PART..]),
            Self::Loaded(_) => Self::holding(&self.bytes()[DEEP_PART..]),
        }
    }

    /// The weights of the small net.
    pub fn weights(&self) -> Weights<'_> {
        let small = &self.bytes()[if self.is_deep() { DEEP_PART } else { 0 }..];
        let (header, weights) = small.split_at(size_of::<Header>());
        Weights::over(weights, bytemuck::from_bytes::<Header>(header).shape())
    }

    fn header(&self) -> &Header {
        bytemuck::from_bytes(&self.bytes()[..size_of::<Header>()])
    }
}

fn trailer_of(body: &[u8]) -> Vec<u8> {
    [&Sha256::digest(body)[..], &[0; 32]].concat()
}
