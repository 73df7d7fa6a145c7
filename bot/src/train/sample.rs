//! A position as the trainer keeps it.

use bytemuck::{Pod, Zeroable};
use nard::{Contact, Position};

use super::sparse::Sparse;
use crate::net::inputs::army::{POINTS, count, points};
use crate::net::inputs::phase::{Phase, phase};
use crate::net::inputs::{self, FEATURES, LAYERS, ONE, PLACES};
use crate::net::weights::OUTPUTS;

/// The order of a float net's inputs, after the constant 1.
pub const FIRST_FEATURE: usize = 1;
pub const FIRST_MAN: usize = FIRST_FEATURE + FEATURES;
pub const FIRST_PIN: usize = FIRST_MAN + 2 * PLACES * LAYERS;
/// What each man after the third adds to his input.
pub const SPARE_MAN: f32 = 0.5;

/// A target with the luck taken out can lie outside 0 to 1, but never by so much.
const MOST_TARGET: f32 = 100.0;

/// The most rivals that follow one sample.
pub const MOST_RIVALS: usize = 3;

pub fn input_count(contact: Contact) -> usize {
    if contact.has_pins() { FIRST_PIN + 2 * PLACES } else { FIRST_PIN }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    men: [u128; 2],
    /// The chances to learn. For the picker: the share that this play deserves among those of its roll,
    /// and then 1 if it is the last of them.
    pub target: [f32; OUTPUTS],
    features: [i16; FEATURES],
    pinned: [u32; 2],
    rival: u8,
    padding: [u8; 7],
}

impl Sample {
    pub fn new(position: &Position, target: [f32; OUTPUTS]) -> Self {
        Self { features: inputs::features(position), ..Self::without_features(position, target) }
    }

    /// A position that another play of the same roll would have led to. It follows the sample of the play that was made.
    pub fn rival(position: &Position, target: [f32; OUTPUTS]) -> Self {
        Self { rival: 1, ..Self::new(position, target) }
    }

    pub fn for_picker(result: &Position, share: f32, last: bool) -> Self {
        Self::without_features(result, [share, last.into(), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0])
    }

    pub fn phase(&self, contact: Contact) -> Phase {
        phase(contact, self.men)
    }

    pub fn is_rival(&self) -> bool {
        self.rival != 0
    }

    pub fn ends_roll(&self) -> bool {
        self.target[1] == 1.0
    }

    /// Whether each man and pin has an input in a game of this kind, and each target is of a possible size.
    pub fn is_sound(&self, contact: Contact) -> bool {
        let pins = if contact.has_pins() { POINTS } else { 0 };
        self.men.iter().all(|men| men >> (4 * PLACES) == 0)
            && self.pinned.iter().all(|pinned| pinned & !pins == 0)
            && self.target.iter().all(|target| target.abs() < MOST_TARGET)
    }

    fn without_features(position: &Position, target: [f32; OUTPUTS]) -> Self {
        let sides = inputs::men_shown(position);
        Self {
            men: sides.map(|men| men.bits()),
            pinned: sides.map(|men| men.pinned()),
            target,
            ..Self::zeroed()
        }
    }
}

/// Each sample that is no rival, with the rivals that follow it.
pub fn groups(samples: &[Sample]) -> impl Iterator<Item = &[Sample]> {
    samples.chunk_by(|_, next| next.is_rival())
}

/// A row of `width` inputs for each sample.
pub fn encode(samples: &[Sample], width: usize) -> Sparse {
    let mut rows = Sparse::new(width, samples.len() * 96);
    for sample in samples {
        rows.push(0, 1.0);
        for (index, &feature) in sample.features.iter().enumerate().filter(|(_, feature)| **feature != 0) {
            rows.push(FIRST_FEATURE + index, f32::from(feature) / f32::from(ONE));
        }
        for side in 0..2 {
            let mut left = sample.men[side];
            while left != 0 {
                let place = left.trailing_zeros() / 4;
                let men = count(left, place) as usize;
                left &= !(15 << (4 * place));
                let first = FIRST_MAN + (side * PLACES + place as usize) * LAYERS;
                (0..men.min(LAYERS - 1)).for_each(|man| rows.push(first + man, 1.0));
                if men >= LAYERS {
                    rows.push(first + LAYERS - 1, (men + 1 - LAYERS) as f32 * SPARE_MAN);
                }
            }
            points(sample.pinned[side])
                .for_each(|place| rows.push(FIRST_PIN + side * PLACES + place as usize, 1.0));
        }
        rows.end_row();
    }
    rows
}
