//! Position IDs, Match IDs and XGIDs that are read can be drawn, and written as the same men.
#![no_main]

use nard::{Situation, SvgOptions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(situation) = Situation::parse(text, None) else { return };
    situation.svg(&SvgOptions::default()).unwrap();
    for id in [situation.gnubg_id(), situation.xgid()].into_iter().flatten() {
        assert_eq!(Situation::parse(&id, None).unwrap().position.to_string(), situation.position.to_string());
    }
});
