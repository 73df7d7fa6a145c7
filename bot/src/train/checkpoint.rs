//! Saving and resuming a training.
//!
//! A checkpoint is the magic text, a version, sections that each begin with their length, and SHA-256 of all that.
//! Version 1 has five sections: rules, counts, layers, remembered positions and the picker's lessons. Version 2 adds
//! the net's [`Origin`] and its averaged weights, and marks some of the remembered positions as rivals. It may end
//! with the training's [`Lineage`]. Version 3 is for a deep net. Its layers are the added ones, it remembers no positions,
//! and it ends with the file of its small net.

use std::fs;
use std::io::Read;
use std::path::Path;

use bytemuck::{bytes_of, cast_slice, pod_collect_to_vec, try_pod_read_unaligned};
use nard::{Error, Reason};
use ndarray::Array2;
use sha2::{Digest, Sha256};

use super::deep::DeepModel;
use super::layer::Layer;
use super::lineage::Lineage;
use super::model::Model;
use super::sample::Sample;
use super::window::Window;
use super::{Counts, Trainer};
use crate::net::Net;
use crate::net::weights::Shape;

const MAGIC: &[u8] = b"NARD-CHECKPOINT";
const SMALL_VERSION: u8 = 2;
const VERSION: u8 = 3;
/// Well above what any training writes.
const MOST_BYTES: u64 = 256 << 20;

/// The shape of the net, and the games that it had learned from before this training.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Origin {
    trunks: u32,
    heads: u32,
    inherited: u64,
}

const VERSION_1_ORIGIN: Origin = Origin { trunks: 1, heads: 1, inherited: 0 };

fn matrices(layers: &mut [Layer]) -> impl Iterator<Item = &mut Array2<f32>> {
    layers.iter_mut().flat_map(|layer| layer.state())
}

fn averages(layers: &mut [Layer]) -> impl Iterator<Item = &mut Array2<f32>> {
    layers.iter_mut().map(|layer| &mut layer.average)
}

fn learning<'a>(model: &'a mut Model, deep: &'a mut Option<DeepModel>) -> &'a mut [Layer] {
    deep.as_mut().map_or(&mut model.layers, |deep| &mut deep.layers)
}

fn flatten<'a>(matrices: impl Iterator<Item = &'a mut Array2<f32>>) -> Vec<f32> {
    matrices.flat_map(|matrix| matrix.iter().copied()).collect()
}

/// Fills the matrices from `bytes`, if those are the right number of finite floats.
fn fill<'a>(matrices: impl Iterator<Item = &'a mut Array2<f32>>, bytes: &[u8]) -> Option<()> {
    let mut floats = pod_collect_to_vec::<u8, f32>(bytes).into_iter();
    for place in matrices.flatten() {
        *place = floats.next().filter(|float| float.is_finite())?;
    }
    floats.next().is_none().then_some(())
}

