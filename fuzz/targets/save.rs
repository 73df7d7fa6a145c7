//! A save that opens is written back as one that opens the same.
#![no_main]

use nard::{Client, Game, Host, Match};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(save) = Game::load(text).map(|game| game.save()) {
        assert_eq!(Game::load(&save).unwrap().save(), save);
    }
    if let Ok(save) = Match::load(text).and_then(|series| series.save(None)) {
        assert_eq!(Match::load(&save).unwrap().save(None).unwrap(), save);
    }
    if let Ok(save) = Host::load(text).map(|host| host.save()) {
        assert_eq!(Host::load(&save).unwrap().save(), save);
    }
    if let Ok(save) = Client::load(text).map(|client| client.save()) {
        assert_eq!(Client::load(&save).unwrap().save(), save);
    }
});
