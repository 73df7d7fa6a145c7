//! The rules put together: the plays of a roll, turns by clicks, why a step is refused, and when a position is over.

mod change;
mod depth_first;
mod generate;
mod listing;
mod notation;
mod outcome;
mod perft;
mod play;
mod race;
mod reading;
mod refusal;
mod route;
mod taps;
mod terrain;
mod turn;

pub use notation::Notation;
pub use outcome::{Ending, Outcome};
pub use perft::MAX_PERFT_DEPTH;
pub use play::{MAX_PLAYS, Play};
pub use route::Route;
pub use turn::Turn;
