//! Which rules a game is played by: the table of presets, the options that override them, and their text.

mod rotation;
mod rules;
mod table;
mod text;

pub use rotation::{MAX_ROTATION_GAMES, Rotation};
pub(crate) use rules::PlayOptions;
pub use rules::Rules;
pub use table::Preset;
pub use text::RuleOption;
