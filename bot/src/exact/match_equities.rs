//! Match equities: the chance of winning a match from each score, between games.

use nard::Scoring;

use super::ladder::{Ladder, Prospects, sizes};

/// The cube's life over a whole game.
const LIFE: f32 = 0.7;
/// About how far the first turn moves the chance of winning. After the Crawford game, the leader sees that turn before
/// he must take or drop, which is what his "free drop" is worth.
const OPENING_SWING: f32 = 0.025;

/// Equities that were measured by playing. Each is the chance of the side that trails.
#[derive(Clone, Copy, Default)]
pub struct Measured<'a> {
    /// By the points that the trailer needs less two, and then by those that the leader needs less one.
    pub before_crawford: &'a [&'a [f32]],
    /// By the points that the trailer needs, less two.
    pub after_crawford: &'a [f32],
}

impl Measured<'_> {
    fn before_crawford(&self, ours: usize, theirs: usize) -> Option<f32> {
        let trailer =
            *self.before_crawford.get(ours.max(theirs).checked_sub(2)?)?.get(ours.min(theirs) - 1)?;
        Some(if ours > theirs { trailer } else { 1.0 - trailer })
    }
}

/// The first side's chances. That side should be the trailer, since a float holds a tiny chance better than one that is
/// nearly 1.
pub struct Table {
    /// By the points that the first side needs and the second needs, less one. A side that needs one
    /// point is about to play the Crawford game.
    before_crawford: Vec<Vec<f32>>,
    /// For the side that trails after the Crawford game, by the points it needs, less one.
    after_crawford: Vec<f32>,
}

impl Table {
    /// For the scores at which the sides need at most `needs`. What is not `measured` is worked out from the `shares` of
    /// the wins of each size. With no cube, `max_cube` is 1.
    pub fn new(
        needs: [usize; 2],
        scoring: Scoring,
        shares: [f32; 3],
        max_cube: u32,
        measured: Measured,
    ) -> Self {
        let mut table = Self { before_crawford: Vec::new(), after_crawford: vec![0.5] };
        for need in 2..=needs[0].max(needs[1]) {
            let won = |points: i64| table.after([need as i64, 1], points);
            let mean = |cube: i64| {
                sizes(scoring).iter().zip(shares).map(|(size, share)| share * won(cube * size)).sum::<f32>()
            };
            // The trailer doubles at once, and the leader takes or drops.
            let doubled = |win: f32| (win * mean(2)).min(won(1));
            let chance = match (measured.after_crawford.get(need - 2), max_cube) {
                (Some(&chance), _) => chance,
                (None, 1) => 0.5 * mean(1),
                (None, _) => doubled(0.5 - OPENING_SWING).midpoint(doubled(0.5 + OPENING_SWING)),
            };
            table.after_crawford.push(chance);
        }
        for ours in 1..=needs[0] {
            table.before_crawford.push(Vec::with_capacity(needs[1]));
            for theirs in 1..=needs[1] {
                let max_cube = if ours.min(theirs) == 1 { 1 } else { max_cube };
                let worked_out = || table.work_out([ours as i64, theirs as i64], scoring, shares, max_cube);
                let chance = if ours == theirs {
                    0.5
                } else {
                    measured.before_crawford(ours, theirs).unwrap_or_else(worked_out)
                };
                table.before_crawford[ours - 1].push(chance);
            }
        }
        table
    }

    /// The first side's chance at `needs`, from the chances at every score that can follow.
    fn work_out(&self, needs: [i64; 2], scoring: Scoring, shares: [f32; 3], max_cube: u32) -> f32 {
        let can_use = |side: usize, cube: u32| cube < max_cube && i64::from(cube) < needs[side];
        let ladder = Ladder::new(scoring, 1, None, |points| self.after(needs, points), can_use);
        let holding = ladder.holding(&Prospects { side: 0, win: 0.5, shares: [shares; 2], life: LIFE });
        // Either side may have the first chance to double.
        ladder.with_best_action(0, &holding)[0]
            .midpoint(-ladder.with_best_action(1, &holding.map(|worth| -worth))[0])
    }

    /// The first side's chance after it wins `points` (or loses them) in a game that began at `needs`.
    pub fn after(&self, needs: [i64; 2], points: i64) -> f32 {
        let (ours, theirs) = (needs[0] - points.max(0), needs[1] + points.min(0));
        match (ours, theirs) {
            (..=0, _) => 1.0,
            (_, ..=0) => 0.0,
            _ if needs[1] == 1 => self.after_crawford[ours as usize - 1],
            _ if needs[0] == 1 => 1.0 - self.after_crawford[theirs as usize - 1],
            _ => self.before_crawford([ours, theirs]),
        }
    }

    pub fn before_crawford(&self, needs: [i64; 2]) -> f32 {
        self.before_crawford[needs[0] as usize - 1][needs[1] as usize - 1]
    }
}
