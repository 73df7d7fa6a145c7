//! Bots in a session, and the corpus of scripted sessions that every binding plays alike.

use std::{fs, path::Path};

use nard::session::{Event, Session, Setup, Wanted};
use nard::{Error, Words};
use nard_bot::{Bot, settle};
use serde_json::Value;

fn session(setup: &str) -> Session {
    Session::new(Setup::from_json(setup).unwrap()).unwrap()
}

#[test]
fn a_reload_in_a_bots_turn_changes_none_of_its_plays() {
    let mut straight =
        session(r#"{"rules": "backgammon", "length": 3, "white": "novice", "black": "casual"}"#);
    let mut reloading = straight.clone();
    settle(&mut straight).unwrap();
    while reloading.wanted() != Wanted::Nothing && reloading.series().unwrap().games().is_empty() {
        let command = reloading.question().map_or("resume".into(), |question| {
            let question = question.to_string().parse().unwrap();
            Bot::for_question(&question).unwrap().respond(&question).unwrap().to_string()
        });
        reloading.send(&command).unwrap();
        reloading = Session::load(&reloading.save().unwrap()).unwrap();
    }
    assert_eq!(reloading.game().history(), straight.series().unwrap().games()[0].history());
}

#[test]
fn play_with_no_end_is_settled_one_game_at_a_time() {
    let mut session =
        session(r#"{"rules": "hypergammon", "length": 0, "white": "random", "black": "random"}"#);
    for games in 1..=2 {
        settle(&mut session).unwrap();
        assert_eq!(session.series().unwrap().games().len(), games);
    }
}

#[test]
fn puzzles_are_judged_for_plays_doubles_and_takes() {
    let verdict = |position: &str, answer: &str| {
        let mut session =
            session(&format!(r#"{{"rules": "backgammon", "position": "{position}", "puzzle": true}}"#));
        session.send(answer).unwrap();
        settle(&mut session).unwrap();
        let verdict = session.view().verdict.unwrap();
        (verdict.right, verdict.best, verdict.made.grade)
    };
    let opening = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
    assert_eq!(verdict(opening, "play 6/5 8/5"), (true, "play 8/5 6/5".into(), None));
    assert_eq!(verdict(opening, "play 6/2"), (false, "play 8/5 6/5".into(), Some("blunder".into())));
    assert_eq!(verdict("2:2/1:1/w", "press roll"), (false, "double".into(), Some("blunder".into())));
    let doubled = "XGID=-B----------------------b-:0:0:1:D:0:0:0:0:10";
    assert_eq!(verdict(doubled, "press take"), (false, "drop".into(), Some("blunder".into())));
}

fn written(value: &Value) -> String {
    match value {
        Value::Null => "none".to_owned(),
        Value::String(text) if text.is_empty() => "none".to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) if items.is_empty() => "none".to_owned(),
        Value::Array(items) => items.iter().map(written).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

fn field_of_each(events: &[Event], field: &str) -> String {
    let values = events.iter().map(|event| serde_json::to_value(event).unwrap()[field].clone());
    written(&values.filter(|value| value != "").collect())
}

fn run(session: &mut Session, command: &str, argument: &str) -> Result<String, Error> {
    match command {
        "new" => *session = Session::new(Setup::from_json(argument)?)?,
        "reload" => *session = Session::load(&session.save()?)?,
        "language" => session.set_words(Words::new(argument)),
        "settle" => _ = settle(session)?,
        "send" => return Ok(field_of_each(&session.send(argument)?, "type")),
        "hear" => return Ok(field_of_each(&session.send(argument)?, "text")),
        "view" => {
            return Ok(written(
                serde_json::to_value(session.view()).unwrap().pointer(argument).expect(argument),
            ));
        }
        _ => panic!("unknown command {command}"),
    }
    Ok("ok".to_owned())
}

#[test]
fn the_corpus_of_sessions_is_played_as_written() {
    let (mut session, mut lines) = (session("{}"), 0);
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus/sessions")).unwrap() {
        let path = file.unwrap().path();
        let (script, mut played) = (fs::read_to_string(&path).unwrap(), String::new());
        for line in script.lines() {
            if let [command, argument, _] = line.split('\t').collect::<Vec<_>>()[..] {
                let output = run(&mut session, command, argument);
                let output = output.unwrap_or_else(|error| format!("refused {}", error.reason()));
                played += &format!("{command}\t{argument}\t{output}\n");
                lines += 1;
            } else {
                played += &format!("{line}\n");
            }
        }
        if std::env::var_os("NARD_BLESS").is_some() {
            fs::write(&path, &played).unwrap();
        } else {
            played
                .lines()
                .zip(script.lines())
                .for_each(|(got, written)| assert_eq!(got, written, "{path:?}"));
        }
    }
    assert!(lines > 100);
}
