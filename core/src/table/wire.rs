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

/// A message is of version 1, unless it tells something that a client of the first release could not follow.
const NEWEST_VERSION: u64 = 2;

/// Fields that are left out while they hold their default keep messages short, and version 1 saves as they were.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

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
    /// In place of the entropy, which a side could not give: the exchange begins again under this commitment.
    Restart(Text<Commitment>),
    Entropy([Text<Secret>; 2]),
    Entry(Text<Entry>),
    Secret(Text<Secret>),
    /// This side ends play for money between two games.
    Stop(Text<Side>),
}

impl Fact {
    fn needs_version_2(&self) -> bool {
        matches!(
            self,
            Self::Restart(_) | Self::Stop(_) | Self::Entry(Text(Entry { action: Action::ForfeitFor(_), .. }))
        )
    }
}

/// What a client asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    Hello,
    Ping,
    Claim,
    Stop,
    Rematch,
    Restart,
    Pledge(Text<Commitment>),
    Entropy(Text<Secret>),
    Steps(Steps),
    Action(Text<Action>),
}

/// A message to the host. Each stands alone, so one that is lost or overtaken does no harm to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    version: u64,
    /// Higher than any that the seat has sent before. Only what must not be done twice needs one.
    #[serde(default)]
    pub number: u32,
    /// How many facts the client has.
    pub have: usize,
    pub ask: Ask,
    /// The digest of those facts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub digest: Option<u32>,
    /// In a hello, the number of the last update that the client followed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seen: u64,
    /// Tells this client from the seat's others. The first release's have none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub client: Option<u32>,
}

impl Request {
    pub fn new(number: u32, have: usize, ask: Ask) -> Self {
        Self { version: 1, number, have, ask, digest: None, seen: 0, client: None }
    }
}

/// A message to a client. It has an update, with a welcome if it answers a hello, or else a refusal or a pong.
#[derive(Default, Serialize, Deserialize)]
pub struct Reply {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub welcome: Option<Welcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update: Option<Update>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pong: Option<Pong>,
}

impl Reply {
    pub fn update(welcome: Option<Welcome>, update: Update) -> String {
        let has_new_terms = welcome.as_ref().is_some_and(|welcome| welcome.terms.need_version_2());
        let version = 1 + u64::from(has_new_terms || update.facts.iter().any(Fact::needs_version_2));
        write(&Self { version, welcome, update: Some(update), ..Self::default() })
    }

    pub fn pong(number: u64) -> String {
        write(&Self { version: 1, pong: Some(Pong { number }), ..Self::default() })
    }

    pub fn refusal(number: Option<u32>, error: &Error) -> String {
        let refusal = Some(Refusal::of(number, error));
        write(&Self { version: 1, refusal, ..Self::default() })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Welcome {
    pub seat: Option<Text<Side>>,
    pub terms: WrittenTerms,
    /// Whether the host's numbers are behind the one that the client has seen, as after a backup was restored.
    #[serde(default, skip_serializing_if = "is_default")]
    pub renumbered: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Pong {
    /// That of the last update.
    pub number: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Update {
    /// Goes up by one with each change to the table.
    pub number: u64,
    /// How many facts come before these.
    pub from: usize,
    /// The digest of those that come before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub digest: Option<u32>,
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
    /// A host of the first release tells none of this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<[SeatNews; 2]>,
}

/// What everyone is told of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatNews {
    pub present: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// The name of the bot that is playing the seat, which is empty for one that only stands in.
    #[serde(skip_serializing_if = "is_default")]
    pub bot: Option<String>,
    /// Who last pledged or acted for the seat, unless the host did.
    #[serde(skip_serializing_if = "is_default")]
    pub holder: Option<Holder>,
    /// How long the clock waits before it runs.
    #[serde(skip_serializing_if = "is_default")]
    pub starts_in_ms: u64,
    /// How long an absent player has left to come back, before the match can be claimed or a bot stands in.
    #[serde(skip_serializing_if = "is_default")]
    pub return_in_ms: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub misses: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub stop: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub rematch: bool,
}

/// A client that has done all of a seat's part since the table had `since` facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holder {
    pub client: u32,
    pub since: usize,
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

pub fn read_request(message: &str) -> Result<Request> {
    read_up_to(message, MAX_REQUEST_BYTES, 1)
}

/// Reads what a host has written.
pub fn read<T: DeserializeOwned>(message: &str) -> Result<T> {
    read_up_to(message, MAX_UPDATE_BYTES, NEWEST_VERSION)
}

fn read_up_to<T: DeserializeOwned>(message: &str, limit: usize, newest: u64) -> Result<T> {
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
        0 => refuse!(BadMessage, "there is no version 0 of a message"),
        known if known <= newest => parse(message),
        newer => refuse!(
            NewerVersion,
            "the message is of version {newer}, from a newer nard; this one reads up to {newest}"
        ),
    }
}

/// The other end's words, made safe to show.
pub fn short(words: &str, letters: usize) -> String {
    text::printable(&words.chars().take(letters).collect::<String>())
}

/// A player's or a bot's name, made short and safe to show.
pub fn name(name: &str) -> String {
    short(name.trim(), 40)
}
