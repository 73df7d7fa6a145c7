//! The arena, rollouts, and the order of the levels.

use crate::{dice, position, presets};
use nard::{Dice, Position};
use nard_bot::{Arena, Bot, Level, Tally};

fn arena(rules: &str) -> Arena {
    Arena::new(rules.parse().unwrap(), 4)
}

#[test]
fn ranges_add_up_to_the_whole() {
    let (first, second) = (Bot::new(Level::Beginner, 1), Bot::new(Level::Random, 2));
    for arena in [arena("nard"), arena("backgammon").with_luck_removed(true)] {
        let play = |pairs| arena.play(&first, &second, pairs).unwrap();
        assert_eq!([3..4, 0..1, 1..3].into_iter().map(play).sum::<Tally>(), play(0..4));
    }
}

#[test]
fn mirrored_dice_give_a_bot_nothing_against_itself() {
    let bot = Bot::new(Level::Advanced, 1);
    let tally = arena("backgammon").play(&bot, &bot, 0..5).unwrap();
    assert_eq!((tally.wins, tally.losses, tally.points_per_game(), tally.interval()), (5, 5, 0.0, 0.0));
}

#[test]
fn the_interval_is_that_of_the_pairs() {
    let (first, second) = (Bot::new(Level::Random, 1), Bot::new(Level::Random, 2));
    let tallies: Vec<_> =
        (0..30).map(|pair| arena("backgammon").play(&first, &second, pair..pair + 1).unwrap()).collect();
    let total: Tally = tallies.iter().copied().sum();
    let variance =
        tallies.iter().map(|t| (t.points_per_game() - total.points_per_game()).powi(2)).sum::<f64>() / 29.0;
    assert!(variance > 0.0 && (total.interval() - 1.96 * (variance / 30.0).sqrt()).abs() < 1e-9);
    assert_eq!(tallies[0].interval(), f64::INFINITY);
}

#[test]
fn the_lower_levels_are_in_order() {
    for rules in presets() {
        // Nearer levels take too many games to tell apart here.
        for (stronger, weaker) in [(1, 0), (2, 1), (3, 1)].map(|(a, b)| (Level::ALL[a], Level::ALL[b])) {
            let bots = [stronger, weaker].map(|level| Bot::new(level, 1));
            let tally = arena(rules).with_luck_removed(true).play(&bots[0], &bots[1], 0..10).unwrap();
            assert!(tally.points_per_game() > 0.0, "{rules}: {stronger} against {weaker}");
        }
    }
}

#[test]
fn an_illegal_play_is_refused() {
    let cheat = |position: &Position, _: Dice| Ok(position.legal_plays(dice("66"))[0]);
    let error = arena("backgammon").play(&cheat, &Bot::new(Level::Random, 0), 0..1).unwrap_err();
    assert!(error.message().contains("not legal"), "{error}");
}

#[test]
fn a_rollout_finds_the_exact_odds() {
    // Three men on the 1-point each: White loses only if Black alone throws a double.
    let rollout = Bot::new(Level::Advanced, 3).rollout(&position("backgammon", "1:3/1:3/w"), 200).unwrap();
    let exact = 1.0 - 2.0 * (5.0 / 6.0) / 6.0;
    assert!((rollout.equity - exact).abs() <= 2.0 * rollout.interval + 1e-5, "{rollout:?}");
    assert!(rollout.trials == 200 && rollout.interval < 0.02, "{rollout:?}");
}
