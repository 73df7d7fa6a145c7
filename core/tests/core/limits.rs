//! Whatever is written can be read, and what would pass a limit is refused.

use nard::{
    Dice, DiceSource, Game, MAX_ACTIONS, MAX_ENTROPY_BYTES, MAX_RECORD_BYTES, MAX_SAVE_BYTES, Match, Preset,
    Reason, Record, Side,
};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{assert_refused, game};

/// Offers to resign and declines until the game has `actions` actions.
fn haggle(game: &mut Game, actions: usize) {
    while game.history().len() < actions {
        game.resign(Side::White, 1).and_then(|()| game.decline()).unwrap();
    }
}

/// A save with its checksum made right, as the release that wrote such a save would have made it.
fn sealed(save: &str) -> String {
    let (body, _) = save[save.find("\"rules\"").unwrap()..].split_once(",\"checksum\"").unwrap();
    let mut save: Value = serde_json::from_str(save).unwrap();
    save["checksum"] = json!(hex::encode(Sha256::digest(format!("{{{body}}}"))));
    save.to_string()
}

#[test]
fn a_game_at_the_limit_takes_only_what_ends_it() {
    let beginnings: [(&[&str], &[&str]); 5] = [
        (&[], &["opening", "opening 61", "roll", "resign 1"]),
        (&["opening 11", "opening 65"], &["play 24/13"]),
        (&["opening 65", "play 24/13"], &["roll", "roll 21", "double"]),
        (&["opening 11", "opening 65", "play 24/13", "double"], &["take", "beaver"]),
        (&["opening 11", "resign 1"], &["decline"]),
    ];
    for (actions, refused) in beginnings {
        let mut game = Game::new("backgammon beavers=on".parse().unwrap(), DiceSource::Supplied);
        let act = |game: &mut Game, text: &str| game.apply(game.to_act().unwrap(), &text.parse().unwrap());
        haggle(&mut game, MAX_ACTIONS - actions.len());
        actions.iter().for_each(|text| _ = act(&mut game, text).unwrap());
        let before = game.state_hash();
        refused
            .iter()
            .for_each(|text| assert_refused(act(&mut game, text), Reason::TooLong, "1000000 actions"));
        assert_eq!(game.state_hash(), before);
        game.forfeit(Side::White).unwrap();
    }
}

#[test]
fn the_save_of_the_longest_game_fits() {
    // No entry is longer than four moves from the bar that all hit. A throw adds its number, if it was supplied.
    let longest =
        r#""black play bar/22* bar/22* bar/22* bar/22*","#.len().max(r#""white opening 66",1000000,"#.len());
    let mut empty = game("backgammon", 1);
    Side::ALL.iter().for_each(|&side| empty.add_entropy(side, &[0; MAX_ENTROPY_BYTES]).unwrap());
    assert!((MAX_ACTIONS + 1000) * longest + empty.save().len() + 2 * nard::MAX_TEXT_BYTES < MAX_SAVE_BYTES);
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn an_older_save_past_the_limit_opens_and_can_be_ended() {
    let offers = r#""white resign 1","black decline","#.repeat(MAX_ACTIONS / 2);
    let save =
        game("nard", 1).save().replace(r#""history":["#, &format!(r#""history":[{offers}"white resign 1""#));
    let mut game = Game::load(&sealed(&save)).unwrap();
    assert_refused(game.decline(), Reason::TooLong, "forfeit");
    game.accept().unwrap();
    assert_eq!(game.replay(MAX_ACTIONS + 2).unwrap().outcome(), game.outcome());
    assert_refused(Record::from_game(&game).to_mat(), Reason::TooLong, "16 MiB");
}

/// A money session of games that are given up at once, each with this entropy from both sides.
fn forfeits(games: usize, entropy: &[u8]) -> Match {
    let mut series = Match::new(Preset::LongNardy.into(), 0, DiceSource::Supplied).unwrap();
    for _ in 0..games {
        let mut game = series.next_game().unwrap();
        Side::ALL.iter().for_each(|&side| game.add_entropy(side, entropy).unwrap());
        game.forfeit(Side::Black).and_then(|()| series.record(&game)).unwrap();
    }
    series
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn a_match_too_long_to_load_is_not_saved() {
    let series = forfeits(16_000, &[0; MAX_ENTROPY_BYTES]);
    assert_refused(series.save(None), Reason::TooLong, "the limit is 64 MiB, or about 15");
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn a_match_file_is_written_only_with_as_many_games_as_can_be_read() {
    let mut series = forfeits(100_000, &[]);
    let text = Record::from_match(&series, None).unwrap().to_mat().unwrap();
    assert!(text.len() < MAX_RECORD_BYTES && text.parse::<Record>().unwrap().games().len() == 100_000);
    let mut game = series.next_game().unwrap();
    game.forfeit(Side::Black).and_then(|()| series.record(&game)).unwrap();
    assert_refused(Record::from_match(&series, None).unwrap().to_mat(), Reason::TooLong, "100001 games");
}

#[test]
fn a_money_score_that_would_not_fit_is_refused() {
    let rules = "nard cube=on max-cube=32768".parse().unwrap();
    let mut series = Match::new(rules, 0, DiceSource::Supplied).unwrap();
    let dearest_game = |series: &Match| {
        let mut game = series.next_game().unwrap();
        game.throw_opening_with(Dice::new(2, 1).unwrap()).unwrap();
        while game.cube().value < 32768 {
            game.roll_with(Dice::new(2, 1).unwrap()).unwrap();
            game.play(&game.legal_plays().unwrap()[0]).unwrap();
            game.offer_double().and_then(|()| game.take()).unwrap();
        }
        game.forfeit(Side::Black).unwrap();
        game
    };
    let mut game = dearest_game(&series);
    let points = game.outcome().unwrap().points;
    for _ in 0..u32::MAX / points {
        series.record(&game).unwrap();
        game = dearest_game(&series);
    }
    assert_refused(series.record(&game), Reason::TooLong, "the limit is 4294967295 points");
    assert_eq!(series.score().white, u32::MAX / points * points);

    // The first release recorded that game, and its save still opens.
    let save = series.save(Some(&game)).unwrap().replace(r#"],"in_progress":"#, ",");
    let save = save.replace(r#","checksum""#, r#"],"in_progress":null,"checksum""#);
    let older = Match::load(&sealed(&save)).unwrap();
    assert_eq!(older.score().white, u32::MAX);
    let read: Record = Record::from_match(&older, None).unwrap().to_mat().unwrap().parse().unwrap();
    assert!(matches!(read.problems(), [only] if only.reason() == Reason::TooLong));
}
