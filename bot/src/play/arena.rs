//! Two players against each other on mirrored dice.

use std::fmt;
use std::ops::{Add, Range};

use nard::{Error, Opening, Rules};

use crate::base::chances::Values;
use crate::base::odds::interval;
use crate::base::random::Random;
use crate::net::Net;
use crate::play::play_out::{Player, play_out};
use crate::search::evaluator::Evaluator;

/// Plays pairs of games without the cube. Both games of a pair have the same dice, and the players change
/// seats between them.
///
/// A pair depends only on the seed and its number, so ranges of pairs can be played in any order, on any
/// threads or machines, and their tallies add up to exactly that of the whole.
///
/// ```
/// use nard_bot::{Arena, Bot, Level};
///
/// let arena = Arena::new("hypergammon".parse()?, 1);
/// let tally = arena.play(&Bot::new(Level::Advanced, 0), &Bot::new(Level::Random, 0), 0..50)?;
/// assert!(tally.points_per_game() > 0.0);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    rules: Rules,
    seed: u64,
    remove_luck: bool,
}

impl Arena {
    /// An arena for `rules`, whose dice come from `seed`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, remove_luck: false }
    }

    /// Whether to take the luck of each roll, as the built-in net sees it, out of the points. The mean to
    /// expect is the same whoever plays, and the interval is several times narrower.
    #[must_use]
    pub fn with_luck_removed(self, remove_luck: bool) -> Self {
        Self { remove_luck, ..self }
    }

    /// Plays the pairs with these numbers, on this thread.
    ///
    /// # Errors
    /// The first error of a player, or if one chooses a play that is not legal.
    pub fn play(&self, first: &dyn Player, second: &dyn Player, pairs: Range<u64>) -> Result<Tally, Error> {
        let net = self.remove_luck.then(|| Net::try_built_in(self.rules)).transpose()?;
        let mut judge = net.as_ref().map(|net| Evaluator::new(net.weights()));
        let values = Values::points(self.rules.scoring());
        let no_double = self.rules.opening() == Opening::Play;
        let mut tally = Tally::default();
        for pair in pairs {
            let mut points = 0.0;
            for (players, leads) in [([first, second], true), ([second, first], false)] {
                let mut random = Random::new(self.seed, pair);
                let ending = play_out(self.rules.start(), players, judge.as_mut(), no_double, &mut random)?;
                let result = if leads { ending.result } else { ending.result.flipped() };
                tally.wins += result.win() as u64;
                tally.losses += result.lose() as u64;
                points += values.of(&result) - values.of(&ending.luck) * if leads { 1.0 } else { -1.0 };
            }
            let score = (points * Tally::POINT as f32).round() as i64;
            tally =
                tally + Tally { pairs: 1, score, squares: score.unsigned_abs().pow(2), ..Tally::default() };
        }
        Ok(tally)
    }
}

/// The first player's results, in whole numbers so that tallies add exactly.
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
}

impl Tally {
    /// What a point adds to `score`.
    const POINT: i64 = 1024;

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
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, interval) = (self.points_per_game(), self.interval());
        write!(f, "{mean:+.3} ± {interval:.3} points a game (95%) over {} games", self.games())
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
        }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}
