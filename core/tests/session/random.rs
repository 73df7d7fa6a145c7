//! Random commands, wrong ones too, with saves and loads between them.

use nard::session::{Session, Wanted};
use proptest::{
    prelude::*,
    sample::{Index, select},
};
use serde_json::{Value, json};

use crate::common::check;
use crate::support::*;

#[derive(Clone, Debug)]
enum Input {
    /// Whatever takes the game on.
    Progress(u8),
    /// One of the buttons or tools that the view offers.
    Press(Index),
    Text(String),
    Reload,
}

const RULES: &[&str] = &[
    "long-nardy",
    "backgammon beavers=raccoons jacoby=on",
    "hypergammon",
    "tavli",
    "nard",
    "takhteh",
    "mahbusa",
];
const PLAYERS: &[&str] = &["person", "person", "casual", "bot"];
const WORDS: &[&str] = &[
    "press roll",
    "press done",
    "press undo",
    "press next",
    "press hint",
    "press take-back",
    "press resign-3",
    "click again",
    "act double",
    "act take",
    "act beaver",
    "act resign 1",
    "act black resign 2",
    "act accept",
    "act white roll 66",
    "act forfeit",
    "play 24/18",
    "play pass",
    "bot double",
    "bot resign 1",
    "bot play 13/2",
    "resume",
    "release",
    "show",
    "show 24/13",
    "mark 3 26",
    "mark 7",
    "say Hello",
    "warn",
    "dice 66 11",
    "dice 09",
    "go 0 0",
    "connected",
    "host {}",
    "time 5",
    "time 9000",
    "resize 320 480",
    "resize 1 1",
    "resize 900 300",
    "set one-tap off",
    "set auto-roll off",
    "set auto-forced off",
    "set auto-pass off",
    "set auto-finish off",
    "set auto-bear-off on",
    "set new-game on",
    "set viewer black",
    "set white person",
    "set black novice",
    "set black-name Ann",
    "{\"type\":\"advice\",\"choices\":[]}",
];

fn setups() -> impl Strategy<Value = Value> {
    let players = (select(PLAYERS), select(PLAYERS));
    (select(RULES), select(&[0, 1, 3][..]), players, any::<u32>()).prop_map(|(rules, length, players, seed)| {
        json!({"rules": rules, "length": length, "white": players.0, "black": players.1, "seed": seed})
    })
}

fn inputs() -> impl Strategy<Value = Input> {
    let pair =
        (select(&["drag", "step"][..]), -1..27, -1..27).prop_map(|(verb, a, b)| format!("{verb} {a} {b}"));
    let point = (select(&["tap", "lift"][..]), -1..27).prop_map(|(verb, point)| format!("{verb} {point}"));
    let spot = (select(&["touch", "grab", "put"][..]), -9..1000, -9..720)
        .prop_map(|(verb, x, y)| format!("{verb} {x} {y}"));
    prop_oneof![
        4 => (1..30u8).prop_map(Input::Progress),
        2 => any::<Index>().prop_map(Input::Press),
        3 => select(WORDS).prop_map(|text| Input::Text(text.into())),
        3 => prop_oneof![pair, point, spot, "\\PC{0,12}"].prop_map(Input::Text),
        1 => Just(Input::Reload),
    ]
}

fn progress(session: &mut Session) -> bool {
    session.wanted() != Wanted::Nothing && serve(session).or_else(|| go_on(session)).is_some()
}

fn check_that_all_on_offer_works(session: &Session) {
    let view = session.view();
    let buttons =
        view.buttons.iter().chain(&view.tools).inspect(|name| assert!(!view.labels[*name].is_empty()));
    let taps = view.movable.iter().map(|point| format!("tap {point}"));
    for command in buttons.map(|name| format!("press {name}")).chain(taps) {
        let mut copy = session.clone();
        match copy.send(&command) {
            // A lifted man may have two ways to a point, and the player is then asked to choose.
            Err(error) => assert!(error.reason() == nard::Reason::Ambiguous, "{command}: {error}"),
            Ok(events) => assert!(!events.is_empty() || copy.view() != view, "{command} does nothing"),
        }
    }
    assert!(
        view.labels
            .values()
            .chain([&view.line.text])
            .all(|text| !text.contains("action-") && !text.contains("board-"))
    );
}

#[test]
fn no_command_breaks_a_session() {
    check(40, (setups(), prop::collection::vec(inputs(), 0..120)), |(setup, inputs), _| {
        let mut session = session(setup);
        for input in inputs {
            let view = session.view();
            match input {
                Input::Progress(count) => _ = (0..count).all(|_| progress(&mut session)),
                Input::Press(index) => {
                    let names = [view.buttons, view.tools].concat();
                    if !names.is_empty() {
                        send(&mut session, &format!("press {}", index.get(&names)));
                    }
                }
                Input::Text(text) => {
                    let before = session.save().unwrap();
                    if session.send(&text).is_err() {
                        assert_eq!((session.view(), session.save().unwrap()), (view, before));
                    }
                }
                Input::Reload => {
                    let save = session.save().unwrap();
                    session = Session::load(&save).unwrap();
                    assert_eq!((session.view(), session.save().unwrap()), (view, save));
                }
            }
            check_that_all_on_offer_works(&session);
        }
        // Play with no end is finished with its game.
        let is_finished = |session: &Session| {
            session.view().result.is_some_and(|result| result.last || session.game().score().is_money())
        };
        while session.game().outcome().is_none() || !is_finished(&session) {
            assert!(progress(&mut session), "stuck at {:?}", session.view());
        }
    });
}
