//! What a C program holds between calls, and the arguments that it makes up.

use std::{
    ffi::{CStr, c_char},
    mem::zeroed,
    ptr::null_mut,
};

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use nard_ffi::{
    bot::*, game::*, game_network::*, play::*, position::*, record::*, rules::*, series::*, situation::*,
    status::*, turn::*, values::*,
};

const RULES: [&CStr; 4] =
    [c"backgammon beavers=on", c"long-nardy-sport block=end-of-turn", c"nard cube=on", c"nardshir dice=all"];
const FAR_NUMBERS: [i32; 8] = [i32::MIN, -256, 64, 256, 1024, 32_767, 65_537, i32::MAX];

#[derive(Arbitrary)]
pub struct Arguments([u8; 2]);

impl Arguments {
    /// Mostly a point, or next to one.
    pub fn point(&self) -> i32 {
        number(self.0[0], 27)
    }

    /// Mostly a die, a side or a code, or next to one.
    pub fn small(&self) -> i32 {
        number(self.0[1], 8)
    }

    pub fn dice(&self) -> nard_dice {
        nard_dice { first: self.point() % 8, second: self.small() }
    }

    /// Mostly small, and otherwise enough for any result.
    pub fn capacity(&self) -> usize {
        if self.0[0] < 128 { self.0[0].into() } else { 1 << 15 }
    }

    /// Changes one of the `length` bytes from `start`.
    pub unsafe fn damage<T>(&self, start: *mut T, length: usize) -> nard_status {
        if length > 0 {
            *start.cast::<u8>().add(usize::from(self.0[0]) * length / 256) ^= self.0[1];
        }
        NARD_OK
    }
}

/// From -1 up to `bound`, or now and then far outside.
fn number(byte: u8, bound: i32) -> i32 {
    FAR_NUMBERS.get(usize::from(!byte)).copied().unwrap_or(i32::from(byte) % (bound + 1) - 1)
}

/// A handle is NULL until a call has made one.
pub struct Program {
    pub rules: *mut nard_rules,
    pub series: *mut nard_match,
    pub game: *mut nard_game,
    pub turn: *mut nard_turn,
    pub situation: *mut nard_situation,
    pub record: *mut nard_record,
    pub bot: *mut nard_bot,
    pub position: nard_position,
    pub play: nard_play,
    pub info: nard_situation_info,
    pub source: nard_dice_source,
    /// What the last call wrote, with its NUL, for the next to read.
    pub text: Vec<c_char>,
}

impl Program {
    pub unsafe fn new(seed: u8) -> Self {
        let size = size_of::<nard_dice_source>() as u32;
        let mut it = Self {
            rules: null_mut(),
            series: null_mut(),
            game: null_mut(),
            turn: null_mut(),
            situation: null_mut(),
            record: null_mut(),
            bot: null_mut(),
            position: zeroed(),
            play: zeroed(),
            info: zeroed(),
            source: nard_dice_source { size, kind: NARD_DICE_SEED, seed: seed.into(), ..zeroed() },
            text: vec![0],
        };
        let options = nard_bot_options { size: size_of::<nard_bot_options>() as u32, level: 1, ..zeroed() };
        let statuses = [
            nard_rules_new(RULES[usize::from(seed % 4)].as_ptr(), &mut it.rules, null_mut()),
            nard_rules_start(it.rules, &mut it.position, null_mut()),
            nard_match_new(it.rules, u32::from(seed / 4 % 4), &it.source, &mut it.series, null_mut()),
            nard_match_next_game(it.series, &mut it.game, null_mut()),
            nard_bot_new(&options, null_mut(), &mut it.bot, null_mut()),
        ];
        assert_eq!(statuses, [NARD_OK; 5]);
        it
    }

    pub unsafe fn hash(&self) -> u64 {
        let mut hash = 0;
        assert_eq!(nard_game_state_hash(self.game, &mut hash, null_mut()), NARD_OK);
        hash
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        unsafe {
            nard_rules_free(self.rules);
            nard_match_free(self.series);
            nard_game_free(self.game);
            nard_turn_free(self.turn);
            nard_situation_free(self.situation);
            nard_record_free(self.record);
            nard_bot_free(self.bot);
        }
    }
}
