//! Each version of the messages, of both saves and of the log. These files never change.

use std::collections::VecDeque;

use nard::{Client, DiceSource, Host, Message, Secret, Side};
use serde_json::Value;

use crate::support::{Table, json, timed};

const TRANSCRIPT: &str = include_str!("../golden/table-v1.tsv");
const HOST: &str = include_str!("../golden/host-v1.json");
const CLIENT: &str = include_str!("../golden/client-v1.json");

/// Two games of Tavli, stopped with a step made.
fn in_mid_turn() -> Table {
    let mut table = Table::new(timed("tavli", 3), 1);
    table.now = 12_000;
    table.play(3);
    table.act(table.to_act().opponent(), "resign 1");
    table.act(table.to_act(), "accept");
    table.play(1);
    let (side, step) = (table.to_act(), table.host.game().legal_steps().next().unwrap());
    table.client(side).step(step.origin(), step.die()).unwrap();
    table.settle();
    table
}

/// Whether `new` says all that `old` does.
fn holds(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(fields) => fields.iter().all(|(name, value)| holds(&new[name], value)),
        _ => new == old,
    }
}

fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    TRANSCRIPT.lines().map(|line| line.split_once('\t').unwrap())
}

#[test]
fn the_first_releases_clients_get_the_answers_that_they_did() {
    let mut host = Host::new(timed("tavli", 3), DiceSource::Seed(1)).unwrap();
    let (mut answers, mut now) = (VecDeque::new(), 0);
    for (from, text) in lines() {
        if from == "host" {
            let Message { text: answer, .. } = answers.pop_front().unwrap();
            assert!(holds(&json(&answer), &json(text)), "{answer} is not {text}");
        } else {
            now = if text.contains("action") { 12_000 } else { now };
            answers.extend(host.receive(from.parse().ok(), text, now));
        }
    }
    assert!(answers.is_empty() && host.outcome().is_some());
}

#[test]
fn a_client_follows_a_host_of_the_first_release() {
    let mut client = Client::new(Secret::from_seed(1));
    client.connect();
    for (_, text) in lines().filter(|(from, text)| *from == "host" && !text.contains(r#""seat":""#)) {
        client.receive(text, 0).unwrap();
    }
    assert_eq!(client.result().unwrap().winner, Some(Side::White));
    client.ping();
    assert!(client.outgoing().pop().unwrap().contains("hello"));
}

#[test]
fn the_saves_of_version_1_open_and_play_on() {
    let mut table = in_mid_turn();
    let game = table.host.game().save();
    (table.host, table.clients[0]) = (Host::load(HOST).unwrap(), Client::load(CLIENT).unwrap());
    assert_eq!([table.host.game().save(), table.clients[0].game().unwrap().save()], [game.clone(), game]);
    table.connect();
    table.play(10_000);
    assert!(table.clients[0].outcome().is_some());
}

#[test]
fn the_messages_of_version_2_stay_the_same() {
    let mut table = in_mid_turn();
    table.act(Side::Black, "abandon");
    let lines: String = table.transcript.iter().map(|(from, text)| format!("{from}\t{text}\n")).collect();
    assert_eq!(lines, include_str!("../golden/table-v2.tsv"));
}

#[test]
fn the_saves_and_the_log_of_version_2_open_and_play_on() {
    let mut table = Table::empty(timed("tavli", 3), 1);
    table.host = Host::load(include_str!("../golden/host-v2.json")).unwrap();
    table.clients[0] = Client::load(include_str!("../golden/client-v2.json")).unwrap();
    for change in include_str!("../golden/host-log-v2.jsonl").lines() {
        assert_eq!(table.host.follow(change, 0).unwrap().len(), 1);
    }
    assert_eq!((table.host.bot(Side::Black), table.host.series().score().black), (Some("casual"), 2));
    table.connect();
    table.clients[0].stop().unwrap();
    table.act(Side::White, "forfeit");
    assert_eq!(table.clients[0].result().unwrap().score, [0, 4]);
}

#[test]
fn a_bot_can_take_over_a_seat_that_a_client_played_in_version_1() {
    let mut host = Host::load(HOST).unwrap();
    host.resume_after(0, None, 0);
    Side::ALL.iter().for_each(|&side| drop(host.hand_over(side, Some("casual"), 0)));
    let winner = host.series().games()[0].outcome().unwrap().winner.unwrap();
    let mut client = Client::new(Secret::from_seed(1));
    client.connect();
    let seat = Some(winner);
    client.receive(&host.receive(seat, &client.clone().outgoing()[0], 0).pop().unwrap().text, 0).unwrap();
    client.act(&nard::Action::Forfeit).unwrap();
    host.receive(seat, &client.outgoing().pop().unwrap(), 0);
    assert_eq!((host.series().games().len(), host.is_waiting_for(winner.opponent())), (2, false));
}
