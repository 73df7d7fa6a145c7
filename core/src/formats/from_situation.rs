//! A game that is taken up in the middle of play, as a puzzle is.

use super::Situation;
use crate::{
    base::Result,
    game::{Action, DiceSource, Game},
};

impl Game {
    /// A game that goes on from `situation`, with its men, cube and score, and with its roll or offer already made.
    ///
    /// Play is taken to be under way, so the side to move may double at once. The coming throws are from `dice`.
    ///
    /// ```
    /// use nard::{DiceSource, Game, Situation};
    ///
    /// let situation = Situation::parse("XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10", None)?;
    /// let game = Game::from_situation(&situation, DiceSource::Seed(1))?;
    /// assert_eq!(game.situation(), situation);
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn from_situation(situation: &Situation, dice: DiceSource) -> Result<Self> {
        situation.check()?;
        let mut game =
            Self::at_score(situation.rules, Some(&situation.position), situation.score, dice.secret())?;
        game.set_up_cube(situation.cube)?;
        let double = situation.doubled.then_some(Action::Double);
        let roll = situation.dice.map(|dice| Action::Roll(Some(dice)));
        for action in [double, roll, situation.resignation.map(Action::Resign)].iter().flatten() {
            game.perform(game.to_act().unwrap_or(situation.position.to_move()), action)?;
        }
        Ok(game)
    }
}
