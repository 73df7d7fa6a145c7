//! The opponent.

#[cfg(feature = "bot")]
use ::nard_bot::{Bot, Level};

use crate::{
    action::nard_action,
    advice::{nard_chances, nard_cube_advice, nard_ranked},
    cancel::nard_cancel,
    game::{nard_game, read_game},
    net::nard_net,
    pointer::{self, optional},
    prelude::*,
    situation::nard_situation,
};

/// Level: any legal play. It never doubles and always takes.
pub const NARD_LEVEL_RANDOM: i32 = 0;
/// Level: knows the game, and often gives in to greed or haste.
pub const NARD_LEVEL_BEGINNER: i32 = 1;
/// Level: makes small mistakes of the same kinds.
pub const NARD_LEVEL_INTERMEDIATE: i32 = 2;
/// Level: the net alone.
pub const NARD_LEVEL_ADVANCED: i32 = 3;
/// Level: looks one roll ahead.
pub const NARD_LEVEL_EXPERT: i32 = 4;
/// Level: looks two rolls ahead, and further with a larger budget.
pub const NARD_LEVEL_MASTER: i32 = 5;
/// Level: has just learned the rules. It is the weakest level that tries to win.
pub const NARD_LEVEL_NOVICE: i32 = 6;
/// Level: plays now and then. It is between a novice and a beginner.
pub const NARD_LEVEL_CASUAL: i32 = 7;
/// Level: settles close plays and cube decisions by short rollouts, in about a second. It is the strongest.
pub const NARD_LEVEL_GRANDMASTER: i32 = 8;

/// An opponent for every game. It never changes and remembers nothing, so threads may share it.
///
/// Its answers are the same on every machine, unless a deadline or a nard_cancel cuts a search short: it then
/// gives its best answer so far. Every `cancel` may be NULL. In a build without the bot, nard_bot_ and nard_net_
/// calls give NARD_UNSUPPORTED.
#[derive(Clone)]
pub struct nard_bot {
    #[cfg(feature = "bot")]
    pub(crate) player: Bot,
}

/// The settings of a bot.
#[repr(C)]
pub struct nard_bot_options {
    /// sizeof(nard_bot_options).
    pub size: u32,
    /// A NARD_LEVEL_ code.
    pub level: i32,
    /// Decides the mistakes of the levels below NARD_LEVEL_ADVANCED.
    pub seed: u64,
    /// The most evaluations for one decision, or 0 for the default. Every legal play gets at least one.
    pub budget: u64,
    /// The most time for one decision, or 0 for no limit.
    pub deadline_microseconds: u64,
}

unsafe impl pointer::Options for nard_bot_options {
    const FIRST_SIZE: usize = 32;
}

#[cfg(feature = "bot")]
pub(crate) fn level_code(level: Level) -> i32 {
    match level {
        Level::Random => NARD_LEVEL_RANDOM,
        Level::Novice => NARD_LEVEL_NOVICE,
        Level::Casual => NARD_LEVEL_CASUAL,
        Level::Beginner => NARD_LEVEL_BEGINNER,
        Level::Intermediate => NARD_LEVEL_INTERMEDIATE,
        Level::Advanced => NARD_LEVEL_ADVANCED,
        Level::Expert => NARD_LEVEL_EXPERT,
        Level::Master => NARD_LEVEL_MASTER,
        // The test of the header's codes fails if a new level is not given its own.
        _ => NARD_LEVEL_GRANDMASTER,
    }
}

#[cfg(feature = "bot")]
pub(crate) fn decode_level(code: i32) -> Fallible<Level> {
    let find = |code| Level::ALL.iter().copied().find(|&level| level_code(level) as u32 == code);
    decode(code, find, "a level")
}

