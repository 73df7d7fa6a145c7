//! The tests of the session, in one program so that they link once.

#[path = "../common/mod.rs"]
mod common;
mod layout;
mod online;
mod playing;
mod random;
mod saves;
mod support;
mod teaching;
