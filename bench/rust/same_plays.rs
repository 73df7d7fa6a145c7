//! Nackgammon and Hypergammon have the plays of `bkgm`.

mod peer;
mod turns;

use nard::{Preset, Rules};
use peer::{assert_same_results, peer_position};
use turns::turns_of_random_games;

const TURNS: usize = 100_000;

#[test]
fn nackgammon() {
    assert_eq!(peer_position(&Rules::new(Preset::Nackgammon).start()), bkgm::NACKGAMMON);
    assert_same_results::<15>(&turns_of_random_games(Preset::Nackgammon, TURNS));
}

#[test]
fn hypergammon() {
    assert_eq!(peer_position(&Rules::new(Preset::Hypergammon).start()), bkgm::HYPERGAMMON);
    assert_same_results::<3>(&turns_of_random_games(Preset::Hypergammon, TURNS));
}
