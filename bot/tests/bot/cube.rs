//! Doubles, beavers, resignations and match equities.

use crate::{dice, position};
use nard::{Action, Cube, DiceSource, Game, Reason, Score, Side, Situation};
use nard_bot::{Bot, Level};

/// White is on roll with `white`, and Black has one man left, who is sure to go off in one roll.
fn last_roll(rules: &str, white: &str) -> Game {
    // Black plays first, since nobody may double on a game's first turn.
    let setup = position(rules, &format!("{white}/1:3/b"));
    let mut game = Game::from_position(rules.parse().unwrap(), &setup, DiceSource::Supplied).unwrap();
    game.roll_with(dice("21")).unwrap();
    game.play(&game.legal_plays().unwrap()[0]).unwrap();
    game
}

fn expert() -> Bot {
    Bot::new(Level::Expert, 0)
}

#[test]
fn last_rolls_are_doubled_and_taken_by_their_exact_odds() {
    for (white, wins, double, answer) in [
        ("4:1,3:1", 17.0, false, Action::Take),
        ("5:1,2:1", 19.0, true, Action::Take),
        ("2:2", 26.0, true, Action::Take),
        ("4:1,1:1", 29.0, true, Action::Drop),
        ("1:2", 36.0, true, Action::Drop),
    ] {
        let mut game = last_roll("backgammon", white);
        let advice = expert().cube_advice(&game).unwrap();
        assert!((advice.no_double - (wins / 18.0 - 1.0)).abs() < 0.01, "{white}: {advice:?}");
        assert!((advice.double_take - (wins / 9.0 - 2.0)).abs() < 0.02, "{white}: {advice:?}");
        assert_eq!(expert().decide(&game).unwrap(), if double { Action::Double } else { Action::Roll(None) });
        game.offer_double().unwrap();
        assert_eq!(expert().decide(&game).unwrap(), answer, "{white}");
    }
}

#[test]
fn a_situation_is_advised_as_its_game_is_unless_no_double_is_possible() {
    let game = last_roll("backgammon", "5:1,2:1");
    assert_eq!(expert().cube_advice_at(&game.situation()), Ok(expert().cube_advice(&game).unwrap()));
    let refusal = |change: fn(&mut Situation)| {
        let mut situation = game.situation();
        change(&mut situation);
        expert().cube_advice_at(&situation).unwrap_err().reason()
    };
    assert_eq!(refusal(|it| it.dice = Some(dice("21"))), Reason::WrongPhase);
    assert_eq!(refusal(|it| it.cube = Cube { value: 2, owner: Some(Side::Black) }), Reason::CubeNotOwned);
    assert_eq!(
        refusal(|it| it.score = Score { length: 3, white: 2, black: 0, crawford: true }),
        Reason::Crawford
    );
    assert_eq!(refusal(|it| it.cube.value = 3), Reason::BadPosition);
    assert_eq!(refusal(|it| it.rules = "nard cube=on".parse().unwrap()), Reason::BadPosition);
    assert_eq!(refusal(|it| it.position = position("backgammon", "1:1/-/w")), Reason::GameOver);
}

#[test]
fn a_foolish_double_is_beavered_where_that_is_allowed() {
    for (rules, answer) in [("backgammon beavers=on", Action::Beaver), ("backgammon", Action::Take)] {
        let mut game = last_roll(rules, "6:2");
        game.offer_double().unwrap();
        assert_eq!(expert().decide(&game).unwrap(), answer);
    }
}

#[test]
fn plays_on_for_a_gammon_unless_the_jacoby_rule_forbids_it() {
    for (rules, double) in [("backgammon", false), ("backgammon jacoby=on", true)] {
        let setup = position(rules, "2:2,1:2/13:10,12:5/b");
        let mut game = Game::from_position(rules.parse().unwrap(), &setup, DiceSource::Supplied).unwrap();
        game.roll_with(dice("21")).unwrap();
        expert().act(&mut game).unwrap();
        let advice = expert().cube_advice(&game).unwrap();
        assert_eq!((advice.should_double, advice.should_take), (double, false), "{rules}: {advice:?}");
    }
}

#[test]
fn the_trailer_doubles_at_once_after_the_crawford_game() {
    let mut series = nard::Match::new("backgammon".parse().unwrap(), 3, DiceSource::Seed(1)).unwrap();
    let mut resign = |loser, points| {
        let mut game = series.next_game().unwrap();
        while game.to_act() != Some(loser) {
            expert().act(&mut game).unwrap();
        }
        game.resign(loser, points).unwrap();
        game.accept().unwrap();
        series.record(&game).unwrap();
    };
    resign(nard::Side::White, 2);
    resign(nard::Side::Black, 1);
    let mut game = series.next_game().unwrap();
    let mut doubles = Vec::new();
    while doubles.len() < 2 {
        if game.can_double() {
            doubles.push((game.to_act().unwrap(), expert().cube_advice(&game).unwrap().should_double));
        }
        game.roll().unwrap();
        expert().act(&mut game).unwrap();
    }
    assert!(doubles.contains(&(nard::Side::White, true)) && doubles.contains(&(nard::Side::Black, false)));
}

