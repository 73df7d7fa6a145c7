//! Texts as people type them, and the cause named for each that is wrong.

use nard::{Action, Dice, MAX_TEXT_BYTES, Notation, Position, Preset, Reason, Rules, Side};
use rand::RngExt;

use crate::common::check;
use crate::support::{any_rules, assert_refused, position, random_dice, random_position};

const BACKGAMMON: &str = "24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5/w";

fn read(text: &str, dice: &str, play: &str) -> nard::Result<String> {
    position("backgammon", text).read_play(dice.parse().unwrap(), play).map(|play| play.to_string())
}

#[test]
fn plays_read_as_typed() {
    for (dice, written, typed) in [
        (
            "65",
            "24/18 13/8",
            &["13/8 24/18", "24-18, 13-8", " 24 / 18\t13/8 ", "24–18;13–8", "24/18,13/8,"][..],
        ),
        ("65", "24/13", &["24/18/13", "24/18 18/13", "18/13 24/18", "24-18-13"]),
        ("55", "13/3(2)", &["13/8(2) 8/3(2)", "13/8/3 (2)", "13/3 13/3", "13/3( 2 )"]),
    ] {
        for text in typed {
            assert_eq!(read(BACKGAMMON, dice, text).as_deref(), Ok(written), "{text}");
        }
    }
    assert_eq!(read("8:2/20:1/w", "33", "8/5(2)* 5/2(2)").as_deref(), Ok("8/5*/2 8/2"));
    assert_eq!(read("6:4/24:1/w", "55", "6/1(4)").as_deref(), Ok("6/1*(4)"));
    assert_eq!(read("bar:1/6:2/w", "66", " PASS ").as_deref(), Ok("pass"));
}

#[test]
fn an_ambiguous_play_names_both_readings() {
    assert_refused(read("24:1/7:1/w", "65", "24/13"), Reason::Ambiguous, "24/18*/13 or 24/19/13");
}

#[test]
fn a_wrong_play_names_its_fault() {
    for (play, reason, cause) in [
        ("", Reason::BadPlay, "expected moves"),
        ("24", Reason::BadPlay, "two points"),
        ("18/24", Reason::BadPlay, "move down"),
        ("280/18", Reason::BadPlay, "no point"),
        ("13/8(5)", Reason::BadPlay, "(1) to (4)"),
        ("13/8(3) 8/2(2)", Reason::BadPlay, "four moves"),
        ("24/19 13/7", Reason::PointClosed, "point 19"),
        ("23/17 13/8", Reason::NoMan, "point 23"),
        ("24/18 13/9", Reason::NoSuchDie, "dice left: 5"),
        ("6/off 13/8", Reason::NotAllHome, "home"),
        ("24/18 13/8 8/2", Reason::NoSuchDie, "dice left: none"),
    ] {
        assert_refused(read(BACKGAMMON, "65", play), reason, cause);
    }
}

#[test]
fn wrong_rules_list_what_is_accepted() {
    for (text, cause) in [
        ("", "todas-tablas"),
        ("chess", "long-nardy-sport"),
        ("nard nardshir", "option=value"),
        ("nard colour=red", "max-cube"),
        ("nard dice=some", "most, higher, all"),
        ("nard head=1", "does not apply"),
        ("nard cube=on cube=on", "repeated"),
        ("backgammon max-cube=3", "1024"),
        ("nard beavers=on", "needs cube=on"),
        ("nard start=24:14", "exactly 15"),
        ("fevga start=24:3", "only a hit game"),
        ("hypergammon start=-", "at least one man"),
        ("tavla mother=on", "does not apply to tavla"),
        ("plakoto runner=on", "does not apply to plakoto"),
        ("fevga waste=off", "does not apply to fevga"),
        ("fevga start=24:10,23:1,22:1,21:1,20:1,19:1", "starting quarter"),
        ("nard start=24:14,1:1", "both sides"),
        ("backgammon start=bar:1,6:14", "bar"),
        ("long-nardy start=24:10,23:1,22:1,21:1,20:1,19:1", "forbidden block"),
    ] {
        assert_refused(text.parse::<Rules>(), Reason::BadRules, cause);
    }
}

