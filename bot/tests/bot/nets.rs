//! Net files.

use crate::{dice, position, presets};
use nard::{Reason, Rules};
use nard_bot::{Bot, Level, Net};

const GOLDEN: &[u8] = include_bytes!("../data/version-1.net");

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

#[test]
fn a_version_1_file_opens_and_means_the_same() {
    let net = Net::from_bytes(GOLDEN).unwrap();
    assert_eq!((net.rules(), net.games(), net.as_bytes()), (rules("backgammon"), 6000, GOLDEN));
    let ranked =
        Bot::new(Level::Master, 0).with_net(net).rank(&rules("backgammon").start(), dice("31")).unwrap();
    assert_eq!((ranked[0].play.to_string().as_str(), ranked[0].equity), ("8/5 6/5", 0.106722));
}

#[test]
fn a_version_2_file_opens_and_means_the_same() {
    let golden =
        miniz_oxide::inflate::decompress_to_vec_zlib(include_bytes!("../data/version-2.net.zlib")).unwrap();
    let net = Net::from_bytes(&golden).unwrap();
    assert_eq!((net.rules(), net.games(), net.as_bytes()), (rules("backgammon"), 6256, &golden[..]));
    let chances = Bot::new(Level::Advanced, 0).with_net(net).evaluate(&rules("backgammon").start()).unwrap();
    assert_eq!(chances.win(), 0.51578194);
}

#[test]
fn the_built_in_nets_are_whole_and_small() {
    for rules in presets().map(rules) {
        for net in [Net::built_in(rules), Net::strongest(rules).unwrap()] {
            let read = Net::from_bytes(net.as_bytes()).unwrap();
            read.check(rules).unwrap();
            assert!(read.as_bytes() == net.as_bytes() && net.as_bytes().len() < 1_000_000, "{rules}");
        }
    }
}

#[test]
fn the_files_that_a_bot_names_give_the_net_that_it_uses() {
    for rules in presets().map(rules) {
        for (level, net) in
            [(Level::Casual, Net::built_in(rules)), (Level::Advanced, Net::strongest(rules).unwrap())]
        {
            let last = Bot::new(level, 0).net_files(rules).pop().unwrap();
            let read = Net::load(format!("{}/nets/{last}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            assert!(read.as_bytes() == net.as_bytes(), "{last}");
        }
    }
}

#[test]
fn a_deep_net_needs_its_own_small_net_and_no_other() {
    let [deep, other] = ["backgammon", "long-nardy"].map(|name| Net::strongest(rules(name)).unwrap());
    let part = deep.as_bytes().strip_suffix(Net::built_in(deep.rules()).as_bytes()).unwrap();
    let mut trainer = nard_bot::Trainer::new(deep.rules(), 1, 1, 1).unwrap();
    trainer.start_deep_from(&Net::from_bytes(GOLDEN).unwrap()).unwrap();
    let own = trainer.net();
    assert!(Net::from_bytes(own.as_bytes()).unwrap().is_deep());
    for (bytes, cause) in [
        (own.as_bytes().strip_suffix(GOLDEN).unwrap().to_vec(), "lacks its small net"),
        (part[..part.len() - 1].to_vec(), "cut short"),
        ([part, &GOLDEN[..5000]].concat(), "cut short"),
        ([part, GOLDEN].concat(), "another's small net"),
        ([part, other.as_bytes()].concat(), "another's small net"),
        ([deep.as_bytes(), b"\n"].concat(), "too long"),
    ] {
        let error = Net::from_bytes(&bytes).unwrap_err();
        assert!(error.reason() == Reason::BadNet && error.message().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn the_nearest_net_is_used() {
    for (asked, nearest) in [
        ("long-nardy-sport head=free", "long-nardy"),
        ("nardshir doubles=4", "backgammon"),
        ("backgammon doubles=2", "nardshir"),
        ("todas-tablas scoring=gammon", "todas-tablas"),
        ("takhteh", "backgammon"),
        ("mahbusa", "plakoto"),
        ("nard closed=two-or-more", "plakoto"),
        ("long-nardy block=fevga", "fevga"),
        ("backgammon start=24:2", "hypergammon"),
        ("hypergammon start=24:4", "backgammon"),
    ] {
        let net = Net::built_in(rules(asked));
        assert_eq!(net.rules(), rules(nearest));
        net.check(rules(asked)).unwrap();
    }
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let changed = |index: usize| {
        let mut bytes = GOLDEN.to_vec();
        bytes[index] ^= 2;
        bytes
    };
    for (bytes, cause) in [
        (vec![], "not a net file"),
        (changed(0), "not a net file"),
        ([&GOLDEN[..8], &[4], &GOLDEN[9..]].concat(), "version 4"),
        (changed(8), "no net has its shape"),
        (changed(24), "damaged"),
        (changed(100_000), "damaged"),
        (changed(GOLDEN.len() - 1), "damaged"),
        (GOLDEN[..9].to_vec(), "cut short"),
        (GOLDEN[..5000].to_vec(), "cut short"),
        ([GOLDEN, b"\n"].concat(), "too long"),
    ] {
        let error = Net::from_bytes(&bytes).unwrap_err();
        assert!(error.reason() == Reason::BadNet && error.message().contains(cause), "{error}");
    }
    assert!(Net::load("no-such.net").unwrap_err().message().contains("no-such.net"));
}

#[test]
fn a_net_for_another_game_is_refused() {
    let bot = Bot::new(Level::Random, 0).with_net(Net::from_bytes(GOLDEN).unwrap());
    let error = bot.choose(&position("nard", "24:15/24:15/w"), dice("65")).unwrap_err();
    assert_eq!(error.message(), "this net is for backgammon, and cannot play nard");
}
