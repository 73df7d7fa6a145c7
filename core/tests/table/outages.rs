//! Nobody is charged for time in which the host could not hear him, and a log or a backup gives the table back.

use nard::{Client, Ending, GRACE_MS, Host, Notice, Reason, Side};

use crate::support::{Table, assert_refused, terms, timed};

const HOUR: u64 = 3_600_000;

/// The side to act has had its turn since time 0, so its flag falls at 70 s.
fn thinking() -> (Table, Side) {
    let table = Table::new(timed("long-nardy", 5), 1);
    let side = table.to_act();
    (table, side)
}

fn reload(table: &mut Table) {
    table.host = Host::load(&table.host.save()).unwrap();
}

#[test]
fn a_loaded_host_that_is_told_nothing_charges_no_downtime() {
    let (mut table, _) = thinking();
    reload(&mut table);
    assert_eq!(table.host.deadline(), Some(1));
    table.now = HOUR;
    table.connect();
    assert_eq!((table.host.outcome(), table.host.deadline()), (None, Some(HOUR + 70_000)));
}

#[test]
fn the_callers_clock_may_begin_again() {
    for is_loaded in [true, false] {
        let mut table = Table::empty(timed("long-nardy", 5), 1);
        table.now = 720 * HOUR;
        table.connect();
        if is_loaded {
            reload(&mut table);
        }
        table.now = 5;
        table.host.resume(5);
        table.connect();
        assert_eq!(table.host.deadline(), Some(70_005));
    }
}

#[test]
fn used_time_stays_used_and_the_clock_waits_for_its_player_to_reconnect() {
    let (mut table, side) = thinking();
    reload(&mut table);
    table.host.resume_after(64_300, None, HOUR);
    assert_eq!((table.host.is_present(side), table.host.deadline()), (false, Some(HOUR + GRACE_MS + 5700)));
    table.now = HOUR + 1000;
    table.clients[2].connect();
    table.send(2);
    assert_eq!(table.clients[2].time_left(side, HOUR + 20_000).unwrap().reserve_ms, 5700);
    table.now = HOUR + 20_000;
    table.connect();
    assert_eq!(table.host.deadline(), Some(HOUR + 25_700));
}

#[test]
fn a_flag_that_fell_stays_fallen() {
    let (mut table, side) = thinking();
    reload(&mut table);
    table.host.resume_after(70_000, None, HOUR);
    let result = table.host.result().unwrap();
    assert_eq!((result.winner, result.ending), (Some(side.opponent()), Ending::TimedOut));
}

#[test]
fn loading_with_no_outage_changes_nothing_and_the_clock_runs_on() {
    let (mut table, _) = thinking();
    let save = table.host.save();
    reload(&mut table);
    assert_eq!(table.host.resume_after(50_000, None, 50_000), []);
    assert_eq!((table.host.save(), table.host.deadline()), (save, Some(70_000)));
}

#[test]
fn only_the_seat_that_was_cut_off_is_excused_even_if_that_is_noticed_late() {
    let (mut table, side) = thinking();
    table.host.resume_after(20_000, Some(side.opponent()), 25_000);
    assert_eq!((table.host.is_present(side), table.host.deadline()), (true, Some(70_000)));
    table.host.resume_after(20_000, Some(side), 30_000);
    assert_eq!(table.host.deadline(), Some(30_000 + GRACE_MS + 50_000));
    table.host.resume_after(20_000, Some(side), 40_000);
    assert_eq!(table.host.deadline(), Some(40_000 + GRACE_MS + 50_000));
}

#[test]
fn a_move_that_could_not_be_stored_costs_no_time_and_is_made_again() {
    let (mut table, side) = thinking();
    let save = table.host.save();
    table.client(side).act(&nard::Action::Roll(None)).unwrap();
    let request = table.client(side).outgoing().remove(0);
    table.host.receive(Some(side), &request, 60_000);
    table.host.revert().unwrap();
    assert_eq!(table.host.save(), save);
    assert_refused(table.host.revert(), Reason::NothingToUndo, "only the last change");
    table.now = HOUR;
    let messages = table.host.resume_after(60_000, None, HOUR);
    table.deliver(0, messages);
    table.settle();
    assert!(table.host.game().dice().is_some());
    assert_eq!(table.host.deadline(), Some(HOUR + 10_000));
}

