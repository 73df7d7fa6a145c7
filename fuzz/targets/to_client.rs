//! Any texts to a client, one a line. One that cannot be read changes nothing, and the client can always be saved.
#![no_main]

use std::sync::LazyLock;

use nard::{Client, Secret, Side};

static CLIENT: LazyLock<Client> =
    LazyLock::new(|| Client::load(include_str!("../../core/tests/golden/client-v1.json")).unwrap());

fn to_client(mut client: Client, lines: &str) {
    for line in lines.lines() {
        let before = client.save();
        if client.receive(line, 0).is_err() && client.fault().is_none() {
            assert_eq!(client.save(), before);
        }
        client.time_left(Side::White, u64::MAX);
        _ = client.clone().end_turn();
    }
    assert_eq!(Client::load(&client.save()).unwrap().fault().is_some(), client.fault().is_some());
}

libfuzzer_sys::fuzz_target!(|lines: &str| {
    to_client(Client::new(Secret::from_seed(1001)), lines);
    to_client(CLIENT.clone(), lines);
});
