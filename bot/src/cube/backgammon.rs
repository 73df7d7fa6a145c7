//! Backgammon's match equities. `bench/bot/match_equities.py` writes this file.

use super::table::Measured;

#[rustfmt::skip]
pub const MEASURED: Measured = Measured { before_crawford: &[], after_crawford: &[] };
