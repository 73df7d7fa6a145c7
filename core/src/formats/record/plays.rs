//! The play in a cell: where it ends, and what its words mean.

use super::{
    cell::{Cell, without_percentage},
    numbering::Numbering,
    roll::{self, Spelling},
};
use crate::{
    base::{Result, refuse},
    board::Position,
    moves::{Notation, Turn},
    pieces::Dice,
};

/// What programs and people write for a roll that could not be played.
const PASSES: [&str; 12] = [
    "cannot move",
    "can't move",
    "can’t move",
    "cant move",
    "no move",
    "no moves",
    "no play",
    "нет хода",
    "хода нет",
    "нет ходов",
    "ходов нет",
    "без хода",
];

/// Cuts a cell such as `6-5 24-13 5-3 24-16` where its first play is complete, since `5-3` could also be a move.
pub(super) fn first_play_of<'a>(
    cell: Cell<'a>,
    position: &Position,
    numbering: Numbering,
) -> (Cell<'a>, Option<Cell<'a>>) {
    let text = cell.text;
    let is_like_move = roll::read(text).is_some_and(|roll| roll.spelling == Spelling::LikeMove);
    if !is_like_move || next_rolls(text).next().is_none() {
        return (cell, None);
    }
    let follows_gap = |&at: &usize| text[..at].ends_with("  ") || text[..at].ends_with('\t');
    // In a bear-off, `3-off` and `3-off 2-1` can both be whole plays. A wide gap or the reply then decides.
    let merit = |&(at, result): &(usize, Position)| {
        (follows_gap(&at), at == text.len(), !endings(&text[at..], &result, numbering).is_empty())
    };
    let end = endings(text, position, numbering).into_iter().max_by_key(merit).map(|(at, _)| at);
    // A faulty play ends at a wide gap, so that the problem is about it alone.
    match end.or_else(|| next_rolls(text).skip_while(|&at| at == play_start(text)).find(follows_gap)) {
        Some(at) if at < text.len() => {
            let (first, rest) = text.split_at(at);
            (Cell { text: first.trim_end(), ..cell }, Some(Cell { text: rest, column: None, ..cell }))
        }
        _ => (cell, None),
    }
}

fn play_start(text: &str) -> usize {
    text.len() - roll::read(text).map_or(0, |roll| roll.play.len())
}

/// Where another roll could begin. Each of a play's four moves can look like one, or like two if it has spaces.
fn next_rolls(text: &str) -> impl Iterator<Item = usize> {
    let (start, words) = (play_start(text), text.match_indices(char::is_whitespace));
    let starts = words.map(|(at, space)| at + space.len());
    starts.filter(move |&at| at >= start && roll::read(&text[at..]).is_some()).take(9)
}

/// Each place where the roll and play that begin `text` could end, with the position that the play then makes.
fn endings(text: &str, position: &Position, numbering: Numbering) -> Vec<(usize, Position)> {
    let Some(Ok(dice)) = roll::read(text).map(|roll| Dice::new(roll.faces[0], roll.faces[1])) else {
        return Vec::new();
    };
    let result = |moves: &str| match moves {
        // A forced play may be left out.
        "" => <[_; 1]>::try_from(position.legal_plays(dice)).ok().map(|[only]| only.result()),
        _ => {
            let notation = notation_of(moves, position, numbering).ok()?;
            Some(Turn::new(position, dice).ok()?.readings(&notation).ok()?.0.result())
        }
    };
    let (start, ends) = (play_start(text), next_rolls(text).chain([text.len()]));
    ends.filter_map(|end| Some((end, result(&text[start..end])?))).collect()
}

/// The moves or the words of a pass, less any verdict such as `?!` or punctuation after them.
pub(super) fn notation_of(play: &str, position: &Position, numbering: Numbering) -> Result<Notation> {
    match numbering
        .renumber(without_remark(without_percentage(play)), position)
        .trim_end_matches(|letter: char| letter.is_whitespace() || "?!,;.|".contains(letter))
    {
        "" => Ok(Notation::default()),
        play if play.starts_with(|letter: char| letter.is_ascii_digit()) => play.parse(),
        play => in_words(play),
    }
}

/// The play without a remark in brackets after it. Brackets that hold a number count men.
fn without_remark(play: &str) -> &str {
    let bracketed =
        play.trim_end().strip_suffix([')', '}', ']']).and_then(|rest| rest.rsplit_once(['(', '{', '[']));
    match bracketed {
        Some((moves, words))
            if !moves.trim().is_empty()
                && words.contains(char::is_alphabetic)
                && !words.contains(|it: char| it.is_ascii_digit()) =>
        {
            moves
        }
        _ => play,
    }
}

fn in_words(play: &str) -> Result<Notation> {
    let words = play
        .trim_matches(['(', ')', '.'])
        .split_whitespace()
        .take(3)
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase();
    if words.starts_with("illegal play") {
        refuse!(BadPlay, "the file marks this play as illegal");
    }
    if PASSES.contains(&words.as_str()) {
        Ok(Notation::default())
    } else {
        words.parse().ok().filter(|it| *it == Notation::default()).map_or_else(|| play.parse(), Ok)
    }
}
