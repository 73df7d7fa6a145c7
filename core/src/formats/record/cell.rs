//! Cutting a row of a game into cells, such as `31: 8/5 6/5` and `Doubles => 2`.

use super::roll::{self, Spelling};
use crate::{base::letters, pieces::Side};

/// A lone cell after this much space is in the right column. The left one is never indented by more than ten.
const RIGHT_COLUMN_GAP: usize = 16;
const TAB_WIDTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Roll,
    Double,
    Take,
    Drop,
    Beaver,
    Resign,
    Forfeit,
    Wins,
    Loses,
    Draw,
    Unknown,
}

const WORDS: [(Kind, &str); 9] = [
    (Kind::Double, "doubles double redoubles удвоение удваивает удваивают дабл даве"),
    (Kind::Take, "takes take accepts принял приняли принимает принимают принято тейк"),
    (Kind::Drop, "drops drop passes rejects declines отказ отказался отказались"),
    (Kind::Beaver, "beavers beaver raccoons raccoon бивер"),
    (Kind::Resign, "resigns resign resigned сдался сдалась сдались сдаюсь сдаются"),
    (Kind::Forfeit, "forfeits forfeit"),
    (Kind::Wins, "wins win won выиграл выиграла выиграли победил победила победили победа"),
    (Kind::Loses, "losses loses проиграл проиграла проиграли"),
    (Kind::Draw, "draw drawn ничья"),
];

const COLOURS: [(Side, &str); 2] =
    [(Side::White, "white w белые белых б"), (Side::Black, "black b черные чёрные черных чёрных ч")];

/// What a win is called, by its size before the cube.
const SIZES: [(u32, &str); 3] =
    [(1, "оин ойн оином ойном"), (2, "gammon mars марс марсом"), (3, "backgammon кокс коксом")];

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// Whose it is, if the layout or a colour's name shows that.
    pub column: Option<Side>,
    /// The name before it, as in `Ani: 6:5 24-13`.
    pub speaker: Option<&'a str>,
}

impl Cell<'_> {
    /// The first number in the text: the cube's new value, or the points won.
    pub fn number(&self) -> Option<u32> {
        self.text.split(|letter: char| !letter.is_ascii_digit()).find(|run| !run.is_empty())?.parse().ok()
    }

    /// The size of a win that is named, such as 2 for a mars.
    pub fn size(&self) -> Option<u32> {
        self.text
            .split(|letter: char| !letter.is_alphabetic())
            .find_map(|word| Some(look_up(&SIZES, word)?.0))
    }

    /// Whether it tells how the game ended, and is not a move in it.
    pub fn is_result(&self) -> bool {
        matches!(self.kind, Kind::Resign | Kind::Forfeit | Kind::Wins | Kind::Loses | Kind::Draw)
    }

    /// Whether it is a result that was not cut short.
    pub fn is_whole_result(&self) -> bool {
        let text = self.text.to_ascii_lowercase();
        self.is_result()
            && (self.kind != Kind::Wins || ["point", "points", "match"].iter().any(|end| text.ends_with(end)))
    }
}

/// Adds the cells of a line, unless it is no row of a game. `margin` is the indentation of the whole game.
pub(super) fn read_row<'a>(text: &'a str, line: usize, margin: usize, cells: &mut Vec<Cell<'a>>) -> bool {
    let mut number = row_number(text);
    if number.is_none() && row_opening(text.trim_start()).is_none() {
        return false;
    }
    // A row number may come again within the line, and then begins a new row.
    let mut rest = text;
    loop {
        let margin = if number.is_some() { 0 } else { margin };
        rest = number.map_or(rest, |(_, after)| after);
        let (first, gap) = (cells.len(), &rest[..rest.len() - rest.trim_start().len()]);
        // As in chess, dots stand for a left cell that is left out.
        let row = rest.trim_start_matches(|letter: char| letter.is_whitespace() || ".…".contains(letter));
        let column =
            if row.len() < rest.trim_start().len() { Some(Side::Black) } else { column_after(gap, margin) };
        rest = row;
        while !rest.is_empty() && row_number(rest).is_none() {
            let opening = if cells.len() == first { row_opening(rest) } else { opening(rest) };
            let (kind, column, start) = opening.unwrap_or((Kind::Unknown, None, rest));
            let name = rest[..rest.len() - start.len()].trim_end_matches(parts_fields);
            let speaker = (column.is_none() && !name.is_empty()).then_some(name);
            let (text, after) = start.split_at(cell_length(start, kind));
            cells.push(Cell { kind, text: text.trim_end(), line, column, speaker });
            rest = after;
        }
        place(&mut cells[first..], column, number.is_some(), row);
        number = row_number(rest);
        if number.is_none() {
            return true;
        }
    }
}

