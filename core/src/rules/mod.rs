//! The rules of the board, one to a file.

mod block;
mod options;

pub(crate) use block::BlockZone;
pub use options::{BlockRule, Contact, DiceRule, FirstTurn, Head, Opening, Scoring};
