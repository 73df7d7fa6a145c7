//! The phase of a game, which chooses one of a net's heads.

use nard::Contact;
use nard::internal::Movement;

use super::army::pips;
use super::is_race_by_rearmost;

pub const PHASES: usize = 5;

#[derive(Clone, Copy)]
pub enum Phase {
    Race,
    /// All the mover's men are in the second half of their way, and some of the other side's are not.
    MoverComingHome,
    WaiterComingHome,
    Early,
    Middle,
}

/// The phase for the packed men of the side to move, and those of the other.
#[inline(always)]
pub fn phase(contact: Contact, men: [u128; 2]) -> Phase {
    let [mover, waiter] = men.map(|men| (men | 1).ilog2() / 4);
    // Where men are hit, the sides start with about half as many pips.
    let early_pips = if contact.has_bar() { 290 } else { 520 };
    let coming_home = match contact.movement() {
        Movement::Contrary => 13,
        Movement::Parallel => 12,
    };
    if is_race_by_rearmost(contact, mover, waiter) {
        Phase::Race
    } else if mover <= coming_home {
        Phase::MoverComingHome
    } else if waiter <= coming_home {
        Phase::WaiterComingHome
    } else if pips(men[0]) + pips(men[1]) >= early_pips {
        Phase::Early
    } else {
        Phase::Middle
    }
}
