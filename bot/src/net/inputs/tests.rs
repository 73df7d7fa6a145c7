use nard::{Dice, Preset};

use super::army::{Army, blocked_rolls, longest_run};
use super::{features, share};
use crate::base::fixtures::positions;

#[test]
fn masks_and_sums_agree_with_counting() {
    for position in [Preset::Backgammon, Preset::Nard].into_iter().flat_map(|preset| positions(preset, 2)) {
        let (army, counts) = (Army::new(position.mover()), position.mover().counts().map(u32::from));
        let mask =
            |least| (1..26).filter(|&point| counts[point] >= least).map(|point| 1 << point).sum::<u32>();
        assert_eq!(
            [army.one, army.two, army.three, army.pips],
            [mask(1), mask(2), mask(3), position.mover().pips()]
        );
        for point in 0..26 {
            let behind = counts[point..].iter().zip(0..);
            assert_eq!(army.men_from(point as u32), counts[point..].iter().sum::<u32>());
            assert_eq!(army.pips_to(point as u32), behind.map(|(men, pips)| men * pips).sum::<u32>());
        }
    }
}

#[test]
fn blocks_are_measured() {
    assert_eq!(longest_run(0b1110_0111_1010), (4, 3));
    assert_eq!(blocked_rolls(0, 24), 0);
    assert_eq!(blocked_rolls(0b11_1111 << 18, 24), 36);
    // Five points in a row: only the eleven rolls with a six get by.
    assert_eq!(blocked_rolls(0b1_1111 << 19, 24), 25);
}

#[test]
fn shots_agree_with_the_legal_plays() {
    const SHOTS: usize = std::mem::offset_of!(super::hit::HitFeatures, shots) / size_of::<i16>();
    let (mut exact, mut total) = (0, 0);
    for position in [Preset::Backgammon, Preset::Nardshir].into_iter().flat_map(|preset| positions(preset, 3))
    {
        let can_hit = |dice: &Dice| {
            position
                .legal_plays(*dice)
                .iter()
                .any(|play| play.result().mover().bar() > position.waiter().bar())
        };
        let shots = Dice::ALL.into_iter().filter(can_hit).map(|dice| 2 - u32::from(dice.is_double())).sum();
        // The feature also counts a hit that the duty to play both dice rules out.
        assert!(features(&position)[SHOTS] >= share(shots, 24), "{position}");
        exact += usize::from(features(&position)[SHOTS] == share(shots, 24));
        total += 1;
    }
    assert!(exact * 100 >= total * 98, "{exact} of {total}");
}
