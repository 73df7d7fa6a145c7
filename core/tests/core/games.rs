//! Whole games under random rules: any mix of actions keeps saves, views and replays in step.

use nard::{Action, Dice, DiceSource, Event, Game, Match, Phase, Reason, Secret, Side};
use rand::{RngExt, seq::IndexedRandom, seq::IteratorRandom};

use crate::common::{Rng, check};
use crate::support::{any_rules, assert_refused, game};

/// Mostly what the phase calls for, and now and then anything at all.
fn random_action(rng: &mut Rng, game: &Game) -> (Side, Action) {
    let side = game.to_act().unwrap();
    if rng.random_bool(0.15) {
        let texts =
            ["opening", "roll", "roll 21", "play 13/8", "double", "take", "beaver", "resign 2", "decline"];
        return (*Side::ALL.choose(rng).unwrap(), texts.choose(rng).unwrap().parse().unwrap());
    }
    let gives_up = rng.random_bool(0.05);
    let action = match game.phase() {
        Phase::Move => (*game.legal_plays().unwrap().choose(rng).unwrap()).into(),
        Phase::DoubleOffered if gives_up => Action::Drop,
        Phase::DoubleOffered => Action::Take,
        Phase::ResignationOffered if gives_up => Action::Accept,
        Phase::ResignationOffered => Action::Decline,
        _ => Action::Roll(None),
    };
    (side, action)
}

fn play_out(rng: &mut Rng, game: &mut Game) {
    while game.outcome().is_none() {
        let (side, action) = random_action(rng, game);
        _ = game.apply(side, &action);
    }
}

#[test]
fn a_view_a_loaded_save_and_a_replay_follow_the_game() {
    check(30, any_rules(), |rules, mut rng| {
        let mut host = Game::new(rules, DiceSource::Seed(rng.random()));
        let (mut twin, mut view) = (host.clone(), Game::load(&host.view().save()).unwrap());
        let mut hashes = Vec::new();
        while host.outcome().is_none() && host.history().len() < 400 {
            if let Some(step) = host.legal_steps().choose(&mut rng).filter(|_| rng.random_bool(0.1)) {
                host.step(step.origin(), step.die()).unwrap();
                twin = Game::load(&host.save()).unwrap();
                assert_eq!(twin.save(), host.save());
            }
            let (before, (side, action)) = (host.state_hash(), random_action(&mut rng, &host));
            let result = host.apply(side, &action);
            assert_eq!(twin.apply(side, &action), result);
            let Ok(events) = result else {
                assert_eq!(host.state_hash(), before);
                continue;
            };
            for event in events {
                if let Event::Acted(entry) = event {
                    view.apply(entry.side, &entry.action.to_string().parse().unwrap()).unwrap();
                }
            }
            assert_eq!(view.state_hash(), host.state_hash());
            hashes.push((host.history().len(), host.state_hash()));
        }
        view.verify_dice(&host.secret().unwrap()).unwrap();
        for &(count, hash) in hashes.sample(&mut rng, 5) {
            assert_eq!(host.replay(count).unwrap().state_hash(), hash);
        }
    });
}

#[test]
fn taking_back_never_gives_new_dice() {
    check(20, any_rules(), |rules, mut rng| {
        let mut game = Game::new(rules, DiceSource::Seed(rng.random()));
        let mut turns = Vec::new();
        while turns.len() < 8 && game.outcome().is_none() {
            turns.push((game.roll().unwrap(), game.save()));
            game.play(game.legal_plays().unwrap().choose(&mut rng).unwrap()).unwrap();
        }
        for (_, save) in turns.iter().rev() {
            game.take_back().unwrap();
            assert_eq!(game.save(), *save);
        }
        for (dice, _) in turns.iter().skip(1) {
            game.play(&game.legal_plays().unwrap()[0]).unwrap();
            assert!(game.outcome().is_some() || game.roll() == Ok(*dice));
            if game.outcome().is_some() {
                break;
            }
        }
    });
}

#[test]
fn a_match_adds_up_and_has_one_crawford_game_at_most() {
    check(20, any_rules(), |rules, mut rng| {
        let length = rng.random_range(1..=7);
        let mut series = Match::new(rules, length, DiceSource::Seed(rng.random())).unwrap();
        while series.winner().is_none() {
            let mut game = series.next_game().unwrap();
            game.roll().unwrap();
            let mut resumed = Match::load(&series.save(Some(&game)).unwrap()).unwrap().next_game().unwrap();
            assert_eq!(resumed.save(), game.save());
            play_out(&mut rng, &mut resumed);
            series.record(&resumed).unwrap();
        }
        let outcomes = || series.games().iter().map(|game| game.outcome().unwrap());
        for &side in Side::ALL {
            let won: u32 = outcomes().filter(|o| o.winner == Some(side)).map(|o| o.points).sum();
            assert_eq!(series.score().points(side), won);
        }
        let at_match_point =
            |game: &Game| game.score().white.max(game.score().black) == length - 1 && length > 1;
        let crawford = series.games().iter().position(at_match_point);
        for (index, game) in series.games().iter().enumerate() {
            assert_eq!(game.score().crawford, Some(index) == crawford);
            assert!(
                !game.score().crawford || game.history().iter().all(|entry| entry.action != Action::Double)
            );
        }
        assert!(!series.view().save(None).unwrap().contains("\"secret\":\""));
    });
}

#[test]
fn a_draw_uses_up_the_crawford_game() {
    let crawford = nard::Score { length: 3, white: 2, black: 0, crawford: true };
    assert_eq!(crawford.after(None, 0), nard::Score { crawford: false, ..crawford });
}

#[test]
fn a_match_has_neither_jacoby_nor_beavers() {
    let rules = "backgammon jacoby=on beavers=on".parse().unwrap();
    for (length, points) in [(0, 1), (5, 3)] {
        let mut game = Match::new(rules, length, DiceSource::Seed(1)).unwrap().next_game().unwrap();
        game.roll().unwrap();
        game.play(&game.legal_plays().unwrap()[0]).unwrap();
        game.offer_double().unwrap();
        assert_eq!(game.can_beaver(), length == 0);
        game.forfeit(Side::White).unwrap();
        assert_eq!(game.outcome().unwrap().points, points);
    }
}

#[test]
fn a_play_from_another_position_is_refused() {
    let mut game = game("backgammon", 1);
    game.throw_opening_with(Dice::new(6, 5).unwrap()).unwrap();
    let elsewhere = crate::support::position("backgammon", "24:2,13:5,8:3,6:5/6:15/w");
    let play = elsewhere.read_play(game.dice().unwrap(), "24/13").unwrap();
    assert_refused(game.play(&play), Reason::WrongPosition, "another position");
}

#[test]
fn the_roller_is_fair_and_unseeded_games_differ() {
    let mut faces = [0; 6];
    for seed in 0..6000 {
        let mut game =
            Game::from_position(Default::default(), &nard::Rules::default().start(), DiceSource::Seed(seed))
                .unwrap();
        let dice = game.roll().unwrap();
        [dice.first(), dice.second()].iter().for_each(|&die| faces[usize::from(die) - 1] += 1);
    }
    assert!(faces.iter().all(|count| (1870..2130).contains(count)), "{faces:?}");
    assert_ne!(Secret::random().unwrap(), Secret::random().unwrap());
}
