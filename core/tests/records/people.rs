//! What people type and paste, and what sites leave out.

use nard::{Action, Dice, DiceSource, Game, Notation, Preset, ReadOptions, Reason, Record, Side, Situation};
use proptest::sample::select;
use rand::{RngExt, seq::IndexedRandom};

use crate::support::*;

const TYPED: &str = include_str!("../inputs/long-nardy-typed.txt");
const XGID: &str = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10";

fn last_position(record: &Record) -> String {
    record.games().last().unwrap().game().position().to_string()
}

fn bare_list() -> &'static str {
    &TYPED[TYPED.find("1. ").unwrap()..]
}

#[test]
fn a_typed_game_reads_the_same_however_it_is_headed_and_saved() {
    let list = bare_list();
    for text in [
        TYPED.to_owned(),
        TYPED.replace('\n', "\r\n"),
        TYPED.replace('\n', "\r"),
        TYPED.replace('\n', "\n\n   "),
        TYPED.replace("   ", "\t"),
        TYPED.replace(' ', "\t"),
        TYPED.replace("   ", "\n"),
        TYPED.replace("   ", "; "),
        TYPED.replace(". ", "."),
        TYPED.replace(". ", "\t"),
        TYPED.replace("\n", "\n- ").replace("- Партия", "Партия").trim_end_matches("- ").to_owned(),
        TYPED.replace(". ", ". Аня: ").replace("   ", "   Борис: "),
        TYPED.replace("24-16", "24-16 (хороший ход)").replace("16-14", "16-14 # or take the 12-point"),
        TYPED.replace(':', " "),
        TYPED.replace(':', " : "),
        TYPED.to_uppercase(),
        TYPED.replace('6', "۶").replace('4', "٤").replace(',', "،").replace('\n', "\n\u{200f}"),
        format!("\u{feff}{}", TYPED.trim()),
        format!("Backgammon Club, 12.05.2024\n16:45\n21 May\nАня — Борис, 3-2\n{TYPED}"),
        format!("Long Nardy\n{list}"),
        format!("# Турнир по длинным нардам\n{list}"),
        format!("Партия №1. Длинные нарды\n{list}"),
        format!("Game 1\nLong backgammon\n-------\n{list}"),
        format!("[Variation \"Long Nardy\"]\n{list}"),
        format!("; [Variation «Длинные нарды»]\n{list}"),
    ] {
        let record = clean(&text);
        assert_eq!(last_position(&record), "24:11,21:1,20:1,15:1,3:1/24:12,23:1,17:1,14:1/b", "{text}");
        assert_eq!((record.rules(), record.games().len()), (Preset::LongNardy.into(), 1));
        assert_eq!(substance(&clean(&record.to_mat().unwrap())), substance(&record));
    }
}

