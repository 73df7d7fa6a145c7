//! Finishing a race without a bot.

use super::Turn;
use crate::{
    board::Position,
    pieces::{BOARD, Men, Step, ascending},
    rules::bearing_off::rearmost,
};

impl Position {
    /// Whether the sides have passed each other for good: no point lies on the remaining way of both.
    pub fn is_race(&self) -> bool {
        let way =
            |men: Men| if men.occupied() == 0 { 0 } else { ((2 << rearmost(men.occupied())) - 1) & BOARD };
        way(self.mover) & self.contact().movement().opposite_mask(way(self.waiter)) == 0
    }
}

impl Turn {
    /// Good steps to finish the turn, if the board [is a race](Position::is_race); otherwise none.
    ///
    /// They bring men home without wasting pips, then bear off as many as can go, and fill gaps with the rest.
    ///
    /// ```
    /// use nard::{Dice, Position, Rules, Turn};
    ///
    /// let race = Position::parse("6:1,5:1,2:1/3:4/w", &Rules::default())?;
    /// assert!(Turn::new(&race, Dice::new(5, 2)?)?.race_steps().iter().all(|step| step.bears_off()));
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn race_steps(&self) -> Vec<Step> {
        if !self.board().is_race() {
            return Vec::new();
        }
        let best = self.endings().into_iter().min_by_key(|turn| work_left(turn.state.mover));
        best.map(|turn| self.steps_to(&turn)).unwrap_or_default()
    }
}

/// What is left to do, most important first: pips to get home, quarters to cross, men to bear off, and their spread.
fn work_left(men: Men) -> [u32; 4] {
    ascending(men.occupied()).fold([0; 4], |[outside, quarters, left, spread], point| {
        let (count, point) = (u32::from(men.count(point)), u32::from(point));
        [
            outside + count * point.saturating_sub(6),
            quarters + count * ((point - 1) / 6),
            left + count,
            // Stacks leave gaps and deep men waste pips, so both count against a position, as its pips do.
            spread + count * (3 * point + count + 4 / point),
        ]
    })
}
