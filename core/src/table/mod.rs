//! An online table: a host and its clients, which do no I/O and read no clock.
//!
//! All that happens at a table is a list of facts, such as a commitment or a play. The host adds to the list, and
//! each client follows it through the same checks, in `ledger.rs`. `wire.rs` holds the messages that carry them.

mod client;
mod clock;
mod host;
mod ledger;
mod notice;
mod result;
mod terms;
pub(crate) mod wire;

pub use client::Client;
pub use clock::{Clock, GRACE_MS, TurnClock};
pub use host::{Host, Message, Recipient};
pub use ledger::MAX_OFFERS;
pub use notice::Notice;
pub use result::TableResult;
pub use terms::{MAX_TABLE_LENGTH, Terms};
pub use wire::{MAX_REQUEST_BYTES, MAX_UPDATE_BYTES};
