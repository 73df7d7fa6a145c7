//! What an SVG shows. The Python tests check that it is well-formed.

use nard::{Dice, Position, Preset, Rules, Side, Situation, SvgOptions};

use crate::support::*;

/// The centres of the men of `side`.
fn men(svg: &str, side: Side) -> Vec<(i32, i32)> {
    let group = svg.split(&format!("<g class=\"{side}\"")).nth(1).unwrap().split("</g>").next().unwrap();
    let centre = |circle: &str| match circle.split('"').collect::<Vec<_>>()[..] {
        [_, x, _, y, _, "20", ..] => Some((x.parse().unwrap(), y.parse().unwrap())),
        _ => None,
    };
    group.split("<circle").skip(1).filter_map(centre).collect()
}

fn seen_by(viewer: Side, situation: &Situation) -> String {
    let mut options = SvgOptions::default();
    options.viewer = viewer;
    situation.svg(&options).unwrap()
}

#[test]
fn the_other_side_sees_the_board_turned_round() {
    for &preset in Preset::ALL {
        let situation = Situation::new(Rules::new(preset).start());
        let [white, black] = [Side::White, Side::Black].map(|viewer| seen_by(viewer, &situation));
        for &side in Side::ALL {
            let turned: Vec<_> = men(&white, side).iter().map(|(x, y)| (712 - x, 588 - y)).collect();
            assert!(turned.len() >= 3 && turned == men(&black, side), "{preset}");
        }
    }
}

#[test]
fn a_head_is_at_the_far_right_and_shows_its_size() {
    let svg = Rules::default().start().svg();
    assert_eq!((men(&svg, Side::White)[0], men(&svg, Side::Black)[0]), ((622, 80), (90, 508)));
    assert_eq!(svg.matches("stroke=\"none\">15</text>").count(), 2);
    assert!(!svg.contains("class=\"cube\"") && !svg.contains("class=\"die\""));
}

#[test]
fn a_pinned_man_lies_against_the_rail() {
    let svg = Position::parse("7:p/18:9/w", &Preset::Nard.into()).unwrap().svg();
    let (white, black) = (men(&svg, Side::White), men(&svg, Side::Black));
    assert_eq!((white, black.len(), black[0]), (vec![(310, 508)], 4, (310, 467)));
    assert_eq!(svg.matches("class=\"pin\"").count(), 1);
}

#[test]
fn dice_cube_score_arrows_and_names_are_drawn() {
    let situation = Situation::parse("XGID=-b----E-C---eE---c-e----B-:2:-1:1:33:3:5:0:7:10", None).unwrap();
    let mut options = SvgOptions::default();
    options.play = Some(situation.position.read_play(Dice::new(3, 3).unwrap(), "13/7(2)").unwrap());
    options.white = "<script>&\n\x1b".to_owned();
    let svg = situation.svg(&options).unwrap();
    let count = |part| svg.matches(part).count();
    assert_eq!(
        [count("class=\"arrow\""), count("r=\"3.6\""), count(">4</text></g>"), count("5 of 7")],
        [4, 6, 1, 1]
    );
    assert!(svg.contains("&lt;script&gt;&amp;\\n\\u{1b}") && !svg.contains("<script"));
    assert_refused(Situation::new(options.play.unwrap().result()).svg(&options), "another position");
}
