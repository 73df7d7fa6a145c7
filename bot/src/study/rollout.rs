//! Judging a position by playing it out many times.

use nard::{Error, Position, Reason};

use crate::base::chances::{Chances, Values};
use crate::base::odds::interval;
use crate::base::random::Random;
use crate::play::bot::Bot;
use crate::play::play_out::play_out;
use crate::search::evaluator::Evaluator;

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
        let net = self.net_for(position.rules())?;
        let mut judge = Evaluator::new(net.weights());
        let values = Values::points(position.scoring());
        let (mut totals, mut sum, mut squares, mut done) = ([0.0f64; 8], 0.0, 0.0, 0);
        while done < trials {
            let ending = play_out(
                *position,
                [self, self],
                Some(&mut judge),
                false,
                &mut Random::new(self.seed(), done),
            )?;
            if done > 0 && self.limits.is_cancelled() {
                break;
            }
            let chances = ending.result.plus(-1.0, &ending.luck);
            totals.iter_mut().zip(chances.0).for_each(|(total, chance)| *total += f64::from(chance));
            let equity = f64::from(values.of(&chances));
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
