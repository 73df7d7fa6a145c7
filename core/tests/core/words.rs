//! The catalogues, and the sentences made from them.

use std::collections::BTreeSet;

use nard::{
    Dice, DiceSource, Ending, Error, ErrorKind, Fact, Game, MAX_CATALOGUE_BYTES, Position, Preset, Reason,
    Rules, Side, Words,
};

fn keys(code: &str) -> BTreeSet<&'static str> {
    let lines = Words::catalogue(code).unwrap().lines();
    let entries = lines.filter(|line| line.starts_with(|letter: char| letter.is_ascii_lowercase()));
    entries.map(|line| line.split_once(" =").unwrap().0).filter(|key| !key.starts_with("named-")).collect()
}

/// A value for each variable that the English lines use.
fn every_fact() -> Vec<(&'static str, Fact)> {
    let after_signs = Words::catalogue("en").unwrap().split('$').skip(1);
    after_signs
        .map(|rest| (rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap(), 1.into()))
        .collect()
}

#[test]
fn every_language_has_every_line_and_none_falls_back() {
    let (english, facts) = (Words::new("en"), every_fact());
    for &(code, _) in &Words::LANGUAGES[1..] {
        assert_eq!(keys(code), keys("en"), "{code}");
        Words::without_translations(code).add(Words::catalogue(code).unwrap()).unwrap();
        let words = Words::new(code);
        for key in keys("en") {
            let line = words.text(key, &facts).unwrap();
            let is_a_name = code == "tr" && key.starts_with("title-");
            assert!(is_a_name || line != english.text(key, &facts).unwrap(), "{code} {key}: {line}");
        }
    }
}

#[test]
fn english_has_a_line_for_all_that_a_player_can_meet() {
    let (words, keys) = (Words::new("en"), keys("en"));
    Words::new("en").add(Words::catalogue("en").unwrap()).unwrap();
    for reason in
        Reason::ALL.iter().filter(|reason| matches!(reason.kind(), ErrorKind::Illegal | ErrorKind::Phase))
    {
        assert!(keys.contains(&*format!("refusal-{reason}")), "{reason}");
    }
    for ending in Ending::ALL {
        assert!(keys.contains(&*format!("result-{ending}")), "{ending}");
    }
    for preset in Preset::ALL {
        assert_eq!(words.text(&format!("title-{preset}"), &[]).unwrap(), preset.title());
        assert_eq!(words.text(&format!("summary-{preset}"), &[]).unwrap(), preset.summary());
    }
}

#[test]
fn how_to_play_follows_the_options_and_fits_a_screen() {
    let how = |rules: &str| Words::new("en").how_to_play(&rules.parse().unwrap());
    assert!(
        how("long-nardy").contains("leave the head") && !how("long-nardy head=free").contains("the head")
    );
    assert!(how("plakoto").contains("mother") && !how("tavla").contains("double the stakes"));
    let overridden = ["long-nardy first-turn=any", "long-nardy first-turn=blocked"];
    let all: String = Preset::ALL.iter().map(|preset| preset.name()).chain(overridden).map(how).collect();
    for key in keys("en").iter().filter(|key| key.starts_with("how-")) {
        assert!(all.contains(&Words::new("en").text(key, &[]).unwrap()), "{key} is never told");
    }
    for (code, _) in Words::LANGUAGES {
        let words = Words::new(code);
        assert!(Preset::ALL.iter().all(|&preset| words.how_to_play(&preset.into()).chars().count() < 1000));
    }
}

#[test]
fn a_locale_chooses_its_language_and_an_unknown_one_english() {
    let cases = [
        ("ru_RU.UTF-8", "ru"),
        (" FA-ir ", "fa"),
        ("el_GR@euro", "el"),
        ("he", "en"),
        ("C", "en"),
        ("", "en"),
    ];
    for (locale, code) in cases {
        let words = Words::new(locale);
        assert_eq!((words.language(), words.is_right_to_left()), (code, code == "fa"));
    }
}

