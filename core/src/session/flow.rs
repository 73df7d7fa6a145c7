//! What happens next: who must act, what is done unasked, and the pauses that let the eye follow it.

use serde::Serialize;

use super::{Happening, Session, contest::Contest, settings::PlayerKind};
use crate::{
    base::{Result, named_enum, refuse},
    game::{Action, Game, Phase},
    moves::Turn,
    pieces::{Side, Step},
};

/// What a session is waiting for. In JSON the name, in lower case, is the `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Wanted {
    /// Input from the person who plays `side`.
    Person { side: Side },
    /// The decision of `side`'s bot: answer the [`question`](Session::question).
    Bot { side: Side },
    /// A hint or a verdict: answer the [`question`](Session::question). A person may go on moving meanwhile.
    Advice,
    /// A pause of `ms` milliseconds, or as long as suits your animations, and then the command `resume`.
    Pause { kind: Pause, ms: u32 },
    /// The host of an online table, or an action for a `remote` side.
    Remote,
    /// The command `dice`, in a game that does not throw its own.
    Dice,
    /// Nothing: play is over, or this is a replay.
    Nothing,
}

named_enum! {
    /// What a pause gives the eye time for.
    #[non_exhaustive]
    Pause as "pause" {
        /// A man's move.
        Step = 0 "step",
        /// Dice that have just been thrown, or an offer that has just been made.
        Look = 1 "look",
        /// A line to read, such as who leads or that there is no move.
        Read = 2 "read",
        /// A game's result, when nobody is there to ask for the next.
        Result = 3 "result",
    }
}

