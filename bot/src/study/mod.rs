//! Studying positions and records: rollouts, analysis, grades and ratings.

pub(crate) mod analysis;
pub(crate) mod comparison;
mod figures;
pub(crate) mod rollout;
pub(crate) mod session;
