//! Strong, fast opponents for Long Nardy, backgammon and their relatives.
//!
//! ```
//! use nard::{DiceSource, Game, Side};
//! use nard_bot::{Bot, Level};
//!
//! let (white, black) = (Bot::new(Level::Advanced, 1), Bot::new(Level::Beginner, 2));
//! let mut game = Game::new("long-nardy-sport".parse()?, DiceSource::Seed(7));
//! while let Some(side) = game.to_act() {
//!     if side == Side::White { &white } else { &black }.act(&mut game)?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), nard::Error>(())
//! ```
//!
//! The `train` feature adds `Trainer`, which teaches a [`Net`] any rules by self-play.

// Vectors that are worked on side by side read best, and compile best, with a shared index.
#![allow(clippy::needless_range_loop)]

mod act;
mod advice;
mod analysis;
mod arena;
mod bear_off;
mod bot;
mod cache;
mod chances;
mod comparison;
mod cube;
mod evaluator;
#[cfg(test)]
mod fixtures;
mod inputs;
mod level;
mod limits;
mod mistakes;
mod net;
mod outside;
mod play_out;
mod random;
mod ranking;
mod resigning;
mod rollout;
mod search;
mod simd;
#[cfg(feature = "train")]
mod train;
mod trial;

pub use analysis::{Analysis, Decision, DecisionKind, GameAnalysis, Grade, Performance, Summary};
pub use arena::{Arena, Tally};
pub use bot::Bot;
pub use chances::Chances;
pub use comparison::{Choice, Comparison};
pub use cube::CubeAdvice;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use cube::measure::measure_match_equities;
pub use level::Level;
pub use limits::Cancel;
pub use net::Net;
pub use play_out::Player;
pub use ranking::Ranked;
pub use rollout::Rollout;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use train::FileWriter;
#[cfg(feature = "train")]
pub use train::Trainer;

#[cfg(doctest)]
#[doc = include_str!("../../docs/rust.md")]
struct Manual;
