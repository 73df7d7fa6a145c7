//! The bot: its levels, its decisions and its advice, and whole games played out, as in the arena.

pub(crate) mod act;
pub(crate) mod advice;
pub(crate) mod arena;
pub(crate) mod bot;
pub(crate) mod level;
pub(crate) mod mistakes;
pub(crate) mod player;
