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
    return name_of!(nard_bot::Level, level);
    #[cfg(not(feature = "bot"))]
    std::ptr::null()
}
