//! Exact equities for money, with and without the cube, when each side has up to six men left.

use nard::{Dice, Position, Rules, Side};
use wide::f32x4;

use super::home::Home;
use crate::base::odds::likelihood;

pub const MOST_MEN: u32 = 6;

/// The points to expect for the side on roll, with the cube at 1.
#[derive(Clone, Copy, Debug)]
pub struct Equities {
    pub cubeless: f32,
    pub owning: f32,
    pub centred: f32,
    pub not_owning: f32,
}

pub struct Table {
    /// For each home and each roll, the numbers of the homes that it can lead to.
    results: Vec<[Box<[u16]>; 21]>,
    /// The [`Equities`] with the best cube action, by the home of the side on roll and then the other's.
    equities: Vec<f32x4>,
}

impl Table {
    pub fn solve(rules: &Rules) -> Self {
        let homes = Home::all(MOST_MEN.min(rules.men().into()));
        let facing = |own: Home, other: Home| {
            Position::new(rules, own.men(), other.men(), Side::White).expect("two homes never meet")
        };
        let results = |&home: &Home| {
            Dice::ALL.map(|dice| {
                let plays = facing(home, homes[1]).legal_plays(dice);
                let results = plays.iter().filter_map(|play| Home::of(play.result().waiter()));
                results.map(|result| result.number() as u16).collect()
            })
        };
        let count = homes.len();
        let mut table =
            Self { results: homes.iter().map(results).collect(), equities: vec![f32x4::ZERO; count * count] };
        for last in 1..count {
            let lost = rules.scoring().points(facing(homes[last], homes[0]).mover());
            table.equities[last * count] = f32x4::splat(-(lost as f32));
            // In this order, every position that a play leads to is already known.
            for (mover, waiter) in
                (1..last).map(|other| (last, other)).chain((1..=last).map(|other| (other, last)))
            {
                let Equities { cubeless, owning, centred, not_owning } =
                    table.without_doubling(mover, waiter);
                let doubling = (2.0 * not_owning).min(1.0);
                table.equities[mover * count + waiter] =
                    [cubeless, owning.max(doubling), centred.max(doubling), not_owning].into();
            }
        }
        table
    }

    /// The equities of rolling now, for the homes with these numbers. Each side has a man left.
    pub fn without_doubling(&self, mover: usize, waiter: usize) -> Equities {
        let replies = &self.equities[waiter * self.results.len()..];
        let mut sum = f32x4::ZERO;
        for (dice, results) in Dice::ALL.into_iter().zip(&self.results[mover]) {
            let replies = results.iter().map(|&result| replies[usize::from(result)]);
            sum -= replies.fold(f32x4::splat(f32::MAX), f32x4::fast_min) * likelihood(dice);
        }
        let [cubeless, not_owning, centred, owning] = sum.to_array();
        Equities { cubeless, owning, centred, not_owning }
    }
}
