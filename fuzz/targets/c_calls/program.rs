//! What a C program holds between calls, and the arguments that it makes up.

use std::{
    ffi::{CStr, c_char},
    mem::{replace, zeroed},
    ptr::null_mut,
};

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use nard_ffi::{
    bot::*, game::*, game_network::*, play::*, position::*, record::*, rules::*, series::*, situation::*,
    status::*, table_client::*, table_host::*, turn::*, values::*, words::*,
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

    /// White's client or Black's. `small` reads the same byte, but hardly depends on this bit.
    pub fn seat(&self) -> usize {
        usize::from(self.0[1] >> 6 & 1)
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

/// The text of some rules, and a match length that is 0 for money.
fn rules_and_length(seed: u8) -> (*const c_char, u32) {
    (RULES[usize::from(seed % 4)].as_ptr(), u32::from(seed / 4 % 4))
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
    pub words: *mut nard_words,
    pub host: *mut nard_host,
    /// White's, then Black's.
    pub clients: [*mut nard_client; 2],
    pub now_ms: u64,
    /// What the last refused call filled in.
    pub refusal: nard_error,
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
            words: null_mut(),
            host: null_mut(),
            clients: [null_mut(); 2],
            now_ms: 0,
            refusal: zeroed(),
            position: zeroed(),
            play: zeroed(),
            info: zeroed(),
            source: nard_dice_source { size, kind: NARD_DICE_SEED, seed: seed.into(), ..zeroed() },
            text: vec![0],
        };
        let options = nard_bot_options { size: size_of::<nard_bot_options>() as u32, level: 1, ..zeroed() };
        let (rules, length) = rules_and_length(seed);
        let statuses = [
            nard_rules_new(rules, &mut it.rules, null_mut()),
            nard_rules_start(it.rules, &mut it.position, null_mut()),
            nard_match_new(it.rules, length, &it.source, &mut it.series, null_mut()),
            nard_match_next_game(it.series, &mut it.game, null_mut()),
            nard_bot_new(&options, null_mut(), &mut it.bot, null_mut()),
        ];
        assert_eq!(statuses, [NARD_OK; 5]);
        it
    }

    /// Seats two clients at a new host, since the fuzzer would seldom find the calls for that.
    pub unsafe fn open_table(&mut self, seed: u8) -> nard_status {
        self.close_table();
        let (rules, length) = rules_and_length(seed);
        let clock = nard_clock { delay_ms: 10, reserve_ms: 100 };
        let status = nard_host_new(rules, length, &clock, &self.source, &mut self.host, null_mut());
        for (key, client) in (1..).zip(&mut self.clients) {
            nard_client_new(&nard_digest { bytes: [key; 32] }, client, null_mut());
            nard_client_connect(*client, null_mut());
        }
        status
    }

    /// Passes on the next text that a client has for the host, and the host's answers.
    pub unsafe fn deliver(&mut self, seat: usize) -> nard_status {
        let (mut text, mut size, mut to) = (Vec::<c_char>::with_capacity(1 << 20), 0, 0);
        let (start, room, no_error) = (text.as_mut_ptr(), text.capacity(), null_mut());
        if nard_client_outgoing(self.clients[seat], start, room, &mut size, no_error) == NARD_OK && size > 1 {
            let status =
                nard_host_receive(self.host, seat as i32, start.cast(), size - 1, self.now_ms, no_error);
            assert_ne!(status, NARD_PANIC);
            let mut index = 0;
            while nard_host_message(self.host, index, &mut to, start, room, &mut size, no_error) == NARD_OK {
                for place in (0..2).filter(|&place| to == NARD_RECIPIENT_EVERYONE || place == seat) {
                    let status = nard_client_receive(
                        self.clients[place],
                        start.cast(),
                        size - 1,
                        self.now_ms,
                        no_error,
                    );
                    assert_ne!(status, NARD_PANIC);
                }
                index += 1;
            }
        }
        NARD_OK
    }

    unsafe fn close_table(&mut self) {
        nard_host_free(replace(&mut self.host, null_mut()));
        replace(&mut self.clients, [null_mut(); 2]).into_iter().for_each(|client| nard_client_free(client));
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
            nard_words_free(self.words);
            self.close_table();
        }
    }
}
