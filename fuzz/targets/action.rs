//! Actions and their plays, sent to a game. The first line is rules, and each other an entry.
#![no_main]

use nard::{DiceSource, Entry, Game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some(Ok(rules)) = lines.next().map(str::parse) else { return };
    let mut game = Game::new(rules, DiceSource::Supplied);
    for entry in lines.filter_map(|line| line.parse::<Entry>().ok()) {
        assert_eq!(entry.to_string().parse::<Entry>().map(|read| read.to_string()), Ok(entry.to_string()));
        let state = |game: &Game| (game.board(), game.phase(), game.cube(), game.history().len());
        let before = state(&game);
        assert_eq!(game.apply(entry.side, &entry.action).is_err(), state(&game) == before);
    }
    assert_eq!(Game::load(&game.save()).map(|loaded| loaded.state_hash()), Ok(game.state_hash()));
});
