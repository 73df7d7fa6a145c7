//! One device's part in a match: who sits where, what is done unasked, and what to draw.
//!
//! A board sends a [`Command`], animates the [`Event`]s, draws the [`View`], and serves what is [`Wanted`]. It decides
//! nothing. The session has no socket, clock, thread or bot inside.

mod advice;
mod buttons;
mod changes;
mod command;
mod contest;
mod event;
mod flow;
mod input;
mod layout;
mod lesson;
mod line;
mod online;
mod pieces;
mod replay;
mod save;
mod settings;
mod setup;
mod state;
mod view;

pub use advice::{Choice, Question, Verdict};
pub use command::Command;
pub use event::{Event, Happening, Movement};
pub use flow::{Pause, Wanted};
pub use layout::{Layout, Place, Places, Rect, Spot};
pub use lesson::Lesson;
pub use line::Line;
pub use online::{ClockView, Connection, OnlineView};
pub use pieces::{ArrowView, CubeView, DieView, ManView};
pub use replay::ReplayView;
pub use settings::{PlayerKind, Settings};
pub use setup::Setup;
pub use view::{LogLine, PlayerView, ResultView, View};

use self::{contest::Contest, settings::Player, state::State};
use crate::{
    base::Result,
    game::{Game, Match},
    pieces::Side,
    words::Words,
};

/// A whole game or match as one device plays it, alone or at an online table. A refused command changes nothing.
///
/// ```
/// use nard::session::{Session, Setup, Wanted};
///
/// let mut session = Session::new(Setup::from_json(r#"{"rules": "backgammon", "dice": ["31"]}"#)?)?;
/// session.send("press roll")?;
/// session.send("drag 8 5")?;
/// session.send("drag 6 5")?;
/// assert_eq!(session.view().buttons, ["done", "undo"]);
/// session.send("press done")?;
/// assert!(matches!(Session::load(&session.save()?)?.wanted(), Wanted::Pause { .. }));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    contest: Contest,
    players: [Player; 2],
    settings: Settings,
    state: State,
    words: Words,
    /// The board's clock, once it has told the time.
    now_ms: Option<u64>,
    /// The button that a finger last fired, and when.
    last_click: Option<(String, u64)>,
    /// What the command in hand has brought about, beyond the changes to the game.
    events: Vec<Event>,
}

impl Session {
    /// Obeys a command in its short form, such as `tap 13`, or as JSON, and says what happened.
    pub fn send(&mut self, command: &str) -> Result<Vec<Event>> {
        self.apply(command.parse()?)
    }

    /// Obeys a command, and says what happened.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>> {
        self.change(|session| session.obey(command))
    }

    /// Takes a copy of the [`game`](Self::game) that your own code has changed, and says what happened in it.
    ///
    /// A match takes only its own game, and an online table takes none.
    pub fn follow(&mut self, game: &Game) -> Result<Vec<Event>> {
        self.change(|session| {
            session.contest.replace(game)?;
            session.state.turn.is_requested = false;
            Ok(())
        })
    }

    /// The game on the board. A finished one stays until its result has been seen.
    pub fn game(&self) -> &Game {
        self.contest.game()
    }

    /// The match with its game in progress, unless the session has only a single game or a replay.
    pub fn series(&self) -> Option<&Match> {
        self.contest.series()
    }

    /// The words in which the session speaks, which know the players' names.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Makes the session speak in `words`. It speaks English until then, and a save holds no language.
    pub fn set_words(&mut self, words: Words) {
        self.words = words;
        self.name_players();
    }

    fn name_players(&mut self) {
        for &side in Side::ALL {
            self.words.set_name(side, &self.players[side.index()].name);
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Tap { point } => self.tap(point),
            Command::Lift { point } => self.lift(point),
            Command::Release => self.release(),
            Command::Drag { origin, target } => self.drag(origin, target),
            Command::Step { origin, die } => self.step(origin, die),
            Command::Touch { x, y } => self.touch(Spot { x, y }),
            Command::Grab { x, y } => self.grab(Spot { x, y }),
            Command::Put { x, y } => self.put(Spot { x, y }),
            Command::Press { button } => self.press(&button),
            Command::Click { button } => self.click(&button),
            Command::Act { side, action } => self.act_as_asked(side, action.parse()?),
            Command::Bot { action, id } => self.take_decision(action.parse()?, id.as_deref()),
            Command::Advice { choices, id } => self.take_advice(choices, id.as_deref()),
            Command::Resume => self.resume(),
            Command::Set { name, value } => self.set(&name, &value),
            Command::Resize { width, height } => self.resize(width, height),
            Command::Dice { dice } => self.queue_dice(&dice),
            Command::Show { play } => self.show_play(&play),
            Command::Mark { points } => self.mark(points),
            Command::Say { text } => self.say(&text, false),
            Command::Warn { text } => self.say(&text, true),
            Command::Go { game, index } => self.contest.replay_mut()?.go(game, index),
            Command::Time { ms } => self.set_time(ms),
            Command::Connected => self.connected(),
            Command::Disconnected { code } => self.disconnected(code),
            Command::Join { link } => self.join(&link),
            Command::Queue { server, terms } => self.run_errand(true, &server, terms.as_deref()),
            Command::Invite { server, terms } => self.run_errand(false, &server, terms.as_deref()),
            Command::Ticket { ticket } => self.set_ticket(&ticket),
            Command::Reconnect => self.reconnect(),
            Command::Host { message } => self.hear_host(&message),
        }
    }
}
