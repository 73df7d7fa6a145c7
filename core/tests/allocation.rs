//! Generating into a reused buffer allocates nothing. A program of its own, since it replaces the allocator.

use nard::{Dice, MAX_PLAYS, Preset, Rules, Turn};

#[test]
fn listing_plays_and_steps_allocates_nothing() {
    let mut plays = Vec::with_capacity(MAX_PLAYS);
    for &preset in Preset::ALL {
        let (mut position, mut steps) = (Rules::new(preset).start(), 0);
        let allocations = allocation_counter::measure(|| {
            for (turn, &dice) in Dice::ALL.iter().cycle().step_by(5).take(300).enumerate() {
                position.legal_plays_into(dice, &mut plays);
                if plays.is_empty() {
                    break;
                }
                steps += Turn::new(&position, dice).unwrap().legal_steps().count();
                position = plays[turn % plays.len()].result();
            }
        });
        assert_eq!((allocations.count_total, steps > 30), (0, true), "{preset}");
    }
    let start = Rules::default().start();
    assert!(allocation_counter::measure(|| drop(start.legal_plays(Dice::ALL[0]))).count_total > 0);
}
