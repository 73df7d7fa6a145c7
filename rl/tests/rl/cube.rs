use std::{collections::HashSet, sync::Arc};

use nard::{Action, Dice, DiceSource, Game, Match, Opening, Phase, Position, Reason, Side, Situation};
use nard_bot::{Bot, Contest, Level, Player};
use nard_rl::*;

use crate::support::*;

fn contests() -> impl Iterator<Item = Contest> {
    [
        ("hypergammon", Some(true), None),
        ("hypergammon jacoby=on beavers=on max-cube=16", Some(true), None),
        ("hypergammon jacoby=on beavers=on", None, Some(7)),
        ("hypergammon", Some(false), Some(3)),
        ("backgammon", None, Some(1)),
        ("tavli", None, Some(3)),
        ("long-nardy-sport + hypergammon lead=winner max-cube=2 + mahbusa", None, Some(5)),
        ("nard cube=on", None, Some(60)),
    ]
    .into_iter()
    .map(|(rules, cube, length)| Contest::new(rules.parse().unwrap(), cube, length).unwrap())
}

fn begun(contest: &Contest, opponent: Option<Opponent>, games: usize, options: Options) -> (VecEnv, Batch) {
    let mut env = VecEnv::of(contest.clone(), opponent, games, options).unwrap();
    let mut batch = env.batch().unwrap();
    env.reset(None, &mut batch).unwrap();
    (env, batch)
}

fn wide(rows: &[u8], index: usize) -> CubeObservation {
    rows.as_chunks().0[index]
}

/// Random actions, but with few enough doubles and drops that games also reach their ends.
fn calm_actions(env: &mut VecEnv, step: usize) -> Vec<i64> {
    let calm = |(index, action): (usize, i64)| match action {
        DOUBLE if !(step + index).is_multiple_of(11) => NO_DOUBLE,
        DROP if !(step + index).is_multiple_of(2) => TAKE,
        action => action,
    };
    env.sample().into_iter().enumerate().map(calm).collect()
}

fn real_match(contest: &Contest) -> Match {
    Match::from_rotation(contest.rotation().clone(), contest.start().length, DiceSource::Supplied).unwrap()
}

/// Gives a real game the throws that the environment made.
fn catch_up(game: &mut Game, situation: &Situation) {
    let Some(dice) = situation.dice.filter(|_| game.dice().is_none()) else { return };
    if game.phase() == Phase::Opening {
        let (high, low) =
            if game.rules().opening() == Opening::Play { (dice.high(), dice.low()) } else { (2, 1) };
        let leads = situation.position.to_move() == Side::White;
        game.throw_opening_with(if leads { Dice::new(high, low) } else { Dice::new(low, high) }.unwrap())
            .unwrap();
    }
    if game.dice().is_none() {
        game.roll_with(dice).unwrap();
    }
}

