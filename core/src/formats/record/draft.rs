//! A match from a file of another form, as the tags and cells of a text file. It is then checked as any other is.

use super::{
    MAX_GAMES, MAX_NAME_BYTES, Problems, ReadOptions, Record,
    cell::{Cell, Kind},
    date::Date,
    header::{Note, Tag},
    outline::{Outline, Sheet},
    write,
};
use crate::{
    base::{Result, refuse},
    game::Cube,
    pieces::{Men, Side},
};

#[derive(Default)]
pub(super) struct Draft {
    pub length: u32,
    pub players: [String; 2],
    pub problems: Problems,
    tags: Vec<(&'static str, String)>,
    games: Vec<DraftGame>,
}

#[derive(Default)]
pub(super) struct DraftGame {
    /// The place in the file that the next cell comes from.
    pub line: usize,
    pub cube: Cube,
    first_line: usize,
    points: [u32; 2],
    is_crawford: bool,
    cells: Vec<(Side, String)>,
    /// The kind and the line of each cell.
    origins: Vec<(Kind, usize)>,
    /// Each with the number of cells before it, and its line.
    setups: Vec<(usize, usize, Note, String)>,
    result: Option<(Side, String)>,
}

impl Draft {
    /// Adds a tag, unless it says nothing.
    pub fn tag(&mut self, name: &'static str, value: &str) {
        if !value.trim().is_empty() {
            self.tags.push((name, value.trim().to_owned()));
        }
    }

    pub fn switch(&mut self, name: &'static str, is_on: bool) {
        self.tag(name, if is_on { "On" } else { "Off" });
    }

    pub fn date(&mut self, date: Option<Date>) {
        self.tag(Date::TAG, &date.map(Date::as_tag).unwrap_or_default());
    }

    pub fn begin_game(&mut self, line: usize, points: [u32; 2], is_crawford: bool) -> Result<&mut DraftGame> {
        let index = self.games.len();
        if index == MAX_GAMES {
            refuse!(TooLong, "the match file is over the limit of {MAX_GAMES} games");
        }
        self.games.push(DraftGame { line, first_line: line, points, is_crawford, ..Default::default() });
        Ok(&mut self.games[index])
    }

    pub fn into_record(self, options: &ReadOptions) -> Result<Record> {
        let names =
            self.players.each_ref().map(|name| name[..name.floor_char_boundary(MAX_NAME_BYTES)].trim());
        let rows: Vec<_> = self.games.iter().map(DraftGame::rows).collect();
        let mut outline = Outline::uncut(self.length, self.problems);
        let players = ["Player 1", "Player 2"].into_iter().zip(names);
        outline.header.tags.extend(players.map(|(name, value)| Tag { line: 1, name, value }));
        outline.header.tags.extend(self.tags.iter().map(|(name, value)| Tag { line: 1, name, value }));
        outline.header.waives_crawford =
            self.tags.iter().any(|(name, value)| *name == "Crawford" && value == "Off");
        for ((number, game), rows) in (1..).zip(&self.games).zip(&rows) {
            let mut sheet = Sheet::new(number, game.first_line, 0);
            sheet.players = Some((game.first_line, [0, 1].map(|side| (names[side], game.points[side]))));
            let origins = game.origins.iter().copied().chain([(Kind::Wins, game.line)]);
            for ((side, text), (kind, line)) in game.cells.iter().chain(&game.result).zip(origins) {
                sheet.cells.push(Cell { kind, text: text.trim(), line, column: Some(*side), speaker: None });
            }
            sheet.rows = rows.lines().collect();
            outline.sheets.push(sheet);
            let notes = outline.header.notes.entry(number).or_default();
            notes.crawford = Some(game.is_crawford);
            for &(cells, line, note, ref value) in &game.setups {
                notes.add(note, cells, Tag { line, name: note.name(), value });
            }
        }
        outline.into_record(options)
    }
}

impl DraftGame {
    /// The men are put on the board afresh, with the cube as it now is.
    pub fn set_up(&mut self, [white, black]: [Men; 2], to_move: Side) {
        let notes =
            [(Note::Setup, format!("{white}/{black}/{to_move}")), (Note::SetupCube, self.cube.text())];
        self.setups.extend(notes.map(|(note, value)| (self.cells.len(), self.line, note, value)));
    }

    pub fn roll(&mut self, side: Side, dice: impl std::fmt::Display, play: &str) {
        self.add(side, Kind::Roll, format!("{dice}: {}", play.trim()));
    }

    /// A double, or in answer to one a beaver and then a raccoon.
    pub fn double(&mut self, side: Side) {
        let is_answer = self.is_doubled();
        if is_answer {
            self.cube.value = self.cube.value.saturating_mul(2);
        } else {
            self.cube.owner = Some(side.opponent());
        }
        let (kind, word) = if is_answer { (Kind::Beaver, "Beavers") } else { (Kind::Double, "Doubles") };
        self.add(side, kind, format!(" {word} => {}", self.cube.value.saturating_mul(2)));
    }

    pub fn answer(&mut self, side: Side, takes: bool) {
        self.cube.value = self.cube.value.saturating_mul(2);
        let (kind, word) = if takes { (Kind::Take, " Takes") } else { (Kind::Drop, " Drops") };
        self.add(side, kind, word.to_owned());
    }

    /// Whether a double waits for its answer.
    pub fn is_doubled(&self) -> bool {
        matches!(self.origins.last(), Some((Kind::Double | Kind::Beaver, _)))
    }

    pub fn end(&mut self, winner: Side, points: u32) {
        self.result = Some((winner, write::wins(points)));
    }

    fn add(&mut self, side: Side, kind: Kind, text: String) {
        self.cells.push((side, text));
        self.origins.push((kind, self.line));
    }

    fn rows(&self) -> String {
        write::rows(&self.cells, self.result.clone().map(|(winner, text)| (Some(winner), text)))
    }
}
