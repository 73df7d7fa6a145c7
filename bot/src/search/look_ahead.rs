//! Looking ahead from a position: over each of the 21 rolls, the best play, and the cube's use before the next roll.

use std::time::Instant;

use nard::{Dice, Error, Position, Side};

use crate::base::chances::Chances;
use crate::base::limits::Limits;
use crate::net::Net;
use crate::search::evaluator::{Evaluator, Width};
use crate::search::outside::{Function, Outside};
use crate::search::stakes::{Outlook, Stakes};

pub(crate) const WIDTH: Width = Width(4, 6);
/// The plays of a roll that get the deep net, where the line goes on from the best of them.
pub(crate) const FINALISTS: usize = 2;
/// The most evaluations that looking one roll ahead can take.
const ONE_PLY: u64 = (15 * WIDTH.0 + 6 * WIDTH.1) as u64;

pub(crate) struct Search<'a> {
    pub evaluator: Evaluator<'a>,
    pub budget: u64,
    /// The plays of a roll that get the deep net at the end of a line.
    pub last_finalists: usize,
    limits: &'a Limits,
    end: Option<Instant>,
}

impl<'a> Search<'a> {
    pub fn new(
        net: &'a Net,
        budget: u64,
        limits: &'a Limits,
        function: Option<&'a Function>,
    ) -> Result<Self, Error> {
        let mut evaluator =
            if function.is_some() { Evaluator::new(net.weights()) } else { Evaluator::of(net) };
        evaluator.outside = function.map(Outside::new);
        Ok(Self { evaluator, budget, limits, end: limits.end()?, last_finalists: 1 })
    }

    /// Gives the next decision of a game that is being played out its own `budget` and time.
    pub fn renew(&mut self, budget: u64) {
        self.budget = self.evaluator.evaluations.saturating_add(budget);
        self.end = self.limits.end().unwrap_or_default();
    }

    /// The error of the user's evaluator, if it gave one.
    pub fn failure(&self) -> Option<Error> {
        self.evaluator.outside.as_ref()?.failure.clone()
    }

    /// Whether there is the budget and the time to look `plies` ahead from `positions` more positions.
    pub fn can_afford(&self, positions: u64, plies: u32) -> bool {
        let cost = (0..plies).fold(0, |cost, _| ONE_PLY + 21 * cost);
        self.evaluator.evaluations + positions * cost <= self.budget
            && !self.limits.is_cancelled()
            && self.end.is_none_or(|end| Instant::now() < end)
            && self.failure().is_none()
    }

    /// How a position looks to the side to move, `plies` rolls ahead or as far as the limits allow.
    pub fn deepest_outlook(&mut self, position: &Position, plies: u32, stakes: &Stakes) -> Outlook {
        let chances = self.evaluator.evaluate(position);
        let glance = self.glance(position, position.to_move(), chances, stakes);
        (1..=plies).map_while(|plies| self.deepened(position, glance, plies, stakes)).last().unwrap_or(glance)
    }

    /// How a position looks to `side` without looking ahead. A user's evaluator is not overruled by the bear-off tables.
    #[inline]
    pub fn glance(&self, position: &Position, side: Side, chances: Chances, stakes: &Stakes) -> Outlook {
        match self.evaluator.outside {
            None => stakes.outlook_with_tables(position, side, chances),
            Some(_) => stakes.outlook(position, side, chances),
        }
    }

    /// Where the best play of `dice` leads, and how that looks at a glance to the other side.
    #[inline]
    pub fn after_roll(&mut self, position: &Position, dice: Dice, stakes: &Stakes) -> (Position, Outlook) {
        let side = position.to_move();
        let (result, chances) = self.evaluator.best(position, dice, &stakes.values(side), WIDTH);
        (result, self.glance(&result, side.opponent(), chances.flipped(), stakes))
    }

    /// What `glance` becomes after looking `plies` rolls ahead, or `None` if a limit is met first.
    pub fn deepened(
        &mut self,
        position: &Position,
        glance: Outlook,
        plies: u32,
        stakes: &Stakes,
    ) -> Option<Outlook> {
        if plies == 0 || glance.is_exact {
            return Some(glance);
        }
        if !self.can_afford(1, plies) {
            return None;
        }
        let mut replies = [glance; 21];
        // Rolls often share a result, which is searched once.
        let mut searched: Vec<(Position, Outlook)> = Vec::new();
        for (dice, kept) in Dice::ALL.into_iter().zip(&mut replies) {
            self.evaluator.finalists = if plies > 1 { FINALISTS } else { self.last_finalists };
            let (result, mut reply) = self.after_roll(position, dice, stakes);
            if result == *position {
                // With no play at all, the game is drawn.
                return Some(Outlook {
                    is_over: true,
                    ..self.glance(position, position.to_move(), reply.chances, stakes)
                });
            }
            if plies > 1 {
                self.evaluator.start_remembering();
                reply = match searched.iter().find(|(known, _)| *known == result) {
                    Some(&(_, known)) => known,
                    None => self.deepened(&result, reply, plies - 1, stakes)?,
                };
                searched.push((result, reply));
            }
            *kept = reply;
        }
        Some(Outlook::mean(position.to_move(), &replies, stakes))
    }
}