impl Pause {
    const fn ms(self) -> u32 {
        match self {
            Self::Step => 380,
            Self::Look => 650,
            Self::Read => 1300,
            Self::Result => 4000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Job {
    /// Waiting for something outside the session.
    Await(Wanted),
    After(Pause, Deed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Act(Side, Action),
    Step(Step),
    Undo,
    Next,
}

/// Why a person's turn is played for him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Automatic {
    Pass,
    Forced,
    Race,
}

impl Session {
    /// What the session is waiting for.
    pub fn wanted(&self) -> Wanted {
        match self.job() {
            Job::Await(Wanted::Person { .. }) if self.state.turn.wants_hint => Wanted::Advice,
            Job::Await(wanted) => wanted,
            Job::After(kind, _) => Wanted::Pause { kind, ms: kind.ms() },
        }
    }

    /// The person who may act in the game now.
    pub(super) fn actor(&self) -> Option<Side> {
        let Job::Await(Wanted::Person { side }) = self.job() else { return None };
        let is_free = self.settings.interactive && self.dialog().is_none() && !self.is_puzzle_decided();
        (is_free && self.game().to_act() == Some(side)).then_some(side)
    }

    pub(super) fn job(&self) -> Job {
        let person = self.people().next();
        let for_person = Job::Await(person.map_or(Wanted::Nothing, |side| Wanted::Person { side }));
        match (&self.contest, self.game().to_act()) {
            (Contest::Replay(_), _) => Job::Await(Wanted::Nothing),
            _ if self.is_puzzle_decided() && self.state.turn.verdict.is_none() => Job::Await(Wanted::Advice),
            _ if self.is_puzzle_decided() || self.dialog().is_some() => for_person,
            (contest, None) if !contest.has_next() => Job::Await(Wanted::Nothing),
            (Contest::Online(seat), None) if seat.must_go_on(self.now()) => {
                Job::After(Pause::Result, Deed::Next)
            }
            (_, None) if person.is_some() && self.settings.interactive => for_person,
            (_, None) => Job::After(Pause::Result, Deed::Next),
            (Contest::Online(seat), _) if !seat.can_act() => Job::Await(Wanted::Remote),
            (_, Some(side)) => match self.kind(side) {
                PlayerKind::Person => self.persons_job(side).unwrap_or(Job::Await(Wanted::Person { side })),
                PlayerKind::Bot if !self.state.turn.is_requested => {
                    self.bots_job(side).unwrap_or(Job::Await(Wanted::Bot { side }))
                }
                _ => Job::Await(Wanted::Remote),
            },
        }
    }

    /// What is done for a person, if anything.
    fn persons_job(&self, side: Side) -> Option<Job> {
        let (game, settings) = (self.game(), &self.settings);
        if self.state.turn.is_requested || self.state.puzzle.is_some() || !settings.interactive {
            return None;
        }
        match (game.phase(), game.turn()) {
            (Phase::Opening | Phase::Roll, _) if !self.may_double() && !game.can_beaver() => {
                // The first throw waits for a person, so that a match never begins unseen.
                let is_unseen =
                    game.history().is_empty() && self.contest.number() == 0 && !self.contest.is_online();
                (settings.auto_roll && !is_unseen || !self.can_throw()).then(|| self.throw(side))
            }
            (Phase::Move, Some(turn)) => {
                let is_last = turn.finish().is_ok_and(|play| play.result().outcome().is_some());
                let steps = match self.automatic(turn) {
                    _ if is_last && settings.auto_finish => turn.steps().to_vec(),
                    Some(Automatic::Race) => turn.restarted().race_steps(),
                    automatic => automatic.and_then(|_| only_play(turn))?,
                };
                carry_out(turn, &steps)
            }
            _ => None,
        }
    }

    pub(super) fn automatic(&self, turn: &Turn) -> Option<Automatic> {
        let is_taught = self.lesson().is_some() || self.state.puzzle.is_some();
        self.usually_automatic(turn)
            .filter(|&why| !self.state.turn.is_held && (why == Automatic::Pass || !is_taught))
    }

    /// Why the settings have this turn played for a person, unless he takes it in hand.
    pub(super) fn usually_automatic(&self, turn: &Turn) -> Option<Automatic> {
        let settings = &self.settings;
        match only_play(turn) {
            Some(steps) if steps.is_empty() => settings.auto_pass.then_some(Automatic::Pass),
            Some(_) if settings.auto_forced => Some(Automatic::Forced),
            _ => (settings.auto_bear_off && turn.position().is_race()).then_some(Automatic::Race),
        }
    }

    /// What a bot does next, unless it must be asked.
    fn bots_job(&self, side: Side) -> Option<Job> {
        let game = self.game();
        let plan = self.state.turn.plan.as_ref().and_then(|plan| plan.parse().ok());
        match (game.phase(), plan, game.turn()) {
            (Phase::Move, Some(Action::Play(notation)), Some(turn)) => {
                carry_out(turn, turn.read(&notation).ok()?.steps())
            }
            (Phase::Opening, ..) | (_, Some(Action::Roll(None)), _) => Some(self.throw(side)),
            (_, Some(action), _) => Some(Job::After(Pause::Look, Deed::Act(side, action))),
            // A maker's own bot may wish to resign before any roll.
            (Phase::Roll, ..)
                if !self.may_double()
                    && !game.can_beaver()
                    && !self.players[side.index()].is_makers_bot() =>
            {
                Some(self.throw(side))
            }
            (Phase::Move, _, Some(turn)) => {
                let scripted = self.lesson_plays().first().map(|play| play.steps().to_vec());
                carry_out(turn, &scripted.or_else(|| only_play(turn))?)
            }
            _ => None,
        }
    }

    fn throw(&self, side: Side) -> Job {
        let has_news =
            self.game().history().last().is_none_or(|last| matches!(last.action, Action::Opening(_)));
        match (self.can_throw(), has_news) {
            (false, _) => Job::Await(Wanted::Dice),
            (_, true) => Job::After(Pause::Read, Deed::Act(side, throw_due(self.game()))),
            _ => Job::After(Pause::Step, Deed::Act(side, throw_due(self.game()))),
        }
    }

    pub(super) fn can_throw(&self) -> bool {
        self.game().secret().is_some()
            || self.next_dice().is_some()
            || self.contest.is_online()
            || self.settings.relay
    }

    /// Whether the side on roll has a double to think about.
    pub(super) fn may_double(&self) -> bool {
        self.game().can_double() && !self.game().is_cube_dead() && self.lesson().is_none()
    }

    pub(super) fn resume(&mut self) -> Result<()> {
        match self.job() {
            Job::After(_, Deed::Act(side, action)) => self.act(side, action),
            Job::After(_, Deed::Step(step)) => self.contest.step(step.origin(), step.die()),
            Job::After(_, Deed::Undo) => self.contest.undo(),
            Job::After(_, Deed::Next) => self.contest.next(),
            Job::Await(_) => refuse!(OutOfDate, "the session is not in a pause"),
        }
    }

    /// The command `act`, which is for the only person at the board unless it names a side.
    pub(super) fn act_as_asked(&mut self, side: Option<Side>, action: Action) -> Result<()> {
        if self.is_puzzle_decided() {
            refuse!(GameOver, "the puzzle has been answered: press again to try once more");
        }
        self.act(side.or(self.sole_person()).or(self.game().to_act()).unwrap_or(Side::White), action)
    }

    pub(super) fn act(&mut self, side: Side, action: Action) -> Result<()> {
        if let (Action::Play(notation), Some(turn), true) =
            (action, self.game().turn(), self.game().to_act() == Some(side))
        {
            self.check_lesson(|| turn.read(&notation).map(|play| vec![play]))?;
        }
        match (action, self.next_dice()) {
            _ if self.settings.relay && !self.contest.is_online() => {
                self.events.push(Happening::Request { side, action: action.to_string() }.silent());
                self.state.turn.is_requested = true;
                Ok(())
            }
            (Action::Opening(None) | Action::Roll(None), Some(dice)) => {
                let is_opening = action == Action::Opening(None) || self.game().phase() == Phase::Opening;
                let throw = if is_opening { Action::Opening(Some(dice)) } else { Action::Roll(Some(dice)) };
                self.contest.change(|game| game.perform(side, &throw).map(drop))
            }
            _ => self.contest.act(side, &action),
        }
    }
}

/// The steps of the turn's only legal play, if it has but one.
pub(super) fn only_play(turn: &Turn) -> Option<Vec<Step>> {
    let [only] = turn.position().legal_plays(turn.dice())[..] else { return None };
    Some(only.steps().to_vec())
}

pub(super) fn throw_due(game: &Game) -> Action {
    if game.phase() == Phase::Opening { Action::Opening(None) } else { Action::Roll(None) }
}

/// The next thing to do so that the turn is played with these steps.
fn carry_out(turn: &Turn, steps: &[Step]) -> Option<Job> {
    let made = turn.steps();
    let pause = match (made, steps) {
        ([], []) => Pause::Read,
        ([], _) => Pause::Look,
        _ => Pause::Step,
    };
    let deed = match steps.strip_prefix(made) {
        None => Deed::Undo,
        Some([next, ..]) => Deed::Step(*next),
        Some([]) => Deed::Act(turn.position().to_move(), turn.finish().ok()?.into()),
    };
    Some(Job::After(pause, deed))
}
