//! Who sits where, and what the session does for them.

use serde::{Deserialize, Serialize};

use super::{Session, contest::Contest};
use crate::{
    base::{Reason, Result, named_enum, refuse, text},
    pieces::Side,
    words::Words,
};

pub(super) const MOST_NAME_LETTERS: usize = 100;
const MOST_SIZE: f32 = 100_000.0;

/// What a session does unasked, and what it offers. The command `set` changes any of them, as in `set one-tap off`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// A tap on a man moves him. If off, it lifts him, and a second tap says where he goes.
    pub one_tap: bool,
    /// Throws the dice for a person, unless he could double. The very first throw always waits for him.
    pub auto_roll: bool,
    /// Plays a roll that has only one play.
    pub auto_forced: bool,
    /// Passes when nothing can move.
    pub auto_pass: bool,
    /// Ends the turn that ends the game, with no Done.
    pub auto_finish: bool,
    /// Plays for a person once the game is a race. Off by default.
    pub auto_bear_off: bool,
    /// Offers hints. An online table never does.
    pub hints: bool,
    /// The level that gives hints and judges puzzles: `expert` by default.
    pub hint_level: String,
    /// Offers to take back a turn. An online table never does.
    pub take_back: bool,
    /// Offers to resign.
    pub resign: bool,
    /// Offers a new game, for which the board makes a new session. Off by default.
    pub new_game: bool,
    /// Whether people can act at all.
    pub interactive: bool,
    /// Gives each action as a `request` event, for a host of your own, and does not do it. Off by default.
    pub relay: bool,
    /// The side that sits at the bottom. By default it is the only person, or else White.
    pub viewer: Option<Side>,
    /// The width of the box that the board is drawn in.
    pub width: f32,
    /// The height of that box.
    pub height: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            one_tap: true,
            auto_roll: true,
            auto_forced: true,
            auto_pass: true,
            auto_finish: true,
            auto_bear_off: false,
            hints: true,
            hint_level: "expert".to_owned(),
            take_back: true,
            resign: true,
            new_game: false,
            interactive: true,
            relay: false,
            viewer: None,
            width: 1000.0,
            height: 720.0,
        }
    }
}

impl Settings {
    pub(super) fn check(&self) -> Result<()> {
        if ![self.width, self.height].iter().all(|length| (1.0..=MOST_SIZE).contains(length)) {
            refuse!(
                BadArgument,
                "a board's width and height are from 1 to {MOST_SIZE}, not {} and {}",
                self.width,
                self.height
            );
        }
        one_of("level", &self.hint_level, Words::keys_after("level-").collect()).map(drop)
    }

    fn switches(&mut self) -> [(&'static str, &mut bool); 12] {
        [
            ("one-tap", &mut self.one_tap),
            ("auto-roll", &mut self.auto_roll),
            ("auto-forced", &mut self.auto_forced),
            ("auto-pass", &mut self.auto_pass),
            ("auto-finish", &mut self.auto_finish),
            ("auto-bear-off", &mut self.auto_bear_off),
            ("hints", &mut self.hints),
            ("take-back", &mut self.take_back),
            ("resign", &mut self.resign),
            ("new-game", &mut self.new_game),
            ("interactive", &mut self.interactive),
            ("relay", &mut self.relay),
        ]
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "viewer" => self.viewer = (!value.is_empty()).then(|| value.parse()).transpose()?,
            "hint-level" => self.hint_level = value.to_owned(),
            _ => {
                let mut names = vec!["white", "black", "white-name", "black-name", "viewer", "hint-level"];
                names.extend(self.switches().map(|(known, _)| known));
                let name = one_of("setting", name, names)?;
                let is_on =
                    matches!(one_of("value", value, vec!["on", "off", "true", "false"])?, "on" | "true");
                self.switches()
                    .into_iter()
                    .filter(|(known, _)| *known == name)
                    .for_each(|(_, switch)| *switch = is_on);
            }
        }
        self.check()
    }
}

