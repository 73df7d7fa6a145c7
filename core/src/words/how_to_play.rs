//! The rules on one screen, put together from the options in force.

use super::Words;
use crate::{
    presets::Rules,
    rules::{BearOff, BlockRule, Closed, Contact, DiceRule, FirstTurn, Head, Mother, Scoring},
};

impl Words {
    /// How to play under `rules`, overrides included: a few short paragraphs, one to a line.
    pub fn how_to_play(&self, rules: &Rules) -> String {
        let [hits, pins, blocks] =
            [Contact::Hit, Contact::Pin, Contact::Block].map(|kind| rules.contact() == kind);
        let has_head_rule = blocks && rules.head() != Head::Free;
        let paragraphs: [&[(&str, bool)]; 6] = [
            &[("goal", true)],
            &[
                ("dice", true),
                ("doubles", rules.doubles() == 4),
                ("most", rules.dice() != DiceRule::All),
                ("higher", rules.dice() == DiceRule::Higher),
                ("all", rules.dice() == DiceRule::All),
            ],
            &[
                ("hit", hits),
                ("block", blocks),
                ("pin", pins),
                ("closed", pins && rules.closed() != Closed::Two),
                ("closed-by-two", pins && rules.closed() == Closed::Two),
            ],
            &[
                ("head", has_head_rule),
                ("first-doubles", has_head_rule && rules.first_turn() == FirstTurn::Doubles),
                ("first-any", has_head_rule && rules.first_turn() == FirstTurn::Any),
                ("first-blocked", has_head_rule && rules.first_turn() == FirstTurn::Blocked),
                ("runner", blocks && rules.runner()),
                ("six", blocks && matches!(rules.block(), BlockRule::EveryStep | BlockRule::EndOfTurn)),
                ("six-fevga", blocks && rules.block() == BlockRule::Fevga),
                ("hit-and-run", hits && !rules.hit_and_run()),
                ("waste", hits && !rules.waste()),
                ("unpinned", pins && rules.bear_off() == BearOff::Unpinned),
                ("mother", pins && rules.mother() == Mother::On),
                ("mother-at-once", pins && rules.mother() == Mother::AtOnce),
            ],
            &[
                ("single", rules.scoring() == Scoring::Single),
                ("mars", rules.scoring() == Scoring::Gammon),
                ("backgammon", rules.scoring() == Scoring::Backgammon),
                ("quadrants", rules.scoring() == Scoring::Quadrants),
            ],
            &[("cube", rules.cube())],
        ];
        let paragraph = |topics: &[(&str, bool)]| {
            let in_force = topics.iter().filter(|(_, applies)| *applies);
            in_force
                .filter_map(|(topic, _)| self.text(&format!("how-{topic}"), &[]).ok())
                .collect::<Vec<_>>()
                .join(" ")
        };
        paragraphs.into_iter().map(paragraph).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
    }
}
