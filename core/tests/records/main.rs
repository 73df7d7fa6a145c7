//! Match files, identifiers and pictures.

#[path = "../common/mod.rs"]
mod common;
mod faults;
mod forms;
mod ids;
mod people;
mod pictures;
mod read_on;
mod reading;
mod sgf;
mod sheets;
mod support;
mod writing;
