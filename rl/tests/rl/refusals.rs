use nard::Reason;
use nard_rl::*;

use crate::support::*;

#[test]
fn a_refused_call_names_the_first_game_at_fault_and_changes_nothing() {
    for threads in [1, 3] {
        let mut options = Options::seeded(12);
        options.threads = threads;
        let (mut env, mut batch) = started(rules("long-nardy"), 5, options);
        let start = env.rules().start();
        env.reset_to(&[start; 5], Some(&[dice("65"); 5]), None, &mut batch).unwrap();
        env.step(&[148; 5], &mut batch).unwrap();
        let before = (env.save(), batch.clone());

        let legal = step_to_action(18, 5).unwrap();
        for (action, reason) in [
            (step_to_action(24, 5).unwrap(), Reason::HeadRule),
            (step_to_action(18, 6).unwrap(), Reason::NoSuchDie),
            (step_to_action(3, 5).unwrap(), Reason::NoMan),
            (PASS, Reason::MustUseBothDice),
            (PASS + 1, Reason::BadArgument),
            (legal + 256, Reason::BadArgument),
            (-1, Reason::BadArgument),
            (i64::MIN, Reason::BadArgument),
        ] {
            let error = env.step(&[legal, legal, legal, action, -1], &mut batch).unwrap_err();
            assert_eq!((error.reason(), &error.message()[..8]), (reason, "game 3: "), "{error}");
        }
        for choice in [1, -1] {
            assert!(
                env.play(&[0, 0, 0, choice, 9], &mut batch).unwrap_err().message().starts_with("game 3: ")
            );
        }
        for (other, reason) in [
            (position("-/24:15/b", "long-nardy"), Reason::GameOver),
            (rules("nard").start(), Reason::BadPosition),
        ] {
            let error =
                env.reset_to(&[start, start, start, other, start], None, Some(1), &mut batch).unwrap_err();
            assert_eq!((error.reason(), &error.message()[..8]), (reason, "game 3: "), "{error}");
        }
        assert!(env.step(&[legal; 4], &mut batch).is_err());
        assert!(env.step(&[legal; 5], &mut Batch::new(4).unwrap()).is_err());
        assert!(env.reset(Some(1), &mut Batch::new(6).unwrap()).is_err());
        assert!(env.reset_to(&[start; 5], Some(&[dice("65")]), None, &mut batch).is_err());
        assert_eq!((env.save(), batch), before);
    }
}

#[test]
fn every_action_outside_the_mask_is_refused_by_a_rule() {
    for rules in all_rules() {
        let (mut env, mut batch) = started(rules, 1, Options::seeded(13));
        for _ in 0..300 {
            let mask = batch.mask.clone();
            for action in (0..=PASS).filter(|&action| !mask[action as usize]) {
                assert_eq!(env.step(&[action], &mut batch).unwrap_err().kind(), nard::ErrorKind::Illegal);
            }
            random_step(&mut env, &mut batch);
        }
    }
}

#[test]
fn impossible_sizes_are_refused() {
    let reason = |games, options| VecEnv::new(rules("nard"), games, options).unwrap_err().reason();
    let usual = Options::seeded(0);
    assert_eq!(reason(0, usual), Reason::BadArgument);
    assert_eq!(reason(usize::MAX, usual), Reason::OutOfMemory);
    assert_eq!(Batch::new(usize::MAX / 2).unwrap_err().reason(), Reason::OutOfMemory);
    for (threads, max_steps) in [(0, None), (MAX_THREADS + 1, None), (1, Some(0))] {
        let mut options = usual;
        (options.threads, options.max_steps) = (threads, max_steps);
        assert_eq!(reason(1, options), Reason::BadArgument);
    }
}

#[test]
fn damaged_and_newer_saves_are_refused() {
    let golden = include_str!("../golden/env-1.json");
    let reason = |text: &str| VecEnv::load(text).unwrap_err().reason();
    assert_eq!(reason(&golden[..100]), Reason::BadSave);
    assert_eq!(reason(r#"{"version":3}"#), Reason::NewerVersion);
    assert_eq!(
        reason(&golden.replace(r#""steps":["#, r#""steps":[[25,3],"#).replace(",]", "]")),
        Reason::NoMan
    );
}
