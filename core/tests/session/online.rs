//! Sessions at a host's table, each behind the thin socket that a binding gives it.

use nard::{
    DiceSource, Host, Message, Reason, Recipient, Side, Terms,
    session::{Connection, Event, Happening, PlayerKind, Session, View},
};
use serde_json::json;

use crate::support::*;

const SEATS: [Option<Side>; 3] = [Some(Side::White), Some(Side::Black), None];
const CLOCK: &str = r#"{"length":5,"clock":{"delay_ms":10000,"reserve_ms":60000}}"#;

/// A host, with White's session, Black's and a spectator's.
struct Table {
    host: Host,
    seats: [Session; 3],
    is_open: [bool; 3],
    /// Whether a seat's network lets anything through.
    is_up: [bool; 3],
    now: u64,
}

impl Table {
    fn new(terms: &str) -> Self {
        let host = Host::new(Terms::from_json(terms).unwrap(), DiceSource::Seed(1)).unwrap();
        let seats = [(); 3].map(|()| session(json!({"online": true, "settings": {"auto_roll": false}})));
        let mut table = Self { host, seats, is_open: [false; 3], is_up: [true; 3], now: 1_000_000 };
        (0..3).for_each(|place| table.tell(place, &format!("join ws://server/tables/{place}")));
        table
    }

    fn tell(&mut self, place: usize, command: &str) {
        let events = self.seats[place].send(&format!("time {}", self.now)).unwrap();
        self.carry(place, events);
        let events = self.seats[place].send(command).unwrap();
        self.carry(place, events);
    }

    fn carry(&mut self, place: usize, events: Vec<Event>) {
        for event in events {
            match event.what {
                Happening::Open { .. } => {
                    self.is_open[place] = self.is_up[place];
                    self.tell(place, if self.is_up[place] { "connected" } else { "disconnected 1006" });
                }
                Happening::Close => self.is_open[place] = false,
                Happening::Send { message } if self.is_up[place] && self.is_open[place] => {
                    let messages = self.host.receive(SEATS[place], &message, self.now);
                    self.post(place, messages);
                }
                Happening::Warning { reason } => panic!("{reason}: {}", event.text),
                _ => {}
            }
        }
    }

    fn post(&mut self, sender: usize, messages: Vec<Message>) {
        let mut answers = Vec::new();
        for message in messages {
            for place in (0..3).filter(|&place| place == sender || message.to == Recipient::Everyone) {
                if self.is_open[place] && self.is_up[place] {
                    for command in [format!("time {}", self.now), format!("host {}", message.text)] {
                        answers.push((place, self.seats[place].send(&command).unwrap()));
                    }
                }
            }
        }
        answers.into_iter().for_each(|(place, events)| self.carry(place, events));
    }

    /// Lets time pass, waking each seat only when it asked to be.
    fn wait(&mut self, ms: u64) {
        let end = self.now + ms;
        while self.now < end {
            let wake_ms = self.seats.iter().filter_map(Session::wake_ms).min().unwrap_or(u32::MAX);
            self.now = end.min(self.now + u64::from(wake_ms));
            let messages = self.host.tick(self.now);
            self.post(0, messages);
            (0..3).for_each(|place| self.tell(place, &format!("time {}", self.now)));
        }
    }

    fn view(&self, place: usize) -> View {
        self.seats[place].view()
    }

    fn connection(&self, place: usize) -> Connection {
        self.view(place).online.unwrap().connection
    }

    fn mover(&self) -> usize {
        self.host.game().to_act().unwrap().index()
    }

    fn drop_out(&mut self, place: usize) {
        self.is_up[place] = false;
        let messages = self.host.disconnect(Side::ALL[place], self.now);
        self.post(place, messages);
    }
}

/// What a seat asks of its socket.
fn asked(events: Vec<Event>) -> Vec<String> {
    let line = |event: Event| match event.what {
        Happening::Open { address } => Some(format!("open {address}")),
        Happening::Send { message } => Some(message),
        Happening::Close => Some("close".to_owned()),
        Happening::Ticket => Some("ticket".to_owned()),
        _ => None,
    };
    events.into_iter().filter_map(line).collect()
}

