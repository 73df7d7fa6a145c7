//! A fast, exact environment for reinforcement learning on the games of [`nard`].
//!
//! A [`VecEnv`] plays many games or matches at once, by single steps or by whole plays ([`Afterstates`]). The same
//! encoding is offered for any position or turn, so that a trained policy can play a real [`nard::Game`].
//!
//! ```
//! use nard_rl::{Batch, Options, VecEnv};
//!
//! let mut env = VecEnv::new("long-nardy".parse()?, 64, Options::seeded(7))?;
//! let mut batch = Batch::new(env.num_envs())?;
//! env.reset(None, &mut batch)?;
//! while !batch.terminated.contains(&true) {
//!     let actions = env.sample();
//!     env.step(&actions, &mut batch)?;
//! }
//! assert!(batch.reward.iter().any(|&points| points >= 1.0));
//! # Ok::<(), nard::Error>(())
//! ```

#![deny(unsafe_code)]

mod action;
mod adopting;
mod afterstates;
mod batch;
mod cube_encoding;
mod decoding;
mod encoding;
mod env;
mod expansion;
mod memory;
mod opponent;
#[allow(unsafe_code)]
mod pool;
mod save;
mod selfplay;
mod state;
mod table;
mod throws;

pub use action::{
    BEAVER, CUBE_NUM_ACTIONS, DOUBLE, DROP, NO_DOUBLE, NUM_ACTIONS, PASS, TAKE, action_mask, action_to_step,
    apply_action, step_to_action,
};
pub use afterstates::{Afterstates, afterstates, afterstates_with_cube, argmax};
pub use batch::{Batch, Buffers};
pub use cube_encoding::{
    CUBE_OBSERVATION_HIGH, CUBE_OBSERVATION_SIZE, CubeObservation, Scene, decode_with_cube,
};
pub use decoding::decode;
pub use encoding::{ENCODING_VERSION, OBSERVATION_HIGH, OBSERVATION_SIZE, Observation, encode, encode_turn};
pub use env::{MAX_THREADS, Options, VecEnv};
pub use expansion::{CUBE_BRANCHES, Expansion, expand, expand_with_cube, expectation, expectation_with_cube};
pub use opponent::Opponent;
pub use selfplay::{CANDIDATES, SelfPlay};

use nard::{Error, Reason};

fn bad_argument(message: String) -> Error {
    Error::new(Reason::BadArgument, message)
}

/// Says which game of a batch an error is about.
fn in_game(index: usize, error: &Error) -> Error {
    Error::new(error.reason(), format!("game {index}: {error}"))
}

fn check_one_each(what: &str, given: usize, games: usize) -> nard::Result<()> {
    if given == games {
        return Ok(());
    }
    Err(bad_argument(format!("{games} {what} are needed, one for each game, not {given}")))
}
