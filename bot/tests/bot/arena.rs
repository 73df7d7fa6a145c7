//! The arena, rollouts, and the order of the levels.

use crate::{dice, position, presets};
use std::cell::RefCell;

use nard::{Action, Dice, Error, Play, Position, Reason, Situation};
use nard_bot::{Arena, Bot, Contest, Level, Player, Tally};

fn arena(rules: &str) -> Arena {
    Arena::new(rules.parse().unwrap(), 4)
}

#[test]
fn ranges_add_up_to_the_whole() {
    let (first, second) = (Bot::new(Level::Beginner, 1), Bot::new(Level::Random, 2));
    let tavli = Arena::of(Contest::matches("tavli".parse().unwrap(), 3).unwrap(), 4);
    for arena in [arena("nard"), arena("backgammon").with_luck_removed(true), tavli] {
        let play = |pairs| arena.play(&first, &second, pairs).unwrap();
        assert_eq!([3..4, 0..1, 1..3].into_iter().map(play).sum::<Tally>(), play(0..4));
    }
}

#[test]
fn mirrored_dice_give_a_bot_nothing_against_itself() {
    let bot = Bot::new(Level::Advanced, 1);
    let tally = arena("backgammon").play(&bot, &bot, 0..5).unwrap();
    assert_eq!((tally.wins, tally.losses, tally.points_per_game(), tally.interval()), (5, 5, 0.0, 0.0));
}

