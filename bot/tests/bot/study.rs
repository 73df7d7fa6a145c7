//! Kinds of position, games in parts, stored analyses and collections.

use nard::{DiceSource, Game, Preset, Record, Side, Situation};
use nard_bot::{Bot, Collection, GameAnalysis, Level, PositionKind};

const CLEAN: &str = include_str!("../../../core/tests/golden/clean.mat");

fn judge() -> Bot {
    Bot::new(Level::Advanced, 0)
}

#[test]
fn each_kind_of_position_is_told_whoever_is_to_move() {
    for (kind, men) in [
        ("opening", "backgammon/24:2,13:5,8:2,6:4,5:2/24:1,18:1,13:4,11:1,8:3,6:5"),
        ("attack", "backgammon/24:2,13:4,8:1,6:2,5:2,3:2,1:2/bar:1,21:1,13:5,8:3,6:5"),
        ("prime", "backgammon/24:2,13:3,8:2,7:2,6:2,5:2,4:2/24:2,13:5,8:3,6:5"),
        ("holding-game", "backgammon/20:2,13:3,8:3,6:5,4:2/13:3,8:4,6:4,4:2,3:2"),
        ("backgame", "backgammon/24:2,22:2,13:3,8:3,6:5/9:2,8:3,7:2,6:4,5:2,4:2"),
        ("middle-game", "backgammon/21:1,20:1,13:3,9:1,8:2,6:3,4:2,3:2/24:2,13:3,10:1,8:3,6:4,3:2"),
        ("race", "backgammon/8:3,6:12/9:1,6:14"),
        ("bear-off", "backgammon/6:3,2:4/5:2"),
        ("opening", "long-nardy/24:13,18:1,13:1/24:14,16:1"),
        ("head", "long-nardy/24:8,22:1,20:2,18:1,11:2,3:1/24:7,21:2,19:2,17:1,14:2,4:1"),
        ("prime", "long-nardy/24:6,22:2,21:2,20:2,19:2,18:1/24:10,16:3,14:2"),
        ("pin", "plakoto/24:14,7:p/24:14,18:1"),
    ] {
        for side in ["w", "b"] {
            let mut situation = Situation::parse(&format!("{men}/{side}/dice=21"), None).unwrap();
            assert_eq!(PositionKind::of(&situation).name(), kind, "{situation}");
            situation.dice = None;
            assert_eq!(PositionKind::of(&situation), PositionKind::Cube);
        }
    }
}

#[test]
fn the_moves_after_an_illegal_play_or_a_raccoon_are_judged() {
    let record: Record =
        include_str!("../../../core/tests/inputs/illegal-play-then-more.mat").parse().unwrap();
    let analysis = judge().analyse(&record).unwrap();
    let turns: Vec<_> = analysis.games[0].decisions.iter().map(|it| (it.turn, it.kind.name())).collect();
    let plays: Vec<_> = turns.iter().filter(|it| it.1 == "play").map(|it| it.0).collect();
    assert_eq!(
        (plays, turns.last(), analysis.games[0].chances.len()),
        (vec![1, 2, 4, 5, 6], Some(&(7, "take")), 7)
    );
    let review = analysis.review([record.games()[0].parts()]).unwrap();
    let illegal =
        review["games"][0]["moves"].as_array().unwrap().iter().find(|it| it["kind"] == "illegal").unwrap();
    assert_eq!((illegal["turn"].as_u64(), illegal["dice"].as_str()), (Some(3), Some("52")));

    let raccoon =
        judge().analyse(&include_str!("../../../core/tests/inputs/raccoon.mat").parse().unwrap()).unwrap();
    let cubes: Vec<_> = raccoon.games[0].decisions.iter().map(|it| it.situation.cube.value).collect();
    assert_eq!(cubes, [1, 1, 1, 8, 8, 8]);
}

#[test]
fn a_stored_analysis_comes_back_the_same_in_every_game() {
    for &preset in Preset::ALL {
        let mut game = Game::new(preset.into(), DiceSource::Seed(3));
        while game.outcome().is_none() && game.history().len() < 120 {
            Bot::new(Level::Beginner, 2).act(&mut game).unwrap();
        }
        let analysis = judge().analyse_game_while(&[game], || true).unwrap();
        assert_eq!(GameAnalysis::restore(&analysis.store()).unwrap(), analysis);
    }
}

#[test]
fn a_collection_joins_names_counts_a_match_once_and_keeps_games_apart() {
    let dated = |name: &str, date: &str| format!("; [EventDate \"{date}\"]\n{}", CLEAN.replace("Ani", name));
    let mut collection = Collection::default();
    collection.join("lasse", "L. M.");
    let mut add = |text: &str| {
        let record = text.parse().unwrap();
        collection.add(&record, &judge().analyse(&record).unwrap())
    };
    assert!(add(&dated("Lasse", "2024.05.12")) && add(&dated("l.  m.", "2024.05.13")));
    assert!(!add(&dated("LASSE", "2024.05.12").replace("31:", "13:")));
    assert!(add("Long Nardy\nWhite: Lasse\nBlack: Boris\n6:4 24-14  5:2 24-17\n3:1 14-10"));

    let found: Vec<_> =
        collection.standings().iter().map(|it| (it.name.as_str(), it.game.name(), it.matches)).collect();
    assert_eq!(
        found[..3],
        [("lasse", "backgammon", 2), ("Boris", "backgammon", 2), ("lasse", "long-nardy", 1)]
    );
    let (lasse, once) =
        (&collection.standings()[0], judge().analyse(&CLEAN.parse().unwrap()).unwrap().summary(Side::White));
    assert_eq!((lasse.summary.decisions, lasse.days.len(), lasse.months.len()), (2 * once.decisions, 2, 1));
    let by_kind: f32 = lasse.kinds.values().map(|it| it.loss).sum();
    assert!(
        (by_kind - 2.0 * once.loss).abs() < 1e-4
            && (lasse.days["2024-05-13"].rating() - once.rating()).abs() < 1e-2
    );
}
