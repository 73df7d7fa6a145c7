//! The table of options, and the text form of the rules that it drives.

use std::{fmt, str::FromStr};

use crate::{
    base::{Error, Reason, Result, refuse, text},
    pieces::{MEN, Men},
    presets::{Preset, Rules},
    rules::{BlockRule, Contact, DiceRule, FirstTurn, Head, Opening, Scoring},
};

/// An option that the rules text can override.
#[derive(Clone, Copy, Debug)]
pub struct RuleOption {
    name: &'static str,
    summary: &'static str,
    values: &'static [&'static str],
    only: Option<Contact>,
    get: fn(&Rules) -> String,
    /// Gets a value from `values`, if there are any.
    set: fn(&mut Rules, &str) -> Result<()>,
}

macro_rules! option {
    ($name:literal, $($field:ident).+, $values:expr, $only:expr, $summary:literal) => {
        RuleOption {
            name: $name,
            summary: $summary,
            values: $values,
            only: $only,
            get: |rules| rules.$($field).+.to_string(),
            set: |rules, value| {
                rules.$($field).+ = value.parse().map_err(|error| Error::new(Reason::BadRules, format!("{error}")))?;
                Ok(())
            },
        }
    };
}

macro_rules! switch {
    ($name:literal, $field:ident, $summary:literal) => {
        RuleOption {
            name: $name,
            summary: $summary,
            values: &["on", "off"],
            only: None,
            get: |rules| if rules.$field { "on" } else { "off" }.to_owned(),
            set: |rules, value| {
                rules.$field = value == "on";
                Ok(())
            },
        }
    };
}

const BLOCK_GAME: Option<Contact> = Some(Contact::Block);
const CUBE_VALUES: &[&str] = &[
    "1", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024", "2048", "4096", "8192", "16384",
    "32768",
];

impl RuleOption {
    /// Every option, in the order in which rules are written.
    pub const ALL: &'static [Self] = &[
        Self {
            name: "start",
            summary: "where each side's 15 men begin, such as 24:4,6:11",
            values: &[],
            only: None,
            get: |rules| rules.start.to_string(),
            set: set_start,
        },
        option!(
            "opening",
            opening,
            Opening::NAMES,
            None,
            "whether the leader throws again or plays the opening dice"
        ),
        option!("doubles", play.doubles, &["2", "4"], None, "how many steps a double gives"),
        option!("dice", play.dice, DiceRule::NAMES, None, "how much of a roll must be played"),
        option!("scoring", play.scoring, Scoring::NAMES, None, "what a win is worth"),
        switch!("cube", cube, "whether the doubling cube is used"),
        option!("max-cube", max_cube, CUBE_VALUES, None, "the highest value of the cube"),
        switch!("jacoby", jacoby, "for money, a win with the cube never turned scores 1"),
        switch!("beavers", beavers, "for money, a doubled side may redouble at once and keep the cube"),
        option!("head", play.head, Head::NAMES, BLOCK_GAME, "how many men may leave the head in a turn"),
        option!(
            "first-turn",
            play.first_turn,
            FirstTurn::NAMES,
            BLOCK_GAME,
            "when two men may leave a full head"
        ),
        option!(
            "block",
            play.block,
            BlockRule::NAMES,
            BLOCK_GAME,
            "when six in a row before every enemy man is forbidden"
        ),
    ];

    /// The name in a rules text.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line on what it decides.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The accepted values; none for `start`, which takes one side of a position.
    pub fn values(&self) -> &'static [&'static str] {
        self.values
    }

    /// Whether the preset has this option.
    pub fn applies_to(&self, preset: Preset) -> bool {
        self.only.is_none_or(|contact| contact == preset.contact())
    }
}

fn set_start(rules: &mut Rules, value: &str) -> Result<()> {
    let in_start = |error: Error| Error::new(Reason::BadRules, format!("start: {error}"));
    let men = Men::parse(value, "each side").map_err(in_start)?;
    if men.off() > 0 {
        refuse!(BadRules, "start: each side needs exactly {MEN} men, not {}", MEN - men.off());
    }
    if men.bar() > 0 || men.pinned() != 0 {
        refuse!(BadRules, "start: no man may begin on the bar or pinned");
    }
    let shared = men.occupied() & rules.contact().opposite_mask(men.occupied());
    if shared != 0 {
        refuse!(BadRules, "start: both sides would stand on point {}", shared.ilog2());
    }
    rules.start = men;
    Ok(())
}

impl Rules {
    /// Every option that this game has, with its value as text.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, String)> {
        options_of(self.preset()).map(|option| (option.name, (option.get)(self)))
    }

    /// Sets one option, and returns its name.
    fn set(&mut self, name: &str, value: &str) -> Result<&'static str> {
        let preset = self.preset();
        let Some(option) = options_of(preset).find(|option| option.name == name) else {
            if RuleOption::ALL.iter().any(|option| option.name == name) {
                refuse!(
                    BadRules,
                    "option {name} does not apply to {preset}; accepted: {}",
                    names_of(preset).join(", ")
                );
            }
            return Err(text::unknown(Reason::BadRules, "option", name, &names_of(preset)));
        };
        if !option.values.is_empty() && !option.values.contains(&value) {
            return Err(text::unknown(Reason::BadRules, &format!("{name} value"), value, option.values));
        }
        (option.set)(self, value).map(|()| option.name)
    }

    fn check_together(&self) -> Result<()> {
        for (name, is_on) in [("jacoby", self.jacoby), ("beavers", self.beavers)] {
            if is_on && !self.cube {
                refuse!(BadRules, "{name}=on needs cube=on");
            }
        }
        self.start().check_blocks().map_err(|error| Error::new(Reason::BadRules, format!("start: {error}")))
    }
}

fn options_of(preset: Preset) -> impl Iterator<Item = &'static RuleOption> {
    RuleOption::ALL.iter().filter(move |option| option.applies_to(preset))
}

fn names_of(preset: Preset) -> Vec<&'static str> {
    options_of(preset).map(RuleOption::name).collect()
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let tidied = text::tidy("the rules text", source, &['=', ',', ':'])?;
        let mut bare_words = tidied.split_whitespace().filter(|word| !word.contains('='));
        let Some(name) = bare_words.next() else {
            refuse!(BadRules, "the rules name no preset; accepted: {}", Preset::NAMES.join(", "));
        };
        let preset = name.parse().map_err(|error: Error| Error::new(Reason::BadRules, error.message()))?;
        if let Some(word) = bare_words.next() {
            let names = names_of(preset).join(", ");
            refuse!(BadRules, "expected option=value, not {}; accepted: {names}", text::quoted(word));
        }
        let mut rules = Self::new(preset);
        let mut seen = Vec::new();
        for (name, value) in tidied.split(' ').filter_map(|word| word.split_once('=')) {
            if seen.contains(&name) {
                refuse!(
                    BadRules,
                    "option {name} is repeated; accepted once each: {}",
                    names_of(preset).join(", ")
                );
            }
            seen.push(rules.set(name, value)?);
        }
        rules.check_together().map(|()| rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset().name())?;
        let plain = Self::new(self.preset());
        let mut overrides = self.options().zip(plain.options()).filter(|(ours, plain)| ours != plain);
        overrides.try_for_each(|((name, value), _)| write!(f, " {name}={value}"))
    }
}