#[cfg(feature = "bot")]
impl nard_bot_options {
    fn bot(&self, net: Option<&nard_net>) -> Fallible<nard_bot> {
        let mut player = Bot::new(decode_level(self.level)?, self.seed);
        if self.budget != 0 {
            player = player.with_budget(self.budget);
        }
        if self.deadline_microseconds != 0 {
            player = player.with_deadline(std::time::Duration::from_micros(self.deadline_microseconds));
        }
        if let Some(net) = net {
            player = player.with_net(net.weights.clone());
        }
        Ok(nard_bot { player })
    }
}

#[cfg(feature = "bot")]
pub(crate) unsafe fn read_bot(bot: *const nard_bot, cancel: *const nard_cancel) -> Fallible<Bot> {
    let bot = read(bot, "bot")?.player.clone();
    Ok(match optional(cancel) {
        Some(cancel) => bot.with_cancel(cancel.searches.clone()),
        None => bot,
    })
}

/// 1 if this build has the bot, and 0 if not.
#[unsafe(no_mangle)]
pub extern "C" fn nard_has_bot() -> i32 {
    cfg!(feature = "bot").into()
}

/// Reads the name of a level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_level_parse(
    text: *const c_char,
    level: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            Out::new(level, "level")?.put(level_code(short_text(text, "text")?.parse()?))
        }
    })
}

/// Makes a bot. If `net` is NULL it uses the built-in nets; otherwise it refuses any other game than the net's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_new(
    options: *const nard_bot_options,
    net: *const nard_net,
    bot: *mut *mut nard_bot,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let options = pointer::options(options, "options")?;
            Out::new(bot, "bot")?.give(options.bot(optional(net))?)
        }
    })
}

/// Copies a bot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_clone(
    bot: *const nard_bot,
    copy: *mut *mut nard_bot,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(bot, "bot")?.clone()))
}

/// Makes a copy of a bot whose strength is `skill`, from 0 (NARD_LEVEL_RANDOM) to 1 (NARD_LEVEL_MASTER).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_with_skill(
    bot: *const nard_bot,
    skill: f64,
    copy: *mut *mut nard_bot,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let player = read(bot, "bot")?.player.clone().with_skill(skill)?;
            Out::new(copy, "copy")?.give(nard_bot { player })
        }
    })
}

/// Makes a copy of a bot that, unless `resigns` is 0, offers to resign once no dice could change the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_with_resigning(
    bot: *const nard_bot,
    resigns: i32,
    copy: *mut *mut nard_bot,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let player = read(bot, "bot")?.player.clone().with_resigning(resigns != 0);
            Out::new(copy, "copy")?.give(nard_bot { player })
        }
    })
}

/// A bot's strength: from 0 to 1, or more for NARD_LEVEL_GRANDMASTER. The levels' codes are not in its order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_skill(
    bot: *const nard_bot,
    skill: *mut f64,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            Out::new(skill, "skill")?.put(read(bot, "bot")?.player.skill())
        }
    })
}

/// A bot's NARD_LEVEL_ code. If its skill is between two levels, this is the lower.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_level(
    bot: *const nard_bot,
    level: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            Out::new(level, "level")?.put(level_code(read(bot, "bot")?.player.level()))
        }
    })
}

/// Releases a bot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_free(bot: *mut nard_bot) {
    free(bot);
}

/// The bot's play, for money and without the cube.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_choose(
    bot: *const nard_bot,
    position: *const nard_position,
    dice: nard_dice,
    cancel: *const nard_cancel,
    play: *mut nard_play,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let bot = read_bot(bot, cancel)?;
            Out::new(play, "play")?.put(bot.choose(&read_position(position)?, dice.checked()?)?)
        }
    })
}

/// Every legal play, best first, for money. The levels below NARD_LEVEL_ADVANCED make no mistakes here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_rank(
    bot: *const nard_bot,
    position: *const nard_position,
    dice: nard_dice,
    cancel: *const nard_cancel,
    plays: *mut nard_ranked,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let (bot, position, dice) = (read_bot(bot, cancel)?, read_position(position)?, dice.checked()?);
            let plays = Buffer::new(plays, capacity, needed)?;
            plays.require(position.legal_plays(dice).len())?;
            plays.fill(bot.rank(&position, dice)?)
        }
    })
}

