//! Exact, fast rules for Long Nardy, backgammon, Tavla, Tavli and their relatives.
//!
//! | Type | Is |
//! |---|---|
//! | [`Rules`] | a [`Preset`] and its overrides |
//! | [`Position`] | the men and the side to move; a small `Copy` value that lists [`Play`]s |
//! | [`Turn`] | a roll being played [`Step`] by step, with undo |
//! | [`Game`] | phases, dice, the cube, history and saves |
//! | [`Match`] | games played for points, with the Crawford rule |
//! | [`Session`] | one device's part in a match: a board sends it taps, and draws its view |
//! | [`Host`], [`Client`] | the two ends of an online table |
//! | [`Words`] | refusals, results and rules in a player's language |
//!
//! The pieces are called men, which are also known as checkers. The crate `nard-bot` adds computer opponents and hints.
//!
//! Each side numbers the points along its own path, from 24 down to 1; 25 is the [`BAR`] and 0 is [`OFF`].
//!
//! ```
//! use nard::{Dice, DiceSource, Game, Reason};
//!
//! let mut game = Game::new("long-nardy".parse()?, DiceSource::Supplied);
//! game.throw_opening_with(Dice::new(6, 1)?)?;
//! game.roll_with(Dice::new(6, 5)?)?;
//! assert_eq!(game.play_text("24/18 24/19").unwrap_err().reason(), Reason::HeadRule);
//! game.play_text("24/13")?;
//! assert_eq!(game.position().to_string(), "24:14,13:1/24:15/b");
//! # Ok::<(), nard::Error>(())
//! ```

#![forbid(unsafe_code)]

// The layers, lowest first. Each imports only from those before it.
mod base;

mod pieces;

mod rules;

mod presets;

mod board;

mod moves;

mod game;

mod formats;

mod draw;

mod table;

mod words;

pub mod session;

pub use base::{Error, ErrorKind, Fact, Reason, Result, text::MAX_TEXT_BYTES};
pub use board::{Cell, Position};
pub use draw::SvgOptions;
pub use formats::{MAX_RECORD_BYTES, MAX_SAVE_BYTES, Problem, ReadOptions, Record, RecordedGame, Situation};
pub use game::{
    Action, Commitment, Cube, DiceSource, Entry, Event, Game, MAX_ACTIONS, MAX_ENTROPY_BYTES,
    MAX_MATCH_LENGTH, Match, Phase, Resignation, Score, Secret,
};
pub use moves::{Ending, MAX_PERFT_DEPTH, MAX_PLAYS, Notation, Outcome, Play, Route, Turn};
pub use pieces::{BAR, Dice, MEN, Men, OFF, Side, Step};
pub use presets::{MAX_ROTATION_GAMES, Preset, Rotation, RuleOption, Rules};
pub use rules::{
    BearOff, BlockRule, Closed, Contact, DiceRule, FirstTurn, Head, Lead, Mother, Opening, Scoring,
};
pub use session::Session;
pub use table::{
    Client, Clock, GRACE_MS, Host, MAX_OFFERS, MAX_REQUEST_BYTES, MAX_TABLE_LENGTH, MAX_UPDATE_BYTES,
    Message, Notice, Recipient, TableResult, Terms, TurnClock,
};
pub use words::{MAX_CATALOGUE_BYTES, Words};

/// The release of the library, such as `0.2.0`.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The rules on bit masks, so that our other crates need no copy of them. They may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::rules::{
        Capture, Movement,
        bearing_off::{HOME, origin as bearing_off_origin},
        head::HEAD,
        open_points::{blots, closed_points},
        pin::captors,
        scoring::Margin,
        waste::must_go_off,
    };
}
