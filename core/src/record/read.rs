//! From bytes to lines, from lines to games, and the score from each game to the next.

use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8};

use super::{
    DEFAULT_NAMES, MAX_RECORD_BYTES, Problems, Record,
    cell::{self, Cell, Kind},
    header::{self, Header},
    printable, replay,
};
use crate::{Error, Reason, Result, Rules, Score, Side, error::refuse, text};

/// One game's part of the file.
pub(super) struct Sheet<'a> {
    pub number: u32,
    pub line: usize,
    margin: usize,
    players: Option<(usize, [(&'a str, u32); 2])>,
    pub cells: Vec<Cell<'a>>,
    pub rows: Vec<&'a str>,
}

impl Sheet<'_> {
    /// The points of White and Black as the game begins.
    pub fn points(&self) -> Option<[u32; 2]> {
        self.players.map(|(_, players)| players.map(|(_, points)| points))
    }

    fn has(&self, kind: Kind) -> bool {
        self.cells.iter().any(|cell| cell.kind == kind)
    }
}

/// A file cut into its parts, none of them yet checked against the rules.
#[derive(Default)]
struct Outline<'a> {
    header: Header<'a>,
    sheets: Vec<Sheet<'a>>,
    problems: Problems,
    /// The last line that holds anything.
    last_line: usize,
    /// How many line ends follow it.
    line_ends: usize,
    is_last_line_stray: bool,
}

impl Record {
    /// Reads a match file. A byte-order mark decides the encoding, then `encoding` (such as `windows-1251`), then UTF-8.
    ///
    /// Faults in the games become [`problems`](Self::problems); only what is no match file at all is refused.
    pub fn read(bytes: &[u8], encoding: Option<&str>) -> Result<Self> {
        if bytes.len() > MAX_RECORD_BYTES {
            refuse!(TooLong, "the match file is over the limit of {} MiB", MAX_RECORD_BYTES >> 20);
        }
        let (text, encoding, is_damaged) = encoding.map_or(Ok(UTF_8), encoding_named)?.decode(bytes);
        let mut outline = Outline::of(&text);
        if is_damaged {
            outline.report_undecoded(&text, encoding);
        }
        outline.into_record(&text)
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), None)
    }
}

