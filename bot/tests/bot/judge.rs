//! Hints, plays and analysis are one judge, which counts in the cube and the score.

use crate::{dice, situation};
use nard::{Action, DiceSource, Game, Match, Reason, Record};
use nard_bot::{Bot, DecisionKind, Level};

/// The games of a match between weak players, so that the positions are varied.
fn games(rules: &str, length: u32) -> Vec<Game> {
    let mut series = Match::new(rules.parse().unwrap(), length, DiceSource::Seed(5)).unwrap();
    let mut games = Vec::new();
    while series.winner().is_none() && games.len() < 2 {
        let mut game = series.next_game().unwrap();
        while game.outcome().is_none() {
            Bot::new(Level::Beginner, 1).act(&mut game).unwrap();
        }
        series.record(&game).unwrap();
        games.push(game);
    }
    games
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn hint_act_and_analyse_never_disagree() {
    for (rules, length, level) in [
        ("backgammon", 5, Level::Master),
        ("backgammon jacoby=on beavers=on", 0, Level::Expert),
        ("long-nardy-sport", 3, Level::Expert),
        ("nard cube=on", 40, Level::Advanced),
    ] {
        let bot = Bot::new(level, 0);
        for game in games(rules, length) {
            let mut decisions = bot
                .analyse(&Record::from_game(&game))
                .unwrap()
                .games
                .remove(0)
                .decisions
                .into_iter()
                .peekable();
            for done in 0..game.history().len() {
                let before = game.replay(done).unwrap();
                let Some(decision) = decisions.next_if(|decision| decision.situation == before.situation())
                else {
                    continue;
                };
                let action = bot.decide(&before).unwrap();
                assert_eq!(
                    decision.best,
                    if action == Action::Beaver { Action::Take } else { action },
                    "{decision:?}"
                );
                if decision.kind == DecisionKind::Play {
                    let hint = bot.hint(&before).unwrap();
                    assert_eq!(Action::from(hint[0].play), action);
                    assert!(hint.is_sorted_by(|a, b| a.cubeful >= b.cubeful), "{hint:?}");
                    assert!(decision.candidates().any(|it| Action::from(it.play) == decision.made));
                }
            }
            assert_eq!(decisions.next(), None);
        }
    }
}

#[test]
fn a_loss_is_between_plays_at_one_depth() {
    let (bot, asked) =
        (Bot::new(Level::Master, 0), situation("XGID=-a----E-C-A-fD---cAe----A-:0:0:-1:55:0:3:0:5:10"));
    let ranked = bot.rank_at(&asked).unwrap();
    assert!(ranked.iter().any(|it| it.plies < ranked[0].plies));
    for rival in &ranked[1..] {
        let pair = bot.rank_plays(&asked, &[ranked[0].play, rival.play], rival.plies).unwrap();
        let loss = pair.iter().find(|it| it.play == rival.play).unwrap().loss;
        assert!((rival.loss - loss).abs() < 1e-5, "{rival:?} {pair:?}");
    }
}

#[test]
fn two_men_come_off_at_a_score_where_only_the_win_counts() {
    let asked = situation("XGID=-ACC-----a---a------------:2:-1:1:32:0:0:0:3:10");
    assert_eq!(Bot::new(Level::Master, 0).rank_at(&asked).unwrap()[0].play.to_string(), "3/off 2/off");
}

#[test]
fn the_cube_is_worth_something_to_its_owner() {
    let best = |cube: &str| {
        let asked = situation(&format!("XGID=-b----E-C---eE---c-e----B-:{cube}:1:31:0:0:0:0:10"));
        Bot::new(Level::Expert, 0).rank_at(&asked).unwrap()[0]
    };
    let [theirs, centred, ours] = ["1:-1", "0:0", "1:1"].map(best);
    assert!(theirs.equity == ours.equity && centred.equity == ours.equity);
    assert!(theirs.cubeful < theirs.equity - 0.05 && ours.cubeful > ours.equity + 0.05);
    assert!(theirs.cubeful < centred.cubeful && centred.cubeful < ours.cubeful);
}

#[test]
fn chosen_plays_must_be_legal_and_different() {
    let (bot, asked) =
        (Bot::new(Level::Advanced, 0), situation("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"));
    let (own, other) = (asked.position.legal_plays(dice("31"))[0], asked.position.legal_plays(dice("65"))[0]);
    for (plays, plies, cause) in [
        (&[][..], 1, "at least one"),
        (&[own, own], 1, "twice"),
        (&[other], 1, "not a play"),
        (&[own], 5, "at most 4"),
    ] {
        let error = bot.rank_plays(&asked, plays, plies).unwrap_err();
        assert!(error.reason() == Reason::BadArgument && error.message().contains(cause), "{error}");
    }
}
