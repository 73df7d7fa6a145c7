//! The nets that are compiled in, and which of them plays a given set of rules.

use std::sync::OnceLock;

use nard::{BlockRule, Preset, Rules};

use super::file::File;
use crate::net::inputs::FEW_MEN;

/// The place of one built-in net. A build may leave it empty; see `build.rs`.
pub(super) struct Place {
    compiled_in: Option<&'static [u8]>,
    pub supplied: OnceLock<File>,
}

impl Place {
    pub fn file(&self) -> Option<File> {
        self.compiled_in.map(File::BuiltIn).or_else(|| self.supplied.get().cloned())
    }
}

/// The built-in nets of one game.
pub(super) struct Slot {
    /// The game that they were trained on.
    pub preset: Preset,
    pub small: Place,
    pub deep: Option<Place>,
}

impl Slot {
    pub fn deep_name(&self) -> Option<String> {
        self.deep.as_ref().map(|_| format!("{}-deep", self.preset))
    }
}

macro_rules! place {
    ($name:literal, $ending:literal) => {{
        #[cfg(net = $name)]
        let compiled_in = {
            const LENGTH: usize = include_bytes!(concat!("../../nets/", $name, $ending)).len();
            static BYTES: super::file::Aligned<LENGTH> =
                super::file::Aligned(*include_bytes!(concat!("../../nets/", $name, $ending)));
            Some(BYTES.0.as_slice())
        };
        #[cfg(not(net = $name))]
        let compiled_in = None;
        Place { compiled_in, supplied: OnceLock::new() }
    }};
}

macro_rules! slot {
    ($preset:ident, $name:literal) => {
        Slot { preset: Preset::$preset, small: place!($name, ".net"), deep: None }
    };
    ($preset:ident, $name:literal, deep) => {
        Slot { preset: Preset::$preset, small: place!($name, ".net"), deep: Some(place!($name, "-deep.net")) }
    };
}

/// Of two nets that are equally near, the first is chosen.
static SLOTS: [Slot; 8] = [
    slot!(LongNardy, "long-nardy"),
    slot!(Nard, "nard"),
    slot!(Backgammon, "backgammon"),
    slot!(Nardshir, "nardshir"),
    slot!(TodasTablas, "todas-tablas"),
    slot!(Plakoto, "plakoto"),
    slot!(Fevga, "fevga"),
    slot!(Hypergammon, "hypergammon"),
];

/// The ways in which two sets of rules differ, the one that changes good play most first.
fn differences(a: Rules, b: Rules) -> [bool; 6] {
    [
        a.contact() != b.contact(),
        (a.men() <= FEW_MEN) != (b.men() <= FEW_MEN),
        a.closed() != b.closed(),
        (a.block() == BlockRule::Fevga) != (b.block() == BlockRule::Fevga),
        a.doubles() != b.doubles(),
        a.preset() != b.preset(),
    ]
}

/// The net whose game is most like `rules`.
pub(super) fn nearest(rules: Rules) -> &'static Slot {
    let same = SLOTS.iter().find(|slot| rules == slot.preset.into());
    same.or_else(|| SLOTS.iter().min_by_key(|slot| differences(rules, slot.preset.into())))
        .expect("there are nets")
}

#[test]
fn every_preset_has_a_net_that_learned_a_game_of_its_sort() {
    for rules in Preset::ALL.iter().map(|&preset| Rules::new(preset)) {
        let [important @ .., _] = differences(rules, nearest(rules).preset.into());
        assert_eq!(important, [false; 5], "{rules} needs a net of its own");
    }
}