/// A whole game in one person's habits.
fn type_out(preset: Preset, rng: &mut Rng) -> (String, Game) {
    let rules = nard::Rules::from(preset);
    let mut game = Game::from_position(rules, &rules.start(), DiceSource::Supplied).unwrap();
    let mut pick = |choices: &[&'static str]| *choices.choose(rng).unwrap();
    let dice_form =
        pick(&["A:B", "A-B", "AB", "AB:", "A-B:", "(A:B)", "[A-B]", "A,B", "A:B -", "A/B", "A B", "AxB"]);
    let (dash, off) =
        (pick(&["/", "-", "—", "–", "→", " - "]), pick(&["off", "o", "0", "выброс", "выб.", "В"]));
    let (times, pass) =
        (pick(&["(N)", "xN", " хN", "×N", " (xN)"]), pick(&["", "pass", "нет хода", "—", "Пас"]));
    let (number, gap) =
        (pick(&["", "N. ", "N) ", "Ход N: ", "N ", "N: "]), pick(&["\n", " ", "\t", "    ", "; "]));
    // Not even a person could read `2 5 6-3 6-4` where both the row numbers and the dice are bare.
    let number = if number == "N " && ["AB", "A B"].contains(&dice_form) { "N. " } else { number };
    let mut text = format!("{}\n", preset.title());
    for turn in 0.. {
        let dice = Dice::new(rng.random_range(1..=6), rng.random_range(1..=6)).unwrap();
        let dice = if turn == 0 { Dice::new(6, 5).unwrap() } else { dice };
        game.roll_with(dice).unwrap();
        let play = *game.legal_plays().unwrap().choose(rng).unwrap();
        game.play(&play).unwrap();
        let mut moves = play.to_string().replace('/', dash).replace("off", off).replace("pass", pass);
        for count in ["2", "3", "4"] {
            moves = moves.replace(&format!("({count})"), &times.replace('N', count));
        }
        if turn % 2 == 0 {
            text += &number.replace('N', &(turn / 2 + 1).to_string());
        }
        let roll = dice_form.replace('A', &dice.first().to_string()).replace('B', &dice.second().to_string());
        text += &format!("{roll} {moves}{}", if turn % 2 == 0 { gap } else { "\n" });
        if game.outcome().is_some() {
            break;
        }
    }
    (text, game)
}

#[test]
fn whole_games_in_any_habits_of_spelling_are_read_play_for_play() {
    let plays = |game: &Game| {
        let entries = game.history().iter().filter(|entry| matches!(entry.action, Action::Play(_)));
        entries.copied().collect::<Vec<_>>()
    };
    let presets = select(&[Preset::LongNardy, Preset::LongNardy, Preset::Backgammon, Preset::Plakoto]);
    check(300, presets, |preset, mut rng| {
        let (text, game) = type_out(preset, &mut rng);
        assert_eq!(plays(clean(&text).games()[0].game()), plays(&game), "{text}");
    });
}

#[test]
fn colours_name_the_players_the_mover_and_the_winner() {
    let record = clean(
        "Длинные нарды\nБелые: Аня\nЧёрные: Борис\nЧ: 6:5 24-13\nБ: 5:3 24-16\nБелые выиграли с марсом",
    );
    assert_eq!((record.player(Side::White), record.player(Side::Black)), ("Аня", "Борис"));
    assert!(story(&record).starts_with("black roll 65"));
    assert_eq!(results(&record), ["white wins 2 points, resigned"]);
}

#[test]
fn rules_that_are_a_guess_are_called_one() {
    let nackgammon = include_str!("../inputs/nackgammon-without-tag.mat");
    for (text, line, preset) in [
        (bare_list(), 1, Preset::LongNardy),
        ("6:5 24-13", 1, Preset::LongNardy),
        ("3:1 8-5 6-5", 1, Preset::Backgammon),
        (&file(1, "  1) 65: 24/13      53: 24/16"), 2, Preset::Backgammon),
        (&file(1, bare_list()), 2, Preset::LongNardy),
        (nackgammon, 3, Preset::Nackgammon),
    ] {
        let record = faulty(text, line, Reason::BadRecord, "the rules are a guess");
        assert_eq!((record.rules(), record.games()[0].is_whole()), (preset.into(), true), "{text}");
    }
}

#[test]
fn the_readers_rules_serve_where_the_file_names_none() {
    for (text, given, used) in [
        (bare_list(), "long-nardy", "long-nardy"),
        (TYPED, "backgammon", "long-nardy"),
        (TYPED, "long-nardy head=free", "long-nardy head=free"),
        ("[Variation \"Fevga\"]\n6:5 24-13", "long-nardy", "fevga"),
    ] {
        let record = Record::read(
            text.as_bytes(),
            ReadOptions { rules: Some(&given.parse().unwrap()), ..Default::default() },
        )
        .unwrap();
        assert_eq!((record.rules().to_string().as_str(), record.problems()), (used, &[][..]));
    }
}

#[test]
fn a_slip_in_a_titled_game_is_told_and_does_not_change_the_game() {
    faulty("Long Nardy\n6:4 24-18 24-20", 2, Reason::HeadRule, "goes on");
    faulty("Long Nardy\n6-4 24-18 24-20   5-3 24-16", 2, Reason::HeadRule, "\"6-4 24-18 24-20\"");
    faulty("Long Nardy\n6:5 24-13\n7:1 24-16", 3, Reason::BadDie, "not 7");
    faulty("Long Nardy\n24-13\n5:3 24-16", 2, Reason::BadRecord, "no roll");
    assert!(clean("Long Nardy\n6:5 24-13 5:3 24-16\nудвоение принял").rules().cube());
}

#[test]
fn what_sites_leave_out_or_add_is_no_fault() {
    let forced = clean(include_str!("../inputs/forced-play-left-blank.mat"));
    assert!(story(&forced).contains("white roll 63, white play bar/22, black roll 42"));
    let last_forced = clean(&tagged("; [Setup 1 \"2:1,1:1/6:2/w\"]", 5, "  1) 65:\n      Wins 1 point"));
    assert_eq!(results(&last_forced), ["white wins 1 point, borne-off"]);

    let rated = include_str!("../inputs/rating-after-name.mat");
    for rating in [",1747", ", 1747.25", ",1747,25", ",1747/310", " (1747)"] {
        assert_eq!(clean(&rated.replace(",1747", rating)).player(Side::White), "North");
    }
    assert_eq!(clean(&rated.replace(",1747", ", Jr")).player(Side::White), "North, Jr");
    clean(&CLEAN.replacen("Ani", "Ani,1500", 1).replace("Ani :", "Ani,1504 :"));

    let barred = "; [Setup 1 \"bar:1,6:2/6:2,5:2,4:2/w\"]";
    clean(&tagged(barred, 5, "  1) 66: Cannot Move      21: 6/4 6/5\n      Wins 1 point"));

    let listed = clean(include_str!("../inputs/one-move-a-line.mat").trim_end());
    assert!(story(&listed).starts_with("white opening 65, white play 24/13, black roll 53"));
}

#[test]
fn the_games_and_the_score_agree_and_a_problem_says_which_was_believed() {
    let record: Record = include_str!("../inputs/result-against-the-moves.mat").parse().unwrap();
    assert_eq!(results(&record), ["white wins 1 point, borne-off", "white wins 1 point, resigned"]);
    assert_eq!((record.score().white, record.score().black), (2, 0));
    assert!(record.problems()[1].message().contains("states 0-1; the games are believed"));
    assert_eq!(clean(&record.to_mat().unwrap()).score(), record.score());

    let (second, third) = (CLEAN.find(" Game 2").unwrap(), CLEAN.find(" Game 3").unwrap());
    let with_gap = format!("{}{}", &CLEAN[..second], &CLEAN[third..]);
    assert_eq!(faulty(&with_gap, 13, Reason::BadRecord, "that is believed").score(), clean(CLEAN).score());
}

#[test]
fn no_contradiction_passes_in_silence() {
    for (text, line, cause) in [
        (file(5, "  1) 31: 8/5 6/5\n      Wins 1 point and the match"), 5, "said to win the match"),
        (file(5, "  1) 31: 8/5 6/5\n  2)  Wins 1 point      Wins 1 point"), 5, "both players"),
        (file(5, "  1) 31: 8/5* 6/5"), 4, "nobody is hit"),
        (tagged("7 point match", 5, ""), 2, "another length"),
        (tagged("; [Rules \"fevga\"]\n; [Rules \"tavla\"]", 5, ""), 2, "differs from that of line 1"),
        (tagged("; [Rules \"fevga\"]\n; [Variation \"Plakoto\"]", 5, ""), 2, "the Rules tag says fevga"),
        (tagged("Long Nardy\n; [Variation \"Plakoto\"]", 5, ""), 1, "the title says long-nardy"),
        (TYPED.replace("4. ", "5. "), 6, "numbers jump from 3"),
    ] {
        faulty(&text, line, Reason::BadRecord, cause);
    }
}

#[test]
fn plays_and_dice_are_read_as_people_type_them() {
    for (typed, meant) in [
        ("b/22 6/5", "bar/22 6/5"),
        ("6/o 3/o", "6/off 3/off"),
        ("6 off, выброс 3", "6/off 3/off"),
        ("6/Выброс", "6/off"),
        ("выброс с 6, bear off 5", "6/off 5/off"),
        ("г-18 head>19", "24/18 24/19"),
        ("24-18x2", "24/18(2)"),
        ("24-18*2 13->7 (х2)", "24/18(2) 13/7(2)"),
        ("2×24—18", "24/18(2)"),
        ("6/2*2/1", "6/2* 2/1"),
        ("۲۴/۱۸ ۱۳/۸", "24/18 13/8"),
        ("\u{202b}٢٤/١٨،\u{200f} ١٣/٨\u{202c}", "24/18 13/8"),
    ] {
        assert_eq!(typed.parse::<Notation>().unwrap().to_string(), meant);
    }
    for typed in ["6–5", "6:5", "۶۵", "٦،٥"] {
        assert_eq!(typed.parse(), Dice::new(6, 5));
    }
    assert_eq!(Situation::parse("۲۴:۱۴،۱۳:۱/۲۴:۱۵/b", None), Situation::parse("24:14,13:1/24:15/b", None));
}

#[test]
fn every_short_play_that_is_read_is_written_so_that_it_reads_back() {
    assert_refused("6 off/5".parse::<Notation>(), "not from off to 5");
    let pieces = ["", "bar", "6 ", "5 ", "off", "/", "*", "(2)", "2x"];
    let texts = (0..5).fold(vec![String::new()], |texts, _| {
        texts.iter().flat_map(|text| pieces.map(|piece| format!("{text}{piece}"))).collect()
    });
    for notation in texts.iter().filter_map(|text| text.parse::<Notation>().ok()) {
        assert_eq!(notation.to_string().parse(), Ok(notation));
    }
}

#[test]
fn a_refusal_names_a_look_alike_or_invisible_character() {
    assert_refused("6/\u{43e}ff".parse::<Notation>(), "U+043E, which only looks like 'o'");
    assert_refused("1\u{417}/8".parse::<Notation>(), "U+0417, which only looks like '3'");
    assert_refused("24/\u{200b}18".parse::<Notation>(), "the invisible character U+200B");
    assert_refused("\u{ff16}5".parse::<Dice>(), "U+FF16, which only looks like '6'");
    assert_refused("b\u{430}ckgammon".parse::<nard::Rules>(), "U+0430");
    assert_refused("d\u{3bf}uble".parse::<Action>(), "U+03BF");
    for (text, code) in [
        ("24:15/24:15/w\u{2060}".to_owned(), "U+2060"),
        (XGID.replace('C', "\u{421}"), "U+0421"),
        (XGID.replacen("--", "—", 1), "U+2014"),
        ("See 4\u{41d}PwATDgc/ABMA here".to_owned(), "U+041D"),
    ] {
        assert_refused(Situation::parse(&text, None), code);
    }
    faulty("Long Nardy\n6:5 24\u{2215}13", 2, Reason::BadPlay, "U+2215");
    assert!(!"хороший ход".parse::<Notation>().unwrap_err().message().contains("U+"));
}

#[test]
fn an_identifier_is_found_wherever_it_stands() {
    let expected = Situation::parse(XGID, None).unwrap();
    assert_eq!(Situation::parse(include_str!("../inputs/xg-diagram.txt"), None), Ok(expected));
    let (position_id, match_id) = (expected.position.gnubg_id().unwrap(), expected.match_id().unwrap());
    let diagram = format!(
        " GNU Backgammon  Позиция: {position_id}\n   Матч   : {match_id}\n +13-14-15-16-17-18------19-20-21-22-23-24-+  O: gnubg"
    );
    for id in [XGID, &XGID[5..], &expected.gnubg_id().unwrap(), &diagram] {
        for text in [
            "What now? ID.",
            "Позиция «ID», ход белых",
            "Championship recommendation:\r\n(ID)",
            "<b>ID</b>",
            "ID: 3/4 agree",
        ] {
            let read = Situation::parse(&text.replace("ID", id), None).unwrap();
            assert_eq!(read.xgid().unwrap(), XGID, "{text} {id}");
        }
    }
    let bare = Situation::parse("Stellung: 4HPwATDgc/ABMA, Championship", None).unwrap();
    assert_eq!((bare.position, bare.dice), (expected.position, None));
    assert_refused(
        Situation::parse(&format!("{XGID} or {}", XGID.replace(":31:", ":42:")), None),
        "only one",
    );
}
