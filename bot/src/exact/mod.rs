//! What is worked out without a net: bear-off tables, certain results, the model of the cube, and match equities.

pub(crate) mod backgammon;
pub(crate) mod bear_off;
pub(crate) mod ladder;
pub(crate) mod match_equities;
pub(crate) mod resigning;
