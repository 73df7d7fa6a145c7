//! The small structs that several handles share.

use nard::{Cube, Dice, DiceSource, Outcome, Score, Secret};

use crate::{pointer, prelude::*};

/// Two dice, in the order thrown. Both are 0 where there are none.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct nard_dice {
    /// White's die, in an opening throw.
    pub first: i32,
    /// Black's die, in an opening throw.
    pub second: i32,
}

/// How a game ended, if it has.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nard_outcome {
    /// Whether the game is over.
    pub is_over: i32,
    /// NARD_SIDE_NONE for a draw, and until the game is over.
    pub winner: i32,
    /// What the winner scores. A game's outcome includes the cube; a position knows of none.
    pub points: u32,
    /// A NARD_ENDING_ code, once the game is over.
    pub ending: i32,
}

/// The doubling cube.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nard_cube {
    /// What the game's points are multiplied by.
    pub value: u32,
    /// The side that alone may double next, or NARD_SIDE_NONE while the cube is in the middle.
    pub owner: i32,
}

/// The state of a match between games.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nard_score {
    /// The points that win the match, or 0 for money play.
    pub length: u32,
    /// White's points.
    pub white: u32,
    /// Black's points.
    pub black: u32,
    /// Whether the game played at this score is the Crawford game.
    pub crawford: i32,
}

/// Dice source: the built-in roller, with 256 bits from the operating system.
pub const NARD_DICE_RANDOM: i32 = 0;
/// Dice source: the built-in roller, with the secret that `seed` stands for.
pub const NARD_DICE_SEED: i32 = 1;
/// Dice source: the built-in roller, with `secret`.
pub const NARD_DICE_SECRET: i32 = 2;
/// Dice source: the caller supplies every throw, and actions may name their dice.
pub const NARD_DICE_SUPPLIED: i32 = 3;

/// 256 bits: the secret from which a game's dice come, or the commitment to one.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct nard_digest {
    /// In the order in which they are hashed, and written in hexadecimal.
    pub bytes: [u8; 32],
}

/// Where the dice of a game or a match come from. NULL in its place means NARD_DICE_RANDOM.
#[repr(C)]
pub struct nard_dice_source {
    /// sizeof(nard_dice_source).
    pub size: u32,
    /// NARD_DICE_RANDOM, NARD_DICE_SEED, NARD_DICE_SECRET or NARD_DICE_SUPPLIED.
    pub kind: i32,
    /// For NARD_DICE_SEED.
    pub seed: u64,
    /// For NARD_DICE_SECRET.
    pub secret: nard_digest,
}

unsafe impl pointer::Options for nard_dice_source {
    const FIRST_SIZE: usize = 48;
}

pub(crate) unsafe fn read_dice_source(source: *const nard_dice_source) -> Fallible<DiceSource> {
    if source.is_null() {
        return Ok(DiceSource::random()?);
    }
    let source = pointer::options(source, "source")?;
    match source.kind {
        NARD_DICE_RANDOM => Ok(DiceSource::random()?),
        NARD_DICE_SEED => Ok(DiceSource::Seed(source.seed)),
        NARD_DICE_SECRET => Ok(DiceSource::Secret(Secret::from_bytes(source.secret.bytes))),
        NARD_DICE_SUPPLIED => Ok(DiceSource::Supplied),
        kind => Err(Failure::bad_argument(format!("{kind} is not the code of a dice source"))),
    }
}

/// The enum that has this code.
pub(crate) fn decode<T>(code: i32, from_code: fn(u32) -> Option<T>, noun: &str) -> Fallible<T> {
    let value = u32::try_from(code).ok().and_then(from_code);
    value.ok_or_else(|| Failure::bad_argument(format!("{code} is not the code of {noun}")))
}

pub(crate) fn item<'a, T>(items: &'a [T], index: usize, plural: &str) -> Fallible<&'a T> {
    let missing = || format!("there are {} {plural}, so none has index {index}", items.len());
    items.get(index).ok_or_else(|| Failure::bad_argument(missing()))
}

pub(crate) fn decode_side(code: i32) -> Fallible<Side> {
    decode(code, Side::from_code, "a side")
}

pub(crate) fn side_code(side: Option<Side>) -> i32 {
    side.map_or(NARD_SIDE_NONE, |side| side as i32)
}

/// The first `N` items, with zeros in the places left over.
pub(crate) fn padded<T: Copy, U: From<T> + Default, const N: usize>(items: &[T]) -> [U; N] {
    std::array::from_fn(|index| items.get(index).map_or_else(U::default, |&item| item.into()))
}

impl nard_dice {
    #[inline]
    pub(crate) fn checked(self) -> nard::Result<Dice> {
        Dice::new(self.first, self.second)
    }
}

impl From<Dice> for nard_dice {
    fn from(dice: Dice) -> Self {
        Self { first: dice.first().into(), second: dice.second().into() }
    }
}

impl From<Option<Outcome>> for nard_outcome {
    fn from(outcome: Option<Outcome>) -> Self {
        Self {
            is_over: outcome.is_some().into(),
            winner: side_code(outcome.and_then(|outcome| outcome.winner)),
            points: outcome.map_or(0, |outcome| outcome.points),
            ending: outcome.map_or(0, |outcome| outcome.ending as i32),
        }
    }
}

impl nard_cube {
    pub(crate) fn checked(self) -> Fallible<Cube> {
        let owner = (self.owner != NARD_SIDE_NONE).then(|| decode_side(self.owner)).transpose()?;
        Ok(Cube { value: self.value, owner })
    }
}

impl From<Cube> for nard_cube {
    fn from(cube: Cube) -> Self {
        Self { value: cube.value, owner: side_code(cube.owner) }
    }
}

impl From<Score> for nard_score {
    fn from(Score { length, white, black, crawford }: Score) -> Self {
        Self { length, white, black, crawford: crawford.into() }
    }
}

impl From<nard_score> for Score {
    fn from(nard_score { length, white, black, crawford }: nard_score) -> Self {
        Self { length, white, black, crawford: crawford != 0 }
    }
}

/// Reads two dice, such as "65" or "6-5".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_dice_parse(
    text: *const c_char,
    dice: *mut nard_dice,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(dice, "dice")?.put(short_text(text, "text")?.parse::<Dice>()?))
}
