//! Changes to a file that is too large to be the fuzzer's input, and that ends with its own SHA-256.

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use sha2::{Digest, Sha256};

#[derive(Arbitrary, Debug)]
pub struct Damage {
    cut: Option<u32>,
    patches: Vec<(Place, u8)>,
}

/// The structure is at the two ends, where an even choice would seldom fall.
#[derive(Arbitrary, Debug)]
enum Place {
    FromStart(u8),
    FromEnd(u16),
    Anywhere(u32),
}

impl Damage {
    /// `padding` is the number of bytes after the checksum.
    pub fn to(&self, whole: &[u8], padding: usize) -> Vec<u8> {
        let mut file = whole[..whole.len() - 32 - padding].to_vec();
        let length = file.len();
        for (place, byte) in &self.patches {
            file[match *place {
                Place::FromStart(at) => at.into(),
                Place::FromEnd(at) => length - 1 - usize::from(at),
                Place::Anywhere(at) => at as usize % length,
            }] = *byte;
        }
        file.truncate(self.cut.map_or(length, |at| at as usize % length));
        file.extend(Sha256::digest(&file));
        file.extend(vec![0; padding]);
        file
    }
}
