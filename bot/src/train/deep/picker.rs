//! The trainer's picker, which says which plays are worth the GPU's time. It learns beside the deep net, so that it does
//! not hand down the small net's blind spots.

use std::array::from_fn;

use nard::{Play, Position};

use crate::net::deep::{CODES, PER_CODE, codes_of, slot};
use crate::net::inputs::army::{Counts, changed, points};
use crate::net::inputs::{PLACES, men_shown};
use crate::net::simd::{Block, Job, LANES, Path, Simd};

const UNITS: usize = 64;
const BLOCKS: usize = UNITS / LANES;
/// The picker's floats: each unit's weights for the inputs of the codes, the units' biases, and their weights in the score.
pub const PICKER_WEIGHTS: usize = UNITS * (CODES * PER_CODE + 2);
pub const MOST_PICKS: usize = 6;
/// What stands for 1 in a unit, and in its weight.
const ONE: f32 = 512.0;

type Row = [Block; BLOCKS];

#[repr(C, align(64))]
pub struct Picker {
    /// What each code adds, by side and by its index there.
    rows: [[[Row; 16]; 32]; 2],
    biases: Row,
    output: Row,
    path: Path,
}

/// The picker, ready for the plays of one position.
pub struct Picking<'a> {
    picker: &'a Picker,
    /// The codes and the sums after a pass. A play changes few of them.
    codes: [Counts; 2],
    sums: Row,
}

fn row(unit: impl Fn(usize) -> f32) -> Row {
    bytemuck::cast::<[i16; UNITS], _>(from_fn(|index| (unit(index) * ONE).round() as i16))
}

impl Picker {
    pub fn new(floats: &[f32; PICKER_WEIGHTS]) -> Self {
        let (first, rest) = floats.split_at(UNITS * CODES * PER_CODE);
        let (first, meanings) = (first.as_chunks::<PER_CODE>().0, super::meanings());
        let of_code = |side: usize, index: usize, low_bits: usize| {
            let meaning = meanings[if index < PLACES { low_bits } else { 16 + low_bits }];
            row(|unit| first[unit * CODES + slot(side, index)].iter().zip(meaning).map(|(a, b)| a * b).sum())
        };
        Self {
            rows: from_fn(|side| from_fn(|index| from_fn(|low_bits| of_code(side, index, low_bits)))),
            biases: row(|unit| rest[unit]),
            output: row(|unit| rest[UNITS + unit]),
            path: Path::fastest(),
        }
    }

    pub fn about(&self, position: &Position) -> Picking<'_> {
        let [mover, waiter] = men_shown(position).map(codes_of);
        let (codes, mut sums) = ([waiter, mover], self.biases);
        for (rows, codes) in self.rows.iter().zip(&codes) {
            for (rows, &code) in rows.iter().zip(codes) {
                let more = rows[usize::from(code % 16)].as_flattened();
                sums.as_flattened_mut()
                    .iter_mut()
                    .zip(more)
                    .for_each(|(sum, more)| *sum = sum.wrapping_add(*more));
            }
        }
        Picking { picker: self, codes, sums }
    }
}

impl Picking<'_> {
    /// Sets `picks` to the indexes of up to `most` plays, best first, whose scores are within `margin` of the best.
    pub fn pick(&self, plays: &[Play], most: usize, margin: f32, picks: &mut Vec<usize>) {
        picks.clear();
        if plays.len() == 1 {
            return picks.push(0);
        }
        let best = self.picker.path.run(Scores { picking: self, plays });
        let is_close = |key: &&i64| ((best[0] >> 32) - (**key >> 32)) as f32 <= margin * ONE * ONE;
        picks.extend(
            best.iter().take(most.min(plays.len())).take_while(is_close).map(|&key| key as u32 as usize),
        );
    }
}

/// Gives the best plays, each as its score above its index.
struct Scores<'a> {
    picking: &'a Picking<'a>,
    plays: &'a [Play],
}

impl Job for Scores<'_> {
    type Output = [i64; MOST_PICKS];

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> [i64; MOST_PICKS] {
        let Picking { picker, codes: before, sums: passed } = self.picking;
        let mut best = [i64::MIN; MOST_PICKS];
        for (index, play) in self.plays.iter().enumerate() {
            let (result, mut sums) = (play.result(), [simd.splat(0); BLOCKS]);
            for i in 0..BLOCKS {
                sums[i] = simd.load(&passed[i]);
            }
            for (side, men) in men_shown(&result).into_iter().enumerate() {
                let after = codes_of(men);
                for place in points(changed(&before[side], &after)).map(|place| place as usize % 32) {
                    let rows = &picker.rows[side][place];
                    let (old, new) =
                        (&rows[usize::from(before[side][place] % 16)], &rows[usize::from(after[place] % 16)]);
                    for i in 0..BLOCKS {
                        sums[i] = simd.add(simd.sub(sums[i], simd.load(&old[i])), simd.load(&new[i]));
                    }
                }
            }
            let mut total = simd.load_sums(&[0; 8]);
            for i in 0..BLOCKS {
                total =
                    simd.add_products(total, simd.clamp(sums[i], 0, i16::MAX), simd.load(&picker.output[i]));
            }
            let score = simd.store_sums(total).into_iter().fold(0, i32::wrapping_add);
            let mut key = (i64::from(score) << 32) | index as i64;
            for held in &mut best {
                (*held, key) = (key.max(*held), key.min(*held));
            }
        }
        best
    }
}
