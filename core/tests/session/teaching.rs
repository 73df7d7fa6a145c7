//! Tutorials, puzzles and replays.

use nard::{
    Reason, Side, Words,
    session::{Session, Setup, Wanted},
};
use serde_json::json;

use crate::support::*;

#[test]
fn a_lesson_allows_only_its_plays_and_refuses_others_in_the_makers_words() {
    let mut session =
        session(json!({"rules": "backgammon", "black": "novice", "dice": ["31", "65"], "lessons": [
            {"plays": ["8/5 6/5"], "say": "Make your five point", "refusal": "Not that one", "marks": [5]},
            {"plays": ["24/13"]},
        ]}));
    assert_eq!(send(&mut session, "press roll").last().unwrap().text, "Make your five point");
    let view = session.view();
    assert_eq!((view.movable, view.marks, view.arrows.len()), (vec![8, 6], vec![5], 2));
    for wrong in ["tap 24", "lift 13", "step 8 1", "play 24/20"] {
        assert_eq!(refused(&mut session, wrong), Reason::NotInLesson);
        assert_eq!(Words::new("ru").refusal(&session.send(wrong).unwrap_err()), "Not that one");
    }
    send(&mut session, "tap 6, tap 8, press done");
    settle(&mut session);
    assert_eq!(session.view().log[1].text, "6-5  24/13");
}

#[test]
fn a_lesson_that_its_dice_cannot_play_is_refused_at_once() {
    let setup = json!({"rules": "backgammon", "dice": ["31", "65"], "lessons": [{"plays": ["8/4"]}, {"plays": ["8/5 6/5"]}]});
    let error = Session::new(Setup::from_json(&setup.to_string()).unwrap()).unwrap_err();
    assert!(error.message().starts_with("lesson 2: "), "{error}");
}

#[test]
fn a_puzzle_keeps_its_cube_and_score_and_judges_one_decision() {
    let mut session =
        session(json!({"position": "XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10", "puzzle": true}));
    let view = session.view();
    assert_eq!((view.cube.unwrap().value, view.score.black, view.actor), (2, 6, Some(Side::White)));
    let plays = session.game().legal_plays().unwrap();
    for (play, right) in [(plays[1], false), (plays[0], true)] {
        send(&mut session, &format!("play {play}"));
        assert_eq!(session.wanted(), Wanted::Advice);
        settle(&mut session);
        let verdict = reloaded(&session).view().verdict.unwrap();
        assert_eq!((verdict.right, verdict.best), (right, format!("play {}", plays[0])));
        assert_eq!(session.view().buttons, ["again"]);
        send(&mut session, "press again");
    }
}

#[test]
fn a_puzzle_can_be_a_cube_decision() {
    let mut session = session(json!({"rules": "backgammon", "position": "2:2/1:1/w", "puzzle": true}));
    send(&mut session, "press double");
    settle(&mut session);
    assert_eq!(
        session.view().line.text,
        "Do not double was better. Your choice loses 0.12 of the stake on average"
    );
}

#[test]
fn a_replay_steps_through_every_game_in_the_movers_numbers() {
    let mut played = session(
        json!({"rules": "hypergammon", "length": 3, "white": "novice", "black": "novice", "seed": 2}),
    );
    settle(&mut played);
    let games = played.series().unwrap().games();
    let mut replay = session(json!({"replay": [played.save().unwrap()]}));
    let mut plays = 0;
    while replay.view().buttons[0] == "forward" {
        let view = replay.view();
        if view.line.key == "did-play" {
            plays += 1;
            assert!(view.arrows.iter().all(|arrow| arrow.side == view.side) && !view.arrows.is_empty());
        }
        send(&mut replay, "press forward");
    }
    let entries = games.iter().flat_map(|game| game.history()).map(ToString::to_string);
    assert_eq!(plays, entries.filter(|entry| entry.contains("play") && !entry.contains("pass")).count());
    assert_eq!((replay.view().number, replay.view().score), (games.len(), played.view().score));
    send(&mut replay, "press flip, go 0 1");
    assert_eq!(
        (reloaded(&replay).view().viewer, reloaded(&replay).view().replay.unwrap().index),
        (Side::Black, 1)
    );
    assert_eq!(refused(&mut replay, "act forfeit"), Reason::Spectator);
}
