//! Which rules a game is played by: the table of presets, the options that override them, and their text.

mod options;
mod play_options;
mod rotation;
mod rules;
mod table;
mod text;

pub use options::RuleOption;
pub(crate) use play_options::PlayOptions;
pub use rotation::{MAX_ROTATION_GAMES, Rotation};
pub use rules::Rules;
pub use table::Preset;
