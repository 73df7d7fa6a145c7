//! Exact, fast rules for Long Nardy, Nard, Nardshir, Todas Tablas and backgammon.
//!
//! | Type | Is |
//! |---|---|
//! | [`Rules`] | a [`Preset`] and its overrides |
//! | [`Position`] | the men and the side to move; a small `Copy` value that lists [`Play`]s |
//! | [`Turn`] | a roll being played [`Step`] by step, with undo |
//! | [`Game`] | phases, dice, the cube, history and saves |
//! | [`Match`] | games played for points, with the Crawford rule |
//!
//! Each side numbers the points along its own route, from 24 down to 1; 25 is the [`BAR`] and 0 is [`OFF`].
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

mod action;
mod block;
mod bytes;
mod change;
mod diagram;
mod dice;
mod error;
mod event;
mod game;
mod generate;
mod ids;
mod layout;
mod men;
mod named;
mod notation;
mod options;
mod outcome;
mod perft;
mod play;
mod position;
mod position_text;
mod preset;
mod reading;
mod record;
mod refusal;
mod roller;
mod route;
mod rules;
mod rules_text;
mod save;
mod series;
mod setup;
mod side;
mod stakes;
mod step;
mod svg;
mod terrain;
mod text;
mod turn;

pub use action::{Action, Entry};
pub use dice::Dice;
pub use error::{Error, ErrorKind, Reason, Result};
pub use event::Event;
pub use game::{Game, Phase};
pub use ids::Situation;
pub use layout::Cell;
pub use men::{BAR, MEN, Men, OFF};
pub use notation::Notation;
pub use options::{BlockRule, Contact, DiceRule, FirstTurn, Head, Opening, Scoring};
pub use outcome::{Ending, Outcome};
pub use perft::MAX_PERFT_DEPTH;
pub use play::{MAX_PLAYS, Play};
pub use position::Position;
pub use preset::Preset;
pub use record::{MAX_RECORD_BYTES, Problem, Record, RecordedGame};
pub use roller::{Commitment, DiceSource, MAX_ENTROPY_BYTES, Secret};
pub use route::Route;
pub use rules::Rules;
pub use rules_text::RuleOption;
pub use save::MAX_SAVE_BYTES;
pub use series::Match;
pub use side::Side;
pub use stakes::{Cube, MAX_MATCH_LENGTH, Score};
pub use step::Step;
pub use svg::SvgOptions;
pub use text::MAX_TEXT_BYTES;
pub use turn::Turn;