#[test]
fn every_step_agrees_with_a_real_match() {
    let (mut actions_seen, mut crawford_games) = (HashSet::new(), 0);
    for contest in contests() {
        let (mut env, mut batch) = begun(&contest, None, 16, Options::seeded(3));
        let (mut matches, mut finished) = (vec![real_match(&contest); 16], 0);
        for step in 0.. {
            for (index, (series, situation)) in matches.iter_mut().zip(env.situations()).enumerate() {
                let game = series.game_mut().unwrap();
                catch_up(game, &situation);
                assert_eq!(situation, game.situation());
                let (mask, scene) = (
                    &batch.mask[index * CUBE_NUM_ACTIONS..][..CUBE_NUM_ACTIONS],
                    Scene::of_game(game).unwrap(),
                );
                let (may_double, doubled) = (game.can_double(), game.phase() == Phase::DoubleOffered);
                assert_eq!(
                    mask[NUM_ACTIONS..],
                    [may_double, may_double, doubled, doubled, game.can_beaver()]
                );
                assert_eq!(mask, scene.mask());
                assert_eq!(batch.player[index] as usize, game.to_act().unwrap().index());
                assert_eq!(wide(&batch.observation, index), scene.encode(game.to_act().unwrap()));
            }
            let actions = calm_actions(&mut env, step);
            env.step(&actions, &mut batch).unwrap();
            for (index, series) in matches.iter_mut().enumerate() {
                let game = series.game_mut().unwrap();
                let actor = game.to_act().unwrap();
                actions_seen.insert(actions[index]);
                if actions[index] != NO_DOUBLE {
                    apply_action(game, actions[index]).unwrap();
                }
                // A side that may double is always asked, so the environment has no dice unless it said no.
                let has_dice = env.situations().nth(index).unwrap().dice.is_some();
                assert!(!(game.can_double() && has_dice && actions[index] != NO_DOUBLE));
                let last = Scene::of_game(game).unwrap().encode(actor.opponent());
                let outcome = game.outcome().map(|_| series.finish_game().unwrap());
                crawford_games += usize::from(outcome.is_some() && series.score().crawford);
                let result = match contest.length() {
                    Some(_) => series.winner().map(|winner| (Some(winner), 1)),
                    None => outcome.map(|outcome| (outcome.winner, outcome.points)),
                };
                let reward = result.map_or(0.0, |(winner, points)| {
                    points as f32 * if winner == Some(actor) { 1.0 } else { -1.0 }
                });
                assert_eq!((batch.terminated[index], batch.reward[index]), (result.is_some(), reward));
                if result.is_some() {
                    assert_eq!(wide(&batch.final_observation, index), last);
                    (*series, finished) = (real_match(&contest), finished + 1);
                }
            }
            if finished >= 60 {
                break;
            }
        }
    }
    assert!((PASS..=BEAVER).all(|action| actions_seen.contains(&action)) && crawford_games > 20);
}

#[test]
fn the_last_entries_are_the_documented_ones() {
    let xgid = "XGID=-b----E-C---eE---c-e----B-:2:1:1:D:3:1:0:9:10";
    let scene = Scene::of_situation(&Situation::parse(xgid, None).unwrap()).unwrap();
    assert_eq!(scene.to_act(), Side::Black);
    assert_eq!(scene.encode(Side::Black)[252..], [2, 0, 1, 0, 1, 1, 0, 8, 6, 0, 5, 0]);
    assert_eq!(scene.encode(Side::White)[252..], [2, 1, 0, 0, 1, 0, 0, 6, 8, 0, 5, 0]);
    assert!(nard::Preset::ALL.iter().all(|preset| preset.code() <= CUBE_OBSERVATION_HIGH[262].into()));
}

#[test]
fn afterstates_foretell_what_each_choice_does_and_expand_to_the_next_ones() {
    for contest in contests() {
        let (mut env, mut batch) = begun(&contest, None, 4, Options::seeded(5));
        for step in 0..400 {
            let after = env.afterstates().unwrap();
            let situations: Vec<_> = env.situations().collect();
            assert_eq!(afterstates_with_cube(&situations, Some(contest.rotation())).unwrap(), after);
            let actors = batch.player.clone();
            let count = |game: usize| after.offsets[game + 1] - after.offsets[game];
            let choices: Vec<_> =
                (0..4).map(|game| if step % 7 == game { count(game) - 1 } else { 0 }).collect();
            env.play(&choices, &mut batch).unwrap();
            let next = env.afterstates().unwrap();
            for game in 0..4 {
                let at = (after.offsets[game] + choices[game]) as usize;
                let row = wide(&after.features, at);
                assert_eq!(
                    (after.reward[at], after.terminated[at]),
                    (batch.reward[game], batch.terminated[game])
                );
                let expansion = expand_with_cube(&[row], contest.rotation()).unwrap();
                let total: f64 = expansion.weights.iter().map(|weight| weight.abs()).sum();
                if batch.terminated[game] {
                    assert_eq!((row, total), (wide(&batch.final_observation, game), 0.0));
                    continue;
                }
                assert!((total - 1.0).abs() < 1e-9);
                // What came to pass is one branch of the expansion, in the half of the side that now acts.
                let unordered = |dice: Dice| (dice.high(), dice.low());
                let dice = env.situations().nth(game).unwrap().dice.map(unordered);
                let roll = Dice::ALL.iter().position(|&roll| Some(unordered(roll)) == dice).unwrap_or(0);
                let is_viewer = batch.player[game] != actors[game];
                let branch = roll + if is_viewer { 0 } else { 21 };
                assert!(expansion.weights[branch] * if is_viewer { 1.0 } else { -1.0 } > 0.0);
                let rows = |all: &Afterstates, at: usize| {
                    let (first, end) = (all.offsets[at] as usize, all.offsets[at + 1] as usize);
                    (first..end)
                        .map(|row| (wide(&all.features, row), all.reward[row] as i32))
                        .collect::<HashSet<_>>()
                };
                assert_eq!(rows(&expansion.afterstates, branch), rows(&next, game));
            }
        }
    }
}

