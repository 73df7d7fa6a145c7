//! Tests of the vector environment and its encoding.

mod afterstates;
mod cube;
mod encoding;
mod env;
mod expansion;
mod refusals;
mod support;
