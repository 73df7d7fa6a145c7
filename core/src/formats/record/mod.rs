//! Match files: the `.mat` and `.txt` text that backgammon programs exchange, typed games, `.sgf` and `.xg`.

mod cell;
mod date;
mod draft;
mod header;
mod illegal;
mod names;
mod numbering;
mod outline;
mod plays;
mod read;
mod replay;
mod result;
mod roll;
mod sgf;
mod which_game;
mod write;
mod xg;

use std::fmt;

pub use self::read::ReadOptions;
use crate::{
    base::{
        Reason, Result, refuse,
        text::{self, printable},
    },
    game::{DiceSource, Game, Match, Score},
    moves::Outcome,
    pieces::Side,
    presets::{Rotation, Rules},
};

/// The most bytes in a match file.
pub const MAX_RECORD_BYTES: usize = 16 << 20;

/// A game costs far more memory than the few bytes that can begin one.
const MAX_GAMES: usize = 100_000;
const MAX_NAME_BYTES: usize = 256;
const DEFAULT_NAMES: [&str; 2] = ["White", "Black"];

/// A match as a match file holds it. The left column is White and the right one Black.
///
/// ```
/// use nard::{Record, Side};
///
/// let record: Record = "
///  3 point match
///
///  Game 1
///  Ani : 0                   Boris : 0
///   1) 31: 8/5 6/5           62: 24/18 13/11
///   2)  Doubles => 2          Drops
///       Wins 1 point
/// ".parse()?;
/// assert_eq!((record.player(Side::White), record.score().white), ("Ani", 1));
/// assert!(record.problems().is_empty());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    rotation: Rotation,
    players: [String; 2],
    tags: Vec<(String, String)>,
    games: Vec<RecordedGame>,
    /// After the last game.
    score: Score,
    problems: Vec<Problem>,
}

/// One game of a [`Record`].
///
/// ```
/// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4";
/// let record: nard::Record = text.parse()?;
/// assert_eq!(record.games()[0].game().position().mover().count(2), 1);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordedGame {
    /// Never empty.
    parts: Vec<Game>,
    outcome: Option<Outcome>,
    line: usize,
    is_broken_off: bool,
    verbatim: Option<Verbatim>,
}

/// A game with a fault as the file has it, kept so that writing it loses nothing.
#[derive(Clone, Debug)]
struct Verbatim {
    rows: String,
    notes: Vec<(header::Note, usize, String)>,
}

/// A fault in a match file, which did not stop the rest being read.
///
/// ```
/// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 65: 24/19 24/18   42: 8/4 6/4";
/// let record: nard::Record = text.parse()?;
/// assert_eq!(record.problems()[0].line(), 4);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    line: usize,
    reason: Reason,
    message: String,
}

impl Record {
    /// The record of a match, with the game `in_progress` that it handed out or else the one that it was loaded with.
    pub fn from_match(series: &Match, in_progress: Option<&Game>) -> Result<Self> {
        let games = series.games().iter().chain(series.in_progress(in_progress)?);
        Ok(Self::from_games(series.rotation().clone(), series.score(), games))
    }

    /// The record of one game, finished or not, at the score that it began at.
    pub fn from_game(game: &Game) -> Self {
        Self::from_games(game.rules().into(), game.score(), [game].into_iter())
    }

