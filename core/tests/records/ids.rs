//! Position IDs, Match IDs and XGIDs. The Python tests check thousands more against GNU Backgammon.

use nard::{Cube, Dice, DiceSource, Game, Position, Preset, Rules, Score, Side, Situation};
use proptest::sample::select;
use rand::SeedableRng;

use crate::support::*;

const XGID: &str = "XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10";
const GNUBG_ID: &str = "b9sBCIC5bYDQAA:QQnlAGAAGAAE";

fn parse(text: &str) -> nard::Result<Situation> {
    Situation::parse(text, None)
}

#[test]
fn a_position_id_puts_the_opponent_first() {
    let rules = Preset::Backgammon.into();
    let position = Position::from_gnubg_id("HC/wATDg8+AxAA", &rules).unwrap();
    assert_eq!(position.to_string(), "16:2,13:4,8:4,6:5/24:2,13:5,7:1,6:4,3:3/w");
    assert_eq!(position.gnubg_id().unwrap(), "HC/wATDg8+AxAA");
    assert_eq!(rules.start().gnubg_id().unwrap(), "4HPwATDgc/ABMA");
}

#[test]
fn both_kinds_hold_the_cube_the_score_and_the_dice_however_they_are_pasted() {
    for text in [
        XGID,
        GNUBG_ID,
        // Some programs put the lower die first.
        "b9sBCIC5bYDQAA:QYnoAGAAGAAE",
        &XGID[5..],
        &XGID.replace("XGID=", " xgid: ").replace(":10", "\r\n"),
        "GNU Backgammon  Position ID: b9sBCIC5bYDQAA\n   Match ID   : QYnoAGAAGAAE",
        "GNUbg ID: QYnoAGAAGAAE:b9sBCIC5bYDQAA",
    ] {
        let read = parse(text).unwrap();
        assert_eq!(
            read.position.to_string(),
            "19:2,18:1,14:1,6:2,5:2,4:2,3:3,1:2/15:1,5:3,4:2,3:2,2:2,1:4/w"
        );
        assert_eq!(
            (read.dice, read.cube),
            (Dice::new(2, 1).ok(), Cube { value: 2, owner: Some(Side::Black) })
        );
        assert_eq!(read.score, Score { length: 7, white: 3, black: 6, crawford: false });
        assert_eq!((read.xgid().unwrap(), read.gnubg_id().unwrap()), (XGID.to_owned(), GNUBG_ID.to_owned()));
    }
}

#[test]
fn our_own_text_is_never_taken_for_an_identifier() {
    for text in ["24:15/24:15/w", "24:15 / 24:15 / white", "24:14,13:1/24:14,13:1/b", "1:1 /-/ b"] {
        assert_eq!(parse(text).unwrap(), Situation::new(Position::parse(text, &Rules::default()).unwrap()));
    }
}

#[test]
fn every_moment_of_a_game_comes_back() {
    check(30, select(&["backgammon", "backgammon jacoby=on", "nardshir"]), |rules, mut rng| {
        let rules = rules.parse().unwrap();
        let mut game = Game::new(rules, DiceSource::Supplied);
        while game.outcome().is_none() {
            play_on(&mut game, &mut rng, 1);
            let mut now = game.situation();
            now.dice = now.dice.map(|dice| Dice::new(dice.high(), dice.low()).unwrap());
            assert_eq!(Situation::parse(&now.gnubg_id().unwrap(), Some(&rules)), Ok(now));
            now.resignation = None;
            assert_eq!(Situation::parse(&now.xgid().unwrap(), Some(&rules)), Ok(now));
        }
    });
}

