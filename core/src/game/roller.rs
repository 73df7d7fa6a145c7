//! The built-in dice, which anyone can check with SHA-256 alone.

use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

use crate::{
    base::{Error, Reason, Result, refuse, text},
    pieces::{Dice, Side},
};

/// The most bytes of entropy that one side can add to a game's dice.
pub const MAX_ENTROPY_BYTES: usize = 1024;

pub(crate) fn sha256(parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Sha256::new(), |hash, part| hash.chain_update(part)).finalize().into()
}

/// The 256 bits from which a game's dice come. Written as 64 hexadecimal digits.
///
/// ```
/// let secret = nard::Secret::random()?;
/// let mut game = nard::Game::new("tavla".parse()?, nard::DiceSource::Secret(secret));
/// game.roll()?;
/// game.verify_dice(&secret)?;
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret([u8; 32]);

/// The SHA-256 of a [`Secret`], which a host publishes before the game. Written as 64 hexadecimal digits.
///
/// ```
/// let secret = nard::Secret::random()?;
/// let published = secret.commitment().to_string();
/// assert_eq!(published.parse::<nard::Commitment>()?, secret.commitment());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Commitment([u8; 32]);

macro_rules! written_in_hex {
    ($type:ident, $noun:literal) => {
        impl $type {
            /// From its 32 bytes.
            pub const fn from_bytes(bytes: [u8; 32]) -> Self {
                Self(bytes)
            }

            /// Its 32 bytes.
            pub const fn to_bytes(self) -> [u8; 32] {
                self.0
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&hex::encode(self.0))
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(digits: &str) -> Result<Self> {
                hex::FromHex::from_hex(digits.trim())
                    .map(Self)
                    .map_err(|_| Error::new(Reason::BadArgument, concat!($noun, " is 64 hexadecimal digits")))
            }
        }
    };
}

written_in_hex!(Secret, "a secret");
written_in_hex!(Commitment, "a commitment");

impl Secret {
    /// Draws a secret from the operating system.
    pub fn random() -> Result<Self> {
        let mut bytes = [0; 32];
        if let Err(error) = getrandom::fill(&mut bytes) {
            refuse!(System, "the operating system gave no random bytes: {error}");
        }
        Ok(Self(bytes))
    }

    /// The secret that a seed stands for. Anyone who guesses the seed knows the dice.
    pub fn from_seed(seed: u64) -> Self {
        Self(sha256(&[b"nard seed", &seed.to_be_bytes()]))
    }

    /// What a host publishes to bind itself to this secret.
    pub fn commitment(&self) -> Commitment {
        Commitment(sha256(&[&self.0]))
    }

    /// The secret of a match's game, counted from 0. Revealing it tells nothing of the other games.
    pub(crate) fn for_game(&self, index: usize) -> Self {
        Self(sha256(&[b"nard game", &self.0, &(index as u64).to_be_bytes()]))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// Where the dice of a game or a match come from.
///
/// ```
/// let first_roll = |dice| nard::Game::new(nard::Preset::Tavla.into(), dice).roll();
/// assert_eq!(first_roll(nard::DiceSource::Seed(7))?, first_roll(nard::DiceSource::Seed(7))?);
/// assert!(first_roll(nard::DiceSource::Supplied).is_err());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceSource {
    /// The built-in roller, with the secret that this seed stands for.
    Seed(u64),
    /// The built-in roller, with this secret.
    Secret(Secret),
    /// The caller supplies every throw, and actions may name their dice.
    Supplied,
}

impl DiceSource {
    /// The built-in roller, with a secret from the operating system.
    pub fn random() -> Result<Self> {
        Secret::random().map(Self::Secret)
    }

    pub(crate) fn secret(self) -> Option<Secret> {
        match self {
            Self::Seed(seed) => Some(Secret::from_seed(seed)),
            Self::Secret(secret) => Some(secret),
            Self::Supplied => None,
        }
    }
}

/// What a game knows of its dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roller {
    pub secret: Option<Secret>,
    pub commitment: Option<Commitment>,
    /// The numbers of the throws that the host supplied in place of the secret's, in rising order.
    pub supplied: Vec<u64>,
    entropy: [Vec<u8>; 2],
    entropy_hashes: [[u8; 32]; 2],
}

impl Roller {
    pub fn new(secret: Option<Secret>) -> Self {
        Self {
            secret,
            commitment: secret.as_ref().map(Secret::commitment),
            supplied: Vec::new(),
            entropy: Default::default(),
            entropy_hashes: [sha256(&[]); 2],
        }
    }

    /// What a client may know.
    pub fn without_secret(&self) -> Self {
        Self { secret: None, supplied: Vec::new(), entropy: self.entropy.clone(), ..*self }
    }

    /// A roller that takes over after `throws` throws, none of which came from its `secret`.
    pub fn with_other_secret(&self, secret: Option<Secret>, throws: u64) -> Self {
        let supplied = if secret.is_some() { (0..throws).collect() } else { Vec::new() };
        Self {
            secret,
            commitment: secret.as_ref().map(Secret::commitment),
            supplied,
            ..self.without_secret()
        }
    }

    pub fn entropy(&self, side: Side) -> &[u8] {
        &self.entropy[side.index()]
    }

    pub fn set_entropy(&mut self, side: Side, entropy: &[u8]) -> Result<()> {
        text::check_length("the entropy", entropy.len(), MAX_ENTROPY_BYTES)?;
        self.entropy[side.index()] = entropy.to_vec();
        self.entropy_hashes[side.index()] = sha256(&[entropy]);
        Ok(())
    }

    /// Throw `number`, counted from 0, as `secret` gives it.
    pub fn throw(&self, secret: &Secret, number: u64) -> Dice {
        let mut digest = sha256(&[&secret.0, self.entropy_hashes.as_flattened(), &number.to_be_bytes()]);
        loop {
            // 252 is a multiple of 6, so leaving out the bytes from there up makes every face equally likely.
            let mut faces = digest.iter().filter(|&&byte| byte < 252).map(|byte| byte % 6 + 1);
            if let Some(dice) = faces.next().zip(faces.next()).and_then(|(a, b)| Dice::new(a, b).ok()) {
                return dice;
            }
            digest = sha256(&[&digest]);
        }
    }
}
