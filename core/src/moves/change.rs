//! What each possible step does to the men, worked out once, so that making one is a look-up and two additions.

use wide::u8x16;

use crate::{
    pieces::{BAR, Men, OFF, Step},
    rules::{Capture, Contact, hit, pin},
};

/// A step, and the differences that it adds to each side's men: byte by byte, as no count ever carries.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Change {
    mover: u8x16,
    waiter: u8x16,
    pub step: Step,
}

// By die, then by origin and effects. Looking up the effects costs less than a branch that cannot be predicted.
static WITH_HITS: [[Change; 32 * 2]; 6] = table(Contact::Hit);
static WITH_PINS: [[Change; 32 * 4]; 6] = table(Contact::Pin);

const fn table<const LENGTH: usize>(contact: Contact) -> [[Change; LENGTH]; 6] {
    let nothing = Change { mover: difference(0, 0), waiter: difference(0, 0), step: Step::NONE };
    let (mut table, mut index) = ([[nothing; LENGTH]; 6], 0);
    while index < 6 * LENGTH {
        let (row, column) = (index / LENGTH, index % LENGTH);
        let (origin, effects) = (column / (LENGTH / 32), column % (LENGTH / 32));
        if origin > 0 && origin <= BAR as usize {
            let step = Step::plain(origin as u8, row as u8 + 1);
            table[row][column] = Change::new(step, contact, effects & 1 != 0, effects & 2 != 0);
        }
        index += 1;
    }
    table
}

const fn difference(gained: u128, lost: u128) -> u8x16 {
    let (mut bytes, lost, mut index) = (gained.to_le_bytes(), lost.to_le_bytes(), 0);
    while index < bytes.len() {
        bytes[index] = bytes[index].wrapping_sub(lost[index]);
        index += 1;
    }
    u8x16::from_array(bytes)
}

impl Change {
    const fn new(mut step: Step, contact: Contact, strikes: bool, frees: bool) -> Self {
        let (origin, target) = (step.origin(), step.target());
        let (mut gained, mut lost) = (0, 0);
        if strikes && target != OFF {
            ((gained, lost), step) = match contact.capture() {
                Capture::Hit => (hit::send_to_bar(target), step.with(Step::HITS)),
                Capture::Pin => ((pin::mark(target), 0), step.with(Step::PINS)),
                Capture::Never => ((0, 0), step),
            };
        }
        if frees && origin != BAR {
            (lost, step) = (pin::mark(origin), step.with(Step::FREES));
        }
        Self {
            mover: difference(Men::unit(target), Men::unit(origin)),
            waiter: difference(gained, lost),
            step,
        }
    }

    /// The step from `origin` by `die`. It hits or pins if `striking` has its origin, and frees if `freeing` has.
    #[inline(always)]
    pub fn find(contact: Contact, origin: u8, die: u8, striking: u32, freeing: u32) -> &'static Self {
        let (row, origin) = (usize::from(die - 1), usize::from(origin) % 32);
        let is_in = |points: u32| usize::from(points >> origin & 1 != 0);
        match contact.capture() {
            Capture::Pin => &WITH_PINS[row][(origin * 2 + is_in(freeing)) * 2 + is_in(striking)],
            Capture::Hit => &WITH_HITS[row][origin * 2 + is_in(striking)],
            Capture::Never => &WITH_HITS[row][origin * 2],
        }
    }

    #[inline(always)]
    pub fn mover_after(&self, men: Men) -> Men {
        Men::from_bytes(men.bytes() + self.mover)
    }

    #[inline(always)]
    pub fn waiter_after(&self, men: Men) -> Men {
        Men::from_bytes(men.bytes() + self.waiter)
    }
}
