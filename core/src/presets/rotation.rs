//! The games that a match plays in turn.

use std::{fmt, str::FromStr};

use super::{Preset, Rules};
use crate::base::{
    Error, Reason, Result, refuse,
    text::{self, MAX_TEXT_BYTES},
};

/// The most games in a [`Rotation`].
pub const MAX_ROTATION_GAMES: usize = 16;

/// The rotations that have a name, each with its games as they are written.
const NAMED: [(&str, &str); 1] = [("tavli", "portes + plakoto + fevga")];

/// The rules of a match's games, which are played in turn and then from the first again.
///
/// Its text is rules texts joined by `+`, or a name. The rules of one game are a rotation of one.
///
/// ```
/// let rotation: nard::Rotation = "long-nardy + backgammon cube=off".parse()?;
/// assert_eq!(rotation.rules(2).to_string(), "long-nardy");
/// assert_eq!("tavli".parse::<nard::Rotation>()?.rules(1), nard::Preset::Plakoto.into());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rotation(Vec<Rules>);

impl Rotation {
    /// These games in turn: at least one, and [`MAX_ROTATION_GAMES`] at most.
    pub fn new(games: &[Rules]) -> Result<Self> {
        if games.is_empty() {
            refuse!(BadRules, "the rotation is empty, but a match needs the rules of at least one game");
        }
        check_count(games.len())?;
        let rotation = Self(games.to_vec());
        // Saves hold the text, so it must be one that can be read.
        text::check_length("the rotation's text", rotation.to_string().len(), MAX_TEXT_BYTES)?;
        Ok(rotation)
    }

    /// The rules of each game, in order.
    pub fn games(&self) -> &[Rules] {
        &self.0
    }

    /// The rules of a match's game, counted from 0.
    pub fn rules(&self, game: usize) -> Rules {
        self.0[game % self.0.len()]
    }
}

fn check_count(games: usize) -> Result<()> {
    if games > MAX_ROTATION_GAMES {
        refuse!(TooLong, "the rotation is longer than the limit of {MAX_ROTATION_GAMES} games");
    }
    Ok(())
}

/// The names of the presets and of the rotations.
fn all_names() -> Vec<&'static str> {
    [Preset::NAMES, &NAMED.map(|(name, _)| name)].concat()
}

/// The named rotation that is one of the words of `source`.
fn named_in(source: &str) -> Option<(&'static str, &'static str)> {
    let has = |name| source.split_whitespace().any(|word| word.eq_ignore_ascii_case(name));
    NAMED.into_iter().find(|(name, _)| has(name))
}

/// The refusal for a text that was given as the rules of one game, if it is that of a rotation.
pub(super) fn mistaken_for_rules(source: &str) -> Option<Error> {
    let subject = match named_in(source) {
        _ if source.len() > MAX_TEXT_BYTES => return None,
        Some((name, games)) => format!("{name} ({games})"),
        None if source.contains('+') => text::quoted(source),
        None => return None,
    };
    let message =
        format!("{subject} is a rotation of games, which only a match takes; give the rules of one game");
    Some(Error::new(Reason::BadRules, message))
}

impl From<Rules> for Rotation {
    fn from(rules: Rules) -> Self {
        Self(vec![rules])
    }
}

impl FromStr for Rotation {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let tidied = text::tidy("the text of the rules or the rotation", source, &['+'])?;
        let parts: Vec<_> = tidied.split('+').collect();
        if parts.iter().all(|part| part.is_empty()) {
            let accepted = all_names().join(", ");
            refuse!(BadRules, "the rules name no preset, so the rotation is empty; accepted: {accepted}");
        }
        check_count(parts.len())?;
        match (&parts[..], named_in(&tidied)) {
            ([only], Some((name, games))) if *only == name => games.parse(),
            ([_], Some((name, games))) => {
                refuse!(BadRules, "{name} takes no overrides; give them to its games, in \"{games}\"")
            }
            ([only], None) if !only.contains([' ', '=']) && only.parse::<Preset>().is_err() => {
                Err(text::unknown(Reason::BadRules, "preset", only, &all_names()))
            }
            ([only], None) => only.parse::<Rules>().map(Self::from),
            _ => {
                let game = |(number, part): (usize, &str)| {
                    let message = |error| format!("game {number} of the rotation: {error}");
                    part.parse().map_err(|error: Error| Error::new(error.reason(), message(error)))
                };
                Self::new(&(1..).zip(parts).map(game).collect::<Result<Vec<_>>>()?)
            }
        }
    }
}

impl fmt::Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = self.0.iter().map(Rules::to_string).collect::<Vec<_>>().join(" + ");
        f.write_str(NAMED.iter().find(|(_, games)| *games == joined).map_or(&joined, |(name, _)| name))
    }
}
