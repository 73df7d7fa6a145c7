use std::collections::HashMap;

use nard::{Contact, Turn};
use nard_rl::*;

use crate::support::*;

/// The documented layout, one entry at a time.
fn spelled_out(turn: &Turn) -> Vec<u8> {
    let (board, mut row) = (turn.board(), Vec::new());
    let theirs = std::array::from_fn(|index| board.contact().opposite(index as u8 + 1));
    let mine: [u8; 24] = std::array::from_fn(|index| index as u8 + 1);
    for (men, points) in [(board.mover(), mine), (board.waiter(), theirs)] {
        for least in 1..=3 {
            row.extend(points.map(|point| u8::from(men.count(point) >= least)));
        }
        row.extend(points.map(|point| men.count(point).saturating_sub(3)));
        row.extend(points.map(|point| u8::from(men.is_pinned(point))));
    }
    row.extend([board.mover().bar(), board.mover().off(), board.waiter().bar(), board.waiter().off()]);
    row.extend((1..=6).map(|face| turn.dice_left().iter().filter(|&&die| die == face).count() as u8));
    let from_head =
        turn.steps().iter().filter(|step| step.origin() == 24 && board.contact() == Contact::Block);
    row.extend([from_head.count() as u8, turn.steps().len() as u8]);
    row
}

fn nonzero(row: &Observation) -> String {
    let entries = row.iter().enumerate().filter(|(_, value)| **value != 0);
    entries.map(|(index, value)| format!("{index}:{value}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn observations_have_the_documented_layout_and_decide_the_mask() {
    for rules in all_rules() {
        let (mut env, mut batch) = started(rules, 32, Options::seeded(1));
        let mut masks = HashMap::new();
        for step in 0..800 {
            for (index, turn) in env.turns().flatten().enumerate() {
                let observation = row(&batch.observation, index);
                assert_eq!(observation[..], spelled_out(turn), "{turn:?}");
                assert!(observation.iter().zip(OBSERVATION_HIGH).all(|(&value, high)| value <= high));
                assert_eq!(*masks.entry(observation).or_insert(action_mask(turn)), action_mask(turn));
            }
            random_step(&mut env, &mut batch);
            // Openings are where the same board comes again by different rolls.
            if step < 400 && step % 4 == 3 {
                env.reset(None, &mut batch).unwrap();
            }
        }
    }
}

#[test]
fn version_1_keeps_its_values() {
    assert_eq!((ENCODING_VERSION, OBSERVATION_SIZE, NUM_ACTIONS, PASS), (1, 252, 151, 150));
    let steps = [(1, 1), (25, 1), (1, 2), (24, 6), (25, 6)];
    assert_eq!(steps.map(|(origin, die)| step_to_action(origin, die).unwrap()), [0, 24, 25, 148, 149]);

    let mut turn = Turn::new(&position("24:15/24:14,20:1/w", "long-nardy"), dice("33")).unwrap();
    turn.step(24, 3).unwrap();
    assert_eq!(
        nonzero(&encode_turn(&turn)),
        "20:1 23:1 47:1 71:1 95:11 127:1 131:1 155:1 179:1 203:11 246:3 250:1 251:1"
    );
    assert_eq!(
        nonzero(&encode(&position("24:14,7:p/24:14,18:1/b", "nard"))),
        "17:1 23:1 47:1 71:1 95:11 120:1 137:1 144:1 168:1 192:11 233:1"
    );
    assert_eq!(
        nonzero(&encode(&position("bar:2,6:3/bar:1,2:2/w", "backgammon"))),
        "5:1 29:1 53:1 142:1 166:1 240:2 241:10 242:1 243:12"
    );
}

#[test]
fn seeded_runs_keep_their_values() {
    let checksum = |preset| {
        let (mut env, mut batch) = started(rules(preset), 8, Options::seeded(2));
        let mut crc = crc32fast::Hasher::new();
        for _ in 0..1000 {
            random_step(&mut env, &mut batch);
            crc.update(&batch.observation);
            crc.update(&batch.final_observation);
            batch.mask.iter().chain(&batch.terminated).for_each(|&flag| crc.update(&[flag.into()]));
            batch.reward.iter().for_each(|points| crc.update(&points.to_le_bytes()));
            batch.player.iter().for_each(|side| crc.update(&side.to_le_bytes()));
        }
        crc.finalize()
    };
    let presets = ["long-nardy", "long-nardy-sport", "nard", "nardshir", "todas-tablas", "backgammon"];
    assert_eq!(
        presets.map(checksum),
        [2181407378, 2293056027, 1695774815, 852484300, 2550053385, 1296262098]
    );
}

#[test]
fn actions_and_steps_convert_both_ways() {
    for action in 0..PASS {
        let (origin, die) = action_to_step(action).unwrap().unwrap();
        assert_eq!(step_to_action(origin, die), Ok(action));
    }
    assert_eq!(action_to_step(PASS), Ok(None));
    assert!([-1, PASS + 1, i64::MIN].into_iter().all(|action| action_to_step(action).is_err()));
    assert!([(0, 1), (26, 1), (1, 0), (1, 7)].into_iter().all(|(at, die)| step_to_action(at, die).is_err()));
}

#[test]
fn a_turn_that_is_played_out_has_no_action() {
    let mut turn = Turn::new(&rules("long-nardy").start(), dice("65")).unwrap();
    turn.step(24, 6).unwrap();
    turn.step(18, 5).unwrap();
    assert_eq!(action_mask(&turn), [false; NUM_ACTIONS]);
}
