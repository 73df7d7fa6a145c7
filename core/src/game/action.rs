//! Every change to a game, as a value with a stable text form.

use std::{fmt, str::FromStr};

use crate::{
    base::{Error, Reason, Result, refuse, text},
    moves::{Notation, Play},
    pieces::{Dice, Side},
};

/// Something that a side does. Its text is the variant's name in lower case, then any argument: `play 24/13`.
///
/// ```
/// let mut game = nard::Game::new("backgammon".parse()?, nard::DiceSource::Seed(7));
/// let action: nard::Action = "opening".parse()?;
/// game.apply(nard::Side::White, &action)?;
/// assert!(game.dice().is_some());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The opening throw: White's die, then Black's. Without dice, the roller throws until one side leads.
    Opening(Option<Dice>),
    /// A roll. Without dice, the roller throws them, making the opening throw first if it is due.
    Roll(Option<Dice>),
    /// A whole play, which ends the turn.
    Play(Notation),
    /// An offer to double the stakes.
    Double,
    /// Taking a double.
    Take,
    /// Giving up the game rather than take a double.
    Drop,
    /// Taking a double and redoubling at once, keeping the cube.
    Beaver,
    /// An offer to resign for this many points, before the cube. Either side may ask for it, whoever is to act.
    Resign(u32),
    /// Accepting a resignation.
    Accept,
    /// Declining a resignation.
    Decline,
    /// Giving up for the most that the position can still lose. Either side may, at any moment.
    Forfeit,
    /// How a history holds a `Forfeit` that cost less than the most that the rules can score: `forfeit 1`.
    ForfeitFor(u32),
    /// How a history holds a `Resign` by the side that was not to act.
    Concede(u32),
    /// Leaving, which loses the match. For money, it costs the most that the position could still lose.
    Abandon,
    /// Running out of time, which costs the same as leaving.
    Timeout,
}

const BARE: [Action; 11] = [
    Action::Opening(None),
    Action::Roll(None),
    Action::Double,
    Action::Take,
    Action::Drop,
    Action::Beaver,
    Action::Accept,
    Action::Decline,
    Action::Forfeit,
    Action::Abandon,
    Action::Timeout,
];

impl Action {
    /// The first word of its text.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Opening(_) => "opening",
            Self::Roll(_) => "roll",
            Self::Play(_) => "play",
            Self::Double => "double",
            Self::Take => "take",
            Self::Drop => "drop",
            Self::Beaver => "beaver",
            Self::Resign(_) => "resign",
            Self::Accept => "accept",
            Self::Decline => "decline",
            Self::Forfeit | Self::ForfeitFor(_) => "forfeit",
            Self::Concede(_) => "concede",
            Self::Abandon => "abandon",
            Self::Timeout => "timeout",
        }
    }

    /// Whether a side may do this when it is not the one to act.
    pub(crate) const fn is_for_either_side(&self) -> bool {
        matches!(self, Self::Forfeit | Self::ForfeitFor(_) | Self::Concede(_) | Self::Abandon | Self::Timeout)
    }
}

impl From<Play> for Action {
    fn from(play: Play) -> Self {
        Self::Play(play.notation())
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        match self {
            Self::Opening(Some(dice)) | Self::Roll(Some(dice)) => write!(f, " {dice}"),
            Self::Play(notation) => write!(f, " {notation}"),
            Self::Resign(points) | Self::Concede(points) | Self::ForfeitFor(points) => write!(f, " {points}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let tidied = text::tidy("the action text", source, &[])?;
        let (verb, argument) = tidied.split_once(' ').unwrap_or((&tidied, ""));
        match (verb, BARE.into_iter().find(|action| action.name() == verb)) {
            (_, Some(action)) if argument.is_empty() => Ok(action),
            ("opening", _) => Ok(Self::Opening(Some(argument.parse()?))),
            ("roll", _) => Ok(Self::Roll(Some(argument.parse()?))),
            ("play", _) => Ok(Self::Play(argument.parse()?)),
            ("resign" | "concede" | "forfeit", _) => match argument.parse() {
                Ok(points) if verb == "resign" => Ok(Self::Resign(points)),
                Ok(points) if verb == "concede" => Ok(Self::Concede(points)),
                Ok(points) => Ok(Self::ForfeitFor(points)),
                Err(_) => {
                    let given = text::quoted(argument);
                    refuse!(BadAction, "{verb} takes a number of points, as in \"{verb} 1\", not {given}")
                }
            },
            (_, Some(_)) => {
                refuse!(BadAction, "{verb} takes nothing after it, but got {}", text::quoted(argument))
            }
            (_, None) => {
                let names = [&BARE.map(|action| action.name())[..], &["play", "resign", "concede"]].concat();
                Err(text::unknown(Reason::BadAction, "action", verb, &names))
            }
        }
    }
}

/// One line of a game's history, written as `white roll 65`. Its throws always name their dice.
///
/// ```
/// let mut game = nard::Game::new("backgammon".parse()?, nard::DiceSource::Seed(7));
/// game.throw_opening_with(nard::Dice::new(3, 1)?)?;
/// assert_eq!(game.history()[0].to_string(), "white opening 31");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Entry {
    /// Who acted. The opening throw counts as White's.
    pub side: Side,
    /// What was done.
    pub action: Action,
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.side, self.action)
    }
}

impl FromStr for Entry {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let Some((side, action)) = source.trim().split_once(char::is_whitespace) else {
            refuse!(
                BadAction,
                "expected a side and an action, as in \"white roll\", not {}",
                text::quoted(source)
            );
        };
        Ok(Self { side: side.parse()?, action: action.parse()? })
    }
}
