//! Version 1 of the messages and of both saves. These files never change.

use nard::{Client, Host, Side};

use crate::support::{Table, timed};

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

#[test]
fn the_messages_stay_the_same() {
    let mut table = in_mid_turn();
    table.act(Side::Black, "abandon");
    let lines: String = table.transcript.iter().map(|(from, text)| format!("{from}\t{text}\n")).collect();
    assert_eq!(lines, TRANSCRIPT);
}

#[test]
fn the_saves_open_and_play_on() {
    let mut table = in_mid_turn();
    assert_eq!((table.host.save().as_str(), table.clients[0].save().as_str()), (HOST.trim(), CLIENT.trim()));
    (table.host, table.clients[0]) = (Host::load(HOST).unwrap(), Client::load(CLIENT).unwrap());
    table.connect();
    table.play(10_000);
    assert!(table.clients[0].outcome().is_some());
}