#[test]
fn a_search_to_the_end_finds_the_exact_worth_of_the_cube() {
    fn search(rows: &[CubeObservation], rules: &nard::Rotation) -> Vec<f64> {
        let Expansion { afterstates: after, weights, .. } = expand_with_cube(rows, rules).unwrap();
        let replies =
            if after.reward.is_empty() { vec![] } else { search(after.features.as_chunks().0, rules) };
        let scores: Vec<_> =
            replies.iter().zip(&after.reward).map(|(reply, &won)| f64::from(won) - reply).collect();
        expectation_with_cube(&scores, &after.offsets, &weights).unwrap()
    }
    // White wins with 26 throws of 36, so he doubles and Black takes. With 34 of them, Black drops.
    for (text, worth) in [("2:2/1:1/w", 2.0 * 16.0 / 36.0), ("4:1/1:1/w", 1.0)] {
        let situation = Situation::new(position(text, "backgammon"));
        let rows =
            [Side::White, Side::Black].map(|viewer| Scene::of_situation(&situation).unwrap().encode(viewer));
        let values = search(&rows, &situation.rules.into());
        assert!((values[0] - worth).abs() < 1e-9 && (values[1] + worth).abs() < 1e-9, "{text}: {values:?}");
    }
}

#[test]
fn the_jacoby_rule_holds_a_win_without_the_cube_to_one_point() {
    for (text, points) in [("backgammon", 3.0), ("backgammon jacoby=on", 1.0)] {
        let (mut env, mut batch) = started(rules(text), 1, Options::seeded(1));
        env.reset_to(&[position("1:1/23:15/w", text)], None, None, &mut batch).unwrap();
        assert_eq!(env.afterstates().unwrap().reward, [points]);
        random_step(&mut env, &mut batch);
        assert_eq!(batch.reward, [points]);
    }
    let mut data = SelfPlay::default();
    (0..20).for_each(|game| {
        data.add_game(&rules("hypergammon jacoby=on"), 1, game, &Bot::new(Level::Novice, 0)).unwrap()
    });
    assert!(data.points.iter().all(|points| points.abs() == 1.0));
    assert!(data.value.iter().all(|value| value.abs() < 1.0001));
}

#[test]
fn a_save_or_a_branch_keeps_the_cube_the_score_and_the_opponent() {
    for (contest, level) in contests().zip([None, Some(Level::Novice)].into_iter().cycle()) {
        let (mut env, mut batch) = begun(&contest, level.map(Opponent::Level), 3, Options::seeded(6));
        let mut other = batch.clone();
        for step in 0..250 {
            let mut loaded = VecEnv::load(&env.save()).unwrap();
            assert!(env.branch(1).unwrap().situations().eq(env.situations()));
            let actions = calm_actions(&mut env, step);
            assert_eq!(actions, calm_actions(&mut loaded, step));
            env.step(&actions, &mut batch).unwrap();
            loaded.step(&actions, &mut other).unwrap();
            assert_eq!((&batch, env.save()), (&other, loaded.save()));
        }
    }
}

