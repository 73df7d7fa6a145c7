//! A session's save. It is the save of its match, game or client with one more key, so those can open it too.

use serde::{Deserialize, Serialize};

use super::{
    Session, Settings, contest::Contest, online::Seat, replay::Replay, settings::Player, state::State,
};
use crate::{
    base::{Error, Reason, Result, refuse, text},
    formats::{MAX_SAVE_BYTES, save::parse_json},
    game::{Game, Match},
    table::Client,
};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct SavedSession {
    version: u64,
    players: [Player; 2],
    settings: Settings,
    state: State,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replay: Option<SavedReplay>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seat: Option<super::online::SavedSeat>,
}

#[derive(Serialize, Deserialize)]
struct SavedReplay {
    games: Vec<String>,
    game: usize,
    index: usize,
}

/// What says which kind of save this is.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    session: Option<Versioned>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct WithSession {
    session: SavedSession,
}

/// How the web game and the Godot demo wrapped a match with its players.
#[derive(Deserialize)]
struct WrappedMatch {
    version: f64,
    #[serde(rename = "match")]
    series: String,
    white: Option<String>,
    black: Option<String>,
    /// The demo's bot, and the number of the person's side.
    level: Option<String>,
    side: Option<f64>,
}

impl Session {
    /// The whole session as JSON. It holds the secret of the dice, or an online seat's key.
    ///
    /// [`Match::load`] opens it too, or [`Game::load`] if the session has a single game.
    pub fn save(&self) -> Result<String> {
        let (players, settings, state) = (self.players.clone(), self.settings.clone(), self.state.clone());
        let mut saved = SavedSession { version: VERSION, players, settings, state, replay: None, seat: None };
        let inner = match &self.contest {
            Contest::Game(game) => game.save(),
            Contest::Match(series) => series.save(None)?,
            Contest::Replay(replay) => {
                let (games, place) = (replay.games.iter().map(Game::save).collect(), replay.view());
                saved.replay = Some(SavedReplay { games, game: place.game, index: place.index });
                replay.game().save()
            }
            Contest::Online(seat) => {
                saved.seat = Some(seat.saved());
                seat.client.save()
            }
        };
        let session =
            serde_json::to_string(&saved).map_err(|error| Error::new(Reason::System, error.to_string()))?;
        let whole = format!("{},\"session\":{session}}}", inner.strip_suffix('}').unwrap_or(&inner));
        text::check_written("the save", whole, self.contest.number() + 1, MAX_SAVE_BYTES)
    }

    /// Opens a session's save, exactly as it was.
    ///
    /// It also opens the save of a game, a match or a client, for two people, and those of the web game and the Godot demo.
    pub fn load(save: &str) -> Result<Self> {
        text::check_length("the save", save.len(), MAX_SAVE_BYTES)?;
        let save = save.trim_start_matches('\u{feff}');
        let header: Header = parse_json(save)?;
        let saved = match header.session {
            Some(Versioned { version }) if version > VERSION => return newer(version as f64),
            Some(_) => Some(parse_json::<WithSession>(save)?.session),
            None => None,
        };
        let contest = match (header.format.as_deref(), &saved) {
            (None, _) => return Self::unwrap(parse_json(save)?),
            (_, Some(SavedSession { replay: Some(place), .. })) => {
                let mut replay = Replay::new(games_of(&place.games)?)?;
                replay.go(place.game, place.index).map_err(damaged)?;
                Contest::Replay(replay.into())
            }
            (Some("nard-game"), _) => Contest::Game(Game::load(save)?.into()),
            (Some("nard-client"), _) => {
                let seat = saved.as_ref().and_then(|saved| saved.seat.as_ref());
                Contest::Online(Seat::restore(Client::load(save)?, seat).into())
            }
            _ => Contest::of_match(Match::load(save)?)?,
        };
        let mut session = Self::around(contest)?;
        if let Some(SavedSession { players, settings, state, .. }) = saved {
            settings.check().map_err(damaged)?;
            let [white, black] =
                players.map(|player| Player::new(&player.role, &player.name).map_err(damaged));
            (session.players, session.settings, session.state) = ([white?, black?], settings, state);
            session.state.stacking.restack(&session.contest.game().board());
            session.name_players();
        }
        Ok(session)
    }

    fn unwrap(wrapped: WrappedMatch) -> Result<Self> {
        if wrapped.version != 1.0 {
            return newer(wrapped.version);
        }
        let roles = match (wrapped.level, wrapped.side) {
            (None, _) => [wrapped.white, wrapped.black],
            (level, Some(1.0)) => [level, None],
            (level, _) => [None, level],
        };
        let [white, black] =
            roles.map(|role| Player::new(role.as_deref().unwrap_or("person"), "").map_err(damaged));
        Ok(Self {
            players: [white?, black?],
            ..Self::around(Contest::of_match(Match::load(&wrapped.series)?)?)?
        })
    }
}

/// Every game in these saves of games and matches.
pub(super) fn games_of(saves: &[String]) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for save in saves {
        if parse_json::<Header>(save.trim_start_matches('\u{feff}'))?.format.as_deref() == Some("nard-game") {
            games.push(Game::load(save)?);
        } else {
            let series = Match::load(save)?;
            games.extend(series.games().iter().chain(series.game()).cloned());
        }
    }
    Ok(games)
}

fn newer<T>(version: f64) -> Result<T> {
    refuse!(
        NewerVersion,
        "the save is of version {version}, from a newer nard; this one reads up to {VERSION}"
    )
}

fn damaged(error: Error) -> Error {
    Error::new(Reason::BadSave, format!("the saved session is damaged: {error}"))
}
