//! How a side's bear-off goes when it plays to finish in the fewest turns on average.

use nard::{Dice, MEN};

use super::home::{Home, Manner};

/// Fewer than one bear-off in a million lasts longer.
pub const TURNS: usize = 24;
/// What stands for a certainty, and for 15 men.
const FULL: u16 = u16::MAX;

/// One figure for each number of turns played, from none.
type ByTurns = [u16; TURNS];

#[derive(Clone, Copy)]
pub struct Course {
    unfinished: ByTurns,
    men_left: ByTurns,
}

impl Course {
    /// The chance that men are left after each number of turns. It is 0 or 1 only where that is certain.
    #[inline(always)]
    pub fn unfinished(&self) -> [f32; TURNS] {
        self.unfinished.map(|chance| f32::from(chance) / f32::from(FULL))
    }

    /// The mean number of men left after each number of turns.
    #[inline(always)]
    pub fn men_left(&self) -> [f32; TURNS] {
        self.men_left.map(|men| f32::from(men) * (f32::from(MEN) / f32::from(FULL)))
    }
}

/// A home's mean turns to finish, above its number, so that the least is the best.
type Merit = u64;

/// The course of every home, by its number.
///
/// Plays are never listed. A home's best result with some dice is the best of what each first step can reach with the
/// rest, which is already known. That is ten times as quick.
pub fn solve(manner: Manner) -> Vec<Course> {
    let homes = Home::all(MEN.into());
    let mut courses = vec![Course { unfinished: [0; TURNS], men_left: [0; TURNS] }; homes.len()];
    // For each home and die, the best home after none, one, two and three steps.
    let mut best = vec![[[0 as Merit; 4]; 6]; homes.len()];
    let mut steps: [Vec<(u32, usize)>; 6] = Default::default();
    for (number, &home) in homes.iter().enumerate().skip(1) {
        for (die, steps) in (1..).zip(&mut steps) {
            steps.clear();
            steps.extend(home.steps(die).map(|(left, after)| (left, after.number())));
        }
        let after = |first: u8, held: u32, then: u8, times: u8| {
            let allowed = steps[usize::from(first) - 1].iter().filter(|(left, _)| left & held == 0);
            let merits = allowed.map(|&(_, next)| best[next][usize::from(then) - 1][usize::from(times)]);
            merits.min().unwrap_or(Merit::MAX)
        };
        let (mut turns, mut sums) = (0.0, [[0u32; TURNS]; 2]);
        for dice in Dice::ALL {
            let (high, low) = (dice.high(), dice.low());
            let (ways, merit) = match dice.is_double() {
                true => (1, after(high, 0, high, manner.doubles - 1)),
                false => (2, after(high, 0, low, 1).min(after(low, manner.held(home, dice), high, 1))),
            };
            turns += ways as f32 * f32::from_bits((merit >> 32) as u32);
            let next = &courses[merit as u32 as usize];
            for turn in 0..TURNS {
                sums[0][turn] += ways * u32::from(next.unfinished[turn]);
                sums[1][turn] += ways * u32::from(next.men_left[turn]);
            }
        }
        let own = Merit::from((1.0 + turns / 36.0f32).to_bits()) << 32 | number as Merit;
        best[number] = [1, 2, 3, 4, 5, 6]
            .map(|die| [own, after(die, 0, die, 0), after(die, 0, die, 1), after(die, 0, die, 2)]);
        courses[number] = Course {
            unfinished: one_turn_earlier(FULL, &sums[0]),
            men_left: one_turn_earlier(home.men_left() as u16 * (FULL / u16::from(MEN)), &sums[1]),
        };
    }
    courses
}

/// The figures before a turn, from their sums over the 36 throws after it.
fn one_turn_earlier(now: u16, sums: &[u32; TURNS]) -> ByTurns {
    // Rounding must not make a certainty of what is only likely.
    let mean = |sum: u32| match sum {
        0 => 0,
        _ if sum == 36 * u32::from(FULL) => FULL,
        _ => ((sum + 18) / 36).clamp(1, u32::from(FULL) - 1) as u16,
    };
    std::array::from_fn(|turn| if turn == 0 { now } else { mean(sums[turn - 1]) })
}
