//! Looking back, and going back.

use super::Game;
use crate::{
    base::{Result, refuse},
    game::{Action, Entry},
};

impl Game {
    /// Every action so far. Steps are not actions: a turn by clicks is entered when it ends.
    pub fn history(&self) -> &[Entry] {
        &self.history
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
}
