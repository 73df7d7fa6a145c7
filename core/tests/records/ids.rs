//! Position IDs, Match IDs and XGIDs. The Python tests check thousands more against GNU Backgammon.

use nard::{Cube, Dice, DiceSource, Game, Position, Preset, Rules, Score, Side, Situation};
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
    for seed in 0..30 {
        let mut rng = Rng::seed_from_u64(seed);
        let rules = ["backgammon", "backgammon jacoby=on", "nardshir"][seed as usize % 3].parse().unwrap();
        let mut game = Game::new(rules, DiceSource::Supplied);
        while game.outcome().is_none() {
            play_on(&mut game, &mut rng, 1);
            let mut now = game.situation();
            now.dice = now.dice.map(|dice| Dice::new(dice.high(), dice.low()).unwrap());
            assert_eq!(Situation::parse(&now.gnubg_id().unwrap(), Some(&rules)), Ok(now));
            now.resignation = None;
            assert_eq!(Situation::parse(&now.xgid().unwrap(), Some(&rules)), Ok(now));
        }
    }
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
