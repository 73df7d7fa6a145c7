//! The text form of the rules: a preset, and then any overrides.

use std::{fmt, str::FromStr};

use super::rotation;
use super::{Preset, RuleOption, Rules};
use crate::{
    base::{Error, Reason, Result, refuse, text},
    pieces::Side,
    rules::block,
};

impl Rules {
    /// Every option that this game has, with its value as text.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, String)> {
        options_of(self.preset()).map(|option| (option.name(), (option.get)(self)))
    }

    /// Sets one option, and returns its name.
    fn set(&mut self, name: &str, value: &str) -> Result<&'static str> {
        let preset = self.preset();
        let Some(option) = options_of(preset).find(|option| option.name() == name) else {
            if RuleOption::ALL.iter().any(|option| option.name() == name) {
                refuse!(
                    BadRules,
                    "option {name} does not apply to {preset}; accepted: {}",
                    names_of(preset).join(", ")
                );
            }
            return Err(text::unknown(Reason::BadRules, "option", name, &names_of(preset)));
        };
        if !option.values().is_empty() && !option.values().contains(&value) {
            return Err(text::unknown(Reason::BadRules, &format!("{name} value"), value, option.values()));
        }
        (option.set)(self, value).map(|()| option.name())
    }

    fn check_together(&self) -> Result<()> {
        for (name, is_on) in [("jacoby", self.jacoby), ("beavers", self.beavers)] {
            if is_on && !self.cube {
                refuse!(BadRules, "{name}=on needs cube=on");
            }
        }
        if block::is_held(self.block(), self.start, self.start) {
            refuse!(BadRules, "start: {} holds {}", Side::White, self.block().forbidden_row());
        }
        Ok(())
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
        Self::read(source).map_err(|error| rotation::mistaken_for_rules(source).unwrap_or(error))
    }
}

impl Rules {
    fn read(source: &str) -> Result<Self> {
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
