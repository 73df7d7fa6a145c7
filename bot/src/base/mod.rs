//! What every layer needs: the chances of each ending, odds, seeded randomness, and the limits of a search.

pub(crate) mod chances;
#[cfg(test)]
pub(crate) mod fixtures;
pub(crate) mod limits;
pub(crate) mod odds;
pub(crate) mod random;
