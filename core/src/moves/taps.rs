//! What a board asks so that a turn takes few taps. Nothing here changes the turn.

use std::{cmp::Reverse, collections::HashSet};

use super::{Play, Route, Turn, turn::check_point};
use crate::{
    base::{Error, Result},
    pieces::{OFF, Step, ascending, descending},
};

impl Turn {
    /// What one tap on `point` most plausibly means, or why it can mean nothing. Make its steps to play it.
    ///
    /// A man who can move goes by the higher die that he can use. Any other point, or the tray, is a target: the man
    /// who gets there in the fewest steps goes, hitting on his way if he can, and the rearmost if several can.
    ///
    /// ```
    /// use nard::{Dice, Rules, Turn};
    ///
    /// let turn = Turn::new(&Rules::default().start(), Dice::new(6, 5)?)?;
    /// assert_eq!(turn.tap_route(24)?.to_string(), "24/18");
    /// assert_eq!(turn.tap_route(13)?.to_string(), "24/18/13");
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn tap_route(&self, point: impl Into<i64>) -> Result<Route> {
        let point = check_point(point.into(), OFF)?;
        let routes_from = |origin| self.journeys(origin).into_iter().map(|(route, _)| route);
        let arriving = || {
            let captures =
                |route: &Route| route.steps().iter().filter(|step| step.hits() || step.pins()).count();
            descending(self.state.occupied)
                .flat_map(routes_from)
                .filter(|route| route.target() == point)
                .min_by_key(|route| (route.steps().len(), Reverse(captures(route))))
        };
        routes_from(point).next().or_else(arriving).ok_or_else(|| self.idle_tap(point))
    }

    /// The steps that can be made now without giving up any legal play, in an order in which they can be made.
    ///
    /// If the turn [is forced](Self::is_forced), they finish it.
    pub fn forced_steps(&self) -> Vec<Step> {
        let (mut turn, choices) = (*self, self.endings().len());
        while let Some(next) = turn.successors().find(|next| next.endings().len() == choices) {
            turn = next;
        }
        self.steps_to(&turn)
    }

    /// Whether every way to finish the turn leaves the same position. A pass is forced, and so is a complete turn.
    pub fn is_forced(&self) -> bool {
        self.endings().len() == 1
    }

    /// This turn played to its end, once for each position that it can leave.
    pub(crate) fn endings(&self) -> Vec<Self> {
        let (mut endings, mut waiting, mut seen) = (Vec::new(), vec![*self], HashSet::new());
        let pips_left =
            |turn: &Self| if turn.is_complete() { 0 } else { turn.dice_left().iter().sum::<u8>() };
        while let Some(turn) = waiting.pop() {
            if turn.is_complete() {
                endings.push(turn);
            } else {
                waiting.extend(turn.successors().filter(|next| seen.insert((next.board(), pips_left(next)))));
            }
        }
        endings
    }

    /// The steps that `later` has made since this turn.
    pub(crate) fn steps_to(&self, later: &Self) -> Vec<Step> {
        later.steps()[self.steps().len()..].to_vec()
    }

    /// Whether the steps made so far are `play`, in any order.
    pub(crate) fn has_made(&self, play: &Play) -> bool {
        self.finish().is_ok_and(|made| made.result() == play.result())
    }

    /// The turn after each legal step.
    fn successors(&self) -> impl Iterator<Item = Self> + use<> {
        let turn = *self;
        self.legal_steps().map(move |step| {
            let mut next = turn;
            next.make(step.origin(), step.die());
            next
        })
    }

    /// Why the man on `point` cannot go, or else why the man whom a die would bring there cannot come.
    fn idle_tap(&self, point: u8) -> Error {
        let men = self.state.occupied;
        let leaving = self.dice_left().first().filter(|_| men >> point & 1 != 0).map(|&die| (point, die));
        let coming = self.dice_left().iter().find_map(|&die| {
            descending(men).find(|origin| origin.saturating_sub(die) == point).map(|origin| (origin, die))
        });
        match (leaving.or(coming), descending(men).next()) {
            (Some((origin, die)), _) => self.refusal(origin, die),
            (None, Some(rearmost)) if point == OFF => self.misfit(rearmost, OFF),
            // Unless a man of the mover's is there, the tap meant it as a target for the nearest man behind it.
            (None, rearmost) => {
                let behind = ascending(men).find(|&origin| origin >= point);
                self.misfit(behind.or(rearmost).unwrap_or(point), point)
            }
        }
    }
}
