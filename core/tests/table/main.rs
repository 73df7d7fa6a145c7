//! The online table: honest play over a bad network, false hosts, clocks, bad messages and golden files.

mod cheats;
mod clocks;
mod golden;
mod leaving;
mod outages;
mod play;
mod refusals;
mod seats;
mod simulation;
mod support;
