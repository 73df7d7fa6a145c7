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
