//! Skill, the weak levels' mistakes, and resigning.

use crate::{dice, position, positions};
use nard::{Action, DiceSource, Game, Reason};
use nard_bot::{Bot, Level};

fn with_skill(skill: f64) -> Bot {
    Bot::new(Level::Random, 1).with_skill(skill).unwrap()
}

#[test]
fn the_levels_are_points_on_the_scale_of_skill() {
    assert!(Level::ALL.is_sorted_by(|a, b| a < b));
    for &level in Level::ALL {
        assert_eq!(with_skill(level.skill()).level(), level);
        for (position, dice) in positions("backgammon", 1).into_iter().step_by(12) {
            assert_eq!(
                with_skill(level.skill()).with_budget(9000).choose(&position, dice),
                Bot::new(level, 1).with_budget(9000).choose(&position, dice)
            );
        }
    }
    assert_eq!(with_skill(0.3).level(), Level::Casual);
    for skill in [-0.01, 1.01, f64::NAN] {
        assert_eq!(Bot::new(Level::Random, 0).with_skill(skill).unwrap_err().reason(), Reason::BadArgument);
    }
}

#[test]
fn more_skill_loses_less() {
    let judge = Bot::new(Level::Advanced, 0);
    let turns: Vec<_> = (0..12).flat_map(|seed| positions("backgammon", seed)).collect();
    let loss = |skill| -> f32 {
        let lost = |(position, dice): &_| {
            let play = with_skill(skill).choose(position, *dice).unwrap();
            judge.rank(position, *dice).unwrap().iter().find(|ranked| ranked.play == play).unwrap().loss
        };
        turns.iter().map(lost).sum()
    };
    let losses = [0.0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.7].map(loss);
    assert!(losses.is_sorted_by(|a, b| a > b) && losses[6] == 0.0, "{losses:?}");
}

#[test]
fn weak_levels_do_not_err_at_the_obvious() {
    for level in [Level::Novice, Level::Casual, Level::Beginner, Level::Intermediate] {
        for bot in (0..20).map(|seed| Bot::new(level, seed)) {
            let race = position("backgammon", "2:4,1:1/5:3,4:3,3:1,2:2/b");
            assert_eq!(bot.choose(&race, dice("43")).unwrap().to_string(), "4/off 3/off");
            // With a mars near, no pip is spent at home, even while one man is still behind the other side.
            for text in ["10:2,8:2,6:5,5:3,4:3/4:2,3:2,2:2,1:2/w", "17:1,10:2,6:6,5:3,4:3/4:2,3:2,2:2,1:2/w"]
            {
                let play = bot.choose(&position("long-nardy", text), dice("21")).unwrap();
                assert!(play.steps().iter().all(|step| step.origin() > 6), "{level}: {play} in {text}");
            }
        }
    }
}

#[test]
fn a_bot_resigns_once_and_only_what_is_certain() {
    let bot = Bot::new(Level::Casual, 0).with_resigning(true);
    for (rules, text, expected) in [
        ("backgammon", "6:5/1:2/w", Action::Resign(1)),
        // Double sixes would win.
        ("backgammon", "6:4/1:2/w", Action::Roll(None)),
        ("long-nardy", "12:5,6:10/1:2/w", Action::Resign(2)),
        // The mars can still be saved, though the game is lost.
        ("long-nardy", "12:3,6:12/1:2/w", Action::Roll(None)),
        ("tavla", "12:3,6:12/1:2/w", Action::Roll(None)),
        ("backgammon", "20:1,12:10,6:4/1:2/w", Action::Roll(None)),
        ("nard", "6:5/1:2/w", Action::Roll(None)),
    ] {
        let setup = position(rules, text);
        let mut game = Game::from_position(setup.rules(), &setup, DiceSource::Seed(1)).unwrap();
        assert_eq!(Bot::new(Level::Casual, 0).decide(&game), Ok(Action::Roll(None)));
        assert_eq!(bot.decide(&game), Ok(expected), "{rules} {text}");
        if expected != Action::Roll(None) {
            bot.act(&mut game).unwrap();
            assert_eq!(bot.decide(&game), Ok(Action::Accept));
            game.decline().unwrap();
            assert_eq!(bot.decide(&game), Ok(Action::Roll(None)));
        }
    }
}
