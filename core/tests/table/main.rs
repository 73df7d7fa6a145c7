//! The online table: honest play over a bad network, false hosts, clocks, bad messages and golden files.

mod cheats;
mod clocks;
mod golden;
mod leaving;
mod play;
mod refusals;
mod simulation;
mod support;
