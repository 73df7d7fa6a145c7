//! What a table is set up to play.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{
    Clock, TurnClock,
    clock::MOST_MS,
    wire::{self, is_default},
};
use crate::{
    base::{Error, Reason, Result, refuse, text},
    presets::{Rotation, Rules},
};

/// The longest match at a table.
pub const MAX_TABLE_LENGTH: u32 = 99;

const USUAL_AWAY_MS: u64 = 120_000;

/// The rules, the length and the clock of a table, and what happens when a player is away.
///
/// ```
/// use nard::{Clock, Terms};
///
/// let terms = Terms::new("tavli".parse()?, 5)?.with_clock(Clock::new(12_000, 600_000)?);
/// assert_eq!((terms.rotation().games().len(), terms.length()), (3, 5));
/// assert_eq!(Terms::from_json(&terms.to_json())?, terms);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    rotation: Rotation,
    length: u32,
    /// A turn clock is a delay with no reserve, and a number of misses.
    clock: Option<Clock>,
    misses: Option<u32>,
    is_endless: bool,
    away_ms: u64,
    has_stand_in: bool,
    allows_rematch: bool,
}

impl Terms {
    /// A match to `length` points, or one game for money if that is 0. It has no clock.
    pub fn new(rotation: Rotation, length: u32) -> Result<Self> {
        if length > MAX_TABLE_LENGTH {
            refuse!(BadArgument, "a match at a table is to {MAX_TABLE_LENGTH} points at most, not {length}");
        }
        Ok(Self {
            rotation,
            length,
            clock: None,
            misses: None,
            is_endless: false,
            away_ms: USUAL_AWAY_MS,
            has_stand_in: false,
            allows_rematch: false,
        })
    }

    /// Reads terms such as `{"rules": "tavli", "length": 5, "clock": {"turn_ms": 20000}}`. Every field is optional.
    pub fn from_json(json: &str) -> Result<Self> {
        text::check_length("the text of the terms", json.len(), text::MAX_TEXT_BYTES)?;
        let written: WrittenTerms = serde_json::from_str(json).or_else(|error| {
            refuse!(BadArgument, "these are not a table's terms: {}", wire::short(&error.to_string(), 300))
        })?;
        let unknown = |noun, fields: &Unknown, known: &[&str]| -> Result<()> {
            fields
                .keys()
                .next()
                .map_or(Ok(()), |name| Err(text::unknown(Reason::BadArgument, noun, name, known)))
        };
        let known = ["rules", "length", "clock", "endless", "away_ms", "stand_in", "rematch"];
        unknown("term", &written.unknown, &known)?;
        if let Some(clock) = &written.clock {
            unknown("part of a clock", &clock.unknown, &["delay_ms", "reserve_ms", "turn_ms", "misses"])?;
        }
        written.read()
    }

    /// The text that [`from_json`](Self::from_json) reads. Equal terms give equal texts.
    pub fn to_json(&self) -> String {
        wire::write(&WrittenTerms::of(self))
    }

    /// The same terms, played with the tournament's clock.
    #[must_use]
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), misses: None, ..self }
    }

    /// The same terms, played with so much time for each turn. The host's owner must then answer for a bot.
    #[must_use]
    pub fn with_turn_clock(self, clock: TurnClock) -> Self {
        let misses = Some(clock.misses);
        Self { clock: Some(Clock { delay_ms: clock.turn_ms, reserve_ms: 0 }), misses, ..self }
    }

    /// The same terms for money, but with one game after another until a player stops or leaves.
    pub fn endless(self) -> Result<Self> {
        if self.length > 0 {
            refuse!(
                BadArgument,
                "only play for money can be endless, so its length is 0, not {}",
                self.length
            );
        }
        Ok(Self { is_endless: true, ..self })
    }

    /// The same terms, with another [time to come back](Self::away_ms), which is thirty days at most.
    pub fn with_away_ms(self, away_ms: u64) -> Result<Self> {
        if away_ms > MOST_MS {
            refuse!(BadArgument, "the time that a player may be away is 30 days at most");
        }
        Ok(Self { away_ms, ..self })
    }

    /// The same terms, but a bot takes the seat of a player who stays away, until he is back.
    #[must_use]
    pub fn with_stand_in(self) -> Self {
        Self { has_stand_in: true, ..self }
    }

    /// The same terms, but players may ask for a rematch. See [`Host::wants_rematch`](crate::Host::wants_rematch).
    #[must_use]
    pub fn with_rematch(self) -> Self {
        Self { allows_rematch: true, ..self }
    }

    /// The games that are played in turn.
    pub fn rotation(&self) -> &Rotation {
        &self.rotation
    }

    /// The points that win the match, or 0 for money.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The time that each side starts with, if the table has a clock. A turn clock is a delay with no reserve.
    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// The turn clock, if that is the kind that the table has.
    pub fn turn_clock(&self) -> Option<TurnClock> {
        Some(TurnClock { turn_ms: self.clock?.delay_ms, misses: self.misses? })
    }

    /// Whether play for money goes on after the first game.
    pub fn is_endless(&self) -> bool {
        self.is_endless
    }

    /// How long a player may be away before the match can be claimed, or a bot stands in. It is two minutes unless set.
    pub fn away_ms(&self) -> u64 {
        self.away_ms
    }

    /// Whether a bot takes the seat of a player who stays away.
    pub fn has_stand_in(&self) -> bool {
        self.has_stand_in
    }

    /// Whether the match can be claimed from a player who stays away. It can if no clock or stand-in deals with him.
    pub fn allows_claim(&self) -> bool {
        self.clock.is_none() && !self.has_stand_in
    }

    /// Whether the players may ask for a rematch.
    pub fn allows_rematch(&self) -> bool {
        self.allows_rematch
    }

    /// Leaves out what a client of the first release never knew, and so could not have saved.
    pub(super) fn play_as(&self, other: &Self) -> bool {
        *self == Self { away_ms: self.away_ms, allows_rematch: self.allows_rematch, ..other.clone() }
    }
}

