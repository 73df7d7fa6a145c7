//! A play, as an arrow for each step over the position that it is played from.

use std::fmt::{self, Write};

use super::{
    board::{Board, MIDDLE, RADIUS, ROWS},
    pieces::COLOURS,
};
use crate::{
    moves::Play,
    pieces::{BAR, OFF},
};

const INK: &str = "#0b6fd6";
const HEAD: f32 = 15.0;

pub(super) fn draw(out: &mut String, board: &Board, play: &Play) -> fmt::Result {
    let side = board.position.to_move();
    // The row that the next man to land on each point would take.
    let mut free_rows: [u8; 26] = std::array::from_fn(|point| {
        let (first, shown) = board.rows(side, point as u8);
        first + shown
    });
    let mut flights = Vec::new();
    for step in play.steps() {
        let (origin, target) = (usize::from(step.origin()), usize::from(step.target()));
        free_rows[origin] = free_rows[origin].saturating_sub(1);
        if step.hits() {
            free_rows[target] = 0;
        }
        let place = |point, row: u8| {
            board.place(side, point, if matches!(point, OFF | BAR) { row } else { row.min(ROWS - 1) })
        };
        let (from, to) = (place(step.origin(), free_rows[origin]), place(step.target(), free_rows[target]));
        if !step.bears_off() {
            let (fill, opacity) = (COLOURS[side.index()].fill, if step.hits() { 0.25 } else { 0.5 });
            write!(
                out,
                r#"<circle cx="{}" cy="{}" r="{RADIUS}" fill="{fill}" fill-opacity="{opacity}" stroke="{INK}" stroke-width="2" stroke-dasharray="5 4"/>"#,
                to.0, to.1
            )?;
        }
        free_rows[target] += 1;
        flights.push((from, to));
    }
    flights.into_iter().try_for_each(|(from, to)| arrow(out, from, to))
}

/// Bowed towards the middle of the board, so that it clears the men that it passes.
fn arrow(out: &mut String, from: (i32, i32), to: (i32, i32)) -> fmt::Result {
    let [(x0, y0), (x1, y1)] = [from, to].map(|(x, y)| (x as f32, y as f32));
    let inwards = (MIDDLE.1 as f32 - (y0 + y1) / 2.0).signum();
    let is_along_rail = (from.1 < MIDDLE.1) == (to.1 < MIDDLE.1);
    let bow = if is_along_rail { inwards * (x1 - x0).abs() * 0.22 } else { 0.0 };
    let (cx, cy) = ((x0 + x1) / 2.0, (y0 + y1) / 2.0 + bow);
    // A step of the head's length from an end towards the bow.
    let inset = |x: f32, y: f32| {
        let length = ((x - cx) * (x - cx) + (y - cy) * (y - cy)).sqrt().max(1.0);
        ((x - cx) / length * HEAD, (y - cy) / length * HEAD)
    };
    // The tail leaves the size of a tall stack in sight.
    let (x0, y0) = (x0 - inset(x0, y0).0 * 0.9, y0 - inset(x0, y0).1 * 0.9);
    let (dx, dy) = inset(x1, y1);
    let (bx, by) = (x1 - dx, y1 - dy);
    let (wx, wy) = (dy * 0.5, -dx * 0.5);
    let path = format!(
        "M{x0:.1} {y0:.1}Q{cx:.0} {cy:.0} {bx:.1} {by:.1}M{x1} {y1}L{:.1} {:.1}L{:.1} {:.1}z",
        bx + wx,
        by + wy,
        bx - wx,
        by - wy
    );
    let head = &path[path.rfind('M').unwrap_or(0)..];
    write!(
        out,
        r##"<g class="arrow" fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="{path}" stroke="#fff" stroke-width="7.5" opacity=".85"/><path d="{path}" stroke="{INK}" stroke-width="4"/><path d="{head}" fill="{INK}"/></g>"##
    )
}
