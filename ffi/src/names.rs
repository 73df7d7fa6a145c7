//! The names of codes, as text forms spell them.

use nard::{Contact, Ending, Phase, Preset};

use crate::prelude::*;

/// The static, NUL-terminated name of the `$type` with this code, or NULL.
macro_rules! name_of {
    ($type:ty, $code:expr) => {{
        static NAMES: [[u8; 32]; <$type>::ALL.len()] = {
            let mut names = [[0; 32]; <$type>::ALL.len()];
            let mut index = 0;
            while index < names.len() {
                let name = <$type>::ALL[index].name().as_bytes();
                assert!(name.len() < 32);
                names[index].split_at_mut(name.len()).0.copy_from_slice(name);
                index += 1;
            }
            names
        };
        let found = <$type>::ALL.iter().zip(&NAMES).find(|(value, _)| **value as i32 == $code);
        found.map_or(std::ptr::null(), |(_, name)| name.as_ptr().cast())
    }};
}

/// The static name of a NARD_SIDE_ code, such as "white", or NULL if there is no such code.
#[unsafe(no_mangle)]
pub extern "C" fn nard_side_name(side: i32) -> *const c_char {
    name_of!(Side, side)
}

/// The static name of a NARD_PRESET_ code, such as "long-nardy", or NULL if there is no such code.
#[unsafe(no_mangle)]
pub extern "C" fn nard_preset_name(preset: i32) -> *const c_char {
    name_of!(Preset, preset)
}

/// The static name of a NARD_CONTACT_ code, such as "pin", or NULL if there is no such code.
#[unsafe(no_mangle)]
pub extern "C" fn nard_contact_name(contact: i32) -> *const c_char {
    name_of!(Contact, contact)
}

/// The static name of a NARD_PHASE_ code, such as "double-offered", or NULL if there is no such code.
#[unsafe(no_mangle)]
pub extern "C" fn nard_phase_name(phase: i32) -> *const c_char {
    name_of!(Phase, phase)
}

/// The static name of a NARD_ENDING_ code, such as "borne-off", or NULL if there is no such code.
#[unsafe(no_mangle)]
pub extern "C" fn nard_ending_name(ending: i32) -> *const c_char {
    name_of!(Ending, ending)
}

/// The static name of a NARD_REASON_ code, such as "head-rule", or NULL if there is no such code.
#[unsafe(no_mangle)]
pub extern "C" fn nard_reason_name(reason: i32) -> *const c_char {
    name_of!(Reason, reason)
}

/// The static name of a NARD_LEVEL_ code, such as "expert", or NULL if there is no such code, or no bot.
#[unsafe(no_mangle)]
pub extern "C" fn nard_level_name(level: i32) -> *const c_char {
    #[cfg(feature = "bot")]
    return name_of!(nard_bot::Level, crate::bot::decode_level(level).map_or(-1, |level| level as i32));
    #[cfg(not(feature = "bot"))]
    std::ptr::null()
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use nard::*;

    /// Checks that the header defines just these values under the prefix, each by its Rust name.
    fn check<T: Copy + Debug>(prefix: &str, values: &[T], code: fn(T) -> u32) {
        let prefix = format!("#define NARD_{prefix}_");
        let defined =
            include_str!("../../include/nard.h").lines().filter_map(|line| line.strip_prefix(&prefix));
        let defined: Vec<_> =
            defined.filter(|&line| line != "NONE -1").map(|line| line.replace('_', "")).collect();
        let due: Vec<_> =
            values.iter().map(|&value| format!("{value:?} {}", code(value)).to_uppercase()).collect();
        assert_eq!(defined, due, "{prefix}");
    }

    #[test]
    fn the_header_has_every_code_of_every_enum() {
        check("SIDE", Side::ALL, Side::code);
        check("PRESET", Preset::ALL, Preset::code);
        check("CONTACT", Contact::ALL, Contact::code);
        check("OPENING", Opening::ALL, Opening::code);
        check("DICE_RULE", DiceRule::ALL, DiceRule::code);
        check("SCORING", Scoring::ALL, Scoring::code);
        check("HEAD", Head::ALL, Head::code);
        check("FIRST_TURN", FirstTurn::ALL, FirstTurn::code);
        check("BLOCK_RULE", BlockRule::ALL, BlockRule::code);
        check("LEAD", nard::Lead::ALL, nard::Lead::code);
        check("CLOSED", nard::Closed::ALL, nard::Closed::code);
        check("BEAR_OFF", nard::BearOff::ALL, nard::BearOff::code);
        check("MOTHER", nard::Mother::ALL, nard::Mother::code);
        check("PHASE", Phase::ALL, Phase::code);
        check("ENDING", Ending::ALL, Ending::code);
        check("REASON", Reason::ALL, Reason::code);
        #[cfg(feature = "bot")]
        {
            // Levels are listed by strength, and the header has them by their codes.
            let mut levels = nard_bot::Level::ALL.to_vec();
            levels.sort_by_key(|&level| crate::bot::level_code(level));
            check("LEVEL", &levels, |level| crate::bot::level_code(level) as u32);
        }
    }
}
