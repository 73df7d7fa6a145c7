//! The trainer and its checkpoints.

use std::path::PathBuf;

use nard::Reason;
use nard_bot::{Bot, Level, Net, Trainer};
use sha2::{Digest, Sha256};

/// Short games, so that the tests are quick.
const RULES: &str = "nardshir start=9:2,8:2,3:5,2:6";

fn trainer(games: u64, seed: u64, threads: usize) -> Trainer {
    Trainer::new(RULES.parse().unwrap(), games, seed, threads).unwrap()
}

fn finish(mut trainer: Trainer) -> Net {
    while !trainer.is_finished() {
        trainer.advance();
    }
    trainer.net()
}

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn resuming_and_threads_change_nothing() {
    let mut interrupted = trainer(300, 1, 1);
    (0..2).for_each(|_| interrupted.advance());
    interrupted.save_checkpoint(path("resumed")).unwrap();
    let mut resumed = trainer(300, 1, 3);
    resumed.resume(path("resumed")).unwrap();
    assert_eq!(resumed.games(), 256);
    assert!(finish(resumed).as_bytes() == finish(trainer(300, 1, 2)).as_bytes());
}

#[test]
fn a_round_that_is_stopped_changes_nothing() {
    let mut stopped = trainer(256, 1, 1);
    stopped.advance();
    let mut asked = 0;
    stopped
        .advance_while(|| {
            asked += 1;
            false
        })
        .unwrap();
    // A fast machine can finish the round before it asks.
    assert_eq!(stopped.games(), if asked > 0 { 128 } else { 256 });
    assert!(finish(stopped).as_bytes() == finish(trainer(256, 1, 1)).as_bytes());
}

