//! The online table: honest play over a bad network, false hosts, clocks, bad messages and golden files.

mod simulation;
mod support;
