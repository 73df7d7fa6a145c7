//! Faults become problems with their lines, and what is no match file is refused.

use nard::{MAX_RECORD_BYTES, Reason, Record, Side};
use proptest::{
    collection::vec,
    prelude::any,
    sample::{Index, select},
};

use crate::support::*;

#[test]
fn a_bad_move_spoils_its_own_game_and_no_other() {
    for (good, bad, line, reason, cause) in [
        ("13/7* 8/7", "24/23 12/6", 8, Reason::NoMan, "game 1"),
        ("13/7* 8/7", "13/7*", 8, Reason::MustUseBothDice, "goes on"),
        ("13/7* 8/7", "", 8, Reason::MustUseBothDice, "\"61:\""),
        ("13/7* 8/7", "????", 8, Reason::BadPlay, "not recorded"),
        ("13/7* 8/7", "13/7 8/x", 8, Reason::BadPlay, "cannot read"),
        (
            "13/7* 8/7",
            "Illegal play (5;0;Ani Wins;Boris;-2;)",
            8,
            Reason::BadPlay,
            "marks this play as illegal",
        ),
        ("61: 13/7*", "71: 13/7*", 8, Reason::BadDie, "not 7"),
        ("61: 13/7* 8/7", "             ", 8, Reason::WrongSide, "missing or repeated"),
    ] {
        let record = faulty(&CLEAN.replace(good, bad), line, reason, cause);
        assert_eq!(
            record.games().iter().map(|game| game.is_whole()).collect::<Vec<_>>(),
            [false, true, true]
        );
        assert_eq!((results(&record), record.score()), (results(&clean(CLEAN)), clean(CLEAN).score()));
        assert_eq!(substance(&record).2[1..], substance(&clean(CLEAN)).2[1..]);

        let written = record.to_mat().unwrap();
        assert!(written.contains(bad) && written.contains("Drops"), "writing drops nothing");
        assert_eq!(substance(&written.parse().unwrap()), substance(&record));
    }
}

#[test]
fn a_last_move_repeated_in_the_wrong_column_is_a_problem() {
    let text =
        tagged("; [Setup 1 \"2:1,1:1/6:1/w\"]", 5, "  1) 21: 2/0 1/0    21: 2/0 1/0\n      Wins 1 point");
    assert_eq!(results(&faulty(&text, 5, Reason::GameOver, "skipped")), ["white wins 1 point, borne-off"]);
}

#[test]
fn a_play_that_could_hit_either_of_two_men_is_not_guessed() {
    let text = tagged("; [Setup 1 \"13:15/13:13,15:1,18:1/w\"]", 5, "  1) 63: 13/4");
    faulty(&text, 5, Reason::Ambiguous, "could mean");
}

#[test]
fn impossible_points_are_problems_that_say_what_was_counted() {
    for (good, bad, line, cause, black) in [
        ("Wins 1 point", "Wins 2 points", 10, "the moves give 1", 6),
        ("      Wins 1 point", "                                 Wins 1 point", 10, "another winner", 6),
        ("Wins 2 points", "Wins 1 point", 17, "cannot score 1 with the cube at 2; 2 is counted", 6),
        ("Wins 4 points", "Wins 4016 points", 24, "6 is counted", 8),
        ("Boris : 2", "Boris : 3", 20, "the games before give 1-2", 6),
        ("  3)  Doubles => 2", "  3)  Doubles => 8", 9, "the cube goes to 2, not 8", 6),
    ] {
        assert_eq!(faulty(&CLEAN.replace(good, bad), line, Reason::BadRecord, cause).score().black, black);
    }
    faulty(&CLEAN.replace("Boris : 2", "Boris : 9"), 20, Reason::MatchOver, "over at 1-9");
}

#[test]
fn a_double_in_the_crawford_game_is_a_problem_unless_the_rule_is_off() {
    let two_games = CLEAN[..CLEAN.find(" Game 3").unwrap()].replace("5 point", "2 point");
    assert!(faulty(&two_games, 13, Reason::Crawford, "game 2").games()[1].is_whole());
    clean(&format!("; [Crawford \"Off\"]\n{two_games}"));
}