#[test]
fn numbers_take_their_plural_forms() {
    let points = |code, count: i32| Words::new(code).text("points", &[("points", count.into())]).unwrap();
    assert_eq!(
        [1, 3, 11, 21].map(|count| points("ru_RU", count)),
        ["1 очко", "3 очка", "11 очков", "21 очко"]
    );
    assert_eq!(points("ar", 2), "نقطتان");
    let is_few = |count| points("ar", count).contains("نقاط");
    assert_eq!([3, 11, 100, 103, 110, 111].map(is_few), [true, false, false, true, true, false]);
}

#[test]
fn a_refusal_keeps_its_facts_and_is_told_in_any_language() {
    let mut game =
        Game::from_position(Rules::default(), &Rules::default().start(), DiceSource::Supplied).unwrap();
    assert_eq!(Words::new("ru").refusal(&game.step(24, 6).unwrap_err()), "Сначала бросьте зары");
    game.roll_with(Dice::new(6, 6).unwrap()).unwrap();
    let error = game.play_text("24/12").unwrap_err();
    let facts = ["side", "point", "target", "die"].map(|name| error.fact(name).unwrap().to_string());
    assert_eq!(facts, ["white", "18", "12", "6"]);
    assert_eq!(Words::new("tr").refusal(&error), "12. hane kapalı");

    let bare = Error::new(Reason::PointClosed, error.message());
    assert_eq!(bare, error);
    assert_eq!(Words::new("en").refusal(&bare), error.message());
    assert_eq!(Words::new("ru").refusal(&bare), "Сейчас так нельзя");
}

#[test]
fn a_result_names_the_margin_as_its_players_do() {
    let result = |rules: &str, men: &str, code: &str, viewer| {
        let rules: Rules = rules.parse().unwrap();
        let mut game =
            Game::from_position(rules, &Position::parse(men, &rules).unwrap(), DiceSource::Seed(1)).unwrap();
        assert_eq!(Words::new(code).result(&game, viewer), None);
        game.roll().unwrap();
        game.play(&game.legal_plays().unwrap()[0]).unwrap();
        Words::new(code).result(&game, viewer).unwrap()
    };
    let (mars, white) = ("1:1/6:15/w", Some(Side::White));
    assert_eq!(result("long-nardy", mars, "en", white), "You win by a mars: 2 points");
    assert_eq!(result("long-nardy", mars, "ru", Some(Side::Black)), "Вы проиграли с марсом: 2 очка");
    assert_eq!(result("backgammon", mars, "en", None), "White wins by a gammon: 2 points");
    assert_eq!(result("backgammon jacoby=on", mars, "en", white), "You win: 1 point");
    assert_eq!(result("nard", "1:1/6:2/w", "en", white), "You win: 2 points");
}

#[test]
fn every_kind_of_entry_is_told() {
    let told = |code, entry: &str| Words::new(code).entry(&entry.parse().unwrap());
    for (entry, sentence) in [
        ("white opening 16", "White throws 1, and Black 6"),
        ("black roll 35", "Black rolls 5-3"),
        ("white play bar/22 6/off", "White plays bar/22 6/off"),
        ("black play pass", "Black cannot move"),
        ("black concede 2", "Black offers to resign for 2 points"),
    ] {
        assert_eq!(told("en", entry), sentence);
    }
    for action in "double,take,drop,beaver,resign 1,accept,decline,forfeit,abandon,timeout".split(',') {
        assert!(told("ru", &format!("white {action}")).starts_with("Белые "), "{action}");
    }
}

#[test]
fn a_side_is_read_by_its_name_or_number_and_never_guessed() {
    let words = Words::new("en");
    for (key, name) in [("did-pass", "side"), ("result-match", "winner")] {
        let told = |fact: Fact| words.text(key, &[(name, fact)]);
        for white in ["white".into(), "White".into(), Side::White.index().into()] {
            assert!(told(white).unwrap().starts_with("White "));
        }
        assert!(told(1.into()).unwrap().starts_with("Black "));
        for wrong in ["Белые".into(), "".into(), 2.into(), (-1).into()] {
            assert!(told(wrong).unwrap_err().message().contains("accepted: white, black"));
        }
    }
}

