//! The calls to choose from.

use std::{
    ffi::c_char,
    mem::{MaybeUninit, replace, zeroed},
    ptr::{null, null_mut},
};

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use nard_ffi::{
    action::*, board::*, bot::*, facts::*, game::*, game_actions::*, game_network::*, play::*, position::*,
    record::*, rules::*, series::*, situation::*, status::*, table_client::*, table_host::*, taps::*,
    turn::*, values::*, words::*,
};

use crate::program::{Arguments, Program};

/// A family of calls, and which of them.
#[derive(Arbitrary)]
pub enum Call<'a> {
    Act(u8),
    Game(u8),
    Network(u8),
    Match(u8),
    Rules(u8),
    Position(u8),
    Turn(u8),
    Situation(u8),
    Record(u8),
    Bot(u8),
    Taps(u8),
    Words(u8),
    Host(u8),
    Client(u8),
    Damage(u8),
    Type(&'a [u8]),
}

/// Evaluates the `choice`th of the calls, counting round.
macro_rules! one_of {
    ($choice:expr, [$($call:expr,)+]) => {{
        let mut is_chosen = (0..).map(|index| index == usize::from($choice) % [$(stringify!($call)),+].len());
        $(if is_chosen.next().unwrap() { $call } else)+ { unreachable!() }
    }};
}

