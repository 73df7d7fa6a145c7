//! Cutting a match file into lines, and its lines into a header and games.

use encoding_rs::Encoding;

use super::{
    MAX_GAMES, Problems,
    cell::{self, Cell, Kind},
    header::{self, Header},
};
use crate::base::{Reason, Result, refuse, text};

/// One game's part of the file.
pub(super) struct Sheet<'a> {
    pub number: u32,
    pub line: usize,
    margin: usize,
    pub players: Option<(usize, [(&'a str, u32); 2])>,
    pub cells: Vec<Cell<'a>>,
    pub rows: Vec<&'a str>,
}

impl Sheet<'_> {
    /// The points of White and Black as the game begins.
    pub fn points(&self) -> Option<[u32; 2]> {
        self.players.map(|(_, players)| players.map(|(_, points)| points))
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.cells.iter().any(|cell| cell.kind == kind)
    }
}

/// A file cut into its parts, none of them yet checked against the rules.
#[derive(Default)]
pub(super) struct Outline<'a> {
    pub header: Header<'a>,
    pub sheets: Vec<Sheet<'a>>,
    pub problems: Problems,
    /// The last line that holds anything.
    pub last_line: usize,
    /// How many line ends follow it.
    pub line_ends: usize,
    pub is_last_line_stray: bool,
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }))
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Result<Self> {
        let mut outline = Self::default();
        let mut stray_row = None;
        for (line, whole) in lines(text) {
            let content = whole
                .trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\x1a'));
            if content.is_empty() {
                outline.line_ends += 1;
                continue;
            }
            (outline.last_line, outline.line_ends, outline.is_last_line_stray) = (line, 0, false);
            if let Some(comment) = content.strip_prefix([';', '#']) {
                if outline.sheets.is_empty() {
                    outline.header.read_comment(comment, line);
                }
            } else if let Some(number) = header::game_number(content) {
                if outline.sheets.len() == MAX_GAMES {
                    refuse!(TooLong, "line {line}: the match file is over the limit of {MAX_GAMES} games");
                }
                let margin = cell::indentation(whole);
                let (cells, rows) = (Vec::new(), Vec::new());
                outline.sheets.push(Sheet { number, line, margin, players: None, cells, rows });
            } else if outline.sheets.is_empty() {
                outline.header.length = header::match_length(content).or(outline.header.length);
                outline.header.read_comment(content, line);
                stray_row = stray_row.or(is_row_of_moves(whole).then_some(line));
            } else if !outline.read_game_line(whole, content, line) {
                outline.line_ends = usize::MAX;
                break;
            }
        }
        if let Some(line) = stray_row {
            outline.problems.add(
                line,
                Reason::BadRecord,
                "moves stand above the first \"Game\" line; they are not read",
            );
        }
        Ok(outline)
    }

    /// Returns whether to read on.
    fn read_game_line(&mut self, whole: &'a str, content: &'a str, line: usize) -> bool {
        let Some(sheet) = self.sheets.last_mut() else { return false };
        if sheet.rows.is_empty()
            && sheet.players.is_none()
            && let Some(players) = header::players(content)
        {
            sheet.players = Some((line, players));
        } else if cell::read_row(whole, line, sheet.margin, &mut sheet.cells) {
            sheet.rows.push(whole);
        } else if header::match_length(content).is_some() {
            self.problems.add(
                line,
                Reason::BadRecord,
                "a second match begins here and is not read; give it a file of its own",
            );
            return false;
        } else {
            self.is_last_line_stray = true;
            let message =
                format_args!("{} is neither a move nor a result; it is skipped", text::quoted(content));
            self.problems.add(line, Reason::BadRecord, message);
        }
        true
    }

    pub fn report_undecoded(&mut self, text: &str, encoding: &'static Encoding) {
        let is_damaged = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        let mut names = self.sheets.iter().filter_map(|sheet| sheet.players);
        let (line, subject) = match names.find(|(_, names)| names.iter().any(|(name, _)| is_damaged(name))) {
            Some((line, _)) => (line, "a player's name"),
            None => (lines(text).find(|(_, line)| is_damaged(line)).map_or(1, |(line, _)| line), "some text"),
        };
        let advice = "name the file's own in the encoding argument, such as latin1 or windows-1251";
        self.problems.add(
            line,
            Reason::BadRecord,
            format_args!("{subject} is not valid {}; {advice}", encoding.name()),
        );
    }
}

fn is_row_of_moves(line: &str) -> bool {
    let mut cells = Vec::new();
    cell::read_row(line, 0, 0, &mut cells)
        && cells.iter().any(|cell| cell.kind == Kind::Roll && cell.text.contains('/'))
}