named_enum! {
    /// Who plays a side.
    #[non_exhaustive]
    PlayerKind as "kind of player" {
        /// A person at this device.
        Person = 0 "person",
        /// A bot, which the session asks for its decisions.
        Bot = 1 "bot",
        /// Someone elsewhere, or the maker's own code.
        Remote = 2 "remote",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Player {
    /// `person`, `remote`, a bot's level, or `bot` for the maker's own.
    pub role: String,
    /// Empty if he has none.
    pub name: String,
}

impl Player {
    pub fn new(role: &str, name: &str) -> Result<Self> {
        // The core has no bots, but it has a word for each of their levels.
        let roles = PlayerKind::NAMES.iter().copied().chain(Words::keys_after("level-")).collect();
        if name.chars().nth(MOST_NAME_LETTERS).is_some() {
            refuse!(TooLong, "a player's name has {MOST_NAME_LETTERS} letters at most");
        }
        Ok(Self { role: one_of("player", role, roles)?.to_owned(), name: name.trim().to_owned() })
    }

    pub fn is_makers_bot(&self) -> bool {
        self.role == "bot"
    }

    pub fn level(&self) -> Option<&str> {
        Some(&*self.role).filter(|role| !PlayerKind::NAMES.contains(role))
    }
}

impl Session {
    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let name = name.replace('_', "-");
        if let Ok(side) = name.strip_suffix("-name").unwrap_or(&name).parse::<Side>() {
            let Player { role, name: own } = &self.players[side.index()];
            if name.ends_with("-name") {
                self.players[side.index()] = Player::new(role, value)?;
            } else {
                self.players[side.index()] = Player::new(value, own)?;
                self.state.turn.plan = None;
            }
            self.name_players();
            return Ok(());
        }
        let mut settings = self.settings.clone();
        settings.set(&name, value)?;
        self.settings = settings;
        Ok(())
    }

    pub(super) fn resize(&mut self, width: f32, height: f32) -> Result<()> {
        let settings = Settings { width, height, ..self.settings.clone() };
        settings.check().map(|()| self.settings = settings)
    }

    pub(super) fn kind(&self, side: Side) -> PlayerKind {
        match (&self.contest, &*self.players[side.index()].role) {
            (Contest::Replay(_), _) => PlayerKind::Remote,
            (Contest::Online(seat), _) if seat.client.seat() != Some(side) => PlayerKind::Remote,
            (Contest::Online(_), "remote") | (_, "person") => PlayerKind::Person,
            (_, "remote") => PlayerKind::Remote,
            _ => PlayerKind::Bot,
        }
    }

    pub(super) fn is_person(&self, side: Side) -> bool {
        self.kind(side) == PlayerKind::Person
    }

    pub(super) fn people(&self) -> impl Iterator<Item = Side> {
        Side::ALL.iter().copied().filter(|&side| self.is_person(side))
    }

    /// The side that is played at this device, if there is just one.
    pub(super) fn sole_person(&self) -> Option<Side> {
        self.people().next().filter(|&side| !self.is_person(side.opponent()))
    }

    pub(super) fn viewer(&self) -> Side {
        self.settings.viewer.or(self.sole_person()).unwrap_or(Side::White)
    }

    /// The side in whose numbering the points are shown and named.
    pub(super) fn numbered_side(&self) -> Side {
        let mover = self.game().position().to_move();
        let is_followed = self.is_person(mover) || self.contest.is_replay();
        self.sole_person().unwrap_or(if is_followed { mover } else { self.viewer() })
    }
}

fn one_of(noun: &str, given: &str, accepted: Vec<&'static str>) -> Result<&'static str> {
    let found = accepted.iter().copied().find(|known| known.eq_ignore_ascii_case(given.trim()));
    found.ok_or_else(|| text::unknown(Reason::BadArgument, noun, given, &accepted))
}
