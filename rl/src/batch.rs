//! The arrays that an environment fills.

use nard::Result;

use crate::{
    CUBE_NUM_ACTIONS, CUBE_OBSERVATION_SIZE, NUM_ACTIONS, OBSERVATION_SIZE, action::Legal, bad_argument,
    memory,
};

pub(crate) const MOST_BYTES_PER_GAME: usize =
    2 * CUBE_OBSERVATION_SIZE + CUBE_NUM_ACTIONS + size_of::<f32>() + 3;

/// What a reset or a step gives: one row for each game, in flat arrays.
///
/// An episode that ends is reset in the same call, so `observation`, `mask` and `player` then belong to its successor.
///
/// ```
/// use nard_rl::{Batch, Options, VecEnv};
///
/// let mut env = VecEnv::new("backgammon".parse()?, 4, Options::seeded(7))?;
/// let mut batch = Batch::new(4)?;
/// env.reset(None, &mut batch)?;
/// assert_eq!(batch.observation.len(), 4 * nard_rl::OBSERVATION_SIZE);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Batch {
    /// An [`Observation`](crate::Observation) or a [`CubeObservation`](crate::CubeObservation) a game, seen by `player`.
    pub observation: Vec<u8>,
    /// [`NUM_ACTIONS`] or [`CUBE_NUM_ACTIONS`] a game, true for the legal ones.
    pub mask: Vec<bool>,
    /// What the side that made the action won, which the other side loses: points, or 1 or −1 for a match.
    pub reward: Vec<f32>,
    /// Whether the episode ended.
    pub terminated: Vec<bool>,
    /// Whether the episode was cut off by `max_steps` instead.
    pub truncated: Vec<bool>,
    /// The side to act next: 0 for White and 1 for Black.
    pub player: Vec<i8>,
    /// What the action led to before any reset; the same as `observation` where the game goes on.
    pub final_observation: Vec<u8>,
}

impl Batch {
    /// Room for `num_envs` games without the cube. [`VecEnv::batch`](crate::VecEnv::batch) fits any environment.
    pub fn new(num_envs: usize) -> Result<Self> {
        Self::sized(num_envs, OBSERVATION_SIZE, NUM_ACTIONS)
    }

    pub(crate) fn sized(num_envs: usize, observation_size: usize, num_actions: usize) -> Result<Self> {
        memory::check_room(num_envs, MOST_BYTES_PER_GAME)?;
        Ok(Self {
            observation: memory::zeroed(num_envs.saturating_mul(observation_size))?,
            mask: memory::zeroed(num_envs.saturating_mul(num_actions))?,
            reward: memory::zeroed(num_envs)?,
            terminated: memory::zeroed(num_envs)?,
            truncated: memory::zeroed(num_envs)?,
            player: memory::zeroed(num_envs)?,
            final_observation: memory::zeroed(num_envs.saturating_mul(observation_size))?,
        })
    }
}

/// The arrays of a [`Batch`], borrowed from wherever the caller keeps them.
///
/// ```
/// use nard_rl::{Batch, Options, VecEnv};
///
/// let mut env = VecEnv::new("backgammon".parse()?, 4, Options::seeded(7))?;
/// let mut batch = Batch::new(4)?;
/// env.reset(None, nard_rl::Buffers::from(&mut batch))?;
/// assert!(batch.mask.contains(&true));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Debug)]
pub struct Buffers<'a> {
    observation: &'a mut [u8],
    mask: &'a mut [bool],
    reward: &'a mut [f32],
    terminated: &'a mut [bool],
    truncated: &'a mut [bool],
    player: &'a mut [i8],
    final_observation: &'a mut [u8],
}

/// One game's place in each array, for observations of length `O` and `A` actions.
pub(crate) struct Row<'a, const O: usize, const A: usize> {
    pub legal: &'a mut Legal,
    pub observation: &'a mut [u8; O],
    pub mask: &'a mut [bool; A],
    pub reward: &'a mut f32,
    pub terminated: &'a mut bool,
    pub truncated: &'a mut bool,
    pub player: &'a mut i8,
    pub final_observation: &'a mut [u8; O],
}

impl<'a> Buffers<'a> {
    /// Borrows the arrays. Their lengths are checked by the call that fills them.
    pub fn new(
        observation: &'a mut [u8],
        mask: &'a mut [bool],
        reward: &'a mut [f32],
        terminated: &'a mut [bool],
        truncated: &'a mut [bool],
        player: &'a mut [i8],
        final_observation: &'a mut [u8],
    ) -> Self {
        Self { observation, mask, reward, terminated, truncated, player, final_observation }
    }

    pub(crate) fn check(&self, games: usize, observation_size: usize, num_actions: usize) -> Result<()> {
        let arrays = [
            ("observation", self.observation.len(), observation_size),
            ("mask", self.mask.len(), num_actions),
            ("reward", self.reward.len(), 1),
            ("terminated", self.terminated.len(), 1),
            ("truncated", self.truncated.len(), 1),
            ("player", self.player.len(), 1),
            ("final_observation", self.final_observation.len(), observation_size),
        ];
        match arrays.into_iter().find(|&(_, length, width)| length != games * width) {
            Some((name, length, width)) => {
                Err(bad_argument(format!("{name} must hold {games} × {width} values, not {length}")))
            }
            None => Ok(()),
        }
    }

    /// Splits off the rows of the first `games` games, and keeps the rest.
    pub(crate) fn split_off(&mut self, games: usize, observation_size: usize, num_actions: usize) -> Self {
        Self {
            observation: front(&mut self.observation, games * observation_size),
            mask: front(&mut self.mask, games * num_actions),
            reward: front(&mut self.reward, games),
            terminated: front(&mut self.terminated, games),
            truncated: front(&mut self.truncated, games),
            player: front(&mut self.player, games),
            final_observation: front(&mut self.final_observation, games * observation_size),
        }
    }

    pub(crate) fn copy_from(&mut self, batch: &Batch) {
        self.observation.copy_from_slice(&batch.observation);
        self.mask.copy_from_slice(&batch.mask);
        self.reward.copy_from_slice(&batch.reward);
        self.terminated.copy_from_slice(&batch.terminated);
        self.truncated.copy_from_slice(&batch.truncated);
        self.player.copy_from_slice(&batch.player);
        self.final_observation.copy_from_slice(&batch.final_observation);
    }

    #[inline(always)]
    pub(crate) fn row<'b, const O: usize, const A: usize>(
        &'b mut self,
        index: usize,
        legal: &'b mut Legal,
    ) -> Row<'b, O, A> {
        Row {
            legal,
            observation: &mut self.observation.as_chunks_mut().0[index],
            mask: &mut self.mask.as_chunks_mut().0[index],
            reward: &mut self.reward[index],
            terminated: &mut self.terminated[index],
            truncated: &mut self.truncated[index],
            player: &mut self.player[index],
            final_observation: &mut self.final_observation.as_chunks_mut().0[index],
        }
    }
}

/// Returns the first `count` items, and leaves the rest in `items`.
pub(crate) fn front<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count).expect("the length was checked")
}

impl<'a> From<&'a mut Batch> for Buffers<'a> {
    fn from(batch: &'a mut Batch) -> Self {
        let Batch { observation, mask, reward, terminated, truncated, player, final_observation } = batch;
        Self::new(observation, mask, reward, terminated, truncated, player, final_observation)
    }
}
