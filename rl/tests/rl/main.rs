//! Tests of the vector environment and its encoding.

mod afterstates;
mod encoding;
mod env;
mod expansion;
mod refusals;
mod support;
