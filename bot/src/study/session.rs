//! Answering what a session asks of its bots.

use nard::session::{Choice, Command, Event, Happening, Question, Session, Wanted};
use nard::{Action, Error, Game, Phase, Reason};

use crate::play::bot::Bot;
use crate::play::level::Level;
use crate::study::analysis::Grade;

impl Bot {
    /// The built-in bot that a session's question is for.
    ///
    /// # Errors
    /// If the question is for a bot of the maker's own.
    pub fn for_question(question: &Question) -> Result<Self, Error> {
        if question.level == "bot" {
            return Err(Error::new(
                Reason::BadArgument,
                "the player \"bot\" is your own, so let your bot answer",
            ));
        }
        Ok(Self::new(question.level.parse::<Level>()?, question.seed.into()))
    }

    /// This bot's answer to a session's question, as the command to give that session.
    ///
    /// # Errors
    /// As [`Bot::decide`].
    pub fn respond(&self, question: &Question) -> Result<Command, Error> {
        let id = Some(question.id.clone());
        Ok(match question.advice {
            true => Command::Advice { choices: self.choices(&question.game)?, id },
            false => Command::Bot { action: self.decide(&question.game)?.to_string(), id },
        })
    }

    /// All that the side to act could do, the best first.
    fn choices(&self, game: &Game) -> Result<Vec<Choice>, Error> {
        let choice = |action: Action, loss: f32, win: f32| {
            let grade = Grade::of(loss);
            let (loss, win) = (loss.max(0.0), win.clamp(0.0, 1.0));
            Choice {
                action: action.to_string(),
                loss,
                win,
                grade: grade.map(|grade| grade.name().to_owned()),
            }
        };
        if game.phase() == Phase::Move {
            return Ok(self.hint(game)?.iter().map(|it| choice(it.play.into(), it.loss, it.win)).collect());
        }
        let advice = self.cube_advice(game)?;
        let (take, drop) = (advice.double_take, advice.double_drop);
        let (mut equities, best, win) = if game.phase() == Phase::DoubleOffered {
            let mut answers = vec![(Action::Take, -take), (Action::Drop, -drop)];
            answers.extend(game.can_beaver().then_some((Action::Beaver, -2.0 * take)));
            (answers, advice.answer(), advice.chances.lose())
        } else {
            let best = if advice.should_double { Action::Double } else { Action::Roll(None) };
            (
                vec![(Action::Double, take.min(drop)), (Action::Roll(None), advice.no_double)],
                best,
                advice.chances.win(),
            )
        };
        equities.sort_by(|a, b| (b.0 == best).cmp(&(a.0 == best)).then(b.1.total_cmp(&a.1)));
        Ok(equities.iter().map(|&(action, equity)| choice(action, equities[0].1 - equity, win)).collect())
    }
}

/// Answers for a session's bots and skips its pauses, until it wants something else. Says all that happened.
///
/// Play that has no end stops after each game, and so does a bot of the maker's own when it is to act.
///
/// ```
/// use nard::session::{Session, Setup};
///
/// let mut session = Session::new(Setup::from_json(r#"{"black": "casual", "seed": 1}"#)?)?;
/// while session.view().result.is_none() {
///     let view = session.view();
///     match view.movable.first() {
///         Some(point) => session.send(&format!("tap {point}"))?,
///         None => session.send(&format!("press {}", view.buttons[0]))?,
///     };
///     nard_bot::settle(&mut session)?;
/// }
/// # Ok::<(), nard::Error>(())
/// ```
///
/// # Errors
/// If a bot's net is missing from this build. What had been done until then stays done.
pub fn settle(session: &mut Session) -> Result<Vec<Event>, Error> {
    settle_while(session, || true)
}

/// As [`settle`], but it asks before each step whether to go on.
///
/// # Errors
/// As [`settle`].
pub fn settle_while(session: &mut Session, mut goes_on: impl FnMut() -> bool) -> Result<Vec<Event>, Error> {
    let mut events = Vec::new();
    while goes_on()
        && let Some(news) = settle_once(session)?
    {
        let has_ended = news.iter().any(|event| matches!(event.what, Happening::Result { .. }));
        events.extend(news);
        if has_ended && session.game().score().is_money() {
            break;
        }
    }
    Ok(events)
}

fn settle_once(session: &mut Session) -> Result<Option<Vec<Event>>, Error> {
    let command = match session.question() {
        Some(question) if question.level != "bot" => Bot::for_question(&question)?.respond(&question)?,
        None if matches!(session.wanted(), Wanted::Pause { .. }) => Command::Resume,
        _ => return Ok(None),
    };
    session.apply(command).map(Some)
}
