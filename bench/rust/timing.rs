//! Timing several pieces of work fairly on a machine whose speed swings.

use std::time::{Duration, Instant};

/// Too many for the branch predictor to learn.
pub const TURNS: usize = 20_000;
const ROUNDS: usize = 20;
/// Work is timed in parts, each short enough to run without being interrupted.
pub const PARTS: usize = 50;

/// Does the part of some work that it is told to, and returns how many things it made.
pub type Task<'a> = Box<dyn FnMut(usize) -> usize + 'a>;

/// Each task's seconds, as the sum of its parts' best times, and its count. The tasks take turns.
pub fn race(tasks: &mut [Task]) -> Vec<(f64, f64)> {
    let mut best = vec![[(Duration::MAX, 0); PARTS]; tasks.len()];
    for _ in 0..ROUNDS {
        for (task, parts) in tasks.iter_mut().zip(&mut best) {
            for (part, best) in parts.iter_mut().enumerate() {
                let start = Instant::now();
                let count = task(part);
                *best = (start.elapsed().min(best.0), count);
            }
        }
    }
    let add = |(seconds, total), &(time, count): &(Duration, usize)| {
        (seconds + time.as_secs_f64(), total + count as f64)
    };
    best.iter().map(|parts| parts.iter().fold((0.0, 0.0), add)).collect()
}

pub fn for_each_turn<'a, T>(turns: &'a [T], mut list: impl FnMut(&T) -> usize + 'a) -> Task<'a> {
    Box::new(move |part| turns[part * TURNS / PARTS..][..TURNS / PARTS].iter().map(&mut list).sum())
}