    fn from_games<'a>(rotation: Rotation, score: Score, games: impl Iterator<Item = &'a Game>) -> Self {
        let recorded = |game: &Game| RecordedGame {
            parts: vec![game.view()],
            outcome: game.outcome(),
            line: 0,
            is_broken_off: false,
            verbatim: None,
        };
        let games: Vec<_> = games.map(recorded).collect();
        let score = games.last().map_or(score, RecordedGame::score_after);
        let players = DEFAULT_NAMES.map(str::to_owned);
        Self { rotation, players, tags: Vec::new(), games, score, problems: Vec::new() }
    }

    /// The match, to play on or to save. Refused unless every game was played out as a [`Game`] allows.
    pub fn to_match(&self) -> Result<Match> {
        let mut series = Match::from_rotation(self.rotation.clone(), self.length(), DiceSource::Supplied)?;
        for (number, recorded) in (1..).zip(&self.games) {
            let (game, out_of_place) = (recorded.game().clone(), "does not follow from the games before it");
            let fault = match (game.outcome(), recorded.outcome) {
                _ if !recorded.is_whole() => Some("has a fault"),
                (Some(_), _) => series.restore_finished(game).err().map(|_| out_of_place),
                (None, Some(_)) => Some("was given up out of turn, or for more than a game can score"),
                (None, None) if number < self.games.len() => Some("is unfinished"),
                (None, None) => series.restore_in_progress(game).err().map(|_| out_of_place),
            };
            let Some(fault) = fault else { continue };
            refuse!(BadRecord, "the record cannot become a match: game {number} {fault}");
        }
        Ok(series)
    }

    /// The rules of the first game: as the file names them, or as its moves show. Outside a rotation all games have them.
    pub fn rules(&self) -> Rules {
        self.rotation.rules(0)
    }

    /// The games that the match plays in turn.
    pub fn rotation(&self) -> &Rotation {
        &self.rotation
    }

    /// The points that win the match, or 0 for money play.
    pub fn length(&self) -> u32 {
        self.score.length
    }

    /// The score after the last game.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The name of a player. Any control character in it is spelled out, as `\n`, so it is safe to print.
    pub fn player(&self, side: Side) -> &str {
        &self.players[side.index()]
    }

    /// Names a player, in 256 bytes at most.
    pub fn set_player(&mut self, side: Side, name: &str) -> Result<()> {
        text::check_length("the name", name.len(), MAX_NAME_BYTES)?;
        if name.trim().is_empty() {
            refuse!(BadArgument, "a player's name cannot be empty");
        }
        self.players[side.index()] = printable(name.trim());
        Ok(())
    }

    /// The file's other tags, such as `Site` and `EventDate`, as names and values.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The day on which the match was played, as `2024-05-12`, if a tag or a title says.
    pub fn date(&self) -> Option<String> {
        date::Date::among(&self.tags).map(|date| date.to_string())
    }

    /// The games, in order.
    pub fn games(&self) -> &[RecordedGame] {
        &self.games
    }

    /// The faults that reading found, in order of line.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

impl RecordedGame {
    /// The game, up to its first fault if it has one.
    pub fn game(&self) -> &Game {
        &self.parts[0]
    }

    /// All that was read of the game. The first part is [`game`](Self::game). After each illegal play another follows,
    /// which is set up with the board that the play left and with the cube.
    ///
    /// ```
    /// let text = "1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 8/5 6/4   42: 8/4 6/4";
    /// let record: nard::Record = text.parse()?;
    /// let [_, rest] = record.games()[0].parts() else { panic!() };
    /// assert_eq!(rest.history()[1].to_string(), "black play 8/4 6/4");
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn parts(&self) -> &[Game] {
        &self.parts
    }

    /// The result, or `None` if the game is unfinished.
    ///
    /// Prefer it to the game's own, which is `None` after a fault or a resignation out of turn.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The line of the file at which the game begins, from 1; 0 if it came from no file.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether [`game`](Self::game) holds every move: false after an illegal play, or a fault that broke the game off.
    pub fn is_whole(&self) -> bool {
        self.verbatim.is_none()
    }

    /// Whether a fault stopped the reading, so that even the [`parts`](Self::parts) lack the later moves.
    pub fn is_broken_off(&self) -> bool {
        self.is_broken_off
    }

    fn score_after(&self) -> Score {
        let score = self.game().score();
        self.outcome.map_or(score, |outcome| score.after(outcome.winner, outcome.points))
    }
}

impl Problem {
    /// The line of the file, from 1. An `.xg` file has records in place of lines.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The rule that was broken, or [`Reason::BadRecord`] for a fault of the file itself.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// What is wrong, and what was done about it.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// The problems found so far. A file of nonsense must not fill the memory with them.
#[derive(Clone, Default)]
struct Problems(Vec<Problem>);

impl Problems {
    const MOST: usize = 1000;

    fn add(&mut self, line: usize, reason: Reason, message: impl fmt::Display) {
        let (reason, message) = match self.0.len() {
            ..Self::MOST => (reason, message.to_string()),
            Self::MOST => (Reason::TooLong, format!("only the first {} problems are listed", Self::MOST)),
            _ => return,
        };
        self.0.push(Problem { line, reason, message });
    }

    fn undecoded(&mut self, line: usize, subject: &str, encoding: &'static encoding_rs::Encoding) {
        let advice = "name the file's own in the encoding argument, such as latin1 or windows-1251";
        self.add(
            line,
            Reason::BadRecord,
            format_args!("{subject} is not valid {}; {advice}", encoding.name()),
        );
    }
}
