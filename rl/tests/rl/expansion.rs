use nard::{Dice, Position, Reason, Side};
use nard_rl::*;

use crate::support::*;

#[test]
fn every_observation_of_every_game_decodes_to_its_position() {
    for rules in all_rules() {
        let (mut env, mut batch) = started(rules, 4, Options::seeded(3));
        for _ in 0..1200 {
            for (game, turn) in env.turns().flatten().enumerate() {
                let position = turn.position();
                assert_eq!(decode(&encode(&position), &rules, position.to_move()), Ok(position));
                // A block that may only be passed through is no position.
                if let Ok(board) = turn.board().with_rules(&rules) {
                    assert_eq!(decode(&row(&batch.observation, game), &rules, board.to_move()), Ok(board));
                }
            }
            random_step(&mut env, &mut batch);
        }
    }
}

#[test]
fn what_is_no_observation_is_refused_with_its_entry() {
    let backgammon = rules("backgammon");
    for (index, value, cause) in [
        (5, 2, "entry 5 is 2, and can be 1 at most"),
        (241, 1, "entry 241 is 1, but the other entries make it 0"),
        (1, 1, "16 men"),
        (101, 1, "only a single man"),
    ] {
        let mut observation = encode(&backgammon.start());
        observation[index] = value;
        let error = decode(&observation, &backgammon, Side::White).unwrap_err();
        assert!(error.reason() == Reason::BadPosition && error.message().contains(cause), "{error}");
    }
    assert!(decode(&encode(&backgammon.start()), &rules("hypergammon"), Side::White).is_err());
}

#[test]
fn an_expansion_is_the_afterstates_of_each_roll() {
    for rules in all_rules() {
        let (mut env, mut batch) = started(rules, 3, Options::seeded(4));
        for _ in 0..6 {
            (0..50).for_each(|_| drop(random_step(&mut env, &mut batch)));
            let positions: Vec<_> = env.turns().flatten().map(|turn| turn.position()).collect();
            let repeated: Vec<_> = positions.iter().flat_map(|&position| [position; 21]).collect();
            let expansion = expand(&positions).unwrap();
            assert_eq!(expansion.afterstates, afterstates(&repeated, &Dice::ALL.repeat(3)).unwrap());
            assert!((expansion.weights.iter().sum::<f64>() - 3.0).abs() < 1e-9);
        }
    }
}

/// The points that the mover can expect, by expanding the rows again until every game has ended.
fn exact_values(positions: &[Position]) -> Vec<f64> {
    let Expansion { afterstates: all, weights, .. } = expand(positions).unwrap();
    let rules = rules("backgammon");
    let rows = all.features.as_chunks().0.iter();
    let results: Vec<_> = rows.map(|row| decode(row, &rules, Side::White).unwrap()).collect();
    let replies = if results.is_empty() { vec![] } else { exact_values(&results) };
    let scores: Vec<_> = all.reward.iter().zip(replies).map(|(&won, reply)| f64::from(won) - reply).collect();
    expectation(&scores, &all.offsets, &weights).unwrap()
}

#[test]
fn expanding_again_gives_the_exact_value_of_a_bear_off() {
    // A man on the 6-point is off with 27 throws in 36, and men on the 5 and the 2 with 19.
    let positions =
        ["6:1/1:1/w", "5:1,2:1/1:1/w", "6:1/6:1/b", "-/6:1/b"].map(|it| position(it, "backgammon"));
    let wins = [27.0 / 36.0, 19.0 / 36.0, 1.0 - 0.25 * 0.75, 0.5];
    for (value, wins) in exact_values(&positions).into_iter().zip(wins) {
        assert!((value - (2.0 * wins - 1.0)).abs() < 1e-9, "{value} for {wins}");
    }
}

#[test]
fn wrong_scores_are_refused() {
    let Expansion { afterstates: all, weights, .. } = expand(&[position("1:1/1:1/w", "backgammon")]).unwrap();
    let message =
        |scores: &[f64], weights| expectation(scores, &all.offsets, weights).unwrap_err().to_string();
    assert_eq!(message(&[0.0; 20], &weights), "21 scores are needed, one for each row, not 20");
    assert_eq!(message(&[f64::NAN; 21], &weights), "position 0: a score is NaN");
    assert!(message(&[0.0; 21], &weights[1..]).contains("21 weights"));
}
