//! Saves: versioned JSON that holds a history, which loading replays and checks.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    base::{Error, Reason, Result, refuse, text},
    board::Position,
    game::{Cube, DiceSource, Entry, Game, Match, Score, Secret, roller::sha256},
    pieces::Side,
    presets::Rules,
};

/// The most bytes in the save of a game or a match.
pub const MAX_SAVE_BYTES: usize = 64 << 20;

const VERSION: u64 = 1;
const GAME_FORMAT: &str = "nard-game";
const MATCH_FORMAT: &str = "nard-match";

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
    #[serde(default)]
    checksum: String,
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    body: &'a T,
    checksum: String,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    rules: String,
    setup: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cube: Option<String>,
    score: Score,
    secret: Option<String>,
    commitment: Option<String>,
    entropy: [Bytes; 2],
    supplied: Vec<u64>,
    history: Vec<String>,
    steps: Vec<(u8, u8)>,
}

#[derive(Serialize, Deserialize)]
struct Bytes(#[serde(with = "hex")] Vec<u8>);

#[derive(Serialize, Deserialize)]
struct SavedMatch {
    rules: String,
    length: u32,
    secret: Option<String>,
    games: Vec<SavedGame>,
    in_progress: Option<SavedGame>,
}

impl Game {
    /// The whole game as JSON, mid-turn too. It holds the secret of the dice: send a client the save of a [view](Self::view).
    ///
    /// It is never too long to load, as a game has [`MAX_ACTIONS`](crate::MAX_ACTIONS) at most.
    pub fn save(&self) -> String {
        seal(GAME_FORMAT, &SavedGame::of(self))
    }

    /// Opens a save by replaying its history, and refuses one that was cut off or altered.
    pub fn load(save: &str) -> Result<Self> {
        open(GAME_FORMAT, save, SavedGame::restore)
    }
}

impl Match {
    /// The whole match as JSON, with its own [`game`](Self::game) in progress, or with `in_progress` in place of that.
    ///
    /// A save over [`MAX_SAVE_BYTES`] could not be loaded, and is refused.
    pub fn save(&self, in_progress: Option<&Game>) -> Result<String> {
        let saved = SavedMatch {
            rules: self.rotation().to_string(),
            length: self.score().length,
            secret: self.secret.map(|secret| secret.to_string()),
            games: self.games().iter().map(SavedGame::of).collect(),
            // The save of a view must tell no roll, even if it is given the host's game.
            in_progress: self.in_progress(in_progress)?.map(|game| match self.secret {
                Some(_) => SavedGame::of(game),
                None => SavedGame::of(&game.view()),
            }),
        };
        let games = saved.games.len() + usize::from(saved.in_progress.is_some());
        text::check_written("the save", seal(MATCH_FORMAT, &saved), games, MAX_SAVE_BYTES)
    }

    /// Opens a save by replaying every game. [`game`](Self::game) is then the one in progress.
    pub fn load(save: &str) -> Result<Self> {
        open(MATCH_FORMAT, save, SavedMatch::restore)
    }
}

impl SavedGame {
    fn of(game: &Game) -> Self {
        let steps = game.steps();
        Self {
            rules: game.rules().to_string(),
            setup: game.setup().map(|position| position.to_string()),
            cube: game.setup_cube.as_ref().map(Cube::text),
            score: game.score(),
            secret: game.secret().map(|secret| secret.to_string()),
            commitment: game.commitment().map(|commitment| commitment.to_string()),
            entropy: [Side::White, Side::Black].map(|side| Bytes(game.entropy(side).to_vec())),
            supplied: game.roller.supplied.clone(),
            history: game.history().iter().map(Entry::to_string).collect(),
            steps: steps.iter().map(|step| (step.origin(), step.die())).collect(),
        }
    }

    fn restore(&self) -> Result<Game> {
        let rules: Rules = self.rules.parse()?;
        let setup = self.setup.as_ref().map(|text| Position::parse(text, &rules)).transpose()?;
        // Replayed without the secret, so that a throw which names no dice is refused.
        let mut game = Game::at_score(rules, setup.as_ref(), self.score, None)?;
        if let Some(cube) = &self.cube {
            game.set_up_cube(Cube::from_text(cube)?)?;
        }
        // The first release had no limit on a game's actions.
        game.most_actions = game.most_actions.max(self.history.len());
        for (&side, entropy) in Side::ALL.iter().zip(&self.entropy) {
            game.add_entropy(side, &entropy.0)?;
        }
        for (index, line) in self.history.iter().enumerate() {
            let replayed = line.parse().and_then(|entry: Entry| game.perform(entry.side, &entry.action));
            replayed.map_err(within(|| format!("action {} ({})", index + 1, text::quoted(line))))?;
        }
        for &(origin, die) in &self.steps {
            game.step(origin, die).map_err(within(|| "the unfinished turn".to_owned()))?;
        }
        game.roller.commitment = self.commitment.as_deref().map(str::parse).transpose()?;
        if let Some(secret) = parse_secret(&self.secret)? {
            if game.commitment() != Some(secret.commitment()) {
                refuse!(BadSave, "the secret does not give the commitment");
            }
            game.check_throws(&secret, &self.supplied)?;
            game.roller.secret = Some(secret);
            game.roller.supplied.clone_from(&self.supplied);
        }
        Ok(game)
    }
}

impl SavedMatch {
    fn restore(&self) -> Result<Match> {
        let dice = parse_secret(&self.secret)?.map_or(DiceSource::Supplied, DiceSource::Secret);
        let mut series = Match::from_rotation(self.rules.parse()?, self.length, dice)?;
        for (index, saved) in self.games.iter().enumerate() {
            saved
                .restore()
                .and_then(|game| series.restore_finished(game))
                .map_err(within(|| format!("game {}", index + 1)))?;
        }
        if let Some(saved) = &self.in_progress {
            let game = saved.restore().map_err(within(|| "the game in progress".to_owned()))?;
            series.restore_in_progress(game)?;
        }
        Ok(series)
    }
}

fn parse_secret(digits: &Option<String>) -> Result<Option<Secret>> {
    digits.as_deref().map(str::parse).transpose()
}

/// Turns any error into a bad save, and says where it arose.
fn within(place: impl FnOnce() -> String) -> impl FnOnce(Error) -> Error {
    |error| Error::new(Reason::BadSave, format!("{}: {error}", place()))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a save holds only strings, numbers and lists")
}

/// Of the content and not of the file's bytes, so that a reformatted save still opens.
fn checksum(body: &impl Serialize) -> String {
    hex::encode(sha256(&[json(body).as_bytes()]))
}

pub(crate) fn seal(format: &str, body: &impl Serialize) -> String {
    seal_as(format, VERSION, body)
}

pub(crate) fn seal_as(format: &str, version: u64, body: &impl Serialize) -> String {
    json(&Envelope { format, version, body, checksum: checksum(body) })
}

pub(crate) fn is_of_version_1(save: &str) -> bool {
    let header = || parse_json::<Header>(save.trim_start_matches('\u{feff}'));
    save.len() <= MAX_SAVE_BYTES && header().is_ok_and(|header| header.version == 1)
}

pub(crate) fn open<S: Serialize + DeserializeOwned, T>(
    format: &str,
    save: &str,
    restore: fn(&S) -> Result<T>,
) -> Result<T> {
    open_up_to(format, VERSION, save, restore)
}

pub(crate) fn open_up_to<S: Serialize + DeserializeOwned, T>(
    format: &str,
    newest: u64,
    save: &str,
    restore: fn(&S) -> Result<T>,
) -> Result<T> {
    text::check_length("the save", save.len(), MAX_SAVE_BYTES)?;
    let save = save.trim_start_matches('\u{feff}');
    let header: Header = parse_json(save)?;
    if header.format != format {
        refuse!(
            BadSave,
            "this is a {} file, where a \"{format}\" save is expected",
            text::quoted(&header.format)
        );
    }
    match header.version {
        0 => refuse!(BadSave, "there is no version 0 of a save"),
        known if known <= newest => {}
        newer => refuse!(
            NewerVersion,
            "the save is of version {newer}, from a newer nard; this one reads up to {newest}"
        ),
    }
    let body: S = parse_json(save)?;
    let restored = restore(&body).map_err(within(|| "the save does not replay".to_owned()))?;
    if header.checksum != checksum(&body) {
        refuse!(BadSave, "the save has been altered: its checksum does not match");
    }
    Ok(restored)
}

pub(crate) fn parse_json<T: DeserializeOwned>(save: &str) -> Result<T> {
    serde_json::from_str(save).or_else(|error| {
        if error.is_eof() {
            refuse!(BadSave, "the save is empty or cut off: its JSON ends too soon");
        }
        // The parser quotes what it found, which may be long.
        let cause: String = error.to_string().chars().take(200).collect();
        refuse!(BadSave, "this is not the JSON of a nard save: {cause}");
    })
}
