use std::collections::HashMap;

use nard::{DiceSource, Game, Opening, Side, Turn};
use nard_rl::*;

use crate::support::*;

fn game_at(env: &VecEnv, turn: &Turn) -> Game {
    let mut game = Game::from_position(env.rules(), &turn.position(), DiceSource::Supplied).unwrap();
    game.roll_with(turn.dice()).unwrap();
    game
}

fn legal_actions(game: &Game) -> Vec<i64> {
    let steps = game.legal_steps().map(|step| step_to_action(step.origin(), step.die()).unwrap());
    let mut actions: Vec<_> = steps.collect();
    actions.sort_unstable();
    if actions.is_empty() { vec![PASS] } else { actions }
}

#[test]
fn every_step_agrees_with_a_real_game() {
    let (mut passes, mut draws) = (0, 0);
    for rules in all_rules() {
        let (mut env, mut batch) = started(rules, 32, Options::seeded(3));
        let mut games: Vec<_> = env.turns().flatten().map(|turn| game_at(&env, turn)).collect();
        let mut finished = 0;
        while finished < 150 {
            for (game, mask) in games.iter().zip(batch.mask.chunks(NUM_ACTIONS)) {
                let offered: Vec<_> = (0..=PASS).filter(|&action| mask[action as usize]).collect();
                assert_eq!(offered, legal_actions(game), "{:?}", game.turn());
            }
            let actions = random_step(&mut env, &mut batch);
            for (index, (game, turn)) in games.iter_mut().zip(env.turns().flatten()).enumerate() {
                let actor = game.to_act();
                apply_action(game, actions[index]).unwrap();
                passes += usize::from(actions[index] == PASS);
                let outcome = game.outcome();
                assert_eq!((batch.terminated[index], batch.truncated[index]), (outcome.is_some(), false));
                assert_eq!(batch.reward[index], outcome.map_or(0.0, |outcome| outcome.points as f32));
                if let Some(outcome) = outcome {
                    assert!(outcome.winner.is_none() || outcome.winner == actor);
                    assert_eq!(row(&batch.final_observation, index), encode(&game.position()));
                    assert_eq!(turn.board().with_to_move(Side::White), rules.start());
                    (finished, draws) = (finished + 1, draws + usize::from(outcome.winner.is_none()));
                    *game = game_at(&env, turn);
                } else {
                    assert_eq!(row(&batch.final_observation, index), row(&batch.observation, index));
                    if game.turn().is_none() {
                        game.roll_with(turn.dice()).unwrap();
                    }
                }
                assert_eq!(row(&batch.observation, index), encode_turn(game.turn().unwrap()));
                assert_eq!(batch.player[index] as usize, game.to_act().unwrap().index());
            }
        }
    }
    assert!(passes > 0 && draws > 0);
}

#[test]
fn results_depend_on_neither_threads_nor_batch_size() {
    let run = |games, threads| {
        let mut options = Options::seeded(4);
        options.threads = threads;
        let (mut env, mut batch) = started(rules("nard"), games, options);
        let history = (0..400).map(|step| {
            let masks = batch.mask.chunks(NUM_ACTIONS);
            let actions: Vec<_> = masks.map(|mask| mask.iter().position(|&is| is).unwrap() as i64).collect();
            let afterstates = env.afterstates().unwrap();
            match step % 3 {
                0 => env.play(&vec![0; games], &mut batch).unwrap(),
                _ => env.step(&actions, &mut batch).unwrap(),
            }
            (batch.clone(), afterstates)
        });
        history.collect::<Vec<_>>()
    };
    let alone = run(13, 1);
    assert!([2, 6, 20].into_iter().all(|threads| run(13, threads) == alone));
    assert!(run(5, 2).iter().zip(&alone).all(|(few, all)| all.0.observation.starts_with(&few.0.observation)));
}

#[test]
fn a_reset_with_a_seed_starts_the_dice_again_and_one_without_goes_on() {
    let (mut env, first) = started(rules("backgammon"), 16, Options::seeded(5));
    let (actions, mut batch) = (env.sample(), first.clone());
    env.reset(None, &mut batch).unwrap();
    assert_ne!(batch, first);
    env.reset(Some(5), &mut batch).unwrap();
    assert_eq!((&batch, env.sample()), (&first, actions));
    env.reset(Some(6), &mut batch).unwrap();
    assert_eq!(batch, started(rules("backgammon"), 16, Options::seeded(6)).1);
}