type Unknown = BTreeMap<String, IgnoredAny>;

/// Terms as messages and saves hold them.
#[derive(Serialize, Deserialize)]
pub(crate) struct WrittenTerms {
    #[serde(default)]
    rules: Option<String>,
    #[serde(default)]
    length: u32,
    clock: Option<WrittenClock>,
    #[serde(default, skip_serializing_if = "is_default")]
    endless: bool,
    #[serde(skip_serializing_if = "is_default")]
    away_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    stand_in: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    rematch: bool,
    #[serde(flatten, skip_serializing)]
    unknown: Unknown,
}

#[derive(Default, Serialize, Deserialize)]
struct WrittenClock {
    #[serde(skip_serializing_if = "is_default")]
    delay_ms: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    reserve_ms: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    turn_ms: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    misses: Option<u32>,
    #[serde(flatten, skip_serializing)]
    unknown: Unknown,
}

impl WrittenTerms {
    pub fn of(terms: &Terms) -> Self {
        let clock = terms.clock.map(|Clock { delay_ms, reserve_ms }| match terms.misses {
            None => {
                WrittenClock { delay_ms: Some(delay_ms), reserve_ms: Some(reserve_ms), ..Default::default() }
            }
            misses => WrittenClock { turn_ms: Some(delay_ms), misses, ..Default::default() },
        });
        Self {
            rules: Some(terms.rotation.to_string()),
            length: terms.length,
            clock,
            endless: terms.is_endless,
            away_ms: Some(terms.away_ms).filter(|&away_ms| away_ms != USUAL_AWAY_MS),
            stand_in: terms.has_stand_in,
            rematch: terms.allows_rematch,
            unknown: Unknown::new(),
        }
    }

    pub fn read(&self) -> Result<Terms> {
        let rotation =
            self.rules.as_deref().map_or_else(|| Ok::<_, Error>(Rules::default().into()), str::parse)?;
        let mut terms =
            Terms::new(rotation, self.length)?.with_away_ms(self.away_ms.unwrap_or(USUAL_AWAY_MS))?;
        (terms.has_stand_in, terms.allows_rematch) = (self.stand_in, self.rematch);
        if self.endless {
            terms = terms.endless()?;
        }
        Ok(match self.clock {
            None => terms,
            Some(WrittenClock { delay_ms, reserve_ms, turn_ms: None, misses: None, .. }) => {
                terms.with_clock(Clock::new(delay_ms.unwrap_or(0), reserve_ms.unwrap_or(0))?)
            }
            Some(WrittenClock {
                delay_ms: None, reserve_ms: None, turn_ms: Some(turn_ms), misses, ..
            }) => terms.with_turn_clock(TurnClock::new(turn_ms, misses.unwrap_or(TurnClock::USUAL_MISSES))?),
            _ => refuse!(BadArgument, "a clock has either delay_ms and reserve_ms, or turn_ms and misses"),
        })
    }

    /// Under these a client of the first release would take an honest host for a false one.
    pub fn need_version_2(&self) -> bool {
        self.endless || self.stand_in || self.clock.as_ref().is_some_and(|clock| clock.turn_ms.is_some())
    }
}
