//! The results of whole plays, for nets that judge positions.

use nard::{Cube, Dice, Position, Result, Rotation, Rules, Score, Situation};

use crate::{
    CUBE_OBSERVATION_SIZE, OBSERVATION_SIZE,
    adopting::{adopt, find_game},
    bad_argument,
    batch::front,
    check_one_each,
    cube_encoding::write_state,
    encoding::write_position,
    in_game, memory,
    pool::Pool,
    state::State,
};

/// One row for each legal play of each game, in the order of [`Position::legal_plays`], or for each of its legal
/// actions with the cube.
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
    /// The observation of the result, before any roll. It is always seen by the chooser's opponent.
    pub features: Vec<u8>,
    /// Game `i` has the rows from `offsets[i]` up to `offsets[i + 1]`.
    pub offsets: Vec<i64>,
    /// What the chooser wins, if the episode ends there.
    pub reward: Vec<f32>,
    /// Whether the episode ends there.
    pub terminated: Vec<bool>,
}

/// The afterstates of each position with its roll. A pass has one row, and a finished position none.
pub fn afterstates(positions: &[Position], dice: &[Dice]) -> Result<Afterstates> {
    check_one_each("rolls", dice.len(), positions.len())?;
    let rolls = memory::collect(positions.iter().zip(dice).map(Ok))?;
    Afterstates::of_plays(&rolls, |&(&position, &dice)| (position, dice), &mut Pool::default())
}

/// The afterstates of each situation's plays, or with no dice of its actions with the cube, as
/// [`CubeObservation`](crate::CubeObservation)s. A `rotation` takes the place of the situations' own rules, and says which
/// game of a match comes next.
pub fn afterstates_with_cube(situations: &[Situation], rotation: Option<&Rotation>) -> Result<Afterstates> {
    let nodes = memory::collect(situations.iter().enumerate().map(|(index, situation)| {
        let games = rotation.map_or(std::slice::from_ref(&situation.rules), Rotation::games);
        let state = adopt(situation, find_game(situation, games), games).map_err(|e| in_game(index, &e))?;
        Ok((state, situation.dice, games))
    }))?;
    Afterstates::of_choices(&nodes, |&node| node, &mut Pool::default())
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

/// The rows that one thread fills, and how many it has filled.
struct Rows<'a, const WIDTH: usize> {
    features: &'a mut [[u8; WIDTH]],
    reward: &'a mut [f32],
    terminated: &'a mut [bool],
    filled: usize,
}

impl<const WIDTH: usize> Rows<'_, WIDTH> {
    /// Takes the next row, which has a `reward` if it ends the episode, and returns its features to be written.
    #[inline]
    fn push(&mut self, reward: Option<f32>) -> &mut [u8; WIDTH] {
        if let Some(reward) = reward {
            (self.reward[self.filled], self.terminated[self.filled]) = (reward, true);
        }
        self.filled += 1;
        &mut self.features[self.filled - 1]
    }
}

impl Afterstates {
    /// Counts the Jacoby rule, which a [`Position`] does not know of, into the rewards of plays without the cube.
    #[must_use]
    pub fn scored_by(mut self, rules: &Rules) -> Self {
        if rules.jacoby() {
            let worth = |points: f32| Cube::default().worth(points as u32, rules, &Score::default()) as f32;
            self.reward.iter_mut().for_each(|points| *points = worth(*points));
        }
        self
    }

    /// The plays of a position and a roll for each of `games`, in the plain encoding.
    pub(crate) fn of_plays<T: Sync>(
        games: &[T],
        roll: impl Fn(&T) -> (Position, Dice) + Sync,
        pool: &mut Pool,
    ) -> Result<Self> {
        let count = |game: &T, count: &mut i64| {
            let (position, dice) = roll(game);
            position.for_each_play(dice, |_| *count += 1);
        };
        let fill = |game: &T, rows: &mut Rows<OBSERVATION_SIZE>| {
            let (position, dice) = roll(game);
            position.for_each_play(dice, |play| {
                let points = play.result().outcome().map(|outcome| outcome.points as f32);
                write_position(&play.result(), rows.push(points));
            });
        };
        Self::list(games, count, fill, pool)
    }

    /// The choices in a state, with its dice and its rotation, for each of `games`, in the encoding with the cube.
    pub(crate) fn of_choices<'a, T: Sync>(
        games: &[T],
        node: impl Fn(&T) -> (State, Option<Dice>, &'a [Rules]) + Sync,
        pool: &mut Pool,
    ) -> Result<Self> {
        let count = |game: &T, count: &mut i64| {
            let (state, dice, rotation) = node(game);
            state.for_each_choice(dice, rotation, |_| *count += 1);
        };
        let fill = |game: &T, rows: &mut Rows<CUBE_OBSERVATION_SIZE>| {
            let (state, dice, rotation) = node(game);
            state.for_each_choice(dice, rotation, |choice| {
                let (chooser, next) = (state.to_act(), state.after(choice, rotation));
                write_state(&next, chooser.opponent(), rows.push(next.reward(chooser)));
            });
        };
        Self::list(games, count, fill, pool)
    }

    /// Counts the rows first, so that each thread can then write its own in their final place.
    fn list<T: Sync, const WIDTH: usize>(
        games: &[T],
        count: impl Fn(&T, &mut i64) + Sync,
        fill: impl Fn(&T, &mut Rows<WIDTH>) + Sync,
        pool: &mut Pool,
    ) -> Result<Self> {
        let share = pool.share(games.len());
        let mut offsets: Vec<i64> = memory::zeroed(games.len() + 1)?;
        pool.run(games.chunks(share).zip(offsets[1..].chunks_mut(share)), |(games, counts)| {
            games.iter().zip(counts).for_each(|(game, rows)| count(game, rows));
            Ok(())
        })?;
        for game in 0..games.len() {
            offsets[game + 1] += offsets[game];
        }

        let rows = offsets[games.len()] as usize;
        memory::check_room(rows, WIDTH + size_of::<f32>() + 1)?;
        let mut all = Self {
            features: memory::zeroed(rows.saturating_mul(WIDTH))?,
            offsets,
            reward: memory::zeroed(rows)?,
            terminated: memory::zeroed(rows)?,
        };
        let mut rest = (all.features.as_chunks_mut().0, &mut all.reward[..], &mut all.terminated[..]);
        let parts = games.chunks(share).enumerate().map(|(part, games)| {
            let rows = (all.offsets[part * share + games.len()] - all.offsets[part * share]) as usize;
            let (features, reward) = (front(&mut rest.0, rows), front(&mut rest.1, rows));
            (games, Rows { features, reward, terminated: front(&mut rest.2, rows), filled: 0 })
        });
        pool.run(parts, |(games, mut rows)| {
            games.iter().for_each(|game| fill(game, &mut rows));
            Ok(())
        })?;
        Ok(all)
    }
}
