//! Positions, which JavaScript holds as codes.

use nard::{Dice, Men, Position, Reason, Side};
use nard_web_values::{Refusal, Result, ToJson, read_position};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::play_list;

#[wasm_bindgen]
pub fn position_parse(text: &str, rules: &str) -> Result<JsValue> {
    Ok(Position::parse(text, &rules.parse()?)?.js())
}

fn men(counts: &[u8], pinned: &[u8]) -> Result<Men> {
    let counts = counts
        .try_into()
        .map_err(|_| Refusal::new(Reason::BadArgument, "men need 26 counts, from off to the bar"))?;
    Ok(pinned.iter().try_fold(Men::from_counts(counts)?, |men, &point| men.with_pinned(point))?)
}

#[wasm_bindgen]
pub fn position_from_men(
    rules: &str,
    white: &[u8],
    white_pinned: &[u8],
    black: &[u8],
    black_pinned: &[u8],
    to_move: &str,
) -> Result<JsValue> {
    Ok(Position::new(
        &rules.parse()?,
        men(white, white_pinned)?,
        men(black, black_pinned)?,
        to_move.parse()?,
    )?
    .js())
}

#[wasm_bindgen]
pub fn position_from_gnubg_id(id: &str, rules: &str) -> Result<JsValue> {
    Ok(Position::from_gnubg_id(id, &rules.parse()?)?.js())
}

#[wasm_bindgen]
pub fn position_facts(code: &str) -> Result<JsValue> {
    let position = read_position(code)?;
    let men = |side| {
        let men = position.men(side);
        let pinned = Value::from_iter((1..=24).filter(|&point| men.is_pinned(point)));
        json!({ "counts": men.counts().as_slice(), "pinned": pinned, "off": men.off(), "bar": men.bar(), "pips": men.pips() })
    };
    let cells = position
        .cells()
        .map(|cell| json!({ "white": cell.white, "black": cell.black, "pinned": cell.pinned.json() }));
    let facts = json!({
        "text": position.to_string(), "rules": position.rules().to_string(), "toMove": position.to_move().json(),
        "white": men(Side::White), "black": men(Side::Black), "cells": cells.json(), "outcome": position.outcome().json(),
        "isRace": position.is_race(),
    });
    Ok(facts.js())
}

#[wasm_bindgen]
pub fn position_with_to_move(code: &str, side: &str) -> Result<JsValue> {
    Ok(read_position(code)?.with_to_move(side.parse()?).js())
}

#[wasm_bindgen]
pub fn position_with_rules(code: &str, rules: &str) -> Result<JsValue> {
    Ok(read_position(code)?.with_rules(&rules.parse()?)?.js())
}

#[wasm_bindgen]
pub fn position_legal_plays(code: &str, first: i32, second: i32) -> Result<Vec<i32>> {
    Ok(play_list::list(&read_position(code)?, Dice::new(first, second)?))
}

#[wasm_bindgen]
pub fn position_legal_steps(code: &str, first: i32, second: i32) -> Result<JsValue> {
    Ok(read_position(code)?.legal_steps(Dice::new(first, second)?).js())
}

#[wasm_bindgen]
pub fn position_read_play(code: &str, first: i32, second: i32, text: &str) -> Result<JsValue> {
    Ok(read_position(code)?.read_play(Dice::new(first, second)?, text)?.js())
}

#[wasm_bindgen]
pub fn position_perft(code: &str, depth: u32) -> Result<f64> {
    Ok(read_position(code)?.perft(depth)? as f64)
}

#[wasm_bindgen]
pub fn position_diagram(code: &str, viewer: &str) -> Result<String> {
    Ok(read_position(code)?.diagram(viewer.parse()?))
}

#[wasm_bindgen]
pub fn position_gnubg_id(code: &str) -> Result<String> {
    Ok(read_position(code)?.gnubg_id()?)
}
