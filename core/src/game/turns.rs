//! Playing the dice, whole or by clicks.

use super::{Game, state::Stage};
use crate::{
    base::{Result, refuse},
    moves::{Notation, Play, Route, Turn},
    pieces::Step,
};

impl Game {
    /// Every legal play of the dice, from the start of the turn.
    pub fn legal_plays(&self) -> Result<Vec<Play>> {
        Ok(self.position.legal_plays(self.moving("list plays")?.dice()))
    }

    /// Makes a whole play, in place of any steps made so far, and ends the turn.
    pub fn play(&mut self, play: &Play) -> Result<()> {
        let mut turn = self.moving("play")?.restarted();
        for step in play.steps() {
            turn.step(step.origin(), step.die())?;
        }
        let made = turn.finish()?;
        if made != *play {
            refuse!(WrongPosition, "the play {play} was made for another position, or for other rules");
        }
        self.commit(made).map(|_| ())
    }

    /// Makes the play that `text` means, such as `24/18 13/8` or `pass`, as [`play`](Self::play) does.
    pub fn play_text(&mut self, text: &str) -> Result<Play> {
        self.moving("play")?;
        self.play_notation(&text.parse()?)
    }

    /// The steps that can be made now; none outside the move phase.
    pub fn legal_steps(&self) -> impl Iterator<Item = Step> + use<> {
        self.turn().filter(|_| self.resignation.is_none()).map(Turn::legal_steps).into_iter().flatten()
    }

    /// Everywhere that the man on `origin` can go now: see [`Turn::routes`].
    pub fn routes(&self, origin: impl Into<i64>) -> Result<Vec<Route>> {
        self.moving("list routes")?.routes(origin)
    }

    /// Moves the man on `origin` by `die`. A step never ends the turn.
    pub fn step(&mut self, origin: impl Into<i64>, die: impl Into<i64>) -> Result<Step> {
        self.with_turn("step", |turn| turn.step(origin, die))
    }

    /// Takes the man on `origin` to `target` with one die or several: see [`Turn::move_man`].
    pub fn move_man(&mut self, origin: impl Into<i64>, target: impl Into<i64>) -> Result<Route> {
        self.with_turn("move a man", |turn| turn.move_man(origin, target))
    }

    /// What one tap on `point` most plausibly means: see [`Turn::tap_route`].
    pub fn tap_route(&self, point: impl Into<i64>) -> Result<Route> {
        self.moving("move a man")?.tap_route(point)
    }

    /// The steps that every legal play shares: see [`Turn::forced_steps`]. None outside the move phase.
    pub fn forced_steps(&self) -> Vec<Step> {
        self.moving("step").map(Turn::forced_steps).unwrap_or_default()
    }

    /// Whether there are dice to play, and only one way to finish the turn.
    pub fn is_forced(&self) -> bool {
        self.moving("step").is_ok_and(Turn::is_forced)
    }

    /// Good steps to finish the turn in a race: see [`Turn::race_steps`]. None outside the move phase.
    pub fn race_steps(&self) -> Vec<Step> {
        self.moving("step").map(Turn::race_steps).unwrap_or_default()
    }

    /// Takes back the last step of this turn, and returns it. For whole turns there is [`take_back`](Self::take_back).
    pub fn undo(&mut self) -> Result<Step> {
        self.with_turn("undo a step", Turn::undo)
    }

    /// Whether the steps made are a whole play, or the only play is a pass.
    pub fn can_end_turn(&self) -> bool {
        self.resignation.is_none() && self.turn().is_some_and(Turn::is_complete)
    }

    /// Ends the turn with the steps made, and returns their play.
    pub fn end_turn(&mut self) -> Result<Play> {
        let play = self.moving("end the turn")?.finish()?;
        self.commit(play)
    }

    /// Takes back every step of this turn.
    pub(crate) fn restart_turn(&mut self) {
        if let Stage::Move(turn) = &mut self.stage {
            *turn = turn.restarted();
        }
    }

    /// Makes `steps`, each an origin and a die, in place of those made so far.
    pub(crate) fn set_steps(&mut self, steps: &[(u8, u8)]) -> Result<()> {
        self.with_turn("step", |turn| {
            let mut fresh = turn.restarted();
            steps.iter().try_for_each(|&(origin, die)| fresh.step(origin, die).map(|_| ()))?;
            *turn = fresh;
            Ok(())
        })
    }

    pub(crate) fn play_notation(&mut self, notation: &Notation) -> Result<Play> {
        let play = self.moving("play")?.read(notation)?;
        self.commit(play)
    }

    fn moving(&self, deed: &str) -> Result<&Turn> {
        match &self.stage {
            Stage::Move(turn) if self.resignation.is_none() => Ok(turn),
            _ => self.out_of_phase(deed),
        }
    }

    fn with_turn<T>(&mut self, deed: &str, change: impl FnOnce(&mut Turn) -> Result<T>) -> Result<T> {
        match &mut self.stage {
            Stage::Move(turn) if self.resignation.is_none() => change(turn),
            _ => self.out_of_phase(deed),
        }
    }

    fn commit(&mut self, play: Play) -> Result<Play> {
        self.check_room()?;
        self.log(play.into());
        self.position = play.result();
        self.stage = Stage::Roll;
        self.is_first_turn = false;
        self.end_if_decided();
        Ok(play)
    }
}