/// Gives the cells of a row their columns. `column` is the one that the row's indentation suggests.
fn place(cells: &mut [Cell], column: Option<Side>, is_numbered: bool, row: &str) {
    if cells.iter().any(|cell| cell.column.is_some()) {
        return;
    }
    let has_roll = cells.iter().any(|cell| cell.kind == Kind::Roll);
    match cells {
        [] => {}
        // Two cells can share the right column, as a resignation and its result do.
        [first, ..] if column == Some(Side::Black) => first.column = column,
        [only] if !has_roll => only.column = column,
        // A typed list has one move or two to a line, whoever makes them.
        [_] => {}
        _ if has_roll && !is_numbered => {}
        [left, right, ..] => (left.column, right.column) = (Some(Side::White), Some(Side::Black)),
    }
    // After a roll left unplayed, GNU Backgammon begins no new line, but still indents the left column's result.
    if let [.., roll, result] = cells
        && result.kind == Kind::Wins
        && roll.text.ends_with(':')
    {
        result.column = Some(if row.contains(":       W") { Side::White } else { Side::Black });
    }
}

/// The width of the space that `text` begins with.
pub(super) fn indentation(text: &str) -> usize {
    let spaces = text.chars().take_while(|letter| letter.is_whitespace());
    spaces.map(|space| if space == '\t' { TAB_WIDTH } else { 1 }).sum()
}

/// One space or a tab may be all that is left of a wide gap, so it tells nothing.
fn column_after(gap: &str, margin: usize) -> Option<Side> {
    match indentation(gap) {
        width if width >= RIGHT_COLUMN_GAP + margin => Some(Side::Black),
        2.. if !gap.contains('\t') => Some(Side::White),
        _ => None,
    }
}

/// The number that begins a row, as in `3)`, `3.` or `Ход 3:`, and what follows it.
pub(super) fn row_number(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start();
    let titled = ["move", "turn", "ход"].iter().find_map(|word| letters::after(text, word));
    let text = titled.map_or(text, str::trim_start);
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let mark = rest.chars().next().filter(|_| !digits.is_empty())?;
    let after = &rest[mark.len_utf8()..];
    let roll = || roll::read(after.trim_start());
    let is_number = match mark {
        ')' => true,
        // A date is no row.
        '.' => !after.starts_with(|letter: char| letter.is_ascii_digit()) || roll().is_some(),
        _ if titled.is_some() => mark == ':' || mark.is_whitespace(),
        _ => false,
    };
    is_number.then(|| (digits.parse().unwrap_or(u32::MAX), after))
}

/// What the word at the start of `text` means, and what follows it.
fn look_up<'a, T: Copy>(table: &[(T, &str)], text: &'a str) -> Option<(T, &'a str)> {
    let (word, rest) = text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
    let is_word = |known: &str| known.len() == word.len() && letters::after(word, known).is_some();
    let found = table.iter().find(|(_, words)| !word.is_empty() && words.split(' ').any(is_word));
    found.map(|&(meaning, _)| (meaning, rest))
}

/// The colour that `text` begins by naming, and what follows it and any colon.
pub(super) fn colour(text: &str) -> Option<(Side, &str)> {
    let (side, rest) = look_up(&COLOURS, text)?;
    let after = rest.trim_start_matches(|letter: char| letter.is_whitespace() || ":.".contains(letter));
    (after.len() < rest.len() || rest.is_empty()).then_some((side, after))
}

/// The kind of cell that `text` begins, the colour named with it, and the text without a colour before it.
fn opening(text: &str) -> Option<(Kind, Option<Side>, &str)> {
    if !text.starts_with(char::is_alphabetic) {
        return roll::read(text).map(|_| (Kind::Roll, None, text));
    }
    let (side, text) = colour(text).map_or((None, text), |(side, rest)| (Some(side), rest));
    match look_up(&WORDS, text) {
        Some((kind, rest)) if kind == Kind::Wins && side.is_none() => {
            Some((kind, colour(rest.trim_start()).map(|(side, _)| side), text))
        }
        Some((kind, _)) => Some((kind, side, text)),
        None => {
            roll::read(text).map(|_| text).or_else(|| after_name(text)).map(|text| (Kind::Roll, side, text))
        }
    }
}

/// The roll and play in `Ani: 6:5 24-13`.
fn after_name(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(char::is_alphabetic).strip_prefix(':')?.trim_start();
    roll::read(rest).filter(|roll| !roll.play.is_empty()).map(|_| rest)
}

