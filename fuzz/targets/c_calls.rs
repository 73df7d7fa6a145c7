//! Random sequences of C calls with wrong numbers, short buffers and damaged values.
//!
//! None may panic, and one that fails must leave the game as it was.
#![no_main]
#![allow(unsafe_op_in_unsafe_fn)]

use std::{ffi::CString, mem::zeroed, ptr::null_mut};

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use nard_ffi::{
    bot::*, game::*, game_actions::*, game_network::*, play::*, position::*, record::*, rules::*, series::*,
    situation::*, status::*, values::*,
};

const RULES: [&std::ffi::CStr; 4] =
    [c"backgammon beavers=on", c"long-nardy-sport block=end-of-turn", c"nard cube=on", c"nardshir dice=all"];
const NO_ERROR: *mut nard_error = null_mut();

struct Program {
    series: *mut nard_match,
    game: *mut nard_game,
    bot: *mut nard_bot,
    rules: *mut nard_rules,
    position: nard_position,
    play: nard_play,
}

impl Program {
    unsafe fn new(input: &mut Unstructured) -> Result<Self> {
        let (rules, seed) = (input.choose(&RULES)?, input.arbitrary::<u8>()?.into());
        let source =
            nard_dice_source { size: size_of::<nard_dice_source>() as u32, kind: 1, seed, ..zeroed() };
        let options = nard_bot_options { size: size_of::<nard_bot_options>() as u32, level: 1, ..zeroed() };
        let mut it: Self = zeroed();
        assert_eq!(nard_rules_new(rules.as_ptr(), &mut it.rules, NO_ERROR), 0);
        assert_eq!(nard_match_new(it.rules, seed as u32 % 4, &source, &mut it.series, NO_ERROR), 0);
        assert_eq!(nard_match_next_game(it.series, &mut it.game, NO_ERROR), 0);
        assert_eq!(nard_bot_new(&options, null_mut(), &mut it.bot, NO_ERROR), 0);
        Ok(it)
    }

    unsafe fn hash(&self) -> u64 {
        let mut hash = 0;
        assert_eq!(nard_game_state_hash(self.game, &mut hash, NO_ERROR), 0);
        hash
    }

    /// Calls `make`, and takes the game that it makes in place of ours.
    unsafe fn replace_game(&mut self, make: impl FnOnce(&mut *mut nard_game) -> nard_status) -> nard_status {
        let mut made = null_mut();
        let status = make(&mut made);
        if status == 0 {
            nard_game_free(std::mem::replace(&mut self.game, made));
        }
        status
    }

    unsafe fn call(&mut self, input: &mut Unstructured) -> Result<nard_status> {
        let (game, series, rules, e) = (self.game, self.series, self.rules, NO_ERROR);
        let (choice, a, b) =
            (input.int_in_range(0..=31)?, input.int_in_range(-1..=26)?, input.int_in_range(-1..=7)?);
        let (dice, capacity) = (nard_dice { first: a % 8, second: b }, (a + 1) as usize);
        let (mut text, mut needed) = (Vec::with_capacity(capacity << 7), 0);
        let (text, room) = (text.as_mut_ptr(), capacity << 7);
        Ok(match choice {
            0 => nard_game_roll(game, null_mut(), e),
            1 => nard_game_roll_with(game, dice, e),
            2 => nard_game_throw_opening_with(game, dice, e),
            3 => nard_game_step(game, a, b, null_mut(), e),
            4 => nard_game_move_man(game, a, a - b - b / 2, null_mut(), e),
            5 => nard_game_undo(game, null_mut(), e),
            6 => nard_game_end_turn(game, &mut self.play, e),
            7 => nard_game_take_back(game, e),
            8 => nard_game_offer_double(game, e),
            9 => [nard_game_take, nard_game_drop, nard_game_beaver][capacity % 3](game, e),
            10 => nard_game_resign(game, b, e),
            11 => [nard_game_accept, nard_game_decline][capacity % 2](game, e),
            12 => nard_game_forfeit(game, b, e),
            13 => nard_game_play(game, &self.play, e),
            14 => {
                let action = CString::new(input.bytes(capacity)?).unwrap_or_default();
                nard_game_apply(game, b, action.as_ptr(), e)
            }
            15 => nard_game_board(game, &mut self.position, e),
            16 => {
                let mut plays = Vec::with_capacity(capacity);
                nard_position_legal_plays(&self.position, dice, plays.as_mut_ptr(), capacity, &mut needed, e)
            }
            17 => {
                self.position.opaque[capacity + b as usize % 16] ^= input.arbitrary::<u8>()?;
                nard_position_svg(&self.position, text, room, &mut needed, e)
            }
            18 => {
                let bytes = (&raw mut self.play).cast::<[u8; size_of::<nard_play>()]>();
                (*bytes)[input.choose_index(size_of::<nard_play>())?] ^= input.arbitrary::<u8>()?;
                nard_play_text(&self.play, text, room, &mut needed, e)
            }
            19 => nard_bot_choose(self.bot, &self.position, dice, null_mut(), &mut self.play, e),
            20 => match nard_game_save(game, text, room, &mut needed, e) {
                0 => {
                    self.replace_game(|made| nard_game_load(text, needed - 1 - usize::from(b == 7), made, e))
                }
                status => status,
            },
            21 => self.replace_game(|made| nard_game_replay(game, capacity, made, e)),
            22 => self.replace_game(|made| nard_game_view(game, made, e)),
            23 => {
                let (position, size) = (self.position, size_of::<nard_dice_source>() as u32);
                let source = nard_dice_source { size, kind: b.max(1), ..zeroed() };
                self.replace_game(|made| nard_game_from_position(rules, &position, &source, made, e))
            }
            24 => nard_match_record(series, game, e),
            25 => self.replace_game(|made| nard_match_next_game(series, made, e)),
            26 => nard_match_save(series, game, text, room, &mut needed, e),
            27 => {
                let mut record = null_mut();
                assert_eq!(nard_record_from_game(game, &mut record, e), 0);
                let status = nard_record_to_mat(record, text, room, &mut needed, e);
                nard_record_free(record);
                status
            }
            _ => nard_bot_act(self.bot, game, null_mut(), e),
        })
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| unsafe {
    let mut input = Unstructured::new(bytes);
    let Ok(mut program) = Program::new(&mut input) else { return };
    while !input.is_empty() {
        let before = program.hash();
        let Ok(status) = program.call(&mut input) else { break };
        assert!(status == 0 || status != NARD_PANIC && program.hash() == before);
    }
    nard_game_free(program.game);
    nard_match_free(program.series);
    nard_bot_free(program.bot);
    nard_rules_free(program.rules);
});
