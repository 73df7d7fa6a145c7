//! The sum of an arena's results.

use std::fmt;
use std::ops::Add;

use crate::base::odds::interval;

/// The first player's results, in whole numbers so that tallies add exactly.
///
/// In an arena of matches, each match counts as one game that is won or lost for 1 point.
///
/// ```
/// use nard_bot::{Arena, Bot, Level};
///
/// let arena = Arena::new("hypergammon".parse()?, 1);
/// let bot = Bot::new(Level::Advanced, 0);
/// let halves = arena.play(&bot, &bot, 0..2)? + arena.play(&bot, &bot, 2..4)?;
/// assert_eq!((halves.games(), halves.points_per_game()), (8, 0.0));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// The pairs of games played.
    pub pairs: u64,
    /// The games won.
    pub wins: u64,
    /// The games lost.
    pub losses: u64,
    /// The points won less those lost, in 1024ths. Our bindings pickle it, as they do `squares`.
    #[doc(hidden)]
    pub score: i64,
    /// The sum of the square of each pair's score.
    #[doc(hidden)]
    pub squares: u64,
    /// The length of the matches, or `None` for single games.
    pub length: Option<u32>,
}

impl Tally {
    /// What a point adds to `score`.
    const POINT: i64 = 1024;

    /// The tally of one pair, from the points of each half and the luck in both.
    pub(crate) fn of_pair(results: [i64; 2], luck: f64, length: Option<u32>) -> Self {
        let score = (results[0] + results[1]) * Self::POINT - (luck * Self::POINT as f64).round() as i64;
        let count = |sign| results.iter().filter(|points| points.signum() == sign).count() as u64;
        let squares = score.unsigned_abs().saturating_pow(2);
        Self { pairs: 1, wins: count(1), losses: count(-1), score, squares, length }
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.pairs.saturating_mul(2)
    }

    /// The games drawn.
    pub fn draws(&self) -> u64 {
        self.games().saturating_sub(self.wins).saturating_sub(self.losses)
    }

    /// The mean of the points won less those lost, or 0 with no games.
    pub fn points_per_game(&self) -> f64 {
        self.score as f64 / Self::POINT as f64 / self.games().max(1) as f64
    }

    /// How far the 95% interval reaches on each side of [`Tally::points_per_game`]. It is infinite with
    /// fewer than two pairs.
    pub fn interval(&self) -> f64 {
        interval(self.pairs as f64, self.score as f64, self.squares as f64) / (2 * Self::POINT) as f64
    }

    /// The share of matches won, with the luck removed if the arena removes it. There is none for single games.
    pub fn win_rate(&self) -> Option<f64> {
        self.length.map(|_| (1.0 + self.points_per_game()) / 2.0)
    }

    /// How far the 95% interval reaches on each side of [`Tally::win_rate`].
    pub fn win_rate_interval(&self) -> Option<f64> {
        self.length.map(|_| self.interval() / 2.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.games();
        if let (Some(length), Some(rate), Some(interval)) =
            (self.length, self.win_rate(), self.win_rate_interval())
        {
            let (rate, interval) = (100.0 * rate, 100.0 * interval);
            return write!(f, "wins {rate:.1}% ± {interval:.1} (95%) over {count} matches to {length}");
        }
        let (mean, interval) = (self.points_per_game(), self.interval());
        write!(f, "{mean:+.3} ± {interval:.3} points a game (95%) over {count} games")
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            pairs: self.pairs.saturating_add(other.pairs),
            wins: self.wins.saturating_add(other.wins),
            losses: self.losses.saturating_add(other.losses),
            score: self.score.saturating_add(other.score),
            squares: self.squares.saturating_add(other.squares),
            length: self.length.or(other.length),
        }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}
