//! eXtreme Gammon's identifier: `board:cube:owner:turn:dice:score:score:flags:length:maxcube`.

use std::ops::RangeInclusive;

use super::{MOST_CUBE_DOUBLINGS, Situation, check_has_ids};
use crate::{
    base::{Result, refuse, text::quoted},
    board::Position,
    game::{Cube, Score},
    pieces::{BAR, Men, Side},
    presets::Rules,
};

pub(super) const BOARD_LENGTH: usize = 26;

impl Situation {
    /// The XGID, with `XGID=` before it. It has no place for a resignation.
    pub fn xgid(&self) -> Result<String> {
        check_has_ids(self.position.preset())?;
        self.check()?;
        let Self { rules, position, cube, score, .. } = self;
        let board: String = (0..=BAR)
            .map(|point| {
                let on_board = |side, point| if point == 0 { 0 } else { position.men(side).count(point) };
                match (on_board(Side::White, point), on_board(Side::Black, BAR - point)) {
                    (0, 0) => '-',
                    (0, black) => char::from(b'a' + black - 1),
                    (white, _) => char::from(b'A' + white - 1),
                }
            })
            .collect();
        let sign = |side| if side == Side::White { 1 } else { -1 };
        let dice = match self.dice {
            Some(dice) => dice.to_string(),
            None => if self.doubled { "D" } else { "00" }.to_owned(),
        };
        let flags = match score.is_money() {
            true => u8::from(rules.jacoby()) + 2 * u8::from(rules.beavers()),
            false => score.crawford.into(),
        };
        Ok(format!(
            "XGID={board}:{}:{}:{}:{dice}:{}:{}:{flags}:{}:{}",
            cube.value.ilog2(),
            cube.owner.map_or(0, sign),
            sign(position.to_move()),
            score.white,
            score.black,
            score.length,
            rules.max_cube().ilog2(),
        ))
    }
}

pub(super) fn read(fields: &[&str], rules: &Rules) -> Result<Situation> {
    check_has_ids(rules.preset())?;
    let &[board, doublings, owner, turn, dice, white, black, flags, length, ref most @ ..] = fields else {
        refuse!(BadPosition, "an XGID has 10 fields parted by colons, not {}", fields.len());
    };
    let most_doublings = match most {
        [] => 0,
        [most] => number("highest cube", most, 0..=30)?.min(MOST_CUBE_DOUBLINGS),
        _ => refuse!(BadPosition, "an XGID has 10 fields parted by colons, not {}", fields.len()),
    };
    let length = number("match length", length, 0..=99999)?;
    let flags = number("Crawford or Jacoby field", flags, 0..=if length == 0 { 3 } else { 1 })?;
    let money_flags = if length == 0 { flags } else { 0 };
    let (dice, doubled) = match dice {
        "00" | "0" => (None, false),
        "D" | "d" => (None, true),
        "B" | "b" | "R" | "r" => {
            refuse!(BadPosition, "an XGID of a beaver or a raccoon on offer cannot be read")
        }
        dice => (Some(dice.parse()?), false),
    };
    let [white_men, black_men] = read_board(board)?;
    Situation {
        rules: Rules {
            jacoby: money_flags & 1 != 0,
            beavers: money_flags & 2 != 0,
            // Some programs write 0 for no limit.
            max_cube: if most_doublings == 0 { rules.max_cube } else { 1 << most_doublings },
            ..*rules
        },
        position: Position::new(rules, white_men, black_men, side("turn", turn)?)?,
        dice,
        cube: Cube {
            value: 1 << number("cube", doublings, 0..=MOST_CUBE_DOUBLINGS)?,
            owner: (owner != "0").then(|| side("cube's owner", owner)).transpose()?,
        },
        score: Score {
            length,
            white: number("score", white, 0..=u32::MAX)?,
            black: number("score", black, 0..=u32::MAX)?,
            crawford: length > 0 && flags == 1,
        },
        doubled,
        resignation: None,
    }
    .settled()
}

fn read_board(board: &str) -> Result<[Men; 2]> {
    if board.len() != BOARD_LENGTH || !board.is_ascii() {
        refuse!(
            BadPosition,
            "an XGID's board is {BOARD_LENGTH} characters from A-P, a-p and -, not {}",
            quoted(board)
        );
    }
    let (mut white, mut black) = ([0; BOARD_LENGTH], [0; BOARD_LENGTH]);
    for (point, letter) in board.char_indices() {
        match (letter, point) {
            ('-', _) => {}
            ('A'..='P', 1..) => white[point] = letter as u8 - b'A' + 1,
            ('a'..='p', ..25) => black[usize::from(BAR) - point] = letter as u8 - b'a' + 1,
            _ => {
                refuse!(BadPosition, "an XGID's board cannot have {letter:?} as its character {}", point + 1)
            }
        }
    }
    Ok([Men::from_counts(&white)?, Men::from_counts(&black)?])
}

fn side(noun: &str, field: &str) -> Result<Side> {
    match field {
        "1" => Ok(Side::White),
        "-1" => Ok(Side::Black),
        _ => refuse!(BadPosition, "an XGID's {noun} is 1 or -1, not {}", quoted(field)),
    }
}

fn number(noun: &str, field: &str, range: RangeInclusive<u32>) -> Result<u32> {
    match field.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => refuse!(
            BadPosition,
            "an XGID's {noun} is a number from 0 to {}, not {}",
            range.end(),
            quoted(field)
        ),
    }
}
