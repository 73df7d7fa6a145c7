//! Changes a game, and then tells its listeners what happened.

use std::collections::VecDeque;

use godot::prelude::*;
use nard::{Action, Event, Game, Play, Result, Side, Step, Turn};

use crate::{
    enums::Code,
    game::NardGame,
    position::NardPosition,
    result::{Answer, answer},
    values::{self, NardEntry, NardOutcome, NardPlay, NardStep},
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

/// Runs `call` on the game, and emits its signals once the game is free for listeners to use.
pub fn change<T: Change>(mut this: Gd<NardGame>, call: impl FnOnce(&mut Game) -> Result<T>) -> Answer {
    let result = answer(|| {
        let NardGame { inner: game, queue, .. } = &mut *this.bind_mut();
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
            let turn = turn.map(|turn| queue.add_steps(turn, &steps)).transpose()?;
            for &entry in entries {
                queue.add_action(entry.side, entry.action, turn, game)?;
                queue.add("acted", vslice![NardEntry::wrap(entry)]);
            }
        }
        if let Some(outcome) = game.outcome().filter(|_| !was_over) {
            queue.add("game_over", vslice![NardOutcome::wrap(outcome)]);
        }
        queue.add("changed", &[]);
        Ok(change.value())
    });
    if !std::mem::replace(&mut this.bind_mut().queue.is_emitting, true) {
        loop {
            let next = this.bind_mut().queue.next();
            let Some((signal, arguments)) = next else { break };
            this.emit_signal(signal, &arguments);
        }
    }
    result
}

impl Queue {
    fn add(&mut self, signal: &'static str, arguments: &[Variant]) {
        self.waiting.push_back((signal, arguments.to_vec()));
    }

    fn next(&mut self) -> Option<(&'static str, Vec<Variant>)> {
        self.is_emitting = !self.waiting.is_empty();
        self.waiting.pop_front()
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