fn encoding_named(label: &str) -> Result<&'static Encoding> {
    // Python writes `latin-1` and `utf_8`, which the web's labels do not.
    let spellings = [label.replace('_', "-"), label.replace(['-', '_'], "")];
    let known = spellings.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    let examples = ["utf-8", "utf-16le", "latin1", "windows-1251", "koi8-r", "the web's other labels"];
    known.ok_or_else(|| text::unknown(Reason::BadArgument, "encoding", label, &examples))
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' }))
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Self {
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
        outline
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

    fn report_undecoded(&mut self, text: &str, encoding: &'static Encoding) {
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

    fn into_record(mut self, text: &str) -> Result<Record> {
        let has_games = self.sheets.iter().any(|sheet| sheet.players.is_some() || !sheet.cells.is_empty());
        if !has_games && self.header.length.is_none() {
            refuse!(
                BadRecord,
                "{}; expected a match exported as text (.mat or .txt), with lines such as \"7 point match\" and \"Game 1\"",
                describe(text)
            );
        }
        self.header.check()?;
        if self.header.length.is_none() {
            let message =
                "no line such as \"7 point match\" comes before the games; they are read as money play";
            self.problems.add(self.sheets[0].line, Reason::BadRecord, message);
        }
        let rules = self.header.rules(&mut self.problems)?;
        let mut record = self.replay(rules);
        // Most programs do not say whether a money session had beavers or the Jacoby rule. The games then do.
        let is_unsaid = |tag| self.header.tag("Rules").or(self.header.tag(tag)).is_none();
        for (tag, beavers, jacoby) in [("Beaver", true, false), ("Jacoby", false, true)] {
            if record.score.is_money() && rules.cube && is_unsaid(tag) && !record.problems.is_empty() {
                let so_far = record.rules;
                let other = self.replay(Rules {
                    beavers: beavers || so_far.beavers,
                    jacoby: jacoby || so_far.jacoby,
                    ..so_far
                });
                if other.problems.len() < record.problems.len() {
                    record = other;
                }
            }
        }
        Ok(record)
    }

    fn replay(&self, rules: Rules) -> Record {
        let mut problems = self.problems.clone();
        let mut score = Score { length: self.header.length.unwrap_or(0), ..Score::default() };
        let (mut games, mut before, mut is_disputed) = (Vec::with_capacity(self.sheets.len()), None, false);
        let names = self
            .sheets
            .iter()
            .find_map(|sheet| sheet.players)
            .map(|(_, players)| players.map(|(name, _)| name));
        for (index, sheet) in self.sheets.iter().enumerate() {
            let is_empty = sheet.players.is_none() && sheet.cells.is_empty();
            if is_empty && index + 1 == self.sheets.len() {
                break;
            }
            if let (Some((line, [(left, _), (right, _)])), Some(first)) = (sheet.players, names)
                && [left, right] != first
            {
                let message = "these are not the first game's players in its order; each column is read as it was there";
                problems.add(line, Reason::BadRecord, message);
            }
            score = self.score_at(sheet, before, score, is_disputed, &mut problems);
            let (known, next) = (problems.0.len(), self.sheets.get(index + 1).and_then(Sheet::points));
            let game =
                replay::game(sheet, self.header.notes.get(&sheet.number), rules, score, next, &mut problems);
            (before, score, is_disputed) =
                (Some(game.game.score()), game.score_after(), problems.0.len() > known);
            games.push(game);
        }
        if let Some(message) = self.cut_off(games.last().is_some_and(|game| game.outcome.is_some())) {
            problems.add(self.last_line, Reason::BadRecord, message);
        }
        problems.0.sort_by_key(|problem| problem.line);
        let players = [Side::White, Side::Black].map(|side| self.player(side, names));
        Record { rules, players, tags: self.header.other_tags(), games, score, problems: problems.0 }
    }

    /// The score at which a game is played: the one that it states, if that is possible.
    fn score_at(
        &self,
        sheet: &Sheet,
        before: Option<Score>,
        expected: Score,
        is_disputed: bool,
        problems: &mut Problems,
    ) -> Score {
        let mut score = expected;
        let line = sheet.players.map_or(sheet.line, |(line, _)| line);
        let mut report = |reason, message: &str| {
            problems.add(line, reason, format_args!("game {}: {message}", sheet.number))
        };
        match sheet.points() {
            None => report(
                Reason::BadRecord,
                "no line such as \"Ani : 0   Boris : 0\" gives the players and the score",
            ),
            Some([white, black]) => score = Score { white, black, ..expected },
        }
        if score.winner().is_some() {
            // The game is still worth keeping, so it is played at the last score that allows one.
            let last = if expected.winner().is_none() { expected } else { before.unwrap_or(expected) };
            let (length, white, black) = (score.length, score.white, score.black);
            let message = format!(
                "a match to {length} is over at {white}-{black}; the game is read at {}-{}",
                last.white, last.black
            );
            report(Reason::MatchOver, &message);
            score = last;
        } else if score != expected {
            if before.is_some() && !is_disputed {
                let (white, black) = (expected.white, expected.black);
                let message = format!(
                    "the games before give {white}-{black}, but it states {}-{}, which is used",
                    score.white, score.black
                );
                report(Reason::BadRecord, &message);
            }
            let is_at_match_point = |score: Score| score.white.max(score.black) + 1 == score.length;
            score.crawford = !score.is_money()
                && is_at_match_point(score)
                && before.map_or(score.white != score.black && !sheet.has(Kind::Double), |before| {
                    !is_at_match_point(before)
                });
        }
        if let Some(crawford) = self.header.notes.get(&sheet.number).and_then(|notes| notes.crawford) {
            score.crawford = crawford && Score { crawford, ..score }.check().is_ok();
        }
        score.crawford &= self.header.switch("Crawford") != Some(false);
        if score.crawford && sheet.has(Kind::Double) {
            report(Reason::Crawford, "nobody may double in the Crawford game; it is read as an ordinary one");
            score.crawford = false;
        }
        score
    }

    /// A program ends each game with a blank line, so an unfinished game has one and a cut-off file has none.
    fn cut_off(&self, has_result: bool) -> Option<&'static str> {
        let last_cell = self.sheets.last().and_then(|sheet| sheet.cells.last());
        let has_ended =
            has_result && last_cell.is_some_and(|cell| cell.is_whole_result() || self.line_ends > 0);
        match self.line_ends {
            0 if self.is_last_line_stray || !has_ended => {
                Some("the file is cut off in the middle of this line")
            }
            1 if !has_ended && last_cell.is_none_or(|cell| cell.column == Some(Side::Black)) => {
                Some("the file ends with no result: it is cut off, or play stopped here")
            }
            _ => None,
        }
    }

    /// The columns say who is who. A tag has the name in full, where the column had no room or no way to spell it.
    fn player(&self, side: Side, names: Option<[&str; 2]>) -> String {
        let tag = self.header.tag(["Player 1", "Player 2"][side.index()]).map(|tag| tag.value.trim());
        let name = match (names.map(|names| names[side.index()]), tag) {
            (Some(name), Some(tag)) if header::column_name(tag) == name => tag,
            (name, tag) => name.or(tag).unwrap_or_default(),
        };
        printable(if name.is_empty() { DEFAULT_NAMES[side.index()] } else { name })
    }
}

fn is_row_of_moves(line: &str) -> bool {
    let mut cells = Vec::new();
    cell::read_row(line, 0, 0, &mut cells)
        && cells.iter().any(|cell| cell.kind == Kind::Roll && cell.text.contains('/'))
}

/// What a file with no games looks like, for its refusal.
fn describe(text: &str) -> &'static str {
    let start = text.trim_start();
    match () {
        () if start.is_empty() => "the file is empty",
        () if start.starts_with("(;") => "this is an SGF file, which GNU Backgammon can export as .mat",
        () if start.starts_with("RGMH") => {
            "this is a binary .xg file, which eXtreme Gammon can export as text"
        }
        () if start.starts_with('{') => "this is JSON, perhaps a save",
        () if start.contains('\0') => {
            "this is a binary file, or UTF-16 with no byte-order mark that needs the encoding argument"
        }
        () => "the file holds no games",
    }
}
