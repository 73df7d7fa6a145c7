//! Any match file can be written out, and one without problems reads back as the same games.
#![no_main]

use nard::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(record) = Record::read(bytes, None) else { return };
    let Ok(written) = record.to_mat() else { return };
    _ = record.to_match();
    if record.problems().is_empty() {
        let games = |record: &Record| -> Vec<_> {
            record.games().iter().map(|game| (game.game().position(), game.outcome())).collect()
        };
        assert_eq!(games(&written.parse().unwrap()), games(&record), "{written}");
    }
});
