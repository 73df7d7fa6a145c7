//! A catalogue of words. If it is accepted, each of its lines is filled in, and a refusal is still told.
#![no_main]

use nard::{Error, Reason, Words};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut words = Words::new("ar");
    if words.add(text).is_err() {
        return;
    }
    for (key, _) in text.lines().filter_map(|line| line.split_once('=')) {
        _ = words.text(key.trim(), &[("points", i64::MIN.into()), ("side", "white".into())]);
    }
    assert_ne!(words.refusal(&Error::new(Reason::NoMan, "untold")), "untold");
});
