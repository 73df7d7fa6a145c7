//! Rollouts of plays and cube decisions.

use std::collections::HashMap;

use crate::{dice, position, situation};
use nard::{Dice, Position, Situation};
use nard_bot::{Bot, Cancel, Level};

/// Who may turn the cube, as the side on roll sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Access {
    Ours,
    Both,
    Theirs,
}

type Known = HashMap<(Position, Access), f64>;

/// The exact money equity of rolling without a double, by trying everything to the end of the game.
fn holding(position: &Position, access: Access, known: &mut Known) -> f64 {
    if let Some(&equity) = known.get(&(*position, access)) {
        return equity;
    }
    let theirs = match access {
        Access::Ours => Access::Theirs,
        Access::Both => Access::Both,
        Access::Theirs => Access::Ours,
    };
    let mut after = |result: Position| {
        if result.winner().is_some() {
            return 1.0;
        }
        let doubled = if theirs == Access::Theirs {
            -2.0
        } else {
            (2.0 * holding(&result, Access::Theirs, known)).min(1.0)
        };
        -holding(&result, theirs, known).max(doubled)
    };
    let mut best =
        |dice| position.legal_plays(dice).iter().map(|play| after(play.result())).fold(f64::MIN, f64::max);
    let equity =
        Dice::ALL.into_iter().map(|dice| best(dice) * if dice.is_double() { 1.0 } else { 2.0 } / 36.0).sum();
    known.insert((*position, access), equity);
    equity
}

#[test]
fn twenty_bear_offs_agree_with_the_exact_values() {
    let (bot, known) = (Bot::new(Level::Advanced, 1), &mut Known::new());
    for white in ["6:2", "5:1,2:1", "6:1,4:1,1:1", "4:2,3:1,2:1", "6:1,5:1,3:1,2:1,1:1"] {
        for black in ["3:1,2:1", "6:1,3:1", "5:1,3:1,2:2", "6:1,4:2,1:2"] {
            let asked = Situation::new(position("backgammon", &format!("{white}/{black}/w")));
            let exact = [
                holding(&asked.position, Access::Both, known),
                2.0 * holding(&asked.position, Access::Theirs, known),
                1.0,
            ];
            let advice = bot.cube_advice_at(&asked).unwrap();
            let mut rollout = bot.roll_out_cube(&asked).unwrap();
            rollout.advance(144, 1).unwrap();
            for ((choice, advised), exact) in
                rollout.choices().iter().zip([advice.no_double, advice.double_take, 1.0]).zip(exact)
            {
                assert!((f64::from(advised) - exact).abs() < 1e-5, "{white}/{black}: {advice:?} {exact}");
                assert!(
                    (choice.equity - exact).abs() <= choice.interval,
                    "{white}/{black}: {choice:?} {exact}"
                );
            }
        }
    }
}

fn opening(score: &str, plays: [&str; 2], bot: &Bot) -> nard_bot::Comparison {
    let asked = situation(&format!("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:{score}:10"));
    bot.roll_out_plays(&asked, &plays.map(|play| asked.position.read_play(dice("31"), play).unwrap()))
        .unwrap()
}

#[test]
fn the_figures_depend_only_on_the_seed() {
    let choices = |seed, rounds: &[(u64, usize)]| {
        let mut rollout = opening("1:3:0:5", ["8/5 6/5", "24/20"], &Bot::new(Level::Advanced, seed));
        rounds.iter().for_each(|&(trials, threads)| rollout.advance(trials, threads).unwrap());
        rollout.choices()
    };
    assert_eq!(choices(1, &[(6, 1)]), choices(1, &[(2, 3), (4, 0)]));
    assert_ne!(choices(1, &[(6, 1)]), choices(2, &[(6, 1)]));
}