#[test]
fn an_outage_gives_no_claim() {
    let mut table = Table::new(terms("long-nardy", 5), 1);
    reload(&mut table);
    table.now = HOUR;
    table.clients[0].connect();
    table.send(0);
    assert_eq!(table.clients[0].claim_in(HOUR), Some(GRACE_MS + 120_000));
}

#[test]
fn a_row_of_the_log_is_as_short_late_in_a_match_as_early() {
    let mut table = Table::new(timed("hypergammon cube=off", 0).endless().unwrap(), 1);
    let longest = |table: &mut Table| {
        let length_of_next = |_| {
            table.play(1);
            table.host.last_change().len()
        };
        (0..300).map(length_of_next).max().unwrap()
    };
    let early = longest(&mut table);
    table.play(3000);
    assert!(longest(&mut table) < early + 30 && early < 700, "{early}");
}

#[test]
fn a_row_that_does_not_follow_changes_nothing() {
    let (mut table, _) = thinking();
    let mut follower = table.host.clone();
    let rows = [(); 2].map(|()| {
        table.play(1);
        table.host.last_change()
    });
    let save = follower.save();
    assert_refused(follower.follow(&rows[1], 0), Reason::OutOfDate, "cannot follow");
    assert_refused(follower.follow(&rows[0][..50], 0), Reason::BadSave, "not a change");
    assert_refused(follower.follow(&rows[0].replace("clock", "watch"), 0), Reason::BadSave, "clocks");
    assert_eq!(follower.save(), save);
    assert_eq!([0, 1, 0].map(|row| follower.follow(&rows[row], 0).unwrap().len()), [1, 1, 0]);
    assert_eq!(follower.save(), table.host.save());
}

#[test]
fn from_a_backup_of_any_moment_play_goes_on() {
    let mut table = Table::empty(terms("hypergammon cube=off", 3), 1);
    table.clients.iter_mut().for_each(Client::connect);
    let (mut backup, mut times_ahead) = (table.host.save(), 0);
    while table.host.series().games().len() < 2 && table.host.outcome().is_none() {
        if !(0..3).any(|place| table.send(place)) {
            let side = table.to_act();
            let plays = table.host.game().legal_plays();
            table.client(side).act(&plays.map_or(nard::Action::Roll(None), |plays| plays[0].into())).unwrap();
            continue;
        }
        let mut restored = Table::empty(terms("hypergammon cube=off", 3), 1);
        (restored.host, restored.clients) = (Host::load(&backup).unwrap(), table.clients.clone());
        restored.clients.iter_mut().for_each(|client| drop(client.outgoing()));
        restored.connect();
        for (client, notices) in restored.clients.iter_mut().zip(&restored.notices) {
            assert_eq!(client.is_ahead(), notices.contains(&Notice::Ahead));
            assert!(!(client.is_ahead() && client.can_act()));
            times_ahead += usize::from(client.is_ahead());
            client.rewind();
        }
        restored.settle();
        restored.play(4);
        assert!(restored.clients.iter().all(|client| client.fault().is_none()));
        backup = table.host.save();
    }
    assert!(times_ahead > 50);
}

#[test]
fn a_restored_host_does_not_use_again_a_secret_that_it_may_have_revealed() {
    let mut table = Table::new(terms("hypergammon", 7), 1);
    let backup = table.host.save();
    table.act(Side::White, "forfeit");
    let commitment = table.host.game().commitment();
    table.host = Host::load(&backup).unwrap();
    table.connect();
    table.clients.iter_mut().for_each(Client::rewind);
    table.settle();
    table.act(Side::White, "forfeit");
    assert_eq!(table.host.series().games().len(), 1);
    assert_ne!(table.host.game().commitment(), commitment);
}
