//! Presence, claims, bots, changing devices, endless play and rematches.

use nard::{Action, Client, Ending, Host, Reason, Secret, Side, Terms, TurnClock};

use crate::support::{Table, assert_refused, json, terms, timed};

impl Table {
    fn with_host(&mut self, call: impl FnOnce(&mut Host, u64) -> Vec<nard::Message>) {
        let messages = call(&mut self.host, self.now);
        self.deliver(2, messages);
        self.settle();
    }

    fn leave(&mut self, side: Side) {
        self.is_present[side.index()] = false;
        self.with_host(|host, now| host.disconnect(side, now));
    }

    fn wait(&mut self, ms: u64) {
        self.now += ms;
        self.with_host(Host::tick);
    }

    fn answer_for_the_bots(&mut self) {
        while let Some(side) = self.host.wants_bot() {
            let action = self.host.game().legal_plays().map_or(Action::Roll(None), |plays| plays[0].into());
            self.with_host(|host, now| host.act_for(side, &action, now).unwrap());
        }
    }

    /// Who was told of anything amiss.
    fn suspicions(&self) -> usize {
        self.notices.iter().flatten().filter(|notice| notice.name() == "warning").count()
            + self.clients.iter().filter_map(Client::fault).count()
    }
}

#[test]
fn the_match_can_be_claimed_from_a_player_who_stays_away() {
    let mut table = Table::new(terms("long-nardy", 5), 1);
    assert_refused(table.clients[0].claim(), Reason::WrongPhase, "who is away");
    table.told(0);
    table.leave(Side::Black);
    table.wait(119_000);
    assert_eq!(
        (table.clients[0].is_present(Side::Black), table.clients[0].claim_in(table.now)),
        (false, Some(1000))
    );
    table.clients[0].claim().unwrap();
    table.settle();
    table.clients[1].connect();
    table.settle();
    assert_eq!(table.told(0), ["black left", "refused: black has 1 s left to come back", "black came"]);
    table.leave(Side::Black);
    table.wait(120_000);
    table.clients[0].claim().unwrap();
    table.settle();
    let result = table.host.result().unwrap();
    assert_eq!((result.winner, result.points, result.ending), (Some(Side::White), 5, Ending::Abandoned));
}

