//! The part of the rules that every position carries.

use super::Preset;
use crate::{
    pieces::MEN,
    rules::{BearOff, BlockRule, Closed, DiceRule, FirstTurn, Head, Mother, Scoring},
};

/// The options that decide plays and scores.
///
/// These are also a position's bytes in C. Every field after `block` is zero for the first release's rules, so
/// that bytes kept from then mean the same now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern, bytemuck::NoUninit)]
#[repr(C)]
pub(crate) struct PlayOptions {
    pub preset: Preset,
    pub doubles: u8,
    pub dice: DiceRule,
    pub scoring: Scoring,
    pub head: Head,
    pub first_turn: FirstTurn,
    pub block: BlockRule,
    /// How many fewer than 15 men each side has.
    pub men_missing: u8,
    pub bans_hit_and_run: bool,
    pub bans_waste: bool,
    pub closed: Closed,
    pub bear_off: BearOff,
    pub mother: Mother,
    pub runner: bool,
    /// Zero. It fills a position's context up to 16 bytes.
    pub spare: u8,
}

impl PlayOptions {
    /// The options of the preset's row.
    #[inline]
    pub fn of(preset: Preset) -> Self {
        let row = preset.row();
        Self {
            preset,
            doubles: row.doubles,
            dice: row.dice,
            scoring: row.scoring,
            head: row.head,
            first_turn: row.first_turn,
            block: row.block,
            men_missing: MEN - row.start.total(),
            bans_hit_and_run: !row.hit_and_run,
            bans_waste: !row.waste,
            closed: row.closed,
            bear_off: row.bear_off,
            mother: row.mother,
            runner: row.runner,
            spare: 0,
        }
    }

    /// The number of men that each side has.
    #[inline(always)]
    pub fn men(&self) -> u8 {
        MEN - self.men_missing
    }

    /// Whether some rules text gives these options: no rule of another kind of game is in force.
    #[inline(always)]
    pub fn are_possible(&self) -> bool {
        let contact = self.preset.contact();
        let has_hit_rules = (self.men_missing != 0) | self.bans_hit_and_run | self.bans_waste;
        let has_pin_rules =
            (self.closed != Closed::Two) | (self.bear_off != BearOff::Home) | (self.mother != Mother::Off);
        let has_block_rules = (self.head != Head::Free)
            | (self.first_turn != FirstTurn::Doubles)
            | (self.block != BlockRule::Off)
            | self.runner;
        matches!(self.doubles, 2 | 4)
            && self.men_missing < MEN
            && self.spare == 0
            && (contact.has_bar() || !has_hit_rules)
            && (contact.has_pins() || !has_pin_rules)
            && (contact.has_head() || !has_block_rules)
    }
}
