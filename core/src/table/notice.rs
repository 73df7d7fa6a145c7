//! What a client learns from a message, for a game to show.

use std::fmt;

use crate::{
    base::Error,
    game::Entry,
    moves::Outcome,
    pieces::{Side, Step},
};

/// Something that [`Client::receive`](crate::Client::receive) brought about.
///
/// ```
/// use nard::{Notice, Side};
///
/// let notice = Notice::Joined(Side::Black);
/// assert_eq!((notice.name(), notice.to_string().as_str()), ("joined", "black joined"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The client has caught up with the table. What it missed is not told one by one, so draw everything afresh.
    Synced,
    /// A side has come to its seat for the first time.
    Joined(Side),
    /// A side that had joined is connected again.
    Came(Side),
    /// A side has lost its connection, or closed it.
    Left(Side),
    /// A side has let its time for a turn run out, so a bot plays that turn.
    Missed(Side),
    /// A bot has taken a side's seat.
    Bot(Side),
    /// A side would like a rematch.
    Rematch(Side),
    /// A side lost its key, so the exchange before this game begins again under a new commitment.
    Restarted,
    /// This seat has been played from another device or window.
    Elsewhere,
    /// The host has lost some of what it told this client. See [`Client::rewind`](crate::Client::rewind).
    Ahead,
    /// Both sides' entropy is in, and a game begins.
    Began,
    /// A man has moved. Steps that this client made itself are not told.
    Stepped(Side, Step),
    /// A step has been taken back.
    Undone(Side, Step),
    /// A new entry in the game's history.
    Acted(Entry),
    /// A game has ended, and its secret gave every throw. It is now the last of the match's games.
    Ended(Outcome),
    /// Play at the table is over. The outcome is the last game's, so it says who won and why.
    Over(Outcome),
    /// A request was not done.
    Refused(Error),
    /// The host says that this client asked for something that it did not. Unless a copy of it did, the host is false.
    Warning(Error),
}

impl Notice {
    /// The variant's name in lower case.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Synced => "synced",
            Self::Joined(_) => "joined",
            Self::Came(_) => "came",
            Self::Left(_) => "left",
            Self::Missed(_) => "missed",
            Self::Bot(_) => "bot",
            Self::Rematch(_) => "rematch",
            Self::Restarted => "restarted",
            Self::Elsewhere => "elsewhere",
            Self::Ahead => "ahead",
            Self::Began => "began",
            Self::Stepped(..) => "stepped",
            Self::Undone(..) => "undone",
            Self::Acted(_) => "acted",
            Self::Ended(_) => "ended",
            Self::Over(_) => "over",
            Self::Refused(_) => "refused",
            Self::Warning(_) => "warning",
        }
    }

    /// The side that it is about.
    pub const fn side(&self) -> Option<Side> {
        match *self {
            Self::Joined(side)
            | Self::Came(side)
            | Self::Left(side)
            | Self::Missed(side)
            | Self::Bot(side)
            | Self::Rematch(side)
            | Self::Stepped(side, _)
            | Self::Undone(side, _) => Some(side),
            Self::Acted(entry) => Some(entry.side),
            _ => None,
        }
    }

    /// The step that was made or taken back.
    pub const fn step(&self) -> Option<Step> {
        if let Self::Stepped(_, step) | Self::Undone(_, step) = *self { Some(step) } else { None }
    }

    /// The new entry.
    pub const fn entry(&self) -> Option<Entry> {
        if let Self::Acted(entry) = *self { Some(entry) } else { None }
    }

    /// The result of the game that ended.
    pub const fn outcome(&self) -> Option<Outcome> {
        if let Self::Ended(outcome) | Self::Over(outcome) = *self { Some(outcome) } else { None }
    }

    /// The cause of a refusal or a warning.
    pub const fn error(&self) -> Option<&Error> {
        if let Self::Refused(error) | Self::Warning(error) = self { Some(error) } else { None }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name();
        match self {
            Self::Synced | Self::Began | Self::Restarted | Self::Elsewhere | Self::Ahead => f.write_str(name),
            Self::Joined(side)
            | Self::Came(side)
            | Self::Left(side)
            | Self::Missed(side)
            | Self::Bot(side)
            | Self::Rematch(side) => write!(f, "{side} {name}"),
            Self::Stepped(side, step) => write!(f, "{side} step {step}"),
            Self::Undone(side, step) => write!(f, "{side} undo {step}"),
            Self::Acted(entry) => entry.fmt(f),
            Self::Ended(outcome) | Self::Over(outcome) => write!(f, "{name}: {outcome}, {}", outcome.ending),
            Self::Refused(error) | Self::Warning(error) => write!(f, "{name}: {error}"),
        }
    }
}