#[test]
fn a_bad_identifier_is_refused_with_its_cause() {
    for (text, cause) in [
        ("4HPwATDgc/ABM", "side to move"),
        ("4HPwATDgcABM", "Position ID of 14 characters"),
        ("4HPwATDgc/AB!A", "14 characters from A-Z"),
        ("//////////////", "more than 15"),
        ("AAAAAAAAAAAAAA", "no men"),
        ("AQAAAAAAAAAAgA", "beyond the last point"),
        ("4HPwATDgc/ABMA:QYno", "a Match ID is 12 characters"),
        ("4HPwATDgc/ABMA:QYnvAGAAGAAE", "not 7"),
        (&XGID[..40], "10 fields"),
        (&XGID.replace("-B-C", "-B-"), "26 characters"),
        (&XGID.replace("-B-C", "-B-Z"), "character 4"),
        (&XGID.replace("-B-C", "-B-P"), "more than 15"),
        (&XGID.replace(":1:-1:1:", ":16:-1:1:"), "cube is a number"),
        (&XGID.replace(":-1:1:", ":-1:0:"), "turn is 1 or -1"),
        (&XGID.replace(":21:", ":B:"), "beaver"),
        (&XGID.replace(":6:0:7", ":5:1:7"), "Crawford"),
    ] {
        assert_refused(parse(text), cause);
    }
    assert_refused(Situation::parse(XGID, Some(&Rules::default())), "not long-nardy");
    assert_refused(Rules::new(Preset::Nard).start().gnubg_id(), "hit games");
    assert_refused(Situation::new(Rules::default().start()).xgid(), "hit games");
    assert_refused(parse(&XGID.replace(":3:6:0:7", ":40000:6:0:0")).unwrap().match_id(), "score of 40000");
}

#[test]
fn our_own_identifier_holds_every_situation_of_every_game() {
    let rotations =
        ["long-nardy-sport head=free", "backgammon beavers=on start=24:2,6:3", "takhteh", "tavli"];
    for (seed, rotation) in (0..).zip(rotations.repeat(3)) {
        let (series, _) = random_match(
            rotation.parse().unwrap(),
            [0, 3, 7][seed as usize % 3],
            &mut Rng::seed_from_u64(seed),
        );
        for game in series.games() {
            for count in (0..game.history().len()).step_by(7) {
                let situation = game.replay(count).unwrap().situation();
                assert_eq!(Situation::parse(&format!("What of «{situation}»?"), None), Ok(situation));
                assert_eq!(
                    Situation::parse(&situation.identifier(), None).unwrap().position,
                    situation.position
                );
            }
        }
    }
    assert_refused(Situation::parse("fevga/24:15/24:15/w/dices=65", None), "accepted: dice, cube");
}

#[test]
fn an_ogid_names_who_acted_last() {
    let start = "11ccccchhhjjjjj:66666888dddddoo";
    for (ogid, xgid) in [
        (format!("{start}:W1N:36:B:R:3:6:7C:12"), "-b----E-C---eE---c-e----B-:1:1:1:36:3:6:1:7:10"),
        (format!("See OGID={start}:N0N:21:W."), "-b----E-C---eE---c-e----B-:0:0:-1:21:0:0:0:0:10"),
        (format!("{start}:N0N::W:IW:0:0:1:0"), "-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:1:10"),
        ("00jjj:66ppp:B1O::B:D:4:1:5L".to_owned(), "c-----C------------b-----B:1:-1:-1:D:4:1:0:5:10"),
    ] {
        assert_eq!(Situation::parse(&ogid, None), Situation::parse(xgid, None), "{ogid}");
    }
    assert_eq!(
        Situation::parse("123:mno:N0N::B:C:0:0:0:0:3", None).unwrap().rules.to_string(),
        "hypergammon"
    );
    for (fields, cause) in
        [("N0N", "5 to 11"), ("N0X::W", "cube"), ("N0N::X", "colour"), ("N0N::W:C:x", "score")]
    {
        assert_refused(Situation::parse(&format!("{start}:{fields}"), None), cause);
    }
    assert_refused(Situation::parse("1p:6:N0N::W", None), "among white's men");
}
