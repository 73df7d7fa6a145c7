//! The tests of the rules, in one program so that they link once.

mod corpus;
mod support;
mod vectors;
