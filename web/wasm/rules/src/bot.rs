//! The bot, which is called in a worker. It holds no net until JavaScript supplies one.

use std::cell::Cell;

use nard::{Game, Reason};
use nard_bot::{Analysis, Bot, Cancel, Net};
use nard_web_values::{Refusal, Result, ToJson, read, read_situation};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::advice;

#[wasm_bindgen]
extern "C" {
    /// A function that is told how many actions are analysed, and of how many.
    #[wasm_bindgen(typescript_type = "(done: number, total: number) => void")]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn call(progress: &Progress, this: JsValue, done: usize, total: usize);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    /// When the decision in hand began. The bot has no clock of its own in WebAssembly, so it is cancelled by ours.
    static BEGAN: Cell<f64> = const { Cell::new(0.0) };
}

#[wasm_bindgen]
pub fn supply_net(bytes: &[u8]) -> Result<()> {
    Net::supply(Net::from_bytes(bytes)?);
    Ok(())
}

#[wasm_bindgen]
pub fn net_facts(bytes: &[u8]) -> Result<JsValue> {
    let net = Net::from_bytes(bytes)?;
    Ok(json!({ "rules": net.rules().to_string(), "games": net.games() }).js())
}

#[derive(Deserialize)]
struct Settings {
    level: String,
    budget: Option<u64>,
    deadline: Option<f64>,
    skill: Option<f64>,
    resigns: bool,
}

#[wasm_bindgen]
pub struct RawBot(Bot);

#[wasm_bindgen]
impl RawBot {
    pub fn create(settings: &str, seed: u64, net: Option<Vec<u8>>) -> Result<Self> {
        let settings: Settings = read("a setting of the bot", settings)?;
        let mut bot = Bot::new(settings.level.parse()?, seed).with_resigning(settings.resigns);
        if let Some(budget) = settings.budget {
            bot = bot.with_budget(budget);
        }
        if let Some(deadline) = settings.deadline {
            BEGAN.set(now());
            bot = bot.with_cancel(Cancel::when(move || now() - BEGAN.get() >= deadline));
        }
        if let Some(skill) = settings.skill {
            bot = bot.with_skill(skill)?;
        }
        if let Some(net) = net {
            bot = bot.with_net(Net::from_bytes(&net)?);
        }
        Ok(Self(bot))
    }

    pub fn net_files(&self, rules: &str) -> Result<Vec<String>> {
        Ok(self.0.net_files(rules.parse()?))
    }

    pub fn choose(&self, situation: &str) -> Result<JsValue> {
        let situation = read_situation(situation)?;
        Ok(situation.dice.map(|dice| self.0.choose(&situation.position, dice)).transpose()?.js())
    }

    pub fn rank_at(&self, situation: &str) -> Result<JsValue> {
        Ok(Value::from_iter(self.0.rank_at(&read_situation(situation)?)?.iter().map(advice::ranked)).js())
    }

    pub fn evaluate(&self, situation: &str) -> Result<JsValue> {
        let position = read_situation(situation)?.position;
        let chances = self.0.evaluate(&position)?;
        let mut facts = advice::chances(&chances);
        facts["equity"] = chances.equity(position.scoring()).into();
        Ok(facts.js())
    }

    pub fn cube_advice_at(&self, situation: &str) -> Result<JsValue> {
        Ok(advice::cube(&self.0.cube_advice_at(&read_situation(situation)?)?).js())
    }

    pub fn match_equity(&self, terms: &str) -> Result<JsValue> {
        let (rules, score): (String, _) = read("the score", terms)?;
        Ok(self.0.match_equity(rules.parse()?, score)?.into())
    }

    pub fn answer(&self, question: &str) -> Result<JsValue> {
        Ok(self.0.respond(&question.parse()?)?.to_string().into())
    }

    pub fn decide(&self, game: &str) -> Result<JsValue> {
        Ok(self.0.decide(&Game::load(game)?)?.to_string().into())
    }

    pub fn hint(&self, game: &str) -> Result<JsValue> {
        Ok(Value::from_iter(self.0.hint(&Game::load(game)?)?.iter().map(advice::ranked)).js())
    }

    pub fn cube_advice(&self, game: &str) -> Result<JsValue> {
        Ok(advice::cube(&self.0.cube_advice(&Game::load(game)?)?).js())
    }

    pub fn analyse(&self, saves: &str, progress: &Progress) -> Result<JsValue> {
        Ok(advice::analysis(&self.judge(&load_parts(saves)?, progress)?).js())
    }

    pub fn review(&self, saves: &str, progress: &Progress) -> Result<JsValue> {
        let games = load_parts(saves)?;
        Ok(self.judge(&games, progress)?.review(games.iter().map(Vec::as_slice))?.js())
    }

    pub fn review_situation(&self, situation: &str) -> Result<JsValue> {
        Ok(self.0.review_situation(&read_situation(situation)?)?.js())
    }

    fn judge(&self, games: &[Vec<Game>], progress: &Progress) -> nard::Result<Analysis> {
        let (total, mut done) = (games.iter().flatten().map(|part| part.history().len()).sum(), 0);
        let mut go_on = || {
            done += 1;
            progress.call(JsValue::NULL, done, total);
            BEGAN.set(now());
            true
        };
        games.iter().map(|parts| self.0.analyse_game_while(parts, &mut go_on)).collect()
    }
}

/// Games, each as the saves of its parts.
fn load_parts(saves: &str) -> Result<Vec<Vec<Game>>> {
    let saves: Vec<Vec<String>> = read("the list of games", saves)?;
    if saves.is_empty() {
        return Err(Refusal::new(Reason::BadArgument, "there is no game to analyse"));
    }
    Ok(saves
        .iter()
        .map(|parts| parts.iter().map(|save| Game::load(save)).collect())
        .collect::<nard::Result<_>>()?)
}
