//! The signals that tell how a game has changed, and the order in which they are heard.

use std::collections::VecDeque;

use godot::{
    obj::{Bounds, bounds::DeclUser},
    prelude::*,
};
use nard::{Action, Event, Game, Play, Result, Side, Step, Turn};

use crate::{
    enums::Code,
    values::{self, NardEntry, NardOutcome, NardPlay, NardPosition, NardStep},
};

/// Signals yet to be emitted. A listener may change the game again, and what that emits waits its turn.
#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<(&'static str, Vec<Variant>)>,
    is_emitting: bool,
}

/// What a call that changed a game gave.
pub trait Change {
    fn value(&self) -> Variant;

    /// The steps of the play that it made, if it made one.
    fn played(&self) -> Vec<Step> {
        Vec::new()
    }
}

impl Change for Variant {
    fn value(&self) -> Variant {
        self.clone()
    }
}

impl Change for () {
    fn value(&self) -> Variant {
        Variant::nil()
    }
}

impl Change for Play {
    fn value(&self) -> Variant {
        NardPlay::wrap(*self).to_variant()
    }

    fn played(&self) -> Vec<Step> {
        self.steps().to_vec()
    }
}

impl Change for Vec<Event> {
    fn value(&self) -> Variant {
        self.iter().map(|event| GString::from(&event.to_string())).collect::<PackedStringArray>().to_variant()
    }

    fn played(&self) -> Vec<Step> {
        self.iter()
            .filter_map(|event| if let Event::Stepped(_, step) = event { Some(*step) } else { None })
            .collect()
    }
}

impl Change for Vec<Step> {
    fn value(&self) -> Variant {
        Variant::nil()
    }

    fn played(&self) -> Vec<Step> {
        self.clone()
    }
}

/// A class whose signals wait in a [`Queue`].
pub trait Speaker: GodotClass + Bounds<Declarer = DeclUser> + Inherits<Object> {
    fn queue(&mut self) -> &mut Queue;

    /// Emits what is waiting. Call it once the object is free for listeners to use.
    fn speak(mut this: Gd<Self>) {
        if std::mem::replace(&mut this.bind_mut().queue().is_emitting, true) {
            return;
        }
        loop {
            let next = this.bind_mut().queue().next();
            let Some((signal, arguments)) = next else { break };
            this.upcast_mut::<Object>().emit_signal(signal, &arguments);
        }
    }
}

impl Queue {
    pub fn add(&mut self, signal: &'static str, arguments: &[Variant]) {
        self.waiting.push_back((signal, arguments.to_vec()));
    }

    fn next(&mut self) -> Option<(&'static str, Vec<Variant>)> {
        self.is_emitting = !self.waiting.is_empty();
        self.waiting.pop_front()
    }

    /// Runs `call` on `game`, and adds the signals of what it did, all but `changed`.
    pub fn watch<T: Change>(
        &mut self,
        game: &mut Game,
        call: impl FnOnce(&mut Game) -> Result<T>,
    ) -> Result<T> {
        let (turn, known, was_over) = (game.turn().copied(), game.history().len(), game.outcome().is_some());
        let change = call(game)?;
        // A history that has grown shorter was taken back, which `changed` alone tells.
        if let Some(entries) = game.history().get(known..) {
            // A play that the clicks have already made, as a host's echo of it is, moves no man again.
            let clicked =
                turn.filter(|turn| turn.finish().is_ok_and(|play| play.result() == game.position()));
            let steps = game
                .turn()
                .or(clicked.as_ref())
                .map_or_else(|| change.played(), |turn| turn.steps().to_vec());
            let turn = turn.map(|turn| self.add_steps(turn, &steps)).transpose()?;
            for &entry in entries {
                self.add_action(entry.side, entry.action, turn, game)?;
                self.add("acted", vslice![NardEntry::wrap(entry)]);
            }
        }
        if let Some(outcome) = game.outcome().filter(|_| !was_over) {
            self.add("game_over", vslice![NardOutcome::wrap(outcome)]);
        }
        Ok(change)
    }

    /// Makes `game` a copy of `later`, and adds the signals of playing on from one to the other, if that is how they differ.
    pub fn catch_up(&mut self, game: &mut Game, later: &Game) -> Result<()> {
        if game.commitment() == later.commitment() && later.history().starts_with(game.history()) {
            for (count, entry) in (1..).zip(later.history()).skip(game.history().len()) {
                let played = match (entry.action, game.turn()) {
                    (Action::Play(notation), Some(turn)) => {
                        turn.position().read_play(turn.dice(), &notation.to_string())?.steps().to_vec()
                    }
                    _ => Vec::new(),
                };
                self.watch(game, |game| later.replay(count).map(|next| *game = next).map(|()| played))?;
            }
            self.watch(game, |game| {
                later.clone_into(game);
                Ok(())
            })?;
        }
        later.clone_into(game);
        self.add("changed", &[]);
        Ok(())
    }

    /// Takes back the steps of `turn` that are not among `steps`, and makes the rest, a signal for each.
    fn add_steps(&mut self, mut turn: Turn, steps: &[Step]) -> Result<Turn> {
        let side = Code::<Side>::from(turn.position().to_move());
        while !steps.starts_with(turn.steps()) {
            let step = NardStep::wrap(turn.undo()?);
            self.add("undone", vslice![side, step, NardPosition::wrap(turn.board())]);
        }
        for &step in &steps[turn.steps().len()..] {
            turn.step(step.origin(), step.die())?;
            let wrapped = NardStep::wrap(step);
            self.add("stepped", vslice![side, wrapped, NardPosition::wrap(turn.board())]);
            for (happened, signal) in [(step.hits(), "hit"), (step.pins(), "pinned"), (step.frees(), "freed")]
            {
                if happened {
                    self.add(signal, vslice![side, wrapped]);
                }
            }
        }
        Ok(turn)
    }

    fn add_action(&mut self, side: Side, action: Action, turn: Option<Turn>, game: &Game) -> Result<()> {
        let side = Code::<Side>::from(side);
        match (action, turn) {
            (Action::Opening(Some(dice)), _) => {
                self.add("opened", vslice![values::vector(dice)]);
                if !dice.is_double() && game.rules().opening() == nard::Opening::Play {
                    self.add("rolled", vslice![Code::<Side>::from(game.to_act()), values::vector(dice)]);
                }
            }
            (Action::Roll(Some(dice)), _) => self.add("rolled", vslice![side, values::vector(dice)]),
            (Action::Play(_), Some(turn)) => {
                self.add("turn_ended", vslice![side, NardPlay::wrap(turn.finish()?)])
            }
            _ => {}
        }
        Ok(())
    }
}
