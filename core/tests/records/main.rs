//! Match files, identifiers and pictures.

mod faults;
mod forms;
mod ids;
mod people;
mod pictures;
mod reading;
mod support;
mod writing;
