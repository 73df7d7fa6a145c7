//! What each possible step does to the men, worked out once, so that making one is a look-up and an addition.

use wide::u8x16;

use crate::{BAR, Men, Step};

/// A difference to add to one side's men, and the part of a [`Step`] that tells of it.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    /// Added byte by byte, as no count ever carries into the next.
    difference: u8x16,
    pub step: Step,
}

/// Fills a table by point. It has 32 entries, so that a masked index needs no check; index 0 changes nothing.
macro_rules! by_point {
    (|$point:ident in $last:tt| $change:expr) => {{
        let mut table = [Change::new(0, 0, Step::NONE); 32];
        let mut $point = 1;
        while $point <= $last {
            table[$point as usize] = $change;
            $point += 1;
        }
        table
    }};
}

static MOVES: [[Change; 32]; 8] = {
    let mut by_die = [[Change::new(0, 0, Step::NONE); 32]; 8];
    let mut die = 1;
    while die <= 6 {
        by_die[die as usize] = by_point!(|origin in BAR| {
            let step = Step::plain(origin, die);
            Change::new(Men::unit(step.target()), Men::unit(origin), step)
        });
        die += 1;
    }
    by_die
};
static HITS: [Change; 32] =
    by_point!(|point in 24| Change::new(Men::unit(BAR), Men::unit(BAR - point), Step::HITS));
static PINS: [Change; 32] = by_point!(|point in 24| Change::new(Men::pin(BAR - point), 0, Step::PINS));
static FREES: [Change; 32] = by_point!(|point in 24| Change::new(0, Men::pin(BAR - point), Step::FREES));

impl Change {
    const fn new(gained: u128, lost: u128, step: Step) -> Self {
        let (mut bytes, lost) = (gained.to_le_bytes(), lost.to_le_bytes());
        let mut index = 0;
        while index < bytes.len() {
            bytes[index] = bytes[index].wrapping_sub(lost[index]);
            index += 1;
        }
        Self { difference: u8x16::from_array(bytes), step }
    }

    /// The mover's man going from `origin` by `die`.
    #[inline(always)]
    pub fn moving(origin: u8, die: u8) -> &'static Self {
        &MOVES[usize::from(die) % 8][usize::from(origin) % 32]
    }

    /// The enemy's man being hit on the mover's `point`, if he is.
    #[inline(always)]
    pub fn hitting(point: u8, happens: bool) -> &'static Self {
        Self::pick(&HITS, point, happens)
    }

    /// The enemy's man being pinned on the mover's `point`, if he is.
    #[inline(always)]
    pub fn pinning(point: u8, happens: bool) -> &'static Self {
        Self::pick(&PINS, point, happens)
    }

    /// The enemy's man being freed on the mover's `point`, if he is.
    #[inline(always)]
    pub fn freeing(point: u8, happens: bool) -> &'static Self {
        Self::pick(&FREES, point, happens)
    }

    /// Adding nothing costs less than a branch that cannot be predicted.
    #[inline(always)]
    fn pick(table: &'static [Self; 32], point: u8, happens: bool) -> &'static Self {
        &table[std::hint::select_unpredictable(happens, usize::from(point), 0) % 32]
    }

    #[inline(always)]
    pub fn applied_to(&self, men: Men) -> Men {
        Men(u128::from_le_bytes((men.bytes() + self.difference).to_array()))
    }
}
