//! A session's save, and the older saves that open as sessions.

use nard::{DiceSource, Game, Match, Reason, Rules, session::Session};
use serde_json::json;

use crate::support::*;

fn levels(session: &Session) -> [Option<String>; 2] {
    session.view().players.map(|player| player.level)
}

#[test]
fn the_first_version_of_a_session_opens_as_it_was() {
    let view = Session::load(include_str!("../golden/session-v1.json")).unwrap().view();
    assert_eq!((&*view.players[0].name, view.players[1].level.as_deref()), ("Ann", Some("casual")));
    assert_eq!(
        (view.position.as_str(), view.buttons, view.hints),
        ("24:1,18:1,13:5,8:3,6:5/24:2,13:5,8:3,6:5/w", vec!["undo".into()], 1)
    );
}

#[test]
fn saves_of_games_matches_the_site_and_the_demo_open_with_their_players() {
    for plain in [include_str!("../golden/game-v1.json"), include_str!("../golden/match-v1.json")] {
        assert_eq!(levels(&Session::load(plain).unwrap()), [None, None]);
    }
    assert!(Session::load(include_str!("../golden/client-v1.json")).unwrap().client().is_some());
    let site = Session::load(include_str!("../golden/site-v1.json")).unwrap();
    assert_eq!((levels(&site), site.view().score.length), ([None, Some("casual".into())], 5));
    let demo = Session::load(include_str!("../golden/demo-v1.json")).unwrap();
    assert_eq!((levels(&demo), demo.view().score.length), ([Some("expert".into()), None], 7));
}

#[test]
fn a_match_opens_a_sessions_save_and_a_bot_keeps_its_seed_through_either() {
    let mut playing = session(json!({"rules": "tavla", "white": "casual", "dice": ["61", "42"]}));
    while playing.question().is_none() {
        serve(&mut playing).unwrap();
    }
    let series = Match::load(&playing.save().unwrap()).unwrap();
    assert_eq!(series.game().unwrap().state_hash(), playing.game().state_hash());
    let again = session(json!({"save": series.save(None).unwrap(), "white": "casual"}));
    assert_eq!(again.question().unwrap().to_string(), playing.question().unwrap().to_string());
    assert!(playing.question().unwrap().game.secret().is_none());
}

#[test]
fn a_result_stays_through_a_reload_until_it_is_seen() {
    let mut session = session(json!({"length": 5, "black": "casual"}));
    send(&mut session, "act forfeit");
    let mut session = reloaded(&session);
    assert!(settle(&mut session).is_empty());
    assert_eq!(session.view().result.unwrap().title, "You lose by forfeit: 2 points");
    send(&mut session, "press next");
    assert_eq!((reloaded(&session).view().result, session.view().number), (None, 2));
}

#[test]
fn a_damaged_or_newer_save_is_refused_with_its_cause() {
    let save =
        session(json!({"save": Game::new(Rules::default(), DiceSource::Seed(1)).save()})).save().unwrap();
    let reason = |text: &str| Session::load(text).unwrap_err().reason();
    assert_eq!(
        reason(&save.replace("\"session\":{\"version\":1", "\"session\":{\"version\":2")),
        Reason::NewerVersion
    );
    for damaged in
        [&save[..save.len() - 9], &save.replace("person", "genius"), &save.replace("1000.0", "-1"), "{}"]
    {
        assert_eq!(reason(damaged), Reason::BadSave);
    }
}
