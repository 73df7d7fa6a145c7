//! GNU Backgammon's files. `python/tests/test_records_outside.py` reads those that it really writes.

use nard::{Reason, Record, Side};

use crate::support::*;

const BEAVER: &str = include_str!("../inputs/beaver.sgf");
const POSITION: &str = include_str!("../inputs/position.sgf");

fn situation(text: &str) -> String {
    clean(text).games()[0].game().situation().to_string()
}

#[test]
fn a_money_game_has_its_names_date_beaver_and_resignation() {
    let record = clean(BEAVER);
    assert_eq!((record.player(Side::White), record.player(Side::Black)), ("Bo\\ris", "Аня]x"));
    assert_eq!(record.date().as_deref(), Some("2026-12-31"));
    assert_eq!(record.rules().to_string(), "backgammon jacoby=on beavers=on");
    assert_eq!(results(&record), ["black wins 8 points, resigned"]);
    assert!(
        story(&record).contains("black double, white beaver, black roll 65, black play 24/13, white roll 42")
    );

    let raccoon = BEAVER.replace(";B[take]", ";B[double];W[take]").replace("B+8R", "B+16R");
    assert_eq!(results(&clean(&raccoon)), ["black wins 16 points, resigned"]);
    let automatic = BEAVER.replace("RE[B+8R]", "CV[2]RE[B+16R]");
    assert_eq!(clean(&automatic).games()[0].game().cube().value, 8);
}

#[test]
fn layout_analysis_and_side_branches_change_nothing() {
    for text in [
        BEAVER.replace('\n', ""),
        BEAVER.replace('\n', "\r\n  ").replace("RE[", "GC[[Cubelimit \"64\"\\]\n;)]RE["),
        format!("\u{feff}\n{BEAVER}"),
        BEAVER.replace("[31hefe]", "[13hefe]A[0][hefe E ver 3 -inf] [x]LU[0.1]"),
        BEAVER.replace(";B[65aggl]", "(;B[65aggl]").replace("DI[42])", "DI[42])(;B[21abac]))"),
    ] {
        assert_eq!(substance(&clean(&text)), substance(&clean(BEAVER)), "{text}");
    }
    let latin = b"(;GM[6]CA[ISO-8859-1]PW[Ren\xe9])";
    assert_eq!(Record::read(latin, None).unwrap().player(Side::White), "René");
}

#[test]
fn a_position_has_its_cube_score_and_roll_and_a_hint_is_no_move() {
    let men = "backgammon/bar:1,15:1,5:3,4:2,3:2,2:2,1:3/19:2,18:1,14:1,6:2,5:2,4:2,3:3,1:2/b";
    assert_eq!(situation(POSITION), format!("{men}/dice=21/cube=2/owner=white/score=6-3/length=7"));
    assert_eq!(
        situation(&POSITION.replace("PL[B]DI[21]", "B[21kmmn]").replace("CP", "CO")),
        situation(POSITION)
    );
    let doubled = POSITION.replace("PL[B]DI[21]", "W[take]").replace("CP[w]", "CP[b]");
    assert_eq!(situation(&doubled), format!("{men}/cube=2/owner=black/score=6-3/length=7/doubled"));
    assert_eq!(situation(&clean(POSITION).to_mat().unwrap()), situation(POSITION));
}

#[test]
fn an_illegal_play_or_an_edit_is_a_problem_on_its_own_line() {
    let edit = ";AE[f]AW[f][f][f][b]\n;B[65aggl]";
    for (text, reason) in [
        (BEAVER.replace("65aggl", "65aggj"), Reason::NoSuchDie),
        (BEAVER.replace("\n;B[65aggl]", edit), Reason::BadPosition),
    ] {
        let record = faulty(&text, 6, reason, "goes on");
        assert_eq!(results(&record), ["black wins 8 points, resigned"]);
        let written: Record = record.to_mat().unwrap().parse().unwrap();
        assert_eq!(written.games()[0].parts()[1].save(), record.games()[0].parts()[1].save());
    }
}

#[test]
fn damage_is_refused_with_its_cause() {
    for (text, cause) in [
        (BEAVER.replace("GM[6]", "GM[1]"), "Go"),
        (BEAVER.replace("hefe", "hef"), "line 2"),
        (BEAVER.replace("B+8R", "B+"), "RE cannot hold"),
        (BEAVER.replace(";B[take]", ";B take"), "line 5"),
        (POSITION.replace("AW[a]", "AW[a:x]"), "over 15 men"),
        (format!("(;GM[6]{}", "(".repeat(1 << 20)), "cut off"),
    ] {
        assert_refused(text.parse::<Record>(), cause);
    }
    for (cut, _) in BEAVER.trim_end().char_indices().skip(2) {
        assert_refused(BEAVER[..cut].parse::<Record>(), "cut off");
    }
}
