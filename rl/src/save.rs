//! Checkpoints of an environment.
//!
//! Version 2 adds the cube, the score and the opponent. An environment that has none of those is saved as version 1.

use nard::{Cube, Error, Position, Reason, Result, Score, Situation};
use nard_bot::Contest;
use serde::{Deserialize, Serialize};

use crate::{
    Opponent, Options, VecEnv,
    env::SAMPLING,
    in_game,
    state::Stage,
    table::{House, Table},
    throws::{Throws, stream},
};

const VERSION: u32 = 2;

/// The name of an opponent that is not one of the levels.
const OWN: &str = "own";

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    rules: String,
    #[serde(default, skip_serializing_if = "is_default")]
    cube: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    length: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    opponent: Option<String>,
    seed: u64,
    max_steps: Option<u64>,
    threads: usize,
    is_new: bool,
    sampled: u128,
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    position: String,
    /// There are none while the cube is being decided.
    dice: Option<String>,
    /// Origin and die.
    steps: Vec<(u8, u8)>,
    dice_bytes_used: u64,
    age: u64,
    /// Its value and its owner, once it is turned.
    #[serde(default, skip_serializing_if = "is_default")]
    cube: Option<(u32, Option<String>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    doubled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    score: Score,
    /// Which of the rotation's games this is.
    #[serde(default, skip_serializing_if = "is_default")]
    game: u8,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn bad_save(message: &str) -> Error {
    Error::new(Reason::BadSave, message)
}

impl VecEnv {
    /// The whole state as versioned JSON. After [`load`](Self::load) the same dice follow.
    ///
    /// No size is too large to load: a save is limited only by memory, as its environment is.
    pub fn save(&self) -> String {
        let (Options { seed, max_steps, threads }, contest) = (self.options(), self.contest());
        let (cube, length) = (contest.has_cube(), contest.length());
        let opponent = self.opponent().map(|opponent| match opponent {
            Opponent::Level(level) => level.to_string(),
            Opponent::Own(_) => OWN.to_owned(),
        });
        let saved = Saved {
            version: if cube || length.is_some() || opponent.is_some() { VERSION } else { 1 },
            rules: contest.rotation().to_string(),
            cube,
            length,
            opponent,
            seed,
            max_steps,
            threads,
            is_new: self.is_new,
            sampled: self.sampler.get_word_pos(),
            games: self.tables.iter().map(SavedGame::of).collect(),
        };
        serde_json::to_string(&saved).expect("numbers and strings can be written")
    }

    /// Takes back what [`save`](Self::save) gave, unless its opponent was [the caller's own](Opponent::Own).
    pub fn load(text: &str) -> Result<Self> {
        Self::load_against(text, None)
    }

    /// As [`load`](Self::load), with `opponent`, if one is given, in the place of the save's.
    pub fn load_against(text: &str, opponent: Option<Opponent>) -> Result<Self> {
        let damaged = |error| bad_save(&format!("this is not a saved environment: {error}"));
        let Header { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            let message =
                format!("the environment is saved in version {version}; this release reads {VERSION}");
            return Err(Error::new(Reason::NewerVersion, message));
        }
        let saved: Saved = serde_json::from_str(text).map_err(damaged)?;
        let Saved { seed, max_steps, threads, is_new, games, .. } = &saved;
        let refuse = |message: &str| Err(crate::bad_argument(message.to_owned()));
        let opponent = match (saved.opponent.as_deref(), opponent) {
            (None, Some(_)) => {
                return refuse("the saved environment has no opponent, so it cannot be given one");
            }
            (Some(OWN), None) => return refuse("the save cannot hold your own opponent, so give it again"),
            (Some(level), None) => Some(Opponent::Level(level.parse()?)),
            (_, given) => given,
        };
        let contest = Contest::new(saved.rules.parse()?, Some(saved.cube), saved.length)?;
        let options = Options { seed: *seed, max_steps: *max_steps, threads: *threads };
        let mut env = Self::filled(contest, opponent, games.len(), options, |index, house| {
            let throws = Throws::new(*seed, index as u64, games[index].dice_bytes_used);
            games[index].table(house, throws).map_err(|error| in_game(index, &error))
        })?;
        (env.is_new, env.sampler) = (*is_new, stream(*seed, SAMPLING, saved.sampled));
        Ok(env)
    }
}

impl SavedGame {
    fn of(table: &Table) -> Self {
        let (state, steps) = (table.state(), table.turn().map_or(&[][..], |turn| turn.steps()));
        let cube = state.stakes.cube;
        Self {
            position: state.position.to_string(),
            dice: table.dice().map(|dice| dice.to_string()),
            steps: steps.iter().map(|step| (step.origin(), step.die())).collect(),
            dice_bytes_used: table.throws.used(),
            age: table.age,
            cube: (!is_default(&cube)).then(|| (cube.value, cube.owner.map(|side| side.to_string()))),
            doubled: state.stage == Stage::Doubled,
            score: state.stakes.score,
            game: state.stakes.game,
        }
    }

    fn table(&self, house: &House, throws: Throws) -> Result<Table> {
        let rules = house
            .games
            .get(usize::from(self.game))
            .ok_or_else(|| bad_save("the rotation has no such game"))?;
        let mut situation = Situation::new(Position::parse(&self.position, rules)?);
        situation.dice = self.dice.as_deref().map(str::parse).transpose()?;
        (situation.score, situation.doubled) = (self.score, self.doubled);
        if let Some((value, owner)) = &self.cube {
            situation.cube = Cube { value: *value, owner: owner.as_deref().map(str::parse).transpose()? };
        }
        let state = house.adopt(&situation, self.game)?;
        if situation.dice.is_none() && (state.stage == Stage::Roll || !self.steps.is_empty()) {
            return Err(bad_save("its dice are missing"));
        }
        let mut table = Table::at(state, situation.dice, house, throws)?;
        table.age = self.age;
        if let Some(turn) = table.turn_mut().filter(|_| !self.steps.is_empty()) {
            self.steps.iter().try_for_each(|&(origin, die)| turn.step(origin, die).map(drop))?;
            if turn.is_complete() {
                return Err(bad_save("its turn is already complete"));
            }
        }
        Ok(table)
    }
}
