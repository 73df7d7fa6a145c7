//! Nets, built in or loaded: their inputs, weights, inference and files.

mod built_in;
pub(crate) mod clues;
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

use built_in::Slot;
use deep::DeepWeights;
use file::File;
use nard::{Error, Preset, Reason, Rules};
use weights::{OwnedWeights, Shape, Weights};

/// The trained weights that judge the positions of one game. Clones share them.
///
/// A net is small or deep. A deep one holds a small one, and has more layers that correct it.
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
    file: File,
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
        Self::of_slot(rules, Slot::small)
    }

    /// The strongest built-in net for `rules`, which the levels from `advanced` up use. It is deep in the games that
    /// have a deep net, and otherwise it is [`Net::built_in`].
    ///
    /// # Errors
    /// As [`Net::try_built_in`].
    pub fn strongest(rules: Rules) -> Result<Self, Error> {
        Self::of_slot(rules, Slot::strongest)
    }

    fn of_slot(rules: Rules, file: fn(&Slot) -> Option<File>) -> Result<Self, Error> {
        let slot @ &Slot { preset, .. } = built_in::nearest(rules);
        file(slot).map(|file| Self { file, preset }).ok_or_else(|| {
            let advice = format!("give the bot {preset}.net, or build with {preset} in NARD_NETS");
            Error::new(Reason::Unsupported, format!("this build has no net for {}: {advice}", rules.preset()))
        })
    }

    /// The names of the files of the built-in net for `rules`: the small net, and then its deep part if it has one.
    pub(crate) fn files(rules: Rules) -> impl Iterator<Item = String> {
        let Slot { preset, is_deep, .. } = built_in::nearest(rules);
        ["net", "deep"]
            .into_iter()
            .take(1 + usize::from(*is_deep))
            .map(move |ending| format!("{preset}.{ending}"))
    }

    /// Makes `net` the built-in one of its size for its game, if the build left that out. A program that downloads its
    /// nets reads and supplies the files that [`Bot::net_files`](crate::Bot::net_files) lists, one after the other.
    pub fn supply(net: Self) {
        built_in::nearest(net.rules()).supply(net.file);
    }

    /// Reads the contents of a net file.
    ///
    /// # Errors
    /// [`Reason::BadNet`], with the cause, if they are not a net, are of a later version or are damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let file = File::read(bytes, |rules| built_in::nearest(rules).small())?;
        Ok(Self { preset: file.rules().preset(), file })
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
        self.file.bytes()
    }

    /// The rules that the net was trained for.
    pub fn rules(&self) -> Rules {
        self.file.rules()
    }

    /// How many games the net learned from.
    pub fn games(&self) -> u64 {
        self.file.games()
    }

    /// Whether it is a deep net.
    pub fn is_deep(&self) -> bool {
        self.file.is_deep()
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
        self.file.checksum()
    }

    /// The weights of the small net: this one, or the one that a deep net holds.
    pub(crate) fn weights(&self) -> Weights<'_> {
        self.file.weights()
    }

    pub(crate) fn deep_weights(&self) -> Option<&DeepWeights> {
        self.file.deep_weights()
    }

    pub(crate) fn new(rules: Rules, games: u64, weights: Weights) -> Self {
        Self { file: File::new(rules, games, weights), preset: rules.preset() }
    }

    #[cfg(feature = "train")]
    pub(crate) fn small_part(&self) -> Self {
        Self { file: self.file.small_part(), preset: self.preset }
    }

    /// A deep net on top of this small one.
    #[cfg(feature = "train")]
    pub(crate) fn deepened(&self, rules: Rules, games: u64, weights: &DeepWeights) -> Self {
        Self { file: self.file.deepened(rules, games, weights), preset: rules.preset() }
    }
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Net({}, {} games)", self.rules(), self.games())
    }
}
