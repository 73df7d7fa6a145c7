//! The methods of `NardRules`, and rules as an argument.

use godot::prelude::*;
use nard::{Error, Preset, Reason, Result, Rotation, RuleOption, Rules, Side};

use crate::{
    arguments::{Optional, text, wrong_type},
    class::logged,
    enums::Code,
    result::{Answer, answer},
    values::NardRules,
};

#[godot_api(secondary)]
impl NardRules {
    /// Reads a preset and any overrides. Gives a `NardRules`.
    #[func]
    fn parse(text: String) -> Answer {
        answer(|| text.parse().map(Self::wrap))
    }

    /// The rules of every preset in the order for a menu: the games that are widely played come first.
    #[func]
    fn menu() -> Array<Gd<NardRules>> {
        Preset::menu().into_iter().map(|preset| Self::wrap(preset.into())).collect()
    }

    /// The rules of every preset. New ones are added at the end.
    #[func]
    fn presets() -> Array<Gd<NardRules>> {
        Preset::ALL.iter().map(|&preset| Self::wrap(preset.into())).collect()
    }

    /// One line on what one of the `options` decides.
    #[func]
    fn option_summary(name: String) -> String {
        logged(option(&name).map(|option| option.summary().to_owned()))
    }

    /// The values that one of the `options` accepts; none for `start`, which takes one side of a position.
    #[func]
    fn option_values(name: String) -> PackedStringArray {
        logged(option(&name).map(|option| option.values().iter().copied().map(GString::from).collect()))
    }

    /// The cell in which to draw `side`'s `point`, both from 1 to 24. See `NardCell`.
    #[func]
    fn cell(&self, side: Code<Side>, point: i64) -> u8 {
        logged(side.get().and_then(|side| self.inner.preset().cell(side, point)))
    }

    /// `side`'s number for the point drawn in `cell`.
    #[func]
    fn point(&self, side: Code<Side>, cell: i64) -> u8 {
        logged(side.get().and_then(|side| self.inner.preset().point(side, cell)))
    }

    /// Whether both are the same rules.
    #[func]
    fn equals(&self, other: Option<Gd<NardRules>>) -> bool {
        other.is_some_and(|other| other.bind().inner == self.inner)
    }
}

fn option(name: &str) -> Result<&'static RuleOption> {
    let known = RuleOption::ALL.iter().find(|option| option.name() == name);
    known.ok_or_else(|| Error::new(Reason::BadArgument, format!("there is no option {name:?}")))
}

pub fn rules_of(value: &Variant) -> Result<Rules> {
    match (value.try_to::<Gd<NardRules>>(), text(value)) {
        (Ok(rules), _) => Ok(rules.bind().inner),
        (_, Some(text)) => text.parse(),
        _ => Err(wrong_type("a NardRules or its text", value)),
    }
}

/// What a match plays: a `NardRules`, or the text of rules or of a rotation.
pub fn rotation_of(value: &Variant) -> Result<Rotation> {
    text(value).map_or_else(|| rules_of(value).map(Rotation::from), |text| text.parse())
}

pub fn optional_rules(Optional(value): &Optional) -> Result<Option<Rules>> {
    (!value.is_nil()).then(|| rules_of(value)).transpose()
}
