//! The empty board, and where each thing lies on it.

use std::fmt::{self, Write};

use crate::{
    board::Position,
    pieces::{BAR, OFF, Side},
};

/// The width of a point, and the step from one man of a stack to the next.
const POINT: i32 = 44;
const STACK_STEP: i32 = 41;
/// A taller stack shows its size on its last man.
pub(super) const ROWS: u8 = 5;
pub(super) const RADIUS: i32 = 20;
pub(super) const TRAY: i32 = 48;
const RIM: i32 = 10;
const BAR_WIDTH: i32 = 48;
const HALF: i32 = 6 * POINT;
const LEFT: i32 = 2 * RIM + TRAY;
pub(super) const TOP: i32 = 58;
const FIELD_HEIGHT: i32 = 472;
pub(super) const WIDTH: i32 = 2 * (LEFT + HALF) + BAR_WIDTH;
pub(super) const HEIGHT: i32 = 2 * TOP + FIELD_HEIGHT;
pub(super) const MIDDLE: (i32, i32) = (WIDTH / 2, HEIGHT / 2);
/// How far from the middle the centre of each half lies, and that of each tray.
pub(super) const HALF_OFFSET: i32 = (BAR_WIDTH + HALF) / 2;
pub(super) const TRAY_OFFSET: i32 = WIDTH / 2 - RIM - TRAY / 2;

pub(super) const FRAME_TEXT: &str = "#dcc9a8";

/// A position as `viewer` sees it. For Black the whole board is turned round.
pub(super) struct Board {
    pub position: Position,
    pub viewer: Side,
}

impl Board {
    /// The centre of the man in `row`, counted from 0 at the rail, on `side`'s `point`.
    pub fn place(&self, side: Side, point: u8, row: u8) -> (i32, i32) {
        let row = i32::from(row);
        match point {
            // A man on the bar waits on the side where he will enter.
            BAR => (MIDDLE.0, MIDDLE.1 + self.rail(side, 24) * (2 * STACK_STEP + row * STACK_STEP)),
            OFF => {
                let (x, _) = self.place(side, 1, 0);
                let tray = MIDDLE.0 + (x - MIDDLE.0).signum() * TRAY_OFFSET;
                (tray, MIDDLE.1 + self.rail(side, 1) * (FIELD_HEIGHT / 2 - 8 - row * 12))
            }
            _ => {
                let seat = self.seat(side, point);
                let column = if seat > 12 { seat - 13 } else { 12 - seat };
                let x = LEFT + column * POINT + POINT / 2 + if column >= 6 { BAR_WIDTH } else { 0 };
                (x, MIDDLE.1 + self.rail(side, point) * (FIELD_HEIGHT / 2 - RADIUS - 2 - row * STACK_STEP))
            }
        }
    }

    /// 1 if `side`'s `point` is at the bottom of the picture, and -1 if at the top.
    pub fn rail(&self, side: Side, point: u8) -> i32 {
        if self.seat(side, point) > 12 { -1 } else { 1 }
    }

    /// 1 for the side that sits at the bottom, and -1 for the other.
    pub fn edge(&self, side: Side) -> i32 {
        if side == self.viewer { 1 } else { -1 }
    }

    /// The [cell](crate::Cell) in which the point appears once the board is turned.
    fn seat(&self, side: Side, point: u8) -> i32 {
        let cell = i32::from(self.position.preset().cell(side, point).unwrap_or(1));
        if self.viewer == Side::White { cell } else { (cell + 11) % 24 + 1 }
    }

    pub fn draw(&self, out: &mut String) -> fmt::Result {
        write!(out, r##"<rect width="{WIDTH}" height="{HEIGHT}" rx="14" fill="#4a3222"/>"##)?;
        for (offset, width, fill) in [(HALF_OFFSET, HALF, "#ecdcb9"), (TRAY_OFFSET, TRAY, "#342217")] {
            for x in [MIDDLE.0 - offset, MIDDLE.0 + offset].map(|centre| centre - width / 2) {
                write!(
                    out,
                    r#"<rect x="{x}" y="{TOP}" width="{width}" height="{FIELD_HEIGHT}" rx="3" fill="{fill}"/>"#
                )?;
            }
        }
        let foot = |point| (self.place(self.viewer, point, 0).0, self.rail(self.viewer, point));
        for (parity, fill) in [(0, "#b5653f"), (1, "#cdb07c")] {
            write!(out, r#"<path fill="{fill}" d=""#)?;
            for (x, rail) in (1..BAR).filter(|point| point % 2 == parity).map(foot) {
                let (half, y, length) = (POINT / 2 - 1, MIDDLE.1 + rail * FIELD_HEIGHT / 2, rail * 196);
                write!(out, "M{} {y}l{half} {}l{half} {length}z", x - half, -length)?;
            }
            out.push_str(r#""/>"#);
        }
        write!(out, r#"<g font-size="13" fill="{FRAME_TEXT}">"#)?;
        for point in 1..BAR {
            let (x, rail) = foot(point);
            write!(
                out,
                r#"<text x="{x}" y="{}">{point}</text>"#,
                MIDDLE.1 + rail * (FIELD_HEIGHT / 2 + 11) + 5
            )?;
        }
        out.write_str("</g>")
    }

    /// Which rows `side`'s men on `point` take: the first, and how many.
    ///
    /// Where both colours share a point, a pinned man lies against the rail, or else the larger stack does.
    pub fn rows(&self, side: Side, point: u8) -> (u8, u8) {
        let (own, enemy) = (self.position.men(side), self.position.men(side.opponent()));
        let count = own.count(point);
        match point {
            OFF => return (0, count),
            BAR => return (0, count.min(3)),
            _ => {}
        }
        let across = self.position.contact().opposite(point);
        let others = enemy.count(across);
        let outer_rows = |outer: u8, inner: u8| outer.min(ROWS - inner.min(2));
        let is_outer = (own.is_pinned(point), count, side == Side::White)
            > (enemy.is_pinned(across), others, side == Side::Black);
        if is_outer {
            (0, outer_rows(count, others))
        } else {
            let first = outer_rows(others, count);
            (first, count.min(ROWS - first))
        }
    }
}
