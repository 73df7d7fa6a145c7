//! Giving up costs no more than the position can still lose, and stored games keep the points that they had.

use nard::{Action, DiceSource, Ending, Game, Match, Reason, Record, Side};
use rand::seq::IndexedRandom;

use crate::common::check;
use crate::support::{any_rules, assert_refused, position};

fn set_up(rules: &str, text: &str) -> Game {
    Game::from_position(rules.parse().unwrap(), &position(rules, text), DiceSource::Seed(1)).unwrap()
}

fn menu(game: &Game) -> Vec<(u32, u32, &'static str)> {
    game.resignations(Side::White).iter().map(|loss| (loss.size, loss.points, loss.name)).collect()
}

#[test]
fn a_forfeit_with_fourteen_men_off_costs_one_point_in_every_copy() {
    for rules in ["backgammon", "long-nardy", "nard"] {
        let mut game = set_up(rules, "1:1/1:2/b");
        let mut view = game.view();
        game.forfeit(Side::White).unwrap();
        let entry = game.history()[0];
        assert_eq!(entry.to_string(), "white forfeit 1");
        view.apply(entry.side, &entry.action).unwrap();
        let record: Record = Record::from_game(&game).to_mat().unwrap().parse().unwrap();
        assert_eq!(record.problems(), []);
        for copy in [&game, &view, &Game::load(&game.save()).unwrap(), record.games()[0].game()] {
            let outcome = copy.outcome().unwrap();
            assert_eq!((outcome.points, outcome.ending), (1, Ending::Forfeited), "{rules}");
        }
    }
}

#[test]
fn a_player_cannot_name_a_cheaper_forfeit() {
    let mut game = set_up("backgammon", "6:15/20:1,1:14/b");
    assert_refused(game.apply(Side::White, &"forfeit 1".parse().unwrap()), Reason::BadAction, "is for 3");
}

#[test]
fn stored_games_keep_the_points_of_a_dearer_forfeit_and_resignation() {
    let saved = Match::load(include_str!("../golden/match-v1-forfeit.json")).unwrap();
    let read = include_str!("../golden/record-v1-forfeit.mat").parse::<Record>().unwrap().to_match().unwrap();
    let written: Record = Record::from_match(&saved, None).unwrap().to_mat().unwrap().parse().unwrap();
    for series in [Match::load(&saved.save(None).unwrap()).unwrap(), written.to_match().unwrap(), saved, read]
    {
        assert_eq!(series.score().black, 6);
        assert!(series.games().iter().all(|game| game.position().men(Side::White).off() > 0));
    }
}

#[test]
fn only_losses_that_can_still_happen_are_listed_or_offered() {
    let mut game = set_up("backgammon", "6:15/18:1,1:14/b");
    assert_eq!(menu(&game), [(1, 1, "single"), (2, 2, "gammon")]);
    assert_refused(game.resign(Side::White, 3), Reason::ResignationSize, "at most 2");
    assert_refused(game.apply(Side::White, &Action::Resign(3)), Reason::ResignationSize, "at most 2");
    game.apply(Side::White, &Action::Resign(2)).unwrap();
    assert_eq!((game.to_act(), menu(&game)), (Some(Side::Black), vec![]));

    assert_eq!(menu(&set_up("long-nardy", "6:15/6:15/w")), [(1, 1, "single"), (2, 2, "mars")]);
    assert_eq!(menu(&set_up("backgammon jacoby=on", "6:15/20:1,1:14/b")), [(1, 1, "single")]);
    let mut series = Match::new("backgammon".parse().unwrap(), 2, DiceSource::Seed(1)).unwrap();
    let losses = series.game_mut().unwrap().resignations(Side::Black);
    assert_eq!(losses.iter().map(|loss| loss.ends_match).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn playing_on_never_loses_more_than_a_forfeit_would_have() {
    check(60, any_rules(), |rules, mut rng| {
        let mut game = Game::new(rules, DiceSource::Seed(1));
        let mut cheapest = [u32::MAX; 2];
        while game.outcome().is_none() && game.history().len() < 2000 {
            for &side in Side::ALL {
                let points = game.resignations(side).last().unwrap().points;
                cheapest[side.index()] = cheapest[side.index()].min(points);
            }
            game.roll().unwrap();
            game.play(game.legal_plays().unwrap().choose(&mut rng).unwrap()).unwrap();
        }
        if let Some((winner, outcome)) = game.outcome().and_then(|outcome| Some((outcome.winner?, outcome))) {
            assert!(outcome.points <= cheapest[winner.opponent().index()], "{}", game.save());
        }
    });
}
