//! What a player notices at once, and what holds in every game.

use crate::{dice, position, positions, presets};
use nard::{Action, DiceSource, Game, Match, Reason, Rules, Side};
use nard_bot::{Bot, Level};

fn thinking_bots() -> impl Iterator<Item = Bot> {
    Level::ALL[1..].iter().map(|&level| Bot::new(level, 1))
}

#[test]
fn takes_a_win_in_one() {
    // 5/4 4/off is legal too, and leaves a man.
    for rules in presets() {
        for seed in 0..4 {
            for &level in &Level::ALL[1..] {
                let play =
                    Bot::new(level, seed).choose(&position(rules, "5:1,1:1/6:2,5:1/w"), dice("61")).unwrap();
                assert_eq!(play.result().winner(), Some(Side::White), "{level} in {rules}");
            }
        }
    }
}

#[test]
fn bears_off_without_waste_when_the_result_is_certain() {
    // Not under `quadrants`, where a certain result still leaves points to play for.
    let has_fifteen_men = |preset: &&str| preset.parse::<Rules>().unwrap().men() == 15;
    for rules in presets()
        .filter(has_fifteen_men)
        .map(|preset| if preset == "nard" { "nard scoring=single" } else { preset })
    {
        for bot in thinking_bots() {
            for (text, off) in [("4:1,3:1,2:2,1:1/6:9,5:5/w", 12), ("6:5,5:4,2:2,1:2/1:1/w", 4)] {
                let play = bot.choose(&position(rules, text), dice("21")).unwrap();
                assert_eq!(play.result().waiter().off(), off, "{} in {rules} {text}: {play}", bot.level());
            }
        }
    }
}

