//! Games and matches: phases, actions, the dice's source, the cube and the score.

mod action;
mod event;
mod giving_up;
mod history;
mod jacoby;
mod network;
mod offers;
pub(crate) mod opening;
pub(crate) mod roller;
mod series;
mod stakes;
mod state;
mod throws;
mod turns;

pub use action::{Action, Entry};
pub use event::Event;
pub use giving_up::Resignation;
pub use history::MAX_ACTIONS;
pub use roller::{Commitment, DiceSource, MAX_ENTROPY_BYTES, Secret};
pub use series::Match;
pub use stakes::{Cube, MAX_MATCH_LENGTH, Score};
pub use state::{Game, Phase};
