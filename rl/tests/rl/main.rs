//! Tests of the vector environment and its encoding.

mod afterstates;
mod encoding;
mod env;
mod refusals;
mod support;