/// As [`opening`], for a row's first cell, where a name may have several words and a column of its own.
fn row_opening(text: &str) -> Option<(Kind, Option<Side>, &str)> {
    opening(text).or_else(|| {
        let end = text.find([':', ';', '|', '\t']).into_iter().chain(text.find("  ")).min()?;
        let rest = text[end..].trim_start_matches(parts_fields);
        let is_name = text.starts_with(char::is_alphabetic) && text[..end].split(' ').count() <= 3;
        let has_play = roll::read(rest).is_some_and(|roll| !roll.play.is_empty());
        (is_name && has_play).then_some((Kind::Roll, None, rest))
    })
}

/// Whether a character may stand between the fields of a row that comes from a table.
fn parts_fields(letter: char) -> bool {
    letter.is_whitespace() || ":;|".contains(letter)
}

/// The text without the chance of winning that some apps put after a play, as in `24/14 50%`.
pub(super) fn without_percentage(text: &str) -> &str {
    let Some(figure) = text.trim_end().strip_suffix('%') else { return text };
    let before =
        figure.trim_end().trim_end_matches(|letter: char| letter.is_ascii_digit() || ".,".contains(letter));
    if before.ends_with(parts_fields) {
        before.trim_end_matches(|it| it != ':' && parts_fields(it))
    } else {
        text
    }
}

/// A row without a list's bullet before it, or a percentage or a remark after `#` or `//` behind it.
pub(super) fn without_extras(row: &str) -> &str {
    let row =
        ["- ", "* ", "• "].iter().find_map(|bullet| row.trim_start().strip_prefix(bullet)).unwrap_or(row);
    let mut remarks = row.match_indices(['#', '/']).map(|(at, _)| at);
    let is_remark = |&at: &usize| {
        row[..at].ends_with(char::is_whitespace)
            && (row[at..].starts_with('#') || row[at..].starts_with("//"))
    };
    without_percentage(&row[..remarks.find(is_remark).unwrap_or(row.len())])
}

/// A row's number that has no stop or bracket, as in `12 6:5 24-13` or `12: 6-5 24-13`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct BareNumber {
    value: u32,
    has_colon: bool,
}

/// The bare number after `last`, or 1 if there was none, where it begins the row; and what follows it.
pub(super) fn after_bare_number(row: &str, last: Option<BareNumber>) -> Option<(BareNumber, &str)> {
    let (word, rest) = row.trim_start().split_once(|letter| letter != ':' && parts_fields(letter))?;
    let number =
        BareNumber { value: word.trim_end_matches(':').parse().ok()?, has_colon: word.ends_with(':') };
    let roll = roll::read(row_opening(rest.trim_start())?.2)?;
    let is_due = match last {
        Some(last) => number == BareNumber { value: last.value + 1, ..last },
        None => number.value == 1 && !roll.play.is_empty(),
    };
    is_due.then_some((number, rest))
}

/// Up to the next word that begins a cell or a row. Brackets may hold anything, even the players' names.
fn cell_length(text: &str, kind: Kind) -> usize {
    let (mut follows_space, mut is_bracketed) = (false, false);
    for (at, letter) in text.char_indices() {
        let is_space = letter.is_whitespace();
        if follows_space && !is_space && !is_bracketed && ends_cell(kind, &text[..at], &text[at..]) {
            return at;
        }
        follows_space = is_space;
        is_bracketed = letter == '(' || is_bracketed && letter != ')';
    }
    text.len()
}

/// Whether a cell of `kind` ends after the text `before`, because another or a new row begins at `rest`.
fn ends_cell(kind: Kind, before: &str, rest: &str) -> bool {
    let follows_sign = || before.trim_end().ends_with(['/', '-', '>', '→']);
    let Some(roll) = roll::read(rest) else {
        // A full stop after the last point of `24 - 13.` does not make it a row's number.
        let is_row = |(_, after): (u32, &str)| !after.trim().is_empty() || rest.contains(')');
        // Nor is `Move 43:` one, in `Cannot Move 43: 8/4 8/5`.
        let is_number = rest.starts_with(|letter: char| letter.is_ascii_digit());
        return opening(rest).is_some() || is_number && row_number(rest).is_some_and(is_row);
    };
    match (roll.spelling, kind) {
        // A result may end with the score.
        (Spelling::Sure, _) => matches!(kind, Kind::Roll | Kind::Take) || rest.as_bytes()[1] != b':',
        (Spelling::Bare, Kind::Roll) => {
            let target = rest[2..].trim_start().strip_prefix(['/', '-', '>', '→']);
            let is_origin = target.is_some_and(|target| !target.trim().is_empty());
            // A dash straight after the dice is a pass.
            let is_target = follows_sign() && roll::read(before).is_none_or(|first| !first.play.is_empty());
            roll.faces > [2, 5] || !(is_origin || is_target)
        }
        (_, Kind::Take) => !follows_sign(),
        // Only the rules can tell a roll from a move here, so the replay does.
        _ => false,
    }
}
