//! Saving and resuming a training.
//!
//! A checkpoint is the magic text, a version, five sections that each begin with their length (rules,
//! counts, layers, remembered positions, the picker's lessons), and SHA-256 of all that.

use std::fs;
use std::io::Read;
use std::path::Path;

use bytemuck::{bytes_of, cast_slice, pod_collect_to_vec, try_pod_read_unaligned};
use nard::{Error, Reason};
use ndarray::Array2;
use sha2::{Digest, Sha256};

use super::model::Model;
use super::sample::Sample;
use super::{Counts, Trainer};

const MAGIC: &[u8] = b"NARD-CHECKPOINT";
const VERSION: u8 = 1;
/// Well above what any training writes.
const MOST_BYTES: u64 = 256 << 20;

fn matrices(model: &mut Model) -> impl Iterator<Item = &mut Array2<f32>> {
    model.layers.iter_mut().chain(&mut model.picker).flat_map(|layer| layer.state())
}

fn sections(mut bytes: &[u8]) -> Option<[&[u8]; 5]> {
    let mut sections = [&bytes[..0]; 5];
    for section in &mut sections {
        let (length, rest) = bytes.split_first_chunk()?;
        (*section, bytes) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
    }
    Some(sections)
}

impl Trainer {
    /// Keeps other trainers from a file before this one has saved to it.
    #[doc(hidden)]
    pub fn reserve(&self, path: &Path) -> Result<(), Error> {
        self.files.reserve(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.files.write(path, bytes)?;
        if self.is_finished() {
            self.files.release(path);
        }
        Ok(())
    }

    /// Writes the net as it is now. A crash leaves either the old file or the new one.
    ///
    /// # Errors
    /// [`Reason::System`], if the file cannot be written or another trainer is using it.
    pub fn save_net(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.write(path.as_ref(), self.net().as_bytes())
    }

    /// Writes all that [`Trainer::resume`] needs, up to 60 MB. A crash leaves either the old file or the
    /// new one.
    ///
    /// # Errors
    /// [`Reason::System`], if the file cannot be written or another trainer is using it.
    pub fn save_checkpoint(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let rules = self.rules.to_string();
        let floats: Vec<f32> = matrices(&mut self.model).flat_map(|matrix| matrix.iter().copied()).collect();
        let window = cast_slice(self.window.make_contiguous());
        let mut bytes = [MAGIC, &[VERSION]].concat();
        for section in
            [rules.as_bytes(), bytes_of(&self.counts), cast_slice(&floats), window, cast_slice(&self.rolls)]
        {
            bytes.extend((section.len() as u64).to_le_bytes());
            bytes.extend(section);
        }
        let checksum = Sha256::digest(&bytes);
        bytes.extend(checksum);
        self.write(path.as_ref(), &bytes)
    }

    /// Goes on from a checkpoint of the same rules and seed. The number of games to reach may differ.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is of another training. The trainer is then unchanged.
    pub fn resume(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let refuse = |cause: &str| Error::new(Reason::BadNet, format!("{}: {cause}", path.display()));
        let damaged = || refuse("the checkpoint is damaged");
        let check_size = |size: u64| {
            let too_large = || refuse(&format!("a checkpoint is under {} MiB", MOST_BYTES >> 20));
            (size < MOST_BYTES).then_some(()).ok_or_else(too_large)
        };
        check_size(fs::metadata(path).map_or(0, |file| file.len()))?;
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
            .map_err(|error| refuse(&error.to_string()))?;
        // A pipe has no size until it is read.
        check_size(bytes.len() as u64)?;
        match bytes.strip_prefix(MAGIC) {
            None => return Err(refuse("this is not a training checkpoint")),
            Some(&[version, ..]) if version != VERSION => {
                return Err(refuse(&format!(
                    "the checkpoint has version {version}; this library reads {VERSION}"
                )));
            }
            Some(_) => {}
        }
        let (body, checksum) = bytes.split_last_chunk::<32>().ok_or_else(damaged)?;
        let intact = Sha256::digest(body)[..] == checksum[..];
        let [rules, counts, floats, window, rolls] =
            body.get(MAGIC.len() + 1..).filter(|_| intact).and_then(sections).ok_or_else(damaged)?;
        let counts: Counts = try_pod_read_unaligned(counts).map_err(|_| damaged())?;
        if rules != self.rules.to_string().as_bytes() || counts.seed != self.counts.seed {
            let (rules, seed) = (String::from_utf8_lossy(rules), counts.seed);
            return Err(refuse(&format!(
                "the checkpoint is of another training: {rules:?} with seed {seed}"
            )));
        }
        let floats: Vec<f32> = pod_collect_to_vec(floats);
        let window: Vec<Sample> = pod_collect_to_vec(window);
        let rolls: Vec<Sample> = pod_collect_to_vec(rolls);
        let expected: usize = matrices(&mut self.model).map(|matrix| matrix.len()).sum();
        // Anyone can mend a checksum, so what training relies on is checked too.
        let is_sound = floats.len() == expected
            && floats.iter().all(|float| float.is_finite())
            && counts.is_sound(window.len())
            && window.iter().chain(&rolls).all(|sample| sample.is_sound(self.rules.contact()));
        if !is_sound {
            return Err(damaged());
        }
        matrices(&mut self.model).flatten().zip(floats).for_each(|(place, value)| *place = value);
        (self.counts, self.window, self.rolls) = (counts, window.into(), rolls);
        self.files.take_over(path);
        Ok(())
    }
}
