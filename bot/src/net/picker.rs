//! The picker: it sees only the men, and says which few plays deserve the whole net.

use nard::{Play, Position};

use super::weights::{Picker, PickerRow};
use crate::net::inputs::army::{Counts, changed, points};
use crate::net::inputs::{PLACES, men_shown};
use crate::net::simd::{Job, Simd};

pub const MOST_PICKS: usize = 6;

/// The places that two steps can change: the opponent's by a hit, and those of the side that plays.
const SWAPS: [usize; 2] = [2, 4];

/// Gives the indexes of the likeliest plays, best first. With fewer plays, the last places are void.
pub struct Pick<'a> {
    pub weights: &'a Picker,
    pub position: &'a Position,
    pub plays: &'a [Play],
}

#[inline(always)]
fn swap<S: Simd>(simd: S, sums: &mut [S::Vector; 2], old: &PickerRow, new: &PickerRow) {
    for i in 0..2 {
        sums[i] = simd.add(simd.sub(sums[i], simd.load(&old[i])), simd.load(&new[i]));
    }
}

/// The men and pins that a set of sums stands for, by side.
type Board = [(Counts, u32); 2];

#[inline(always)]
fn update<S: Simd>(simd: S, weights: &Picker, sums: &mut [S::Vector; 2], before: &Board, after: &Board) {
    const NOTHING: &PickerRow = &[[0; 16]; 2];
    for side in 0..2 {
        let ((old, old_pins), (new, new_pins)) = (&before[side], &after[side]);
        let mut places = changed(old, new);
        while places != 0 {
            // A fixed number at a time, since idle swaps cost less than a loop whose end cannot be predicted.
            for _ in 0..SWAPS[side] {
                // With none left this is the padding, where both counts are zero.
                let place = (places | (1 << 31)).trailing_zeros() as usize;
                let rows = &weights.men[side][place.min(PLACES - 1)];
                swap(simd, sums, &rows[usize::from(old[place] % 16)], &rows[usize::from(new[place] % 16)]);
                places &= places.wrapping_sub(1);
            }
        }
        for place in points(old_pins ^ new_pins) {
            let row = &weights.pins[side][place as usize];
            let (old, new) = if new_pins >> place & 1 == 1 { (NOTHING, row) } else { (row, NOTHING) };
            swap(simd, sums, old, new);
        }
    }
}

#[inline(always)]
fn board(position: &Position) -> Board {
    let [mover, waiter] = men_shown(position);
    [(mover.padded_counts(), mover.pinned()), (waiter.padded_counts(), waiter.pinned())]
}

impl Job for Pick<'_> {
    type Output = [usize; MOST_PICKS];

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> [usize; MOST_PICKS] {
        let Self { weights, position, plays } = self;
        let [mover, waiter] = board(position);
        let passed = [waiter, mover];
        let mut base = [simd.load(&weights.biases[0]), simd.load(&weights.biases[1])];
        update(simd, weights, &mut base, &[([0; 32], 0); 2], &passed);
        // A score above an index, kept in order without a branch.
        let mut best = [i64::MIN; MOST_PICKS];
        for (index, play) in plays.iter().enumerate() {
            let mut sums = base;
            update(simd, weights, &mut sums, &passed, &board(&play.result()));
            let mut total = simd.load_sums(&[0; 8]);
            for i in 0..2 {
                total =
                    simd.add_products(total, simd.clamp(sums[i], 0, i16::MAX), simd.load(&weights.output[i]));
            }
            let score = simd.store_sums(total).into_iter().fold(0, i32::wrapping_add);
            let mut key = (i64::from(score) << 32) | index as i64;
            for held in &mut best {
                (*held, key) = (key.max(*held), key.min(*held));
            }
        }
        best.map(|key| key as u32 as usize)
    }
}
