use std::collections::HashMap;

use nard::{Dice, Position, Rules};

use super::home::Home;
use super::*;

/// The equity of the side to move, by trying every play to the end of the game.
fn by_search(position: &Position, known: &mut HashMap<Position, f32>) -> f32 {
    if let Some(over) = Chances::if_over(position) {
        return over.equity(position.scoring());
    }
    if let Some(&equity) = known.get(position) {
        return equity;
    }
    let mut best = |dice| {
        position
            .legal_plays(dice)
            .iter()
            .map(|play| -by_search(&play.result(), known))
            .fold(f32::MIN, f32::max)
    };
    let equity = Dice::ALL.into_iter().map(|dice| likelihood(dice) * best(dice)).sum();
    known.insert(*position, equity);
    equity
}

fn miss(rules: &str, text: &str) -> f32 {
    let position = Position::parse(text, &rules.parse::<Rules>().unwrap()).unwrap();
    (chances(&position).unwrap().equity(position.scoring()) - by_search(&position, &mut HashMap::new())).abs()
}

#[test]
fn homes_are_numbered_in_order_and_steps_lead_down() {
    let homes = Home::all(15);
    assert_eq!((homes.len(), Home::all(6).len()), (54_264, 924));
    for (number, home) in homes.iter().enumerate() {
        assert_eq!(home.number(), number);
        assert!((1..=6).flat_map(|die| home.steps(die)).all(|(_, next)| next.number() < number));
    }
}

#[test]
fn six_men_a_side_are_exact_in_every_kind_of_game() {
    for rules in ["backgammon", "takhteh", "nard", "nardshir", "long-nardy", "hypergammon"] {
        for text in ["6:1,5:1,2:1/6:1,4:1,1:1/w", "6:1,1:1/3:1,2:1,1:1/b"] {
            assert!(miss(rules, text) < 1e-4, "{rules} {text}");
        }
    }
    assert!(miss("backgammon", "6:1,4:1,3:2,1:2/5:2,2:2,1:2/w") < 1e-4);
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn more_men_are_all_but_exact() {
    for rules in ["backgammon", "takhteh", "nardshir", "fevga"] {
        for text in
            ["4:1,3:2,2:2,1:3/6:1,3:1,2:2,1:3/w", "2:4,1:5/6:2,5:2/b", "6:15/2:2,1:2/w", "6:9,5:6/3:1,1:2/b"]
        {
            assert!(miss(rules, text) < 1e-3, "{rules} {text}: {}", miss(rules, text));
        }
    }
    // A point of Nard is a sixteenth of an ordinary win.
    assert!(miss("nard", "4:1,3:2,2:2,1:3/6:1,3:1,2:2,1:3/w") < 0.016);
}

#[test]
fn the_most_turns_allow_for_the_worst_dice() {
    let rules: Rules = "backgammon".parse().unwrap();
    let most = |text| most_turns(&rules, Position::parse(text, &rules).unwrap().mover());
    assert_eq!(
        ["1:4/1:1/w", "6:1/1:1/w", "6:2/1:1/w", "7:1/1:1/w"].map(most),
        [Some(2), Some(2), Some(4), None]
    );
}
