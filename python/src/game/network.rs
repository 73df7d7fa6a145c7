//! What a host and its clients need to trust each other.

use nard::Side;
use pyo3::prelude::*;

use super::PyGame;
use crate::{convert::Text, enums::Named, error::Result};

#[pymethods]
impl PyGame {
    /// The SHA-256 of the secret in hexadecimal, which binds the host to its dice; None for supplied dice.
    #[getter]
    fn commitment(&self) -> Option<String> {
        self.0.commitment().map(|commitment| commitment.to_string())
    }

    /// The secret of the dice in hexadecimal, to be revealed once the game is over. A view has none.
    #[getter]
    fn secret(&self) -> Option<String> {
        self.0.secret().map(|secret| secret.to_string())
    }

    /// A copy that is safe to send to a client: it has the commitment but no secret, so it tells no future roll.
    ///
    /// It follows the host by applying each new entry of the host's history.
    fn view(&self) -> Self {
        Self(self.0.view())
    }

    /// A 64-bit hash of what both players can see, equal on every platform, in every language and release.
    fn state_hash(&self) -> u64 {
        self.0.state_hash()
    }

    /// The entropy that `side` added; empty if none.
    fn entropy(&self, side: Named<Side>) -> &[u8] {
        self.0.entropy(side.0)
    }

    /// Mixes bytes of `side`'s choosing into every throw. Each side may do so once, before the first throw.
    fn add_entropy(&mut self, side: Named<Side>, entropy: &[u8]) -> Result<()> {
        Ok(self.0.add_entropy(side.0, entropy)?)
    }

    /// Raises unless this is the game `earlier`, as it was or played on: the same commitment, entropy, start and past.
    fn verify_follows(&self, earlier: &Self) -> Result<()> {
        Ok(self.0.verify_follows(&earlier.0)?)
    }

    /// Raises unless a revealed secret is the one committed to, and gives every throw in the history.
    fn verify_dice(&self, secret: Text) -> Result<()> {
        Ok(self.0.verify_dice(&secret.parse()?)?)
    }
}
