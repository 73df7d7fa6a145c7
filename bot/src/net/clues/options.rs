//! What one side could do with each die, and the clues about that which every game has.
//!
//! These are rough on purpose. They leave out the rules that seldom matter, such as entering before any other step.

use nard::internal::{self, Capture, blots, captors, closed_points};
use nard::{Head, Men, Rules};

use super::{Overlap, Sheet, only_if};
use crate::net::inputs::army::{POINTS, highest, pips};

/// Masks of points, in the side's own numbers.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// The points with a man, with two or more, and so on up to five.
    pub held: [u32; 5],
    pub pinned: u32,
    /// The points on which the side pins a man.
    pub captors: u32,
    pub enemy_held: [u32; 2],
    pub closed: u32,
    pub open: u32,
    /// The points that an enemy man has yet to reach.
    pub contested: u32,
    /// The points with a man who can move.
    pub free: u32,
    /// The points that a man can leave without giving up anything, and those that two and three men can leave so.
    pub spares: [u32; 3],
    /// The points that are worth landing on: enemy blots, or in a block game the empty points that are contested.
    pub prizes: u32,
    /// The men who would go for a prize.
    pub hunters: u32,
    /// The points that they reach with one die, by the number of such dice, and with more steps, by the number of rolls.
    pub direct: Overlap,
    pub indirect: Overlap,
    /// The men on point 24, and those borne off.
    pub ends: [u32; 2],
    pub pips: u32,
}

impl Options {
    #[inline(always)]
    pub fn new(rules: &Rules, own: Men, enemy: Men) -> Self {
        let (contact, one) = (rules.contact(), own.occupied());
        let held @ [_, two, three, four, _] = [one, own.over(1), own.over(2), own.over(3), own.over(4)];
        let closed = closed_points(contact, rules.closed(), own, enemy);
        let (open, free, captors) = (!closed & POINTS, one & !own.pinned(), captors(enemy));
        let contested = contact.opposite_mask((1 << highest(enemy.occupied() & !enemy.pinned())) - 1);
        let (spares, prizes, hunters) = if contact.capture() == Capture::Never {
            let head = only_if(rules.head() != Head::Free, 1 << internal::HEAD);
            let spares = two | (one & !contested);
            ([spares, three & !head, four & !head], open & !one & contested, spares)
        } else {
            let spares = three | (two & (captors | !contested)) | (free & !two & !captors);
            ([spares, four, held[4]], blots(contact, closed, enemy) & !captors, free)
        };
        let (mut direct, mut indirect) = (Overlap::default(), Overlap::default());
        for high in 1..=6 {
            let first = (hunters >> high) & open;
            direct.add(first);
            for low in 1..high {
                indirect.add(((first >> low) | (((hunters >> low) & open) >> high)) & open);
            }
            let second = (first >> high) & open;
            let third = (second >> high) & open;
            indirect.add(second | third | ((third >> high) & open));
        }
        Self {
            held,
            pinned: own.pinned(),
            captors,
            enemy_held: [contact.opposite_mask(enemy.occupied()), contact.opposite_mask(enemy.over(1))],
            closed,
            open,
            contested,
            free,
            spares,
            prizes,
            hunters,
            direct,
            indirect,
            ends: [own.count(24).into(), own.off().into()],
            pips: pips(own.bits()),
        }
    }

    /// Where spare men can land with a die.
    #[inline(always)]
    pub fn landings(&self, die: usize) -> u32 {
        (self.spares[0] >> die) & self.open
    }

    /// The men who can play a die that no spare man can.
    #[inline(always)]
    pub fn sacrifices(&self, die: usize) -> u32 {
        only_if(self.landings(die) == 0, self.free & (self.open << die))
    }

    #[inline(always)]
    pub fn write(&self, sheet: &mut Sheet) {
        for held in &self.held[..4] {
            sheet.bits(u64::from(held >> 1), 25);
        }
        sheet.amount(self.ends[0].saturating_sub(4), 11);
        sheet.amount(self.ends[1], 14);
        sheet.points(self.enemy_held[0]);
        sheet.points(self.enemy_held[1]);

        let (mut sacrifices, mut forced, mut last_spares) = (0, 0, 0);
        for die in 1..=6 {
            let mut steps = 0;
            for mut men in self.spares {
                for _ in 0..3 {
                    men = (men >> die) & self.open;
                    steps += men.count_ones();
                }
            }
            let landings = self.landings(die);
            sheet.number(steps, 10);
            sheet.number(landings.count_ones() + ((self.spares[1] >> die) & self.open).count_ones(), 5);
            sheet.number(((self.free >> die) & self.open).count_ones(), 5);
            sacrifices |= self.sacrifices(die);
            forced |= only_if(self.sacrifices(die).is_power_of_two(), self.sacrifices(die));
            last_spares |= only_if(landings.is_power_of_two(), landings << die);
        }
        sheet.points(sacrifices);
        sheet.points(forced);
        sheet.points(last_spares);
        sheet.dice(|die| self.landings(die));
        sheet.dice(|die| (self.free >> die) & self.open);
        sheet.dice(|die| (self.hunters >> die) & self.prizes);
        for reached in [self.direct.0[0], self.direct.0[1], self.indirect.0[0], self.indirect.0[2]] {
            sheet.points(reached & self.prizes);
        }
    }
}
