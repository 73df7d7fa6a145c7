//! The rules of the board, one to a file. Each file has the rule, the function that computes it, and its option.
//!
//! | File | Decides |
//! |---|---|
//! | `contact`, `movement` | the three kinds of game, and how one side's points are numbered by the other |
//! | `open_points` | where a man may land |
//! | `hit`, `pin` | what happens to a single enemy man who is landed on |
//! | `bearing_off` | when and which men leave the board |
//! | `dice_rule` | how much of a roll must be played |
//! | `head`, `runner` | how many men may leave point 24 in a block game |
//! | `block`, `shut_in` | which rows of six points are forbidden in a block game |
//! | `hit_and_run`, `waste` | the two bans of the Turkish and Iranian hit games |
//! | `mother` | the pin that ends a pin game |
//! | `opening` | who leads a game, and with which dice |
//! | `scoring` | what a win is worth |
//!
//! The rules work on **masks**: a `u32` in which bit `p` stands for point `p`, in the mover's numbering unless
//! a comment says otherwise. Shifting a mask right by a die moves all its points forward at once.

pub(crate) mod bearing_off;
pub(crate) mod block;
mod contact;
pub(crate) mod dice_rule;
pub(crate) mod head;
pub(crate) mod hit;
pub(crate) mod hit_and_run;
pub(crate) mod mother;
mod movement;
pub(crate) mod open_points;
mod opening;
pub(crate) mod pin;
pub(crate) mod runner;
pub(crate) mod scoring;
pub(crate) mod shut_in;
pub(crate) mod waste;

pub use bearing_off::BearOff;
pub use block::BlockRule;
pub(crate) use block::BlockZone;
pub use contact::{Capture, Contact};
pub use dice_rule::DiceRule;
pub use head::{FirstTurn, Head};
pub use mother::Mother;
pub use movement::Movement;
pub use open_points::Closed;
pub use opening::{Lead, Opening};
pub use scoring::Scoring;

/// One side's men from `(point, count)` items, for the examples in this folder.
#[cfg(test)]
fn men(items: &[(u8, u8)]) -> crate::pieces::Men {
    crate::pieces::Men::from_items(items)
}

/// The mask of some points, for the examples in this folder.
#[cfg(test)]
fn mask(points: &[u8]) -> u32 {
    points.iter().map(|point| 1 << point).sum()
}
