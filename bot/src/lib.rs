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

mod base;
mod exact;
mod net;
mod play;
mod search;
mod study;
#[cfg(feature = "train")]
mod train;

pub use base::chances::Chances;
#[cfg(feature = "files")]
#[doc(hidden)]
pub use base::file::replace_file;
pub use base::limits::Cancel;
pub use net::Net;
pub use play::arena::{Arena, contest::Contest, tally::Tally};
pub use play::bot::Bot;
pub use play::level::Level;
pub use play::player::{Player, Reply, ask};
pub use search::cube::CubeAdvice;
pub use search::ranking::Ranked;
pub use study::analysis::{
    Analysis, Collection, Decision, DecisionKind, GameAnalysis, Grade, Performance, PositionKind, Standing,
    Summary,
};
pub use study::comparison::{Choice, Comparison};
pub use study::rollout::Rollout;
pub use study::session::{settle, settle_while};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use train::FileWriter;
#[cfg(feature = "train")]
pub use train::Trainer;
#[cfg(feature = "train")]
pub use train::match_equities::measure_match_equities;

#[cfg(doctest)]
#[doc = include_str!("../../docs/rust.md")]
struct Manual;
