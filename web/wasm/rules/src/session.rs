//! A session. Its commands, events and view cross as JSON, so a new field or button needs no change here.

use nard::{Error, Session, session::Setup};
use nard_web_values::{Result, ToJson, js};
use wasm_bindgen::prelude::*;

use crate::{client::RawClient, game::RawGame, series::RawMatch, words::RawWords};

#[wasm_bindgen]
pub struct RawSession(Session);

#[wasm_bindgen]
impl RawSession {
    pub fn create(setup: &str) -> Result<Self> {
        Ok(Self(Session::new(Setup::from_json(setup)?)?))
    }

    pub fn save(&self) -> Result<String> {
        Ok(self.0.save()?)
    }

    pub fn send(&mut self, command: &str) -> Result<JsValue> {
        js(&self.0.send(command)?)
    }

    pub fn follow(&mut self, game: &RawGame) -> Result<JsValue> {
        js(&self.0.follow(&game.0)?)
    }

    pub fn view(&self) -> Result<JsValue> {
        js(&self.0.view())
    }

    pub fn wanted(&self) -> Result<JsValue> {
        js(&self.0.wanted())
    }

    pub fn layout(&self) -> Result<JsValue> {
        js(&self.0.layout())
    }

    pub fn settings(&self) -> Result<JsValue> {
        js(self.0.settings())
    }

    pub fn question(&self) -> Option<String> {
        self.0.question().map(|question| question.to_string())
    }

    pub fn set_words(&mut self, words: &RawWords) {
        self.0.set_words(words.0.clone());
    }

    pub fn game(&self) -> RawGame {
        RawGame(self.0.game().clone())
    }

    pub fn series(&self) -> Option<RawMatch> {
        self.0.series().cloned().map(RawMatch)
    }

    pub fn client(&self) -> Option<RawClient> {
        self.0.client().cloned().map(RawClient)
    }
}

/// The fields of an error that an event gives only as its reason and its sentence.
#[wasm_bindgen]
pub fn error_of(reason: &str, text: &str) -> Result<JsValue> {
    Ok(Error::new(reason.parse()?, text).js())
}
