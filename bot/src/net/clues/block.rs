//! The clues that only a block game has.

use nard::Contact;
use nard::internal::HOME;

use super::options::Options;
use super::{Sheet, only_if};
use crate::net::inputs::army::points;

#[inline(always)]
pub fn write(sheet: &mut Sheet, contact: Contact, own: &Options, enemy: &Options) {
    write_timing(sheet, own);
    write_key_points(sheet, contact, own, enemy);
    // For each quarter of the board but the home: the patterns of closed points that its spare men face.
    let mut patterns = [0u64; 3];
    for point in points(own.spares[0] & !HOME) {
        patterns[((point as usize - 7) / 6).min(2)] |= 1 << ((own.closed >> (point - 6)) & 63);
    }
    for patterns in patterns {
        sheet.bits(patterns, 64);
    }
}

/// How long the side can play without giving up a point.
#[inline(always)]
fn write_timing(sheet: &mut Sheet, own: &Options) {
    let (mut costly_rolls, mut dead_rolls) = (0, 0);
    for high in 2..=6 {
        for low in 1..high {
            let (by_high, by_low) = (own.landings(high), own.landings(low));
            let origins = (by_high << high) | (by_low << low);
            let has_two_men = !origins.is_power_of_two() | (origins & own.spares[1] != 0);
            let goes_on = ((by_high >> low) | (by_low >> high)) & own.open != 0;
            costly_rolls += u32::from(!(goes_on | (by_high != 0) & (by_low != 0) & has_two_men));
            dead_rolls += u32::from(origins == 0);
        }
    }
    sheet.amount(costly_rolls, 15);
    sheet.amount(dead_rolls, 15);
    sheet.dice(|die| ((own.spares[0] & !(1 << 24)) >> die) & own.open & !HOME);
    let holders = own.held[0] & own.contested & !HOME;
    let held_pips: u32 = points(holders).sum();
    sheet.amount((own.pips - held_pips) / 12, 24);
    sheet.number(holders.count_ones(), 12);
    sheet.number((own.spares[0] & !HOME).count_ones(), 8);
}

/// The points that decide whether a side can play a die, and who can reach them first.
#[inline(always)]
fn write_key_points(sheet: &mut Sheet, contact: Contact, own: &Options, enemy: &Options) {
    let (one, reached) = (own.held[0], own.direct.0[0]);
    let threatened = contact.opposite_mask(enemy.direct.0[0]);
    let safe = own.open & !threatened;
    let (mut sacrifices, mut last_landings, mut enemy_last_landings, mut wanted) = (0, 0, 0, 0);
    for die in 1..=6 {
        let (landings, enemy_landings) = (own.landings(die), enemy.landings(die));
        sheet.number((landings & safe).count_ones() + (((landings & safe) >> die) & safe).count_ones(), 5);
        sheet.number((landings & one).count_ones(), 4);
        sheet.number((landings & own.prizes).count_ones(), 3);
        sacrifices |= own.sacrifices(die);
        last_landings |= only_if(landings.is_power_of_two(), landings);
        enemy_last_landings |= only_if(enemy_landings.is_power_of_two(), enemy_landings);
        wanted |= only_if(enemy_landings == 0, enemy.spares[0] >> die);
    }
    let wanted = contact.opposite_mask(wanted) & one;
    let facing = (1..=6).fold(0, |facing, die| facing | (enemy.spares[0] >> die));
    sheet.points(wanted);
    sheet.points(wanted & sacrifices);
    sheet.points(contact.opposite_mask(facing) & sacrifices);
    sheet.points(contact.opposite_mask(enemy_last_landings) & reached);
    sheet.points(last_landings & threatened);
    // The empty points that would make a row of five.
    let (mut ahead, mut behind) = ([u32::MAX; 5], [u32::MAX; 5]);
    for length in 1..5 {
        ahead[length] = ahead[length - 1] & (one << length);
        behind[length] = behind[length - 1] & (one >> length);
    }
    let gaps = (0..5).fold(0, |gaps, length| gaps | (ahead[length] & behind[4 - length]));
    sheet.points(gaps & own.prizes & reached);
}
