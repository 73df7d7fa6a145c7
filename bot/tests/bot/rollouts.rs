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
