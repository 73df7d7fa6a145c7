//! A net file with some bytes changed, and its checksum mended so that the change gets past it.
#![no_main]

use nard::Dice;
use nard_bot::{Bot, Level, Net};

mod damage;

libfuzzer_sys::fuzz_target!(|damage: damage::Damage| {
    let file = damage.to(include_bytes!("../../bot/tests/data/version-1.net"), 32);
    let Ok(net) = Net::from_bytes(&file) else { return };
    assert!(net.as_bytes() == file);
    let start = net.rules().start();
    if start.outcome().is_none() {
        let ranked = Bot::new(Level::Advanced, 0).with_net(net).rank(&start, Dice::ALL[4]).unwrap();
        assert!(ranked.iter().all(|play| (0.0..=1.0).contains(&play.win)));
    }
});
