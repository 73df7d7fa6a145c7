//! Who plays against the agent.

use std::{fmt, sync::Arc};

use nard::{Result, Situation};
use nard_bot::{Bot, Level, Player, Reply, ask};

use crate::{
    action::{BEAVER, DOUBLE, DROP, NO_DOUBLE, TAKE},
    state::Choice,
};

/// A player that replies inside each call of a [`VecEnv`](crate::VecEnv), so that the caller acts for one side alone.
///
/// ```
/// use nard_bot::{Contest, Level};
/// use nard_rl::{Opponent, Options, VecEnv};
///
/// let contest = Contest::matches("backgammon".parse()?, 5)?;
/// let mut env = VecEnv::of(contest, Some(Opponent::Level(Level::Beginner)), 4, Options::seeded(7))?;
/// let mut batch = env.batch()?;
/// env.reset(None, &mut batch)?;
/// assert_eq!(batch.player, [0; 4]);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone)]
pub enum Opponent {
    /// A built-in bot. Its mistakes come from the environment's seed, and differ from game to game.
    Level(Level),
    /// Any player. A save cannot hold it.
    Own(Arc<dyn Player + Send + Sync>),
}

impl Opponent {
    pub(crate) fn choose(&self, situation: &Situation, seed: u64) -> Result<Choice> {
        let reply = match self {
            Self::Level(level) => ask(&Bot::new(*level, seed), situation),
            Self::Own(player) => ask(&**player, situation),
        };
        Ok(match reply? {
            Reply::Play(play) => Choice::Play(play.result()),
            Reply::Roll => Choice::Cube(NO_DOUBLE),
            Reply::Double => Choice::Cube(DOUBLE),
            Reply::Take => Choice::Cube(TAKE),
            Reply::Drop => Choice::Cube(DROP),
            Reply::Beaver => Choice::Cube(BEAVER),
        })
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "Level({level})"),
            Self::Own(_) => f.write_str("Own"),
        }
    }
}
