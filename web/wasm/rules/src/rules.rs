//! Rules, which JavaScript holds as their text.

use nard::{Preset, RuleOption, Rules};
use nard_web_values::{Result, ToJson};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn rules_facts(text: &str) -> Result<JsValue> {
    let rules: Rules = text.parse()?;
    let options: Map<_, _> = rules.options().map(|(name, value)| (name.into(), value.into())).collect();
    let facts = json!({
        "text": rules.to_string(), "preset": rules.preset().name(), "contact": rules.contact().name(), "men": rules.men(),
        "mostPoints": rules.most_points(), "cube": rules.cube(), "start": rules.start().json(), "options": options,
    });
    Ok(facts.js())
}

#[wasm_bindgen]
pub fn preset_cell(preset: &str, side: &str, point: i32) -> Result<u8> {
    Ok(preset.parse::<Preset>()?.cell(side.parse()?, point)?)
}

#[wasm_bindgen]
pub fn preset_point(preset: &str, side: &str, cell: i32) -> Result<u8> {
    Ok(preset.parse::<Preset>()?.point(side.parse()?, cell)?)
}

#[wasm_bindgen]
pub fn presets() -> JsValue {
    let describe = |preset: Preset| json!({ "name": preset.name(), "title": preset.title(), "summary": preset.summary() });
    Value::from_iter(Preset::menu().into_iter().map(describe)).js()
}

#[wasm_bindgen]
pub fn rule_options() -> JsValue {
    let describe = |option: &RuleOption| {
        let presets =
            Preset::ALL.iter().filter(|&&preset| option.applies_to(preset)).map(|preset| preset.name());
        json!({
            "name": option.name(), "summary": option.summary(), "values": option.values(), "presets": Value::from_iter(presets),
        })
    };
    Value::from_iter(RuleOption::ALL.iter().map(describe)).js()
}