fn sections<'a, const COUNT: usize>(bytes: &mut &'a [u8]) -> Option<[&'a [u8]; COUNT]> {
    let mut sections = [&[][..]; COUNT];
    for section in &mut sections {
        let length = u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?);
        *section = bytes.split_off(..usize::try_from(length).ok()?)?;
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

    /// Writes all that [`Trainer::resume`] needs, up to 70 MB. A crash leaves either the old file or the
    /// new one.
    ///
    /// # Errors
    /// [`Reason::System`], if the file cannot be written or another trainer is using it.
    pub fn save_checkpoint(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        if self.is_finished() {
            self.note_result();
        }
        let rules = self.rules.to_string();
        let layers = learning(&mut self.model, &mut self.deep);
        let (floats, averages) = (flatten(matrices(layers)), flatten(averages(layers)));
        let Shape { trunks, heads } = self.model.shape();
        let origin = Origin { trunks: trunks as u32, heads: heads as u32, inherited: self.inherited };
        let window = cast_slice(self.window.as_slice());
        let small = self.deep.as_ref().map(|deep| deep.small.as_bytes());
        let mut bytes = [MAGIC, &[if small.is_some() { VERSION } else { SMALL_VERSION }]].concat();
        let first =
            [rules.as_bytes(), bytes_of(&self.counts), cast_slice(&floats), window, cast_slice(&self.rolls)];
        for section in first
            .into_iter()
            .chain([bytes_of(&origin), cast_slice(&averages), bytes_of(&self.lineage)])
            .chain(small)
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
    /// If this trainer was given a start, was widened or split by phase, or is deep, the checkpoint must have been too.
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
            Some(&[version, ..]) if !(1..=VERSION).contains(&version) => {
                return Err(refuse(&format!(
                    "the checkpoint has version {version}; this library reads up to {VERSION}"
                )));
            }
            Some(_) => {}
        }
        let (body, checksum) = bytes.split_last_chunk::<32>().ok_or_else(damaged)?;
        let intact = Sha256::digest(body)[..] == checksum[..];
        let mut rest = body.get(MAGIC.len() + 1..).filter(|_| intact).ok_or_else(damaged)?;
        let [rules, counts, floats, window, rolls] = sections(&mut rest).ok_or_else(damaged)?;
        let (origin, averaged) = match body[MAGIC.len()] {
            1 => (VERSION_1_ORIGIN, None),
            _ => {
                let [origin, averaged] = sections(&mut rest).ok_or_else(damaged)?;
                (try_pod_read_unaligned(origin).map_err(|_| damaged())?, Some(averaged))
            }
        };
        let lineage: Option<Lineage> = match sections(&mut rest) {
            Some([lineage]) => Some(try_pod_read_unaligned(lineage).map_err(|_| damaged())?),
            None => None,
        };
        let small = match body[MAGIC.len()] {
            VERSION => {
                let [small] = sections(&mut rest).ok_or_else(damaged)?;
                Some(Net::from_bytes(small).map_err(|_| damaged())?)
            }
            _ => None,
        };
        let counts: Counts = try_pod_read_unaligned(counts).map_err(|_| damaged())?;
        if rules != self.rules.to_string().as_bytes() || counts.seed != self.counts.seed {
            let (rules, seed) = (String::from_utf8_lossy(rules), counts.seed);
            return Err(refuse(&format!(
                "the checkpoint is of another training: {rules:?} with seed {seed}"
            )));
        }
        let window: Vec<Sample> = pod_collect_to_vec(window);
        let rolls: Vec<Sample> = pod_collect_to_vec(rolls);
        let shape = Shape { trunks: origin.trunks as usize, heads: origin.heads as usize };
        // Anyone can mend a checksum, so what training relies on is checked too.
        let is_sound = shape.is_possible()
            && counts.is_sound(window.len())
            && window.iter().chain(&rolls).all(|sample| sample.is_sound(self.rules.contact()));
        if !is_sound {
            return Err(damaged());
        }
        if let Some(difference) =
            self.difference_from(&lineage.unwrap_or_default(), origin.inherited, shape, small.is_some())
        {
            return Err(refuse(&format!("the checkpoint is of another training: {difference}")));
        }
        let window = Window::holding(window).ok_or_else(damaged)?;
        let mut model = Model::new(self.rules, shape, &mut self.random_for_weights());
        let mut deep = small.map(|small| DeepModel::new(self.rules, &small, &mut self.random_for_weights()));
        let layers = learning(&mut model, &mut deep);
        fill(matrices(layers), floats).ok_or_else(damaged)?;
        match averaged {
            Some(averaged) => fill(averages(layers), averaged).ok_or_else(damaged)?,
            None => layers.iter_mut().for_each(|layer| layer.average = layer.weights.clone()),
        }
        (self.model, self.deep, self.inherited) = (model, deep, origin.inherited);
        (self.counts, self.window, self.rolls) = (counts, window, rolls);
        self.lineage = lineage.unwrap_or_default();
        if lineage.is_none() {
            self.note_result();
        }
        self.files.take_over(path);
        Ok(())
    }
}
