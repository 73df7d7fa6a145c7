//! Measuring backgammon's match equities, by playing games at each score.

use nard::{Cube, Error, Preset, Rules, Score, Side};

use crate::base::odds::standard_error;
use crate::base::random::Random;
use crate::exact::match_equities::Measured;
use crate::play::bot::Bot;
use crate::search::terms::Terms;
use crate::search::trial::{Start, Trial};

/// With fewer pairs of games than this, their spread is too badly known to say when to stop.
const FEWEST_PAIRS: u64 = 200;

/// The trailer's chances up to `most` points away, from games of `bot` against itself at each score: after the
/// Crawford game by the points that he needs, and before it by those and the points that the leader needs.
///
/// Each score gets the games that bring its standard error to about `error`, which is more where more is at stake.
/// Scores are measured from the end of the match backwards, so each game is played for what is already measured.
///
/// # Errors
/// If the bot's net is for another game.
pub fn measure_match_equities(bot: &Bot, most: u32, error: f32) -> Result<(Vec<f32>, Vec<Vec<f32>>), Error> {
    let rules = Rules::new(Preset::Backgammon);
    let net = bot.net_for(rules)?;
    let chance = |trailer: u32, leader: u32, crawford: bool, measured: Measured| {
        // White trails, and has won a point already so that the score can follow a Crawford game.
        let score = Score { length: trailer + 1, white: 1, black: trailer + 1 - leader, crawford };
        let terms = Terms::with_measured(rules, score, &net, measured);
        let [won, lost] = [1, -1].map(|points| terms.worth(Side::White, points));
        let mean = mean_to_within(error, |pair| {
            let mut worth = 0.0;
            // The side that moves first gets the same dice in both games.
            for &first in Side::ALL {
                let (position, cube) = (rules.start().with_to_move(first), Cube { value: 1, owner: None });
                let start = Start { position, cube, may_double: false, is_opening: true };
                let random = Random::new(bot.seed() ^ u64::from(trailer << 16 | leader), pair);
                let trial = Trial { terms: &terms, side: Side::White, scale: 1, truncation: None };
                worth += bot.play_trial(&net, trial, start, random)?.worths[0] / 2.0;
            }
            Ok(worth * f64::from(won - lost) / 2.0)
        })?;
        Ok::<_, Error>((won + lost) / 2.0 + mean)
    };
    let (mut after, mut before) = (Vec::new(), Vec::<Vec<f32>>::new());
    for trailer in 2..=most {
        after.push(chance(trailer, 1, false, Measured { before_crawford: &[], after_crawford: &after })?);
        before.push(Vec::new());
        for leader in 1..trailer {
            let rows: Vec<&[f32]> = before.iter().map(Vec::as_slice).collect();
            let found = chance(
                trailer,
                leader,
                leader == 1,
                Measured { before_crawford: &rows, after_crawford: &after },
            )?;
            before[trailer as usize - 2].push(found);
        }
    }
    Ok((after, before))
}

/// The mean of as many results of `play_pair` as bring its standard error down to `error`.
fn mean_to_within(error: f32, mut play_pair: impl FnMut(u64) -> Result<f64, Error>) -> Result<f32, Error> {
    let (mut pairs, mut sum, mut squares) = (0, 0.0, 0.0);
    while pairs < FEWEST_PAIRS || standard_error(pairs as f64, sum, squares) > f64::from(error) {
        let result = play_pair(pairs)?;
        (pairs, sum, squares) = (pairs + 1, sum + result, squares + result * result);
    }
    Ok((sum / pairs as f64) as f32)
}
