//! `NardNet`.

use godot::prelude::*;
use nard_bot::Net;

use crate::{
    class::class,
    result::{Answer, answer},
    values::NardRules,
};

class! {
    /// The trained weights that judge the positions of one game, for `NardBot.with_net`.
    NardNet(net: Net) prints format!("{net:?}");
    properties {
        /// The rules that it was trained for.
        rules: Gd<NardRules> = NardRules::wrap(net.rules()),
        /// How many games it learned from.
        games: i64 = net.games().cast_signed(),
    }
}

#[godot_api(secondary)]
impl NardNet {
    /// Reads the contents of a net file. Gives a `NardNet`.
    #[func]
    fn from_bytes(bytes: PackedByteArray) -> Answer {
        answer(|| Net::from_bytes(bytes.as_slice()).map(Self::wrap))
    }
}