#[test]
fn openings_are_fair() {
    for rules in ["long-nardy", "long-nardy-sport"].map(rules) {
        let env = VecEnv::new(rules, 36_000, Options::seeded(7)).unwrap();
        let mut counts = HashMap::<_, f64>::new();
        for turn in env.turns().flatten() {
            *counts.entry((turn.position().to_move(), turn.dice())).or_default() += 1.0;
        }
        // A leader who plays the opening dice has no double, and threw the higher die.
        let kinds = if rules.opening() == Opening::Play { 30 } else { 72 };
        let expected = 36_000.0 / kinds as f64;
        assert_eq!(counts.len(), kinds);
        assert!(counts.values().all(|count| (count - expected).abs() < 4.0 * expected.sqrt()), "{counts:?}");
    }
}

#[test]
fn max_steps_cuts_a_game_off_unless_it_has_just_ended() {
    let mut options = Options::seeded(8);
    options.max_steps = Some(2);
    let (mut env, mut batch) = started(rules("long-nardy"), 2, options);
    let positions = ["24:15/24:15/w", "2:1,1:1/24:15/w"].map(|text| position(text, "long-nardy"));
    env.reset_to(&positions, Some(&[dice("11"), dice("65")]), None, &mut batch).unwrap();
    let mut cut = *env.turns().flatten().next().unwrap();
    for origin in [24, 23] {
        assert_eq!(batch.truncated, [false, false]);
        cut.step(origin, 1).unwrap();
        let actions = [step_to_action(origin, 1).unwrap(), env.sample()[1]];
        env.step(&actions, &mut batch).unwrap();
    }
    assert_eq!((&batch.truncated[..], &batch.terminated[..]), (&[true, false][..], &[false, true][..]));
    assert_eq!(batch.reward, [0.0, 2.0]);
    assert_eq!(row(&batch.final_observation, 0), encode_turn(&cut));
    assert!(env.turns().flatten().all(|turn| turn.board().with_to_move(Side::White) == env.rules().start()));
    random_step(&mut env, &mut batch);
    assert_eq!(batch.truncated, [false, false]);
}

#[test]
fn the_golden_save_opens_and_goes_on_as_the_run_that_wrote_it() {
    let mut options = Options::seeded(9);
    (options.max_steps, options.threads) = (Some(90), 2);
    let (mut env, mut batch) = started(rules("nard scoring=gammon"), 3, options);
    (0..61).for_each(|_| _ = random_step(&mut env, &mut batch));
    let golden = include_str!("../golden/env-1.json");
    assert_eq!(env.save(), golden.trim());
    let (mut loaded, mut other) = (VecEnv::load(golden).unwrap(), batch.clone());
    assert_eq!(loaded.options(), options);
    for _ in 0..300 {
        assert_eq!(random_step(&mut env, &mut batch), random_step(&mut loaded, &mut other));
        assert_eq!(batch, other);
    }
}

#[test]
fn a_branch_keeps_each_turn_and_rolls_other_dice() {
    let (mut env, mut batch) = started(rules("backgammon"), 64, Options::seeded(1));
    (0..5).for_each(|_| _ = random_step(&mut env, &mut batch));
    let (mut branch, mut again) =
        (env.branch(2).unwrap(), VecEnv::load(&env.branch(2).unwrap().save()).unwrap());
    let shown =
        |env: &VecEnv| env.turns().flatten().map(|turn| (turn.board(), turn.dice())).collect::<Vec<_>>();
    assert_eq!(shown(&branch), shown(&env));
    branch.branch(3).unwrap().step(&env.sample(), &mut batch).unwrap();
    for env in [&mut env, &mut branch, &mut again] {
        env.play(&[0; 64], &mut batch).unwrap();
    }
    assert_eq!(shown(&branch), shown(&again));
    let alike = shown(&branch).iter().zip(shown(&env)).filter(|(ours, theirs)| ours.1 == theirs.1).count();
    assert!(alike < 8, "{alike} of 64 games rolled the same");
}
