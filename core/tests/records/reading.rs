//! What sites and programs write, none of which is a fault.

use nard::{Ending, Side};

use crate::support::*;

#[test]
fn a_clean_file_gives_its_players_games_and_score() {
    let record = clean(CLEAN);
    assert_eq!(
        (record.player(Side::White), record.player(Side::Black), record.length()),
        ("Ani", "Boris", 5)
    );
    assert_eq!(record.tags(), [("Site".to_owned(), "The kitchen table".to_owned())]);
    assert_eq!(
        results(&record),
        ["white wins 1 point, dropped", "black wins 2 points, resigned", "black wins 4 points, resigned"]
    );
    assert_eq!(record.games().iter().map(|game| game.line()).collect::<Vec<_>>(), [5, 12, 19]);
    assert_eq!(
        record.games()[0].game().position().to_string(),
        "24:2,13:4,8:1,7:2,6:4,5:2/bar:1,24:1,13:4,11:1,8:3,6:5/w"
    );
    assert_eq!(record.to_match().unwrap().winner(), Some(Side::Black));
}

#[test]
fn a_play_reads_the_same_however_it_is_spelled() {
    let told = |hits: &str, entry: &str| {
        story(&clean(&file(5, &format!("  1) 21: 13/11 24/23    55: {hits}\n  2) 42: {entry}"))))
    };
    let plain = told("8/3 8/3 6/1* 6/1", "25/21 13/11");
    for (hits, entry) in [
        ("8/3 8/3 6/1 6/1", "bar/21 13/11"),
        ("8/3(2) 6/1*(2)", "Bar/21 13/11"),
        ("6/1(2)* 8/3 (2)", "13/11, BAR/21"),
        ("8/3(2) 6/1*(2)!", "bar/21 13/11?!"),
    ] {
        assert_eq!(told(hits, entry), plain);
    }
}

#[test]
fn men_go_off_by_word_or_by_zero() {
    for moves in ["2/0 1/0", "2/Off 1/off"] {
        let rows = format!("  1) 21: {moves}\n      Wins 2 points");
        let record = clean(&tagged("; [Setup 1 \"2:1,1:1/6:15/w\"]", 5, &rows));
        assert_eq!(results(&record), ["white wins 2 points, borne-off"]);
    }
}

#[test]
fn merged_steps_hit_on_the_way_only_if_they_say_so() {
    for (moves, on_bar) in [("13/4", 0), ("13/7*/4", 1)] {
        let record =
            clean(&file(5, &format!("  1)                       62: 24/18 13/11\n  2) 63: {moves}")));
        assert_eq!(record.games()[0].game().position().men(Side::Black).bar(), on_bar);
    }
}

#[test]
fn a_pass_is_an_empty_roll_or_words() {
    for pass in ["", "Cannot Move", "can't move", "(no move)", "pass"] {
        assert_eq!(substance(&clean(&CLEAN.replace("Cannot Move", pass))), substance(&clean(CLEAN)));
    }
}

#[test]
fn a_game_may_end_on_a_roll_left_unplayed() {
    for unplayed in ["", "???"] {
        assert_eq!(substance(&clean(&CLEAN.replace("????", unplayed))), substance(&clean(CLEAN)));
    }
    assert_eq!(clean(CLEAN).games()[1].game().history().last().unwrap().to_string(), "black accept");
}

#[test]
fn a_resignation_is_read_in_any_layout() {
    for ending in [
        "\n      Wins 2 points",
        "\n  2)  Wins 2 point\n  3)",
        "        Resign\n  2)\n  3)  Wins 2 point",
        "        Losses 2 point\n\n      Wins 2 point",
        "        Loses 2 points",
        "        Resigns\n  2)  Accepts\n      Wins 2 points",
    ] {
        let record = clean(&file(5, &format!("  1) 31: 8/5 6/5{ending}")));
        assert_eq!(story(&record), "white opening 31, white play 8/5 6/5, black resign 2, white accept");
    }
}

#[test]
fn either_column_may_win_on_the_line_of_an_unplayed_roll() {
    for row in ["  1) 21:", "  1) 31: 8/5 6/5     21:", "  1)                   21:"] {
        for (gap, winner) in [(7, "white"), (2, "black"), (26, "black")] {
            let record = clean(&file(5, &format!("{row}{:gap$}Wins 1 point", "")));
            assert_eq!(results(&record), [format!("{winner} wins 1 point, resigned")]);
        }
    }
}

#[test]
fn a_declined_resignation_changes_nothing() {
    let record = clean(&file(5, "  1) 31: 8/5 6/5    Resigns\n  2)  Rejects    42: 8/4 6/4"));
    assert_eq!(story(&record), "white opening 31, white play 8/5 6/5, black roll 42, black play 8/4 6/4");
}

