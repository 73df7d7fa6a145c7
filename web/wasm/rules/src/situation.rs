//! A position with its dice, cube and score: IDs and pictures.

use nard::{Situation, SvgOptions};
use nard_web_values::{Result, ToJson, read_situation};
use wasm_bindgen::prelude::*;

use crate::play_list;

#[wasm_bindgen]
pub fn situation_parse(text: &str, rules: Option<String>) -> Result<JsValue> {
    Ok(Situation::parse(text, rules.map(|rules| rules.parse()).transpose()?.as_ref())?.js())
}

#[wasm_bindgen]
pub fn situation_check(situation: &str) -> Result<JsValue> {
    Ok(read_situation(situation)?.js())
}

#[wasm_bindgen]
pub fn situation_gnubg_id(situation: &str) -> Result<String> {
    Ok(read_situation(situation)?.gnubg_id()?)
}

#[wasm_bindgen]
pub fn situation_match_id(situation: &str) -> Result<String> {
    Ok(read_situation(situation)?.match_id()?)
}

#[wasm_bindgen]
pub fn situation_identifier(situation: &str) -> Result<String> {
    Ok(read_situation(situation)?.identifier())
}

#[wasm_bindgen]
pub fn situation_xgid(situation: &str) -> Result<String> {
    Ok(read_situation(situation)?.xgid()?)
}

#[wasm_bindgen]
pub fn situation_svg(
    situation: &str,
    viewer: &str,
    white: Option<String>,
    black: Option<String>,
    result: Option<String>,
    steps: Option<Vec<u8>>,
) -> Result<String> {
    let mut options = SvgOptions::default();
    options.viewer = viewer.parse()?;
    options.white = white.unwrap_or(options.white);
    options.black = black.unwrap_or(options.black);
    options.play =
        result.zip(steps).map(|(result, steps)| play_list::from_parts(&result, &steps)).transpose()?;
    Ok(read_situation(situation)?.svg(&options)?)
}
