//! Bad messages and bad saves.

use nard::{Action, Client, DiceSource, Host, Reason, Recipient, Secret, Side, Terms};

use crate::support::{Table, assert_refused, json, terms, timed};

#[test]
fn a_bad_message_to_the_host_gets_a_refusal_and_changes_nothing() {
    let mut table = Table::new(timed("long-nardy", 3), 1);
    table.play(1);
    let (mover, waiter) = (Some(table.to_act()), Some(table.to_act().opponent()));
    let have = 3 + table.host.game().history().len();
    let at = |have, ask: &str| format!(r#"{{"version":1,"number":50,"have":{have},"ask":{ask}}}"#);
    let action = |text: &str| at(have, &format!(r#"{{"action":"{text}"}}"#));
    let digits = Secret::from_seed(1).to_string();
    let save = table.host.save();
    for (seat, text, reason) in [
        (mover, String::new(), "bad-message"),
        (mover, "[".repeat(1000), "bad-message"),
        (mover, r#"{"version":1}"#.into(), "bad-message"),
        (mover, r#"{"version":0}"#.into(), "bad-message"),
        (mover, r#"{"version":2,"novelty":true}"#.into(), "newer-version"),
        (mover, " ".repeat(1025), "too-long"),
        (mover, action("dance\\u001b[2J"), "bad-message"),
        (mover, action("forfeit").replace("50", "0"), "bad-message"),
        (mover, action("forfeit").replace("50", "-1"), "bad-message"),
        (mover, action("roll"), "wrong-phase"),
        (mover, action("roll 66"), "own-dice"),
        (mover, action("timeout"), "bad-action"),
        (mover, action("play 3/1"), "no-man"),
        (mover, action("resign 9"), "resignation-size"),
        (mover, at(have, r#"{"steps":[[24,9]]}"#), "bad-die"),
        (mover, at(have, r#"{"steps":[[200,1]]}"#), "bad-argument"),
        (mover, at(have, &format!(r#"{{"pledge":"{digits}"}}"#)), "wrong-phase"),
        (mover, at(have, &format!(r#"{{"entropy":"{digits}"}}"#)), "wrong-phase"),
        (mover, at(have - 1, r#"{"steps":[]}"#), "out-of-date"),
        (mover, at(have + 1, r#""hello""#), "wrong-game"),
        (waiter, action("play 24/13"), "wrong-side"),
        (waiter, at(have, r#"{"steps":[]}"#), "wrong-side"),
        (None, action("abandon"), "spectator"),
    ] {
        let messages = table.host.receive(seat, &text, 5000);
        assert_eq!((messages.len(), messages[0].to), (1, Recipient::Sender), "{text}");
        assert_eq!(json(&messages[0].text)["refusal"]["reason"], reason, "{text}");
        assert_eq!(table.host.save(), save, "{text}");
    }
}

#[test]
fn entropy_must_be_what_was_pledged_and_nobody_acts_before_it() {
    let mut table = Table::empty(terms("long-nardy", 3), 1);
    table.clients.iter_mut().for_each(Client::connect);
    while !table.transcript.iter().any(|(_, text)| text.contains("pledges")) {
        (0..2).for_each(|place| _ = table.send(place));
    }
    let other = Secret::from_seed(1);
    for (ask, reason) in
        [(format!(r#""entropy":"{other}""#), "dice-mismatch"), (r#""action":"roll""#.into(), "wrong-phase")]
    {
        let text = format!(r#"{{"version":1,"number":50,"have":2,"ask":{{{ask}}}}}"#);
        assert_eq!(
            json(&table.host.receive(Some(Side::White), &text, 0)[0].text)["refusal"]["reason"],
            reason
        );
    }
}

#[test]
fn a_bad_message_to_a_client_changes_nothing() {
    let client = &mut Table::new(terms("long-nardy", 3), 1).clients[0];
    let save = client.save();
    assert_refused(client.receive("<html>", 0), Reason::BadMessage, "not a message");
    assert_refused(client.receive(r#"{"version":1}"#, 0), Reason::BadMessage, "an update or a refusal");
    assert_refused(client.receive(r#"{"version":3}"#, 0), Reason::NewerVersion, "version 3");
    assert_refused(client.receive(&" ".repeat(9 << 20), 0), Reason::TooLong, "limit");
    let refusal = r#"{"version":1,"refusal":{"reason":"novel","message":"\u001b[2J"}}"#;
    assert_eq!(client.receive(refusal, 0).unwrap()[0].to_string(), "refused: \\u{1b}[2J");
    assert_eq!(client.save(), save);
}

#[test]
fn a_client_refuses_at_once_what_it_may_not_ask() {
    let mut table = Table::new(terms("long-nardy", 3), 1);
    let waiter = table.to_act().opponent();
    assert_refused(table.client(waiter).act(&Action::Roll(None)), Reason::WrongSide, "is to act");
    assert_refused(table.clients[2].act(&Action::Abandon), Reason::Spectator, "watch");
    assert_refused(Client::new(Secret::from_seed(1)).step(24, 6), Reason::WrongPhase, "welcome");
    table.act(waiter, "abandon");
    assert_refused(table.client(waiter).act(&Action::Abandon), Reason::MatchOver, "over");
    assert_refused(table.host.abandon(waiter, 0), Reason::MatchOver, "over");
    assert!(table.clients.iter_mut().all(|client| client.outgoing().is_empty()));
}

#[test]
fn bad_terms_and_saves_are_refused() {
    assert_refused(Terms::new("tavli".parse().unwrap(), 100), Reason::BadArgument, "99");
    assert_refused(Host::new(terms("tavli", 3), DiceSource::Supplied), Reason::NoSecret, "own dice");
    let table = Table::new(timed("long-nardy", 3), 1);
    let save = table.host.save();
    assert_refused(Host::load(&save[..200]), Reason::BadSave, "cut off");
    assert_refused(Host::load(&save.replace("60000", "90000")), Reason::BadSave, "altered");
    assert_refused(Host::load(&save.replace(r#""version":2"#, r#""version":3"#)), Reason::NewerVersion, "3");
    assert_refused(Client::load(&save), Reason::BadSave, "nard-host");
}
