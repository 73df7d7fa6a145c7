//! Asking `bkgm` for its plays. `MEN` is the number of men a side.

use std::collections::HashSet;

use bkgm::ClassicRules;
use nard::{Dice, Position};

pub fn peer_position<const MEN: u8>(position: &Position) -> bkgm::Position<MEN> {
    let (own, enemy) = (position.mover().counts(), position.waiter().counts());
    let mut points: [i8; 26] = std::array::from_fn(|point| own[point] as i8 - enemy[25 - point] as i8);
    (points[0], points[25]) = (-(enemy[25] as i8), own[25] as i8);
    points.try_into().unwrap()
}

pub fn peer_dice(dice: Dice) -> bkgm::Dice {
    bkgm::Dice::new(dice.first().into(), dice.second().into())
}

pub fn peer_plays<const MEN: u8>(
    position: bkgm::Position<MEN>,
    dice: &bkgm::Dice,
) -> Vec<bkgm::Position<MEN>> {
    bkgm::legal_positions_with::<ClassicRules, MEN>(position, dice)
}

pub fn assert_same_results<const MEN: u8>(turns: &[(Position, Dice)]) {
    let boards = |position: &bkgm::Position<MEN>| <[i8; 26]>::from(*position);
    for (position, dice) in turns {
        let ours: HashSet<_> =
            position.legal_plays(*dice).iter().map(|play| boards(&peer_position(&play.result()))).collect();
        let theirs: HashSet<_> =
            peer_plays(peer_position(position), &peer_dice(*dice)).iter().map(boards).collect();
        assert!(ours == theirs, "bkgm differs on {position} with {dice}");
    }
}
