//! What a session asks of a bot: a decision, a hint, or the verdict on a puzzle.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Happening, Session, Wanted, command::read_json};
use crate::{
    base::{Error, Result, refuse},
    game::{Action, Game, Phase, roller::sha256},
    moves::{MAX_PLAYS, Play},
};

/// How many of a hint's choices the view lists.
const SHOWN_CHOICES: usize = 5;

/// A question for a bot, which the crate `nard-bot` can answer. Its text is JSON, to be sent to a thread or a worker.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// The bot's level, or `bot` for one of the maker's own.
    pub level: String,
    /// The bot's seed. It comes from the game, so a reload changes no play.
    pub seed: u32,
    /// Whether every choice is wanted, as [`Command::Advice`](super::Command::Advice), and not one decision.
    pub advice: bool,
    /// What the answer carries back, so that a late one is refused.
    pub id: String,
    /// The game as its turn began, with no secret.
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
struct WrittenQuestion {
    level: String,
    seed: u32,
    advice: bool,
    id: String,
    /// For a caller that must fetch the game's net first.
    rules: String,
    game: String,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, seed, advice, id, game } = self.clone();
        let written =
            WrittenQuestion { level, seed, advice, id, rules: game.rules().to_string(), game: game.save() };
        f.write_str(&serde_json::to_string(&written).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Question {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let WrittenQuestion { level, seed, advice, id, game, .. } = read_json("question", source)?;
        Ok(Self { level, seed, advice, id, game: Game::load(&game)? })
    }
}

/// One thing that the side to act could do, as an adviser judges it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    /// The action, such as `play 24/13`, `roll`, `double` or `take`.
    pub action: String,
    /// How much worse it is than the best, in units of the stake.
    pub loss: f32,
    /// The side's chance of winning the game, from 0 to 1.
    pub win: f32,
    /// `doubtful`, `mistake` or `blunder`, if the loss earns a grade.
    pub grade: Option<String>,
}

/// What a puzzle's answer was worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Verdict {
    /// The choice that was made.
    #[serde(flatten)]
    pub made: Choice,
    /// The best action.
    pub best: String,
    /// Whether the choice was the best, or as good.
    pub right: bool,
}

impl Session {
    /// What to ask a bot, while a [`Bot`](Wanted::Bot) or [`Advice`](Wanted::Advice) is wanted.
    pub fn question(&self) -> Option<Question> {
        let (level, advice) = match self.wanted() {
            Wanted::Bot { side } => (self.players[side.index()].role.clone(), false),
            Wanted::Advice => (self.settings.hint_level.clone(), true),
            _ => return None,
        };
        let mut game = match self.state.puzzle {
            Some(start) => self.game().replay(start).ok()?.view(),
            None => self.game().view(),
        };
        game.restart_turn();
        let commitment = game.commitment().map(|commitment| commitment.to_bytes()).unwrap_or_default();
        let [a, b, c, d, ..] = sha256(&[b"nard bots", &commitment]);
        let seed = u32::from_be_bytes([a, b, c, d]);
        let id =
            format!("{}-{level}-{seed:x}-{:x}", if advice { "advice" } else { "bot" }, game.state_hash());
        Some(Question { level, seed, advice, id, game })
    }

    fn question_answered(&self, advice: bool, id: Option<&str>) -> Result<Game> {
        match self.question() {
            Some(asked) if asked.advice == advice && id.is_none_or(|id| id == asked.id) => Ok(asked.game),
            _ => refuse!(OutOfDate, "the session is not waiting for this answer"),
        }
    }

    pub(super) fn take_decision(&mut self, action: Action, id: Option<&str>) -> Result<()> {
        let game = self.question_answered(false, id)?;
        if !(action == Action::Roll(None) && game.phase() == Phase::Roll) {
            self.game().clone().apply(game.to_act().unwrap_or(game.position().to_move()), &action)?;
        }
        self.state.turn.plan = Some(action.to_string());
        Ok(())
    }

    pub(super) fn take_advice(&mut self, mut choices: Vec<Choice>, id: Option<&str>) -> Result<()> {
        let game = self.question_answered(true, id)?;
        let is_sound = |choice: &Choice| choice.loss.is_finite() && (0.0..=1.0).contains(&choice.win);
        if !(1..=MAX_PLAYS).contains(&choices.len()) || !choices.iter().all(is_sound) {
            refuse!(
                BadArgument,
                "advice is 1 to {MAX_PLAYS} choices, each with a loss and a chance from 0 to 1"
            );
        }
        let actions = choices.iter().map(|choice| choice.action.parse()).collect::<Result<Vec<Action>>>()?;
        if let Some(made) = self.state.puzzle.and_then(|start| self.game().history().get(start)) {
            let result = |action| play_of(&game, action).map(|play| play.result());
            let is_made = |&action: &Action| {
                action.name() == made.action.name() && result(action) == result(made.action)
            };
            let Some(index) = actions.iter().position(is_made) else {
                refuse!(BadArgument, "the advice does not judge \"{}\"", made.action);
            };
            let (made, best) = (choices[index].clone(), choices[0].action.clone());
            // A loss that would be shown as 0.00 is none.
            self.state.turn.verdict = Some(Verdict { right: made.loss < 0.005, made, best });
        }
        choices.truncate(SHOWN_CHOICES);
        (self.state.turn.choices, self.state.turn.wants_hint) = (choices, false);
        self.events.push(Happening::Say.told(self.line().text));
        Ok(())
    }

    pub(super) fn is_puzzle_decided(&self) -> bool {
        self.state.puzzle.is_some_and(|start| self.game().history().len() > start)
    }

    /// The play that a hint advises.
    pub(super) fn hinted_play(&self) -> Option<Play> {
        let best = self.state.turn.choices.first().filter(|_| !self.is_puzzle_decided())?;
        play_of(self.game(), best.action.parse().ok()?)
    }
}

pub(super) fn play_of(game: &Game, action: Action) -> Option<Play> {
    let Action::Play(notation) = action else { return None };
    game.turn()?.read(&notation).ok()
}
