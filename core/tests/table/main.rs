//! The online table: honest play over a bad network, false hosts, clocks, bad messages and golden files.

mod cheats;
mod clocks;
#[path = "../common/mod.rs"]
mod common;
mod golden;
mod leaving;
mod outages;
mod play;
mod refusals;
mod seats;
mod simulation;
mod support;
