//! Choosing the line, and its facts, for a refusal or a result.

use super::Words;
use crate::{
    base::{Error, ErrorKind, Fact},
    game::Game,
    moves::{Ending, Outcome},
    pieces::Side,
    presets::Preset,
    rules::Scoring,
};

impl Words {
    /// Why a call was refused, as a sentence for a player: the line `refusal-` and the reason's name.
    ///
    /// A mistake that only a programmer can make has no line, and keeps its English message.
    pub fn refusal(&self, error: &Error) -> String {
        self.refusal_with(error, error.facts())
    }

    /// For our bindings, which keep an error's facts apart from it.
    #[doc(hidden)]
    pub fn refusal_with(&self, error: &Error, facts: &[(impl AsRef<str>, Fact)]) -> String {
        let facts: Vec<_> = facts.iter().map(|(name, fact)| (name.as_ref(), fact.clone())).collect();
        let is_for_players = matches!(error.kind(), ErrorKind::Illegal | ErrorKind::Phase);
        match self.text(&format!("refusal-{}", error.reason()), &facts) {
            Err(_) if is_for_players && self.language != "en" => self.text("refusal-other", &[]),
            line => line,
        }
        .unwrap_or_else(|_| error.message().to_owned())
    }

    /// How the game ended, if it has: "White wins: 1 point", or to a `viewer`, "You win by a mars: 2 points".
    pub fn result(&self, game: &Game, viewer: Option<Side>) -> Option<String> {
        let outcome = game.outcome()?;
        let winner = match (outcome.winner, viewer) {
            (None, _) => return self.text("result-draw", &[]).ok(),
            (Some(winner), None) => winner.name(),
            (winner, viewer) if winner == viewer => "you",
            _ => "opponent",
        };
        let facts: [(_, Fact); 3] = [
            ("winner", winner.into()),
            ("points", outcome.points.into()),
            ("margin", margin(game, outcome).into()),
        ];
        self.text(&format!("result-{}", outcome.ending), &facts)
            .or_else(|_| self.text("result-borne-off", &facts))
            .ok()
    }
}

/// What players call a win of this size. Backgammon's players say "gammon" for what the others call a mars.
fn margin(game: &Game, outcome: Outcome) -> &'static str {
    let rules = game.rules();
    let has_margins = matches!(rules.scoring(), Scoring::Gammon | Scoring::Backgammon);
    let is_backgammon =
        matches!(rules.preset(), Preset::Backgammon | Preset::Nackgammon | Preset::Hypergammon);
    match outcome.points / game.cube().value {
        _ if !has_margins || outcome.ending != Ending::BorneOff => "single",
        2 if is_backgammon => "gammon",
        2 => "mars",
        3 => "backgammon",
        _ => "single",
    }
}
