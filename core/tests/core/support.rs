//! Short ways to make what the tests need.

use nard::Position;

pub fn position(rules: &str, text: &str) -> Position {
    Position::parse(text, &rules.parse().unwrap()).unwrap()
}
