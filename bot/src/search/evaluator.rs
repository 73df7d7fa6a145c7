//! A net with the working memory to apply it.

use nard::{Dice, Play, Position};

use crate::base::chances::{Chances, OUTPUTS, Values};
#[cfg(feature = "train")]
use crate::base::odds::likelihood;
use crate::exact::bear_off;
use crate::net::Net;
use crate::net::deep::{ClueSums, DeepForward, DeepWeights};
use crate::net::inference::{Accumulator, Forward, Opinion};
use crate::net::picker::{MOST_PICKS, Pick};
use crate::net::simd::Path;
use crate::net::weights::Weights;
use crate::search::cache::Cache;
use crate::search::outside::Outside;

/// How many of the picker's plays get the whole net, for an ordinary roll and for a double.
#[derive(Clone, Copy)]
pub(crate) struct Width(pub usize, pub usize);

/// A play that the small net puts further than this behind its favourite, in ordinary wins, is not shown to the deep net.
const FINAL_MARGIN: f32 = 0.025;

/// A play's equity, its index, and the mover's chances after it.
type Judged = (f32, usize, Chances);

pub(crate) struct Evaluator<'a> {
    weights: Weights<'a>,
    path: Path,
    /// One for each side to move, since those positions are most like each other.
    accumulators: [Accumulator; 2],
    plays: Vec<Play>,
    cache: Option<Cache>,
    deep: Option<&'a DeepWeights>,
    clue_sums: [ClueSums; 2],
    deep_cache: Option<Cache>,
    /// The most plays of a roll that get the deep net, of those that the small net likes best.
    pub finalists: usize,
    /// The user's own function, if that is to judge positions and not the net.
    pub outside: Option<Outside<'a>>,
    /// How many positions have been evaluated.
    pub evaluations: u64,
}

impl<'a> Evaluator<'a> {
    /// With a small net alone.
    pub fn new(weights: Weights<'a>) -> Self {
        Self::on(Path::fastest(), weights)
    }

    /// With all of a net, which may be deep.
    pub fn of(net: &'a Net) -> Self {
        Self { deep: net.deep_weights(), ..Self::new(net.weights()) }
    }

    pub fn on(path: Path, weights: Weights<'a>) -> Self {
        let accumulators = [Accumulator::new(weights), Accumulator::new(weights)];
        Self {
            weights,
            path,
            accumulators,
            plays: Vec::new(),
            cache: None,
            deep: None,
            clue_sums: bytemuck::Zeroable::zeroed(),
            deep_cache: None,
            finalists: 1,
            outside: None,
            evaluations: 0,
        }
    }

    /// Another evaluator, which leaves out the deep net.
    #[cfg(feature = "train")]
    pub fn small_alone(&self) -> Self {
        Self::new(self.weights)
    }

    /// From now on, a position that was evaluated lately is not evaluated or counted again.
    pub fn start_remembering(&mut self) {
        self.cache.get_or_insert_with(Cache::new);
        if self.deep.is_some() {
            self.deep_cache.get_or_insert_with(Cache::new);
        }
    }

