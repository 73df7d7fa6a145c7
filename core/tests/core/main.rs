//! The tests of the rules, in one program so that they link once.

mod brute;
mod corpus;
mod games;
mod plays;
mod saves;
mod support;
mod texts;
mod vectors;
