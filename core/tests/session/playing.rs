//! What a session decides for its players.

use nard::{
    Reason, Side, Words,
    session::{Happening, Session, Setup, Wanted},
};
use serde_json::json;

use crate::support::*;

/// White, a person, has 6-5 to play in backgammon against a bot.
fn opened() -> Session {
    let mut session = session(
        json!({"rules": "backgammon", "length": 5, "black": "casual", "dice": ["65", "31", "21"], "seed": 1}),
    );
    send(&mut session, "press roll");
    session
}

#[test]
fn a_turn_is_played_by_taps_and_each_step_is_told() {
    let mut session = opened();
    assert_eq!(
        (session.view().movable, session.view().row),
        (vec![24, 13, 8], vec!["done".into(), "undo".into()])
    );
    assert_eq!(refused(&mut session, "press done"), Reason::MustUseBothDice);
    let events = send(&mut session, "tap 24, press undo, drag 24 13, press done");
    assert_eq!(kinds(&events), ["step", "undo", "step", "step", "action"]);
    let texts: Vec<_> = events.iter().map(|event| &event.text).collect();
    assert_eq!(texts, ["24/18", "Undone: 24/18", "24/18", "18/13", "White plays 24/13"]);
    assert_eq!(session.view().log[0].text, "6-5  24/13");
    assert_eq!(refused(&mut session, "tap 24"), Reason::WrongSide);
}

#[test]
fn with_two_taps_the_first_lifts_a_man() {
    let mut session = opened();
    send(&mut session, "set one-tap off, tap 13");
    assert_eq!((session.view().lifted, session.view().targets), (Some(13), vec![7, 8, 2]));
    assert_eq!(session.view().line.key, "board-lift");
    send(&mut session, "tap 8");
    assert_eq!((session.view().lifted, session.game().board().men(Side::White).count(8)), (None, 4));
}

#[test]
fn a_tap_on_an_enemy_point_gives_the_real_reason() {
    let mut session = opened();
    assert_eq!(refused(&mut session, "tap 19"), Reason::PointClosed);
    assert_eq!(refused(&mut session, "tap 12"), Reason::NoSuchDie);
}

#[test]
fn a_man_keeps_his_index_as_he_moves() {
    let mut session = opened();
    let before = session.view().men;
    send(&mut session, "drag 24 13");
    let moved: Vec<_> =
        before.iter().zip(session.view().men).filter(|(old, new)| old.point != new.point).collect();
    assert_eq!(moved.len(), 1);
    assert_eq!((moved[0].0.point, moved[0].0.top, moved[0].1.point, moved[0].1.level), (24, true, 13, 5));
}

#[test]
fn resigning_offers_only_what_can_still_happen_by_name_and_cost() {
    let mut bearing_off =
        session(json!({"rules": "backgammon", "position": "2:14/24:2,6:13/b", "black": "casual",
        "cube": {"value": 2, "owner": "black"}}));
    send(&mut bearing_off, "press resign");
    assert_eq!(bearing_off.view().buttons, ["cancel", "resign-1"]);
    assert_eq!(bearing_off.view().labels["resign-1"], "A plain loss: 2 points");
    send(&mut bearing_off, "press resign-1");
    assert_eq!(bearing_off.view().line.text, "White offers to resign for 2 points");

    let mut session = opened();
    send(&mut session, "press resign");
    assert_eq!(session.view().labels["resign-2"], "A gammon: 2 points");
}

#[test]
fn a_declined_resignation_is_told_and_the_steps_come_back() {
    let mut session = opened();
    send(&mut session, "tap 24, press resign, press resign-1");
    let mut session = reloaded(&session);
    assert_eq!(kinds(&settle(&mut session)), ["action", "step"]);
    assert_eq!(session.view().line.text, "Black declines");
    assert_eq!(session.game().turn().unwrap().steps().len(), 1);
}

#[test]
fn a_hint_leaves_the_steps_and_is_compared_with_them() {
    let hinted = |steps: &str| {
        let mut session = opened();
        send(&mut session, &format!("{steps}, press hint"));
        assert_eq!((session.wanted(), &*session.view().line.key), (Wanted::Advice, "board-thinking"));
        let advice = json!({"type": "advice", "choices": [{"action": "play 24/13", "loss": 0, "win": 0.53}]});
        session.send(&advice.to_string()).unwrap();
        assert_eq!((session.view().hints, session.game().turn().unwrap().steps().is_empty()), (1, false));
        (session.view().line.text, session.view().arrows.iter().map(|arrow| arrow.target).collect::<Vec<_>>())
    };
    assert_eq!(hinted("tap 24"), ("Best: 24/13 · Chance of winning: 53%".into(), vec![13]));
    assert_eq!(hinted("drag 24 13").0, "That is the best play · Chance of winning: 53%");
    assert_eq!(hinted("tap 13"), ("24/13 is better. Undo your steps to play it".into(), vec![]));
}

#[test]
fn taking_back_is_apart_from_undo_and_keeps_the_dice() {
    let mut session = opened();
    send(&mut session, "play 24/13");
    let late = loop {
        match session.question().filter(|question| question.game.turn().is_some()) {
            Some(question) => break answer(&question),
            None => _ = serve(&mut session).unwrap(),
        }
    };
    settle(&mut session);
    send(&mut session, "press roll, tap 13");
    assert_eq!(refused(&mut session, "press take-back"), Reason::NothingToUndo);
    let events = send(&mut session, "press undo, press take-back");
    assert_eq!(kinds(&events), ["undo", "reset", "say"]);
    assert_eq!(
        (session.view().take_backs, session.view().spoken),
        (1, "Dice to play: 6, 5. The cube is at 1, in the middle.".into())
    );
    send(&mut session, "play 24/18 13/8");
    while session.game().turn().is_none() {
        serve(&mut session).unwrap();
    }
    assert_eq!(session.game().dice().unwrap().to_string(), "31");
    assert_eq!(refused(&mut session, &late.to_string()), Reason::OutOfDate);
}

