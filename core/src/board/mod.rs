//! Positions: both sides' men on one board, whether they can stand so, their text, and where to draw them.

mod cells;
mod position;
mod setup;
mod text;

pub use cells::Cell;
pub(crate) use position::Context;
pub use position::Position;
