//! Score sheets and apps' exports: names and percentages in columns, other numberings, odd tags and dates.

use nard::{Notation, Preset, ReadOptions, Reason, Record, Side, Situation};

use crate::support::*;

const SHEET: &str = include_str!("../inputs/sheet-in-columns.txt");

fn last_position(record: &Record) -> String {
    record.games()[0].game().position().to_string()
}

#[test]
fn a_sheet_may_have_names_and_percentages_in_columns() {
    for text in [
        SHEET.to_owned(),
        SHEET.replace("    ", "\t"),
        SHEET.replace("50%", "50,5 %").replace("48%", "").replace("53%", "53.25%"),
        "Длинные нарды\n1 Аня: 6-4 24/14 50%\n2 Борис: 5-2 24/17\n3 Аня: 3-1 24/21 14/13".to_owned(),
        "Длинные нарды\n1. Аня: 6-4 24/14 50%  Борис: 5-2 24/17 48%\n2. Аня: 3-1 24/21 14/13".to_owned(),
        "Длинные нарды\n№;Кто;Кубики;Ход\n1;Аня;6-4;24/14;50%\n2;Борис;5-2;24/17\n3;Аня;3-1;24/21 14/13"
            .to_owned(),
    ] {
        let record = clean(&text);
        assert_eq!(last_position(&record), "24:13,21:1,13:1/24:14,17:1/b", "{text}");
        assert_eq!((record.player(Side::White), record.player(Side::Black)), ("Аня", "Борис"));
    }
    assert_eq!(clean(&SHEET.replace("Аня ", "Аня Петрова")).player(Side::White), "Аня Петрова");
    assert!(story(&clean(&format!("Белые: Борис\n{SHEET}"))).starts_with("black roll 64"));
}

#[test]
fn the_points_may_be_numbered_on_one_board_or_upwards() {
    for moves in [
        "6:5 24-13  4:4 12-4 12-8 8-4\n3:1 24-20  6:3 4-19",
        "6:5 1-12  4:4 13-17(2) 17-21(2)\n3:1 1-5  6:3 21-6",
        "6-5 1-12 4-4 1-9(2)\n3-1 1-5 6-3 9-18",
    ] {
        let record = clean(&format!("Long Nardy\n{moves}"));
        assert_eq!(last_position(&record), "24:13,20:1,13:1/24:13,16:1,7:1/w", "{moves}");
    }
    let slip: Record = "Long Nardy\n6:5 1-12  5:3 13-21\n3:1 1-5  6:3 22-6".parse().unwrap();
    assert!(slip.problems()[0].message().contains("on one fixed board, where white runs from 1 up to 24"));
}

#[test]
fn a_tag_is_read_with_its_words_run_together_and_an_unknown_one_gives_way() {
    let text = concat!(include_str!("../inputs/long-narde-tag.mat"), "\n");
    assert_eq!(clean(text).rules(), Preset::LongNardy.into());
    assert_eq!(clean(&text.replace("LongNarde", "LongBackgammon")).rules(), Preset::LongNardy.into());
    let (unknown, fevga) = (text.replace("LongNarde", "Moultezim"), "fevga".parse().unwrap());
    assert_refused(unknown.parse::<Record>(), "rules argument");
    let record =
        Record::read(unknown.as_bytes(), ReadOptions { rules: Some(&fevga), ..Default::default() }).unwrap();
    assert_eq!((record.rules(), record.problems()), (Preset::Fevga.into(), &[][..]));
}

#[test]
fn a_lone_game_to_16_may_be_for_money() {
    let text = tagged("; [Setup 1 \"1:1/6:15/w\"]", 16, "  1) 21: 1/0\n      Wins 2 points");
    assert_eq!(faulty(&text, 3, Reason::BadRecord, "probably played for money").length(), 16);
    let for_money = |text: &str| {
        Record::read(text.as_bytes(), ReadOptions { money: true, ..Default::default() }).unwrap()
    };
    let record = for_money(&text.replace("2 points", "1 point"));
    assert_eq!((record.length(), record.rules().jacoby(), record.problems()), (0, true, &[][..]));
    assert_eq!(for_money(CLEAN).length(), 5);
}

#[test]
fn the_date_comes_from_a_tag_or_a_title_and_is_never_guessed() {
    for (heading, date) in [
        ("; [EventDate \"2024.05.12\"]", Some("2024-05-12")),
        ("; [Date \"2024-2-29 18:00\"]", Some("2024-02-29")),
        ("Клуб, 12.05.2024", Some("2024-05-12")),
        ("; [Date \"05/13/2024\"]", Some("2024-05-13")),
        ("; [Date \"05/12/2024\"]", None),
        ("; [EventDate \"2023.02.29\"]", None),
        ("; [EventDate \"1899.12.30\"]", None),
    ] {
        let record = clean(&tagged(heading, 5, "  1) 31: 8/5 6/5"));
        assert_eq!(record.date().as_deref(), date, "{heading}");
        assert_eq!(clean(&record.to_mat().unwrap()).date(), record.date());
    }
}

#[test]
fn bearing_off_has_many_russian_words() {
    for typed in ["6/выкид", "6 выкидываю", "6/выбросил", "6/выб.", "6/снимаю", "выкид с 6"]
    {
        assert_eq!(typed.parse::<Notation>().unwrap().to_string(), "6/off");
    }
    assert_eq!("6/выкидх2".parse::<Notation>().unwrap().to_string(), "6/off(2)");
}

#[test]
fn a_file_of_bgblitz_is_told_how_to_be_exported() {
    assert_refused(Record::read(include_bytes!("../inputs/header-only.bgf"), None), "BGBlitz");
}

#[test]
fn an_identifier_with_a_line_to_itself_is_the_one_meant() {
    let text = include_str!("../inputs/note-names-another-xgid.txt");
    let first = text.lines().next().unwrap();
    assert_eq!(Situation::parse(text, None).unwrap().identifier(), first);
    assert_refused(Situation::parse(&text.replace("2-away, ", "2-away:\n"), None), "only one");
}

#[test]
fn a_take_that_ends_its_line_is_padded() {
    let record = clean(&file(5, "  1) 31: 8/5 6/5    Doubles => 2\n  2)  Takes\n      Wins 2 points"));
    let text = record.to_mat().unwrap();
    assert!(text.contains(&format!("{:39}\n", "  2)  Takes")), "{text}");
}
