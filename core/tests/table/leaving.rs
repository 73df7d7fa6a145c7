//! What it costs to leave, and offers to resign out of turn.

use nard::{Action, DiceSource, Ending, Game, Match, Phase, Position, Reason, Record, Side};

use crate::support::{Table, assert_refused, terms};

fn set_up(rules: &str, position: &str) -> Game {
    let rules = rules.parse().unwrap();
    Game::from_position(rules, &Position::parse(position, &rules).unwrap(), DiceSource::Seed(1)).unwrap()
}

#[test]
fn for_money_it_costs_the_most_that_the_position_could_still_lose() {
    for (rules, position, points) in [
        ("backgammon", "1:1/1:2/b", 1),
        ("backgammon", "6:14/24:2,1:13/b", 1),
        ("backgammon", "6:15/20:1,1:14/b", 3),
        ("backgammon", "6:15/18:1,1:14/b", 2),
        ("backgammon", "6:15/25:1,1:14/b", 3),
        ("backgammon", "20:1,6:14/1:2/b", 3),
        ("backgammon jacoby=on", "20:1,6:14/1:2/b", 1),
        ("long-nardy", "6:15/6:15/w", 2),
        ("long-nardy", "6:14/6:15/w", 1),
        ("backgammon scoring=quadrants", "7:1,1:2/1:2/b", 4),
        ("backgammon scoring=quadrants", "7:1,1:2/23:1/b", 12),
    ] {
        let cost = |action| {
            let mut game = set_up(rules, position);
            game.apply(Side::White, &action).unwrap();
            game.outcome().unwrap().points
        };
        let costs = [Action::Abandon, Action::Timeout, Action::Forfeit].map(cost);
        assert_eq!(costs, [points; 3], "{rules} {position}");
    }
}

#[test]
fn the_cube_counts() {
    let mut game = set_up("backgammon", "6:14/6:15/b");
    game.roll().unwrap();
    game.play(&game.legal_plays().unwrap()[0]).unwrap();
    game.offer_double().and_then(|()| game.take()).and_then(|()| game.abandon(Side::White)).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "black wins 2 points");
    assert_refused(game.abandon(Side::Black), Reason::GameOver, "over");
}

#[test]
fn an_abandoned_match_is_over_and_its_files_say_why() {
    for (rules, rolls) in
        [("backgammon", false), ("backgammon", true), ("tavli", true), ("long-nardy", false)]
    {
        let mut series = Match::from_rotation(rules.parse().unwrap(), 11, DiceSource::Seed(1)).unwrap();
        let mut game = series.next_game().unwrap();
        game.forfeit(Side::White).and_then(|()| series.record(&game)).unwrap();
        let mut game = series.next_game().unwrap();
        if rolls {
            game.roll().and_then(|_| game.resign(Side::Black, 1)).and_then(|()| game.decline()).unwrap();
        }
        series.abandon(Side::White, Some(&game)).unwrap();
        let record: Record = Record::from_match(&series, None).unwrap().to_mat().unwrap().parse().unwrap();
        assert_eq!(record.problems(), []);
        for copy in [record.to_match().unwrap(), Match::load(&series.save(None).unwrap()).unwrap()] {
            assert_eq!((copy.winner(), copy.score().black), (Some(Side::Black), 11));
            assert_eq!(copy.games()[1].outcome().unwrap().ending, Ending::Abandoned);
            assert_eq!(copy.games()[1].history(), series.games()[1].history());
        }
        assert_refused(series.abandon(Side::Black, None), Reason::MatchOver, "black has won");
    }
}

#[test]
fn either_side_may_resign_in_any_phase_and_play_goes_on_where_it_was() {
    let mut game = Game::new("backgammon".parse().unwrap(), DiceSource::Supplied);
    for next in ["opening 31", "play 8/5 6/5", "double", "take", "roll 21"] {
        let (phase, to_act) = (game.phase(), game.to_act().unwrap());
        for &side in Side::ALL {
            game.resign(side, 2).unwrap();
            assert_eq!((game.phase(), game.to_act()), (Phase::ResignationOffered, Some(side.opponent())));
            assert_refused(game.resign(side.opponent(), 1), Reason::WrongPhase, "accept or decline");
            let mut accepted = Game::load(&game.save()).unwrap();
            accepted.accept().unwrap();
            assert_eq!(accepted.outcome().unwrap().winner, Some(side.opponent()));
            game.apply(side.opponent(), &Action::Decline).unwrap();
            assert_eq!((game.phase(), game.to_act()), (phase, Some(to_act)));
        }
        game.apply(to_act, &next.parse().unwrap()).unwrap();
    }
}

#[test]
fn a_forfeit_at_a_table_costs_what_the_position_can_still_lose() {
    let mut table = Table::new(terms("backgammon start=6:4,1:1", 11), 3);
    while table.host.game().position().men(Side::White).off() == 0 {
        table.play(1);
    }
    assert_refused(table.client(Side::White).act(&Action::Resign(2)), Reason::ResignationSize, "at most 1");
    table.act(Side::White, "forfeit");
    assert_eq!(table.clients[0].series().unwrap().score().black, 1);
    assert!(table.notices[0].iter().all(|notice| notice.error().is_none()));
}
