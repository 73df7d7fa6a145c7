//! Judging a position by playing it out many times.

use nard::{Cube, Error, Position, Reason};

use crate::base::chances::Chances;
use crate::base::odds::interval;
use crate::base::random::Random;
use crate::play::bot::Bot;
use crate::search::terms::Terms;
use crate::search::trial::{Ending, Start, Trial};

/// What playing a position out many times gave the side to move, without the cube.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let race = nard::Position::parse("2:2/1:1/w", &"backgammon".parse()?)?;
/// let rollout = Bot::new(Level::Advanced, 1).rollout(&race, 100)?;
/// println!("{:+.3} ± {:.3}", rollout.equity, rollout.interval);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rollout {
    /// The mean points.
    pub equity: f64,
    /// How far the 95% interval reaches on each side of `equity`. It is infinite after one trial.
    pub interval: f64,
    /// The chance of each ending.
    pub chances: Chances,
    /// The games played.
    pub trials: u64,
}

impl Bot {
    /// Plays `position` out `trials` times against itself, from before the roll, with the luck of each roll
    /// taken out. The dice come from the bot's seed. If cancelled, it reports the trials finished, and
    /// always plays one.
    ///
    /// # Errors
    /// If `trials` is 0, or the bot's net is for another game.
    pub fn rollout(&self, position: &Position, trials: u64) -> Result<Rollout, Error> {
        if trials == 0 {
            return Err(Error::new(Reason::BadArgument, "a rollout needs at least one trial"));
        }
        let (net, terms) = (self.net_for(position.rules())?, &Terms::cubeless(position.rules()));
        let trial = Trial { terms, side: position.to_move(), scale: 1, truncation: None };
        let start = Start::after_play(*position, Cube { value: 1, owner: None });
        let (mut totals, mut sum, mut squares, mut done) = ([0.0f64; 8], 0.0, 0.0, 0);
        while done < trials {
            let Ending { worths: [equity, ..], chances } =
                self.play_trial(&net, trial, start, Random::new(self.seed(), done))?;
            if done > 0 && self.limits.is_cancelled() {
                break;
            }
            totals.iter_mut().zip(chances.0).for_each(|(total, chance)| *total += f64::from(chance));
            (sum, squares, done) = (sum + equity, squares + equity * equity, done + 1);
        }
        let count = done as f64;
        Ok(Rollout {
            equity: sum / count,
            interval: interval(count, sum, squares),
            chances: Chances(totals.map(|total| (total / count) as f32)).bounded(),
            trials: done,
        })
    }
}
