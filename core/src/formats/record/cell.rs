//! Cutting a row of a game into cells, such as `31: 8/5 6/5` and `Doubles => 2`.

use crate::pieces::Side;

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

const WORDS: [(Kind, &[&str]); 9] = [
    (Kind::Double, &["doubles", "double", "redoubles"]),
    (Kind::Take, &["takes", "take", "accepts"]),
    (Kind::Drop, &["drops", "drop", "passes", "rejects", "declines"]),
    (Kind::Beaver, &["beavers", "beaver", "raccoons", "raccoon"]),
    (Kind::Resign, &["resigns", "resign", "resigned"]),
    (Kind::Forfeit, &["forfeits", "forfeit"]),
    (Kind::Wins, &["wins", "win"]),
    (Kind::Loses, &["losses", "loses"]),
    (Kind::Draw, &["draw", "drawn"]),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// Whose column it is in, if the layout shows that.
    pub column: Option<Side>,
}

impl Cell<'_> {
    /// The first number in the text: the cube's new value, or the points won.
    pub fn number(&self) -> Option<u32> {
        self.text.split(|letter: char| !letter.is_ascii_digit()).find(|run| !run.is_empty())?.parse().ok()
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
    let mut rest = text;
    let mut margin = margin;
    if let Some(after) = after_row_number(rest) {
        (rest, margin) = (after, 0);
    } else if opening_kind(rest.trim_start()).is_none() {
        return false;
    }
    // A row number may come again within the line, and then begins a new row.
    loop {
        let (first, gap) = (cells.len(), &rest[..rest.len() - rest.trim_start().len()]);
        rest = rest.trim_start();
        let row = rest;
        while !rest.is_empty() && after_row_number(rest).is_none() {
            let (text, after) = rest.split_at(cell_length(rest));
            let kind = opening_kind(text).unwrap_or(Kind::Unknown);
            cells.push(Cell { kind, text: text.trim_end(), line, column: None });
            rest = after;
        }
        match &mut cells[first..] {
            [] => {}
            [only] => only.column = column_after(gap, margin),
            // Two cells can share the right column, as a resignation and its result do.
            [first, ..] if column_after(gap, margin) == Some(Side::Black) => first.column = Some(Side::Black),
            [left, right, ..] => (left.column, right.column) = (Some(Side::White), Some(Side::Black)),
        }
        // After a roll left unplayed, GNU Backgammon begins no new line, but still indents the left column's result.
        if let [.., roll, result] = &mut cells[first..]
            && result.kind == Kind::Wins
            && roll.text.ends_with(':')
        {
            let is_indented = row.contains(":       W");
            result.column = Some(if is_indented { Side::White } else { Side::Black });
        }
        match after_row_number(rest) {
            Some(after) => (rest, margin) = (after, 0),
            None => return true,
        }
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

fn after_row_number(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    text[digits..].strip_prefix(')').filter(|_| digits > 0)
}

/// The kind of cell that `text` begins, if it begins one.
fn opening_kind(text: &str) -> Option<Kind> {
    match text.as_bytes() {
        [b'0'..=b'9', b'0'..=b'9', b':', ..] | [b'0'..=b'9', b'-', b'0'..=b'9', b':', ..] => Some(Kind::Roll),
        [b'0'..=b'9', ..] => None,
        bytes => {
            let word = &text[..bytes.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
            let is_word = |known: &&str| known.eq_ignore_ascii_case(word);
            WORDS.iter().find(|(_, words)| words.iter().any(is_word)).map(|&(kind, _)| kind)
        }
    }
}

/// Up to the next word that begins a cell or a row. Brackets may hold anything, even the players' names.
fn cell_length(text: &str) -> usize {
    let (mut follows_space, mut is_bracketed) = (false, false);
    for (at, letter) in text.char_indices() {
        let is_space = letter.is_whitespace();
        if follows_space
            && !is_space
            && !is_bracketed
            && (opening_kind(&text[at..]).is_some() || after_row_number(&text[at..]).is_some())
        {
            return at;
        }
        follows_space = is_space;
        is_bracketed = letter == '(' || is_bracketed && letter != ')';
    }
    text.len()
}
