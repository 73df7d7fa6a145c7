//! Times play lists beside those of an earlier commit, on the same positions, in one run. `release.sh` builds it so.

// Built alone, it compares the core with itself, which shows how noisy the machine is.
#[cfg(not(feature = "earlier"))]
extern crate nard as earlier;

mod timing;
mod turns;

use std::hint::black_box;

use timing::{TURNS, for_each_turn, race};
use turns::turns_of_random_games;

/// A task that lists the plays of some turns with one of the two crates.
macro_rules! list_plays {
    ($turns:expr) => {{
        let mut plays = Vec::new();
        for_each_turn($turns, move |(position, dice)| {
            position.legal_plays_into(*dice, &mut plays);
            black_box(&plays).len()
        })
    }};
}

fn main() {
    for &preset in earlier::Preset::ALL {
        let turns = turns_of_random_games(preset.name().parse().unwrap(), TURNS);
        let as_it_was = |(position, dice): &(nard::Position, nard::Dice)| {
            let position = earlier::Position::parse(&position.to_string(), &preset.into()).unwrap();
            (position, dice.to_string().parse::<earlier::Dice>().unwrap())
        };
        let earlier_turns: Vec<_> = turns.iter().map(as_it_was).collect();
        let times = race(&mut [list_plays!(&turns), list_plays!(&earlier_turns)]);
        assert_eq!(times[0].1, times[1].1, "the number of plays has changed");
        println!("{preset}: {:.3} of the earlier commit's time", times[0].0 / times[1].0);
    }
}
