//! The JSON that passes between a host and its clients. `docs/network.md` describes it for those who write their own.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

use super::{Clock, terms::WrittenTerms};
use crate::{
    base::{Error, Reason, Result, refuse, text},
    game::{Action, Commitment, Entry, Secret},
    pieces::Side,
};

/// The most bytes in a message to a host.
pub const MAX_REQUEST_BYTES: usize = 1024;
/// The most bytes in a message to a client. Only one that brings a client up to date is ever long.
pub const MAX_UPDATE_BYTES: usize = 8 << 20;

const VERSION: u64 = 1;

/// A value that JSON holds as its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err = Error>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// The steps of the turn so far, each an origin and a die.
pub type Steps = Vec<(u8, u8)>;

/// One thing that has happened at a table. A game's facts come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fact {
    Commitment(Text<Commitment>),
    Pledges([Text<Commitment>; 2]),
    Entropy([Text<Secret>; 2]),
    Entry(Text<Entry>),
    Secret(Text<Secret>),
}

/// What a client asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    Hello,
    Pledge(Text<Commitment>),
    Entropy(Text<Secret>),
    Steps(Steps),
    Action(Text<Action>),
}

/// A message to the host. Each stands alone, so one that is lost or overtaken does no harm to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    version: u64,
    /// Higher than any that the seat has sent before. A hello needs none.
    #[serde(default)]
    pub number: u32,
    /// How many facts the client has.
    pub have: usize,
    pub ask: Ask,
}

impl Request {
    pub fn new(number: u32, have: usize, ask: Ask) -> Self {
        Self { version: VERSION, number, have, ask }
    }
}

/// A message to a client. It has an update, with a welcome if it answers a hello, or else a refusal.
#[derive(Serialize, Deserialize)]
pub struct Reply {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub welcome: Option<Welcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update: Option<Update>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Refusal>,
}

impl Reply {
    pub fn update(welcome: Option<Welcome>, update: Update) -> String {
        write(&Self { version: VERSION, welcome, update: Some(update), refusal: None })
    }

    pub fn refusal(number: Option<u32>, error: &Error) -> String {
        let refusal = Some(Refusal::of(number, error));
        write(&Self { version: VERSION, welcome: None, update: None, refusal })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Welcome {
    pub seat: Option<Text<Side>>,
    pub terms: WrittenTerms,
}

#[derive(Serialize, Deserialize)]
pub struct Update {
    /// Goes up by one with each change to the table.
    pub number: u64,
    /// How many facts come before these.
    pub from: usize,
    pub facts: Vec<Fact>,
    /// The state hash after the facts and before the steps, if there are any facts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    #[serde(flatten)]
    pub standing: Standing,
}

/// What every update tells afresh. Each pair is White's, then Black's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Standing {
    pub steps: Steps,
    pub joined: [bool; 2],
    pub waiting: [bool; 2],
    /// The number of each seat's last request that was done.
    pub heard: [u32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks: Option<[Clock; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Refusal {
    /// The request's number, if it had one.
    pub number: Option<u32>,
    reason: String,
    message: String,
}

impl Refusal {
    pub fn of(number: Option<u32>, error: &Error) -> Self {
        Self { number, reason: error.reason().name().to_owned(), message: error.message().to_owned() }
    }

    pub fn error(&self) -> Error {
        // A newer host may give a reason that this release does not know.
        Error::new(self.reason.parse().unwrap_or(Reason::BadMessage), short(&self.message, 500))
    }
}

pub fn write(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message holds only strings, numbers and lists")
}

pub fn read<T: DeserializeOwned>(message: &str, limit: usize) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    fn parse<T: DeserializeOwned>(message: &str) -> Result<T> {
        serde_json::from_str(message).or_else(|error| {
            refuse!(BadMessage, "this is not a message of a nard table: {}", short(&error.to_string(), 300))
        })
    }

    text::check_length("the message", message.len(), limit)?;
    match parse::<Header>(message)?.version {
        VERSION => parse(message),
        0 => refuse!(BadMessage, "there is no version 0 of a message"),
        newer => refuse!(
            NewerVersion,
            "the message is of version {newer}, from a newer nard; this one reads up to {VERSION}"
        ),
    }
}

/// The other end's words, made safe to show.
fn short(words: &str, letters: usize) -> String {
    text::printable(&words.chars().take(letters).collect::<String>())
}
