//! The clues that only the games with hits or pins have.

use nard::Contact;

use super::options::Options;
use super::{Overlap, Sheet};
use crate::net::inputs::army::{POINTS, below, highest, longest_run};

#[inline(always)]
pub fn write(sheet: &mut Sheet, contact: Contact, own: &Options, enemy: &Options) {
    let made = (own.held[1] | own.captors) & POINTS;
    if contact.has_pins() {
        sheet.points(own.pinned);
        sheet.points(own.captors);
    } else {
        write_prime(sheet, own, made, 25 - highest(enemy.free));
    }
    let mut rows = made & (made >> 1) & (made >> 2);
    for length in 4..=6 {
        rows &= made >> (length - 1);
        sheet.points(rows);
    }

    let exposed = own.free & !made & own.contested;
    write_safety(sheet, own, made, exposed);
    let [once, twice, _] = enemy.direct.0;
    sheet.points(exposed);
    for reached in [once, twice, enemy.indirect.0[0]] {
        sheet.points(contact.opposite_mask(reached) & exposed);
    }
    sheet.points(contact.opposite_mask(once) & !own.held[0]);
    sheet.points(contact.opposite_mask(twice) & !own.held[0]);
    sheet.points(made & !own.spares[0]);
    sheet.number(exposed.count_ones(), 6);
    sheet.number((own.spares[0] & own.contested).count_ones(), 9);
    sheet.number(own.closed.count_ones(), 11);
    sheet.amount(own.pips / 14, 24);
}

/// The longest row that the enemy's rearmost man, who is on the side's point `trapped`, has yet to pass.
#[inline(always)]
fn write_prime(sheet: &mut Sheet, own: &Options, made: u32, trapped: u32) {
    let (length, front) = longest_run(made & !below(trapped));
    let front = front.max(1);
    let builders = own.spares[0] & !below(front);
    sheet.number(length, 8);
    sheet.number(front - 1, 19);
    sheet.number(front.saturating_sub(trapped), 8);
    sheet.number(((builders >> front) & 63).count_ones(), 7);
    sheet.number(builders.count_ones(), 6);
}

/// Which rolls can be played without leaving a new blot, and which make or cover a point.
#[inline(always)]
fn write_safety(sheet: &mut Sheet, own: &Options, made: u32, exposed: u32) {
    let safe = (own.free | !own.contested) & own.open;
    let (mut risky_rolls, mut making_rolls, mut covering_rolls, mut costly_rolls) = (0, 0, 0, 0);
    let mut builders = Overlap::default();
    for high in 1..=6 {
        let by_high = own.landings(high);
        builders.add(by_high);
        sheet.number((by_high & safe).count_ones() + (((by_high & safe) >> high) & safe).count_ones(), 6);
        for low in 1..high {
            let by_low = own.landings(low);
            let by_both = ((by_high >> low) | (by_low >> high)) & own.open;
            let clears = own.held[1] & (safe << high) & (safe << low);
            let is_safe = (by_high & safe != 0) & (by_low & safe != 0)
                | ((by_both & safe) | (by_high & by_low) | clears != 0);
            risky_rolls += u32::from(!is_safe);
            making_rolls += u32::from(by_high & by_low & !own.held[0] & own.contested != 0);
            covering_rolls += u32::from((by_high | by_low | by_both) & exposed != 0);
            costly_rolls += u32::from((by_both == 0) & ((by_high == 0) | (by_low == 0)));
        }
    }
    for rolls in [risky_rolls, making_rolls, covering_rolls, costly_rolls] {
        sheet.amount(rolls, 15);
    }
    sheet.dice(|die| own.landings(die) & safe);
    sheet.points(builders.0[1] & !made);
    sheet.points(builders.0[0] & exposed);
}
