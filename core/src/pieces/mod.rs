//! What all the games are played with: two sides, their men, the dice, and the step of one man.

mod dice;
mod men;
mod men_text;
mod side;
pub(crate) mod step;

pub use dice::Dice;
pub(crate) use dice::check_die;
pub use men::{BAR, MEN, Men, OFF};
pub(crate) use men::{BOARD, ascending, descending};
pub use side::Side;
pub use step::Step;
pub(crate) use step::{PointName, place};
