//! Match equities, worked out from how the game at hand tends to be won.

use super::model::{Access, Model, Stakes, Wins};

/// The cube's life over a whole game.
const LIFE: f32 = 0.7;

/// The chance of winning a match from each score, between games.
pub struct Table {
    /// By the points that the first side needs and the second needs, less one. A side that needs one
    /// point is about to play the Crawford game.
    before_crawford: Vec<Vec<f32>>,
    /// For the side that trails after the Crawford game, by the points it needs, less one.
    after_crawford: Vec<f32>,
}

/// The whole points that an average number of them stands for.
pub fn whole(points: f32) -> i64 {
    (points.abs().round().max(1.0) * points.signum()) as i64 * i64::from(points != 0.0)
}

/// A game in a match, from the first side's view.
struct NextGame<'a> {
    table: &'a Table,
    needs: [i64; 2],
    max_cube: u32,
}

impl Stakes for NextGame<'_> {
    fn worth(&self, points: f32) -> f32 {
        // No value is asked of a draw, which would be the one being worked out.
        self.table.after(self.needs, whole(points))
    }

    fn can_use(&self, we: bool, cube: u32) -> bool {
        cube < self.max_cube && i64::from(cube) < self.needs[usize::from(!we)]
    }
}

impl Table {
    /// For the scores at which the sides need at most `needs`. With no cube, `max_cube` is 1.
    pub fn new(needs: [usize; 2], wins: Wins, max_cube: u32) -> Self {
        let mut table = Self { before_crawford: Vec::new(), after_crawford: vec![0.5] };
        for need in 2..=needs[0].max(needs[1]) as i64 {
            let won = |points: f32| table.after([need, 1], whole(points));
            // The trailer doubles at once, and the leader takes or drops.
            let chance = match max_cube {
                1 => 0.5 * wins.mean(won),
                _ => (0.5 * wins.mean(|points| won(2.0 * points))).min(won(1.0)),
            };
            table.after_crawford.push(chance);
        }
        for ours in 1..=needs[0] {
            table.before_crawford.push(Vec::new());
            for theirs in 1..=needs[1] {
                let max_cube = if ours.min(theirs) == 1 { 1 } else { max_cube };
                let stakes = NextGame { table: &table, needs: [ours as i64, theirs as i64], max_cube };
                let model = Model { stakes: &stakes, wins, losses: wins, capped: false };
                // A side that the model would have wait may double at once instead.
                let at_once =
                    |we| stakes.can_use(we, 1).then(|| model.value(0.5, Access::CENTRE.doubled(we), LIFE));
                let least = at_once(true).unwrap_or(0.0).min(stakes.worth(1.0));
                let most = at_once(false).unwrap_or(1.0).max(stakes.worth(-1.0));
                let waiting = model.value(0.5, Access::CENTRE, LIFE);
                // Where both would, either may have the first chance to.
                let chance = waiting.max(least).min(most).midpoint(waiting.min(most).max(least));
                table.before_crawford[ours - 1].push(chance);
            }
        }
        table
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
