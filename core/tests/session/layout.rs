//! The geometry of the board.

use nard::{
    Preset, Side,
    session::{Layout, Spot},
};
use serde_json::json;

use crate::support::*;

#[test]
fn every_point_is_under_its_own_tip_and_large_enough_for_a_finger() {
    for (&preset, &viewer) in
        Preset::ALL.iter().flat_map(|preset| Side::ALL.iter().map(move |side| (preset, side)))
    {
        for (width, height) in [(360.0, 596.0), (640.0, 360.0), (1000.0, 720.0), (800.0, 1200.0)] {
            let layout = Layout::new(preset, viewer, width, height);
            assert!(layout.width <= width && layout.height <= height);
            for (side, places) in [(Side::White, &layout.points.white), (Side::Black, &layout.points.black)] {
                for (point, place) in (0..).zip(places) {
                    assert_eq!(layout.point_at(side, place.tip, point == 25), Some(point), "{preset} {side}");
                    assert!(place.area.width.min(place.area.height) >= 44.0, "{preset} {width}");
                }
            }
            assert_ne!(layout.points.white[0].shape, layout.points.black[0].shape);
            let own = if viewer == Side::White { &layout.points.white } else { &layout.points.black };
            assert!(own[1].foot.y > layout.height / 2.0, "the viewer's home is at the bottom");
        }
    }
}

#[test]
fn a_finger_rolls_moves_drags_and_ends_the_turn() {
    let mut session = session(json!({"rules": "backgammon", "dice": ["65"]}));
    assert_eq!(kinds(&send(&mut session, "resize 360 596")), ["layout"]);
    let places = session.layout().points.white;
    let at = |point: usize| format!("{} {}", places[point].tip.x, places[point].tip.y);
    let events =
        send(&mut session, &format!("touch {0}, touch {0}, grab {1}, put {2}", at(24), at(13), at(8)));
    assert_eq!(kinds(&events), ["roll", "step", "step"]);
    let (view, layout) = (session.view(), session.layout());
    for man in view.men.iter().filter(|man| man.side == Side::White) {
        assert_eq!(layout.point_at(man.side, Spot { x: man.x, y: man.y }, false), Some(man.point));
    }
    let events = send(&mut session, &format!("touch -5 -5, touch {} {}", view.dice[0].x, view.dice[0].y));
    assert_eq!(events[0].text, "White plays 24/18 13/8");
}
