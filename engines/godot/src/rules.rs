//! `NardRules`.

use godot::prelude::*;
use nard::{Contact, Error, Preset, Reason, Result, RuleOption, Rules, Side};

use crate::{
    class::class,
    enums::Code,
    position::NardPosition,
    result::{Answer, answer, logged},
};

class! {
    /// The rules of one game: a preset and any overrides, such as `long-nardy first-turn=any`.
    ///
    /// It prints as that text, and wherever rules are taken, so is their text.
    NardRules(rules: Rules) prints rules;
    properties {
        /// The name of the preset, such as `long-nardy`.
        preset: GString = rules.preset().name().into(),
        /// The game's English name, for a menu.
        title: GString = rules.preset().title().into(),
        /// One line on what sets the game apart.
        summary: GString = rules.preset().summary().into(),
        /// What happens where the two sides meet.
        contact: Code<Contact> = rules.contact().into(),
        /// The starting position, with White to move.
        start: Gd<NardPosition> = NardPosition::wrap(rules.start()),
        /// The number of men that each side has: 15, or fewer if the start of a hit game has fewer.
        men: u8 = rules.men(),
        /// Whether the doubling cube is used.
        cube: bool = rules.cube(),
        /// The most that a win can score before the cube, and so the most that a side can resign for.
        most_points: u32 = rules.most_points(),
        /// Every option that this game has, with its value as text.
        options: VarDictionary = rules.options().map(|(name, value)| (name.to_variant(), value.to_variant())).collect(),
    }
}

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
