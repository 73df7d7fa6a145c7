//! Any texts to a host. What is refused changes nothing, and what is done can be followed, logged and saved.
#![no_main]

use std::sync::LazyLock;

use nard::{Client, DiceSource, Host, Recipient, Secret, Side, Terms};

static HOST: LazyLock<Host> =
    LazyLock::new(|| Host::load(include_str!("../../core/tests/golden/host-v1.json")).unwrap());

const TERMS: &str =
    r#"{"clock": {"turn_ms": 9000}, "endless": true, "stand_in": true, "away_ms": 0, "rematch": true}"#;

/// Each line is a sender, a tab and a text, as in the golden exchange, or else a call of the host's owner.
fn to_host(mut host: Host, lines: &str) {
    host.resume(0);
    let (mut spectator, mut follower) = (Client::new(Secret::from_seed(1)), host.clone());
    spectator.connect();
    for (now, line) in (0..).step_by(3000).zip(lines.lines()) {
        let (sender, text) = line.split_once('\t').unwrap_or(("white", line));
        let (before, side) = (host.save(), text.parse().unwrap_or(Side::White));
        let messages = match sender {
            "gone" => host.disconnect(side, now),
            "down" => host.resume_after(now / 2, text.parse().ok(), now),
            "hand" => host.hand_over(side, host.bot(side).is_none().then_some(text), now),
            "bot" => {
                let decided = host.wants_bot().zip(text.parse().ok());
                decided.and_then(|(side, action)| host.act_for(side, &action, now).ok()).unwrap_or_default()
            }
            "row" => return drop(follower.follow(text, now).map(|_| follower.tick(u64::MAX))),
            _ => host.receive(sender.parse().ok(), text, now),
        };
        let change = messages.first().filter(|message| message.to == Recipient::Everyone);
        assert_eq!(change.is_none(), host.save() == before);
        if let Some(change) = change {
            let mut reverted = host.clone();
            reverted.revert().unwrap();
            assert_eq!(reverted.save(), before);
            assert_eq!(follower.follow(&host.last_change(), now).unwrap()[0], *change);
            spectator.receive(&change.text, now).unwrap();
        }
        for hello in spectator.outgoing() {
            spectator.receive(&host.receive(None, &hello, 0).pop().unwrap().text, now).unwrap();
        }
        assert_eq!(spectator.game().unwrap().save(), host.game().save());
    }
    assert_eq!(Host::load(&host.save()).unwrap().save(), follower.save());
}

libfuzzer_sys::fuzz_target!(|lines: &str| {
    for terms in [HOST.terms().clone(), Terms::from_json(TERMS).unwrap()] {
        to_host(Host::new(terms, DiceSource::Seed(1)).unwrap(), lines);
    }
    to_host(HOST.clone(), lines);
});
