//! Actions, the entries of a history, and events.

use nard::{Action, Entry, Event};

use crate::{pointer::inline_text, prelude::*};

/// In place of an action: none.
pub const NARD_ACTION_NONE: i32 = 0;
/// Action: the opening throw.
pub const NARD_ACTION_OPENING: i32 = 1;
/// Action: a roll.
pub const NARD_ACTION_ROLL: i32 = 2;
/// Action: a whole play.
pub const NARD_ACTION_PLAY: i32 = 3;
/// Action: an offer to double.
pub const NARD_ACTION_DOUBLE: i32 = 4;
/// Action: taking a double.
pub const NARD_ACTION_TAKE: i32 = 5;
/// Action: dropping a double.
pub const NARD_ACTION_DROP: i32 = 6;
/// Action: taking a double and redoubling at once.
pub const NARD_ACTION_BEAVER: i32 = 7;
/// Action: an offer to resign.
pub const NARD_ACTION_RESIGN: i32 = 8;
/// Action: accepting a resignation.
pub const NARD_ACTION_ACCEPT: i32 = 9;
/// Action: declining a resignation.
pub const NARD_ACTION_DECLINE: i32 = 10;
/// Action: giving up for the most that the game can score.
pub const NARD_ACTION_FORFEIT: i32 = 11;
/// Action: an offer to resign that either side may make, whoever is to act.
pub const NARD_ACTION_CONCEDE: i32 = 12;
/// Action: leaving, which loses the match.
pub const NARD_ACTION_ABANDON: i32 = 13;
/// Action: running out of time, which loses the match.
pub const NARD_ACTION_TIMEOUT: i32 = 14;

/// Event: a step of a play, before that play's entry.
pub const NARD_EVENT_STEPPED: i32 = 1;
/// Event: a new entry in the history. These are what a host sends to its clients.
pub const NARD_EVENT_ACTED: i32 = 2;
/// Event: the end of the game.
pub const NARD_EVENT_ENDED: i32 = 3;

/// Something that a side does.
#[repr(C)]
pub struct nard_action {
    /// A NARD_ACTION_ code.
    pub kind: i32,
    /// The dice of an opening throw or a roll, if it names them.
    pub dice: nard_dice,
    /// The points of a resignation.
    pub points: u32,
    /// Its stable text, such as "play 24/13", as nard_game_apply takes it.
    pub text: [c_char; 64],
    /// Zero.
    pub reserved: [u32; 3],
}

/// One line of a game's history, written as the side's name, a space and the action's text.
#[repr(C)]
pub struct nard_entry {
    /// Who acted. The opening throw counts as White's.
    pub side: i32,
    /// What was done.
    pub action: nard_action,
}

/// Something that an action brought about, for a game to show.
#[repr(C)]
pub struct nard_event {
    /// A NARD_EVENT_ code.
    pub kind: i32,
    /// Who stepped or acted; NARD_SIDE_NONE for NARD_EVENT_ENDED.
    pub side: i32,
    /// For NARD_EVENT_STEPPED.
    pub step: nard_step,
    /// For NARD_EVENT_ACTED.
    pub action: nard_action,
    /// For NARD_EVENT_ENDED.
    pub outcome: nard_outcome,
    /// Such as "white step 24/18", "white play 24/13" or "over: white wins 2 points".
    pub text: [c_char; 72],
    /// Zero.
    pub reserved: [u32; 4],
}

impl nard_action {
    pub(crate) const NONE: Self = Self {
        kind: NARD_ACTION_NONE,
        dice: nard_dice { first: 0, second: 0 },
        points: 0,
        text: [0; 64],
        reserved: [0; 3],
    };
}

impl From<Action> for nard_action {
    fn from(action: Action) -> Self {
        let of = |kind| Self { kind, text: inline_text(&action.to_string()), ..Self::NONE };
        let throw = |kind, dice: Option<nard::Dice>| Self {
            dice: dice.map(Into::into).unwrap_or_default(),
            ..of(kind)
        };
        match action {
            Action::Opening(dice) => throw(NARD_ACTION_OPENING, dice),
            Action::Roll(dice) => throw(NARD_ACTION_ROLL, dice),
            Action::Play(_) => of(NARD_ACTION_PLAY),
            Action::Resign(points) => Self { points, ..of(NARD_ACTION_RESIGN) },
            Action::Double => of(NARD_ACTION_DOUBLE),
            Action::Take => of(NARD_ACTION_TAKE),
            Action::Drop => of(NARD_ACTION_DROP),
            Action::Beaver => of(NARD_ACTION_BEAVER),
            Action::Accept => of(NARD_ACTION_ACCEPT),
            Action::Decline => of(NARD_ACTION_DECLINE),
            Action::Forfeit => of(NARD_ACTION_FORFEIT),
            Action::ForfeitFor(points) => Self { points, ..of(NARD_ACTION_FORFEIT) },
            Action::Concede(points) => Self { points, ..of(NARD_ACTION_CONCEDE) },
            Action::Abandon => of(NARD_ACTION_ABANDON),
            Action::Timeout => of(NARD_ACTION_TIMEOUT),
            _ => of(NARD_ACTION_NONE),
        }
    }
}

impl From<Entry> for nard_entry {
    fn from(entry: Entry) -> Self {
        Self { side: entry.side as i32, action: entry.action.into() }
    }
}

impl From<Event> for nard_event {
    fn from(event: Event) -> Self {
        let plain = Self {
            kind: 0,
            side: NARD_SIDE_NONE,
            step: nard_step::default(),
            action: nard_action::NONE,
            outcome: None.into(),
            text: inline_text(&event.to_string()),
            reserved: [0; 4],
        };
        match event {
            Event::Stepped(side, step) => {
                Self { kind: NARD_EVENT_STEPPED, side: side as i32, step: step.into(), ..plain }
            }
            Event::Acted(entry) => {
                Self { kind: NARD_EVENT_ACTED, side: entry.side as i32, action: entry.action.into(), ..plain }
            }
            Event::Ended(outcome) => Self { kind: NARD_EVENT_ENDED, outcome: Some(outcome).into(), ..plain },
            _ => plain,
        }
    }
}

/// Reads an action, such as "roll", "play 24/13" or "resign 2".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_action_parse(
    text: *const c_char,
    action: *mut nard_action,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(action, "action")?.put(short_text(text, "text")?.parse::<Action>()?))
}

/// Reads a line of a history, such as "white roll 65".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_entry_parse(
    text: *const c_char,
    entry: *mut nard_entry,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(entry, "entry")?.put(short_text(text, "text")?.parse::<Entry>()?))
}