pub unsafe fn make(it: &mut Program, call: Call, arguments: &Arguments) -> nard_status {
    let Program { rules, series, game, turn, situation, record, bot, words, host, now_ms, .. } = *it;
    let seat = arguments.seat();
    let (client, refusal) = (it.clients[seat], &raw const it.refusal);
    let (position, play, source) = (&raw mut it.position, &raw mut it.play, &raw mut it.source);
    let (point, small, dice) = (arguments.point(), arguments.small(), arguments.dice());
    let (text, length, index) = (it.text.as_ptr(), it.text.len() - 1, small as usize);
    let (secret, no_cancel, capacity) = (&raw mut (*source).secret, null(), arguments.capacity());
    let (mut error, mut needed) = (MaybeUninit::zeroed(), 0);

    macro_rules! call {
        ($function:ident($($argument:expr),*)) => { $function($($argument,)* error.as_mut_ptr()) };
    }
    // These add the last arguments: a place for one result, a buffer for a list, or one for text.
    macro_rules! get {
        ($function:ident($($argument:expr),*)) => { call!($function($($argument,)* MaybeUninit::uninit().as_mut_ptr())) };
    }
    macro_rules! list {
        ($function:ident($($argument:expr),*)) => {
            call!($function($($argument,)* Vec::with_capacity(capacity).as_mut_ptr(), capacity, &mut needed))
        };
    }
    macro_rules! text {
        ($function:ident($($argument:expr),*)) => {{
            let mut written = Vec::with_capacity(capacity);
            let status = call!($function($($argument,)* written.as_mut_ptr(), capacity, &mut needed));
            if status == NARD_OK {
                written.set_len(needed);
                it.text = written;
            }
            status
        }};
    }
    // Takes the handle that a call makes in place of ours.
    macro_rules! new {
        (rules = $($call:tt)+) => { new!(it.rules, nard_rules_free, $($call)+) };
        (series = $($call:tt)+) => { new!(it.series, nard_match_free, $($call)+) };
        (game = $($call:tt)+) => { new!(it.game, nard_game_free, $($call)+) };
        (turn = $($call:tt)+) => { new!(it.turn, nard_turn_free, $($call)+) };
        (situation = $($call:tt)+) => { new!(it.situation, nard_situation_free, $($call)+) };
        (record = $($call:tt)+) => { new!(it.record, nard_record_free, $($call)+) };
        (bot = $($call:tt)+) => { new!(it.bot, nard_bot_free, $($call)+) };
        (words = $($call:tt)+) => { new!(it.words, nard_words_free, $($call)+) };
        (host = $($call:tt)+) => { new!(it.host, nard_host_free, $($call)+) };
        (client = $($call:tt)+) => { new!(it.clients[seat], nard_client_free, $($call)+) };
        ($place:expr, $free:ident, $function:ident($($argument:expr),*)) => {{
            let mut made = null_mut();
            let status = call!($function($($argument,)* &mut made));
            if status == NARD_OK {
                $free(replace(&mut $place, made));
            }
            status
        }};
    }

    let status = match call {
        Call::Act(choice) => one_of!(
            choice,
            [
                get!(nard_game_roll(game)),
                call!(nard_game_roll_with(game, dice)),
                get!(nard_game_throw_opening(game)),
                call!(nard_game_throw_opening_with(game, dice)),
                call!(nard_game_play(game, play)),
                call!(nard_game_play_text(game, text, play)),
                get!(nard_game_step(game, point, small)),
                get!(nard_game_move_man(game, point, point.wrapping_sub(small).wrapping_sub(small / 2))),
                get!(nard_game_undo(game)),
                call!(nard_game_end_turn(game, play)),
                call!(nard_game_take_back(game)),
                call!(nard_game_offer_double(game)),
                call!(nard_game_take(game)),
                call!(nard_game_drop(game)),
                call!(nard_game_beaver(game)),
                call!(nard_game_resign(game, small)),
                call!(nard_game_accept(game)),
                call!(nard_game_decline(game)),
                call!(nard_game_forfeit(game, small)),
                call!(nard_game_concede(game, point % 2, small)),
                call!(nard_game_abandon(game, small)),
                call!(nard_game_time_out(game, small)),
                call!(nard_game_apply(game, small, text)),
                call!(nard_bot_act(bot, game, no_cancel)),
            ]
        ),
        Call::Game(choice) => one_of!(
            choice,
            [
                new!(game = nard_game_new(rules, source)),
                new!(game = nard_game_from_position(rules, position, source)),
                new!(game = nard_game_clone(game)),
                new!(game = nard_game_replay(game, point as usize)),
                new!(game = nard_game_load(text, length)),
                new!(rules = nard_game_rules(game)),
                get!(nard_game_inspect(game)),
                call!(nard_game_position(game, position)),
                call!(nard_game_board(game, position)),
                call!(nard_game_setup(game, position)),
                list!(nard_game_history(game)),
                list!(nard_game_history_since(game, index)),
                list!(nard_game_events(game)),
                list!(nard_game_legal_plays(game)),
                list!(nard_game_legal_steps(game)),
                list!(nard_game_routes(game, point)),
                text!(nard_game_save(game)),
                text!(nard_game_svg(game)),
                get!(nard_action_parse(text)),
                get!(nard_entry_parse(text)),
                get!(nard_dice_parse(text)),
            ]
        ),
        Call::Network(choice) => one_of!(
            choice,
            [
                new!(game = nard_game_view(game)),
                new!(series = nard_match_view(series)),
                new!(game = nard_game_branch(game, source)),
                new!(series = nard_match_branch(series, game, source)),
                call!(nard_game_verify_follows(game, game)),
                call!(nard_game_commitment(game, secret)),
                call!(nard_game_secret(game, secret)),
                list!(nard_game_entropy(game, small)),
                call!(nard_game_add_entropy(game, small, text.cast(), length)),
                call!(nard_game_verify_dice(game, secret)),
                call!(nard_secret_from_seed(point as u64, secret)),
                get!(nard_secret_commitment(secret)),
                call!(nard_digest_parse(text, secret)),
                text!(nard_digest_text(secret)),
            ]
        ),
        Call::Match(choice) => one_of!(
            choice,
            [
                new!(series = nard_match_new(rules, point as u32, source)),
                new!(series = nard_match_from_rotation(text, point as u32, source)),
                text!(nard_match_rotation(series)),
                new!(series = nard_match_clone(series)),
                new!(series = nard_match_load(text, length)),
                new!(rules = nard_match_rules(series)),
                new!(game = nard_match_game(series, index)),
                new!(game = nard_match_next_game(series)),
                get!(nard_match_inspect(series)),
                call!(nard_match_record(series, game)),
                call!(nard_match_abandon(series, small, game)),
                text!(nard_match_save(series, game)),
                text!(nard_match_save(series, null())),
            ]
        ),
        Call::Rules(choice) => one_of!(
            choice,
            [
                new!(rules = nard_rules_new(text)),
                new!(rules = nard_rules_clone(rules)),
                text!(nard_rules_text(rules)),
                text!(nard_rules_options(rules)),
                get!(nard_rules_inspect(rules)),
                call!(nard_rules_start(rules, position)),
                text!(nard_preset_title(small)),
                text!(nard_preset_summary(small)),
                get!(nard_preset_cell(small, point % 2, point)),
                get!(nard_preset_point(small, point % 2, point)),
                text!(nard_option_name(point as usize)),
                text!(nard_option_summary(point as usize)),
                text!(nard_option_values(point as usize)),
                get!(nard_option_applies_to(point as usize, small)),
            ]
        ),
        Call::Position(choice) => one_of!(
            choice,
            [
                call!(nard_position_parse(text, rules, position)),
                call!(nard_position_from_gnubg_id(text, rules, position)),
                call!(nard_position_with_to_move(position, small, position)),
                call!(nard_position_with_rules(position, rules, position)),
                {
                    let mut sides: [nard_men; 2] = zeroed();
                    call!(nard_position_men(position, 0, &mut sides[0]));
                    call!(nard_position_men(position, 1, &mut sides[1]));
                    arguments.damage(&raw mut sides, size_of_val(&sides));
                    call!(nard_position_from_men(rules, &sides[0], &sides[1], point % 2, position))
                },
                new!(rules = nard_position_rules(position)),
                get!(nard_position_inspect(position)),
                get!(nard_position_perft(position, (small % 2) as u32, no_cancel)),
                list!(nard_position_legal_plays(position, dice)),
                list!(nard_position_legal_steps(position, dice)),
                list!(nard_position_cells(position)),
                call!(nard_position_read_play(position, dice, text, play)),
                text!(nard_position_text(position)),
                text!(nard_position_gnubg_id(position)),
                text!(nard_position_diagram(position, small)),
                text!(nard_position_svg(position)),
                text!(nard_play_text(play)),
                text!(nard_step_text(&(*play).steps[index % 4])),
            ]
        ),
        Call::Turn(choice) => one_of!(
            choice,
            [
                new!(turn = nard_turn_new(position, dice)),
                new!(turn = nard_turn_clone(turn)),
                get!(nard_turn_inspect(turn)),
                call!(nard_turn_position(turn, position)),
                call!(nard_turn_board(turn, position)),
                list!(nard_turn_legal_steps(turn)),
                list!(nard_turn_routes(turn, point)),
                get!(nard_turn_step(turn, point, small)),
                get!(nard_turn_move_man(turn, point, point.wrapping_sub(small).wrapping_sub(small / 2))),
                get!(nard_turn_undo(turn)),
                call!(nard_turn_finish(turn, play)),
            ]
        ),
        Call::Situation(choice) => one_of!(
            choice,
            [
                new!(situation = nard_game_situation(game)),
                new!(situation = nard_situation_new(position, rules)),
                new!(situation = nard_situation_parse(text, rules)),
                new!(situation = nard_situation_clone(situation)),
                new!(rules = nard_situation_rules(situation)),
                call!(nard_situation_position(situation, position)),
                call!(nard_situation_inspect(situation, &mut it.info)),
                call!(nard_situation_update(situation, &it.info)),
                text!(nard_situation_gnubg_id(situation)),
                text!(nard_situation_match_id(situation)),
                text!(nard_situation_xgid(situation)),
                {
                    let size = size_of::<nard_svg_options>() as u32;
                    let options = nard_svg_options { size, viewer: small, play, white: text, black: null() };
                    text!(nard_situation_svg(situation, &options))
                },
            ]
        ),
        Call::Record(choice) => one_of!(
            choice,
            [
                new!(record = nard_record_read(text.cast(), length, null())),
                new!(record = nard_record_read(position.cast(), size_of::<nard_position>(), text)),
                new!(record = nard_record_from_match(series, game)),
                new!(record = nard_record_from_game(game)),
                new!(record = nard_record_clone(record)),
                new!(series = nard_record_to_match(record)),
                new!(rules = nard_record_rules(record)),
                new!(game = nard_record_game(record, index)),
                get!(nard_record_inspect(record)),
                call!(nard_record_set_player(record, small, text)),
                list!(nard_record_games(record)),
                list!(nard_record_problems(record)),
                text!(nard_record_to_mat(record)),
                text!(nard_record_rotation(record)),
                text!(nard_record_player(record, small)),
                text!(nard_record_tag_name(record, index)),
                text!(nard_record_tag_value(record, index)),
                text!(nard_record_problem_message(record, index)),
            ]
        ),
        Call::Bot(choice) => one_of!(
            choice,
            [
                {
                    // A small budget, so that a master is quick too.
                    let (size, budget) = (size_of::<nard_bot_options>() as u32, 1 + capacity as u64 % 300);
                    new!(
                        bot = nard_bot_new(
                            &nard_bot_options { size, level: small, budget, ..zeroed() },
                            null()
                        )
                    )
                },
                new!(bot = nard_bot_clone(bot)),
                new!(bot = nard_bot_with_skill(bot, f64::from(point) / 20.0)),
                new!(bot = nard_bot_with_resigning(bot, small)),
                get!(nard_bot_skill(bot)),
                get!(nard_bot_level(bot)),
                get!(nard_level_parse(text)),
                call!(nard_bot_choose(bot, position, dice, no_cancel, play)),
                list!(nard_bot_rank(bot, position, dice, no_cancel)),
                list!(nard_bot_rank_at(bot, situation, no_cancel)),
                list!(nard_bot_hint(bot, game, no_cancel)),
                get!(nard_bot_evaluate(bot, position, no_cancel)),
                get!(nard_bot_cube_advice(bot, game, no_cancel)),
                get!(nard_bot_cube_advice_at(bot, situation, no_cancel)),
                get!(nard_bot_match_equity(bot, rules, &it.info.score)),
                get!(nard_bot_decide(bot, game, no_cancel)),
            ]
        ),
        Call::Taps(choice) => one_of!(
            choice,
            [
                get!(nard_game_tap_route(game, point)),
                list!(nard_game_forced_steps(game)),
                get!(nard_game_is_forced(game)),
                list!(nard_game_race_steps(game)),
                get!(nard_turn_tap_route(turn, point)),
                list!(nard_turn_forced_steps(turn)),
                get!(nard_turn_is_forced(turn)),
                list!(nard_turn_race_steps(turn)),
                get!(nard_position_is_race(position)),
            ]
        ),
        Call::Words(choice) => one_of!(
            choice,
            [
                new!(words = nard_words_new(text)),
                new!(words = nard_words_clone(words)),
                text!(nard_language_code(index)),
                call!(nard_words_add(words, text, length)),
                text!(nard_words_language(words)),
                get!(nard_words_is_right_to_left(words)),
                text!(nard_words_text(
                    words,
                    text,
                    &nard_fact { name: c"side".as_ptr(), text, number: 0 },
                    index % 2
                )),
                text!(nard_words_entry(words, small, text)),
                text!(nard_words_refusal(words, refusal)),
                text!(nard_words_result(words, game, small)),
                text!(nard_words_how_to_play(words, rules)),
                text!(nard_error_fact(refusal, text)),
            ]
        ),
        Call::Host(choice) => one_of!(
            choice,
            [
                it.open_table(point as u8),
                it.deliver(seat),
                new!(host = nard_host_new(text, point as u32, null(), source)),
                new!(host = nard_host_clone(host)),
                new!(host = nard_host_load(text, length)),
                new!(game = nard_host_game(host)),
                new!(series = nard_host_series(host)),
                get!(nard_host_inspect(host)),
                call!(nard_host_receive(host, small, text.cast(), length, now_ms)),
                {
                    it.now_ms = now_ms.wrapping_add_signed(point.into());
                    call!(nard_host_tick(host, it.now_ms))
                },
                call!(nard_host_abandon(host, small, now_ms)),
                call!(nard_host_resume(host, now_ms)),
                call!(nard_host_resume_after(host, index as u64, small, now_ms)),
                call!(nard_host_disconnect(host, small, now_ms)),
                call!(nard_host_set_name(host, small, text, now_ms)),
                call!(nard_host_hand_over(host, small, text, now_ms)),
                call!(nard_host_act_for(host, small, text, now_ms)),
                call!(nard_host_follow(host, text, length, now_ms)),
                call!(nard_host_revert(host)),
                new!(host = nard_host_from_terms(text, std::ptr::null())),
                get!(nard_host_result(host)),
                text!(nard_host_terms(host)),
                text!(nard_host_last_change(host)),
                text!(nard_host_message(host, index, &mut 0)),
                text!(nard_host_refusal(point, text)),
                text!(nard_host_save(host)),
            ]
        ),
        Call::Client(choice) => one_of!(
            choice,
            [
                it.deliver(seat),
                new!(client = nard_client_clone(client)),
                new!(client = nard_client_load(text, length)),
                new!(game = nard_client_game(client)),
                new!(series = nard_client_series(client)),
                get!(nard_client_inspect(client)),
                call!(nard_client_connect(client)),
                text!(nard_client_outgoing(client)),
                call!(nard_client_receive(client, text.cast(), length, now_ms)),
                list!(nard_client_notices(client)),
                call!(nard_client_fault(client)),
                call!(nard_client_ask(client, text)),
                get!(nard_client_player(client, small, now_ms)),
                text!(nard_client_terms(client)),
                call!(nard_client_act(client, text)),
                get!(nard_client_step(client, point, small)),
                get!(nard_client_move_man(client, point, point.wrapping_sub(small))),
                get!(nard_client_undo(client)),
                call!(nard_client_end_turn(client, play)),
                get!(nard_client_time_left(client, small, now_ms)),
                text!(nard_client_save(client)),
            ]
        ),
        Call::Damage(choice) => one_of!(
            choice,
            [
                arguments.damage(position, size_of::<nard_position>()),
                arguments.damage(play, size_of::<nard_play>()),
                arguments.damage(&raw mut it.info, size_of::<nard_situation_info>()),
                arguments.damage(it.text.as_mut_ptr(), length),
                {
                    // Random dice would make a finding unrepeatable.
                    (*source).kind = if small == NARD_DICE_RANDOM { NARD_DICE_SEED } else { small };
                    NARD_OK
                },
            ]
        ),
        Call::Type(bytes) => {
            it.text = bytes.iter().chain(&[0]).map(|&byte| byte as c_char).collect();
            NARD_OK
        }
    };
    if status != NARD_OK {
        it.refusal = error.assume_init();
    }
    status
}