#[test]
fn a_resignation_is_accepted_only_for_what_is_to_be_won() {
    for (text, points, answer) in [
        ("13:10,12:5/2:2,1:2/w", 1, Action::Decline),
        ("13:10,12:5/2:2,1:2/w", 2, Action::Accept),
        ("6:10/2:2,1:2/w", 1, Action::Accept),
        ("24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5/w", 1, Action::Accept),
    ] {
        for roll in [None, Some(dice("21"))] {
            let setup = position("backgammon", text);
            let mut game = Game::from_position(setup.rules(), &setup, DiceSource::Supplied).unwrap();
            roll.inspect(|&roll| game.roll_with(roll).unwrap());
            game.resign(nard::Side::White, points).unwrap();
            assert_eq!(expert().decide(&game).unwrap(), answer, "{text} for {points}");
        }
    }
}

#[test]
fn advice_is_refused_where_nobody_may_double() {
    assert_eq!(expert().cube_advice(&last_roll("nardshir", "2:2")).unwrap_err().reason(), Reason::NoCube);
    assert_eq!(expert().hint(&last_roll("nardshir", "2:2")).unwrap_err().reason(), Reason::WrongPhase);
}

fn match_equity(rules: &str, needs: [u32; 2], crawford: bool) -> f32 {
    let score = Score { length: 200, white: 200 - needs[0], black: 200 - needs[1], crawford };
    expert().match_equity(rules.parse().unwrap(), score).unwrap()
}

#[test]
fn match_equities_without_gammons_or_a_cube_are_those_of_tossing_coins() {
    for (needs, chance) in [([1, 2], 0.75), ([1, 4], 0.9375), ([2, 3], 0.6875), ([9, 9], 0.5)] {
        assert!((match_equity("nardshir", needs, false) - chance).abs() < 1e-5);
    }
}

#[test]
fn match_equities_are_fair_and_rise_with_the_lead() {
    for rules in ["backgammon", "long-nardy-sport", "nard", "nard cube=on"] {
        for ours in [2, 3, 4, 7, 24] {
            let chances = [2, 3, 4, 7, 24, 60].map(|theirs| match_equity(rules, [ours, theirs], false));
            assert!(chances.is_sorted_by(|a, b| *a < b + 0.005), "{rules} {ours}: {chances:?}");
        }
        for [far, near] in [[7, 2], [7, 3], [7, 4], [7, 7], [24, 7], [19, 3], [13, 5], [49, 15]] {
            let both = match_equity(rules, [far, near], false) + match_equity(rules, [near, far], false);
            assert!((both - 1.0).abs() < 1e-3, "{rules} {far} {near}: {both}");
        }
    }
}

#[test]
fn backgammon_match_equities_are_near_the_kazaross_xg2_table() {
    for (needs, crawford, known) in [
        ([1, 2], true, 0.677),
        ([1, 4], true, 0.814),
        ([1, 2], false, 0.512),
        ([1, 3], false, 0.677),
        ([2, 3], false, 0.599),
        ([2, 4], false, 0.669),
        ([3, 5], false, 0.648),
        ([2, 7], false, 0.842),
    ] {
        let chance = match_equity("backgammon", needs, crawford);
        assert!((chance - known).abs() < 0.005, "{needs:?}: {chance}");
    }
}

#[test]
fn the_trailer_doubles_at_once_however_far_behind_he_is() {
    for away in (2..=20).chain([57, 58, 127, 128, 129, 5000]) {
        for (trailer, level) in
            [(Side::White, Level::Advanced), (Side::Black, Level::Expert), (Side::White, Level::Master)]
        {
            let mut asked = Situation::new(
                position("backgammon", "24:2,13:5,8:3,6:5/24:1,18:1,13:4,9:1,8:3,6:5/w")
                    .with_to_move(trailer),
            );
            let [white, black] = if trailer == Side::White { [1, away] } else { [away, 1] };
            asked.score = Score { length: away + 1, white, black, crawford: false };
            let advice = Bot::new(level, 0).cube_advice_at(&asked).unwrap();
            assert!(advice.should_double, "{level} at {away}-away: {advice:?}");
        }
    }
}

#[test]
fn a_sure_gammon_is_too_good_to_double() {
    let advice = |text| expert().cube_advice_at(&Situation::new(position("backgammon", text))).unwrap();
    assert!(advice("2:2,1:2/13:10,12:5/w").is_too_good() && !advice("2:2,1:2/6:10/w").is_too_good());
}

#[test]
fn no_level_turns_a_dead_cube() {
    // White owns the cube at 2 in a match to 2, and leads the race.
    let mut game = nard::Match::new("backgammon start=6:15".parse().unwrap(), 2, DiceSource::Supplied)
        .and_then(|series| series.next_game())
        .unwrap();
    for action in ["opening 65", "play 6/off 6/1", "double", "take", "roll 21", "play 6/4 6/5"] {
        game.apply(game.to_act().unwrap(), &action.parse().unwrap()).unwrap();
    }
    assert!(game.can_double() && game.is_cube_dead());
    for &level in Level::ALL {
        assert_eq!(Bot::new(level, 0).decide(&game), Ok(Action::Roll(None)), "{level}");
    }
}
