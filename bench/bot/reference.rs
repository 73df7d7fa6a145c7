//! The plain Long Nardy net that the built-in one is measured against: the men on each point as inputs,
//! 128 and 32 hidden units, and TD(0.7) on games against itself.
//!
//!     cargo run --release -p nard-bench --example reference -- FILE [GAMES] [PAIRS]
//!
//! trains it if FILE does not exist, and then plays `advanced` against it.

use std::error::Error;

use nard::{Dice, Play, Position, Preset, Rules};
use nard_bot::{Arena, Bot, Level};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Four inputs for each point and one for the men off, for each side, as in TD-Gammon; and a bias.
const INPUTS: usize = 2 * 25 * 4 + 1;
const FIRST: usize = 128;
const SECOND: usize = 32;
/// A win, a mars won and a mars lost, for the side to move.
const OUTPUTS: usize = 3;
const LAMBDA: f32 = 0.7;

type Outputs = [f32; OUTPUTS];

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Reference {
    first: [[f32; FIRST]; INPUTS],
    /// The last row is the bias.
    second: [[f32; SECOND]; FIRST + 1],
    output: [[f32; SECOND]; OUTPUTS],
    output_bias: Outputs,
}

fn add<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
}

fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks(8).zip(b.chunks(8)) {
        (0..a.len()).for_each(|i| sums[i] += a[i] * b[i]);
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

/// Calls `visit` with each input that differs between two boards, and the difference.
#[inline(always)]
fn differences(before: [u128; 2], after: [u128; 2], mut visit: impl FnMut(usize, f32)) {
    for side in 0..2 {
        let mut changed = before[side] ^ after[side];
        while changed != 0 {
            let point = changed.trailing_zeros() as usize / 4;
            changed &= !(15 << (4 * point));
            let [old, new] = [before, after].map(|board| (board[side] >> (4 * point)) as usize & 15);
            let (first, sign) = ((side * 25 + point) * 4, if new > old { 1.0 } else { -1.0 });
            let (least, most) = (old.min(new), old.max(new));
            if point == 0 {
                visit(first, sign * (most - least) as f32 / 15.0);
                continue;
            }
            (least..most.min(3)).for_each(|man| visit(first + man, sign));
            if most > 3 {
                visit(first + 3, sign * (most - least.max(3)) as f32 / 2.0);
            }
        }
    }
}

fn board(position: &Position) -> [u128; 2] {
    [position.mover().bits(), position.waiter().bits()]
}

fn flipped([win, mars, lost_mars]: Outputs) -> Outputs {
    [1.0 - win, lost_mars, mars]
}

/// Calls `visit` with each unit of a layer that is above zero.
#[inline(always)]
fn active(sums: &[f32], mut visit: impl FnMut(usize)) {
    for (chunk, sums) in sums.as_chunks::<32>().0.iter().enumerate() {
        let mut units = (0..32).fold(0, |mask, unit| mask | (u32::from(sums[unit] > 0.0) << unit));
        while units != 0 {
            visit(32 * chunk + units.trailing_zeros() as usize);
            units &= units - 1;
        }
    }
}

impl Reference {
    fn first_sums(&self, board: [u128; 2]) -> [f32; FIRST] {
        let mut sums = self.first[INPUTS - 1];
        differences([0; 2], board, |input, value| add(&mut sums, value, &self.first[input]));
        sums
    }

    fn forward(&self, first: &[f32; FIRST]) -> ([f32; SECOND], Outputs) {
        let mut second = self.second[FIRST];
        active(first, |unit| add(&mut second, first[unit], &self.second[unit]));
        let second = second.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        let outputs: Outputs = std::array::from_fn(|i| self.output_bias[i] + dot(&second, &self.output[i]));
        (second, outputs.map(|logit| 1.0 / (1.0 + (-logit.clamp(-20.0, 20.0)).exp())))
    }

    /// The best play, and the outputs after it.
    fn choose(&self, position: &Position, dice: Dice) -> (Play, Outputs) {
        let passed = [position.waiter().bits(), position.mover().bits()];
        let base = self.first_sums(passed);
        let mut best: Option<(f32, Play, Outputs)> = None;
        position.for_each_play(dice, |play| {
            let result = play.result();
            let outputs = if result.winner().is_some() {
                [0.0, 0.0, (result.mover().off() == 0).into()]
            } else {
                let mut sums = base;
                differences(passed, board(&result), |input, value| add(&mut sums, value, &self.first[input]));
                self.forward(&sums).1
            };
            let loss = 2.0 * outputs[0] + outputs[1] - outputs[2];
            if best.is_none_or(|best| loss < best.0) {
                best = Some((loss, play, outputs));
            }
        });
        best.map(|(_, play, outputs)| (play, outputs)).expect("the game is not over")
    }

    /// One step of gradient descent on the cross-entropy.
    fn learn(&mut self, board: [u128; 2], target: Outputs, rate: f32) {
        let first = self.first_sums(board);
        let (second, outputs) = self.forward(&first);
        let slopes: Outputs = std::array::from_fn(|i| rate * (target[i] - outputs[i]));
        let (mut second_slopes, mut first_slopes) = ([0.0; SECOND], [0.0; FIRST]);
        for (weights, slope) in self.output.iter_mut().zip(slopes) {
            add(&mut second_slopes, slope, weights);
            add(weights, slope, &second);
        }
        let second_slopes = std::array::from_fn(|i| if second[i] > 0.0 { second_slopes[i] } else { 0.0 });
        active(&first, |unit| {
            first_slopes[unit] = dot(&second_slopes, &self.second[unit]);
            add(&mut self.second[unit], first[unit], &second_slopes);
        });
        add(&mut self.output_bias, 1.0, &slopes);
        add(&mut self.second[FIRST], 1.0, &second_slopes);
        add(&mut self.first[INPUTS - 1], 1.0, &first_slopes);
        differences([0; 2], board, |input, value| add(&mut self.first[input], value, &first_slopes));
    }

    fn train(&mut self, rules: Rules, games: u64) -> Result<(), nard::Error> {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let weights: &mut [f32] = bytemuck::cast_slice_mut(std::slice::from_mut(self));
        weights.fill_with(|| (random.next_u32() as f32 / u32::MAX as f32 - 0.5) * 0.3);
        let mut turns = Vec::new();
        for game in 0..games {
            let mut position = rules.start();
            while position.winner().is_none() {
                let mut die = || (random.next_u32() % 6 + 1) as u8;
                let (play, outputs) = self.choose(&position, Dice::new(die(), die())?);
                turns.push((board(&position), outputs));
                position = play.result();
            }
            if game % (games / 20).max(1) == 0 {
                eprintln!("{game} games");
            }
            let rate = 0.0005 + 0.01 * (1.0 - game as f32 / games as f32);
            let mut target = turns[turns.len() - 1].1;
            for (board, next) in turns.drain(..).rev() {
                target = flipped(std::array::from_fn(|i| next[i] + LAMBDA * (target[i] - next[i])));
                self.learn(board, target, rate);
            }
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let path = arguments.first().ok_or("usage: reference FILE [GAMES] [PAIRS]")?;
    let number = |index: usize, default| arguments.get(index).map_or(Ok(default), |text| text.parse::<u64>());
    let rules = Rules::new(Preset::LongNardy);
    if !std::fs::exists(path)? {
        let mut reference = bytemuck::zeroed_box::<Reference>();
        reference.train(rules, number(1, 1_000_000)?)?;
        std::fs::write(path, bytemuck::bytes_of(&*reference))?;
    }
    let reference = bytemuck::try_pod_read_unaligned::<Reference>(&std::fs::read(path)?)
        .map_err(|_| format!("{path} is not a reference net"))?;
    let player = |position: &Position, dice| Ok(reference.choose(position, dice).0);
    let arena = Arena::new(rules, 1).with_luck_removed(true);
    let tally = arena.play(&Bot::new(Level::Advanced, 1), &player, 0..number(2, 1000)?)?;
    println!("advanced against the reference: {tally}");
    Ok(())
}
