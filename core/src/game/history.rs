//! Looking back, going back, and branching off.

use super::Game;
use crate::{
    base::{Result, refuse},
    game::{Action, DiceSource, Entry},
};

/// The most actions in a game, after which it can only be given up. The save of any such game is short enough to load.
pub const MAX_ACTIONS: usize = 1_000_000;

impl Game {
    /// Every action so far. Steps are not actions: a turn by clicks is entered when it ends.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// The actions after the first `count`: what a client that has so many still needs.
    pub fn history_since(&self, count: usize) -> Result<&[Entry]> {
        let Some(entries) = self.history.get(count..) else {
            refuse!(BadArgument, "the history has {} actions, fewer than {count}", self.history.len());
        };
        Ok(entries)
    }

    /// A copy of the game as it was after its first `count` actions. The same dice follow.
    pub fn replay(&self, count: usize) -> Result<Self> {
        let Some(entries) = self.history.get(..count) else {
            refuse!(
                BadArgument,
                "the history has {} actions, so {count} cannot be replayed",
                self.history.len()
            );
        };
        // Without the secret, since with it every throw named would count as supplied.
        let mut game = Self::begin(self.rules, self.setup, self.score, self.roller.without_secret());
        self.setup_cube.map(|cube| game.set_up_cube(cube)).transpose()?;
        game.most_actions = self.most_actions.max(self.history.len());
        for entry in entries {
            game.perform(entry.side, &entry.action)?;
        }
        game.roller.secret = self.roller.secret;
        game.roller.supplied.extend(self.roller.supplied.iter().take_while(|&&throw| throw < game.throws));
        Ok(game)
    }

    /// Takes back the last play and everything after it. Its side has the same dice to play, and the same follow.
    pub fn take_back(&mut self) -> Result<()> {
        let Some(last_play) = self.history.iter().rposition(|entry| matches!(entry.action, Action::Play(_)))
        else {
            refuse!(NothingToUndo, "no turn has been played yet");
        };
        *self = self.replay(last_play)?;
        Ok(())
    }

    /// A copy whose coming throws are from `dice`, so that playing it on tells nothing of this game's.
    ///
    /// Dice already thrown stay, and count as supplied. The copy has another commitment, so no match records it.
    ///
    /// ```
    /// use nard::{DiceSource, Game, Preset};
    ///
    /// let mut game = Game::new(Preset::LongNardy.into(), DiceSource::Seed(7));
    /// game.roll()?;
    /// let branch = game.branch(DiceSource::random()?);
    /// assert!(branch.dice() == game.dice() && branch.secret() != game.secret());
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[must_use]
    pub fn branch(&self, dice: DiceSource) -> Self {
        let roller = self.roller.with_other_secret(dice.secret(), self.throws);
        Self { roller, history: self.history.clone(), ..*self }
    }

    /// Every action that does not end the game asks this before it changes anything.
    pub(super) fn check_room(&self) -> Result<()> {
        if self.history.len() >= self.most_actions {
            refuse!(
                TooLong,
                "the game has reached the limit of {MAX_ACTIONS} actions; a side can still forfeit"
            );
        }
        Ok(())
    }
}
