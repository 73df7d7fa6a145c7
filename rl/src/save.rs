//! Checkpoints of an environment.

use nard::{Error, Position, Reason, Result, Rules, Turn};
use serde::{Deserialize, Serialize};

use crate::{
    Options, VecEnv,
    action::Legal,
    env::SAMPLING,
    in_game,
    table::Table,
    throws::{Throws, stream},
};

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    rules: String,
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
    dice: String,
    /// Origin and die.
    steps: Vec<(u8, u8)>,
    dice_bytes_used: u64,
    age: u64,
}

impl VecEnv {
    /// The whole state as versioned JSON. After [`load`](Self::load) the same dice follow.
    ///
    /// No size is too large to load: a save is limited only by memory, as its environment is.
    pub fn save(&self) -> String {
        let Options { seed, max_steps, threads } = self.options();
        let game = |Table { turn, throws, age, .. }: &Table| SavedGame {
            position: turn.position().to_string(),
            dice: turn.dice().to_string(),
            steps: turn.steps().iter().map(|step| (step.origin(), step.die())).collect(),
            dice_bytes_used: throws.used(),
            age: *age,
        };
        let saved = Saved {
            version: VERSION,
            rules: self.rules().to_string(),
            seed,
            max_steps,
            threads,
            is_new: self.is_new,
            sampled: self.sampler.get_word_pos(),
            games: self.tables.iter().map(game).collect(),
        };
        serde_json::to_string(&saved).expect("numbers and strings can be written")
    }

    /// Takes back what [`save`](Self::save) gave.
    pub fn load(text: &str) -> Result<Self> {
        let damaged =
            |error| Error::new(Reason::BadSave, format!("this is not a saved environment: {error}"));
        let Header { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            let message =
                format!("the environment is saved in version {version}; this release reads {VERSION}");
            return Err(Error::new(Reason::NewerVersion, message));
        }
        let Saved { rules, seed, max_steps, threads, is_new, sampled, games, .. } =
            serde_json::from_str(text).map_err(damaged)?;
        let rules = rules.parse()?;
        let mut env = Self::new(rules, games.len(), Options { seed, max_steps, threads })?;
        (env.is_new, env.sampler) = (is_new, stream(seed, SAMPLING, sampled));
        for (index, game) in games.iter().enumerate() {
            let turn = game.turn(&rules).map_err(|error| in_game(index, &error))?;
            let throws = Throws::new(seed, index as u64, game.dice_bytes_used);
            env.legal[index] = Legal::of(&turn);
            env.tables[index] = Table { age: game.age, ..Table::new(turn, throws) };
        }
        Ok(env)
    }
}

impl SavedGame {
    fn turn(&self, rules: &Rules) -> Result<Turn> {
        let mut turn = Turn::new(&Position::parse(&self.position, rules)?, self.dice.parse()?)?;
        for &(origin, die) in &self.steps {
            turn.step(origin, die)?;
        }
        if turn.is_complete() && !self.steps.is_empty() {
            return Err(Error::new(Reason::BadSave, "its turn is already complete"));
        }
        Ok(turn)
    }
}