#[test]
fn a_forced_turn_is_explained_and_does_not_use_up_the_newcomers_help() {
    let mut session = session(json!({"black": "casual", "dice": ["61", "65", "65", "21"], "seed": 1}));
    send(&mut session, "press roll, resume");
    assert_eq!(session.view().line.key, "board-forced");
    settle(&mut session);
    assert_eq!(session.view().line.key, "board-tap");
    assert_eq!(refused(&mut session, "press take-back"), Reason::NothingToUndo);
    send(&mut session, "tap 13, tap 24");
    assert_eq!(session.view().line.text, "Press Done to end your turn");
}

#[test]
fn a_pass_is_told_of_the_side_that_passes() {
    let blocked = |white: &str, black: &str| {
        let mut session = session(
            json!({"rules": "backgammon cube=off", "position": "bar:1,6:14/6:3,5:3,4:3,3:2,2:2,1:2/w",
            "white": white, "black": black, "dice": ["21"]}),
        );
        session.send("act white roll").unwrap();
        session.view().line.text
    };
    assert_eq!(blocked("person", "casual"), "No legal move with this roll");
    assert_eq!(blocked("casual", "person"), "White cannot move");
}

#[test]
fn the_second_half_of_a_double_tap_fires_no_other_button() {
    let mut session = session(json!({"rules": "backgammon", "position": "24:2,6:13/24:2,6:13/w"}));
    send(&mut session, "time 1000, click double, time 1150, click drop, click double");
    assert_eq!(session.view().buttons, ["take", "drop"]);
    send(&mut session, "time 1500, click drop");
    assert_eq!(session.view().result.unwrap().title, "White wins, as the double was dropped: 1 point");
}

#[test]
fn a_new_game_in_mid_match_is_asked_about_first() {
    let mut session = opened();
    assert_eq!(kinds(&send(&mut session, "set new-game on, press new-game")), ["say"]);
    assert_eq!(session.view().buttons, ["cancel", "confirm-new-game"]);
    assert_eq!(send(&mut session, "press confirm-new-game")[0].what, Happening::NewGame);
}

#[test]
fn tavli_names_each_game_and_has_no_crawford_without_a_cube() {
    let mut session = session(json!({"rules": "tavli", "length": 3, "seed": 1}));
    assert_eq!((session.view().title, session.view().line.key), ("Portes".into(), "summary-portes".into()));
    let events = send(&mut session, "act black forfeit, press next");
    assert_eq!(kinds(&events), ["action", "result", "layout", "game"]);
    assert_eq!(events[3].text, "Plakoto · Tavli · Match to 3");
    assert!(session.game().score().crawford);
}

#[test]
fn names_and_words_reach_every_text() {
    let mut session = opened();
    session.set_words(Words::new("ru"));
    let events = send(&mut session, "set white-name Анна, play 24/13");
    assert_eq!(events.last().unwrap().text, "Анна играет 24/13");
    assert_eq!(session.view().players.map(|player| player.name), ["Анна", "Бот: Любитель"]);
}

#[test]
fn the_makers_own_changes_are_followed_and_a_match_takes_only_its_own_game() {
    let mut session = opened();
    let mut game = session.game().clone();
    game.play_text("24/13").unwrap();
    assert_eq!(kinds(&session.follow(&game).unwrap()), ["step", "step", "action"]);
    let other = nard::Game::new(game.rules(), nard::DiceSource::Seed(9));
    assert_eq!(session.follow(&other).unwrap_err().reason(), Reason::WrongGame);
}

#[test]
fn a_relay_asks_and_does_not_act() {
    let mut session = opened();
    let events = send(&mut session, "set relay on, drag 24 13, press done");
    assert_eq!(events[2].what, Happening::Request { side: Side::White, action: "play 24/13".into() });
    assert_eq!(session.game().history().len(), 1);
}

#[test]
fn real_dice_are_asked_for() {
    let mut session = session(json!({"rules": "tavla", "supplied_dice": true}));
    assert_eq!(session.wanted(), Wanted::Dice);
    send(&mut session, "dice 61, press roll");
    assert_eq!(session.wanted(), Wanted::Dice);
}

#[test]
fn bad_commands_and_set_ups_name_their_cause() {
    let mut session = opened();
    for (command, cause) in [
        ("", "unknown command"),
        ("fly 3", "accepted: tap POINT"),
        ("tap thirteen", "expected \"tap POINT\""),
        ("tap 99", "not 99"),
        ("press next", "the buttons are: hint, resign"),
        ("set colour red", "one-tap"),
        ("set black genius", "casual"),
        ("resize 0 0", "from 1 to"),
        ("dice 71", "7"),
        ("{\"type\": \"tap\"}", "missing field `point`"),
        ("resume", "not in a pause"),
    ] {
        refused(&mut session, command);
        let error = session.send(command).unwrap_err();
        assert!(error.message().contains(cause), "{command}: {error}");
    }
    for (setup, cause) in [
        (json!({"lenght": 3}), "unknown field `lenght`"),
        (json!({"white": "human"}), "accepted: person"),
        (json!({"online": true, "rules": "tavli"}), "takes no rules"),
        (json!({"cube": {"value": 2}}), "needs a position"),
        (json!({"white_name": "x".repeat(101)}), "100 letters"),
    ] {
        let error = Setup::from_json(&setup.to_string()).and_then(Session::new).unwrap_err();
        assert!(error.message().contains(cause), "{setup}: {error}");
    }
}
