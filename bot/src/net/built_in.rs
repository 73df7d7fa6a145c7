//! The nets that are compiled in, and which of them plays a given set of rules.

use std::sync::OnceLock;

use nard::{BlockRule, Preset, Rules};

use super::file::File;
use crate::net::inputs::FEW_MEN;

/// The built-in net of one game. A build may leave it out; see `build.rs`.
pub(super) struct Slot {
    /// The game that it was trained on.
    pub preset: Preset,
    /// Whether `bot/nets` has a deep part for it.
    pub is_deep: bool,
    compiled_in: Option<&'static [u8]>,
    /// A small net and a deep one.
    supplied: [OnceLock<File>; 2],
}

impl Slot {
    pub fn small(&self) -> Option<File> {
        self.compiled_in
            .map(|bytes| File::BuiltIn(bytes).small_part())
            .or_else(|| self.supplied[0].get().cloned())
    }

    pub fn strongest(&self) -> Option<File> {
        self.compiled_in
            .map(File::BuiltIn)
            .or_else(|| self.supplied.iter().rev().find_map(OnceLock::get).cloned())
    }

    pub fn supply(&self, file: File) {
        self.supplied[0].get_or_init(|| file.small_part());
        if file.is_deep() {
            self.supplied[1].get_or_init(|| file);
        }
    }
}

/// A deep part, which may be empty, and its small net: together, the bytes of one net file.
#[repr(C, align(64))]
struct Joined<const DEEP: usize, const SMALL: usize>([u8; DEEP], [u8; SMALL]);

impl<const DEEP: usize, const SMALL: usize> Joined<DEEP, SMALL> {
    #[allow(dead_code, reason = "a build may have no nets")]
    const fn bytes(&self) -> &[u8] {
        // Safety: `repr(C)` puts the two arrays of bytes one after the other, at the start.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), DEEP + SMALL) }
    }
}

macro_rules! slot {
    ($preset:ident, $name:literal) => {
        slot!($preset, $name, false, b"")
    };
    ($preset:ident, $name:literal, deep) => {
        slot!($preset, $name, true, include_bytes!(concat!("../../nets/", $name, ".deep")))
    };
    ($preset:ident, $name:literal, $is_deep:literal, $deep:expr) => {{
        #[cfg(net = $name)]
        let compiled_in = {
            const SMALL: usize = include_bytes!(concat!("../../nets/", $name, ".net")).len();
            static FILE: Joined<{ $deep.len() }, SMALL> =
                Joined(*$deep, *include_bytes!(concat!("../../nets/", $name, ".net")));
            Some(FILE.bytes())
        };
        #[cfg(not(net = $name))]
        let compiled_in = None;
        Slot {
            preset: Preset::$preset,
            is_deep: $is_deep,
            compiled_in,
            supplied: [OnceLock::new(), OnceLock::new()],
        }
    }};
}

/// Of two nets that are equally near, the first is chosen.
static SLOTS: [Slot; 8] = [
    slot!(LongNardy, "long-nardy", deep),
    slot!(Nard, "nard"),
    slot!(Backgammon, "backgammon", deep),
    slot!(Nardshir, "nardshir"),
    slot!(TodasTablas, "todas-tablas"),
    slot!(Plakoto, "plakoto", deep),
    slot!(Fevga, "fevga", deep),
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
