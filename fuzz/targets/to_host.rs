//! Any texts to a host. What is refused changes nothing, and what is done can be followed and saved.
#![no_main]

use std::sync::LazyLock;

use nard::{Client, DiceSource, Host, Recipient, Secret, Side};

static HOST: LazyLock<Host> =
    LazyLock::new(|| Host::load(include_str!("../../core/tests/golden/host-v1.json")).unwrap());

/// Each line is a sender, a tab and a text, as in the golden exchange. A spectator must be able to follow the host.
fn to_host(mut host: Host, lines: &str) {
    let mut spectator = Client::new(Secret::from_seed(1));
    spectator.connect();
    let hello = spectator.outgoing().remove(0);
    spectator.receive(&host.receive(None, &hello, 0)[0].text, 0).unwrap();
    for (now, line) in (0..).step_by(3000).zip(lines.lines()) {
        let (sender, text) = line.split_once('\t').unwrap_or(("white", line));
        let before = host.save();
        let messages = host.receive(sender.parse::<Side>().ok(), text, now);
        let changes: Vec<_> = messages.iter().filter(|message| message.to == Recipient::Everyone).collect();
        assert_eq!(changes.is_empty(), host.save() == before);
        changes.iter().for_each(|message| _ = spectator.receive(&message.text, now).unwrap());
    }
    assert_eq!(spectator.game().unwrap().save(), host.game().save());
    assert_eq!(Host::load(&host.save()).unwrap().save(), host.save());
}

libfuzzer_sys::fuzz_target!(|lines: &str| {
    to_host(Host::new(HOST.terms().clone(), DiceSource::Seed(1)).unwrap(), lines);
    to_host(HOST.clone(), lines);
});