#[test]
fn under_a_clock_there_is_no_claim() {
    let mut table = Table::new(timed("long-nardy", 5).with_away_ms(0).unwrap(), 1);
    table.leave(Side::Black);
    let answer = table.host.receive(Some(Side::White), r#"{"version":1,"have":0,"ask":"claim"}"#, 1000);
    assert_eq!(json(&answer[0].text)["refusal"]["reason"], "wrong-phase");
    assert_eq!(table.clients[0].claim_in(1000), None);
}

#[test]
fn a_ping_changes_nothing_and_makes_up_for_a_lost_message() {
    let mut table = Table::new(terms("long-nardy", 5), 1);
    let (side, number) = (table.to_act(), table.host.number());
    table.client(side).ping();
    table.settle();
    assert_eq!(table.host.number(), number);
    table.client(side).act(&Action::Roll(None)).unwrap();
    table.client(side).outgoing();
    table.is_present[2] = false;
    for place in [side.index(), 2] {
        table.clients[place].ping();
        table.settle();
    }
    assert!(table.clients[2].game().unwrap().dice().is_some());
}

#[test]
fn a_bot_plays_a_missed_turn_and_three_in_a_row_lose() {
    let mut table = Table::new(terms("long-nardy", 5).with_turn_clock(TurnClock::new(20_000, 3).unwrap()), 1);
    let side = table.to_act();
    let miss = |table: &mut Table| {
        table.wait(19_999);
        assert_eq!(table.host.wants_bot(), None);
        table.wait(1);
        table.answer_for_the_bots();
        table.play(2);
    };
    (0..2).for_each(|_| miss(&mut table));
    assert_eq!((table.to_act(), table.clients[2].misses(side)), (side, 2));
    assert!(table.told(2).contains(&format!("{side} missed")));
    table.play(4);
    (0..2).for_each(|_| miss(&mut table));
    assert_eq!(table.host.result(), None);
    miss(&mut table);
    let result = table.host.result().unwrap();
    assert_eq!((result.winner, result.ending), (Some(side.opponent()), Ending::TimedOut));
    assert_eq!(
        (result.actions[side.index()], result.bot_actions[side.index()], table.suspicions()),
        (5, 4, 0)
    );
}

#[test]
fn a_stand_in_plays_until_its_player_is_back() {
    let mut table = Table::new(terms("long-nardy", 5).with_stand_in(), 1);
    let side = table.to_act();
    table.leave(side);
    assert_eq!(table.host.deadline(), Some(120_000));
    table.wait(120_000);
    table.answer_for_the_bots();
    table.act(side.opponent(), "forfeit");
    assert_eq!((table.clients[2].bot(side), table.host.game().history().is_empty()), (Some(""), false));
    table.client(side).connect();
    table.settle();
    assert_eq!(table.clients[2].bot(side), None);
    table.play(4);
    assert_eq!(table.suspicions(), 0);
}

#[test]
fn a_seat_that_was_handed_to_a_bot_has_no_clock_and_a_move_takes_it_back() {
    let mut table = Table::new(timed("long-nardy", 5), 1);
    let side = table.to_act();
    assert_refused(
        table.host.act_for(side, &Action::Roll(None), 0),
        Reason::WrongSide,
        "not waiting for a bot",
    );
    table.with_host(|host, now| host.hand_over(side, Some("casual"), now));
    assert_eq!((table.clients[2].bot(side), table.host.deadline()), (Some("casual"), None));
    let save = table.host.save();
    assert_refused(table.host.act_for(side, &Action::Take, 0), Reason::WrongPhase, "yet to roll");
    assert_eq!((table.host.hand_over(side, Some("casual"), 0), table.host.save()), (vec![], save));
    table.now = 500_000;
    table.act(side, "roll");
    assert_eq!((table.host.bot(side), table.host.deadline()), (None, Some(570_000)));
}

#[test]
fn a_key_that_is_lost_at_any_moment_of_the_exchange_holds_nothing_up() {
    let mut restarts = 0;
    for moment in 0..12 {
        let mut table = Table::empty(terms("long-nardy", 3), 1);
        table.clients.iter_mut().for_each(Client::connect);
        (0..moment).for_each(|turn| _ = table.send(turn % 2));
        let first = (table.host.game().commitment(), table.clients[0].clone());
        table.clients[0] = Client::new(Secret::from_seed(77));
        table.connect();
        table.play(4);
        let has_restarted = table.told(1).contains(&"restarted".to_owned());
        assert_eq!(table.host.game().commitment() != first.0, has_restarted);
        restarts += usize::from(has_restarted);
        // The first device is found again.
        table.clients[0] = first.1;
        table.connect();
        table.play(4);
        assert_eq!(table.suspicions(), 0);
    }
    assert!(restarts > 0);
}

#[test]
fn a_seat_that_keeps_losing_its_key_cannot_hold_the_game_up() {
    let mut table = Table::empty(timed("long-nardy", 3), 1);
    table.clients[1].connect();
    for key in 0..6 {
        table.clients[0] = Client::new(Secret::from_seed(key));
        table.clients[0].connect();
        let pledges =
            |table: &Table| table.transcript.iter().filter(|(_, text)| text.contains("pledges")).count();
        table.send(0);
        let known = pledges(&table);
        while pledges(&table) == known && (table.send(1) | table.send(0)) {}
        table.send(1);
    }
    assert!(!table.host.game().history().is_empty());
}

#[test]
fn a_new_device_accuses_nobody_and_a_second_one_is_told_of_the_first() {
    let mut table = Table::new(terms("hypergammon", 3), 1);
    let side = table.to_act();
    let mut other = Client::new(Secret::from_seed(77));
    other.connect();
    other.receive(&table.host.receive(Some(side), &other.clone().outgoing()[0], 0)[0].text, 0).unwrap();
    other.act(&Action::Forfeit).unwrap();
    table.with_host(|host, now| host.receive(Some(side), &other.outgoing().pop().unwrap(), now));
    assert!(table.told(side.index()).contains(&"elsewhere".to_owned()));
    table.play(10_000);
    table.clients = [5, 6, 7].map(|key| Client::new(Secret::from_seed(key)));
    table.connect();
    assert!(table.clients[0].outcome().is_some() && table.suspicions() == 0);
}

#[test]
fn play_for_money_goes_on_until_someone_stops_or_leaves() {
    let endless = || {
        let mut table = Table::new(terms("backgammon", 0).endless().unwrap(), 1);
        [Side::White, Side::White, Side::Black].into_iter().for_each(|side| table.act(side, "forfeit"));
        table
    };
    let mut table = endless();
    table.clients[0].stop().unwrap();
    table.settle();
    assert!(table.clients[1].is_stopping(Side::White) && table.host.result().is_none());
    table.act(Side::Black, "forfeit");
    let result = table.clients[2].result().unwrap();
    assert_eq!((result.winner, result.points, result.score), (None, 0, [6, 6]));

    let mut table = endless();
    table.act(Side::White, "abandon");
    assert_eq!((table.host.result().unwrap().points, table.host.result().unwrap().score), (6, [3, 9]));

    // While a result is being read, leaving costs nothing.
    let mut table = endless();
    table.clients[0].set_results_seen(Some(3));
    table.act(Side::Black, "forfeit");
    table.act(Side::White, "abandon");
    assert_eq!(Host::load(&table.host.save()).unwrap().result().unwrap().score, [6, 6]);
    assert_eq!(table.clients[2].series().unwrap().games().len(), 4);
}

#[test]
fn no_clock_runs_while_a_result_is_read() {
    let mut table = Table::new(timed("long-nardy", 5), 1);
    table.clients[0].set_results_seen(Some(0));
    table.act(Side::White, "forfeit");
    assert_eq!(
        (table.clients[0].clock_starts_in(Side::White, 0), table.host.deadline()),
        (Some(30_000), Some(100_000))
    );
    table.now = 20_000;
    table.clients[0].set_results_seen(Some(1));
    table.settle();
    table.play(1);
    assert_eq!(table.host.deadline(), Some(90_000));
}

#[test]
fn a_rematch_takes_one_press_from_each_player_who_is_there() {
    let mut table = Table::new(terms("long-nardy", 1).with_rematch(), 1);
    assert_refused(table.clients[0].rematch(), Reason::WrongPhase, "that is over");
    table.act(Side::White, "forfeit");
    table.clients[0].rematch().unwrap();
    table.settle();
    assert!(table.told(1).contains(&"white rematch".to_owned()));
    let mut against_a_bot = table.host.clone();
    against_a_bot.hand_over(Side::Black, Some("casual"), 0);
    assert!(against_a_bot.wants_rematch());
    table.leave(Side::White);
    table.clients[1].rematch().unwrap();
    table.settle();
    assert!(!table.host.wants_rematch());
    table.connect();
    assert!(table.host.wants_rematch());
}

#[test]
fn a_name_stays_text() {
    let mut table = Table::new(terms("long-nardy", 1), 1);
    table.with_host(|host, now| {
        host.set_name(Side::White, Some(&format!("\u{1b}[2J{}", "x".repeat(99))), now)
    });
    let name = table.clients[2].name(Side::White).unwrap();
    assert!(name.starts_with("\\u{1b}[2Jxx") && name.len() <= 45, "{name}");
}

#[test]
fn terms_are_read_from_json_or_refused_with_the_cause() {
    let text = r#"{"rules":"tavli","length":0,"clock":{"turn_ms":5,"misses":2},"endless":true,"away_ms":7,"stand_in":true,"rematch":true}"#;
    assert_eq!(Terms::from_json(text).unwrap().to_json(), text);
    assert_eq!(Terms::from_json("{}").unwrap(), terms("long-nardy", 0));
    for (text, cause) in [
        (r#"{"lenght":5}"#, "unknown term \"lenght\""),
        (r#"{"clock":{"turn":5}}"#, "unknown part of a clock"),
        (r#"{"clock":{"turn_ms":5,"reserve_ms":5}}"#, "either"),
        (r#"{"clock":{"turn_ms":5,"misses":0}}"#, "1 to 1000"),
        (r#"{"length":3,"endless":true}"#, "only play for money"),
        (r#"{"length":-1}"#, "not a table's terms"),
    ] {
        assert_refused(Terms::from_json(text), Reason::BadArgument, cause);
    }
}

#[test]
fn a_client_of_the_first_release_is_told_a_cheap_forfeit_in_words_that_it_knows() {
    let mut table = Table::new(terms("long-nardy", 5), 1);
    while table.host.game().position().men(Side::White).off() == 0 {
        table.play(1);
    }
    let mut host = table.host.clone();
    table.clients[0].act(&Action::Forfeit).unwrap();
    let request = table.clients[0].outgoing().remove(0);
    let told = json(&table.host.receive(Some(Side::White), &request, 0)[0].text);
    assert_eq!(
        (&told["version"], &told["update"]["facts"][0]["entry"]),
        (&2.into(), &"white forfeit 1".into())
    );

    host.receive(Some(Side::Black), r#"{"version":1,"have":0,"ask":"hello"}"#, 0);
    let told = json(&host.receive(Some(Side::White), &request, 0)[0].text);
    assert_eq!((&told["version"], &told["update"]["facts"][1]["entry"]), (&1.into(), &"black accept".into()));
    assert_eq!(host.series().score(), table.host.series().score());
}

#[test]
fn a_client_of_the_first_release_makes_its_own_pledge_and_sees_a_gap_before_a_bots_move() {
    let mut table = Table::new(terms("long-nardy", 5), 1);
    table.host.receive(Some(Side::Black), r#"{"version":1,"have":0,"ask":"hello"}"#, 0);
    let number = |messages: Vec<nard::Message>| json(&messages[0].text)["update"]["number"].as_u64().unwrap();
    table.host.hand_over(Side::Black, Some("casual"), 0);
    let before = number(table.host.hand_over(Side::White, Some("casual"), 0));
    let side = table.host.wants_bot().unwrap();
    let after = number(table.host.act_for(side, &Action::Forfeit, 0).unwrap());
    assert_eq!((side, after - before), (Side::Black, 2));
    assert!(table.host.is_waiting_for(Side::Black) && !table.host.is_waiting_for(Side::White));
}
