//! Budgets, deadlines and cancelling.

use std::time::Duration;

use crate::{dice, position};
use nard_bot::{Bot, Cancel, Level};

const OPENING: &str = "24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5/w";

fn plies(bot: &Bot) -> u32 {
    bot.rank(&position("backgammon", OPENING), dice("43")).unwrap()[0].plies
}

#[test]
fn levels_and_budgets_set_the_depth() {
    assert_eq!(
        [Level::Advanced, Level::Expert, Level::Master].map(|level| plies(&Bot::new(level, 0))),
        [0, 1, 2]
    );
    let master = |budget| Bot::new(Level::Master, 0).with_budget(budget);
    assert_eq!([0, 2000].map(|budget| plies(&master(budget))), [0, 1]);
}

#[test]
fn a_stopped_search_gives_the_best_play_so_far() {
    let (cancel, start) = (Cancel::new(), position("backgammon", OPENING));
    let master = Bot::new(Level::Master, 0);
    let at_a_glance = Bot::new(Level::Advanced, 0).choose(&start, dice("43")).unwrap();
    cancel.cancel();
    for bot in [master.clone().with_cancel(cancel.clone()), master.clone().with_deadline(Duration::ZERO)] {
        assert_eq!((bot.choose(&start, dice("43")).unwrap(), plies(&bot)), (at_a_glance, 0));
    }
    cancel.reset();
    assert_eq!(plies(&master.with_cancel(cancel).with_deadline(Duration::MAX)), 2);
}

#[test]
fn another_thread_can_cancel() {
    let (cancel, start) = (Cancel::new(), position("backgammon", OPENING));
    let bot = Bot::new(Level::Master, 0).with_budget(u64::MAX).with_cancel(cancel.clone());
    std::thread::scope(|scope| {
        let endless = scope.spawn(|| bot.rollout(&start, u64::MAX).unwrap());
        std::thread::sleep(Duration::from_millis(20));
        cancel.cancel();
        assert!(endless.join().unwrap().trials >= 1);
    });
}

#[test]
fn a_larger_budget_looks_further_at_the_cube() {
    let asked = nard::Situation::new(position("backgammon", "8:1,7:1,4:1/7:1,6:1,3:1/w"));
    let advice = |budget| Bot::new(Level::Master, 0).with_budget(budget).cube_advice_at(&asked).unwrap();
    let [two, three] = [Bot::DEFAULT_BUDGET, 100_000].map(advice);
    assert_eq!(two, advice(10_000));
    assert_ne!(two, three);
}

#[test]
fn a_grandmaster_rolls_out_close_plays_as_far_as_its_limits_allow() {
    let (start, cancel) = (position("backgammon", OPENING), Cancel::new());
    let best = |bot: &Bot, roll| bot.rank(&start, dice(roll)).unwrap()[0];
    let grandmaster = Bot::new(Level::Grandmaster, 0);
    assert_eq!(grandmaster.budget(), Bot::GRANDMASTER_BUDGET);
    let brisk = grandmaster.clone().with_budget(100_000);
    // Making the five point is far ahead of the rest.
    assert_eq!([best(&brisk, "43").plies, best(&brisk, "31").plies], [7, 2]);
    assert_eq!(best(&brisk, "43"), best(&brisk.clone().with_seed(9), "43"));
    assert_eq!(best(&brisk, "43").play, brisk.choose(&start, dice("43")).unwrap());
    assert_eq!(plies(&grandmaster.clone().with_budget(Bot::DEFAULT_BUDGET)), 2);
    cancel.cancel();
    assert_eq!(plies(&grandmaster.with_cancel(cancel)), 0);
}
