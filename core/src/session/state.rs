//! What a session remembers beside its game. All of it is saved, so that a reload changes nothing.

use serde::{Deserialize, Serialize};

use super::{Choice, Lesson, Verdict, pieces::Stacking};
use crate::pieces::Side;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    pub turn: TurnState,
    pub lifted: Option<u8>,
    /// The maker's line, and whether it is a warning. It lasts until a man moves or anything is done.
    pub notice: Option<(String, bool)>,
    pub dialog: Option<Dialog>,
    /// The steps that an offer to resign took back, to be made again if it is declined.
    pub kept_steps: Vec<(u8, u8)>,
    pub stacking: Stacking,
    /// The faces that this game is told to throw, by the throw's number, so that taking back loses none.
    pub dice: Vec<Option<(u8, u8)>>,
    pub lessons: Vec<Lesson>,
    /// In a puzzle, the length of the history before its one decision.
    pub puzzle: Option<usize>,
    pub hints: u32,
    pub take_backs: u32,
    /// How many turns people have played here by hand. The first few are explained.
    pub turns_by_hand: u32,
}

/// What is forgotten with each new entry in the history.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct TurnState {
    /// The action that a bot has chosen, which is carried out between pauses.
    pub plan: Option<String>,
    /// Whether a person has taken this turn in hand, so that it is not played for him.
    pub is_held: bool,
    /// Whether an action has been passed to the maker's own host, which has yet to answer.
    pub is_requested: bool,
    pub wants_hint: bool,
    /// The adviser's best choices, the best first.
    pub choices: Vec<Choice>,
    pub verdict: Option<Verdict>,
    /// The play that the maker has asked to be drawn as arrows.
    pub shown: Option<String>,
    pub marks: Vec<u8>,
}

/// A question that is asked before something that cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Dialog {
    Resign(Side),
    NewGame,
    Leave,
}
