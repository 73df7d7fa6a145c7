//! A file as editors, mail and other systems leave it reads like the clean one.

use nard::{Reason, Record, Side};

use crate::support::*;

/// Replaces each run of two or more spaces by what `gap` makes of its width.
fn with_gaps(gap: impl Fn(usize) -> String) -> String {
    let runs = CLEAN.as_bytes().chunk_by(|a, b| (*a == b' ') == (*b == b' '));
    runs.map(|run| if run.starts_with(b"  ") { gap(run.len()) } else { String::from_utf8_lossy(run).into() })
        .collect()
}

#[test]
fn layout_and_letter_case_change_nothing() {
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t \n"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\n', "\n            "),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.trim().to_owned(),
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase(),
        format!("\u{feff}{CLEAN}\x1a"),
        format!("Club final: Ani v Boris\n3 point match in the morning\n\nGame of the year\n{CLEAN}"),
        with_gaps(|width| "\t".repeat(width.div_ceil(8))),
    ] {
        assert_eq!(substance(&clean(&text)), substance(&clean(CLEAN)), "{text}");
    }
}

#[test]
fn without_columns_the_moves_and_the_scores_tell_whose_each_cell_is() {
    // In a match to 6, only one side can win "the match" with the last game.
    let to_six = |text: &str| substance(&clean(&text.replace("5 point", "6 point")));
    for gap in ["\t", " "] {
        assert_eq!(to_six(&with_gaps(|_| gap.to_owned())), to_six(CLEAN));
    }
}

#[test]
fn a_winner_that_only_a_lost_column_told_is_not_guessed() {
    let record =
        faulty(&file(5, "1)\t31: 8/5 6/5\n\tWins 1 point"), 5, Reason::BadRecord, "columns are lost");
    assert_eq!(results(&record), ["unfinished"]);
}

#[test]
fn a_byte_order_mark_wins_then_the_argument_then_utf_8() {
    let text = CLEAN.replace("Ani", "Аня Петрова");
    let utf_16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    let windows = encoding_rs::WINDOWS_1251.encode(&text).0.to_vec();
    for (bytes, encoding) in [
        (text.clone().into_bytes(), None),
        (format!("\u{feff}{text}").into_bytes(), Some("latin-1")),
        (utf_16(u16::to_le_bytes), None),
        (utf_16(u16::to_be_bytes), Some("cp1251")),
        (utf_16(u16::to_le_bytes)[2..].to_vec(), Some("utf-16le")),
        (windows.clone(), Some("Windows-1251")),
    ] {
        let record = Record::read(&bytes, encoding).unwrap();
        assert_eq!((record.player(Side::White), record.problems()), ("Аня Петрова", &[][..]));
        assert_eq!(substance(&record), substance(&clean(CLEAN)));
    }
    assert_refused(Record::read(&utf_16(u16::to_le_bytes)[2..], None), "encoding argument");

    let undecoded = Record::read(&windows, None).unwrap();
    let [problem] = undecoded.problems() else { panic!("{:?}", undecoded.problems()) };
    assert!(
        problem.to_string().starts_with("line 6: a player's name")
            && problem.message().contains("encoding argument")
    );
    assert_eq!(substance(&undecoded), substance(&clean(CLEAN)));
}

#[test]
fn a_name_may_hold_colons_and_digits_but_never_a_control_character() {
    for (name, read) in [("R2:2 D2", "R2:2 D2"), ("Wins", "Wins"), ("\x1b[31mAni", "\\u{1b}[31mAni")] {
        assert_eq!(clean(&CLEAN.replace("Ani", name)).player(Side::White), read);
    }
}
