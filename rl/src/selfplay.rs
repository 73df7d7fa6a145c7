//! Whole games as training data.

use nard::{Dice, Error, Play, Position, Reason, Result, Rules, Turn};

use crate::{PASS, action, encode, encode_turn, throws::Throws};

/// Games without the cube, one row for each turn, in flat arrays.
///
/// ```
/// let mut data = nard_rl::SelfPlay::default();
/// data.add_game(&"hypergammon".parse()?, 1, 0, |position, dice| Ok(position.legal_plays(dice)[0]))?;
/// assert_eq!(data.observation.len(), data.player.len() * nard_rl::OBSERVATION_SIZE);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SelfPlay {
    /// The number of the game.
    pub game: Vec<u64>,
    /// The side to move: 0 for White and 1 for Black.
    pub player: Vec<i8>,
    /// The observation once the dice are rolled.
    pub observation: Vec<u8>,
    /// Four a row: the actions of the play, then −1.
    pub actions: Vec<i16>,
    /// The index of the play among the turn's afterstates.
    pub choice: Vec<i16>,
    /// The features of that afterstate.
    pub afterstate: Vec<u8>,
    /// The points that `player` won in the end; negative for a loss.
    pub points: Vec<f32>,
}

impl SelfPlay {
    /// Adds a game in which `choose` makes every play. After an error nothing is added.
    ///
    /// The dice depend on `seed` and `number` alone, so games can be shared out in any way. They are those of the
    /// first game at index `number` of a [`VecEnv`](crate::VecEnv) with that seed.
    pub fn add_game(
        &mut self,
        rules: &Rules,
        seed: u64,
        number: u64,
        mut choose: impl FnMut(&Position, Dice) -> Result<Play>,
    ) -> Result<()> {
        let mut throws = Throws::new(seed, number, 0);
        let (mut turn, mut turns, mut plays) = (throws.open(rules), Vec::new(), Vec::new());
        let outcome = loop {
            let chosen = choose(&turn.position(), turn.dice())?;
            turn.position().legal_plays_into(turn.dice(), &mut plays);
            let choice = plays.iter().position(|play| *play == chosen).ok_or_else(|| {
                Error::new(Reason::WrongPosition, format!("{chosen} is not a legal play of {}", turn.dice()))
            })?;
            turns.push((turn, choice, plays[choice]));
            match chosen.result().outcome() {
                Some(outcome) => break outcome,
                None => turn = Turn::new(&chosen.result(), throws.roll())?,
            }
        };
        for (turn, choice, play) in turns {
            let side = turn.position().to_move();
            let mut actions = [PASS as i16, -1, -1, -1];
            for (action, step) in actions.iter_mut().zip(play.steps()) {
                *action = action::number(step.origin(), step.die()) as i16;
            }
            let sign = if outcome.winner == Some(side.opponent()) { -1.0 } else { 1.0 };
            self.game.push(number);
            self.player.push(side.index() as i8);
            self.observation.extend(encode_turn(&turn));
            self.actions.extend(actions);
            self.choice.push(choice as i16);
            self.afterstate.extend(encode(&play.result()));
            self.points.push(sign * outcome.points as f32);
        }
        Ok(())
    }
}
