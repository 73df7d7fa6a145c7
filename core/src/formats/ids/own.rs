//! Our own identifier, which every game has: `game/white/black/side to move`, and then what else there is to say.

use std::fmt;

use super::Situation;
use crate::{
    base::{Reason, Result, refuse, text},
    board::Position,
    game::Score,
    presets::{Preset, Rules},
};

const FIELDS: [&str; 8] = ["dice", "cube", "owner", "score", "length", "crawford", "doubled", "resigned"];

impl fmt::Display for Situation {
    /// One word that a shell leaves alone, and that [`Situation::parse`] reads back as this very situation.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { length, white, black, crawford } = self.score;
        let fields = [
            self.dice.map(|dice| format!("={dice}")),
            (self.cube.value > 1).then(|| format!("={}", self.cube.value)),
            self.cube.owner.map(|owner| format!("={owner}")),
            (white > 0 || black > 0).then(|| format!("={white}-{black}")),
            (length > 0).then(|| format!("={length}")),
            crawford.then(String::new),
            self.doubled.then(String::new),
            self.resignation.map(|points| format!("={points}")),
        ];
        write!(f, "{}/{}", self.rules.to_string().replace(' ', "+"), self.position)?;
        let mut present = FIELDS.iter().zip(fields).filter_map(|(name, value)| Some((name, value?)));
        present.try_for_each(|(name, value)| write!(f, "/{name}{value}"))
    }
}

/// Whether a word begins with the name of a game, and goes on with a position.
pub(super) fn names_game(word: &str) -> bool {
    word.matches('/').count() >= 3
        && word.split(['/', '+']).next().is_some_and(|it| it.parse::<Preset>().is_ok())
}

/// Reads the identifier, or what follows its game. `given` rules take the place of those that it names.
pub(super) fn read(source: &str, given: Option<&Rules>) -> Result<Situation> {
    let (named, rest) = match source.split_once('/').filter(|_| names_game(source)) {
        Some((game, rest)) => (Some(game.replace('+', " ").parse()?), rest),
        None => (None, source),
    };
    let rules = given.copied().or(named).unwrap_or_default();
    let (men, fields) = rest.split_at(rest.match_indices('/').nth(2).map_or(rest.len(), |(at, _)| at));
    let mut situation = Situation { rules, ..Situation::new(Position::parse(men, &rules)?) };
    for field in fields.split('/').skip(1) {
        let (name, value) = field.split_once('=').unwrap_or((field, ""));
        let number = |digits: &str| match digits.trim().parse() {
            Ok(number) => Ok(number),
            Err(_) => refuse!(BadPosition, "expected a number in the field {}", text::quoted(field)),
        };
        match (name.trim(), value) {
            ("dice", _) => situation.dice = Some(value.parse()?),
            ("cube", _) => situation.cube.value = number(value)?,
            ("owner", _) => situation.cube.owner = Some(value.parse()?),
            ("score", _) => {
                let (white, black) = value.split_once('-').unwrap_or((value, ""));
                (situation.score.white, situation.score.black) = (number(white)?, number(black)?);
            }
            ("length", _) => situation.score.length = number(value)?,
            ("crawford", "") => situation.score.crawford = true,
            ("doubled", "") => situation.doubled = true,
            ("resigned", _) => situation.resignation = Some(number(value)?),
            _ => return Err(text::unknown(Reason::BadPosition, "field of a position", field, &FIELDS)),
        }
    }
    situation.check().map(|()| situation)
}