#[test]
fn a_file_has_one_trainer_at_a_time() {
    let (mut first, mut second) = (trainer(1, 1, 1), trainer(1, 1, 1));
    let is_in_use = |saved: Result<(), nard::Error>| {
        saved.is_err_and(|error| error.reason() == Reason::System && error.message().contains("another run"))
    };
    first.save_checkpoint(path("shared")).unwrap();
    assert!(is_in_use(second.save_checkpoint(path("shared"))));
    assert!(is_in_use(second.save_net(path(".").join("shared"))));

    second.resume(path("shared")).unwrap();
    second.save_checkpoint(path("shared")).unwrap();
    assert!(is_in_use(first.save_checkpoint(path("shared"))));

    drop(second);
    first.advance();
    first.save_checkpoint(path("shared")).unwrap();
    // The first is finished, and so has let go.
    trainer(1, 1, 1).save_checkpoint(path("shared")).unwrap();
    assert!(!path(".shared.nard-lock").exists());
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn a_net_learns_house_rules_from_nothing() {
    let rules = "nardshir start=12:2,10:2,8:2";
    let mut trainer = Trainer::new(rules.parse().unwrap(), 3000, 1, 0).unwrap();
    let untrained = trainer.net();
    while !trainer.is_finished() {
        trainer.advance();
    }
    trainer.save_net(path("house.net")).unwrap();
    let net = Net::load(path("house.net")).unwrap();
    assert_eq!((net.rules().to_string().as_str(), net.games()), (rules, 3000));
    // Each side has a man outside, since bear-offs are not left to the net.
    let error = |net: &Net, text, truth: f32| {
        let race = nard::Position::parse(text, &net.rules()).unwrap();
        (Bot::new(Level::Advanced, 0).with_net(net.clone()).evaluate(&race).unwrap().win() - truth).abs()
    };
    let worst = |net| {
        error(net, "8:1,3:3,2:2/12:2,10:2,8:2/w", 1.0).max(error(net, "12:2,10:2,8:2/8:1,3:3,2:2/w", 0.0))
    };
    assert!(worst(&net) < 0.3 && worst(&untrained) > 0.4, "{} {}", worst(&net), worst(&untrained));
}

/// Resumes from a compressed checkpoint, and gives its bytes and those of the checkpoint that is then saved.
fn saved_again(name: &str, compressed: &[u8], games: u64) -> [Vec<u8>; 2] {
    let golden = miniz_oxide::inflate::decompress_to_vec_zlib(compressed).unwrap();
    std::fs::write(path(name), &golden).unwrap();
    let mut trainer = trainer(3, 1, 1);
    trainer.resume(path(name)).unwrap();
    trainer.save_checkpoint(path(name)).unwrap();
    assert_eq!((trainer.games(), finish(trainer).games()), (2, games));
    [golden, std::fs::read(path(name)).unwrap()]
}

#[test]
fn a_version_1_checkpoint_opens_whole() {
    let [golden, saved] = saved_again("golden-1", include_bytes!("../data/version-1.checkpoint.zlib"), 3);
    // Version 2 has the same sections after its number, and then more.
    assert!(saved[16..].starts_with(&golden[16..golden.len() - 32]));
}

#[test]
fn a_version_2_checkpoint_opens_whole() {
    let [golden, saved] = saved_again("golden-2", include_bytes!("../data/version-2.checkpoint.zlib"), 6003);
    // The lineage comes between the same sections and the checksum.
    assert!(saved.starts_with(&golden[..golden.len() - 32]));
}

#[test]
fn a_training_goes_on_from_a_net_and_growing_it_loses_nothing() {
    let start = Net::from_bytes(include_bytes!("../data/version-1.net")).unwrap();
    let win =
        |net: Net| Bot::new(Level::Advanced, 0).with_net(net).evaluate(&start.rules().start()).unwrap().win();
    let mut trainer = Trainer::new(start.rules(), 1, 1, 1).unwrap();
    trainer.start_from(&start).unwrap();
    trainer.widen();
    trainer.split_by_phase();
    assert!(trainer.net().as_bytes().len() > 2 * start.as_bytes().len());
    assert!((win(trainer.net()) - win(start.clone())).abs() < 1e-4);
    assert_eq!(finish(trainer).games(), start.games() + 1);
    let mut other = Trainer::new("long-nardy".parse().unwrap(), 1, 1, 1).unwrap();
    assert_eq!(other.start_from(&start).unwrap_err().reason(), Reason::BadNet);
}

fn deep_trainer(games: u64, threads: usize) -> Trainer {
    let mut trainer = trainer(games, 1, threads);
    trainer.start_deep_from(&Net::from_bytes(include_bytes!("../data/version-1.net")).unwrap()).unwrap();
    trainer
}

fn win_at_start(net: &Net) -> f32 {
    let start = net.rules().start();
    Bot::new(Level::Advanced, 0).with_net(net.clone()).evaluate(&start).unwrap().win()
}

#[test]
fn a_deep_net_begins_as_the_net_that_it_starts_from() {
    for start in
        [Net::built_in("fevga".parse().unwrap()), Net::strongest("backgammon".parse().unwrap()).unwrap()]
    {
        let mut trainer = Trainer::new(start.rules(), 1, 1, 1).unwrap();
        trainer.start_deep_from(&start).unwrap();
        assert!(trainer.net().is_deep());
        assert!((win_at_start(&trainer.net()) - win_at_start(&start)).abs() < 1e-6);
    }
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn resuming_and_threads_change_no_deep_net() {
    let mut interrupted = deep_trainer(200, 1);
    interrupted.advance();
    interrupted.save_checkpoint(path("deep")).unwrap();
    // That it is deep, and its small net, are taken from the checkpoint.
    let mut resumed = trainer(200, 1, 3);
    resumed.resume(path("deep")).unwrap();
    let net = finish(resumed);
    assert!(net.is_deep() && net.as_bytes() == finish(deep_trainer(200, 2)).as_bytes());
    assert!(win_at_start(&net) != win_at_start(&deep_trainer(200, 1).net()));
}

#[test]
fn a_bad_checkpoint_is_refused_with_the_cause() {
    trainer(1, 1, 1).save_checkpoint(path("bad")).unwrap();
    let refusal = |seed| trainer(1, seed, 1).resume(path("bad")).unwrap_err().to_string();
    assert!(refusal(2).contains("another training"));
    let good = std::fs::read(path("bad")).unwrap();
    let later = [&good[..15], &[9], &good[16..]].concat();
    for (bytes, cause) in [
        (&good[..9000], "damaged"),
        (&good[..15], "damaged"),
        (b"x", "not a training"),
        (&later, "version 9"),
    ] {
        std::fs::write(path("bad"), bytes).unwrap();
        assert!(refusal(1).contains(cause), "{}", refusal(1));
    }
}

#[cfg(unix)]
#[test]
fn an_endless_checkpoint_is_refused_for_its_size() {
    assert!(trainer(1, 1, 1).resume("/dev/zero").unwrap_err().message().contains("under 256 MiB"));
}

#[test]
fn a_checkpoint_with_a_mended_checksum_must_still_make_sense() {
    trainer(1, 1, 1).save_checkpoint(path("mended")).unwrap();
    let good = std::fs::read(path("mended")).unwrap();
    let resume_with = |place: usize, patch: &[u8]| {
        let mut body = good[..good.len() - 32].to_vec();
        body[place..][..patch.len()].copy_from_slice(patch);
        std::fs::write(path("mended"), [&body[..], &Sha256::digest(&body)].concat()).unwrap();
        trainer(1, 1, 1).resume(path("mended")).map_err(|error| error.to_string())
    };
    let counts = 16 + 8 + RULES.len() + 8;
    let (unlearned_positions, first_weight) = (counts + 5 * 8, counts + 7 * 8 + 8);
    resume_with(first_weight, &0.5f32.to_le_bytes()).unwrap();
    assert!(resume_with(first_weight, &f32::NAN.to_le_bytes()).unwrap_err().contains("damaged"));
    assert!(resume_with(unlearned_positions, &[1]).unwrap_err().contains("damaged"));
}