#[test]
fn nothing_is_passed_over_in_silence() {
    faulty(
        &CLEAN.replace("  3)  Doubles", "a good roll\n  3)  Doubles"),
        9,
        Reason::BadRecord,
        "\"a good roll\"",
    );
    faulty(&CLEAN.replace(" 5 point match", ""), 5, Reason::BadRecord, "read as money play");
    assert_eq!(substance(&clean(&CLEAN.replace(" Game 1", ""))), substance(&clean(CLEAN)));
    faulty(&CLEAN.replacen("Ani : 1", "Bob : 1", 1), 13, Reason::BadRecord, "not the first game's players");
    faulty(&file(5, "  1) 33: 8/5(2) 6/3(2)"), 4, Reason::BadDie, "opening roll");
    assert_eq!(faulty(&CLEAN.repeat(2), 28, Reason::BadRecord, "second match").games().len(), 3);
}

#[test]
fn a_file_cut_off_within_a_game_gives_the_games_before_and_a_problem() {
    let whole = substance(&clean(CLEAN)).2;
    for cut in CLEAN.find("Game 3").unwrap() + 1..CLEAN.rfind("point").unwrap() + 4 {
        let record: Record = CLEAN[..cut].parse().unwrap();
        assert_eq!(substance(&record).2[..2], whole[..2]);
        assert!(
            record.problems().iter().any(|problem| problem.message().contains("cut off")),
            "{}",
            &CLEAN[..cut]
        );
    }
}

#[test]
fn what_is_no_match_file_is_refused_with_what_is_expected() {
    for (content, cause) in [
        (&b""[..], "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"Dear Ani,\nGame 1\nwas fun.", "no games"),
    ] {
        assert_refused(Record::read(content, None), cause);
        assert_refused(Record::read(content, None), "a match exported as text");
    }
    for (tag, cause) in [
        ("; [Variation \"HyperGammon 3\"]", "line 1: unknown variation"),
        ("; [Rules \"chess\"]", "line 1: unknown preset"),
        ("; [NardRecord \"2\"]", "newer nard"),
    ] {
        assert_refused(tagged(tag, 5, "").parse::<Record>(), cause);
    }
    assert_refused(file(40000, "").parse::<Record>(), "32767");
    assert_refused(Record::read(CLEAN.as_bytes(), Some("klingon")), "windows-1251");
}

#[test]
fn the_size_of_a_file_and_of_its_list_of_problems_are_limited() {
    assert_eq!(Record::read(&vec![b' '; MAX_RECORD_BYTES + 1], None).unwrap_err().reason(), Reason::TooLong);
    let refusal = "Game 1\n".repeat(100_001).parse::<Record>().unwrap_err();
    assert!(refusal.reason() == Reason::TooLong && refusal.message().contains("100000 games"), "{refusal}");
    let record: Record = file(5, &"?\n".repeat(5000)).parse().unwrap();
    assert_eq!((record.problems().len(), record.problems()[1000].reason()), (1001, Reason::TooLong));
}

#[test]
fn no_damage_makes_reading_or_writing_panic() {
    let golden = include_str!("../golden/record-v1.mat");
    let scraps = [
        "",
        " ",
        "\n",
        "\t",
        ":",
        ")",
        "(",
        "4294967295",
        "0",
        "é",
        "\x1b",
        "Wins",
        "Takes",
        "Game 1\n",
        "\"",
        "66: ",
    ];
    let files = [CLEAN, golden, include_str!("../inputs/beaver.sgf"), include_str!("../inputs/position.sgf")];
    let damage = vec((any::<Index>(), 0..3_usize, select(scraps.to_vec())), 1..5);
    check(3000, (select(files.to_vec()), damage), |(file, damage), _| {
        let mut bytes = file.as_bytes().to_vec();
        for (place, cut, scrap) in damage {
            let at = place.index(bytes.len() - 3);
            bytes.splice(at..at + cut, scrap.bytes());
        }
        if let Ok(record) = Record::read(&bytes, None) {
            let written = record.to_mat().unwrap();
            assert!(!format!("{written}{}", record.player(Side::White)).contains('\x1b'));
            assert_eq!(written.parse::<Record>().unwrap().games().len(), record.games().len());
        }
    });
}
