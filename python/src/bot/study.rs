//! A closer look at one position: chosen plays at one depth, and rollouts.

use nard::{Play, Reason, Scoring, Situation};
use nard_bot::Comparison;
use pyo3::{
    prelude::*,
    types::{PyString, PyTuple},
};

use super::{Many, PyBot, advice};
use crate::{
    action::PyAction,
    convert::{Count, wrong_type},
    error::{Result, refusal},
    play::PyPlay,
    situation::PySituation,
};

/// How many of the best plays a rollout compares, unless it is told which.
const RIVALS: usize = 3;
/// The trials between reports of progress. The order is looked at just as often.
const ROUND: u64 = 72;

fn read_plays(situation: &Situation, plays: &Bound<'_, PyAny>) -> Result<Vec<Play>> {
    if plays.is_instance_of::<PyString>() {
        return Err(wrong_type(plays.as_borrowed(), "a list of plays").into());
    }
    let dice =
        situation.dice.ok_or_else(|| refusal(Reason::WrongPhase, "there are no dice to play: roll first"))?;
    let read = |play: PyResult<Bound<'_, PyAny>>| {
        let play = play?;
        match play.cast::<PyPlay>() {
            Ok(play) => Ok(play.borrow().0),
            Err(_) => Ok(situation.position.read_play(dice, &play.extract::<String>()?)?),
        }
    };
    plays.try_iter()?.map(read).collect()
}

fn report(py: Python<'_>, comparison: &Comparison, scoring: Scoring) -> PyResult<Py<PyAny>> {
    let choice = |it: nard_bot::Choice| {
        let chances = advice::chances(py, &it.chances, scoring)?;
        advice::make(
            py,
            "Choice",
            (PyAction(it.action), it.equity, it.interval, it.loss, it.loss_interval, chances),
        )
    };
    let choices = comparison.choices().into_iter().map(choice).collect::<PyResult<Vec<_>>>()?;
    advice::make(
        py,
        "Comparison",
        (
            PyTuple::new(py, choices)?,
            comparison.trials(),
            comparison.is_clear(),
            comparison.contradicts_judge(),
            comparison.save(),
        ),
    )
}

#[pymethods]
impl PyBot {
    /// The chosen plays, best first, all searched `plies` rolls ahead whatever the bot's level and budget.
    #[pyo3(signature = (situation, plays, plies = Count(2)), text_signature = "($self, situation, plays, plies=2)")]
    fn rank_plays(
        &self,
        situation: &PySituation,
        plays: &Bound<'_, PyAny>,
        plies: Count,
    ) -> Result<Vec<Py<PyAny>>> {
        let (py, chosen) = (plays.py(), read_plays(&situation.0, plays)?);
        let ranked = self.think(py, |bot| bot.rank_plays(&situation.0, &chosen, plies.0))?;
        Ok(advice::ranking(py, &ranked, situation.0.rules.scoring())?)
    }

    /// Rolls out `plays`, or the best three, or the cube decision if the dice are not thrown. It stops after `trials`
    /// games of each choice, or once their order is clear, and calls `progress` with the result so far.
    ///
    /// The result depends on the bot's seed, and not on `threads`, where 0 is one for each core. With `truncate`, the net
    /// judges each game after so many rolls. With `cubeless`, nobody doubles. `resume` is the `saved` text of an earlier
    /// result with the same settings, whose trials count among `trials`.
    #[pyo3(
        signature = (situation, plays = None, *, trials = Many(1296), threads = Count(0), stop_when_clear = true, progress = None,
            truncate = None, cubeless = false, resume = None),
        text_signature = "($self, situation, plays=None, *, trials=1296, threads=0, stop_when_clear=True, progress=None, truncate=None, cubeless=False, resume=None)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn compare(
        &self,
        situation: &Bound<'_, PySituation>,
        plays: Option<Bound<'_, PyAny>>,
        trials: Many,
        threads: Count,
        stop_when_clear: bool,
        progress: Option<Py<PyAny>>,
        truncate: Option<Count>,
        cubeless: bool,
        resume: Option<String>,
    ) -> Result<Py<PyAny>> {
        let (py, situation) = (situation.py(), situation.borrow().0);
        if trials.0 == 0 {
            return Err(refusal(Reason::BadArgument, "a rollout needs at least one trial"));
        }
        let chosen = plays.map(|plays| read_plays(&situation, &plays)).transpose()?;
        // An evaluator holds the interpreter's lock, and its exception must reach this thread.
        let threads = if self.evaluator.is_some() { 1 } else { threads.0 as usize };
        let (scoring, mut reported) = (situation.rules.scoring(), Ok(()));
        let comparison = self.think(py, |bot| {
            let mut comparison = match chosen {
                Some(plays) => bot.roll_out_plays(&situation, &plays)?,
                None if situation.dice.is_none() => bot.roll_out_cube(&situation)?,
                None => {
                    let best: Vec<_> =
                        bot.rank_at(&situation)?.iter().take(RIVALS).map(|it| it.play).collect();
                    bot.roll_out_plays(&situation, &best)?
                }
            };
            if let Some(rolls) = truncate {
                comparison = comparison.with_truncation(rolls.0)?;
            }
            if cubeless {
                comparison = comparison.without_cube()?;
            }
            if let Some(saved) = &resume {
                comparison.resume(saved)?;
            }
            while comparison.trials() < trials.0
                && !(stop_when_clear && comparison.is_clear())
                && reported.is_ok()
            {
                let before = comparison.trials();
                comparison.advance((ROUND - before % ROUND).min(trials.0 - before), threads)?;
                // The bot was cancelled.
                if comparison.trials() == before {
                    break;
                }
                if let Some(progress) = &progress {
                    reported = Python::attach(|py| {
                        progress.call1(py, (report(py, &comparison, scoring)?,)).map(drop)
                    });
                }
            }
            Ok(comparison)
        })?;
        reported?;
        Ok(report(py, &comparison, scoring)?)
    }
}
