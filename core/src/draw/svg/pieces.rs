//! The men, the dice, the cube and the players' captions.

use std::fmt::{self, Write};

use super::{
    board::{Board, FRAME_TEXT, HALF_OFFSET, HEIGHT, MIDDLE, RADIUS, TRAY, TRAY_OFFSET, WIDTH},
    escaped,
};
use crate::{
    formats::Situation,
    pieces::{BAR, Dice, OFF, Side},
};

pub(super) struct Colours {
    pub fill: &'static str,
    edge: &'static str,
    ring: &'static str,
    ink: &'static str,
}

pub(super) const COLOURS: [Colours; 2] = [
    Colours { fill: "#fdfaf2", edge: "#7d6b52", ring: "#d9cdb4", ink: "#2b2622" },
    Colours { fill: "#2b2a2e", edge: "#0e0d0f", ring: "#5c5a61", ink: "#fdfaf2" },
];
/// Outlines a black man where he lies on the dark frame.
const LIGHT_EDGE: &str = "#a8957a";
const PIN: &str = "#d92d20";

pub(super) fn men(out: &mut String, board: &Board) -> fmt::Result {
    for &side in Side::ALL {
        let Colours { fill, edge, ring, ink } = COLOURS[side.index()];
        let men = board.position.men(side);
        write!(out, r#"<g class="{side}" fill="{fill}" stroke="{edge}" stroke-width="1.2">"#)?;
        for row in 0..men.off() {
            let (x, y) = board.place(side, OFF, row);
            write!(
                out,
                r#"<rect x="{}" y="{}" width="40" height="10" rx="3" stroke="{LIGHT_EDGE}"/>"#,
                x - RADIUS,
                y - 5
            )?;
        }
        for point in 1..=BAR {
            let (first, shown) = board.rows(side, point);
            for row in first..first + shown {
                let (x, y) = board.place(side, point, row);
                let outline = if point == BAR { format!(r#" stroke="{LIGHT_EDGE}""#) } else { String::new() };
                write!(out, r#"<circle cx="{x}" cy="{y}" r="{RADIUS}"{outline}/>"#)?;
                let count = men.count(point);
                if men.is_pinned(point) {
                    write!(
                        out,
                        r#"<path class="pin" d="M{} {}l16 16m0-16l-16 16" stroke="{PIN}" stroke-width="4" stroke-linecap="round"/>"#,
                        x - 8,
                        y - 8
                    )?;
                } else if row + 1 == first + shown && count > shown {
                    write!(
                        out,
                        r#"<text x="{x}" y="{}" font-size="19" font-weight="700" fill="{ink}" stroke="none">{count}</text>"#,
                        y + 7
                    )?;
                } else {
                    write!(out, r#"<circle cx="{x}" cy="{y}" r="13" stroke="{ring}"/>"#)?;
                }
            }
        }
        out.push_str("</g>");
    }
    Ok(())
}

/// The dice lie in the half to the thrower's right, in his colour.
pub(super) fn dice(out: &mut String, board: &Board, dice: Option<Dice>) -> fmt::Result {
    let Some(dice) = dice else { return Ok(()) };
    let side = board.position.to_move();
    let Colours { fill, edge, ink, .. } = COLOURS[side.index()];
    for (offset, die) in [(-24, dice.first()), (24, dice.second())] {
        let (x, y) = (MIDDLE.0 + board.edge(side) * HALF_OFFSET + offset, MIDDLE.1);
        write!(
            out,
            r#"<g class="die" fill="{ink}"><rect x="{}" y="{}" width="38" height="38" rx="7" fill="{fill}" stroke="{edge}"/>"#,
            x - 19,
            y - 19
        )?;
        let pairs = [(10, -10), (10, 10), (10, 0)].into_iter().take(usize::from(die / 2));
        for (dx, dy) in
            pairs.flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)]).chain((die % 2 == 1).then_some((0, 0)))
        {
            write!(out, r#"<circle cx="{}" cy="{}" r="3.6"/>"#, x + dx, y + dy)?;
        }
        out.push_str("</g>");
    }
    Ok(())
}

/// The cube lies on the bar, at its owner's end; on offer, it lies before the side that must answer.
pub(super) fn cube(out: &mut String, board: &Board, situation: &Situation) -> fmt::Result {
    let Situation { cube, doubled, .. } = *situation;
    if !situation.rules.cube() && cube.value == 1 || situation.score.crawford {
        return Ok(());
    }
    let (x, y, value) = if doubled {
        (MIDDLE.0 - board.edge(board.position.to_move()) * HALF_OFFSET, MIDDLE.1, u64::from(cube.value) * 2)
    } else {
        (MIDDLE.0, MIDDLE.1 + cube.owner.map_or(0, |owner| board.edge(owner)) * 214, cube.value.into())
    };
    let size = if value < 100 { 21 } else { 12 };
    write!(
        out,
        r##"<g class="cube"><rect x="{}" y="{}" width="38" height="38" rx="6" fill="#f6d98a" stroke="#8a6d24"/><text x="{x}" y="{}" font-size="{size}" font-weight="700" fill="#3a2a08">{value}</text></g>"##,
        x - 19,
        y - 19,
        y + size / 3
    )
}

pub(super) fn caption(
    out: &mut String,
    board: &Board,
    situation: &Situation,
    side: Side,
    name: &str,
) -> fmt::Result {
    let (left, y) = (MIDDLE.0 - TRAY_OFFSET - TRAY / 2, MIDDLE.1 + board.edge(side) * (HEIGHT / 2 - 19));
    let (position, score) = (&situation.position, situation.score);
    let state = match position.winner() {
        Some(winner) => {
            if winner == side {
                "wins"
            } else {
                ""
            }
        }
        None if position.to_move() != side => "",
        None if situation.doubled => "doubles",
        None if situation.dice.is_some() => "to play",
        None => "to roll",
    };
    write!(
        out,
        r#"<circle cx="{}" cy="{y}" r="8" fill="{}" stroke="{LIGHT_EDGE}"/>"#,
        left + 12,
        COLOURS[side.index()].fill
    )?;
    write!(
        out,
        r##"<text x="{}" y="{}" text-anchor="start" font-size="16" font-weight="600" fill="#fdf6e6">{}<tspan dx="10" font-size="14" font-weight="400" fill="#f6d98a">{state}</tspan></text>"##,
        left + 28,
        y + 5,
        escaped(name, 24)
    )?;
    write!(
        out,
        r#"<text x="{}" y="{}" text-anchor="end" font-size="14" fill="{FRAME_TEXT}">"#,
        WIDTH - left - 4,
        y + 5
    )?;
    if score.crawford {
        out.push_str("Crawford · ");
    }
    if !score.is_money() {
        write!(out, "{} of {} · ", score.points(side), score.length)?;
    } else if score.white != 0 || score.black != 0 {
        write!(out, "score {} · ", score.points(side))?;
    }
    if position.men(side).off() > 0 {
        write!(out, "{} off · ", position.men(side).off())?;
    }
    write!(out, "{} pips</text>", position.pips(side))
}
