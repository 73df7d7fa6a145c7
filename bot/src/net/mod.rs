//! Nets, built in or loaded, and their file.

mod built_in;
pub(crate) mod inference;
pub(crate) mod picker;
pub(crate) mod weights;

use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use nard::{Error, Preset, Reason, Rules};
use sha2::{Digest, Sha256};
use weights::Weights;

#[cfg(target_endian = "big")]
compile_error!("net files are little-endian, and are used in place");

const MAGIC: [u8; 8] = *b"NARD-NET";
const VERSION: u32 = 1;
const SIZE: usize = size_of::<File>();

/// A net file, byte for byte.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct File {
    magic: [u8; 8],
    version: u32,
    rules_length: u32,
    games: u64,
    rules: [u8; 296],
    weights: Weights,
    /// SHA-256 of all that comes before.
    checksum: [u8; 32],
    padding: [u8; 32],
}

impl File {
    fn digest(&self) -> [u8; 32] {
        Sha256::digest(&bytemuck::bytes_of(self)[..std::mem::offset_of!(File, checksum)]).into()
    }

    fn rules(&self) -> Option<Rules> {
        str::from_utf8(self.rules.get(..self.rules_length as usize)?).ok()?.parse().ok()
    }
}

#[derive(Clone)]
enum Storage {
    BuiltIn(&'static File),
    Loaded(Arc<File>),
}

/// The trained weights that judge the positions of one game. Clones share them.
#[derive(Clone)]
pub struct Net {
    storage: Storage,
    preset: Preset,
}

impl Net {
    /// The built-in net whose game is most like `rules`: of the same kind, and then alike in the number of men, in what
    /// closes a point, in the block rule, in the steps of a double, and in the preset, in that order.
    pub fn built_in(rules: Rules) -> Self {
        let (preset, file) = built_in::nearest(rules);
        Self { storage: Storage::BuiltIn(file), preset }
    }

    /// Reads the contents of a net file.
    ///
    /// # Errors
    /// [`Reason::BadNet`], with the cause, if they are not a net, are of a later version or are damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |cause: String| Err(Error::new(Reason::BadNet, cause));
        let Some(rest) = bytes.strip_prefix(&MAGIC) else {
            return refuse("this is not a net file: it does not begin with NARD-NET".into());
        };
        if let Some(version) = rest.first_chunk().copied().map(u32::from_le_bytes).filter(|&v| v != VERSION) {
            return refuse(format!(
                "the net file has version {version}; this library reads version {VERSION}"
            ));
        }
        if bytes.len() != SIZE {
            let fault = if bytes.len() < SIZE { "cut short" } else { "too long" };
            return refuse(format!("the net file is {fault}: a net has {SIZE} bytes"));
        }
        let mut file = bytemuck::zeroed_box::<File>();
        bytemuck::bytes_of_mut(&mut *file).copy_from_slice(bytes);
        if file.digest() != file.checksum || file.padding != [0; 32] {
            return refuse("the net file is damaged: its checksum does not match".into());
        }
        let Some(rules) = file.rules() else {
            return refuse("the net file is for rules that this library does not know".into());
        };
        Ok(Self { storage: Storage::Loaded(file.into()), preset: rules.preset() })
    }

    /// Reads a net file.
    ///
    /// # Errors
    /// As [`Net::from_bytes`], and if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let name =
            |cause: &dyn fmt::Display| Error::new(Reason::BadNet, format!("{}: {cause}", path.display()));
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(SIZE as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| name(&error))?;
        Self::from_bytes(&bytes).map_err(|error| name(&error))
    }

    /// The contents of the net's file.
    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self.file())
    }

    /// The rules that the net was trained for.
    pub fn rules(&self) -> Rules {
        self.file().rules().expect("checked when the net was read")
    }

    /// How many games the net learned from.
    pub fn games(&self) -> u64 {
        self.file().games
    }

    /// Checks that the net is for the game that `rules` are of, or for one that shares its built-in net. Their options
    /// may differ.
    ///
    /// # Errors
    /// [`Reason::BadNet`], naming both games, if it is for another.
    pub fn check(&self, rules: Rules) -> Result<(), Error> {
        let (own, other) = (self.preset, rules.preset());
        let nearest = |rules: Rules| built_in::nearest(rules).0;
        if own == other || own == nearest(rules) || nearest(own.into()) == nearest(other.into()) {
            return Ok(());
        }
        Err(Error::new(Reason::BadNet, format!("this net is for {own}, and cannot play {other}")))
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.file().weights
    }

    #[cfg(feature = "train")]
    pub(crate) fn new(rules: Rules, games: u64, weights: &Weights) -> Self {
        let text = rules.to_string();
        let mut file = bytemuck::zeroed_box::<File>();
        (file.magic, file.version, file.games) = (MAGIC, VERSION, games);
        file.rules_length = text.len() as u32;
        file.rules[..text.len()].copy_from_slice(text.as_bytes());
        file.weights = *weights;
        file.checksum = file.digest();
        Self { storage: Storage::Loaded(file.into()), preset: rules.preset() }
    }

    fn file(&self) -> &File {
        match &self.storage {
            Storage::BuiltIn(file) => file,
            Storage::Loaded(file) => file,
        }
    }
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Net({}, {} games)", self.rules(), self.games())
    }
}
