//! What every layer needs: the chances of each ending, odds, seeded randomness, the limits of a search, and files.

pub(crate) mod chances;
#[cfg(feature = "files")]
pub(crate) mod file;
#[cfg(test)]
pub(crate) mod fixtures;
pub(crate) mod limits;
pub(crate) mod odds;
pub(crate) mod random;
