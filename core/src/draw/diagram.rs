//! The board as plain text.

use crate::{
    board::{Cell, Position},
    pieces::Side,
};

const ROWS: usize = 5;
const MAN: [&str; 2] = ["O", "X"];
const PINNED_MAN: [&str; 2] = ["(O)", "(X)"];

impl Position {
    /// A drawing in ASCII, with the points numbered for `viewer`. The board itself does not turn.
    ///
    /// White is `O` and Black `X`. A pinned man is in brackets, and a tall stack ends with its size, as `O15`.
    pub fn diagram(&self, viewer: Side) -> String {
        let cells = self.cells();
        let top: Vec<u8> = (13..=24).collect();
        let bottom: Vec<u8> = (1..=12).rev().collect();
        let numbers = |row: &[u8]| line(row, ' ', |cell| self.preset().point_in(viewer, cell).to_string());
        let men = |row: &[u8], height: usize| {
            let empty = if height == 0 { "." } else { "" };
            line(row, '|', |cell| {
                stack(cells[usize::from(cell) - 1]).get(height).map_or(empty, String::as_str).to_owned()
            })
        };
        let rail = format!("+{0}+{0}+", "-".repeat(25));

        let mut lines = vec![numbers(&top), rail.clone()];
        lines.extend((0..ROWS).map(|height| men(&top, height)));
        lines.push(line(&top, '|', |_| String::new()));
        lines.extend((0..ROWS).rev().map(|height| men(&bottom, height)));
        lines.extend([rail, numbers(&bottom)]);
        lines.extend(Side::ALL.iter().map(|&side| self.tally(side)));
        lines.join("\n")
    }

    fn tally(&self, side: Side) -> String {
        let men = self.men(side);
        let bar = if self.contact().has_bar() { format!("  bar {}", men.bar()) } else { String::new() };
        format!("{} {side}  pips {:<3}{bar}  off {}", MAN[side.index()], men.pips(), men.off())
    }
}

fn line(cells: &[u8], wall: char, text: impl Fn(u8) -> String) -> String {
    let half = |cells: &[u8]| cells.iter().map(|&cell| format!(" {:^3}", text(cell))).collect::<String>();
    format!("{wall}{} {wall}{} {wall}", half(&cells[..6]), half(&cells[6..])).trim_end().to_owned()
}

/// The marks of one cell, from the rail inwards.
fn stack(cell: Cell) -> Vec<String> {
    let counts = [usize::from(cell.white), usize::from(cell.black)];
    let larger = if cell.black > cell.white { Side::Black } else { Side::White };
    let outer = cell.pinned.unwrap_or(larger);
    let (outer_count, inner_count) = (counts[outer.index()], counts[outer.opponent().index()]);
    let outer_rows = outer_count.min(ROWS - inner_count.min(2));
    let mut marks = Vec::new();
    for (side, count, rows) in
        [(outer, outer_count, outer_rows), (outer.opponent(), inner_count, ROWS - outer_rows)]
    {
        let man = if cell.pinned == Some(side) { PINNED_MAN } else { MAN }[side.index()];
        marks.extend((1..=count.min(rows)).map(|row| match row == rows && count > rows {
            true => format!("{:>3}", format!("{man}{count}")),
            false => man.to_owned(),
        }));
    }
    marks
}