#[test]
fn an_impossible_position_names_its_cause() {
    for (rules, text, cause) in [
        ("nard", "24:15/24:15", "white/black/side"),
        ("nard", "24:15/24:15/x", "w or b"),
        ("nard", "24:1,24:1/24:15/w", "listed twice"),
        ("nard", "24:15/24:15,3:1/w", "black has more than 15"),
        ("nard", "24:257/24:15/w", "more than 15"),
        ("nard", "0:1/24:15/w", "points are 1 to 24"),
        ("nard", "-/-/w", "no men"),
        ("nard", "bar:1/24:15/w", "no bar"),
        ("nard", "7:p/24:15/w", "no captor"),
        ("nard", "7:p/18:p/w", "both men"),
        ("nardshir", "7:p/18:1/w", "no pins"),
        ("long-nardy", "12:1/24:15/w", "share"),
        ("plakoto", "13:1/12:3/w", "neither man is pinned"),
        ("hypergammon", "6:3/6:4/w", "black has 4 men, but a side has only 3"),
        (
            "fevga",
            "24:15/24:10,23:1,22:1,21:1,20:1,19:1/w",
            "black holds all six points of its starting quarter",
        ),
        ("long-nardy", "24:15/24:10,23:1,22:1,21:1,20:1,19:1/w", "black holds a forbidden block"),
    ] {
        assert_refused(Position::parse(text, &rules.parse().unwrap()), Reason::BadPosition, cause);
    }
}

#[test]
fn new_options_are_written_after_the_old_and_keep_the_presets_name() {
    for text in ["tavla waste=off", "nard cube=on closed=two-or-more bear-off=unpinned mother=on lead=winner"]
    {
        let backwards: Vec<_> = text.split(' ').rev().collect();
        assert_eq!(backwards.join(" ").parse::<Rules>().unwrap().to_string(), text);
    }
}

#[test]
fn a_position_with_fewer_men_gives_rules_that_read_it_back() {
    let few = position("backgammon start=24:2,13:3", "6:4/13:5/w");
    assert_eq!((few.mover().off(), few.waiter().off()), (1, 0));
    assert_eq!(few.rules().to_string(), "backgammon start=24:5");
    assert_eq!(position(&few.rules().to_string(), &few.to_string()), few);
    assert_eq!(few.with_rules(&Preset::Backgammon.into()).unwrap().mover().off(), 11);
}

#[test]
fn long_texts_are_refused_and_messages_hold_no_control_characters() {
    let readers: [fn(&str) -> Option<nard::Error>; 5] = [
        |text| text.parse::<Rules>().err(),
        |text| text.parse::<Action>().err(),
        |text| text.parse::<Notation>().err(),
        |text| text.parse::<Dice>().err(),
        |text| Position::parse(text, &Rules::default()).err(),
    ];
    for read in readers {
        assert_eq!(read(&" ".repeat(MAX_TEXT_BYTES + 1)).unwrap().reason(), Reason::TooLong);
        let message = read(&"\u{1b}[2Jé\n".repeat(100)).unwrap().to_string();
        assert!(message.len() < 400 && !message.contains(char::is_control), "{message}");
    }
}

#[test]
fn damaged_bytes_are_refused_or_are_a_position() {
    let mut refused = 0;
    check(3000, any_rules(), |rules, mut rng| {
        let mut bytes = random_position(&mut rng, &rules).to_bytes();
        bytes[rng.random_range(0..64)] ^= 1 << rng.random_range(0..8);
        match Position::from_bytes(&bytes) {
            Ok(position) => assert_eq!(
                position.legal_plays(random_dice(&mut rng)).is_empty(),
                position.outcome().is_some()
            ),
            Err(_) => refused += 1,
        }
    });
    assert!(refused > 2500);
}

#[test]
fn each_side_maps_to_one_fixed_board() {
    for (&preset, &side) in
        Preset::ALL.iter().flat_map(|preset| Side::ALL.iter().map(move |side| (preset, side)))
    {
        assert!((1..=24).all(|point| preset.point(side, preset.cell(side, point).unwrap()) == Ok(point)));
        assert_refused(preset.cell(side, 25), Reason::BadArgument, "1 to 24");
    }
    let heads = |preset: Preset| [Side::White, Side::Black].map(|side| preset.cell(side, 24).unwrap());
    assert_eq!(
        [Preset::LongNardy, Preset::Backgammon, Preset::Nardshir].map(heads),
        [[24, 12], [24, 1], [13, 12]]
    );
}

#[test]
fn the_diagram_shows_pins_and_shared_points() {
    let diagram = position("nard", "24:12,18:2,1:1/24:14,7:p/w").diagram(Side::Black);
    assert_eq!(diagram, include_str!("../golden/diagram.txt").trim_end());
}