#[test]
fn the_interval_is_that_of_the_pairs() {
    let (first, second) = (Bot::new(Level::Random, 1), Bot::new(Level::Random, 2));
    let tallies: Vec<_> =
        (0..30).map(|pair| arena("backgammon").play(&first, &second, pair..pair + 1).unwrap()).collect();
    let total: Tally = tallies.iter().copied().sum();
    let variance =
        tallies.iter().map(|t| (t.points_per_game() - total.points_per_game()).powi(2)).sum::<f64>() / 29.0;
    assert!(variance > 0.0 && (total.interval() - 1.96 * (variance / 30.0).sqrt()).abs() < 1e-9);
    assert_eq!(tallies[0].interval(), f64::INFINITY);
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn the_lower_levels_are_in_order() {
    for rules in presets() {
        // Nearer levels take too many games to tell apart here.
        for (stronger, weaker) in [(1, 0), (2, 1), (3, 1)].map(|(a, b)| (Level::ALL[a], Level::ALL[b])) {
            let bots = [stronger, weaker].map(|level| Bot::new(level, 1));
            // Between weak levels, Todas Tablas lasts thousands of turns, and the errors in its luck add up to more than a win.
            let tally = arena(rules)
                .with_luck_removed(rules != "todas-tablas")
                .play(&bots[0], &bots[1], 0..10)
                .unwrap();
            assert!(tally.points_per_game() > 0.0, "{rules}: {stronger} against {weaker}");
        }
    }
}

#[test]
fn an_illegal_play_is_refused() {
    let cheat = |position: &Position, _: Dice| Ok(position.legal_plays(dice("66"))[0]);
    let error = arena("backgammon").play(&cheat, &Bot::new(Level::Random, 0), 0..1).unwrap_err();
    assert!(error.message().contains("not legal"), "{error}");
}

fn hypergammon(options: &str, length: Option<u32>) -> Arena {
    Arena::of(Contest::new(format!("hypergammon {options}").parse().unwrap(), Some(true), length).unwrap(), 4)
}

/// Plays as `advanced` does, has fixed habits with the cube, and notes where it was asked whether to double.
struct Habits {
    doubles: bool,
    answer: Action,
    asked: RefCell<Vec<Situation>>,
}

fn habits(doubles: bool, answer: Action) -> Habits {
    Habits { doubles, answer, asked: RefCell::default() }
}

impl Player for Habits {
    fn choose(&self, position: &Position, dice: Dice) -> Result<Play, Error> {
        Bot::new(Level::Advanced, 0).choose(position, dice)
    }

    fn doubles(&self, situation: &Situation) -> Result<bool, Error> {
        self.asked.borrow_mut().push(*situation);
        Ok(self.doubles)
    }

    fn answer(&self, _: &Situation) -> Result<Action, Error> {
        Ok(self.answer)
    }
}

#[test]
fn a_player_who_drops_everything_loses_a_point_a_game() {
    let (bully, timid) = (habits(true, Action::Take), habits(false, Action::Drop));
    let tally = hypergammon("", None).play(&bully, &timid, 0..10).unwrap();
    assert_eq!((tally.wins, tally.points_per_game(), tally.win_rate()), (20, 1.0, None));
}

#[test]
fn nobody_is_asked_to_double_in_the_crawford_game_or_without_the_cube() {
    let (bully, timid) = (habits(true, Action::Take), habits(false, Action::Drop));
    arena("hypergammon").play(&bully, &timid, 0..3).unwrap();
    assert!(bully.asked.borrow().is_empty());
    let tally = hypergammon("", Some(3)).play(&bully, &timid, 0..20).unwrap();
    let scores: Vec<_> = bully.asked.take().iter().map(|situation| situation.score).collect();
    assert!(scores.iter().all(|score| !score.crawford));
    assert!(
        scores.iter().any(|score| score.white.max(score.black) == 2),
        "no game came after a Crawford game"
    );
    assert_eq!(tally.win_rate(), Some(tally.wins as f64 / 40.0));
    assert!(tally.to_string().ends_with("over 40 matches to 3"), "{tally}");
}

#[test]
fn the_jacoby_rule_holds_a_win_to_one_point_until_the_cube_is_turned() {
    let (bot, random) = (Bot::new(Level::Advanced, 0), Bot::new(Level::Random, 0));
    let tally = arena("hypergammon jacoby=on").play(&bot, &random, 0..20).unwrap();
    assert_eq!(tally.points_per_game(), (tally.wins as f64 - tally.losses as f64) / 40.0);
    let tally = hypergammon("jacoby=on", None).play(&bot, &random, 0..20).unwrap();
    assert!(tally.points_per_game() > 2.0, "{tally}");
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn removing_the_luck_keeps_the_mean_and_narrows_the_interval() {
    let (bot, other) = (Bot::new(Level::Advanced, 1), Bot::new(Level::Beginner, 2));
    for length in [None, Some(3)] {
        let [raw, fair] = [false, true].map(|removed| {
            hypergammon("", length).with_luck_removed(removed).play(&bot, &other, 0..150).unwrap()
        });
        assert_eq!(raw.wins, fair.wins);
        assert!(fair.interval() < raw.interval() / 2.0, "{raw}; {fair}");
        assert!(
            (raw.points_per_game() - fair.points_per_game()).abs() < 1.5 * raw.interval(),
            "{raw}; {fair}"
        );
        assert!(fair.points_per_game() > fair.interval(), "{fair}");
    }
}

#[test]
fn an_illegal_answer_and_an_impossible_contest_are_refused() {
    let reason = |options, answer| {
        let tally =
            hypergammon(options, None).play(&habits(true, Action::Take), &habits(false, answer), 0..1);
        tally.err().map(|error| error.reason())
    };
    assert_eq!(reason("", Action::Beaver), Some(Reason::NoBeavers));
    assert_eq!(reason("beavers=on", Action::Beaver), None);
    assert_eq!(reason("", Action::Accept), Some(Reason::BadArgument));
    for (rules, cube, length, cause) in [
        ("tavli", None, None, "give a length"),
        ("tavli", Some(true), Some(5), "without the cube"),
        ("backgammon", None, Some(0), "from 1 to 255"),
        ("backgammon", None, Some(256), "from 1 to 255"),
    ] {
        assert!(Contest::new(rules.parse().unwrap(), cube, length).unwrap_err().message().contains(cause));
    }
}

#[test]
fn a_rollout_finds_the_exact_odds() {
    // Three men on the 1-point each: White loses only if Black alone throws a double.
    let rollout = Bot::new(Level::Advanced, 3).rollout(&position("backgammon", "1:3/1:3/w"), 200).unwrap();
    let exact = 1.0 - 2.0 * (5.0 / 6.0) / 6.0;
    assert!((rollout.equity - exact).abs() <= 2.0 * rollout.interval + 1e-5, "{rollout:?}");
    assert!(rollout.trials == 200 && rollout.interval < 0.02, "{rollout:?}");
}