fn ask(seat: &mut Session, command: &str) -> Vec<String> {
    asked(seat.send(command).unwrap())
}

#[test]
fn two_seats_play_a_match_and_they_and_a_spectator_see_every_result() {
    let mut table = Table::new(r#"{"rules":"hypergammon","length":4}"#);
    let mut results = [0; 3];
    for place in (0..3).cycle().take(30_000) {
        let view = table.view(place);
        results[place] += usize::from(view.result.is_some_and(|result| !result.last));
        if let Some(events) = serve(&mut table.seats[place]).or_else(|| go_on(&mut table.seats[place])) {
            table.carry(place, events);
        }
        if (0..3).all(|place| table.view(place).result.is_some_and(|result| result.last)) {
            break;
        }
    }
    assert_eq!(results, [table.host.series().games().len() - 1; 3]);
    assert_eq!(table.seats.map(|seat| seat.view().score), [table.host.series().score(); 3]);
}

#[test]
fn a_connection_that_dies_silently_is_noticed_and_mended() {
    let mut table = Table::new(CLOCK);
    let mover = table.mover();
    table.wait(11_000);
    table.is_up[mover] = false;
    table.tell(mover, "press roll");
    table.wait(12_000);
    let view = table.view(mover);
    assert_eq!((view.line.key.as_str(), view.buttons.len()), ("board-reconnecting", 0));
    assert!(!view.players[mover].clock.as_ref().unwrap().running);
    table.wait(20_000);
    assert_eq!(table.view(mover).players[mover].clock, view.players[mover].clock);
    table.is_up[mover] = true;
    table.wait(5000);
    assert_eq!(table.connection(mover), Connection::Connected);
    assert!(table.host.game().dice().is_some());
}

#[test]
fn the_clock_shows_its_delay_and_then_its_reserve_and_warns_when_low() {
    let mut table = Table::new(CLOCK);
    let mover = table.mover();
    let mut after = |ms| {
        table.wait(ms);
        assert!(table.seats[2].wake_ms() <= Some(1000));
        let clock = table.view(2).players[mover].clock.clone().unwrap();
        format!("{} {} {}", clock.text, clock.delay, clock.low)
    };
    assert_eq!([2500, 8500, 52_000].map(&mut after), ["1:00 8 false", "0:59  false", "0:07  true"]);
}

#[test]
fn a_seat_that_another_window_took_stays_closed_until_it_is_taken_back() {
    let mut table = Table::new("{}");
    table.tell(0, "disconnected 4001");
    table.tell(0, "reconnect");
    table.wait(60_000);
    assert_eq!(
        (table.connection(0), table.view(0).line.key),
        (Connection::Replaced, "menu-seat-taken".into())
    );
    table.tell(0, "press play-here");
    assert_eq!(table.connection(0), Connection::Connected);
}

#[test]
fn an_absent_opponent_is_shown_and_his_match_can_be_claimed() {
    let mut table = Table::new(r#"{"length":3,"away_ms":60000}"#);
    let (absent, stayer) = (table.mover(), 1 - table.mover());
    table.drop_out(absent);
    table.wait(1000);
    let view = table.view(stayer);
    assert_eq!((view.players[absent].present, view.players[absent].status.as_str()), (false, "Away"));
    assert_eq!(view.line.text, "Your opponent is away. You can claim the win in 0:59");
    table.wait(59_000);
    table.tell(stayer, "press claim");
    assert_eq!(table.view(stayer).result.unwrap().title, "You win the match");
    table.is_up[absent] = true;
    table.wait(5000);
    assert_eq!(table.view(absent).result.unwrap().title, "You lose the match");
}

#[test]
fn resigning_costs_a_game_and_leaving_the_match_and_each_says_so() {
    let mut table = Table::new(r#"{"length":7}"#);
    for (place, button) in
        [(0, "resign"), (0, "resign-1"), (1, "accept"), (0, "next"), (1, "next"), (0, "leave")]
    {
        table.tell(place, &format!("press {button}"));
    }
    assert_eq!((table.host.series().score().black, table.view(0).line.key), (1, "board-leave-match".into()));
    table.tell(0, "press confirm-leave");
    assert_eq!(table.view(0).result.unwrap().title, "You lose the match");

    let mut table = Table::new(r#"{"endless":true}"#);
    table.tell(0, "press leave");
    assert_eq!(table.view(0).line.text, "Leave the table, and lose 2 points?");
    table.tell(0, "press cancel");
    table.tell(0, "act forfeit");
    table.tell(1, "press next");
    table.tell(0, "press leave");
    assert_eq!(table.view(0).line.key, "board-leave-free");
    table.tell(0, "press confirm-leave");
    assert_eq!((table.view(1).line.key, table.view(1).score.black), ("board-stopped".into(), 2));
}

#[test]
fn a_result_is_kept_through_a_reload_and_shown_on_a_new_device_but_never_costs_time() {
    let mut table = Table::new(CLOCK);
    table.tell(0, "act forfeit");
    table.seats[0] = reloaded_seat(&table.seats[0]);
    table.seats[1] = session(json!({"online": true}));
    table.tell(1, "join ws://server/tables/1");
    table.wait(20_000);
    for place in 0..2 {
        assert_eq!(
            (table.connection(place), table.view(place).buttons),
            (Connection::Connected, vec!["next".into()])
        );
        assert!(serve(&mut table.seats[place]).is_none());
    }
    table.wait(5000);
    for place in 0..2 {
        let events = serve(&mut table.seats[place]).unwrap();
        table.carry(place, events);
    }
    assert!(!table.host.game().history().is_empty());
}

fn reloaded_seat(seat: &Session) -> Session {
    Session::load(&seat.save().unwrap()).unwrap()
}

#[test]
fn a_seat_that_is_ahead_of_a_restored_host_says_so_and_can_go_on() {
    let mut table = Table::new("{}");
    let (backup, mover) = (table.host.save(), table.mover());
    table.tell(mover, "press roll");
    table.host = Host::load(&backup).unwrap();
    (0..3).for_each(|place| table.tell(place, "disconnected 1012"));
    table.wait(30_000);
    assert_eq!(
        (table.connection(mover), table.view(mover).line.key),
        (Connection::Ahead, "board-ahead".into())
    );
    table.tell(mover, "press go-on");
    assert_eq!(table.view(mover).buttons, ["roll"]);
}

#[test]
fn the_hosts_names_and_bots_are_shown_and_a_rematch_leads_to_its_table() {
    let mut table = Table::new(r#"{"rematch":true}"#);
    let messages = table.host.set_name(Side::White, Some("Ani"), table.now);
    table.post(0, messages);
    let messages = table.host.hand_over(Side::Black, Some("casual"), table.now);
    table.post(0, messages);
    let [white, black] = table.view(2).players;
    assert_eq!(
        (white.name.as_str(), black.name.as_str(), black.kind),
        ("Ani", "Bot: Casual", PlayerKind::Bot)
    );
    table.tell(0, "act forfeit");
    table.tell(0, "press rematch");
    assert!(table.host.wants_rematch() && table.view(0).buttons.is_empty());
    let link = format!("host {}", Message::link("/tables/new").text);
    assert_eq!(ask(&mut table.seats[0], &link), ["open ws://server/tables/new"]);
    assert_eq!(table.view(0).result, None);
}

#[test]
fn the_queue_leads_to_a_table_and_back_if_nobody_comes() {
    let mut seat = session(json!({"online": true}));
    seat.send("ticket a\"b").unwrap();
    assert_eq!(ask(&mut seat, r#"queue https://host/nard/ {"length": 3}"#), ["open wss://host/nard/queue"]);
    assert!(ask(&mut seat, "time 9000000").is_empty());
    assert_eq!(
        ask(&mut seat, "connected"),
        [r#"{"version":1,"ticket":"a\"b"}"#, r#"{"version":1,"queue":{"length": 3}}"#]
    );
    seat.send(r#"host {"version":1,"queued":{"bot_in_ms":20000}}"#).unwrap();
    assert!(ask(&mut seat, "time 9005000")[0].contains("ping"));
    assert!(seat.view().line.text.ends_with("0:15") && seat.view().buttons == ["leave-queue"]);
    assert_eq!(ask(&mut seat, r#"host {"version":1,"link":"/tables/t"}"#), ["open wss://host/nard/tables/t"]);
    assert!(ask(&mut seat, "connected")[1].contains("hello"));
    assert!(!seat.save().unwrap().contains("a\\\"b"));
    assert_eq!(ask(&mut seat, "disconnected 4000"), ["open wss://host/nard/queue"]);
    assert_eq!(ask(&mut seat, "press leave-queue"), ["close"]);
    assert_eq!(seat.wake_ms(), None);
    assert_eq!(refused(&mut seat, r#"queue ws://host {"lenght": 3}"#), Reason::BadArgument);
}

#[test]
fn an_invitation_is_kept_and_a_full_servers_refusal_is_shown() {
    let mut seat = session(json!({"online": true}));
    assert_eq!(ask(&mut seat, r#"invite http://host/index.html {"length":3}"#), ["open ws://host/tables"]);
    assert_eq!(ask(&mut seat, "connected"), [r#"{"version":1,"length":3}"#]);
    send(&mut seat, r#"host {"version":1,"refusal":{"reason":"too-many","message":"full"}}"#);
    seat.send("disconnected 1013").unwrap();
    assert_eq!(seat.view().line.text, seat.words().text("refusal-too-many", &[]).unwrap());
    assert_eq!(ask(&mut seat, "reconnect"), ["open ws://host/tables"]);
    seat.send("connected").unwrap();
    let links = json!({"version": 1, "links": {"white": "/tables/w", "black": "/tables/b", "spectator": "/tables/s"}});
    assert_eq!(ask(&mut seat, &format!("host {links}")), ["open ws://host/tables/w"]);
    assert_eq!(reloaded_seat(&seat).view().online.unwrap().invitation.unwrap(), "ws://host/tables/b");
}

#[test]
fn a_refused_ticket_is_not_tried_again_until_there_is_another() {
    let mut seat = session(json!({"online": true}));
    send(&mut seat, "time 0, join ws://host/tables/t, connected");
    assert_eq!(ask(&mut seat, "disconnected 4002"), ["ticket"]);
    assert_eq!(ask(&mut seat, "time 15000"), ["ticket"]);
    seat.send("ticket fresh").unwrap();
    assert_eq!(ask(&mut seat, "time 15500"), ["open ws://host/tables/t"]);
    send(&mut seat, "connected, disconnected 4000");
    assert_eq!((seat.view().line.key, seat.wake_ms()), ("refusal-no-table".into(), None));
}

#[test]
fn a_link_is_read_as_people_paste_it() {
    for (link, address) in [
        ("wss://host/nard/tables/3f9c", "wss://host/nard/tables/3f9c"),
        ("«https://host/nard/#table=3f9c».", "wss://host/nard/tables/3f9c"),
        ("<HTTP://host:8765/index.html?lang=ru#table=3f9c>", "ws://host:8765/tables/3f9c"),
        ("http://tables/#table=3f9c", "ws://tables/tables/3f9c"),
        ("ws://own-server/room/7", "ws://own-server/room/7"),
    ] {
        assert_eq!(
            ask(&mut session(json!({"online": true})), &format!("join {link}")),
            [format!("open {address}")]
        );
    }
    for link in ["3f9c", "https://host/", "https://host/#table=", "ftp://host/tables/3f9c", "ws://a b"] {
        assert_eq!(
            refused(&mut session(json!({"online": true})), &format!("join {link}")),
            Reason::BadArgument
        );
    }
}
