use nard_rl::*;

use crate::support::*;

#[test]
fn afterstates_are_the_legal_plays_and_play_makes_the_one_chosen() {
    for rules in all_rules() {
        let (mut env, mut batch) = started(rules, 8, Options::seeded(10));
        let mut finished = 0;
        for round in 0..400 {
            if round % 5 == 0 {
                random_step(&mut env, &mut batch);
            }
            let (positions, dice): (Vec<_>, Vec<_>) =
                env.turns().flatten().map(|it| (it.position(), it.dice())).unzip();
            let all = env.afterstates().unwrap();
            assert_eq!(all, afterstates(&positions, &dice).unwrap().scored_by(&rules));
            let (mut choices, mut results) = (Vec::new(), Vec::new());
            for (game, position) in positions.iter().enumerate() {
                let plays = position.legal_plays(dice[game]);
                assert_eq!(all.offsets[game + 1] - all.offsets[game], plays.len() as i64);
                for (play, at) in plays.iter().zip(all.offsets[game] as usize..) {
                    let outcome = play.result().outcome();
                    assert_eq!(row(&all.features, at), encode(&play.result()));
                    assert_eq!(all.terminated[at], outcome.is_some());
                    let points = outcome.map_or(0, |outcome| if rules.jacoby() { 1 } else { outcome.points });
                    assert_eq!(all.reward[at], points as f32);
                }
                choices.push((round * 7 % plays.len()) as i64);
                results.push(plays[choices[game] as usize].result());
            }
            env.play(&choices, &mut batch).unwrap();
            for (game, turn) in env.turns().flatten().enumerate() {
                let at = (all.offsets[game] + choices[game]) as usize;
                assert_eq!(
                    (batch.reward[game], batch.terminated[game]),
                    (all.reward[at], all.terminated[at])
                );
                assert!(batch.terminated[game] || turn.board() == results[game]);
                finished += usize::from(batch.terminated[game]);
            }
        }
        assert!(finished > 0, "{rules}");
    }
}

#[test]
fn a_pass_has_one_row_and_a_finished_position_none() {
    let positions = ["bar:1/6:2,5:2/w", "-/6:2/b"].map(|text| position(text, "backgammon"));
    assert_eq!(afterstates(&positions, &[dice("65"); 2]).unwrap().offsets, [0, 1, 1]);
    assert_eq!(afterstates(&[], &[]).unwrap().offsets, [0]);
}

#[test]
fn argmax_chooses_within_each_game() {
    assert_eq!(argmax(&[1.0, 3.0, 3.0, -5.0, -2.0, f64::NEG_INFINITY], &[0, 3, 4, 6]), Ok(vec![1, 0, 0]));
    let message = |scores, offsets| argmax(scores, offsets).unwrap_err().to_string();
    assert_eq!(message(&[1.0, f64::NAN], &[0, 1, 2]), "game 1: a score is NaN");
    assert_eq!(message(&[1.0], &[0, 0, 1]), "game 0: there is no afterstate to choose");
    assert_eq!(message(&[1.0], &[0, 2]), "2 scores are needed, one for each row, not 1");
}

#[test]
fn self_play_rows_replay_in_an_environment() {
    for rules in all_rules() {
        let mut data = SelfPlay::default();
        data.add_game(&rules, 11, 0, &nard_bot::Bot::new(nard_bot::Level::Novice, 0)).unwrap();
        let (mut env, mut batch) = started(rules, 1, Options::seeded(11));
        for (turn, actions) in data.actions.chunks(4).enumerate() {
            assert_eq!(batch.observation, row(&data.observation, turn));
            assert_eq!(batch.player[0], data.player[turn]);
            let features = env.afterstates().unwrap().features;
            assert_eq!(row(&features, data.choice[turn] as usize), row(&data.afterstate, turn));
            for &action in actions.iter().filter(|&&action| action >= 0) {
                env.step(&[action.into()], &mut batch).unwrap();
            }
        }
        assert!(batch.terminated[0]);
        let sign = |side| if Some(side) == data.player.last() { 1.0 } else { -1.0 };
        assert_eq!(
            data.points,
            data.player.iter().map(|side| sign(side) * batch.reward[0]).collect::<Vec<_>>()
        );
    }
}
