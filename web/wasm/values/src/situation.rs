//! A situation, which JavaScript holds as plain data.

use nard::{Cube, Dice, Score, Situation};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Result, ToJson, read, read_position};

#[derive(Deserialize)]
struct Fields {
    rules: String,
    position: String,
    dice: Option<(i64, i64)>,
    cube: Cube,
    score: Score,
    doubled: bool,
    resignation: Option<u32>,
}

pub fn read_situation(text: &str) -> Result<Situation> {
    let fields: Fields = read("the situation", text)?;
    let mut situation =
        Situation::new(read_position(&fields.position)?).with_rules(&fields.rules.parse()?)?;
    situation.dice = fields.dice.map(|(first, second)| Dice::new(first, second)).transpose()?;
    situation.cube = fields.cube;
    situation.score = fields.score;
    situation.doubled = fields.doubled;
    situation.resignation = fields.resignation;
    situation.check()?;
    Ok(situation)
}

impl ToJson for Situation {
    fn json(&self) -> Value {
        json!({
            "rules": self.rules.to_string(), "position": self.position.json(), "dice": self.dice.json(),
            "cube": self.cube.json(), "score": self.score.json(), "doubled": self.doubled, "resignation": self.resignation,
        })
    }
}
