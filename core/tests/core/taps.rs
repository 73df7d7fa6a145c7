//! What a board asks of a turn.

use std::collections::HashMap;

use nard::{Dice, DiceSource, Game, OFF, Position, Preset, Reason, Step, Turn};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

fn turn(rules: &str, men: &str, dice: &str) -> Turn {
    Turn::new(&Position::parse(men, &rules.parse().unwrap()).unwrap(), dice.parse().unwrap()).unwrap()
}

fn after(mut turn: Turn, steps: &[Step]) -> Turn {
    steps.iter().for_each(|step| assert_eq!(turn.step(step.origin(), step.die()), Ok(*step)));
    turn
}

fn can_reach(turn: Turn, result: Position) -> bool {
    turn.finish().is_ok_and(|play| play.result() == result)
        || turn.legal_steps().any(|step| can_reach(after(turn, &[step]), result))
}

#[test]
fn a_tap_moves_a_man_or_fetches_one() {
    let tap = |turn: &Turn, point| {
        turn.tap_route(point).map(|route| route.to_string()).map_err(|error| error.reason())
    };
    let hitting = turn("backgammon", "13:2,8:2,6:11/15:1,13:2,6:12/w", "53");
    assert_eq!(tap(&hitting, 13), Ok("13/8".into()));
    assert_eq!(tap(&hitting, 10), Ok("13/10*".into()));
    assert_eq!(tap(&hitting, 3), Ok("8/3".into()));
    assert_eq!(tap(&hitting, 20), Err(Reason::NoSuchDie));
    assert_eq!(tap(&hitting, 26), Err(Reason::BadArgument));
    assert_eq!(tap(&turn("backgammon", "13:1,2:14/15:1,6:14/w", "53"), 5), Ok("13/10*/5".into()));
    assert_eq!(tap(&turn("long-nardy", "24:14,18:1/24:15/w", "61"), 12), Err(Reason::PointClosed));
    assert_eq!(tap(&turn("long-nardy", "5:1,2:2/3:4/w", "62"), OFF), Ok("5/off".into()));
}

#[test]
fn a_man_on_the_bar_with_one_way_in_is_a_forced_step() {
    let turn = turn("backgammon", "bar:1,13:14/6:15/w", "61");
    assert_eq!(turn.forced_steps().iter().map(Step::to_string).collect::<Vec<_>>(), ["bar/24"]);
    assert!(!turn.is_forced());
}

#[test]
fn the_answers_agree_with_the_legal_plays_of_every_game() {
    let mut random = ChaCha8Rng::seed_from_u64(15);
    for (seed, &preset) in (0..).zip(Preset::ALL.iter().cycle().take(3 * Preset::ALL.len())) {
        let mut game = Game::new(preset.into(), DiceSource::Seed(seed));
        let mut was_a_race = false;
        while game.outcome().is_none() {
            game.roll().unwrap();
            let (turn, plays) = (*game.turn().unwrap(), game.legal_plays().unwrap());
            assert_eq!(game.is_forced(), plays.len() == 1, "{turn:?}");
            let shared = after(turn, &game.forced_steps());
            assert_eq!(shared.is_complete(), plays.len() == 1, "{turn:?}");
            let play = plays.choose(&mut random).unwrap();
            assert!(can_reach(shared, play.result()), "{turn:?}");
            for point in 0..=25 {
                let is_used = turn.legal_steps().any(|step| step.origin() == point || step.target() == point);
                match game.tap_route(point) {
                    Ok(route) => _ = after(turn, route.steps()),
                    Err(_) => assert!(!is_used, "{point} in {turn:?}"),
                }
            }
            let is_race = game.position().is_race();
            assert!(is_race || !was_a_race && game.race_steps().is_empty());
            assert!(!is_race || after(turn, &game.race_steps()).is_complete());
            was_a_race = is_race;
            game.play(play).unwrap();
        }
    }
}

/// The mean number of rolls that the mover needs to bear off, playing perfectly or by `race_steps`.
fn rolls_needed(position: Position, is_perfect: bool, known: &mut HashMap<Position, f64>) -> f64 {
    if position.mover().occupied() == 0 {
        return 0.0;
    }
    if let Some(&rolls) = known.get(&position) {
        return rolls;
    }
    let mut rolls = 1.0;
    for &dice in Dice::ALL.iter() {
        let turn = Turn::new(&position, dice).unwrap();
        let plays = if is_perfect {
            position.legal_plays(dice)
        } else {
            vec![after(turn, &turn.race_steps()).finish().unwrap()]
        };
        let needs = plays
            .iter()
            .map(|play| rolls_needed(play.result().with_to_move(position.to_move()), is_perfect, known));
        rolls += needs.fold(f64::MAX, f64::min) * if dice.is_double() { 1.0 } else { 2.0 } / 36.0;
    }
    known.insert(position, rolls);
    rolls
}

#[test]
fn a_race_is_finished_almost_as_fast_as_by_perfect_play() {
    for men in ["6:3,5:3,4:2,3:1,2:1/1:1/w", "12:1,9:1,8:1,6:2,4:1/1:1/w"] {
        let race = turn("long-nardy", men, "21").position();
        let [ours, best] =
            [false, true].map(|is_perfect| rolls_needed(race, is_perfect, &mut HashMap::new()));
        println!("{men}: {ours:.4} rolls, against {best:.4}");
        assert!(ours < 1.01 * best, "{men}: {ours} rolls, against {best}");
    }
}