#[test]
fn every_action_outside_the_mask_is_refused_with_nothing_changed() {
    for contest in contests().take(3) {
        let (mut env, mut batch) = begun(&contest, None, 1, Options::seeded(13));
        for _ in 0..150 {
            let before = (env.save(), batch.clone());
            for action in
                (-1..=BEAVER + 1).filter(|&action| before.1.mask.get(action as usize) != Some(&true))
            {
                let error = env.step(&[action], &mut batch).unwrap_err();
                assert_eq!(error.reason() == Reason::BadArgument, !(0..=BEAVER).contains(&action), "{error}");
            }
            assert!(env.step(&[0], &mut Batch::new(1).unwrap()).is_err());
            assert_eq!((env.save(), batch.clone()), before);
            random_step(&mut env, &mut batch);
        }
    }
}

#[test]
fn an_opponent_plays_black_alike_on_any_number_of_threads() {
    for contest in contests().take(4).chain([Contest::cubeless(rules("hypergammon"))]) {
        let run = |threads| {
            let mut options = Options::seeded(4);
            options.threads = threads;
            let (mut env, mut batch) = begun(&contest, Some(Opponent::Level(Level::Advanced)), 8, options);
            let step = |step| {
                let actions = calm_actions(&mut env, step);
                env.step(&actions, &mut batch).unwrap();
                assert_eq!(batch.player, [0; 8]);
                batch.clone()
            };
            (0..500).map(step).collect::<Vec<_>>()
        };
        let batches = run(1);
        let rewards: Vec<_> =
            batches.iter().flat_map(|batch| &batch.reward).filter(|&&won| won != 0.0).collect();
        let losses = rewards.iter().filter(|&&&won| won < 0.0).count();
        assert!(
            rewards.len() > 20 && 3 * losses > 2 * rewards.len(),
            "{contest:?}: {losses} of {}",
            rewards.len()
        );
        assert_eq!(batches, run(3));
    }
}

#[test]
fn an_opponent_that_fails_changes_nothing() {
    /// It beavers, which is not allowed.
    struct Bold;

    impl Player for Bold {
        fn choose(&self, position: &Position, dice: Dice) -> nard::Result<nard::Play> {
            Ok(position.legal_plays(dice)[0])
        }

        fn answer(&self, _: &Situation) -> nard::Result<Action> {
            Ok(Action::Beaver)
        }
    }

    let opponent = Some(Opponent::Own(Arc::new(Bold)));
    let (mut env, mut batch) = begun(&contests().next().unwrap(), opponent.clone(), 2, Options::seeded(1));
    env.reset_to_situations(&[Situation::new(env.rules().start()); 2], None, &mut batch).unwrap();
    let before = (env.save(), batch.clone());
    assert_eq!(env.step(&[NO_DOUBLE, DOUBLE], &mut batch).unwrap_err().reason(), Reason::NoBeavers);
    assert_eq!((env.save(), batch), before);
    assert!(VecEnv::load(&before.0).unwrap_err().message().contains("give it again"));
    assert_eq!(VecEnv::load_against(&before.0, opponent).unwrap().save(), before.0);
}

#[test]
fn the_golden_save_of_a_match_opens_whole() {
    let golden = include_str!("../golden/env-2.json").trim();
    let env = VecEnv::load(golden).unwrap();
    assert_eq!(env.save(), golden);
    let stakes: Vec<_> =
        env.situations().map(|it| (it.cube.value, it.doubled, it.score.white, it.score.crawford)).collect();
    assert_eq!(stakes, [(2, true, 1, false), (1, false, 4, true)]);
    for (sound, damaged) in [
        (r#"[2,"black"]"#, r#"[3,"black"]"#),
        (r#""game":1"#, r#""game":2"#),
        (r#""white":4"#, r#""white":5"#),
        (r#","doubled":true"#, r#","game":1"#),
    ] {
        assert!(
            golden.contains(sound) && VecEnv::load(&golden.replace(sound, damaged)).is_err(),
            "{damaged}"
        );
    }
}
