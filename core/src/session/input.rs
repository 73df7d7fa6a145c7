//! What taps, drags and keys mean.

use super::{Session, Spot, buttons::Button};
use crate::{
    base::{Result, refuse},
    game::Phase,
    moves::{Route, Turn},
    pieces::{OFF, Step},
};

/// A second click sooner than this is the other half of a double tap.
const DOUBLE_TAP_MS: u64 = 400;

impl Session {
    pub(super) fn tap(&mut self, point: i64) -> Result<()> {
        let turn = self.turn_in_hand()?;
        let is = |points: Vec<u8>| points.iter().any(|&known| i64::from(known) == point);
        let can_move = is(self.movable());
        match self.lifted() {
            Some(lifted) if i64::from(lifted) == point => self.release(),
            Some(lifted) if is(self.targets(lifted)) || !can_move => self.drag(lifted.into(), point),
            _ if can_move && !self.settings.one_tap => self.lift(point),
            // In a lesson the man goes by whichever die the lesson allows.
            _ => match self.allowed_steps().into_iter().find(|step| i64::from(step.origin()) == point) {
                Some(step) if self.lesson().is_some() => self.make(&[step]),
                _ => self.make(turn.tap_route(point)?.steps()),
            },
        }
    }

    pub(super) fn lift(&mut self, point: i64) -> Result<()> {
        let mut turn = self.turn_in_hand()?;
        let Some(origin) = self.movable().into_iter().find(|&origin| i64::from(origin) == point) else {
            // Trying the man with a die finds the reason.
            let legal = turn.legal_steps().find(|step| i64::from(step.origin()) == point);
            let die =
                legal.map(Step::die).or(turn.dice_left().first().copied()).unwrap_or(turn.dice().high());
            turn.step(point, die)?;
            return Err(self.lesson_refusal());
        };
        self.state.lifted = Some(origin);
        Ok(())
    }

    pub(super) fn release(&mut self) -> Result<()> {
        self.state.lifted = None;
        Ok(())
    }

    pub(super) fn drag(&mut self, origin: i64, target: i64) -> Result<()> {
        let mut turn = self.turn_in_hand()?;
        let taught = |route: &&Route| i64::from(route.target()) == target && self.is_allowed(route.steps());
        let route = match turn.routes(origin)?.iter().find(taught) {
            Some(&route) if !self.lesson_plays().is_empty() => route,
            _ => turn.move_man(origin, target)?,
        };
        self.make(route.steps())
    }

    pub(super) fn step(&mut self, origin: i64, die: i64) -> Result<()> {
        let step = self.turn_in_hand()?.step(origin, die)?;
        self.make(&[step])
    }

    pub(super) fn touch(&mut self, spot: Spot) -> Result<()> {
        let layout = self.layout();
        let is_on_dice =
            self.dice_views(&layout).iter().any(|die| spot.is_near(die.x, die.y, 0.7 * layout.die));
        match (self.buttons().first(), self.point_at(spot)) {
            (Some(Button::Roll), point) if is_on_dice || point.is_some() => self.click("roll"),
            (Some(Button::Done), _) if is_on_dice => self.click("done"),
            (_, Some(point)) if self.turn_in_hand().is_ok() => self.tap(point.into()),
            _ => self.release(),
        }
    }

    pub(super) fn grab(&mut self, spot: Spot) -> Result<()> {
        self.state.lifted = self.point_at(spot).filter(|point| self.movable().contains(point));
        Ok(())
    }

    pub(super) fn put(&mut self, spot: Spot) -> Result<()> {
        let Some(origin) = self.lifted() else { return Ok(()) };
        // A man who is dragged off the board is borne off, if he can be.
        match self.point_at(spot).or(self.targets(origin).contains(&OFF).then_some(OFF)) {
            Some(target) if target != origin => self.drag(origin.into(), target.into()),
            Some(_) => Ok(()),
            None => self.release(),
        }
    }

    pub(super) fn click(&mut self, button: &str) -> Result<()> {
        if let (Some((last, then)), Some(now)) = (&self.last_click, self.now_ms)
            && now.saturating_sub(*then) < DOUBLE_TAP_MS
            && (last != button || self.offered(button).is_none())
        {
            return Ok(());
        }
        self.press(button)?;
        self.last_click = self.now_ms.map(|now| (button.to_owned(), now));
        Ok(())
    }

    /// The points of the men who can move now, the rearmost first.
    pub(super) fn movable(&self) -> Vec<u8> {
        let mut origins: Vec<_> = self.allowed_steps().into_iter().map(Step::origin).collect();
        origins.dedup();
        origins
    }

    pub(super) fn lifted(&self) -> Option<u8> {
        self.state.lifted.filter(|origin| self.movable().contains(origin))
    }

    /// Where the man on `origin` can go, the nearest in steps first.
    pub(super) fn targets(&self, origin: u8) -> Vec<u8> {
        let mut targets = Vec::new();
        for route in self.game().routes(origin).unwrap_or_default() {
            if !targets.contains(&route.target()) && self.is_allowed(route.steps()) {
                targets.push(route.target());
            }
        }
        targets
    }

    fn allowed_steps(&self) -> Vec<Step> {
        let legal = self.actor().into_iter().flat_map(|_| self.game().legal_steps());
        legal.filter(|&step| self.is_allowed(&[step])).collect()
    }

    fn point_at(&self, spot: Spot) -> Option<u8> {
        let side = self.numbered_side();
        self.layout().point_at(side, spot, self.game().board().men(side).bar() > 0)
    }

    /// Makes steps that the rules are known to allow.
    fn make(&mut self, steps: &[Step]) -> Result<()> {
        if !self.is_allowed(steps) {
            return Err(self.lesson_refusal());
        }
        steps.iter().try_for_each(|step| self.contest.step(step.origin(), step.die()))?;
        self.state.turn.is_held = true;
        Ok(())
    }

    /// A copy of the turn that a person is playing, or why there is none.
    pub(super) fn turn_in_hand(&self) -> Result<Turn> {
        let game = self.game();
        self.check_actor()?;
        match game.turn() {
            Some(turn) if game.phase() == Phase::Move => Ok(*turn),
            _ => game.out_of_phase("move a man"),
        }
    }

    pub(super) fn check_actor(&self) -> Result<()> {
        match self.game().to_act() {
            _ if self.actor().is_some() => Ok(()),
            None => refuse!(GameOver, "the game is over"),
            _ if self.people().next().is_none() => refuse!(Spectator, "no person plays at this board"),
            Some(side) if !self.is_person(side) => {
                refuse!(
                    WrongSide { side: side, phase: self.game().phase() },
                    "{side} is to act, and is not played at this board"
                )
            }
            _ => refuse!(WrongPhase, "the session is waiting for something else: see what it wants"),
        }
    }
}
