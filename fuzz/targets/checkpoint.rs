//! A trainer's checkpoint, damaged as the nets are. One that opens can be trained on.
#![no_main]

use std::sync::LazyLock;

use nard_bot::Trainer;

mod damage;

static GOLDEN: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let packed = include_bytes!("../../bot/tests/data/version-1.checkpoint.zlib");
    miniz_oxide::inflate::decompress_to_vec_zlib(packed).unwrap()
});

libfuzzer_sys::fuzz_target!(|damage: damage::Damage| {
    let path = std::env::temp_dir().join(format!("nard-fuzz-{}.checkpoint", std::process::id()));
    std::fs::write(&path, damage.to(&GOLDEN, 0)).unwrap();
    let mut trainer = Trainer::new("nardshir start=9:2,8:2,3:5,2:6".parse().unwrap(), 3, 1, 1).unwrap();
    if trainer.resume(&path).is_ok() {
        trainer.advance();
        assert!(trainer.is_finished());
    }
    std::fs::remove_file(path).unwrap();
});