#[test]
fn a_row_number_may_repeat_and_a_player_resign_out_of_turn() {
    let record = clean(&file(5, "  1) 31: 8/5 6/5      1)  Losses 1 point          Wins 1 point"));
    assert_eq!(results(&record), ["black wins 1 point, resigned"]);
    assert_eq!((record.score().black, record.games()[0].game().outcome()), (1, None));
    assert_refused(record.to_match(), "game 1 was given up out of turn");
}

#[test]
fn a_game_with_no_roll_is_a_forfeit() {
    let record =
        clean(&file(3, "  1)                        Losses 3 point\n      Wins 3 point and the match"));
    assert_eq!(story(&record), "black forfeit");
}

#[test]
fn the_last_game_may_score_what_was_needed_or_made_or_the_length() {
    for points in [3, 4, 5] {
        let record = clean(&CLEAN.replace("Wins 4 points", &format!("Wins {points} points")));
        assert_eq!(record.score().winner(), Some(Side::Black));
    }
    let given_up = clean(&file(7, "  1) 31: 8/5 6/5\n      Wins 7 points and the match"));
    assert_eq!(
        (given_up.score().white, given_up.games()[0].outcome().unwrap().ending),
        (7, Ending::Forfeited)
    );
}

#[test]
fn the_next_score_stands_in_for_a_missing_result() {
    assert_eq!(substance(&clean(&CLEAN.replace("Wins 2 points", ""))), substance(&clean(CLEAN)));
}

#[test]
fn an_unfinished_game_is_ordinary() {
    let record = clean(&file(5, "  1) 31: 8/5 6/5    42: 8/4 6/4"));
    assert_eq!(results(&record), ["unfinished"]);
    assert_eq!(record.to_match().unwrap().next_game().unwrap().to_act(), Some(Side::White));
}

#[test]
fn the_columns_name_the_players_whatever_order_the_tags_have() {
    let record = clean(&tagged("; [Player 1 \"Boris\"]\n; [Player 2 \"Ani\"]", 5, ""));
    assert_eq!(record.player(Side::White), "Ani");
}

#[test]
fn comments_may_stand_anywhere() {
    let commented =
        CLEAN.replace("\n  2)", "\n; XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:5:10\n# Wins\n  2)");
    assert_eq!(substance(&clean(&commented)), substance(&clean(CLEAN)));
}

#[test]
fn a_beaver_shows_that_beavers_were_played() {
    for answer in ["Beavers => 4", "Beavers => 4\n  3)  Takes", "Doubles => 4\n  3)  Takes"] {
        let record =
            clean(&file(0, &format!("  1) 31: 8/5 6/5    42: 8/4 6/4\n  2)  Doubles => 2     {answer}")));
        let cube = record.games()[0].game().cube();
        assert_eq!((record.rules().beavers(), cube.value, cube.owner), (true, 4, Some(Side::Black)));
    }
}

#[test]
fn a_gammon_for_one_point_shows_the_jacoby_rule() {
    let record = clean(&tagged("; [Setup 1 \"1:1/6:15/w\"]", 0, "  1) 21: 1/0\n      Wins 1 point"));
    assert_eq!((record.rules().jacoby(), record.score().white), (true, 1));
}

#[test]
fn tags_give_the_rules() {
    for (tags, rules) in [
        ("; [Jacoby \"On\"]\n; [Beaver \"Off\"]\n; [CubeLimit \"64\"]", "backgammon max-cube=64 jacoby=on"),
        ("; [Variation \"NackGammon\"]", "backgammon start=24:2,23:2,13:4,8:3,6:4"),
        ("; [Rules \"long-nardy head=free\"]\n; [Variation \"Backgammon\"]", "long-nardy head=free"),
    ] {
        assert_eq!(clean(&tagged(tags, 0, "")).rules().to_string(), rules);
    }
}

#[test]
fn a_typed_game_of_long_nardy_needs_no_opening_throw() {
    let record = clean(&tagged(
        "; [Rules \"long-nardy\"]",
        0,
        "  1)                      66: 24/18(2)\n  2) 65: 24/13",
    ));
    assert_eq!(story(&record), "black roll 66, black play 24/18(2), white roll 65, white play 24/13");
}

#[test]
fn a_file_that_begins_at_match_point_is_the_crawford_game_unless_someone_doubles() {
    for (rows, is_crawford) in [("  1) 31: 8/5 6/5", true), ("  1) 31: 8/5 6/5     Doubles => 2", false)] {
        let record = clean(&file(5, rows).replace("Ani : 0", "Ani : 4"));
        assert_eq!(record.games()[0].game().score().crawford, is_crawford);
    }
}
