//! The rules, as a WebAssembly module. The classes in `src/` wrap these calls and check their arguments' types.

mod game;
mod play_list;
mod position;
mod rules;
mod series;
mod situation;
mod turn;
mod words;
