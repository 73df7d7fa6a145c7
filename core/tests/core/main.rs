//! The tests of the rules, in one program so that they link once.

mod brute;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod design;
mod fair_play;
mod games;
mod giving_up;
mod limits;
mod matches;
mod plays;
mod saves;
mod support;
mod taps;
mod texts;
mod vectors;
mod words;
