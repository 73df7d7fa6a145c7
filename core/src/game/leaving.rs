//! Leaving and running out of time. Either loses the match, or for money the most that the position could still lose.

use super::{Game, Phase, state::Stage};
use crate::{
    base::Result,
    board::Position,
    game::{Action, Entry},
    moves::{Ending, Outcome},
    pieces::{BAR, Men, Side},
    rules::bearing_off::rearmost,
};

impl Game {
    /// Leaves the game for `side`, whoever is to act.
    ///
    /// In a match the other side gets the points that it still needs. For money it gets the most that it could still
    /// win from the position as the turn began, times the cube.
    ///
    /// ```
    /// use nard::{DiceSource, Game, Position, Preset, Side};
    ///
    /// let rules = Preset::Backgammon.into();
    /// let one_man_left = Position::parse("1:1/1:2/b", &rules)?;
    /// let mut game = Game::from_position(rules, &one_man_left, DiceSource::Supplied)?;
    /// game.abandon(Side::White)?;
    /// assert_eq!(game.outcome().unwrap().to_string(), "black wins 1 point");
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn abandon(&mut self, side: Side) -> Result<()> {
        self.leave(Entry { side, action: Action::Abandon }, Ending::Abandoned, "abandon the game")
    }

    /// Ends the game because `side` has run out of time. It costs what [`abandon`](Self::abandon) does.
    pub fn time_out(&mut self, side: Side) -> Result<()> {
        self.leave(Entry { side, action: Action::Timeout }, Ending::TimedOut, "run out of time")
    }

    fn leave(&mut self, entry: Entry, ending: Ending, deed: &str) -> Result<()> {
        if self.phase() == Phase::Over {
            return self.out_of_phase(deed);
        }
        self.history.push(entry);
        let winner = entry.side.opponent();
        self.award(winner, most_to_lose(&self.position, entry.side), ending);
        if !self.score.is_money() {
            let points = self.score.length - self.score.points(winner);
            self.stage = Stage::Over(Outcome { winner: Some(winner), points, ending });
        }
        Ok(())
    }
}

/// What `loser` would lose, before the cube, if his men got no further and all that can still be hit were hit.
///
/// With a man off it is 1 in backgammon. With none off it is 3, or 2 once he is out of reach and out of the enemy's home.
fn most_to_lose(position: &Position, loser: Side) -> u32 {
    let (men, enemy) = (position.men(loser), position.men(loser.opponent()));
    // The two sides' numbers for a point add up to 25, so a man is ahead of an enemy if theirs add up to more.
    let can_be_hit =
        position.contact().has_bar() && rearmost(men.occupied()) + rearmost(enemy.occupied()) > BAR.into();
    let on_the_bar = Men::from_items(&[(BAR, men.total() - men.off())]).with_off(men.off());
    position.scoring().points(if can_be_hit { on_the_bar } else { men })
}
