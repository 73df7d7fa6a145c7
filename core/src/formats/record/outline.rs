//! Cutting a match file into lines, and its lines into a header and games.

use encoding_rs::Encoding;

use super::{
    MAX_GAMES, Problems,
    cell::{self, BareNumber, Cell, Kind},
    header::{self, Header},
    numbering::Numbering,
    roll,
};
use crate::{
    base::{Reason, Result, refuse, text},
    moves::Notation,
    pieces::Side,
};

/// One game's part of the file.
pub(super) struct Sheet<'a> {
    pub number: u32,
    pub line: usize,
    margin: usize,
    pub players: Option<(usize, [(&'a str, u32); 2])>,
    pub cells: Vec<Cell<'a>>,
    pub rows: Vec<&'a str>,
    /// The last row's number, and how much the numbers went up by at first.
    numbering: (Option<u32>, Option<u32>),
    /// The last row number that had no stop after it.
    bare_number: Option<BareNumber>,
}

impl Sheet<'_> {
    pub fn new(number: u32, line: usize, margin: usize) -> Self {
        let (cells, rows) = (Vec::new(), Vec::new());
        Self { number, line, margin, players: None, cells, rows, numbering: (None, None), bare_number: None }
    }

    /// The points of White and Black as the game begins.
    pub fn points(&self) -> Option<[u32; 2]> {
        self.players.map(|(_, players)| players.map(|(_, points)| points))
    }

    /// Takes in a row's number, and gives the one before if rows are missing between them.
    fn jumped_from(&mut self, number: u32) -> Option<u32> {
        let last = self.numbering.0.replace(number)?;
        let rise = number.saturating_sub(last);
        // Some people number every play, and so every line goes up by two.
        (rise > *self.numbering.1.get_or_insert(rise.clamp(1, 2))).then_some(last)
    }

    /// The row without a number that has no stop after it. Only counting tells `12` from a roll of 1-2.
    fn without_bare_number<'a>(&mut self, row: &'a str) -> &'a str {
        let found = match self.bare_number {
            Some(last) => cell::after_bare_number(row, Some(last)),
            None => cell::after_bare_number(row, None).filter(|_| self.rows.is_empty()),
        };
        self.bare_number = found.map(|(number, _)| number).or(self.bare_number);
        found.map_or(row, |(_, rest)| rest)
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
    pub numbering: Numbering,
    /// White's name and Black's, where a typed game has them before its plays.
    pub speakers: Option<[&'a str; 2]>,
    /// The last line that holds anything.
    pub last_line: usize,
    /// How many line ends follow it.
    pub line_ends: usize,
    pub is_last_line_stray: bool,
    /// The players, if they stand above the moves of a game that has no "Game" line.
    early_players: Option<(usize, [(&'a str, u32); 2])>,
    /// The line that gave the length, if it held nothing else.
    length_line: Option<usize>,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    /// Trimmed, with the characters that the file has.
    written: &'a str,
    /// Trimmed and plain.
    content: &'a str,
    /// Plain, with its indentation.
    whole: &'a str,
}

impl<'a> Line<'a> {
    fn players(&self) -> Option<[(&'a str, u32); 2]> {
        let last_roll = self.content.split_whitespace().next_back().and_then(roll::read);
        let ends_with_roll = last_roll.is_some_and(|roll| roll.spelling == roll::Spelling::Sure);
        header::players(self.written).or_else(|| header::players(self.content)).filter(|_| !ends_with_roll)
    }
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }))
}

impl<'a> Outline<'a> {
    /// `plain` is the same text with plain digits and dashes. Names and tags are taken as they were written.
    pub fn of(text: &'a str, plain: &'a str) -> Result<Self> {
        let mut outline = Self::default();
        let trimmed = |text: &'a str| {
            text.trim_matches(|letter: char| letter.is_whitespace() || "\u{feff}\x1a".contains(letter))
        };
        for ((number, written), (_, whole)) in lines(text).zip(lines(plain)) {
            let line = Line { number, written: trimmed(written), content: trimmed(whole), whole };
            if line.content.is_empty() {
                outline.line_ends += 1;
                continue;
            }
            (outline.last_line, outline.line_ends, outline.is_last_line_stray) = (number, 0, false);
            if !outline.read_line(line)? {
                outline.line_ends = usize::MAX;
                break;
            }
        }
        if outline.is_typed() {
            // A list with no names above it has no columns, so a little indentation says nothing.
            for sheet in &mut outline.sheets {
                let rows = sheet.cells.chunk_by_mut(|a, b| a.line == b.line).zip(&sheet.rows);
                for (cells, row) in rows.filter(|(cells, _)| cells.len() == 1) {
                    let row = cell::row_number(row).map_or(*row, |(_, rest)| rest);
                    let names_colour = row.split_whitespace().any(|word| cell::colour(word).is_some());
                    cells[0].column.take_if(|side| *side == Side::White && !names_colour);
                }
            }
            outline.seat_speakers();
        }
        Ok(outline)
    }

    /// The beginning of an outline that is not made from text, and so cannot be cut off.
    pub fn uncut(length: u32, problems: Problems) -> Self {
        let header = Header { length: Some(length), ..Header::default() };
        Self { header, problems, line_ends: usize::MAX, ..Self::default() }
    }

    /// Gives each named play its side. The first to play is White, unless a heading says that he is not.
    fn seat_speakers(&mut self) {
        let mut names = self.sheets.iter().flat_map(|sheet| &sheet.cells).filter_map(|cell| cell.speaker);
        let Some(first) = names.next() else { return };
        let Some(second) = names.find(|name| *name != first) else { return };
        let is_named = |tag, name| self.header.tag(tag).is_some_and(|tag| tag.value.trim() == name);
        let is_swapped = is_named("Player 2", first) || is_named("Player 1", second);
        let speakers = *self.speakers.insert(if is_swapped { [second, first] } else { [first, second] });
        for cell in self.sheets.iter_mut().flat_map(|sheet| &mut sheet.cells) {
            let side = Side::ALL.iter().find(|side| cell.speaker == Some(speakers[side.index()]));
            cell.column = side.copied().or(cell.column);
        }
    }

    /// Whether it is a list of moves with no line of players and scores, as no program writes.
    pub fn is_typed(&self) -> bool {
        self.sheets.iter().all(|sheet| sheet.players.is_none())
            && self.sheets.iter().any(|sheet| !sheet.cells.is_empty())
    }

    /// Returns whether to read on.
    fn read_line(&mut self, line: Line<'a>) -> Result<bool> {
        let is_above_moves = matches!(&self.sheets[..], [] | [Sheet { players: None, .. }] if self.sheets.iter().all(|it| it.rows.is_empty()));
        if line.content.starts_with([';', '#']) {
            if is_above_moves {
                self.header.read_comment(line.written.trim_start_matches([';', '#']), line.number);
            }
        } else if let Some((number, title)) = header::game_number(line.content) {
            self.begin_game(number, line)?;
            if is_above_moves || has_move(title) {
                self.read_title(Line { written: title, content: title, ..line });
            }
        } else if is_above_moves
            && !is_row_of_moves(line.whole)
            && (self.sheets.is_empty() || !begins_game(line))
        {
            self.early_players = line.players().map(|players| (line.number, players));
            self.read_title(line);
        } else {
            if self.sheets.is_empty() {
                self.begin_game(1, line)?;
                self.sheets[0].players = self.early_players;
            }
            return Ok(self.read_game_line(line));
        }
        Ok(true)
    }

    fn begin_game(&mut self, number: u32, line: Line) -> Result<()> {
        let (margin, line) = (cell::indentation(line.whole), line.number);
        if self.sheets.len() == MAX_GAMES {
            refuse!(TooLong, "line {line}: the match file is over the limit of {MAX_GAMES} games");
        }
        self.sheets.push(Sheet::new(number, line, margin));
        Ok(())
    }

    fn read_title(&mut self, line: Line<'a>) {
        if let Some(length) = header::match_length(line.content) {
            let is_alone = line.content.split_whitespace().count() <= 3;
            if let Some(first) = self.length_line.filter(|_| is_alone && self.header.length != Some(length)) {
                let message =
                    format_args!("line {first} gives another length of the match; {length} is used");
                self.problems.add(line.number, Reason::BadRecord, message);
            }
            (self.header.length, self.length_line) = (Some(length), is_alone.then_some(line.number));
        } else if has_move(line.content) && !line.content.starts_with('[') {
            self.skip(line, "has moves, but no roll such as \"6:5\" begins it");
        }
        self.header.read_comment(line.written, line.number);
    }

    fn skip(&mut self, line: Line, fault: &str) {
        self.is_last_line_stray = true;
        let message = format_args!("{} {fault}; it is skipped", text::quoted(line.content));
        self.problems.add(line.number, Reason::BadRecord, message);
    }

    /// Returns whether to read on.
    fn read_game_line(&mut self, line: Line<'a>) -> bool {
        let Some(sheet) = self.sheets.last_mut() else { return false };
        let row = sheet.without_bare_number(cell::without_extras(line.whole));
        if sheet.rows.is_empty()
            && sheet.players.is_none()
            && let Some(players) = line.players()
        {
            sheet.players = Some((line.number, players));
        } else if cell::read_row(row, line.number, sheet.margin, &mut sheet.cells) {
            sheet.rows.push(row);
            if let Some(last) = cell::row_number(row).and_then(|(number, _)| sheet.jumped_from(number)) {
                let message = format_args!(
                    "game {}: the rows' numbers jump from {last}; moves may be missing",
                    sheet.number
                );
                self.problems.add(line.number, Reason::BadRecord, message);
            }
        } else if header::match_length(line.content).is_some() {
            self.problems.add(
                line.number,
                Reason::BadRecord,
                "a second match begins here and is not read; give it a file of its own",
            );
            return false;
        } else if line.content.contains(char::is_alphanumeric) || !line.content.contains("---") {
            self.skip(line, "is neither a move nor a result");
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
        self.problems.undecoded(line, subject, encoding);
    }
}

/// Whether a line has a roll and a move, which no title does.
fn is_row_of_moves(line: &str) -> bool {
    let mut cells = Vec::new();
    let is_play = |cell: &Cell| {
        let play = roll::read(cell.text).map_or("", |roll| roll.play);
        play.starts_with(|letter: char| letter.is_ascii_digit())
            && play.contains(|it: char| !it.is_ascii_digit() && it != ' ')
    };
    let line = cell::without_extras(line);
    cell::read_row(cell::after_bare_number(line, None).map_or(line, |(_, rest)| rest), 0, 0, &mut cells)
        && cells.iter().any(is_play)
}

/// Whether a line under "Game 1" is the game's own, and no title.
fn begins_game(line: Line) -> bool {
    line.players().is_some()
        || cell::row_number(line.whole).is_some()
        || roll::read(line.content).is_some_and(|it| it.spelling == roll::Spelling::Sure)
}

/// Whether some word is a move from a point that men start on, which a score or a date seldom is.
fn has_move(text: &str) -> bool {
    let is_move = |word: &str| {
        word.parse::<Notation>()
            .is_ok_and(|it| it.hops().first().is_some_and(|hop| matches!(hop.from, 8 | 13 | 24)))
    };
    text.split_whitespace().filter(|word| word.starts_with(['1', '2', '8'])).any(is_move)
}
