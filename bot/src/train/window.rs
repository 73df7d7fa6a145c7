//! The newest samples, from which batches are drawn. A sample always stays with its rivals.

use std::collections::VecDeque;

use super::sample::{MOST_RIVALS, Sample, groups};
use crate::base::random::Random;

#[derive(Default)]
pub struct Window(VecDeque<Sample>);

impl Window {
    /// A window of `samples`, if they are grouped as games leave them.
    pub fn holding(samples: Vec<Sample>) -> Option<Self> {
        let is_sound = groups(&samples).all(|group| !group[0].is_rival() && group.len() <= 1 + MOST_RIVALS);
        is_sound.then(|| Self(samples.into()))
    }

    pub fn as_slice(&mut self) -> &[Sample] {
        self.0.make_contiguous()
    }

    pub fn extend(&mut self, samples: Vec<Sample>) {
        self.0.extend(samples);
    }

    /// Forgets the oldest groups, until at most `count` samples are left.
    pub fn keep_newest(&mut self, count: usize) {
        let excess = self.0.len().saturating_sub(count);
        self.0.drain(..excess + self.rivals_from(excess).count());
    }

    /// Random groups, with at least `count` samples in all. The window must not be empty.
    pub fn draw(&self, count: usize, random: &mut Random) -> Vec<Sample> {
        let mut batch = Vec::with_capacity(count + MOST_RIVALS);
        while batch.len() < count {
            let index = random.below(self.0.len());
            if !self.0[index].is_rival() {
                batch.push(self.0[index]);
                batch.extend(self.rivals_from(index + 1));
            }
        }
        batch
    }

    fn rivals_from(&self, index: usize) -> impl Iterator<Item = &Sample> {
        self.0.range(index..).take_while(|sample| sample.is_rival())
    }
}

#[test]
fn a_sample_is_never_parted_from_its_rivals() {
    let start = nard::Rules::new(nard::Preset::Backgammon).start();
    let group = |rivals: usize| {
        let target = [rivals as f32; _];
        [vec![Sample::new(&start, target)], vec![Sample::rival(&start, target); rivals]].concat()
    };
    let mut window = Window::holding([3, 2, 0, 1].map(group).concat()).unwrap();
    window.keep_newest(8);
    assert_eq!(window.as_slice().len(), 6);
    let batch = window.draw(100, &mut Random::new(1, 0));
    assert!(groups(&batch).all(|group| group.len() == 1 + group[0].target[0] as usize));
    assert!(Window::holding(group(MOST_RIVALS + 1)).is_none());
    assert!(Window::holding(group(1).split_off(1)).is_none());
}
