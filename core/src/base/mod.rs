//! What every layer uses, and no game is about: errors, enums with stable names, and care with users' text.

mod error;
mod fact;
pub(crate) mod letters;
mod named;
pub(crate) mod text;

pub use error::{Error, ErrorKind, Reason, Result};
pub use fact::Fact;
pub(crate) use {error::refuse, named::named_enum};