#[test]
fn it_stops_once_the_order_is_clear_or_it_is_cancelled() {
    let cancel = Cancel::new();
    let mut rollout =
        opening("0:0:0:1", ["6/2", "8/5 6/5"], &Bot::new(Level::Advanced, 1).with_cancel(cancel.clone()));
    rollout.run(100_000, 0).unwrap();
    let [bad, good] = rollout.choices()[..] else { panic!() };
    assert!(rollout.is_clear() && rollout.trials() == 144);
    assert!(good.loss == 0.0 && bad.loss > 0.1 && bad.loss_interval < 0.05, "{bad:?}");
    // In a match to 1, an equity is the wins less the losses.
    assert!((good.equity - f64::from(2.0 * good.chances.win() - 1.0)).abs() < 1e-3, "{good:?}");
    cancel.cancel();
    rollout.advance(u64::MAX, 2).unwrap();
    assert_eq!(rollout.trials(), 144);
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn a_misjudged_cube_is_worth_no_more_than_a_real_game_gives_and_is_never_clear() {
    let small = nard_bot::Net::built_in("backgammon".parse().unwrap());
    let prime = position("backgammon", "20:3,15:2,14:2,13:2,12:2,11:2,10:2/bar:1,2:7,1:7/w");
    let bot = Bot::new(Level::Advanced, 1).with_net(small);
    let mut rollout = bot.roll_out_cube(&Situation::new(prime)).unwrap();
    rollout.run(216, 0).unwrap();
    let [held, taken, _] = rollout.choices()[..] else { panic!() };
    // With so few gammons nobody can be too good, and owning the cube cannot hurt the taker.
    assert!(held.chances.win_gammon() < 0.1 && held.equity < 1.0, "{held:?}");
    assert!(
        taken.equity <= 2.0 * f64::from(taken.chances.equity(prime.scoring())) + taken.interval,
        "{taken:?}"
    );
    assert!(rollout.contradicts_judge() && !rollout.is_clear() && rollout.trials() == 216);
}

#[test]
fn a_prime_a_trapped_man_and_a_backgame_are_judged_as_they_play_out() {
    let bot = Bot::new(Level::Advanced, 1);
    for men in [
        "20:3,15:2,14:2,13:2,12:2,11:2,10:2/bar:1,2:7,1:7/w",
        "18:2,14:1,11:2,9:2,8:2,7:2,6:2,5:2/bar:1,2:4,1:5/w",
        "24:2,23:3,22:2,13:2,8:2,6:2,5:2/9:2,8:3,7:2,6:3,5:3,4:2/w",
    ] {
        let position = position("backgammon", men);
        let (judged, played) =
            (bot.evaluate(&position).unwrap(), bot.rollout(&position, 36).unwrap().chances);
        assert!((judged.win() - played.win()).abs() < 0.05, "{men}: {judged:?} {played:?}");
    }
}

#[test]
fn a_trial_of_one_roll_is_a_search_of_one_roll_and_a_cubeless_one_is_worth_its_points() {
    let (bot, plays) = (Bot::new(Level::Advanced, 1), ["8/5 6/5", "24/20"]);
    let mut short = opening("0:0:0:0", plays, &bot).with_truncation(1).unwrap();
    short.advance(72, 1).unwrap();
    let asked = situation("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10");
    let searched =
        bot.rank_plays(&asked, &plays.map(|play| asked.position.read_play(dice("31"), play).unwrap()), 1);
    for (choice, ranked) in short.choices().iter().zip(searched.unwrap()) {
        assert!((choice.equity - f64::from(ranked.cubeful)).abs() < 0.01, "{choice:?} {ranked:?}");
    }
    assert!(short.clone().without_cube().is_err() && short.with_truncation(2).is_err());

    let mut cubeless = opening("0:0:0:0", plays, &bot).without_cube().unwrap();
    cubeless.advance(20, 1).unwrap();
    let good = cubeless.choices()[0];
    assert!((good.equity - f64::from(good.chances.equity(asked.rules.scoring()))).abs() < 0.005, "{good:?}");
    let cube = bot.roll_out_cube(&Situation::new(asked.position)).unwrap();
    assert!(cube.without_cube().unwrap_err().message().contains("cube decision"));
}

#[test]
fn a_resumed_rollout_is_one_that_was_never_stopped() {
    let begin = |seed| opening("1:3:0:5", ["8/5 6/5", "24/20"], &Bot::new(Level::Advanced, seed));
    let (mut whole, mut resumed) = (begin(1), begin(1));
    whole.advance(3, 1).unwrap();
    let saved = whole.save();
    resumed.resume(&format!("{saved}\r\n")).unwrap();
    whole.advance(2, 1).unwrap();
    resumed.advance(2, 1).unwrap();
    assert_eq!((resumed.trials(), resumed.choices()), (5, whole.choices()));

    for (mut other, text, cause) in [
        (begin(2), saved.clone(), "differs"),
        (begin(1).with_truncation(5).unwrap(), saved.clone(), "differs"),
        (begin(1), saved[..saved.len() - 30].into(), "damaged"),
        (begin(1), saved.replacen(" 3 ", " 4 ", 1), "damaged"),
        (begin(1), String::new(), "not a saved rollout"),
    ] {
        assert!(other.resume(&text).unwrap_err().message().contains(cause), "{cause}");
        assert_eq!(other.trials(), 0);
    }
}
