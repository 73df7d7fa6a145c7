//! The nets that are compiled in, and which of them plays a given set of rules.

use nard::{BlockRule, Preset, Rules};

use super::{File, SIZE};
use crate::inputs::FEW_MEN;

#[repr(C, align(64))]
struct Aligned([u8; SIZE]);

macro_rules! net {
    ($preset:ident, $name:literal) => {{
        static BYTES: Aligned = Aligned(*include_bytes!(concat!("../../nets/", $name, ".net")));
        (Preset::$preset, &BYTES)
    }};
}

/// Each net, with the preset that it was trained on. Of two that are equally near, the first is chosen.
static NETS: &[(Preset, &Aligned)] = &[
    net!(LongNardy, "long-nardy"),
    net!(Nard, "nard"),
    net!(Backgammon, "backgammon"),
    net!(Nardshir, "nardshir"),
    net!(TodasTablas, "todas-tablas"),
    net!(Plakoto, "plakoto"),
    net!(Fevga, "fevga"),
    net!(Hypergammon, "hypergammon"),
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

/// The net whose game is most like `rules`, and the preset that it was trained on.
pub(super) fn nearest(rules: Rules) -> (Preset, &'static File) {
    let nearest = NETS.iter().min_by_key(|&&(preset, _)| differences(rules, preset.into()));
    let (preset, bytes) = nearest.expect("there are nets");
    (*preset, bytemuck::from_bytes(&bytes.0))
}

#[test]
fn every_preset_has_a_net_that_learned_a_game_of_its_sort() {
    for rules in Preset::ALL.iter().map(|&preset| Rules::new(preset)) {
        let [important @ .., _] = differences(rules, nearest(rules).0.into());
        assert_eq!(important, [false; 5], "{rules} needs a net of its own");
    }
}
