//! Saves open whole, in every later release, and altered ones are refused.

use nard::{Dice, DiceSource, Game, MAX_SAVE_BYTES, Match, Phase, Reason, Record, Side, Situation};
use serde_json::{Value, json};

use crate::support::{assert_refused, game};

const GAME_V1: &str = include_str!("../golden/game-v1.json");
const MATCH_V1: &str = include_str!("../golden/match-v1.json");

fn value(save: &str) -> Value {
    serde_json::from_str(save).unwrap()
}

fn load_with(pointer: &str, replacement: Value) -> nard::Result<Game> {
    let mut save = value(GAME_V1);
    *save.pointer_mut(pointer).unwrap() = replacement;
    Game::load(&save.to_string())
}

#[test]
fn a_version_1_game_opens_whole() {
    let mut game = Game::load(GAME_V1).unwrap();
    assert_eq!(value(&game.save()), value(GAME_V1));
    assert_eq!(game.board().to_string(), "24:2,13:5,6:3,5:1,3:3,2:1/24:1,18:1,13:5,8:1,6:4,3:1,2:2/b");
    assert_eq!(
        (game.cube().value, game.cube().owner, game.entropy(Side::Black)),
        (4, Some(Side::White), &b"salt"[..])
    );
    game.play(&game.legal_plays().unwrap()[0]).unwrap();
    assert_eq!(game.roll().unwrap().to_string(), "21");
}

#[test]
fn a_version_1_match_opens_whole() {
    let series = Match::load(MATCH_V1).unwrap();
    assert_eq!(value(&series.save(None).unwrap()), value(MATCH_V1));
    let game = series.next_game().unwrap();
    assert_eq!((series.games().len(), game.phase(), game.score().crawford), (1, Phase::Move, true));
    assert_eq!(game.state_hash(), 0xa8dca72693d0fd37);
}

#[test]
fn a_reformatted_save_opens() {
    let pretty = format!("\u{feff}{:#}\n\n", value(GAME_V1)).replace('\n', "\r\n");
    assert_eq!(value(&Game::load(&pretty).unwrap().save()), value(GAME_V1));
}

#[test]
fn every_cut_off_save_is_refused() {
    for length in 0..GAME_V1.trim_end().len() {
        assert_refused(Game::load(&GAME_V1[..length]), Reason::BadSave, "cut off");
    }
}

#[test]
fn a_doctored_save_is_refused() {
    for (pointer, replacement, cause) in [
        ("/history/1", json!("white play 24/2"), "action 2"),
        ("/history/1", json!("black play 8/5 6/5"), "white is to act"),
        ("/history/4", json!("black roll"), "action 5"),
        ("/supplied", json!([]), "throw 0 was 31"),
        ("/entropy/1", json!("00"), "the secret gives"),
        ("/secret", json!("11".repeat(32)), "commitment"),
        ("/steps/0/0", json!(1), "unfinished turn"),
        ("/steps", json!([]), "altered"),
        ("/score/white", json!(5), "altered"),
        ("/score/crawford", json!(true), "Crawford"),
        ("/rules", json!("backgammon beavers=on scoring=single"), "altered"),
        ("/history", json!(7), "not the JSON of a nard save"),
    ] {
        assert_refused(load_with(pointer, replacement), Reason::BadSave, cause);
    }
}

#[test]
fn a_save_of_another_kind_or_version_says_so() {
    assert_refused(load_with("/version", json!(2)), Reason::NewerVersion, "newer");
    assert_refused(
        Game::load(r#"{"format":"nard-game","version":9,"x":1}"#),
        Reason::NewerVersion,
        "version 9",
    );
    assert_refused(Game::load(MATCH_V1), Reason::BadSave, "nard-match");
    assert_refused(Match::load(GAME_V1), Reason::BadSave, "nard-game");
    assert_refused(Game::load(&" ".repeat(MAX_SAVE_BYTES + 1)), Reason::TooLong, "limit");
}

#[test]
fn supplied_dice_survive_a_save_and_a_take_back() {
    let mut game = game("long-nardy", 3);
    game.throw_opening().unwrap();
    for dice in ["66", "55"] {
        game.roll_with(dice.parse().unwrap()).unwrap();
        game.play(&game.legal_plays().unwrap()[0]).unwrap();
    }
    game.take_back().unwrap();
    game.take_back().unwrap();
    assert_eq!(Game::load(&game.save()).unwrap().dice(), Dice::new(6, 6).ok());
}

#[test]
fn a_game_from_a_situation_keeps_its_cube_and_score_in_every_copy() {
    for rest in ["1:1:1:00:1:2:0:7:10", "1:1:1:D:1:2:0:7:10", "2:-1:1:21:0:0:0:0:10", "0:0:1:D:0:0:0:0:10"] {
        let situation = Situation::parse(&format!("XGID=-B-CBBB---a---A---ABcbbbd-:{rest}"), None).unwrap();
        let game = Game::from_situation(&situation, DiceSource::Seed(1)).unwrap();
        let record: Record = Record::from_game(&game).to_mat().unwrap().parse().unwrap();
        assert_eq!(record.problems(), []);
        let replayed = game.replay(game.history().len()).unwrap();
        for copy in [&game, &replayed, &Game::load(&game.save()).unwrap(), record.games()[0].game()] {
            assert_eq!((copy.situation(), copy.can_double()), (situation, rest.contains(":00:")));
        }
    }
}
