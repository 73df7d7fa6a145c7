//! All that a session can be told, as a short text or as JSON.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Choice;
use crate::{
    base::{Error, Reason, Result, refuse, text},
    pieces::{BAR, OFF, Side},
    table::MAX_UPDATE_BYTES,
};

/// Something that a board, a bot or the game's maker tells a [`Session`](super::Session).
///
/// The short form is the name in lower case and then the fields in order: `drag 13 8`. As JSON the name is the `type`,
/// and that is how a command is displayed. Points are in the numbering of [`View::side`](super::View::side).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Command {
    /// Moves the man on `point`, or lifts him if `one_tap` is off. On any other point, brings a man there.
    Tap { point: i64 },
    /// Lifts the man on `point`, so that his targets show. It never moves him.
    Lift { point: i64 },
    /// Puts the lifted man back.
    Release,
    /// Takes the man on `origin` to `target`, with one die or several.
    Drag { origin: i64, target: i64 },
    /// Moves the man on `origin` by one `die`.
    Step { origin: i64, die: i64 },
    /// A tap at a spot of the layout. It does nothing where there is nothing to do.
    Touch { x: f32, y: f32 },
    /// Begins a drag at a spot: lifts the man there, if he can move.
    Grab { x: f32, y: f32 },
    /// Ends the drag of the lifted man at a spot.
    Put { x: f32, y: f32 },
    /// Presses one of the view's `buttons` or `tools`.
    Press { button: String },
    /// As `Press`, from a finger: the second half of a double tap does not fire another button.
    Click { button: String },
    /// Does a whole action, such as `double` or `play 24/13`, for `side` or else for the person at the board.
    Act { side: Option<Side>, action: String },
    /// A bot's answer to the question with this `id`.
    Bot { action: String, id: Option<String> },
    /// An adviser's answer to the question with this `id`: every choice, the best first.
    Advice { choices: Vec<Choice>, id: Option<String> },
    /// The pause that was wanted is over.
    Resume,
    /// Changes a setting, a player or a player's name: `set one-tap off`, `set black expert`, `set white-name Ann`.
    Set { name: String, value: String },
    /// Gives the size of the box that the board is drawn in.
    Resize { width: f32, height: f32 },
    /// Adds throws such as `65` to those that this game makes next.
    Dice { dice: Vec<String> },
    /// Draws a play of the dice in hand as arrows, until the turn ends. An empty one takes them away.
    Show { play: String },
    /// Marks these points until the next action.
    Mark { points: Vec<i64> },
    /// Shows a line of your own until the game changes. An empty one takes it away.
    Say { text: String },
    /// As `Say`, as a warning.
    Warn { text: String },
    /// In a replay, shows a `game`, counted from 0, after its first `index` actions.
    Go { game: usize, index: usize },
    /// Tells the time in milliseconds, on any clock that does not go back.
    Time { ms: u64 },
    /// The socket to the host has opened.
    Connected,
    /// The socket to the host has closed, with this `code` if it gave one, or could not be opened.
    Disconnected { code: Option<u16> },
    /// Sits down at the table that a `link` leads to. Any other table is left behind.
    Join { link: String },
    /// Waits in a `server`'s queue for an opponent who wants the same `terms`, which are JSON, and sits down with him.
    Queue { server: String, terms: Option<String> },
    /// Makes a table with these `terms` on a `server`, and sits down as White. The view then has the invitation.
    Invite { server: String, terms: Option<String> },
    /// Gives the `ticket` that tells the server who the player is. It is never saved.
    Ticket { ticket: String },
    /// Tries the connection now, such as when the network is back.
    Reconnect,
    /// A `message` has come from the host.
    Host { message: String },
}

const FORMS: &[&str] = &[
    "tap POINT",
    "lift POINT",
    "release",
    "drag ORIGIN TARGET",
    "step ORIGIN DIE",
    "touch X Y",
    "grab X Y",
    "put X Y",
    "press BUTTON",
    "click BUTTON",
    "act [SIDE] ACTION",
    "play PLAY",
    "bot ACTION",
    "resume",
    "set NAME VALUE",
    "resize WIDTH HEIGHT",
    "dice THROW...",
    "show [PLAY]",
    "mark [POINT...]",
    "say [TEXT]",
    "warn [TEXT]",
    "go GAME INDEX",
    "time MILLISECONDS",
    "connected",
    "disconnected [CODE]",
    "join LINK",
    "queue SERVER [TERMS]",
    "invite SERVER [TERMS]",
    "ticket TICKET",
    "reconnect",
    "host MESSAGE",
];

