//! What a tutorial needs: chosen dice, plays that the learner may make, and things to point at.

use serde::{Deserialize, Serialize};

use super::{Event, Happening, Session, flow::throw_due};
use crate::{
    base::{Error, Reason, Result, refuse, text},
    game::{Action, Phase},
    moves::{Play, Turn},
    pieces::{BAR, Dice, Step},
};

/// The most lessons, and the most throws that may wait their turn.
const MOST_SCRIPTED: usize = 1000;

/// One turn of a tutorial. The first lesson is for the game's first turn, the next for the other side's, and so on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    /// The plays that a person may make, or none to allow any. A bot makes the first.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    pub plays: Vec<String>,
    /// The line to show once the dice are thrown.
    pub say: Option<String>,
    /// What to answer when another play is begun.
    pub refusal: Option<String>,
    /// Points to mark, in the learner's numbering.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<u8>>"))]
    pub marks: Vec<u8>,
    /// Whether the first play is drawn as arrows, as it is by default.
    pub arrows: Option<bool>,
}

impl Session {
    /// The lesson of the turn that is being played, or is about to be.
    pub(super) fn lesson(&self) -> Option<&Lesson> {
        let (lessons, game) = (&self.state.lessons, self.game());
        if lessons.is_empty() || game.outcome().is_some() {
            return None;
        }
        lessons.get(game.history().iter().filter(|entry| matches!(entry.action, Action::Play(_))).count())
    }

    /// The lesson's plays that the dice in hand can make. With none, any play will do.
    pub(super) fn lesson_plays(&self) -> Vec<Play> {
        let (Some(lesson), Some(turn)) = (self.lesson(), self.game().turn()) else { return Vec::new() };
        lesson.plays.iter().filter_map(|play| turn.read(&play.parse().ok()?).ok()).collect()
    }

    pub(super) fn lesson_line(&self) -> Option<&str> {
        self.lesson()?.say.as_deref().filter(|_| self.game().phase() == Phase::Move)
    }

    pub(super) fn lesson_news(&self) -> Option<Event> {
        self.lesson_line().map(|line| Happening::Say.told(line.to_owned()))
    }

    /// Whether one of the lesson's plays can still be made after these legal steps.
    pub(super) fn is_allowed(&self, steps: &[Step]) -> bool {
        let Some(mut turn) = self.game().turn().copied() else { return true };
        self.check_lesson(|| {
            steps.iter().try_for_each(|step| turn.step(step.origin(), step.die()).map(drop))?;
            turn.endings().iter().map(Turn::finish).collect()
        })
        .is_ok()
    }

    /// Refuses unless the lesson, if there is one, allows one of the plays that are `possible`.
    pub(super) fn check_lesson(&self, possible: impl FnOnce() -> Result<Vec<Play>>) -> Result<()> {
        let allowed = self.lesson_plays();
        let is_allowed = |play: &Play| allowed.iter().any(|taught| taught.result() == play.result());
        if allowed.is_empty() || possible()?.iter().any(is_allowed) {
            Ok(())
        } else {
            Err(self.lesson_refusal())
        }
    }

    pub(super) fn lesson_refusal(&self) -> Error {
        let own = self.lesson().and_then(|lesson| lesson.refusal.clone());
        Error::new(Reason::NotInLesson, own.unwrap_or_else(|| self.words.line("refusal-not-in-lesson", &[])))
    }

    /// Takes a tutorial's lessons, once they have been tried with its dice, as far as those go.
    pub(super) fn teach(&mut self, lessons: Vec<Lesson>) -> Result<()> {
        if lessons.len() > MOST_SCRIPTED {
            refuse!(TooLong, "a tutorial has {MOST_SCRIPTED} lessons at most, not {}", lessons.len());
        }
        let (mut trial, mut is_known) = (self.clone(), true);
        for (number, lesson) in (1..).zip(&lessons) {
            let within = |error: Error| Error::new(error.reason(), format!("lesson {number}: {error}"));
            checked_points(lesson.marks.iter().map(|&point| point.into()).collect()).map_err(within)?;
            while is_known && trial.next_dice().is_some() && trial.game().turn().is_none() {
                let Some(side) = trial.game().to_act() else { break };
                trial.act(side, throw_due(trial.game())).map_err(within)?;
            }
            let turn = trial.game().turn().copied().filter(|_| is_known);
            for play in &lesson.plays {
                let notation = play.parse().map_err(within)?;
                turn.map(|turn| turn.read(&notation)).transpose().map_err(within)?;
            }
            match (turn, lesson.plays.first()) {
                (Some(turn), Some(play)) => {
                    trial.act(turn.position().to_move(), Action::Play(play.parse()?))?
                }
                _ => is_known = false,
            }
        }
        self.state.lessons = lessons;
        Ok(())
    }

    /// The dice that the game has been told to throw next.
    pub(super) fn next_dice(&self) -> Option<Dice> {
        let (first, second) = (*self.state.dice.get(usize::try_from(self.game().throws).ok()?)?)?;
        Dice::new(first, second).ok()
    }

    pub(super) fn queue_dice(&mut self, throws: &[String]) -> Result<()> {
        if self.contest.is_online() && !throws.is_empty() {
            refuse!(OwnDice, "at an online table the host throws the dice");
        }
        let thrown = usize::try_from(self.game().throws).unwrap_or(usize::MAX);
        if self.state.dice.len().saturating_sub(thrown) + throws.len() > MOST_SCRIPTED {
            refuse!(TooLong, "{MOST_SCRIPTED} throws at most may wait their turn");
        }
        for dice in throws.iter().map(|throw| throw.parse()).collect::<Result<Vec<Dice>>>()? {
            self.state.dice.resize(self.state.dice.len().max(thrown), None);
            self.state.dice.push(Some((dice.first(), dice.second())));
        }
        Ok(())
    }

    pub(super) fn show_play(&mut self, play: &str) -> Result<()> {
        self.state.turn.shown = match self.game().turn() {
            _ if play.is_empty() => None,
            Some(turn) => Some(Action::from(turn.read(&play.parse()?)?).to_string()),
            None => return self.game().out_of_phase("show a play"),
        };
        Ok(())
    }

    pub(super) fn mark(&mut self, points: Vec<i64>) -> Result<()> {
        self.state.turn.marks = checked_points(points)?;
        Ok(())
    }

    pub(super) fn say(&mut self, line: &str, is_warning: bool) -> Result<()> {
        text::check_length("the line", line.len(), text::MAX_TEXT_BYTES)?;
        self.state.notice = (!line.is_empty()).then(|| (line.to_owned(), is_warning));
        self.events.push(Happening::Say.told(line.to_owned()));
        Ok(())
    }
}

fn checked_points(mut points: Vec<i64>) -> Result<Vec<u8>> {
    points.sort_unstable();
    points.dedup();
    let checked = |point| match u8::try_from(point) {
        Ok(point @ ..=BAR) => Ok(point),
        _ => refuse!(BadArgument, "a point is from 0 to 25, not {point}"),
    };
    points.into_iter().map(checked).collect()
}
