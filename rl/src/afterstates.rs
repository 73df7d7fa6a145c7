//! The results of whole plays, for nets that judge positions.

use nard::{Dice, Position, Result};

use crate::{
    OBSERVATION_SIZE, bad_argument, batch::front, check_one_each, encoding::write_position, memory,
    pool::Pool,
};

/// One row for each legal play of each game, in the order of [`Position::legal_plays`].
///
/// ```
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let after = nard_rl::afterstates(&[start], &[nard::Dice::new(3, 1)?])?;
/// assert_eq!(after.offsets, [0, 16]);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Afterstates {
    /// What [`encode`](crate::encode) gives for the play's result, so it is seen by the chooser's opponent.
    pub features: Vec<u8>,
    /// Game `i` has the rows from `offsets[i]` up to `offsets[i + 1]`.
    pub offsets: Vec<i64>,
    /// The points that the chooser wins by the play.
    pub reward: Vec<f32>,
    /// Whether the play wins or draws the game.
    pub terminated: Vec<bool>,
}

/// The afterstates of each position with its roll. A pass has one row, and a finished position none.
pub fn afterstates(positions: &[Position], dice: &[Dice]) -> Result<Afterstates> {
    check_one_each("rolls", dice.len(), positions.len())?;
    let rolls = memory::collect(positions.iter().zip(dice).map(Ok))?;
    Afterstates::list(&rolls, |&(&position, &dice)| (position, dice), &mut Pool::default())
}

/// Cuts `scores` into those of each game.
pub(crate) fn own_scores<'a>(
    scores: &'a [f64],
    offsets: &[i64],
) -> Result<impl ExactSizeIterator<Item = &'a [f64]>> {
    let rows = offsets.last().copied().unwrap_or(0);
    if scores.len() as i64 != rows {
        return Err(bad_argument(format!(
            "{rows} scores are needed, one for each row, not {}",
            scores.len()
        )));
    }
    Ok(offsets
        .windows(2)
        .map(|bounds| scores.get(bounds[0] as usize..bounds[1] as usize).unwrap_or_default()))
}

/// For each game, the choice whose row has the highest score. A tie goes to the first.
pub fn argmax(scores: &[f64], offsets: &[i64]) -> Result<Vec<i64>> {
    let best = |(game, own): (usize, &[f64])| {
        if own.is_empty() || own.iter().any(|score| score.is_nan()) {
            let fault = if own.is_empty() { "there is no afterstate to choose" } else { "a score is NaN" };
            return Err(bad_argument(format!("game {game}: {fault}")));
        }
        Ok((1..own.len()).fold(0, |best, row| if own[row] > own[best] { row } else { best }) as i64)
    };
    memory::collect(own_scores(scores, offsets)?.enumerate().map(best))
}

impl Afterstates {
    /// Counts the plays first, so that each thread can then write its rows in their final place.
    pub(crate) fn list<T: Sync>(
        games: &[T],
        roll: impl Fn(&T) -> (Position, Dice) + Sync,
        pool: &mut Pool,
    ) -> Result<Self> {
        let share = pool.share(games.len());
        let mut offsets: Vec<i64> = memory::zeroed(games.len() + 1)?;
        pool.run(games.chunks(share).zip(offsets[1..].chunks_mut(share)), |(games, counts)| {
            for ((position, dice), count) in games.iter().map(&roll).zip(counts) {
                position.for_each_play(dice, |_| *count += 1);
            }
            Ok(())
        })?;
        for game in 0..games.len() {
            offsets[game + 1] += offsets[game];
        }

        let rows = offsets[games.len()] as usize;
        memory::check_room(rows, OBSERVATION_SIZE + size_of::<f32>() + 1)?;
        let mut all = Self {
            features: memory::zeroed(rows.saturating_mul(OBSERVATION_SIZE))?,
            offsets,
            reward: memory::zeroed(rows)?,
            terminated: memory::zeroed(rows)?,
        };
        let mut rest = (all.features.as_chunks_mut().0, &mut all.reward[..], &mut all.terminated[..]);
        let parts = games.chunks(share).enumerate().map(|(part, games)| {
            let rows = (all.offsets[part * share + games.len()] - all.offsets[part * share]) as usize;
            (games, front(&mut rest.0, rows), front(&mut rest.1, rows), front(&mut rest.2, rows))
        });
        pool.run(parts, |(games, features, reward, terminated)| {
            let mut row = 0;
            for (position, dice) in games.iter().map(&roll) {
                position.for_each_play(dice, |play| {
                    write_position(&play.result(), &mut features[row]);
                    if let Some(outcome) = play.result().outcome() {
                        (reward[row], terminated[row]) = (outcome.points as f32, true);
                    }
                    row += 1;
                });
            }
            Ok(())
        })?;
        Ok(all)
    }
}
