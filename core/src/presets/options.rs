//! The table of options. It drives the text form of the rules, every binding's menus and the tests' random rules.

use super::{Preset, Rules};
use crate::{
    base::{Error, Reason, Result, refuse},
    pieces::{MEN, Men},
    rules::{BearOff, BlockRule, Closed, Contact, DiceRule, FirstTurn, Head, Lead, Mother, Opening, Scoring},
};

/// An option that the rules text can override.
///
/// ```
/// for option in nard::RuleOption::ALL.iter().filter(|option| option.applies_to(nard::Preset::Tavla)) {
///     println!("{}: {}", option.name(), option.summary());
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RuleOption {
    name: &'static str,
    summary: &'static str,
    values: &'static [&'static str],
    only: Option<Contact>,
    pub(super) get: fn(&Rules) -> String,
    /// Gets a value from `values`, if there are any.
    pub(super) set: fn(&mut Rules, &str) -> Result<()>,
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

/// An option that is `on` or `off`. `$on` is what its field holds when it is on.
macro_rules! switch {
    ($name:literal, $($field:ident).+ == $on:literal, $only:expr, $summary:literal) => {
        RuleOption {
            name: $name,
            summary: $summary,
            values: &["on", "off"],
            only: $only,
            get: |rules| if rules.$($field).+ == $on { "on" } else { "off" }.to_owned(),
            set: |rules, value| {
                rules.$($field).+ = (value == "on") == $on;
                Ok(())
            },
        }
    };
}

const HIT_GAME: Option<Contact> = Some(Contact::Hit);
const PIN_GAME: Option<Contact> = Some(Contact::Pin);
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
            summary: "where each side's men begin, such as 24:4,6:11; a hit game may have fewer than 15",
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
        switch!("cube", cube == true, None, "whether the doubling cube is used"),
        option!("max-cube", max_cube, CUBE_VALUES, None, "the highest value of the cube"),
        switch!("jacoby", jacoby == true, None, "for money, a win with the cube never turned scores 1"),
        Self {
            name: "beavers",
            summary: "for money, a doubled side may redouble at once and keep the cube; with raccoons, so may the doubler then",
            values: &["on", "off", "raccoons"],
            only: None,
            get: |rules| {
                ["off", "on", "raccoons"][usize::from(rules.beavers) + usize::from(rules.raccoons)].to_owned()
            },
            set: |rules, value| {
                (rules.beavers, rules.raccoons) = (value != "off", value == "raccoons");
                Ok(())
            },
        },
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
            "which rows of six points are forbidden, and when"
        ),
        switch!(
            "hit-and-run",
            play.bans_hit_and_run == false,
            HIT_GAME,
            "whether a man who hits in his own home may move on"
        ),
        switch!(
            "waste",
            play.bans_waste == false,
            HIT_GAME,
            "whether the rearmost man may move within his home when he could be borne off"
        ),
        option!("closed", play.closed, Closed::NAMES, PIN_GAME, "how many enemy men close a point"),
        option!(
            "bear-off",
            play.bear_off,
            BearOff::NAMES,
            PIN_GAME,
            "whether a side may bear off while a man of its own is pinned"
        ),
        option!(
            "mother",
            play.mother,
            Mother::NAMES,
            PIN_GAME,
            "whether pinning the last man on his starting point ends the game"
        ),
        switch!(
            "runner",
            play.runner == true,
            BLOCK_GAME,
            "whether one man must pass the enemy's head before a second leaves"
        ),
        option!("lead", lead, Lead::NAMES, None, "whether the winner of a match's game leads the next"),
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
    if men.off() > 0 && !rules.contact().has_bar() {
        refuse!(
            BadRules,
            "start: each side needs exactly {MEN} men, not {}; only a hit game may have fewer",
            MEN - men.off()
        );
    }
    if men.is_all_off() {
        refuse!(BadRules, "start: each side needs at least one man");
    }
    if men.bar() > 0 || men.pinned() != 0 {
        refuse!(BadRules, "start: no man may begin on the bar or pinned");
    }
    let shared = men.occupied() & rules.contact().opposite_mask(men.occupied());
    if shared != 0 {
        refuse!(BadRules, "start: both sides would stand on point {}", shared.ilog2());
    }
    (rules.start, rules.play.men_missing) = (men.with_off(0), men.off());
    Ok(())
}
