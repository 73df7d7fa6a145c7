//! Sessions at a host's table.

use nard::{
    DiceSource, Host, Recipient, Side, Terms,
    session::{Event, Happening, Session},
};
use serde_json::json;

use crate::support::*;

/// Carries what the seat at `index` has sent, and all that follows from it.
fn carry(host: &mut Host, seats: &mut [Session; 2], index: usize, events: Vec<Event>) {
    for event in events {
        let Happening::Send { message } = event.what else { continue };
        for reply in host.receive(Some(Side::ALL[index]), &message, 0) {
            for to in (0..2).filter(|&to| to == index || reply.to == Recipient::Everyone) {
                let events = seats[to].send(&format!("host {}", reply.text)).unwrap();
                carry(host, seats, to, events);
            }
        }
    }
}

#[test]
fn two_seats_play_a_match_and_each_sees_every_result() {
    let mut host =
        Host::new(Terms::new("hypergammon".parse().unwrap(), 4).unwrap(), DiceSource::Seed(1)).unwrap();
    let mut seats = [(); 2].map(|()| session(json!({"online": true})));
    for index in 0..2 {
        let events = send(&mut seats[index], "connected");
        carry(&mut host, &mut seats, index, events);
    }
    let mut results = [0, 0];
    for index in (0..2).cycle().take(20_000) {
        results[index] += usize::from(seats[index].view().buttons == ["next"]);
        if let Some(events) = serve(&mut seats[index]).or_else(|| go_on(&mut seats[index])) {
            carry(&mut host, &mut seats, index, events);
        }
        if seats.iter().all(|seat| seat.view().result.is_some_and(|result| result.last)) {
            break;
        }
    }
    assert_eq!(results, [host.series().games().len() - 1; 2]);
    assert_eq!(seats.map(|seat| seat.view().score), [host.series().score(); 2]);
}
