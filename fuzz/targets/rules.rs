//! Rules that are read are written back as they were, and start a valid game.
#![no_main]

use nard::{Position, Rotation, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rules) = text.parse::<Rules>() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(Position::parse(&rules.start().to_string(), &rules), Ok(rules.start()));
    }
    if let Ok(rotation) = text.parse::<Rotation>() {
        assert_eq!(rotation.to_string().parse(), Ok(rotation));
    }
});
