//! A turn, which JavaScript holds as its position, its dice and the steps made. Each call makes them again.

use nard::{Dice, Turn};
use nard_web_values::{Result, ToJson, read, read_position};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn read_turn(text: &str) -> Result<Turn> {
    let (position, (first, second), steps): (String, (i64, i64), Vec<(i64, i64)>) = read("the turn", text)?;
    let mut turn = Turn::new(&read_position(&position)?, Dice::new(first, second)?)?;
    for (origin, die) in steps {
        turn.step(origin, die)?;
    }
    Ok(turn)
}

#[wasm_bindgen]
pub fn turn_facts(turn: &str) -> Result<JsValue> {
    let turn = read_turn(turn)?;
    let facts = json!({
        "board": turn.board().json(), "diceLeft": turn.dice_left(), "isComplete": turn.is_complete(),
        "isForced": turn.is_forced(), "forcedSteps": turn.forced_steps().json(), "raceSteps": turn.race_steps().json(),
        "legalSteps": Value::from_iter(turn.legal_steps().map(|step| step.json())),
    });
    Ok(facts.js())
}

#[wasm_bindgen]
pub fn turn_routes(turn: &str, origin: i32) -> Result<JsValue> {
    Ok(read_turn(turn)?.routes(origin)?.js())
}

#[wasm_bindgen]
pub fn turn_step(turn: &str, origin: i32, die: i32) -> Result<JsValue> {
    Ok(read_turn(turn)?.step(origin, die)?.js())
}

#[wasm_bindgen]
pub fn turn_move_man(turn: &str, origin: i32, target: i32) -> Result<JsValue> {
    Ok(read_turn(turn)?.move_man(origin, target)?.js())
}

#[wasm_bindgen]
pub fn turn_undo(turn: &str) -> Result<JsValue> {
    Ok(read_turn(turn)?.undo()?.js())
}

#[wasm_bindgen]
pub fn turn_finish(turn: &str) -> Result<JsValue> {
    Ok(read_turn(turn)?.finish()?.js())
}

#[wasm_bindgen]
pub fn turn_tap_route(turn: &str, point: i32) -> Result<JsValue> {
    Ok(read_turn(turn)?.tap_route(point)?.js())
}
