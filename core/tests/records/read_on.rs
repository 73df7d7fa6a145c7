//! A game goes on after an illegal play, and through a raccoon.

use nard::{Action, Cube, DiceSource, Game, Reason, Record, Side};

use crate::support::*;

const ILLEGAL: &str = include_str!("../inputs/illegal-play-then-more.mat");

fn boards(record: &Record) -> Vec<String> {
    record.games()[0].parts().iter().map(|part| part.position().to_string()).collect()
}

#[test]
fn an_illegal_play_is_one_problem_and_the_game_goes_on_from_its_board() {
    let record = faulty(ILLEGAL, 6, Reason::NoSuchDie, "goes on from the board");
    let game = &record.games()[0];
    assert_eq!(boards(&record)[1], "24:1,14:1,13:3,10:1,8:3,6:4,5:2/24:2,13:4,7:2,6:3,4:2,3:2/w");
    assert_eq!(results(&record), ["white wins 1 point, dropped"]);
    assert!(!game.is_whole() && !game.is_broken_off());
    assert_eq!(boards(&record.to_mat().unwrap().parse().unwrap()), boards(&record));
}

#[test]
fn the_cube_and_the_men_who_are_hit_pinned_or_borne_off_carry_over() {
    let rows = "  1) 31: 8/5 6/5    Doubles => 2\n  2)  Takes    21: 6/3 6/2\n  3)  Doubles => 4     Drops\n      Wins 2 points";
    let record = faulty(&file(7, rows), 5, Reason::NoSuchDie, "goes on");
    assert_eq!(record.games()[0].parts()[1].cube(), Cube { value: 2, owner: Some(Side::White) });
    assert_eq!(results(&record), ["white wins 2 points, dropped"]);

    for (rules, setup, rows, board) in [
        ("backgammon", "13:15/20:1,6:14/w", "21: 13/5", "13:14,5:1/bar:1,6:14/b"),
        ("plakoto", "13:15/20:1,6:14/w", "21: 13/5", "13:14,5:1/20:p,6:14/b"),
        ("plakoto", "13:14,5:1/20:p,6:14/w", "21: 5/1", "13:14,1:1/20:1,6:14/b"),
        ("long-nardy", "24:15/24:15/w", "64: 24/18 24/20", "24:13,20:1,18:1/24:15/b"),
        ("backgammon", "6:1/6:15/w", "21: 6/off\n      Wins 2 points", "-/6:15/b"),
    ] {
        let tags = format!("; [Rules \"{rules}\"]\n; [Setup 1 \"{setup}\"]");
        let record: Record = tagged(&tags, 5, &format!("  1) {rows}")).parse().unwrap();
        assert_eq!((boards(&record)[1].as_str(), record.problems().len()), (board, 1));
    }
}

#[test]
fn snowie_gives_the_board_in_place_of_the_play() {
    let board = "0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-3;0;-4;0;0;0;-1;2;0";
    let rows = format!("  1) 31: Illegal play (5;0;1;0;1;Ani;Boris;0;0;0;1;0;{board};4;2;)   42: 8/4 6/4");
    let record = faulty(&file(5, &rows), 4, Reason::BadPlay, "goes on");
    assert_eq!(boards(&record)[1], "24:2,13:5,8:3,6:4,2:1/24:2,13:5,8:2,6:4,4:2/w");
}

#[test]
fn a_slip_of_the_pen_that_later_moves_do_not_fit_breaks_the_game_off() {
    let slip = ILLEGAL.replace("64: 24/14", "64: 24/18 11/7");
    let record = faulty(&slip, 6, Reason::NoSuchDie, "read up to here");
    assert!(record.games()[0].is_broken_off() && boards(&record).len() == 1);
}

#[test]
fn an_illegal_first_play_does_not_make_backgammon_another_game() {
    // Where a double gives only two steps, as in Nardshir, every one of these plays is legal.
    let rows = "  1) 33: 8/5 6/3    42: 8/4 6/4\n  2) 52: 13/8 13/11    61: 13/7 8/7";
    let record: Record = file(5, rows).parse().unwrap();
    assert_eq!(record.games()[0].parts().len(), 2);
    assert_eq!(record.rules().to_string(), "backgammon");
}

#[test]
fn a_raccoon_is_played_however_it_is_written() {
    let text = include_str!("../inputs/raccoon.mat");
    for raccoon in ["Beavers => 8", "Raccoons => 8", "Doubles => 8"] {
        let record = clean(&text.replace("Beavers => 8", raccoon));
        let game = record.games()[0].game();
        assert_eq!(results(&record), ["white wins 8 points, dropped"]);
        assert_eq!(
            (game.cube().value, game.rules().to_string().as_str()),
            (8, "backgammon beavers=raccoons")
        );
        assert_eq!(substance(&clean(&record.to_mat().unwrap())), substance(&record));
    }
}

#[test]
fn a_game_allows_one_raccoon_and_only_under_its_option() {
    for (rules, is_allowed) in
        [("beavers=on", false), ("beavers=raccoons", true), ("beavers=raccoons max-cube=4", false)]
    {
        let mut game = Game::new(format!("backgammon {rules}").parse().unwrap(), DiceSource::Supplied);
        for action in ["opening 31", "play 8/5 6/5", "double", "beaver"] {
            game.apply(game.to_act().unwrap(), &action.parse().unwrap()).unwrap();
        }
        assert_eq!(
            (game.can_beaver(), game.apply(Side::Black, &Action::Beaver).is_ok()),
            (is_allowed, is_allowed)
        );
        assert_eq!(game.cube(), Cube { value: if is_allowed { 8 } else { 4 }, owner: Some(Side::White) });
        assert!(!game.can_beaver() && game.beaver().is_err());
    }
}