#[test]
fn runs_to_save_a_mars() {
    for rules in ["long-nardy", "backgammon"] {
        for bot in thinking_bots() {
            // The last chance: only 11/6 6/off takes a man off.
            let play = bot.choose(&position(rules, "11:1,6:5,5:5,4:4/1:2/w"), dice("65")).unwrap();
            assert_eq!(play.result().waiter().off(), 1, "{} in {rules}: {play}", bot.level());
        }
        for &level in &Level::ALL[1..] {
            let play =
                Bot::new(level, 1).choose(&position(rules, "10:1,9:1,6:5,5:4,4:4/2:2,1:2/w"), dice("43"));
            assert_eq!(play.unwrap().result().waiter().count(6), 7, "{level} in {rules}");
        }
    }
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn pins_the_mother_and_does_not_leave_its_own_to_be_pinned() {
    for rules in ["plakoto", "mahbusa"] {
        for bot in thinking_bots() {
            let play = bot.choose(&position(rules, "7:1,6:14/24:1,6:14/w"), dice("61")).unwrap();
            assert_eq!(play.result().outcome().map(|outcome| outcome.points), Some(2), "{}", bot.level());
            let play = bot
                .choose(&position(rules, "24:2,14:4,13:4,12:5/8:4,7:3,6:3,5:3,4:2/w"), dice("21"))
                .unwrap();
            assert_ne!(play.result().waiter().count(24), 1, "{} in {rules}: {play}", bot.level());
        }
    }
}

#[test]
fn ranks_every_play_once_and_chooses_the_first() {
    for rules in presets() {
        for (index, (position, dice)) in positions(rules, 3).into_iter().step_by(9).enumerate() {
            let bot = Bot::new([Level::Advanced, Level::Expert, Level::Master][index % 3], 0);
            let (ranked, legal) = (bot.rank(&position, dice).unwrap(), position.legal_plays(dice));
            assert_eq!(ranked.len(), legal.len());
            assert!(legal.iter().all(|play| ranked.iter().any(|r| r.play == *play)));
            assert!(ranked.is_sorted_by(|a, b| a.equity >= b.equity), "{position} {dice}");
            assert!(ranked.iter().all(|r| (0.0..=1.0).contains(&r.win)), "{position} {dice}");
            assert_eq!(bot.choose(&position, dice).unwrap(), ranked[0].play, "{position} {dice}");
        }
    }
}

#[test]
fn a_finished_position_is_scored_by_the_rules_in_force() {
    let bot = Bot::new(Level::Master, 0);
    for (scoring, points) in [("single", 1.0), ("gammon", 2.0), ("backgammon", 3.0), ("quadrants", 21.0)] {
        let before = position(&format!("nardshir scoring={scoring}"), "1:1/20:1,13:1,7:1,6:12/w");
        let ranked = bot.rank(&before, dice("21")).unwrap();
        assert!((ranked[0].equity - points).abs() < 1e-4, "{scoring}: {}", ranked[0].equity);
        assert_eq!(ranked[0].play.result().outcome().unwrap().points as f32, points);
    }
}

#[test]
fn a_finished_game_is_an_error() {
    let over = position("backgammon", "-/6:5/b");
    let mut game = Game::from_position(over.rules(), &over, DiceSource::Seed(0)).unwrap();
    for &level in Level::ALL {
        let bot = Bot::new(level, 0);
        let errors = [
            bot.choose(&over, dice("21")).err(),
            bot.rank(&over, dice("21")).err(),
            bot.hint(&game).err(),
            bot.cube_advice(&game).err(),
            bot.act(&mut game).err(),
        ];
        assert!(
            errors.iter().all(|error| error.as_ref().unwrap().reason() == Reason::GameOver),
            "{errors:?}"
        );
    }
}

#[test]
fn plays_whole_matches_under_house_rules() {
    for (index, text) in [
        "long-nardy-sport first-turn=any block=off",
        "long-nardy start=24:4,6:11 head=free scoring=quadrants cube=on",
        "nard cube=on max-cube=4",
        "nard dice=most doubles=2 scoring=gammon",
        "nardshir doubles=4 scoring=backgammon cube=on",
        "todas-tablas start=24:2,13:5,8:3,6:5 dice=all",
        "backgammon doubles=2 jacoby=on beavers=on",
        "takhteh start=24:2,13:3,6:3 scoring=quadrants cube=on",
        "hypergammon start=24:1",
        "mahbusa closed=two cube=on",
        "fevga head=1 block=every-step",
    ]
    .into_iter()
    .enumerate()
    {
        let bots = [Bot::new(Level::ALL[index % 7], 1), Bot::new(Level::Advanced, 2)];
        let mut series = Match::new(text.parse().unwrap(), 5, DiceSource::Seed(index as u64)).unwrap();
        while series.winner().is_none() {
            let mut game = series.next_game().unwrap();
            while let Some(side) = game.to_act() {
                bots[side.index()].act(&mut game).unwrap();
            }
            series.record(&game).unwrap();
        }
    }
}

#[test]
fn decides_alike_without_the_secret_and_after_a_save() {
    let bot = Bot::new(Level::Beginner, 5);
    let mut game = Game::new("backgammon".parse().unwrap(), DiceSource::Seed(3));
    while game.outcome().is_none() {
        let action: Action = bot.decide(&game.view()).unwrap();
        assert_eq!(bot.decide(&Game::load(&game.save()).unwrap()).unwrap(), action);
        game.apply(game.to_act().unwrap(), &action).unwrap();
    }
}

#[test]
fn weak_levels_make_small_mistakes_that_depend_on_the_seed() {
    let judge = Bot::new(Level::Advanced, 0);
    for (level, most) in [(Level::Beginner, 0.4), (Level::Intermediate, 0.14)] {
        let (mut mistakes, mut differences) = (0, 0);
        for (position, dice) in positions("backgammon", 1) {
            let ranked = judge.rank(&position, dice).unwrap();
            let [play, other] = [1, 2].map(|seed| Bot::new(level, seed).choose(&position, dice).unwrap());
            let loss = ranked[0].equity - ranked.iter().find(|r| r.play == play).unwrap().equity;
            assert!(loss < most, "{level} lost {loss} in {position} {dice}");
            mistakes += usize::from(loss > 0.0);
            differences += usize::from(play != other);
        }
        assert!(mistakes > 0 && differences > 0);
    }
}

#[test]
fn levels_are_read_by_name() {
    assert_eq!(" Expert ".parse::<Level>().unwrap(), Level::Expert);
    assert!(Level::ALL.iter().all(|level| level.to_string().parse::<Level>().unwrap() == *level));
    assert!("wizard".parse::<Level>().unwrap_err().to_string().contains("random, novice"));
    assert!(Bot::new(Level::Random, 0).choose(&Rules::default().start(), dice("65")).is_ok());
}