/// As nard_bot_rank, for the dice that a game is waiting to have played, at its match score and cube.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_hint(
    bot: *const nard_bot,
    game: *const nard_game,
    cancel: *const nard_cancel,
    plays: *mut nard_ranked,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let (bot, game) = (read_bot(bot, cancel)?, read_game(game)?);
            let plays = Buffer::new(plays, capacity, needed)?;
            plays.require(game.dice().map_or(0, |dice| game.position().legal_plays(dice).len()))?;
            plays.fill(bot.hint(game)?)
        }
    })
}

/// As nard_bot_hint, for a situation such as an XGID gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_rank_at(
    bot: *const nard_bot,
    situation: *const nard_situation,
    cancel: *const nard_cancel,
    plays: *mut nard_ranked,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let (bot, situation) = (read_bot(bot, cancel)?, &read(situation, "situation")?.0);
            let plays = Buffer::new(plays, capacity, needed)?;
            plays.require(situation.dice.map_or(0, |dice| situation.position.legal_plays(dice).len()))?;
            plays.fill(bot.rank_at(situation)?)
        }
    })
}

/// The chances of the side to move before it rolls. Those of a finished position are exact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_evaluate(
    bot: *const nard_bot,
    position: *const nard_position,
    cancel: *const nard_cancel,
    chances: *mut nard_chances,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let (bot, position) = (read_bot(bot, cancel)?, read_position(position)?);
            let out = Out::new(chances, "chances")?;
            out.put(nard_chances::new(bot.evaluate(&position)?, position.scoring()))
        }
    })
}

/// Whether the side on roll should double, and how the other should answer. It fails unless that side may double
/// now or has just done so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_cube_advice(
    bot: *const nard_bot,
    game: *const nard_game,
    cancel: *const nard_cancel,
    advice: *mut nard_cube_advice,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let (bot, game) = (read_bot(bot, cancel)?, read_game(game)?);
            let out = Out::new(advice, "advice")?;
            out.put(nard_cube_advice::new(bot.cube_advice(game)?, game.rules().scoring()))
        }
    })
}

/// As nard_bot_cube_advice, for a situation such as an XGID gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_cube_advice_at(
    bot: *const nard_bot,
    situation: *const nard_situation,
    cancel: *const nard_cancel,
    advice: *mut nard_cube_advice,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let (bot, situation) = (read_bot(bot, cancel)?, &read(situation, "situation")?.0);
            let out = Out::new(advice, "advice")?;
            out.put(nard_cube_advice::new(bot.cube_advice_at(situation)?, situation.rules.scoring()))
        }
    })
}

/// White's chance of winning a match from `score`, between equal players.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_match_equity(
    bot: *const nard_bot,
    rules: *const nard_rules,
    score: *const nard_score,
    equity: *mut f32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let (rules, score) = (read(rules, "rules")?.0, (*read(score, "score")?).into());
            Out::new(equity, "equity")?.put(read(bot, "bot")?.player.match_equity(rules, score)?)
        }
    })
}

/// What the bot would do for the side to act, the cube included, for nard_game_apply. It only reads the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_decide(
    bot: *const nard_bot,
    game: *const nard_game,
    cancel: *const nard_cancel,
    action: *mut nard_action,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            Out::new(action, "action")?.put(read_bot(bot, cancel)?.decide(read_game(game)?)?)
        }
    })
}

/// Does the one action that nard_bot_decide gives. nard_game_events says what happened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_bot_act(
    bot: *const nard_bot,
    game: *mut nard_game,
    cancel: *const nard_cancel,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            // Decided first, so that the game's match is not kept waiting while the bot thinks.
            let action = read_bot(bot, cancel)?.decide(read_game(game)?)?;
            let side = read_game(game)?.to_act().unwrap_or(nard::Side::White);
            let events = crate::game::change_game(game)?.apply(side, &action)?;
            read_mut(game, "game")?.events = events;
            Ok(())
        }
    })
}