#[test]
fn a_game_maker_adds_a_language_and_rewords_a_line() {
    let mut polish = Words::new("pl");
    polish
        .add("\u{feff}points = { $points ->\r\n [few] { $points } punkty\r\n *[other] inne\r\n}\r\n")
        .unwrap();
    assert_eq!(polish.text("points", &[("points", 22.into())]).unwrap(), "22 punkty");
    assert_eq!((polish.language(), &*polish.text("action-roll", &[]).unwrap()), ("pl", "Roll"));

    for (code, news, roll) in [("en", "Red doubles", "Roll"), ("ru", "Red удваивают", "Бросить")]
    {
        let mut words = Words::new(code);
        words.add("side-white = Red").unwrap();
        words.add("action-roll = { $misspelt }").unwrap();
        assert_eq!(words.text("did-double", &[("side", Side::White.into())]).unwrap(), news);
        assert_eq!(words.text("action-roll", &[]).unwrap(), roll);
    }
}

#[test]
fn a_damaged_catalogue_is_refused_whole() {
    let mut words = Words::new("ru");
    let deep = format!("a = {}", "{".repeat(100_000));
    let long = "#".repeat(MAX_CATALOGUE_BYTES + 1);
    let cases = [
        ("action-roll = x\n\nb = { $c\nd = e", "line 3"),
        (&deep, "100 brackets"),
        ("a = { 99999999999999999999999 ->\n [one] x\n *[other] y\n}", "15 digits"),
        (&long, "the limit is"),
    ];
    for (catalogue, cause) in cases {
        let error = words.add(catalogue).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    assert_eq!(words.text("action-roll", &[]).unwrap(), "Бросить");
    assert!(words.text("nothing", &[]).unwrap_err().message().contains("no line \"nothing\""));
    assert!(words.text("points", &[]).unwrap_err().message().contains("$points"));
}

#[test]
fn a_catalogue_is_read_whatever_ends_its_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let mut words = Words::new("en");
        words.add(&["# Ours", "action-roll = Throw", "action-undo = Oops", ""].join(end)).unwrap();
        assert_eq!(
            ["action-roll", "action-undo"].map(|key| words.text(key, &[]).unwrap()),
            ["Throw", "Oops"]
        );
    }
}

#[test]
fn a_named_player_is_in_every_sentence_about_his_side() {
    let actions = "opening 31,roll 31,play 8/5 6/5,play pass,double,take,drop,beaver,resign 1,accept,decline,\
                   forfeit,abandon,timeout";
    let mut game = Game::new(Rules::default(), DiceSource::Seed(1));
    game.forfeit(Side::Black).unwrap();
    for (code, _) in Words::LANGUAGES {
        let mut words = Words::new(code);
        words.set_name(Side::White, "{ Ann }");
        let entries =
            actions.split(',').map(|action| words.entry(&format!("white {action}").parse().unwrap()));
        for line in entries.chain(words.result(&game, None)) {
            assert!(line.contains("{ Ann }"), "{code}: {line}");
        }
    }
    let mut words = Words::new("ru");
    words.set_name(Side::White, "Анна");
    assert_eq!(words.entry(&"white roll 65".parse().unwrap()), "Анна бросает 6-5");
    assert_eq!(words.result(&game, None).unwrap(), "Партия брошена. Анна выигрывает: 2 очка");
}

#[test]
fn no_english_is_left_in_a_translated_play() {
    let entry = "white play bar/22 6/off".parse().unwrap();
    assert_eq!(Words::new("ru").entry(&entry), "Белые играют бар/22 6/выброс");
    for code in ["fa", "el", "ar"] {
        assert!(!Words::new(code).entry(&entry).contains(|letter: char| letter.is_ascii_alphabetic()));
    }
}

#[test]
fn a_name_stays_text() {
    let bot =
        |code, name: &'static str| Words::new(code).text("board-bot", &[("level", name.into())]).unwrap();
    assert_eq!(bot("en", "{ points } 007\u{1b}[2J\u{202e}"), "Bot: { points } 007\\u{1b}[2J\\u{202e}");
    assert_eq!(bot("fa", "Ann\u{2069}"), "ربات: \u{2068}Ann\\u{2069}\u{2069}");
}