    /// The chances of the side to move, before it rolls.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> Chances {
        match self.by_deep_net(position) {
            Some(chances) => {
                self.evaluations += 1;
                chances
            }
            None => self.screen(position),
        }
    }

    /// What the deep net says, if there is one and the position is not known exactly.
    #[inline]
    fn by_deep_net(&mut self, position: &Position) -> Option<Chances> {
        let weights = self.deep?;
        if let Some(chances) = self.deep_cache.as_ref().and_then(|cache| cache.get(position)) {
            return Some(chances);
        }
        if Chances::if_over(position).is_some() || bear_off::is_bear_off(position) {
            return None;
        }
        let chances = Chances::from_outputs(self.deep_outputs(weights, position), position);
        if let Some(cache) = &mut self.deep_cache {
            cache.put(position, chances);
        }
        Some(chances)
    }

    #[inline]
    pub fn deep_outputs(&mut self, weights: &DeepWeights, position: &Position) -> [f32; OUTPUTS] {
        let opinion = &{ *self.opinion(position) };
        self.path.run(DeepForward { weights, sums: &mut self.clue_sums, position, opinion })
    }

    /// As [`Evaluator::evaluate`], but never by the deep net.
    #[inline]
    fn screen(&mut self, position: &Position) -> Chances {
        if let Some(chances) = self.cache.as_ref().and_then(|cache| cache.get(position)) {
            return chances;
        }
        self.evaluations += 1;
        let chances = Chances::if_over(position).unwrap_or_else(|| match &mut self.outside {
            Some(outside) => outside.evaluate(position),
            None if bear_off::is_bear_off(position) => bear_off::chances(position).unwrap_or_default(),
            None => self.by_net(position),
        });
        if let Some(cache) = &mut self.cache {
            cache.put(position, chances);
        }
        chances
    }

    #[inline]
    fn by_net(&mut self, position: &Position) -> Chances {
        let accumulator = &mut self.accumulators[position.to_move().index()];
        let outputs = self.path.run(Forward { weights: &self.weights, accumulator, position });
        Chances::from_outputs(outputs, position)
    }

    /// What the small net makes of a position.
    #[inline]
    pub fn opinion(&mut self, position: &Position) -> &Opinion {
        self.by_net(position);
        &self.accumulators[position.to_move().index()].opinion
    }

    /// The result of the play that the net likes best, and the mover's chances after it.
    /// A finished position is its own result.
    pub fn best(
        &mut self,
        position: &Position,
        dice: Dice,
        values: &Values,
        width: Width,
    ) -> (Position, Chances) {
        let mut plays = std::mem::take(&mut self.plays);
        plays.clear();
        position.legal_plays_into(dice, &mut plays);
        let keep = if dice.is_double() { width.1 } else { width.0 };
        if let Some(outside) = &mut self.outside {
            outside.put_best_first(position, &mut plays, values);
            plays.truncate(keep);
        }
        let picks: [usize; MOST_PICKS] = if plays.len() > keep {
            self.path.run(Pick { weights: self.weights.picker, position, plays: &plays })
        } else {
            std::array::from_fn(|index| index)
        };
        let mut judged = [(f32::NEG_INFINITY, 0, Chances::default()); MOST_PICKS];
        let judged = &mut judged[..keep.min(plays.len())];
        let is_forced = judged.len() == 1 && self.deep.is_some();
        for (judged, index) in judged.iter_mut().zip(picks) {
            let result = plays[index].result();
            let chances = if is_forced { self.evaluate(&result) } else { self.screen(&result) }.flipped();
            *judged = (values.of(&chances), index, chances);
        }
        let judged =
            if self.deep.is_some() && !is_forced { self.final_round(judged, &plays, values) } else { judged };
        let best = match judged.iter().reduce(|best, other| if other.0 > best.0 { other } else { best }) {
            Some(&(_, index, chances)) => (plays[index].result(), chances),
            None => (*position, Chances::if_over(position).unwrap_or_default()),
        };
        self.plays = plays;
        best
    }

    /// The plays that the small net likes best, judged again by the deep net. That does not count as more evaluations.
    fn final_round<'b>(
        &mut self,
        judged: &'b mut [Judged],
        plays: &[Play],
        values: &Values,
    ) -> &'b mut [Judged] {
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        let is_close = |other: &&Judged| judged[0].0 - other.0 <= FINAL_MARGIN * values.unit();
        let count = judged.iter().take(self.finalists).take_while(is_close).count();
        for finalist in &mut judged[..count] {
            if let Some(chances) = self.by_deep_net(&plays[finalist.1].result()) {
                *finalist = (values.of(&chances.flipped()), finalist.1, chances.flipped());
            }
        }
        &mut judged[..count]
    }

    /// The chances of the side to move, averaged over its best play with every roll.
    #[cfg(feature = "train")]
    pub fn one_roll_ahead(&mut self, position: &Position, values: &Values, width: Width) -> Chances {
        Dice::ALL.into_iter().fold(Chances::default(), |sum, dice| {
            sum.plus(likelihood(dice), &self.best(position, dice, values, width).1)
        })
    }
}

#[cfg(test)]
mod tests {
    use bytemuck::cast_slice_mut;
    use nard::Preset;
    use sha2::{Digest, Sha256};

    use super::*;
    use crate::base::fixtures::positions;
    use crate::base::random::Random;
    use crate::net::weights::{OwnedWeights, Shape};

