//! All that a board needs, as one WebAssembly module, which the page and the bot's workers share.
//!
//! The classes in `src/` wrap these calls and check their arguments' types.

mod advice;
mod bot;
mod client;
mod game;
mod play_list;
mod position;
mod rules;
mod series;
mod session;
mod situation;
mod turn;
mod words;
