//! Telling how the game has changed, whoever changed it: a person, a bot, a host or the maker's own code.

use super::{Event, Happening, Movement, Session, state::TurnState};
use crate::{
    base::Result,
    game::{Action, Entry, Game, Phase},
    moves::Turn,
    pieces::{Side, Step},
};

impl Session {
    /// Makes a change that either succeeds or does nothing, and then brings the rest of the session into line.
    pub(super) fn change(&mut self, deed: impl FnOnce(&mut Self) -> Result<()>) -> Result<Vec<Event>> {
        let (before, number, shape) = (self.game().clone(), self.contest.number(), self.shape());
        self.events.clear();
        deed(self)?;
        self.keep_steps_through_an_offer(&before);

        let has_jumped = self.events.iter().any(|event| event.what == Happening::Reset);
        self.events.retain(|event| event.what != Happening::Reset);

        let game = self.game();
        let is_next = !has_jumped && self.contest.number() != number && !self.contest.is_replay();
        let has_gone_on = !has_jumped
            && self.contest.number() == number
            && (game.rules(), game.setup()) == (before.rules(), before.setup())
            && game.history().starts_with(before.history());
        let has_acted = !has_gone_on || game.history().len() > before.history().len();
        let is_taken_back = !has_gone_on && !is_next && !has_jumped;
        let was_by_hand = self.state.turn.is_held && before.position() != game.position();
        let mut events = match (has_gone_on, is_next) {
            (true, _) => self.events_since(before),
            (_, true) => vec![Happening::Game.told(self.game_news())],
            _ => vec![Happening::Reset.silent()],
        };

        if !events.is_empty() {
            self.state.lifted = None;
            self.state.notice = None;
            self.state.stacking.restack(&self.contest.game().board());
        }
        if has_acted {
            self.state.turns_by_hand = self.state.turns_by_hand.saturating_add(was_by_hand.into());
            self.state.turn =
                TurnState { is_held: is_taken_back && self.game().turn().is_some(), ..TurnState::default() };
            events.extend(self.lesson_news());
        }
        if is_next {
            self.state.dice.clear();
            self.state.lessons.clear();
        }
        if self.dialog().is_none() {
            self.state.dialog = None;
        }
        if self.shape() != shape {
            events.insert(0, Happening::Layout.silent());
        }
        events.append(&mut self.events);
        events.extend(self.outgoing());
        Ok(events)
    }

    /// An offer to resign takes back the turn's steps. A person gets his back if it is declined.
    fn keep_steps_through_an_offer(&mut self, before: &Game) {
        if self.game().phase() != Phase::ResignationOffered {
            for (origin, die) in std::mem::take(&mut self.state.kept_steps) {
                _ = self.contest.step(origin, die);
            }
        } else if before.phase() == Phase::Move && self.is_person(before.position().to_move()) {
            self.state.kept_steps = before.steps().iter().map(|step| (step.origin(), step.die())).collect();
        }
    }

    /// What has happened since the game was `earlier`, which is played forward to find out.
    fn events_since(&self, mut earlier: Game) -> Vec<Event> {
        let (game, mut events) = (self.game(), Vec::new());
        let was_over = earlier.outcome().is_some();
        for entry in &game.history()[earlier.history().len()..] {
            let (mover, turn) = (earlier.position().to_move(), earlier.turn().copied());
            let text = self.entry_text(entry, earlier.cube());
            let made = turn.as_ref().map_or(&[][..], Turn::steps);
            match earlier.perform(entry.side, &entry.action) {
                Ok(Some(play)) if turn.is_some_and(|turn| turn.has_made(&play)) => {}
                Ok(Some(play)) => self.tell_steps(mover, made, play.steps(), &mut events),
                _ => self.tell_steps(mover, made, earlier.steps(), &mut events),
            }
            events.push(happening_of(entry).told(text));
        }
        self.tell_steps(game.position().to_move(), earlier.steps(), game.steps(), &mut events);
        if let Some(result) = self.result().filter(|_| !was_over) {
            let text = [&*result.title, &*result.detail].join("\n").trim().replace('\n', ". ");
            let (winner, points, ending, last) = (result.winner, result.points, result.ending, result.last);
            events.push(Happening::Result { winner, points, ending, last }.told(text));
        }
        events
    }

    /// Tells how the men get from the steps `before` to the steps `after`.
    fn tell_steps(&self, side: Side, before: &[Step], after: &[Step], events: &mut Vec<Event>) {
        let shared = before.iter().zip(after).take_while(|(one, other)| one == other).count();
        for &step in before[shared..].iter().rev() {
            let text = self.words.line("board-undone", &[("play", self.words.play(step).into())]);
            events.push(Happening::Undo(Movement::of(side, step)).told(text));
        }
        for &step in &after[shared..] {
            // The steps of others are told once, as a whole play.
            let text = if self.is_person(side) { self.words.play(step) } else { String::new() };
            events.push(Happening::Step(Movement::of(side, step)).told(text));
            if step.hits() || step.pins() {
                let text = self.words.line(if step.hits() { "board-hit" } else { "board-pinned" }, &[]);
                events.push(Happening::Hit { side, point: step.target() }.told(text));
            }
        }
    }
}

fn happening_of(entry: &Entry) -> Happening {
    let (side, opening) = (entry.side, matches!(entry.action, Action::Opening(_)));
    match entry.action {
        Action::Opening(Some(dice)) | Action::Roll(Some(dice)) => {
            Happening::Roll { side, dice: [dice.first(), dice.second()], opening, entry: entry.to_string() }
        }
        _ => Happening::Action { side, entry: entry.to_string() },
    }
}