impl FromStr for Command {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        // As JSON, a host's longest message has its quotes escaped.
        text::check_length("the command", source.len(), 2 * MAX_UPDATE_BYTES)?;
        let source = source.trim();
        if source.starts_with('{') {
            return read_json("command", source);
        }
        let (verb, rest) = first_word(source);
        let verb = verb.to_ascii_lowercase();
        let Some(form) = FORMS.iter().find(|form| first_word(form).0 == verb) else {
            return Err(text::unknown(Reason::BadAction, "command", &verb, FORMS));
        };
        if verb != "host" {
            text::check_length("the command", source.len(), text::MAX_TEXT_BYTES)?;
        }
        match Self::read(&verb, rest) {
            Some(command) => Ok(command),
            None => refuse!(BadAction, "expected \"{form}\", not {}", text::quoted(source)),
        }
    }
}

impl Command {
    fn read(verb: &str, rest: &str) -> Option<Self> {
        let words: Vec<_> = if verb == "host" { Vec::new() } else { rest.split_whitespace().collect() };
        let length = |word: &str| word.parse().ok().filter(|length: &f32| length.is_finite());
        let point = |word: &str| match word {
            "bar" => Some(BAR.into()),
            "off" => Some(OFF.into()),
            number => number.parse().ok(),
        };
        let after_the_first = || Some(first_word(rest).1.to_owned()).filter(|more| !more.is_empty());
        Some(match (verb, &words[..]) {
            ("tap", [at]) => Self::Tap { point: point(at)? },
            ("lift", [at]) => Self::Lift { point: point(at)? },
            ("release", []) => Self::Release,
            ("drag", [from, to]) => Self::Drag { origin: point(from)?, target: point(to)? },
            ("step", [from, die]) => Self::Step { origin: point(from)?, die: die.parse().ok()? },
            ("touch", [x, y]) => Self::Touch { x: length(x)?, y: length(y)? },
            ("grab", [x, y]) => Self::Grab { x: length(x)?, y: length(y)? },
            ("put", [x, y]) => Self::Put { x: length(x)?, y: length(y)? },
            ("press", [_]) => Self::Press { button: rest.into() },
            ("click", [_]) => Self::Click { button: rest.into() },
            ("act", [first, ..]) => match first.parse().ok() {
                None => Self::Act { side: None, action: rest.into() },
                side => Self::Act { side, action: first_word(rest).1.into() },
            },
            ("play", [_, ..]) => Self::Act { side: None, action: format!("play {rest}") },
            ("bot", [_, ..]) => Self::Bot { action: rest.into(), id: None },
            ("resume", []) => Self::Resume,
            ("set", [name, ..]) => Self::Set { name: (*name).into(), value: first_word(rest).1.into() },
            ("resize", [width, height]) => Self::Resize { width: length(width)?, height: length(height)? },
            ("dice", [_, ..]) => Self::Dice { dice: words.iter().map(|&throw| throw.into()).collect() },
            ("show", _) => Self::Show { play: rest.into() },
            ("mark", _) => Self::Mark { points: words.iter().map(|at| point(at)).collect::<Option<_>>()? },
            ("say", _) => Self::Say { text: rest.into() },
            ("warn", _) => Self::Warn { text: rest.into() },
            ("go", [game, index]) => Self::Go { game: game.parse().ok()?, index: index.parse().ok()? },
            // A browser's clock has fractions.
            ("time", [ms]) => Self::Time { ms: ms.split('.').next()?.parse().ok()? },
            ("connected", []) => Self::Connected,
            // Godot gives -1 for a socket that closed with no code.
            ("disconnected", [] | [_]) => Self::Disconnected { code: rest.parse().ok() },
            ("join", [_, ..]) => Self::Join { link: rest.into() },
            ("queue", [server, ..]) => Self::Queue { server: (*server).into(), terms: after_the_first() },
            ("invite", [server, ..]) => Self::Invite { server: (*server).into(), terms: after_the_first() },
            ("ticket", [_, ..]) => Self::Ticket { ticket: rest.into() },
            ("reconnect", []) => Self::Reconnect,
            ("host", _) => Self::Host { message: rest.into() },
            _ => return None,
        })
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

pub(super) fn read_json<T: DeserializeOwned>(noun: &str, source: &str) -> Result<T> {
    serde_json::from_str(source).or_else(|error| {
        // The parser quotes what it found, which may be long.
        let cause: String = error.to_string().chars().take(400).collect();
        refuse!(BadArgument, "the {noun} cannot be read: {}", text::printable(&cause))
    })
}
