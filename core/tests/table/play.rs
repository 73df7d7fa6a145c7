//! Live steps, repeats, gaps, coming back and offers, one at a time.

use nard::{Action, Client, Notice, Reason, Secret, Side};

use crate::support::{Table, assert_refused, terms};

/// The side to act has rolled, and nobody has notices left.
fn rolled() -> (Table, Side) {
    let mut table = Table::new(terms("long-nardy", 3), 1);
    table.play(1);
    table.notices = Default::default();
    let side = table.to_act();
    (table, side)
}

fn step(table: &mut Table, side: Side) -> nard::Step {
    let step = table.client(side).game().unwrap().legal_steps().next().unwrap();
    table.client(side).step(step.origin(), step.die()).unwrap()
}

#[test]
fn others_see_each_step_and_undo_once() {
    let (mut table, side) = rolled();
    let first = step(&mut table, side);
    table.client(side).undo().unwrap();
    table.settle();
    assert_eq!(table.told(2), [format!("{side} step {first}"), format!("{side} undo {first}")]);
    let mut expected = Vec::new();
    while !table.client(side).game().unwrap().can_end_turn() {
        expected.push(format!("{side} step {}", step(&mut table, side)));
    }
    expected.push(format!("{side} play {}", table.client(side).end_turn().unwrap()));
    assert_refused(table.client(side).undo(), Reason::WrongPhase, "yet to answer");
    table.settle();
    assert_eq!(table.told(2), expected);
    assert_eq!(table.told(side.index()), expected[expected.len() - 1..]);
}

#[test]
fn every_message_can_be_repeated_to_no_effect() {
    let mut table = Table::new(terms("hypergammon", 3), 1);
    table.play(40);
    let saves = (table.host.save(), table.clients[2].save());
    for (from, text) in &table.transcript {
        match from.parse::<Side>() {
            Ok(side) if !text.contains("hello") => assert_eq!(table.host.receive(Some(side), text, 0), []),
            Err(_) if from == "host" && !text.contains(r#""seat":""#) => {
                assert_eq!(table.clients[2].receive(text, 0).unwrap(), []);
            }
            _ => {}
        }
    }
    assert_eq!((table.host.save(), table.clients[2].save()), saves);
}

#[test]
fn a_gap_is_noticed_and_filled() {
    let (mut table, _) = rolled();
    let behind = table.clients[2].clone();
    table.play(5);
    table.clients[2] = behind;
    table.told(2);
    table.play(1);
    assert_eq!(table.told(2), ["synced"]);
    assert_eq!(table.clients[2].game().unwrap().save(), table.host.game().save());
}

#[test]
fn a_client_that_comes_back_in_mid_turn_has_exactly_its_place() {
    let (mut table, side) = rolled();
    step(&mut table, side);
    table.settle();
    let place = table.host.game().save();
    *table.client(side) = Client::new(Secret::from_seed(77));
    table.connect();
    assert_eq!(table.client(side).game().unwrap().save(), place);
    assert!(matches!(&table.notices[side.index()][..], [Notice::Synced]));

    // A step that was never sent is sent after a restart.
    step(&mut table, side);
    let mut loaded = Client::load(&table.client(side).save()).unwrap();
    std::mem::swap(table.client(side), &mut loaded);
    table.connect();
    assert_eq!(table.host.game().turn().unwrap().steps().len(), 2);
    table.play(10_000);
    assert!(table.client(side).outcome().is_some());
}

#[test]
fn a_player_who_waits_for_a_friend_may_change_devices() {
    let mut table = Table::empty(terms("long-nardy", 3), 1);
    table.clients[0].connect();
    table.settle();
    table.clients[0] = Client::new(Secret::from_seed(77));
    table.connect();
    assert!(table.told(0).contains(&"began".to_owned()) && table.clients[0].fault().is_none());
}

#[test]
fn a_player_may_offer_to_resign_in_the_others_turn_three_times_a_game() {
    let (mut table, side) = rolled();
    let waiter = side.opponent();
    for _ in 0..3 {
        table.act(waiter, "resign 1");
        table.act(side, "decline");
    }
    assert_eq!(table.told(2)[..2], [format!("{waiter} concede 1"), format!("{side} decline")]);
    assert_refused(table.client(waiter).act(&Action::Resign(2)), Reason::TooMany, "3 times");
    table.act(side, "resign 1");
    table.act(waiter, "accept");
    table.act(waiter, "resign 2");
    assert_eq!(table.host.game().resignation(), Some(2));
}

#[test]
fn a_play_that_crosses_an_offer_is_taken_back() {
    let (mut table, side) = rolled();
    let play = table.host.game().legal_plays().unwrap()[0];
    table.client(side).act(&play.into()).unwrap();
    table.client(side.opponent()).act(&Action::Resign(1)).unwrap();
    table.send(side.opponent().index());
    table.settle();
    let refusals = table.notices[side.index()].iter().filter_map(|notice| Some(notice.error()?.reason()));
    assert_eq!(refusals.collect::<Vec<_>>(), [Reason::OutOfDate]);
    assert!(table.client(side).can_act());
    assert_eq!(table.clients[side.index()].game().unwrap().save(), table.host.game().save());
}
