//! The text form of a position: `white/black/side to move`.

use std::fmt;

use crate::{
    base::{
        Result, refuse,
        text::{self, quoted},
    },
    board::Position,
    pieces::{Men, Side},
    presets::Rules,
};

impl Position {
    /// Reads a position such as `24:14,13:1/24:15/b`, in any letter case, spacing and order of items.
    pub fn parse(source: &str, rules: &Rules) -> Result<Self> {
        let tidied = text::tidy("the position text", source, &['/', ',', ':'])?;
        let [white, black, to_move] = tidied.split('/').collect::<Vec<_>>()[..] else {
            refuse!(
                BadPosition,
                "a position is white/black/side to move, such as 24:15/24:15/w, not {}",
                quoted(source)
            );
        };
        let to_move = match to_move {
            "w" | "white" => Side::White,
            "b" | "black" => Side::Black,
            _ => refuse!(BadPosition, "the side to move is w or b, not {}", quoted(to_move)),
        };
        Self::new(rules, Men::parse(white, "white")?, Men::parse(black, "black")?, to_move)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to_move = ["w", "b"][self.to_move().index()];
        write!(f, "{}/{}/{to_move}", self.men(Side::White), self.men(Side::Black))
    }
}
