//! Games as files and identifiers: saves, match files, position IDs, and the bytes that cross to C.

mod bytes;
mod from_situation;
mod ids;
mod record;
pub(crate) mod save;

pub use ids::Situation;
pub use record::{MAX_RECORD_BYTES, Problem, ReadOptions, Record, RecordedGame};
pub use save::MAX_SAVE_BYTES;
