//! A net's file: a header, the weights, SHA-256 of both, and 32 zeros.
//!
//! Version 1 has one trunk and one head. Version 2 gives their numbers in the header, where version 1 has zeros.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use nard::{Error, Reason, Rules};
use sha2::{Digest, Sha256};

use super::weights::{Shape, Weights};

#[cfg(target_endian = "big")]
compile_error!("net files are little-endian, and are used in place");

const MAGIC: [u8; 8] = *b"NARD-NET";
const NEWEST_VERSION: u32 = 2;
const TRAILER: usize = 64;
pub const MOST_BYTES: usize = size(Shape::LARGEST);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    rules_length: u32,
    games: u64,
    rules: [u8; 288],
    trunks: u32,
    heads: u32,
}

impl Header {
    fn shape(&self) -> Shape {
        match self.version {
            1 => Shape::PLAIN,
            _ => Shape { trunks: self.trunks as usize, heads: self.heads as usize },
        }
    }

    fn rules(&self) -> Option<Rules> {
        str::from_utf8(self.rules.get(..self.rules_length as usize)?).ok()?.parse().ok()
    }
}

const fn size(shape: Shape) -> usize {
    size_of::<Header>() + shape.bytes() + TRAILER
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
        if !header.shape().is_possible() {
            return refuse("the net file is damaged: no net has its shape");
        }
        let expected = size(header.shape());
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
        let text = rules.to_string();
        let mut header =
            Header { magic: MAGIC, version: 1, rules_length: text.len() as u32, games, ..Header::zeroed() };
        header.rules[..text.len()].copy_from_slice(text.as_bytes());
        let shape = weights.shape();
        if shape != Shape::PLAIN {
            (header.version, header.trunks, header.heads) = (2, shape.trunks as u32, shape.heads as u32);
        }
        let mut bytes = [bytemuck::bytes_of(&header), &weights.to_bytes()].concat();
        bytes.extend(trailer_of(&bytes));
        Self::Loaded(bytemuck::pod_collect_to_vec(&bytes).into())
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::BuiltIn(bytes) => bytes,
            Self::Loaded(lines) => bytemuck::cast_slice(lines),
        }
    }

    pub fn rules(&self) -> Rules {
        self.header().rules().expect("checked when the net was read")
    }

    pub fn games(&self) -> u64 {
        self.header().games
    }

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
