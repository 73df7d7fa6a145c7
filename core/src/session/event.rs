//! What a command brought about, for a board to animate and to announce.

use serde::Serialize;

use crate::{
    base::Reason,
    moves::Ending,
    pieces::{Side, Step},
};

/// Something that happened, with its sentence. In JSON the fields of the [`Happening`] stand beside the `text`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    #[serde(flatten)]
    pub what: Happening,
    /// What a screen reader should say, in the session's words. It may be empty.
    pub text: String,
}

/// The kinds of [`Event`]. In JSON the name, in lower case with hyphens, is the `type`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Happening {
    /// A man has moved by one die.
    Step(Movement),
    /// The step before this one has hit or pinned a man on `side`'s `point`.
    Hit { side: Side, point: u8 },
    /// A step has been taken back.
    Undo(Movement),
    /// `side` has thrown `dice`; in the `opening` throw, White's die is first. `entry` is the history's new line.
    Roll { side: Side, dice: [u8; 2], opening: bool, entry: String },
    /// The history has any other new `entry`, such as `white play 24/13` or `black double`.
    Action { side: Side, entry: String },
    /// The game has ended, and `last` says that no other follows.
    Result { winner: Option<Side>, points: u32, ending: Ending, last: bool },
    /// The next game has begun.
    Game,
    /// The game has gone back or jumped, so draw it afresh.
    Reset,
    /// There is a new line, such as a hint or a verdict, that no other event tells.
    Say,
    /// The [layout](super::Session::layout) has changed.
    Layout,
    /// A person has asked for a new game, so make a new session.
    NewGame,
    /// With the setting `relay`, `side` asks your host for this `action`.
    Request { side: Side, action: String },
    /// Drop any socket, and open one to this `address`. Then send `connected`, or `disconnected` if it fails.
    Open { address: String },
    /// Drop the socket, and pass on nothing more from it.
    Close,
    /// The server has refused the ticket, so get a fresh one and send the command `ticket`.
    Ticket,
    /// Write this `message` to the host's socket.
    Send { message: String },
    /// The host has refused something, or cannot be trusted.
    Warning { reason: Reason },
}

/// One step of one man, in his side's numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Movement {
    /// Whose man it is.
    pub side: Side,
    /// Where he stood: 25 is the bar.
    pub origin: u8,
    /// Where he went: 0 is off the board.
    pub target: u8,
    /// The die that he used.
    pub die: u8,
    /// Whether he hit a man.
    pub hits: bool,
    /// Whether he pinned a man.
    pub pins: bool,
    /// Whether he freed a man by leaving.
    pub frees: bool,
}

impl Movement {
    pub(super) fn of(side: Side, step: Step) -> Self {
        let (origin, target, die) = (step.origin(), step.target(), step.die());
        Self { side, origin, target, die, hits: step.hits(), pins: step.pins(), frees: step.frees() }
    }
}

impl Happening {
    pub(super) fn told(self, text: String) -> Event {
        Event { what: self, text }
    }

    pub(super) fn silent(self) -> Event {
        self.told(String::new())
    }
}