    /// Weights of a usual size, or so large that every sum overflows.
    fn weights(shape: Shape, spread: usize) -> OwnedWeights {
        let (mut weights, mut random) = (OwnedWeights::zeroed(shape), Random::new(7, 0));
        let OwnedWeights { trunks, picker, joints, tops } = &mut weights;
        let picker = std::slice::from_mut(&mut **picker);
        for part in
            [cast_slice_mut(trunks), cast_slice_mut(picker), cast_slice_mut(joints), cast_slice_mut(tops)]
        {
            part.fill_with(|| (random.below(2 * spread) as i32 - spread as i32) as i16);
        }
        let in_tops =
            tops.iter_mut().flat_map(|top| top.hidden.biases.iter_mut().chain(&mut top.output.biases));
        for bias in joints.iter_mut().flat_map(|joint| &mut joint.biases).chain(in_tops).flatten() {
            *bias >>= 4;
        }
        weights
    }

    fn fingerprint(path: Path, weights: Weights, presets: &[Preset]) -> String {
        let (mut evaluator, mut hash) = (Evaluator::on(path, weights), Sha256::new());
        for position in presets.iter().flat_map(|&preset| positions(preset, 1)) {
            hash.update(bytemuck::bytes_of(&evaluator.by_net(&position).0));
            let mut plays = position.legal_plays(Dice::ALL[7]);
            plays.sort_by_cached_key(|play| play.result().to_string());
            let picks = path.run(Pick { weights: weights.picker, position: &position, plays: &plays });
            picks.iter().take(plays.len()).for_each(|&pick| hash.update([pick as u8]));
        }
        short_text(hash)
    }

    fn short_text(hash: Sha256) -> String {
        hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// The fingerprints also cover the inputs: if they change, stored nets have changed their meaning.
    #[test]
    fn every_path_gives_the_same_numbers() {
        let (first, relatives) = (&Preset::ALL[..6], &Preset::ALL[6..14]);
        for (presets, shape, spread, expected) in [
            (first, Shape::PLAIN, 600, "c6437cd78e82ca35"),
            (first, Shape::PLAIN, 32768, "6efcf715632554b5"),
            (relatives, Shape::PLAIN, 600, "e9bfc8f877e77db8"),
            (first, Shape::LARGEST, 600, "e55e9dd41a96d60e"),
        ] {
            for path in [Path::Portable, Path::fastest()] {
                assert_eq!(fingerprint(path, weights(shape, spread).borrow(), presets), expected, "{path:?}");
            }
        }
    }

    /// These also cover the clues, and the sums that go on from one position to the next.
    #[test]
    fn every_path_gives_a_deep_net_the_same_numbers() {
        let small = weights(Shape::LARGEST, 600);
        for (spread, expected) in [(200, "084fd8f3a2fd733e"), (32768, "862fa5ae9bee8db0")] {
            let (mut deep, mut random) = (bytemuck::zeroed_box::<DeepWeights>(), Random::new(7, 0));
            let mut any = |spread: usize| random.below(2 * spread) as i32 - spread as i32;
            cast_slice_mut(std::slice::from_mut(&mut *deep)).fill_with(|| any(spread) as i16);
            deep.clues.as_flattened_mut().fill_with(|| any(spread / 10) as i8);
            for (path, starts_afresh) in [(Path::Portable, true), (Path::fastest(), false)] {
                let (mut evaluator, mut hash) = (Evaluator::on(path, small.borrow()), Sha256::new());
                for position in Preset::ALL[..14].iter().flat_map(|&preset| positions(preset, 1)) {
                    if starts_afresh {
                        evaluator = Evaluator::on(path, small.borrow());
                    }
                    hash.update(bytemuck::bytes_of(&evaluator.deep_outputs(&deep, &position)));
                }
                assert_eq!(short_text(hash), expected, "{path:?}");
            }
        }
    }

    #[cfg(target_arch = "aarch64")]
    #[test]
    fn neon_is_chosen() {
        assert!(matches!(Path::fastest(), Path::Neon(_)));
    }

    #[test]
    fn updating_gives_what_starting_afresh_gives() {
        let weights = weights(Shape::LARGEST, 600);
        let mut evaluator = Evaluator::new(weights.borrow());
        for position in [Preset::Nard, Preset::Backgammon].into_iter().flat_map(|preset| positions(preset, 2))
        {
            assert_eq!(evaluator.evaluate(&position), Evaluator::new(weights.borrow()).evaluate(&position));
        }
    }
}
