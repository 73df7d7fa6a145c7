//! Nets, built in or loaded: their inputs, weights, inference and files.

mod built_in;
pub(crate) mod deep;
pub(crate) mod file;
pub(crate) mod inference;
pub(crate) mod inputs;
pub(crate) mod picker;
pub(crate) mod simd;
pub(crate) mod weights;

use std::fmt;
use std::io::Read;
use std::path::Path;

use deep::DeepWeights;
use file::File;
use nard::{Error, Preset, Reason, Rules};
use weights::{OwnedWeights, Shape, Weights};

/// The trained weights that judge the positions of one game. Clones share them.
///
/// A net is small or deep. A deep one judges better and is about ten times slower, so it works with the built-in small
/// net of its game, which tells it the plays that are worth its time.
///
/// ```
/// use nard_bot::{Bot, Level, Net};
///
/// let file = Net::built_in("fevga".parse()?).as_bytes().to_vec();
/// let bot = Bot::new(Level::Expert, 0).with_net(Net::from_bytes(&file)?);
/// assert!(bot.net().is_some_and(|net| net.games() > 0));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone)]
pub struct Net {
    small: File,
    deep: Option<File>,
    preset: Preset,
}

impl Net {
    /// The built-in small net whose game is most like `rules`: of the same kind, and then alike in the number of men, in what
    /// closes a point, in the block rule, in the steps of a double, and in the preset, in that order.
    ///
    /// A build that leaves this net out gives one that has learned nothing; [`Net::try_built_in`] gives an error.
    pub fn built_in(rules: Rules) -> Self {
        let blank = |_| Self::new(rules, 0, OwnedWeights::zeroed(Shape::PLAIN).borrow());
        Self::try_built_in(rules).unwrap_or_else(blank)
    }

    /// As [`Net::built_in`].
    ///
    /// # Errors
    /// [`Reason::Unsupported`], if `NARD_NETS` left the net out of this build.
    pub fn try_built_in(rules: Rules) -> Result<Self, Error> {
        let slot = built_in::nearest(rules);
        let preset = slot.preset;
        Ok(Self {
            small: slot.small.file().ok_or_else(|| left_out(rules, preset.name()))?,
            deep: None,
            preset,
        })
    }

    /// The strongest built-in net for `rules`, which the levels from `advanced` up use. It is deep in the games that
    /// have a deep net, and otherwise it is [`Net::built_in`].
    ///
    /// # Errors
    /// As [`Net::try_built_in`].
    pub fn strongest(rules: Rules) -> Result<Self, Error> {
        let (slot, net) = (built_in::nearest(rules), Self::try_built_in(rules)?);
        let Some((place, name)) = slot.deep.as_ref().zip(slot.deep_name()) else { return Ok(net) };
        Ok(Self { deep: Some(place.file().ok_or_else(|| left_out(rules, &name))?), ..net })
    }

    /// The names of the built-in small net for `rules`, and then of the deep one if there is one.
    pub(crate) fn names(rules: Rules) -> impl Iterator<Item = String> {
        let slot = built_in::nearest(rules);
        std::iter::once(slot.preset.name().into()).chain(slot.deep_name())
    }

    /// Makes `net` the built-in one of its size for its game, if the build left that out. A program that downloads its
    /// nets supplies those that [`Bot::net_names`](crate::Bot::net_names) lists, in that order.
    pub fn supply(net: Self) {
        let slot = built_in::nearest(net.rules());
        if let Some(place) = if net.is_deep() { slot.deep.as_ref() } else { Some(&slot.small) } {
            place.supplied.get_or_init(|| net.file().clone());
        }
    }

    /// Reads the contents of a net file.
    ///
    /// # Errors
    /// [`Reason::BadNet`], with the cause, if they are not a net, are of a later version or are damaged. For a
    /// deep net, also as [`Net::try_built_in`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let file = File::read(bytes)?;
        let (rules, preset) = (file.rules(), file.rules().preset());
        Ok(match file.deep_weights() {
            Some(_) => Self { deep: Some(file), preset, ..Self::try_built_in(rules)? },
            None => Self { small: file, deep: None, preset },
        })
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
            .and_then(|file| file.take(file::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| name(&error))?;
        Self::from_bytes(&bytes).map_err(|error| name(&error))
    }

    /// The contents of the net's file.
    pub fn as_bytes(&self) -> &[u8] {
        self.file().bytes()
    }

    /// The rules that the net was trained for.
    pub fn rules(&self) -> Rules {
        self.file().rules()
    }

    /// How many games the net learned from.
    pub fn games(&self) -> u64 {
        self.file().games()
    }

    /// Whether it is a deep net.
    pub fn is_deep(&self) -> bool {
        self.deep.is_some()
    }

    /// Checks that the net is for the game that `rules` are of, or for one that shares its built-in net. Their options
    /// may differ.
    ///
    /// # Errors
    /// [`Reason::BadNet`], naming both games, if it is for another.
    pub fn check(&self, rules: Rules) -> Result<(), Error> {
        let (own, other) = (self.preset, rules.preset());
        let nearest = |rules: Rules| built_in::nearest(rules).preset;
        if own == other || own == nearest(rules) || nearest(own.into()) == nearest(other.into()) {
            return Ok(());
        }
        Err(Error::new(Reason::BadNet, format!("this net is for {own}, and cannot play {other}")))
    }

    pub(crate) fn checksum(&self) -> &[u8] {
        self.file().checksum()
    }

    fn file(&self) -> &File {
        self.deep.as_ref().unwrap_or(&self.small)
    }

    /// The weights of the small net: this one, or the one that a deep net works with.
    pub(crate) fn weights(&self) -> Weights<'_> {
        self.small.weights()
    }

    pub(crate) fn deep_weights(&self) -> Option<DeepWeights<'_>> {
        self.deep.as_ref()?.deep_weights()
    }

    pub(crate) fn new(rules: Rules, games: u64, weights: Weights) -> Self {
        Self { small: File::new(rules, games, weights), deep: None, preset: rules.preset() }
    }
}

fn left_out(rules: Rules, name: &str) -> Error {
    let advice =
        format!("give the bot {name}.net, or build with {} in NARD_NETS", built_in::nearest(rules).preset);
    Error::new(Reason::Unsupported, format!("this build has no net for {}: {advice}", rules.preset()))
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Net({}, {} games)", self.rules(), self.games())
    }
}
