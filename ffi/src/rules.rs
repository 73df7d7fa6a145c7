//! Presets, options and rules.

use nard::{Preset, RuleOption, Rules};

use crate::prelude::*;

/// The rules of one game: a preset and any overrides. It never changes.
#[derive(Clone)]
pub struct nard_rules(pub(crate) Rules);

/// What rules come to, option by option.
#[repr(C)]
pub struct nard_rules_info {
    /// A NARD_PRESET_ code.
    pub preset: i32,
    /// A NARD_CONTACT_ code.
    pub contact: i32,
    /// A NARD_OPENING_ code.
    pub opening: i32,
    /// The number of steps that a double gives: 4 or 2.
    pub doubles: i32,
    /// A NARD_DICE_RULE_ code.
    pub dice: i32,
    /// A NARD_SCORING_ code.
    pub scoring: i32,
    /// The most that a win can score, before the cube.
    pub most_points: u32,
    /// Whether the doubling cube is used.
    pub cube: i32,
    /// The highest value of the cube.
    pub max_cube: u32,
    /// Whether, for money, a win with the cube never turned scores 1.
    pub jacoby: i32,
    /// Whether, for money, a doubled side may redouble at once and keep the cube.
    pub beavers: i32,
    /// A NARD_HEAD_ code.
    pub head: i32,
    /// A NARD_FIRST_TURN_ code.
    pub first_turn: i32,
    /// A NARD_BLOCK_RULE_ code.
    pub block: i32,
    /// The number of men that each side has: 15, or fewer if the start of a hit game has fewer.
    pub men: i32,
    /// A NARD_LEAD_ code.
    pub lead: i32,
    /// Whether a man who hits in his own home may move on in the same turn.
    pub hit_and_run: i32,
    /// Whether the rearmost man may be moved within his home by a roll that could bear him off.
    pub waste: i32,
    /// A NARD_CLOSED_ code.
    pub closed: i32,
    /// A NARD_BEAR_OFF_ code.
    pub bear_off: i32,
    /// A NARD_MOTHER_ code.
    pub mother: i32,
    /// Whether the first man must pass the enemy's head before a second may leave his own.
    pub runner: i32,
    /// Zero.
    pub reserved: [u32; 10],
}

pub(crate) fn decode_preset(code: i32) -> Fallible<Preset> {
    decode(code, Preset::from_code, "a preset")
}

fn option_at(index: usize) -> Fallible<&'static RuleOption> {
    item(RuleOption::ALL, index, "options")
}

/// The number of presets. Their codes count up from 0.
#[unsafe(no_mangle)]
pub extern "C" fn nard_preset_count() -> i32 {
    Preset::ALL.len() as i32
}

/// The preset at a place in a menu, from 0 to below the number of presets. Games that are widely played come first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_preset_menu(
    index: usize,
    preset: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(preset, "preset")?.put(*item(&Preset::menu(), index, "presets")? as i32))
}

/// The game's English name, for a menu.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_preset_title(
    preset: i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(decode_preset(preset)?.title()))
}

/// One line on what sets the game apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_preset_summary(
    preset: i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(decode_preset(preset)?.summary()))
}

/// The number of options that a rules text can override. Their indices count up from 0.
#[unsafe(no_mangle)]
pub extern "C" fn nard_option_count() -> usize {
    RuleOption::ALL.len()
}

/// The option's name in a rules text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_option_name(
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(option_at(index)?.name()))
}

/// One line on what the option decides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_option_summary(
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(option_at(index)?.summary()))
}

/// The values that the option takes, with spaces between; none for `start`, which takes one side of a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_option_values(
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(option_at(index)?.values().join(" ")))
}

/// Whether the preset has this option.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_option_applies_to(
    index: usize,
    preset: i32,
    applies: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(applies, "applies")?.put(option_at(index)?.applies_to(decode_preset(preset)?)))
}

/// Reads rules such as "backgammon" or "long-nardy first-turn=any".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_rules_new(
    text: *const c_char,
    rules: *mut *mut nard_rules,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(rules, "rules")?.give(nard_rules(short_text(text, "text")?.parse()?)))
}

/// Copies rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_rules_clone(
    rules: *const nard_rules,
    copy: *mut *mut nard_rules,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(rules, "rules")?.clone()))
}

/// Releases rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_rules_free(rules: *mut nard_rules) {
    free(rules);
}

/// The preset and its overrides, as nard_rules_new reads them. Equal rules have equal texts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_rules_text(
    rules: *const nard_rules,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Buffer::new(buffer, capacity, needed)?.write(read(rules, "rules")?.0))
}

/// Every option that this game has, as a line of `name=value` each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_rules_options(
    rules: *const nard_rules,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let lines = read(rules, "rules")?.0.options().map(|(name, value)| format!("{name}={value}\n"));
        Buffer::new(buffer, capacity, needed)?.write(lines.collect::<String>())
    })
}

/// The options as numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_rules_inspect(
    rules: *const nard_rules,
    info: *mut nard_rules_info,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let rules = read(rules, "rules")?.0;
        Out::new(info, "info")?.put(nard_rules_info {
            preset: rules.preset() as i32,
            contact: rules.contact() as i32,
            opening: rules.opening() as i32,
            doubles: rules.doubles().into(),
            dice: rules.dice() as i32,
            scoring: rules.scoring() as i32,
            most_points: rules.most_points(),
            cube: rules.cube().into(),
            max_cube: rules.max_cube(),
            jacoby: rules.jacoby().into(),
            beavers: rules.beavers().into(),
            head: rules.head() as i32,
            first_turn: rules.first_turn() as i32,
            block: rules.block() as i32,
            men: rules.men().into(),
            lead: rules.lead() as i32,
            hit_and_run: rules.hit_and_run().into(),
            waste: rules.waste().into(),
            closed: rules.closed() as i32,
            bear_off: rules.bear_off() as i32,
            mother: rules.mother() as i32,
            runner: rules.runner().into(),
            reserved: [0; 10],
        })
    })
}

/// The starting position, with White to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_rules_start(
    rules: *const nard_rules,
    position: *mut nard_position,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(position, "position")?.put(read(rules, "rules")?.0.start()))
}
