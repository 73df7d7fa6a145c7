//! Judging positions, plays and the cube by looking ahead and by playing games out, within a budget.

pub(crate) mod cache;
pub(crate) mod cube;
pub(crate) mod evaluator;
pub(crate) mod look_ahead;
pub(crate) mod outside;
pub(crate) mod ranking;
pub(crate) mod settle;
pub(crate) mod stakes;
pub(crate) mod terms;
pub(crate) mod trial;
