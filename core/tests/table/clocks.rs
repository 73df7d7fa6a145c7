//! The delay, the reserve, and running out.

use nard::{Clock, Ending, Reason, Side};

use crate::support::{Table, assert_refused, timed};

fn left(table: &Table, side: Side) -> (u64, u64) {
    let clock = table.clients[2].time_left(side, table.now).unwrap();
    (clock.delay_ms, clock.reserve_ms)
}

#[test]
fn the_delay_is_for_each_turn_and_the_reserve_for_the_match() {
    let mut table = Table::new(timed("long-nardy", 5), 1);
    let first = table.to_act();
    table.now = 6000;
    table.play(1);
    table.now = 15_000;
    assert_eq!((left(&table, first), left(&table, first.opponent())), ((0, 55_000), (10_000, 60_000)));
    table.play(1);
    table.now += 9000;
    table.play(2);
    assert_eq!((left(&table, first), left(&table, first.opponent()).1), ((10_000, 55_000), 60_000));
    table.act(first, "forfeit");
    assert_eq!((table.host.series().games().len(), left(&table, first)), (1, (10_000, 55_000)));
}

#[test]
fn running_out_ends_the_match_even_if_the_move_comes_first() {
    let mut table = Table::new(timed("long-nardy", 5), 1);
    let late = table.to_act();
    assert_eq!((table.host.deadline(), table.host.tick(69_999)), (Some(70_000), vec![]));
    table.now = 70_000;
    table.play(1);
    let outcome = table.clients[2].outcome().unwrap();
    assert_eq!(
        (outcome.winner, outcome.points, outcome.ending),
        (Some(late.opponent()), 5, Ending::TimedOut)
    );
    assert_eq!(table.host.game().history().last().unwrap().to_string(), format!("{late} timeout"));
    assert_eq!((left(&table, late), table.host.deadline()), ((0, 0), None));
}

#[test]
fn no_clock_runs_until_both_have_come_and_then_a_pledge_cannot_be_kept_back() {
    let mut table = Table::empty(timed("long-nardy", 5), 1);
    table.clients[0].connect();
    table.settle();
    assert_eq!(table.host.deadline(), None);
    table.now = 1_000_000;
    table.clients[1].connect();
    table.send(1);
    table.send(0);
    let messages = table.host.tick(1_070_000);
    table.deliver(0, messages);
    assert_eq!(table.clients[0].outcome().unwrap().winner, Some(Side::White));
}

#[test]
fn a_declined_offer_buys_no_time() {
    let mut table = Table::new(timed("long-nardy", 5), 1);
    let side = table.to_act();
    table.now = 9000;
    table.act(side, "resign 1");
    table.now = 12_000;
    table.act(side.opponent(), "decline");
    assert_eq!(left(&table, side), (1000, 60_000));
}

#[test]
fn time_never_runs_back() {
    let mut table = Table::new(timed("long-nardy", 5), 1);
    table.now = 30_000;
    table.play(2);
    table.now = 5;
    table.play(2);
    assert_eq!(table.host.deadline(), Some(80_000));
    assert_eq!(table.host.tick(u64::MAX).len(), 1);
}

#[test]
fn a_clock_has_limits() {
    assert_refused(Clock::new(0, 0), Reason::BadArgument, "above 0");
    assert_refused(Clock::new(1, u64::MAX), Reason::BadArgument, "30 days");
}
