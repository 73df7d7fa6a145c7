//! One of an `.xg` file's records, with the places of its fields. Player 1 is White.

use encoding_rs::{Encoding, UTF_16LE};

use super::super::{date::Date, illegal::men_of};
use crate::{
    game::Cube,
    pieces::{Dice, Men, Side},
};

pub(super) const SIZE: usize = 2560;
const WIDE_STRING: usize = 258;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Match,
    Game,
    Cube,
    Play,
    EndOfGame,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    pub bytes: &'a [u8; SIZE],
}

impl Entry<'_> {
    pub fn kind(self) -> Kind {
        let kinds = [Kind::Match, Kind::Game, Kind::Cube, Kind::Play, Kind::EndOfGame];
        kinds.get(usize::from(self.bytes[8])).copied().unwrap_or(Kind::Other)
    }

    fn array<const LENGTH: usize>(self, at: usize) -> [u8; LENGTH] {
        std::array::from_fn(|index| self.bytes[at + index])
    }

    pub fn number_at(self, at: usize) -> i32 {
        i32::from_le_bytes(self.array(at))
    }

    pub fn flag_at(self, at: usize) -> bool {
        self.bytes[at] != 0
    }

    pub fn side_at(self, at: usize) -> Option<Side> {
        match self.number_at(at) {
            1 => Some(Side::White),
            -1 => Some(Side::Black),
            _ => None,
        }
    }

    /// The UTF-16 text at `at`, up to its zero.
    pub fn wide_text_at(self, at: usize) -> String {
        let units = self.bytes[at..at + WIDE_STRING].chunks(2).take_while(|unit| *unit != [0, 0]).count();
        UTF_16LE.decode_without_bom_handling(&self.bytes[at..at + 2 * units]).0.into_owned()
    }

    /// The name at `at`, after its length, in the writer's Windows code page.
    pub fn short_name_at(self, at: usize, encoding: &'static Encoding) -> String {
        let length = usize::from(self.bytes[at]).min(40);
        encoding.decode_without_bom_handling(&self.bytes[at + 1..][..length]).0.into_owned()
    }

    /// Of the match.
    pub fn date(self) -> Option<Date> {
        Date::from_days(f64::from_le_bytes(self.array(128)))
    }

    /// Of a game, before it; or of its end, after it.
    pub fn points(self) -> Option<[u32; 2]> {
        Some([self.number_at(12).try_into().ok()?, self.number_at(16).try_into().ok()?])
    }

    /// Of the cube or of a play: who is on roll.
    pub fn mover(self) -> Option<Side> {
        self.side_at(if self.kind() == Kind::Play { 64 } else { 12 })
    }

    /// Of the cube or of a play: White's men and Black's before it.
    pub fn men(self) -> Option<[Men; 2]> {
        men_of(self.array(if self.kind() == Kind::Play { 9 } else { 36 }).map(u8::cast_signed))
    }

    /// Of the cube or of a play: the cube before it, without automatic doubles.
    pub fn cube(self) -> Option<Cube> {
        let code = self.number_at(if self.kind() == Kind::Play { 108 } else { 32 });
        let owner = (code != 0).then_some(if code > 0 { Side::White } else { Side::Black });
        Some(Cube { value: 1u32.checked_shl(code.unsigned_abs())?, owner })
    }

    /// Of a play: White's men and Black's after it. This board alone is stored as the mover sees it.
    pub fn men_after(self) -> Option<[Men; 2]> {
        let mut men = men_of(self.array(35).map(u8::cast_signed))?;
        men.rotate_left(self.mover()?.index());
        Some(men)
    }

    /// Of a play.
    pub fn dice(self) -> Option<Dice> {
        Dice::new(self.number_at(100), self.number_at(104)).ok()
    }

    /// Of a play: its moves, as text.
    pub fn moves(self) -> String {
        let pairs =
            (68..100).step_by(8).map(|at| [at, at + 4].map(|at| self.number_at(at).clamp(-1, 25) + 1));
        pairs.take_while(|&[from, _]| from > 0).map(|[from, to]| format!(" {from}/{to}")).collect()
    }

    /// Of a play.
    pub fn is_marked_illegal(self) -> bool {
        self.number_at(2480) == 2
    }
}
